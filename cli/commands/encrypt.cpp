#include "cli/commands/table.hpp"
#include "cli/console.hpp"
#include "cli/lock_arguments.hpp"
#include "crypto/age.hpp"

namespace transcreate {
namespace {

class Encrypt final : public Command {
 public:
  void declare(Arguments& arguments, const StageTable& /*stages*/) override {
    arguments.text("FILE", input_, "Any file (default: standard input)", Need::optional);
    lock_.declare(arguments, "");
    arguments.text("-o,--output", output_, "Write here, whole or not at all", Need::optional);
  }

  ExitStatus run(const StageTable& /*stages*/) override {
    if (output_.empty() || output_ == "-") {
      if (output_is_terminal()) throw ConfigError("name a file for the result with -o FILE");
      StandardOutput output;
      write(output);
    } else {
      OutputFile output(output_);
      write(output);
      output.commit();
    }
    return ExitStatus::done;
  }

 private:
  void write(ByteSink& output) const {
    InputFile input(input_);
    AgeWriter writer(output, lock_.lock());
    // Some processors copy from the kernel at a third of the speed unless it is aligned.
    struct alignas(4096) Buffer : std::array<char, std::size_t{256} * 1024> {};
    const auto buffer = std::make_unique<Buffer>();
    while (const std::size_t count = input.read(*buffer)) writer.write({buffer->data(), count});
    writer.finish();
  }

  std::string input_ = "-";
  LockArguments lock_;
  std::string output_;
};

}  // namespace

CommandType encrypt_command() {
  return command_type<Encrypt>("encrypt", "Encrypt any file with age, such as models' answers");
}

}  // namespace transcreate
