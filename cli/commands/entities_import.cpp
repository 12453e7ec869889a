#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "cli/commands/table.hpp"
#include "cli/console.hpp"
#include "cli/typed_command.hpp"
#include "cli/workflow_files.hpp"
#include "cultures/entity_fields.hpp"
#include "cultures/packs.hpp"
#include "formats/text_file.hpp"
#include "formats/yaml_edit.hpp"
#include "masking/sheet/doubts.hpp"
#include "masking/sheet/reader.hpp"

namespace transcreate {
namespace {

/// Changes to pack files, held until all of them are known to be valid.
class PackChanges {
 public:
  PackChanges(const std::vector<std::string>& files, Pair source, Notices& notices)
      : notices_(&notices), packs_(files, notices), source_(std::move(source)) {}

  void apply(const SheetDecisions& decisions) {
    for (const auto& [culture, decided] : decisions.packs) {
      for (const Entity& entity : decided.entities)
        add_entity(entity, decisions.types.contains(entity.key));
      add_ignored(culture, decided.ignored);
      for (const auto& [kind, rule] : decided.rules) set_rule(culture, kind, rule);
    }
    // Counterparts must have one type, also in packs that the sheet has no column for.
    for (const Pack& pack : packs_.all()) {
      for (const Entity& entity : pack.entities) {
        const std::string* type = find_in(decisions.types, entity.key);
        const bool is_retyped = type && source_type(entity.key) != *type && entity.type != *type;
        if (is_retyped) fields_of(entity).set("type", *type);
      }
    }
    for (const auto& [path, changed] : entities_) editors_.at(path).set_in("entities", changed);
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
  std::string source_type(std::string_view key) const {
    UntrackedReads reads;
    const Entity* entity = packs_.find(source_.culture, key, reads);
    return entity ? entity->type : "";
  }

  /// As they will be written.
  Object& fields_of(const Entity& known) {
    Object& changed = entities_[known.place.file];
    Value* fields = changed.find(known.key);
    if (!fields) {
      const Setting& root = editor(known.place.file, known.culture).root();
      fields = &changed.append(known.key, root.at("entities").at(known.key).to_value());
    }
    return *fields->if_object();
  }

  /// Such a row shows all that the pack says, so it can also take `shared` back.
  void take_known_row(const Entity& decided, const Entity* known) {
    UntrackedReads reads;
    const Naming* naming = decided.naming(source_.language);
    const bool is_named = naming && !naming->names.empty();
    const Entity* namesake =
        is_named ? packs_.named(source_.culture, naming->names.front(), reads) : nullptr;
    const Naming* own = known ? known->naming(source_.language) : nullptr;
    const bool has_other_key = namesake && !(own && has_name_or_piece(*own, naming->names.front()));
    if (has_other_key) {
      throw Error(namesake->place,
                  fmt::format("'{}' has the key '{}' in the sheet; a known row keeps its key, so "
                              "edit the packs to rename or join entities",
                              namesake->key, decided.key));
    }
    if (known && known->shared && !decided.shared) fields_of(*known).erase("shared");
  }

  void add_entity(Entity decided, bool is_known_row) {
    UntrackedReads reads;
    const Entity* known = packs_.find(decided.culture, decided.key, reads);
    if (is_known_row && decided.culture == source_.culture) take_known_row(decided, known);
    const bool is_shared_original = decided.shared && decided.culture == source_.culture;
    if (!known || (known->culture != decided.culture && !is_shared_original)) {
      const std::string path = file_of(decided.culture);
      editor(path, decided.culture);
      entities_[path].append(decided.key, entity_fields(decided, nullptr));
      return;
    }
    if (!known->type.empty() && known->type != decided.type && !is_known_row) {
      throw Error(
          known->place,
          fmt::format("'{}' has the type {} here and {} in the sheet; give the row another key",
                      decided.key, known->type, decided.type));
    }
    if (!known->type.empty()) decided.type = known->type;
    require_same_counterparts(*known, decided, is_known_row);
    const Object more = entity_fields(decided, known);
    if (!more.empty()) merge_entity_fields(fields_of(*known), *known, more);
  }

  void add_ignored(const std::string& culture, const std::vector<std::string>& names) {
    if (names.empty()) return;
    YamlEditor& file = editor(file_of(culture), culture);
    const Setting* old = file.root().find("ignore");
    std::vector<std::string> all = old ? old->texts() : std::vector<std::string>{};
    std::set<std::string> listed(all.begin(), all.end());
    for (const std::string& name : names) {
      UntrackedReads reads;
      if (const Entity* entity = packs_.named(culture, name, reads)) {
        print_note(fmt::format("{}: '{}' is still masked as '{}'; remove it there to ignore it",
                               to_string(entity->place), name, entity->key));
      }
      if (listed.insert(name).second) all.push_back(name);
    }
    file.set("ignore", to_array(all));
  }

  void set_rule(const std::string& culture, Quantity::Kind kind, const AmountRule& rule) {
    const auto holder = std::ranges::find_if(packs_.all(), [&](const Pack& pack) {
      return pack.culture == culture && pack.rules.contains(kind);
    });
    const bool has_rule = holder != packs_.all().end();
    if (has_rule && holder->rules.at(kind).str() == rule.str()) return;
    if (has_rule) {
      print_note(fmt::format("{}: the rule for {} was '{}', and is now '{}'", holder->path,
                             AmountRule::key_for(kind), holder->rules.at(kind).str(), rule.str()));
    }
    editor(has_rule ? holder->path : file_of(culture), culture)
        .set(AmountRule::key_for(kind), rule.str());
  }

  /// A new spelling in the source is an alias. Elsewhere the pack's name would win unnoticed.
  void require_same_counterparts(const Entity& known, const Entity& decided,
                                 bool is_known_row) const {
    if (decided.no_counterpart && !known.namings.empty()) {
      throw Error(
          known.place,
          fmt::format("'{}' has a name here and 'none' in the sheet; remove one", known.key));
    }
    for (const Naming& given : decided.namings) {
      const Pair cell{given.language, decided.culture};
      const auto own = std::ranges::find_if(known.namings, [&](const Naming& naming) {
        return naming.language == given.language && naming.form == given.form;
      });
      if (own == known.namings.end() || given.names.empty() || cell == source_) continue;
      const auto is_own = [&](const std::string& name) { return has_name_or_piece(*own, name); };
      if (is_known_row ? is_own(given.names.front()) : std::ranges::any_of(given.names, is_own))
        continue;
      throw Error(known.place,
                  fmt::format("'{}' is {} in {} here and {} in the sheet; give the row another "
                              "key, or edit the pack",
                              known.key, own->names.front(), cell.name(), given.names.front()));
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
  std::map<std::string, Object> entities_;  // By file, those that are new or changed.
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
    changes.apply(decisions);
    const std::vector<std::string> written = changes.write();
    print_note(fmt::format(
        "{} decided, {} left open; {}", counted(decisions.decided, "row"), decisions.undecided,
        written.empty() ? "the packs already held all that" : "wrote " + join(written, ", ")));
    const Packs packs(pack_files(*workflow), workflow->notices());
    const Atlas atlas(atlas_files(*workflow), workflow->notices());
    for (const std::string& doubt : doubts_about(decisions, packs, atlas, matrix.source()))
      print_note(doubt);
    if (!written.empty()) print_note("Next: " + typed_command("run"));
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
