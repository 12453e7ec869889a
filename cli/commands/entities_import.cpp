#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "cli/commands/table.hpp"
#include "cli/console.hpp"
#include "cli/workflow_files.hpp"
#include "cultures/packs.hpp"
#include "formats/text_file.hpp"
#include "formats/yaml_edit.hpp"
#include "masking/entity_sheet.hpp"

namespace transcreate {
namespace {

/// Changes to pack files, held until all of them are known to be valid.
class PackChanges {
 public:
  PackChanges(const std::vector<std::string>& files, Pair source, Notices& notices)
      : notices_(&notices), packs_(files, notices), source_(std::move(source)) {}

  void add_entities(const std::string& culture, const Object& entities) {
    std::map<std::string, Object> by_file;
    for (const auto& [key, decided] : entities) {
      UntrackedReads reads;
      const Entity* known = packs_.find(culture, key, reads);
      if (!known || known->culture != culture) {
        by_file[file_of(culture)].append(key, decided);
        continue;
      }
      const Value old = editor(known->place.file, culture).root().at("entities").at(key).to_value();
      if (!known->type.empty() && known->type != decided["type"].text()) {
        throw Error(
            known->place,
            fmt::format("'{}' has the type {} here and {} in the sheet; give the row another key",
                        key, known->type, decided["type"].text()));
      }
      require_same_counterparts(*known, decided["names"]);
      Object merged = *old.if_object();
      if (!decided["names"].is_null()) merged.erase("no_counterpart");
      merge_entity(merged, *decided.if_object());
      if (Value(merged) != old) by_file[known->place.file].append(key, std::move(merged));
    }
    for (const auto& [path, changed] : by_file) editor(path, culture).set_in("entities", changed);
  }

  void add_ignored(const std::string& culture, const std::vector<std::string>& names) {
    if (names.empty()) return;
    YamlEditor& file = editor(file_of(culture), culture);
    const Setting* old = file.root().find("ignore");
    std::vector<std::string> all = old ? old->texts() : std::vector<std::string>{};
    for (const std::string& name : names) {
      if (std::ranges::find(all, name) == all.end()) all.push_back(name);
    }
    file.set("ignore", to_array(all));
  }

  /// Returns the files that changed.
  std::vector<std::string> write() const {
    for (const auto& [path, file] : editors_) read_pack(file.root());
    std::vector<std::string> written;
    for (const auto& [path, file] : editors_) {
      if (path_exists(path) && read_text_file(path, *notices_) == file.text()) continue;
      write_file(path, file.text());
      written.push_back(path);
    }
    return written;
  }

 private:
  /// A new spelling in the source is an alias. Elsewhere the pack's name would win unnoticed.
  void require_same_counterparts(const Entity& known, const Value& names) const {
    for (const Naming& naming : known.namings) {
      const Pair cell{naming.language, known.culture};
      const Array* given = names[naming.language].if_array();
      if (!given || !naming.form.empty() || cell == source_) continue;
      const auto is_known = [&](const Value& name) {
        return std::ranges::count(naming.names, name.text()) > 0;
      };
      if (std::ranges::any_of(*given, is_known)) continue;
      throw Error(known.place,
                  fmt::format("'{}' is {} in {} here and {} in the sheet; give the row another "
                              "key, or edit the pack",
                              known.key, naming.names.front(), cell.name(), given->front().text()));
    }
  }

  std::string file_of(const std::string& culture) const {
    const auto pack = std::ranges::find(packs_.all(), culture, &Pack::culture);
    if (pack != packs_.all().end()) return pack->path;
    std::string path = new_pack_path(culture);
    if (path_exists(path)) {
      throw Error(Place{path}, fmt::format("it is not the {} pack; rename it", culture));
    }
    return path;
  }

  YamlEditor& editor(const std::string& path, const std::string& culture) {
    if (YamlEditor* open = find_in(editors_, path)) return *open;
    const std::string text =
        path_exists(path) ? read_text_file(path, *notices_) : fmt::format("culture: {}\n", culture);
    return editors_.try_emplace(path, text, path).first->second;
  }

  Notices* notices_;
  Packs packs_;
  Pair source_;
  std::map<std::string, YamlEditor> editors_;
};

class EntitiesImport final : public Command {
 public:
  void declare(Arguments& arguments, const StageTable& /*stages*/) override {
    arguments.text("FILE", path_, "The filled-in sheet, as CSV or XLSX", Need::required);
  }

  ExitStatus run(const StageTable& stages) override {
    const auto workflow = Workflow::load(stages, Notices(print_note));
    const Matrix matrix = read_matrix(workflow->settings());
    const SheetDecisions decisions =
        read_entity_sheet(read_small_table(path_, workflow->notices()), path_, matrix);
    PackChanges changes(pack_files(*workflow), matrix.source(), workflow->notices());
    for (const auto& [culture, entities] : decisions.entities) {
      changes.add_entities(culture, entities);
    }
    changes.add_ignored(matrix.source().culture, decisions.ignored);
    const std::vector<std::string> written = changes.write();
    print_note(fmt::format(
        "{} decided, {} left open; {}", counted(decisions.decided, "name"), decisions.undecided,
        written.empty() ? "the packs already held all that" : "wrote " + join(written, ", ")));
    return ExitStatus::done;
  }

 private:
  std::string path_;
};

}  // namespace

CommandType entities_import_command() {
  return command_type<EntitiesImport>("entities import", "Write a filled-in sheet into the packs");
}

}  // namespace transcreate
