#include "masking/sheet/proposals.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "masking/sheet/counterparts.hpp"
#include "masking/sheet/layout.hpp"
#include "masking/sheet/recognizer.hpp"

namespace transcreate {
namespace {

class Proposer {
 public:
  using Kind = AtlasEntry::Kind;

  Proposer(const Atlas& atlas, const SheetSources& sources)
      : atlas_(atlas),
        sources_(sources),
        source_(sources.matrix.source()),
        recognizer_(atlas, source_, sources.profiles.of(source_.language)) {
    for (const Pack& pack : sources.packs.all()) {
      for (const Entity& entity : pack.entities) note_entity(entity);
    }
  }

  std::vector<SheetRow> propose(std::vector<SheetRow> rows) {
    // What the packs have comes first, so that new spellings join it.
    std::ranges::stable_partition(
        rows, [](const SheetRow& row) { return row.kind == SheetRow::Kind::known; });
    for (SheetRow& row : rows) take(std::move(row));
    for (const Recognized& one : recognized_) name_original(one);
    for (const std::string& culture : sources_.matrix.cultures(source_.culture)) {
      if (culture != source_.culture) propose_counterparts(culture);
    }
    join_spellings(rows_, sources_.profiles.of(source_.language));
    for (SheetRow& row : rows_) {
      if (row.kind == SheetRow::Kind::name && row.type.empty()) propose_person(row);
      if (row.kind == SheetRow::Kind::amounts) propose_rule(row);
    }
    return std::move(rows_);
  }

 private:
  struct Recognized {
    std::size_t row;
    const AtlasEntry* entry;
  };

  void note_entity(const Entity& entity) {
    keys_.insert(entity.key);
    UntrackedReads reads;
    const Naming* naming = entity.naming(source_.language);
    if (!naming || sources_.packs.find(source_.culture, entity.key, reads) != &entity) return;
    for (const std::string& name : naming->names) {
      Recognition found = recognizer_.recognize(name, entity.type);
      if (!found.entry || !found.form.empty()) continue;
      in_packs_.try_emplace(found.entry, &entity);
      recognitions_.emplace(entity.key, std::move(found));
      return;
    }
  }

  void take(SheetRow row) {
    Recognition found;
    if (const Recognition* known =
            row.kind == SheetRow::Kind::known ? find_in(recognitions_, row.key) : nullptr) {
      found = *known;
    } else if (row.type.empty()) {
      found = recognizer_.recognize(row.name);
    }
    if (found.is_language) row.type = "ignore";
    row.is_for_people_only = found.is_ordinary;
    if (found.entry && row.kind != SheetRow::Kind::known) {
      add_sighting(row_of(found, row.kind), row, found.form);
      return;
    }
    if (found.entry) {
      positions_.try_emplace(found.entry, rows_.size());
      recognized_.push_back({rows_.size(), found.entry});
    }
    if (!found.origin.empty()) row.origins.push_back(found.origin);
    rows_.push_back(std::move(row));
  }

  std::size_t row_of(const Recognition& found, SheetRow::Kind kind) {
    const auto [position, is_new] = positions_.try_emplace(found.entry, rows_.size());
    if (!is_new) return position->second;
    const Entity* const* known = find_in(in_packs_, found.entry);
    SheetRow row =
        known
            ? known_row(**known, sources_)
            : SheetRow{.kind = kind, .type = found.entry->entity.type, .shared = found.is_foreign};
    row.origins.push_back(found.origin);
    recognized_.push_back({rows_.size(), found.entry});
    rows_.push_back(std::move(row));
    return position->second;
  }

  void add_sighting(std::size_t position, const SheetRow& seen, std::string_view form) {
    take_sightings(rows_[position], seen);
    rows_[position].forms.emplace(form);
    seen_[position].push_back({source_.language, std::string(form), {seen.name}});
  }

  /// With its names in the culture's cells: in their varieties, but under their languages.
  Entity describe(const AtlasEntry& entry, const std::string& culture) const {
    Entity described{.no_counterpart = entry.entity.no_counterpart};
    for (const Pair& cell : sources_.matrix.cells(source_)) {
      if (cell.culture != culture) continue;
      for (Naming& naming :
           atlas_.describe(entry, {sources_.matrix.standard(cell.language)}).namings) {
        naming.language = cell.language;
        described.namings.push_back(std::move(naming));
      }
    }
    return described;
  }

  /// Adds the names and the row's forms that the side lacks.
  void complete(SheetRow& row, const std::string& culture, const AtlasEntry& entry) const {
    Entity& entity = row.sides[culture].entity;
    if (entity.value || entity.no_counterpart) return;
    const Entity described = describe(entry, culture);
    entity.no_counterpart = described.no_counterpart;
    for (Naming naming : described.namings) {
      const bool is_wanted = naming.form.empty() || row.forms.contains(naming.form);
      if (!is_wanted || entity.naming(naming.language, naming.form)) continue;
      // Only the source's own texts are searched for aliases.
      if (Pair{naming.language, culture} != source_) naming.names.resize(1);
      const LanguageProfile& profile = sources_.profiles.of(naming.language);
      const auto is_ordinary = [&](const std::string& alias) {
        return has_capital(alias) && profile.dictionary.is_ordinary(fold_case(alias)) &&
               !is_all_capitals(alias);
      };
      // `Fed` would be masked in `Fed up`, so it waits until it is seen.
      naming.names.erase(std::remove_if(naming.names.begin() + 1, naming.names.end(), is_ordinary),
                         naming.names.end());
      if (!has_genders(profile)) naming.gender.clear();
      if (!has_articles(profile) || is_common_noun(naming.names.front())) naming.article.reset();
      entity.namings.push_back(std::move(naming));
    }
  }

  void name_original(const Recognized& one) {
    SheetRow& row = rows_[one.row];
    // The whole culture is named in all its forms sooner or later.
    if (one.entry->kind == Kind::country && !row.shared)
      row.forms.insert({"adjective", "person", "people"});
    complete(row, source_.culture, *one.entry);
    std::vector<Naming>& namings = row.sides[source_.culture].entity.namings;
    for (const Naming& seen : seen_[one.row]) add_spelling(namings, seen);
    const Naming* own = row.sides[source_.culture].entity.naming(source_.language);
    if (!own) return;
    row.name = own->names.front();
    row.aliases.assign(own->names.begin() + 1, own->names.end());
    if (row.key.empty()) row.key = free_key(*one.entry, row.name);
  }

  static void add_spelling(std::vector<Naming>& namings, const Naming& seen) {
    const auto same = std::ranges::find_if(namings, [&](const Naming& naming) {
      return naming.language == seen.language && naming.form == seen.form;
    });
    if (same == namings.end()) {
      namings.push_back(seen);
    } else if (std::ranges::count(same->names, seen.names.front()) == 0) {
      same->names.push_back(seen.names.front());
    }
  }

  std::string free_key(const AtlasEntry& entry, std::string_view name) {
    const bool is_own = entry.culture == source_.culture;
    std::string key = key_for(name);
    if (is_own && entry.kind == Kind::role && entry.rank == 0 && !keys_.contains(entry.group))
      key = entry.group;
    if (is_own && entry.kind == Kind::country && !keys_.contains("country")) key = "country";
    for (int number = 2; !keys_.insert(key).second; ++number)
      key = fmt::format("{}-{}", key_for(name), number);
    return key;
  }

  Counterparts counterparts_in(const std::string& culture) const {
    Counterparts counterparts(atlas_.file(culture));
    for (const Pack& pack : sources_.packs.all()) {
      if (pack.culture != culture) continue;
      for (const Entity& entity : pack.entities) {
        const Recognition* original = find_in(recognitions_, entity.key);
        counterparts.note(original ? original->entry : nullptr, entity);
      }
    }
    return counterparts;
  }

  void propose_counterparts(const std::string& culture) {
    Counterparts counterparts = counterparts_in(culture);
    complete_decided(culture, counterparts);
    std::vector<Recognized> open;
    std::map<std::string, std::size_t> cities;
    for (const Recognized& one : recognized_) {
      const Entity& side = rows_[one.row].sides[culture].entity;
      const bool is_decided = side.no_counterpart || side.value || !side.namings.empty();
      if (rows_[one.row].shared || is_decided || one.entry->culture != source_.culture) continue;
      open.push_back(one);
      if (one.entry->kind != Kind::city) continue;
      counterparts.expect(*one.entry);
      ++cities[one.entry->code];
    }
    // The capital has first pick. States go before their cities, and those that need the most room
    // go first.
    std::ranges::stable_sort(open, {}, [&](const Recognized& one) {
      const AtlasEntry& entry = *one.entry;
      const bool is_state = entry.kind == Kind::state;
      return std::tuple(!entry.is_capital, !is_state, is_state ? SIZE_MAX - cities[entry.code] : 0,
                        entry.rank);
    });
    for (const Recognized& one : open) propose_counterpart(one, culture, counterparts);
    for (const Recognized& one : open) {
      for (const AtlasEntry* other : counterparts.alternatives_for(*one.entry)) {
        rows_[one.row].sides[culture].alternatives.push_back(label_of(*other, culture));
      }
    }
  }

  /// A counterpart that the curator chose may still lack a language or a form.
  void complete_decided(const std::string& culture, const Counterparts& counterparts) {
    for (SheetRow& row : rows_) {
      const SheetSide* side =
          row.kind == SheetRow::Kind::known ? find_in(row.sides, culture) : nullptr;
      if (!side || side->entity.namings.empty()) continue;
      const AtlasEntry* entry = counterparts.entry_of(side->entity);
      const Naming& first = side->entity.namings.front();
      const AtlasEntry* country = atlas_.country(culture, first.language);
      const Naming* country_name = country ? country->entity.naming(first.language) : nullptr;
      if (country_name && std::ranges::count(country_name->names, first.names.front()) > 0)
        entry = country;
      const std::size_t before = side->entity.namings.size();
      if (entry) complete(row, culture, *entry);
      if (side->entity.namings.size() > before) {
        row.origins.push_back(fmt::format("{}: {}", culture, atlas_.file(culture).origin));
      }
    }
  }

  bool stands_beside_its_state(const Recognized& city) const {
    const std::vector<std::string>& tasks = rows_[city.row].tasks;
    const auto is_its_state = [&](const AtlasEntry* entry) {
      return entry->kind == Kind::state && entry->code == city.entry->code;
    };
    const auto shares_task = [&](const Recognized& other) {
      return is_its_state(other.entry) &&
             std::ranges::find_first_of(tasks, rows_[other.row].tasks) != tasks.end();
    };
    // The tasks of a state that the packs have settled are not known here.
    const auto is_settled_state = [&](const auto& known) {
      return is_its_state(known.first) && !positions_.contains(known.first);
    };
    return std::ranges::any_of(recognized_, shares_task) ||
           std::ranges::any_of(in_packs_, is_settled_state);
  }

  void propose_counterpart(const Recognized& one, const std::string& culture,
                           Counterparts& counterparts) {
    SheetRow& row = rows_[one.row];
    if (one.entry->kind == Kind::country) {
      if (const AtlasEntry* country = atlas_.country(culture, source_.language)) {
        complete(row, culture, *country);
        row.origins.push_back(culture + ": the country itself");
      }
      return;
    }
    const bool may_stray = one.entry->kind != Kind::city || !stands_beside_its_state(one);
    const AtlasEntry* chosen = counterparts.choose(*one.entry, may_stray);
    if (!chosen) return;
    complete(row, culture, *chosen);
    row.origins.push_back(fmt::format("{}: {}", culture, atlas_.file(culture).origin));
  }

  /// Its names in the culture's cells, where they differ: `Mexico City / Ciudad de México`.
  std::string label_of(const AtlasEntry& entry, const std::string& culture) const {
    std::vector<std::string> names;
    for (const Naming& naming : describe(entry, culture).namings) {
      const bool is_new = std::ranges::count(names, naming.names.front()) == 0;
      if (naming.form.empty() && is_new) names.push_back(naming.names.front());
    }
    return join(names, " / ");
  }

  /// A full name may be a real person's, for whom no common name can stand in.
  void propose_person(SheetRow& row) {
    const AtlasEntry* given = recognizer_.given_name_of(row.name);
    if (!given || !keys_.insert(row.key).second) return;
    row.type = "person";
    row.origins.emplace_back(
        "it starts with a given name; the alternatives fit an invented person only");
    AtlasEntry person{.kind = Kind::given_name, .group = given->group};
    person.entity.namings.push_back({source_.language, "", {row.name}});
    complete(row, source_.culture, person);
    for (const std::string& culture : sources_.matrix.cultures(source_.culture)) {
      if (culture == source_.culture) continue;
      const Counterparts names(atlas_.file(culture));
      const auto first = names.alternatives_for(*given);
      const auto last = names.alternatives_for({.kind = Kind::family_name, .rank = given->rank});
      for (std::size_t i = 0; i < std::min(first.size(), last.size()); ++i) {
        const Naming* forename = first[i]->entity.naming("en");
        const Naming* surname = last[i]->entity.naming("en");
        if (forename && surname) {
          row.sides[culture].alternatives.push_back(forename->names.front() + ' ' +
                                                    surname->names.front());
        }
      }
    }
  }

  /// Only the curator can give a rate, and relabelling would change what a sum is worth.
  static void propose_rule(SheetRow& row) {
    const bool is_money = row.type == "money";
    for (auto& [culture, side] : row.sides) {
      if (side.rule.empty()) side.rule = is_money ? "keep" : "convert";
      std::erase(side.alternatives, side.rule);
    }
    row.origins.emplace_back(is_money ? "the default, which needs no rate" : "the default");
  }

  const Atlas& atlas_;
  const SheetSources& sources_;
  const Pair& source_;
  Recognizer recognizer_;
  std::set<std::string> keys_;
  StringMap<Recognition> recognitions_;  // Of the packs' entities, by key.
  std::map<const AtlasEntry*, const Entity*> in_packs_;
  std::vector<SheetRow> rows_;
  std::vector<Recognized> recognized_;
  std::map<const AtlasEntry*, std::size_t> positions_;
  std::map<std::size_t, std::vector<Naming>> seen_;  // By row, the spellings in the tasks.
};

}  // namespace

void propose_from_atlas(std::vector<SheetRow>& rows, const Atlas& atlas,
                        const SheetSources& sources) {
  rows = Proposer(atlas, sources).propose(std::move(rows));
}

}  // namespace transcreate
