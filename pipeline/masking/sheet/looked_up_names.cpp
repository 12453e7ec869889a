#include "masking/sheet/looked_up_names.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <deque>
#include <utility>

#include "core/strings.hpp"
#include "text/language.hpp"
#include "text/unicode.hpp"

namespace transcreate {
namespace {

struct ItemKind {
  std::string_view type;
  std::string_view classes;  ///< Wikidata's, with spaces between.
};

constexpr std::array item_kinds{
    ItemKind{"person", "Q5"},
    ItemKind{"country", "Q6256 Q3624078"},
    ItemKind{"state", "Q35657 Q107390"},
    ItemKind{"city", "Q515 Q3957 Q5119 Q1093829 Q1549591 Q1637706"},
    ItemKind{"agency", "Q327333 Q192350 Q732717 Q910252 Q1752939 Q20857065"},
    ItemKind{"company", "Q783794 Q891723 Q4830453"},
    ItemKind{"university", "Q3918 Q875538 Q902104"},
    ItemKind{"party", "Q7278"},
    ItemKind{"river", "Q4022"},
    ItemKind{"mountain", "Q8502"},
};
/// Disambiguation pages, lists and categories.
constexpr std::string_view wiki_page_classes =
    "Q4167410 Q22808320 Q61996773 Q66480449 Q13406463 Q4167836";

bool is_instance_of(const Value& item, std::string_view classes) {
  const Array* own = item["classes"].if_array();
  return own && std::ranges::any_of(split(classes, ' '), [&](std::string_view id) {
           return std::ranges::count(*own, id, &Value::text) > 0;
         });
}

/// Empty unless its classes agree.
std::string_view plain_type_of(const Value& item) {
  std::vector<std::string_view> types;
  for (const ItemKind& kind : item_kinds) {
    if (is_instance_of(item, kind.classes)) types.push_back(kind.type);
  }
  return types.size() == 1 ? types.front() : "";
}

/// Such as the country Georgia, for a row that is known to be a state.
bool is_other_sense(const Value& item, std::string_view type) {
  const auto* kind = std::ranges::find(item_kinds, type, &ItemKind::type);
  return kind != item_kinds.end() && !plain_type_of(item).empty() && plain_type_of(item) != type;
}

/// The search also finds names that only start alike. A single word must keep its capitals, which
/// tell Apple from apple.
bool hit_bears_name(const Value& hit, std::string_view name) {
  const Array* names = hit["names"].if_array();
  const bool is_one_word = name.find(' ') == std::string_view::npos;
  return names && std::ranges::any_of(*names, [&](const Value& found) {
           return is_one_word ? found.text() == name : fold_case(found.text()) == fold_case(name);
         });
}

/// The best first. A label under plain `zh` may be in either script, so it serves for neither.
std::vector<std::string> label_languages(std::string_view language) {
  const std::string tag = ascii_lower(language);
  const std::string primary(primary_language(tag));
  if (is_traditional_chinese(tag)) return {tag, "zh-hant", "zh-tw", "zh-hk"};
  if (primary == "zh") return {"zh-hans", "zh-cn", "zh-sg"};
  return {tag, primary == "no" ? "nb" : primary};
}

/// Empty where it has none.
std::string_view label_in(const Value& item, std::string_view language,
                          const LanguageProfile& profile) {
  // A label of the language itself may be in Latin letters, as a brand's often is.
  for (const std::string& code : label_languages(language)) {
    const std::string_view label = item["labels"][code].text();
    if (is_one_plain_name(label) && foreign_letters(profile.scripts, label).empty()) return label;
  }
  const std::string_view for_all = item["labels"]["mul"].text();
  return is_one_plain_name(for_all) && is_spelled_in(profile, for_all) ? for_all : "";
}

struct ItemSearch {
  NamedThing thing;
  std::deque<Value> hits;  ///< Those not yet read, the best first.
};

class NameLookup {
 public:
  explicit NameLookup(Inquiry& inquiry) : inquiry_(inquiry) {}

  void run() {
    std::deque<ItemSearch> searches;
    std::vector<RowQuestion> questions;
    for (NamedThing& thing : inquiry_.named_things()) {
      if (thing.lacking.empty() && !lacks_type(thing)) continue;
      questions.push_back(search_for(searches.emplace_back(ItemSearch{std::move(thing)})));
    }
    while (!questions.empty()) {
      inquiry_.ask(questions);
      questions.clear();
      for (ItemSearch* search : std::exchange(unsettled_, {})) {
        if (search->hits.empty()) {
          ++inquiry_.unknown;
        } else {
          questions.push_back(read_best_hit(*search));
        }
      }
    }
  }

 private:
  bool lacks_type(const NamedThing& thing) const {
    return inquiry_.is_original(thing) && thing.row->type.empty();
  }

  RowQuestion search_for(ItemSearch& search) {
    const NamedThing& thing = search.thing;
    return {thing.row,
            {.ability = Ability::look_up, .text = thing.name, .from = thing.language},
            [this, &search](const Value& hits) {
              for (std::size_t i = 0; !hits.item(i).is_null(); ++i) {
                const Value& hit = hits.item(i);
                if (hit_bears_name(hit, search.thing.name)) search.hits.push_back(hit);
              }
              unsettled_.push_back(&search);
            }};
  }

  RowQuestion read_best_hit(ItemSearch& search) {
    return {search.thing.row,
            {.ability = Ability::look_up, .text = std::string(search.hits.front()["id"].text())},
            [this, &search](const Value& item) {
              if (is_instance_of(item, wiki_page_classes) ||
                  is_other_sense(item, search.thing.row->type)) {
                search.hits.pop_front();
                unsettled_.push_back(&search);
              } else {
                take_item(search.thing, item, origin_of(search.hits.front()));
              }
            }};
  }

  std::string origin_of(const Value& hit) const {
    static const RE2 separators(R"(\s*[;\pC]+\s*)");
    std::string description(hit["description"].text());
    RE2::GlobalReplace(&description, separators, ", ");
    return fmt::format("{} ({}, {})", inquiry_.provider, hit["id"].text(),
                       description.empty() ? "no description" : description);
  }

  void take_item(const NamedThing& thing, const Value& item, const std::string& origin) {
    if (lacks_type(thing) && !plain_type_of(item).empty()) {
      thing.row->type = plain_type_of(item);
      thing.row->origins.push_back("type: " + origin);
    }
    for (const std::string& language : thing.lacking) {
      const std::string label(
          label_in(item, inquiry_.matrix.standard(language), inquiry_.profiles.of(language)));
      if (label.empty()) {
        ++inquiry_.unknown;
      } else {
        inquiry_.add_naming(thing, {.language = language, .names = {label}}, origin);
      }
    }
  }

  Inquiry& inquiry_;
  std::vector<ItemSearch*> unsettled_;
};

}  // namespace

void propose_by_lookup(Inquiry& inquiry) { NameLookup(inquiry).run(); }

}  // namespace transcreate
