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
    Result<TextRecord> read = TextRecord::read(std::move(record));
    Result<bool> undone = read ? Result<bool>(true) : read.problem();
    while (undone && *undone) undone = undo_layer(*read);
    if (undone) {
      run.emit(read->record());
    } else {
      run.reject(undone.problem());
    }
  }
};

}  // namespace

StageType reveal_stage() {
  return stage_type<Reveal>("reveal", 2, "Undoes obfuscate, giving back the texts byte for byte");
}

}  // namespace transcreate
