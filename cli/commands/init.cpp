#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "cli/commands/table.hpp"
#include "cli/console.hpp"
#include "cli/git_files.hpp"
#include "cli/project_layout.hpp"
#include "core/file.hpp"
#include "core/resources.hpp"
#include "core/strings.hpp"
#include "crypto/age_keys.hpp"
#include "store/decision_files.hpp"

namespace transcreate {
namespace {

constexpr std::string_view samples_folder = "samples/";

std::vector<std::string_view> sample_names() {
  std::vector<std::string_view> names;
  for (const Resource& resource : all_resources()) {
    const std::vector<std::string_view> parts = split(resource.path, '/');
    if (resource.path.starts_with(samples_folder) && parts.size() == 3 &&
        parts[2] == "workflow.yaml") {
      names.push_back(parts[1]);
    }
  }
  return names;
}

/// By path within the project.
std::map<std::string, std::string_view> files_of_sample(const std::string& name) {
  const std::vector<std::string_view> names = sample_names();
  if (std::ranges::find(names, name) == names.end()) {
    throw ConfigError(fmt::format("unknown sample '{}'; {}", name, suggest(name, names)));
  }
  const std::string prefix = fmt::format("{}{}/", samples_folder, name);
  std::map<std::string, std::string_view> files;
  for (const auto& [path, bytes] : all_resources()) {
    if (path.starts_with(prefix)) files.emplace(path.substr(prefix.size()), bytes);
  }
  return files;
}

class Init final : public Command {
 public:
  void declare(Arguments& arguments, const StageTable& /*stages*/) override {
    arguments.text("DIR", folder_, "The new project's folder", Need::required);
    arguments.text("--sample", sample_,
                   fmt::format("One of {} (default: {})", join(sample_names(), ", "), sample_),
                   Need::optional);
  }

  ExitStatus run(const StageTable& /*stages*/) override {
    const auto files = files_of_sample(sample_);
    for (const auto& [path, bytes] : files) require_absent(path);
    require_absent(secret_key_file);
    require_absent(public_key_file);

    for (const auto& [path, bytes] : files) write_file(inside(path), bytes);
    const AgeIdentity identity = AgeIdentity::generate();
    write_file(inside(secret_key_file), identity.file_text(), Access::owner_only);
    write_file(inside(public_key_file), identity.recipient().text() + '\n');
    add_lines(".gitignore", git_ignore_lines);
    add_lines(".gitattributes", git_attribute_lines);
    // Git carries no empty folder, and a missing one would be taken for lost.
    write_file(inside(fmt::format("{}/.gitkeep", decisions_folder)), "");

    print_note(
        fmt::format("Made a project in {0} from the sample '{1}'.\n"
                    "Keep {2} safe and private: it is the only key that opens your releases.\n"
                    "Next: transcreate -C {0} run",
                    folder_, sample_, inside(secret_key_file)));
    return ExitStatus::done;
  }

 private:
  std::string inside(std::string_view path) const { return fmt::format("{}/{}", folder_, path); }

  void add_lines(std::string_view path, std::string_view lines) const {
    const std::string file = inside(path);
    write_file(file, (path_exists(file) ? read_file(file) + '\n' : "").append(lines));
  }

  void require_absent(std::string_view path) const {
    if (path_exists(inside(path))) {
      throw Error(Place{inside(path)},
                  "it exists, and init overwrites nothing; choose a new folder");
    }
  }

  std::string folder_;
  std::string sample_ = "cases";
};

}  // namespace

CommandType init_command() {
  return command_type<Init>("init", "Make a new project from a sample");
}

}  // namespace transcreate
