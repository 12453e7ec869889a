#include <sys/stat.h>
#include <unistd.h>

#include "cli/commands/table.hpp"
#include "cli/key_arguments.hpp"
#include "core/strings.hpp"
#include "crypto/age.hpp"
#include "formats/json.hpp"
#include "release/canary.hpp"

namespace transcreate {
namespace {

void unscramble(InputFile& input, ByteSink& output) {
  const std::string text = input.read_rest();
  Place place{input.name()};
  for (const std::string_view line : split(text, '\n')) {
    ++place.line;
    if (trim(line).empty()) continue;
    Result<Record> record = parse_record(line);
    if (const auto problem = record ? unscramble_texts(*record) : record.problem()) {
      throw Error(place, problem->reason);
    }
    output.write(to_json(*record) + '\n');
  }
}

class Decrypt final : public Command {
 public:
  void declare(Arguments& arguments, const StageTable& /*stages*/) override {
    arguments.text("FILE", input_, "An age file (default: standard input)", Need::optional);
    keys_.declare(arguments);
    arguments.flag("--xor", scrambled_, "The file is JSON Lines under the canary XOR");
    arguments.text("-o,--output", output_, "Write here, whole or not at all", Need::optional);
  }

  ExitStatus run(const StageTable& /*stages*/) override {
    if (output_.empty() || output_ == "-") {
      write_to_standard_output();
    } else {
      OutputFile output(output_, Access::owner_only);
      write(output);
      output.commit();
    }
    return ExitStatus::done;
  }

 private:
  /// Where the shell has pointed it at a file, a failure takes back what was written.
  void write_to_standard_output() const {
    struct stat before{};
    const bool is_file = ::fstat(STDOUT_FILENO, &before) == 0 && S_ISREG(before.st_mode);
    StandardOutput output;
    try {
      write(output);
    } catch (const Error&) {
      if (is_file && ::ftruncate(STDOUT_FILENO, before.st_size) == 0) {
        ::lseek(STDOUT_FILENO, before.st_size, SEEK_SET);
      }
      throw;
    }
  }

  void write(ByteSink& output) const {
    InputFile input(input_);
    if (scrambled_) {
      unscramble(input, output);
    } else {
      age_decrypt(input, keys_.keyring(), output, input.name());
    }
  }

  std::string input_ = "-";
  KeyArguments keys_;
  bool scrambled_ = false;
  std::string output_;
};

}  // namespace

CommandType decrypt_command() {
  return command_type<Decrypt>("decrypt", "Open an encrypted release");
}

}  // namespace transcreate
