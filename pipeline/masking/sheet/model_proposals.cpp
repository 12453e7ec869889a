#include "masking/sheet/model_proposals.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <utility>

#include "core/strings.hpp"
#include "masking/sheet/layout.hpp"
#include "masking/sheet/model_questions.hpp"
#include "masking/sheet/taken_names.hpp"
#include "text/regex.hpp"
#include "text/unicode.hpp"

namespace transcreate {
namespace {

constexpr std::size_t most_model_alternatives = 3;

std::string proposed_text(const Value& value) { return to_nfc(std::string(trim(value.text()))); }

/// A type such as `money` would call for a value, and `ignore` is for a person to say.
bool is_proposable_type(const std::string& type) {
  static const RE2 short_word("[a-z]{2,20}");
  return matches_whole(type, short_word) && is_one_plain_name(type) && type != "ignore" &&
         !Quantity::kind_of(type);
}

/// With the reply's gender and article, where the language has a use for them.
Naming proposed_naming(const Value& reply, const std::string& language,
                       const LanguageProfile& profile) {
  Naming naming{.language = language, .names = {proposed_text(reply["name"])}};
  const std::string_view gender = reply["gender"].text();
  const bool is_gender = gender == "m" || gender == "f" || gender == "n";
  if (is_gender && has_genders(profile)) naming.gender = gender;
  const bool* takes_article = reply["article"].if_bool();
  if (takes_article && has_articles(profile)) naming.article = *takes_article;
  return naming;
}

class ModelProposals {
 public:
  ModelProposals(Inquiry& inquiry, const std::vector<Pack>& packs)
      : inquiry_(inquiry),
        source_(inquiry.matrix.source().culture),
        origin_(fmt::format("model '{}', unchecked", inquiry.provider)) {
    for (const Pack& pack : packs) {
      for (const Entity& entity : pack.entities) taken_.add(pack.culture, entity);
    }
    for (const SheetRow& row : inquiry.rows) {
      for (const std::string& alias : row.aliases) taken_.add(source_, alias);
      for (const auto& [culture, side] : row.sides) taken_.add(culture, side.entity);
    }
  }

  /// The originals are named first, so that none comes back translated as its own counterpart. A
  /// counterpart is chosen once and then named, so that all its names are of one thing.
  void run() {
    ask_about(Side::originals, &ModelProposals::ask_type);
    ask_about(Side::originals, &ModelProposals::ask_names);
    ask_about(Side::originals, &ModelProposals::ask_counterparts);
    ask_about(Side::counterparts, &ModelProposals::ask_names);
  }

 private:
  enum class Side : bool { originals, counterparts };

  void ask_about(Side side, void (ModelProposals::*ask)(const NamedThing&)) {
    const std::vector<NamedThing> things = inquiry_.named_things();
    for (const NamedThing& thing : things) {
      if (inquiry_.is_original(thing) == (side == Side::originals)) (this->*ask)(thing);
    }
    inquiry_.ask(std::exchange(questions_, {}));
  }

  /// `take` says whether it took the reply, of which `key` is the main part.
  void add_question(const NamedThing& thing, Request request, std::string_view key,
                    std::function<bool(const Value&)> take) {
    questions_.push_back(
        {thing.row, std::move(request), [this, key, take = std::move(take)](const Value& reply) {
           if (reply[key].is_null()) {
             ++inquiry_.unknown;
           } else if (!take(reply)) {
             ++inquiry_.doubtful;
           }
         }});
  }

  void ask_type(const NamedThing& thing) {
    if (!thing.row->type.empty()) return;
    add_question(thing, type_question(thing), "type", [this, &thing](const Value& reply) {
      const std::string type = ascii_lower(proposed_text(reply["type"]));
      if (!is_proposable_type(type)) return false;
      thing.row->type = type;
      thing.row->origins.push_back("type: " + origin_);
      return true;
    });
  }

  void ask_counterparts(const NamedThing& thing) {
    for (const std::string& culture : inquiry_.cultures_lacking(*thing.row)) {
      add_question(thing, counterpart_question(thing, culture), "name",
                   [this, &thing, culture](const Value& reply) {
                     return take_counterpart(*thing.row, culture, reply);
                   });
    }
  }

  void ask_names(const NamedThing& thing) {
    for (const std::string& language : thing.lacking) {
      add_question(thing, naming_question(thing, inquiry_.matrix.standard(language)), "name",
                   [this, &thing, language](const Value& reply) {
                     return take_name(thing, language, reply);
                   });
    }
  }

  bool is_name_in(std::string_view language, std::string_view name) const {
    return is_one_plain_name(name) && is_spelled_in(inquiry_.profiles.of(language), name);
  }

  bool is_taken(const std::string& culture, std::string_view name) const {
    return taken_.has(source_, name) || taken_.has(culture, name);
  }

  bool take_name(const NamedThing& thing, const std::string& language, const Value& reply) {
    Naming naming = proposed_naming(reply, language, inquiry_.profiles.of(language));
    const std::string& name = naming.names.front();
    TakenNames own;
    own.add(thing.culture, thing.row->sides.at(thing.culture).entity);
    const bool is_anothers = !inquiry_.is_original(thing) && is_taken(thing.culture, name) &&
                             !own.has(thing.culture, name);
    if (!is_name_in(language, name) || is_anothers) return false;
    taken_.add(thing.culture, name);
    inquiry_.add_naming(thing, std::move(naming), origin_);
    return true;
  }

  bool take_counterpart(SheetRow& row, const std::string& culture, const Value& reply) {
    const std::string& language = inquiry_.matrix.source().language;
    Naming naming = proposed_naming(reply, language, inquiry_.profiles.of(language));
    const std::string name = naming.names.front();
    if (!is_name_in(language, name) || taken_.has(source_, name)) return false;
    std::vector<std::string> others = free_alternatives(reply["alternatives"], culture, name);
    if (taken_.has(culture, name)) {
      if (others.empty()) return false;
      // The reply's gender and article are those of its first choice.
      naming = {.language = language, .names = {others.front()}};
      others.erase(others.begin());
    }
    taken_.add(culture, naming.names.front());
    SheetSide& side = row.sides[culture];
    side.entity.namings.push_back(std::move(naming));
    for (const std::string& other : others) {
      if (std::ranges::count(side.alternatives, other) == 0) side.alternatives.push_back(other);
    }
    row.origins.push_back(fmt::format("{} counterpart: {}", culture, origin_));
    if (row.type.empty()) row.type = vague_type;
    return true;
  }

  std::vector<std::string> free_alternatives(const Value& offered, const std::string& culture,
                                             std::string_view first_choice) const {
    std::vector<std::string> names;
    TakenNames seen;
    seen.add(culture, first_choice);
    for (std::size_t i = 0; i < most_model_alternatives; ++i) {
      const std::string name = proposed_text(offered.item(i));
      if (is_name_in(inquiry_.matrix.source().language, name) && !is_taken(culture, name) &&
          !seen.has(culture, name)) {
        seen.add(culture, name);
        names.push_back(name);
      }
    }
    return names;
  }

  Inquiry& inquiry_;
  std::string source_;
  std::string origin_;
  TakenNames taken_;
  std::vector<RowQuestion> questions_;
};

}  // namespace

void propose_by_chat(Inquiry& inquiry, const std::vector<Pack>& packs) {
  ModelProposals(inquiry, packs).run();
}

}  // namespace transcreate
