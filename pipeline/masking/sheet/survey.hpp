#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "core/strings.hpp"
#include "cultures/packs.hpp"
#include "cultures/wording.hpp"
#include "language/profile.hpp"
#include "masking/sheet/sheet_row.hpp"
#include "model/matrix.hpp"
#include "model/text_record.hpp"

namespace transcreate {

/// What the sheet is made for. Its members must outlive whatever is given it.
struct SheetSources {
  const Packs& packs;
  const LanguageProfiles& profiles;
  const Matrix& matrix;
};

/// Gathers all that a curator has yet to decide about masked records.
class Survey {
 public:
  explicit Survey(const SheetSources& sources) : sources_(sources) {}

  void add(const TextRecord& masked);
  /// Notes the forms that its translation asks for and the packs lack.
  void add_translated(const TextRecord& translated);
  /// A row for each spelling of a name or cue, for each kind of amount that lacks a rule, and for
  /// each entity of the packs that lacks a name, a form or a counterpart.
  std::vector<SheetRow> rows() const;

 private:
  struct EntityUse {
    std::string task;
    std::string form;
  };
  struct MissingForm {
    std::string task;
    std::string language;
    std::string form;
  };
  struct Task;

  void add_cue(const std::string& cue, const Task& task);
  void add_spelling(SheetRow::Kind kind, const std::string& spelling, const Task& task);
  void add_amount(Quantity::Kind kind, const std::string& spelling, const Task& task);
  void add_slots(const Task& task);
  void note_missing_forms(const TextRecord& record, const Slot& slot, std::string_view form,
                          const SlotPlace& place);
  bool lacks(const Entity& entity, std::string_view form) const;
  std::optional<SheetRow> row_if_lacking(const Entity& entity) const;

  SheetSources sources_;
  std::vector<SheetRow> spellings_;
  StringMap<std::size_t> positions_;
  std::map<Quantity::Kind, SheetRow> amounts_;
  StringMap<std::vector<EntityUse>> uses_;
  StringMap<std::vector<MissingForm>> missing_forms_;
  StringMap<std::vector<std::string>> entity_contexts_;
  std::size_t records_ = 0;
};

/// A row with all that the packs say of an entity of the source culture.
SheetRow known_row(const Entity& entity, const SheetSources& sources);

/// Of the rows that have no type, makes one an alias of another where it is that name in other
/// letter case, its acronym, or its last word.
void join_spellings(std::vector<SheetRow>& rows, const LanguageProfile& profile);

}  // namespace transcreate
