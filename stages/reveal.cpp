#include "masking/obfuscation.hpp"
#include "stages/table.hpp"

namespace transcreate {
namespace {

class Reveal final : public RecordStage {
 public:
  struct Options {
    static void declare(OptionSet& /*options*/) {}
  };

  explicit Reveal(const Options& /*options*/) {}

  void process(Record record, RecordRun& run) const override {
    Result<bool> undone = true;
    while (undone && *undone) undone = undo_layer(record);
    if (undone) {
      run.emit(record);
    } else {
      run.reject(undone.reason());
    }
  }
};

}  // namespace

StageType reveal_stage() {
  return stage_type<Reveal>("reveal", 1, "Undoes obfuscate, giving back the texts byte for byte");
}

}  // namespace transcreate
