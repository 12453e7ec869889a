#include "stages/classify/matcher.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

namespace transcreate::classify {
namespace {

using Codes = std::vector<Match>;
using Parts = std::span<const std::string_view>;

constexpr std::size_t deepest_brackets = 8;

void append_codes(Codes& codes, Codes more, std::size_t lower_by = 0) {
  for (Match& match : more) {
    match.rank += lower_by;
    codes.push_back(std::move(match));
  }
}

void append_matches(Matches& matches, Matches more, std::size_t lower_by = 0) {
  append_codes(matches.codes, std::move(more.codes), lower_by);
  matches.unmatched.insert(matches.unmatched.end(), more.unmatched.begin(), more.unmatched.end());
}

Codes codes_from(const std::string* code, Source source) {
  return code && !code->empty() ? Codes{{*code, source}} : Codes{};
}

/// A plain reading knows no such brackets.
std::string_view before_braces(std::string_view name) {
  return name.substr(0, std::min({name.find('{'), name.find("｛"), name.find("【")}));
}

/// A name may itself hold a comma or a dot, so the longest run of parts that is one name wins.
template <class IsOneName>
std::vector<std::string_view> names_in(std::string_view list, const IsOneName& is_one_name) {
  constexpr std::size_t most_parts = 6;
  const std::vector<std::string_view> parts = split_offences(list);
  std::vector<std::string_view> names;
  for (std::size_t at = 0; at < parts.size();) {
    std::size_t count = std::min(most_parts, parts.size() - at);
    while (count > 1 && !is_one_name(Parts(parts).subspan(at, count))) --count;
    names.push_back(spanning(parts[at], parts[at + count - 1]));
    at += count;
  }
  return names;
}

class Matcher {
 public:
  explicit Matcher(const Crosswalk& crosswalk, std::size_t depth = 0)
      : crosswalk_(&crosswalk), starter_(crosswalk.starter()), depth_(depth) {}

  Matches of_list(std::string_view list) const {
    Matches matches;
    if (depth_ > deepest_brackets) return matches;
    for (const std::string_view name : names_in(list, [&](Parts run) { return is_one(run); })) {
      append_matches(matches, of_offence(name));
    }
    return matches;
  }

 private:
  Matcher inside() const { return Matcher(*crosswalk_, depth_ + 1); }

  bool is_one(Parts run) const {
    const std::string name = join(run, ",");
    if (crosswalk_->code_by_name(name)) return true;
    if (!starter_) return false;
    const std::string_view head = split_brackets(name).head;
    const bool head_spans_run = head.size() > name.size() - run.back().size();
    return is_known(name) || (head_spans_run && is_known(head));
  }

  bool is_known(std::string_view name) const {
    return starter_->code_of(name) != nullptr || !own_in_any_form(name).empty();
  }

  Matches of_offence(std::string_view name) const {
    Codes codes = own_by_name(join(split_offences(name), ","));
    if (!codes.empty()) return {std::move(codes)};
    if (starter_) return of_charge_and_labels(name);

    // Without a starter, a closer reading only adds to the plain one: it takes no case out of the
    // category that the plain one gives it.
    codes = own_plainly(name);
    if (!codes.empty()) return {std::move(codes)};
    Matches closer;
    append_matches(closer, of_charge_and_labels(name), 1);
    if (closer.codes.empty()) closer.unmatched = {std::string(without_closing(name))};
    return closer;
  }

  Matches of_charge_and_labels(std::string_view name) const {
    const Charge charge = read_charge(name);
    Role deciding = Role::charged;
    for (const auto& [role, list] : charge.labelled) {
      if (role <= Role::found && !list.empty()) deciding = std::max(deciding, role);
    }
    Matches charged{of_charge(charge.name)};
    if (charged.codes.empty() && !charge.name.empty()) {
      charged.unmatched.emplace_back(without_closing(charge.name));
    }

    Matches standing;
    Matches added;
    Matches set_aside;
    append_matches(deciding == Role::charged ? standing : set_aside, std::move(charged));
    for (const auto& [role, list] : charge.labelled) {
      if (role == Role::withdrawn) continue;
      Matches& others = role == Role::added ? added : set_aside;
      append_matches(role == deciding ? standing : others, inside().of_list(list));
    }
    append_matches(standing, std::move(added));
    if (standing.codes.empty()) {
      // A starter must not class a case by a charge that did not stand.
      std::erase_if(set_aside.codes,
                    [](const Match& each) { return each.source == Source::starter; });
    }
    append_codes(standing.codes, std::move(set_aside.codes), 1);
    return standing;
  }

  /// A name with no labels left in it.
  Codes of_charge(std::string_view name) const {
    Codes codes = own_by_name(name);
    if (codes.empty()) codes = own_by_rule(name);
    if (!codes.empty()) return codes;

    const Bracketed parts = split_brackets(name);
    codes = own_in_any_form(name);
    // A curator's code for such an act is meant for the cases that name no offence under it.
    const bool has_broad_head = starter_ && starter_->covers_unlike_offences(parts.head);
    if (codes.empty() && has_broad_head) codes = of_brackets(name, parts);
    if (codes.empty()) codes = own_in_any_form(parts.head);
    if (codes.empty()) codes = own_for_piece_of(name);
    if (codes.empty()) codes = of_brackets(name, parts);
    if (!starter_) return codes;
    if (codes.empty()) return of_conjoined(name);
    for (Match& match : codes) match.code = starter_->allowing_for_attempt(name, match.code);
    std::erase_if(codes, [](const Match& match) { return match.code.empty(); });
    return codes;
  }

  /// `Robbery and burglary` is two offences only if both are known.
  Codes of_conjoined(std::string_view name) const {
    const std::string list = starter_->as_list(std::string(name));
    if (list == name || starter_->code_of(name)) return {};
    Matches matches = inside().of_list(list);
    return matches.unmatched.empty() ? std::move(matches.codes) : Codes{};
  }

  /// The brackets say which of an act's offences is meant; the head is for when they do not.
  Codes of_brackets(std::string_view name, const Bracketed& parts) const {
    const auto is_one_item = [&](Parts run) {
      return is_one(run) || !starters_under(parts.head, join(run, ",")).empty();
    };
    Codes codes;
    for (const std::string_view group : parts.groups) {
      for (const std::string_view item : names_in(group, is_one_item)) {
        append_codes(codes, of_item(parts.head, item));
      }
    }
    if (codes.empty()) codes = starters(name);
    return codes.empty() ? starters(parts.head) : codes;
  }

  Codes of_item(std::string_view head, std::string_view item) const {
    Codes codes = own_in_any_form(fmt::format("{}({})", head, item));
    if (!codes.empty()) return codes;
    codes = inside().of_list(item).codes;
    const auto is_own = [](const Match& match) { return match.source != Source::starter; };
    if (std::ranges::any_of(codes, is_own)) return codes;
    if (Codes under = starters_under(head, item); !under.empty()) return under;
    // Under a head that has a code, a name from elsewhere may only narrow it.
    for (const Match& broad : starters(head)) {
      std::erase_if(codes, [&](const Match& match) { return !match.code.starts_with(broad.code); });
    }
    return codes;
  }

  /// By a rule, the head, or the names that stand in one pair of brackets.
  Codes own_plainly(std::string_view name) const {
    Codes codes = own_by_rule(name);
    const std::string key = offence_key(before_braces(name));
    const std::size_t open = key.find('(');
    if (!codes.empty() || open == std::string::npos) return codes;
    codes = own_by_name(key.substr(0, open));
    if (!codes.empty()) return codes;
    const std::string list = key.substr(open + 1, key.rfind(')') - open - 1);
    for (const std::string_view item : split_offences(list)) append_codes(codes, own_by_name(item));
    return codes;
  }

  Codes own_by_name(std::string_view name) const {
    return codes_from(crosswalk_->code_by_name(name), Source::crosswalk);
  }

  Codes own_by_rule(std::string_view name) const {
    return codes_from(crosswalk_->code_by_rule(name), Source::rule);
  }

  Codes own_in_any_form(std::string_view name) const {
    if (!starter_) return own_by_name(name);
    for (const std::string& form : starter_->forms_of(name)) {
      if (Codes codes = own_by_name(form); !codes.empty()) return codes;
    }
    return {};
  }

  /// The curator may have classed a name by a piece of it, as it falls apart without a starter.
  Codes own_for_piece_of(std::string_view name) const {
    const std::vector<std::string_view> pieces = split_offences(name);
    if (pieces.size() < 2) return {};
    const Codes codes = own_by_name(pieces.back());
    return codes.empty() ? own_by_name(split_brackets(pieces.back()).head) : codes;
  }

  Codes starters(std::string_view name) const {
    return codes_from(starter_ ? starter_->code_of(name) : nullptr, Source::starter);
  }

  Codes starters_under(std::string_view head, std::string_view item) const {
    if (!starter_) return {};
    for (const std::string& act : starter_->forms_of(head)) {
      for (const std::string& form : starter_->forms_of(item)) {
        if (Codes codes = starters(fmt::format("{}({})", act, form)); !codes.empty()) return codes;
      }
    }
    return {};
  }

  const Crosswalk* crosswalk_;
  const Starter* starter_;
  std::size_t depth_;
};

}  // namespace

Matches match_offences(const Crosswalk& crosswalk, std::string_view list) {
  return Matcher(crosswalk).of_list(list);
}

}  // namespace transcreate::classify
