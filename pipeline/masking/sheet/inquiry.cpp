#include "masking/sheet/inquiry.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

#include "core/strings.hpp"
#include "text/regex.hpp"
#include "text/unicode.hpp"

namespace transcreate {
namespace {

const Naming* naming_to_ask_by(const Entity& entity, std::string_view source_language) {
  if (const Naming* naming = entity.naming(source_language)) return naming;
  const auto any = std::ranges::find(entity.namings, "", &Naming::form);
  return any == entity.namings.end() ? nullptr : &*any;
}

}  // namespace

std::vector<SheetRow*> Inquiry::open_rows() const {
  std::vector<SheetRow*> open;
  for (SheetRow& row : rows) {
    const bool is_value = row.kind == SheetRow::Kind::amounts || Quantity::kind_of(row.type);
    if (!is_value && row.type != "ignore" && !row.is_for_people_only) open.push_back(&row);
  }
  return open;
}

std::vector<NamedThing> Inquiry::named_things() const {
  const Pair& source = matrix.source();
  const std::vector<Pair> cells = matrix.cells(source);
  std::vector<NamedThing> things;
  for (SheetRow* row : open_rows()) {
    for (const std::string& culture : matrix.cultures(source.culture)) {
      const SheetSide* side = find_in(row->sides, culture);
      if (!side || side->entity.no_counterpart) continue;
      const Naming* known = naming_to_ask_by(side->entity, source.language);
      if (!known || (row->shared && culture != source.culture)) continue;
      NamedThing thing{row, culture, known->names.front(), known->language};
      for (const Pair& cell : cells) {
        if (cell.culture == culture && !side->entity.naming(cell.language)) {
          thing.lacking.push_back(cell.language);
        }
      }
      things.push_back(std::move(thing));
    }
  }
  return things;
}

std::vector<std::string> Inquiry::cultures_lacking(const SheetRow& row) const {
  if (row.shared) return {};
  std::vector<std::string> cultures = matrix.cultures(matrix.source().culture);
  std::erase_if(cultures, [&](const std::string& culture) {
    const SheetSide* side = find_in(row.sides, culture);
    return side &&
           (side->entity.no_counterpart || !side->entity.namings.empty() || !side->rule.empty());
  });
  return cultures;
}

void Inquiry::add_naming(const NamedThing& thing, Naming naming, std::string_view origin) const {
  SheetRow& row = *thing.row;
  const Pair cell{naming.language, is_original(thing) ? "" : thing.culture};
  row.origins.push_back(fmt::format("{} name: {}", cell.name(), origin));
  row.sides[thing.culture].entity.namings.push_back(std::move(naming));
  if (row.type.empty()) row.type = vague_type;
}

bool is_one_plain_name(std::string_view text) {
  // Persian and Indic names need the joiners, which are the only invisible characters allowed.
  static const RE2 plain(R"((?:[^\pC\p{Zl}\p{Zp};{}<>⟦⟧]|[\x{200C}\x{200D}]){1,100})");
  static const RE2 no_name(R"((?i)none|null|unknown|n/a|[^\pL\pN]*)");
  return matches_whole(text, plain) && !matches_whole(text, no_name);
}

bool is_spelled_in(const LanguageProfile& profile, std::string_view name) {
  const Scripts& scripts = profile.scripts;
  const std::u32string letters = to_code_points(name);
  if (scripts.empty() || std::ranges::none_of(letters, is_letter)) return true;
  const auto is_own = [&](char32_t c) { return std::ranges::count(scripts, script_of(c)) > 0; };
  return std::ranges::any_of(letters, is_own) && foreign_letters(scripts, name).empty();
}

}  // namespace transcreate
