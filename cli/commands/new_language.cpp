#include <fmt/core.h>

#include "cli/commands/table.hpp"
#include "cli/console.hpp"
#include "core/file.hpp"
#include "cultures/packs.hpp"
#include "language/profile.hpp"

namespace transcreate {
namespace {

class NewLanguage final : public Command {
 public:
  void declare(Arguments& arguments, const StageTable& /*stages*/) override {
    arguments.text("LANGUAGE", language_, "A BCP 47 tag, such as it", Need::required);
  }

  ExitStatus run(const StageTable& /*stages*/) override {
    const std::string profile = starter_profile(language_);
    const std::string path = fmt::format("languages/{}.yaml", language_);
    if (path_exists(path)) throw Error(Place{path}, "it exists, and is not overwritten");
    Notices notices(print_note);
    const LanguageProfiles profiles(expand_path(std::string(project_profiles)), notices);
    if (const std::string other = profiles.file_of(language_); !other.empty()) {
      throw Error(Place{other}, fmt::format("it is the profile of {}; edit that", language_));
    }
    write_file(path, profile);
    print_note(fmt::format("Wrote {}; the stages read it from now on.", path));
    return ExitStatus::done;
  }

 private:
  std::string language_;
};

}  // namespace

CommandType new_language_command() {
  return command_type<NewLanguage>("new language", "Write a language profile to edit");
}

}  // namespace transcreate
