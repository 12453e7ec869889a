#include "release/release_folders.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "core/file.hpp"
#include "core/strings.hpp"
#include "release/manifest.hpp"

namespace transcreate {
namespace {

std::size_t count_of(const Value& number) {
  return static_cast<std::size_t>(number.to_integer().value_or(0));
}

void add_manifests(const std::string& option, Side part, std::set<std::string>& paths) {
  std::filesystem::path own = std::filesystem::path(option).lexically_normal();
  if (!own.has_filename()) own = own.parent_path();
  std::vector<std::filesystem::path> patterns{named_folder_pattern("", part), own};
  // People who name each folder by hand keep them side by side.
  if (option.find(version_mark) == std::string::npos) patterns.push_back(own.parent_path() / "*");
  for (const std::filesystem::path& pattern : patterns) {
    const std::string manifest = (pattern / manifest_name).lexically_normal();
    for (std::string& path : expand_path(replace_all(manifest, version_mark, "*"))) {
      paths.insert(std::move(path));
    }
  }
}

}  // namespace

std::string named_folder_pattern(const std::string& option, Side part) {
  if (option.find(version_mark) != std::string::npos) return option;
  return fmt::format("{}/{}", part == Side::published ? "releases" : "holdouts", version_mark);
}

std::optional<ReleaseFolder> ReleaseFolder::read(const std::string& path) {
  const Result<Object> found = read_manifest(path);
  if (!found || found->text("version").empty()) return std::nullopt;
  const Value manifest = *found;
  ReleaseFolder folder{
      .path = path,
      .part = manifest["part"].text() == name_of(Side::holdout) ? Side::holdout : Side::published,
      .name = std::string(manifest["version"].text()),
      .previous = std::string(manifest["changes"]["since"].text()),
      .content = std::string(manifest["content"].text()),
      .canary = std::string(manifest["canary"].text()),
      .tasks = count_of(manifest["tasks"]),
      .reviewed_texts = count_of(manifest["texts"]["reviewed"])};
  if (const Array* fields = manifest["fields"].if_array()) {
    for (const Value& name : *fields) folder.fields.emplace_back(name.text());
  }
  if (const Object* cells = manifest["cells"].if_object()) {
    for (const Field& cell : *cells) folder.cells.push_back(cell.name);
  }
  return folder;
}

std::vector<ReleaseFolder> find_release_folders(const std::string& to, const std::string& holdout) {
  std::set<std::string> manifests;
  add_manifests(to, Side::published, manifests);
  add_manifests(holdout.empty() ? named_folder_pattern("", Side::holdout) : holdout, Side::holdout,
                manifests);
  std::vector<ReleaseFolder> folders;
  for (const std::string& manifest : manifests) {
    auto folder = ReleaseFolder::read(std::filesystem::path(manifest).parent_path());
    if (folder) folders.push_back(std::move(*folder));
  }
  return folders;
}

void require_in_step(const Ledger& ledger, const std::string& path, const ReleaseFolder& folder) {
  const auto refuse = [&](std::string_view fault) {
    refuse_ledger(Place{path}, fmt::format("{} holds the release {}, and the ledger {}",
                                           folder.path, folder.name, fault));
  };
  const NamedRelease* known = ledger.find_release(folder.name);
  if (!known) {
    refuse(fmt::format("{} (if that release is another benchmark's, move it away)",
                       path_exists(path) ? "does not have it" : "is missing"));
  } else if (folder.part == Side::holdout) {
    // Later formats count their private tasks themselves.
    const bool is_of_format_1 = known->fields.empty();
    if (is_of_format_1 && ledger.count(Side::holdout) < folder.tasks) {
      refuse("lacks some of its private tasks");
    }
  } else if (known->content != folder.content) {
    refuse("has other content under that name");
  } else if (known->tasks != folder.tasks && !ledger.last_released().contains("")) {
    // Records without ids are one task to the ledger.
    refuse(fmt::format("has {} tasks of its {}", known->tasks, folder.tasks));
  }
}

}  // namespace transcreate
