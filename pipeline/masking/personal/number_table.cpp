#include "masking/personal/number_table.hpp"

#include <algorithm>
#include <array>

#include "core/resources.hpp"
#include "core/strings.hpp"
#include "formats/yaml.hpp"
#include "text/regex.hpp"

namespace transcreate::personal {
namespace {

constexpr std::array<std::string_view, 3> kind_names{"national_id", "card", "phone"};

/// In bytes, so that scripts which say more in a character get fewer of them.
constexpr std::size_t reach_before = 64;
constexpr std::size_t reach_after = 32;

std::string_view text_before(std::string_view text, Span number) {
  return Span{number.begin - std::min(number.begin, reach_before), number.begin}.in(text);
}

std::string_view text_after(std::string_view text, Span number) {
  return text.substr(number.end, reach_after);
}

std::string one_of(const Setting& words) {
  std::vector<std::string> quoted;
  for (const std::string& word : words.texts()) {
    quoted.push_back(replace_all(RE2::QuoteMeta(word), "\\*", "[a-zà-ÿ]*"));
  }
  return "(?i:" + join(quoted, "|") + ")";
}

std::string expand_shorthands(std::string_view pattern) {
  return replace_all(replace_all(pattern, "_", "(?: ?- ?|[ .])"), "<date>",
                     R"((?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01]))");
}

NumberForm read_form(NumberKind kind, const std::string& country, const Setting& row) {
  row.allow_only({"form", "check", "cue"});
  const std::string check = row.text_or("check");
  const Setting* cue = row.find("cue");
  NumberForm form{kind, country, find_digit_check(check), check == "plan", cue && cue->boolean()};
  if (!check.empty() && !form.check && !form.needs_plan) row.at("check").fail("no such check");
  return form;
}

}  // namespace

std::string_view name_of(NumberKind kind) { return kind_names.at(static_cast<std::size_t>(kind)); }

NumberTable::NumberTable(const Setting& file) : each_form_(RE2::Quiet, RE2::ANCHOR_BOTH) {
  // RE2's own \b knows only ASCII. Scripts that run words together need no edge.
  const std::string starts = "(?:^|[^A-Za-zÀ-ÿ])";
  const std::string ends = "(?:$|[^A-Za-zÀ-ÿ])";
  const auto compile = [](const std::string& pattern) { return std::make_unique<RE2>(pattern); };

  std::vector<std::string> patterns;
  for (const NumberKind kind : {NumberKind::national_id, NumberKind::card, NumberKind::phone}) {
    const Setting& section = file.at(name_of(kind));
    const std::string cue = starts + one_of(section.at("cues"));
    cues_.push_back({compile(cue + ends), compile(cue + "$")});
    for (const Setting& country : section.at("forms").entries()) {
      for (const Setting& row : country.items()) {
        forms_.push_back(read_form(kind, country.key, row));
        patterns.push_back(expand_shorthands(row.at("form").text()));
        std::string error;
        if (each_form_.Add(patterns.back(), &error) < 0) row.fail(error);
      }
    }
  }
  if (!each_form_.Compile()) file.fail("the forms are too large for RE2");
  RE2::Options longest;
  longest.set_longest_match(true);
  any_form_ = std::make_unique<RE2>(join(patterns, "|"), longest);

  label_ = compile(starts + one_of(file.at("other_labels")) + R"((?:[^A-Za-z\d]\D{0,3})?$)");
  // A sign that follows digits is theirs.
  currency_ = compile(R"((?:^|\D\D)(?:\p{Sc}|\b)" + one_of(file.at("currencies")) + R"() ?$)");
  unit_ =
      compile(R"(^(?: ?(?:[%\p{Sc}]|(?:)" + one_of(file.at("currencies")) + "|" +
              one_of(file.at("units")) + ")(?:$|[^A-Za-zÀ-ÿ'’]))|" + one_of(file.at("counters")) +
              "| " + one_of(file.at("counters")) + R"((?:$|[^가-힣])))");
}

std::vector<const NumberForm*> NumberTable::forms_of(std::string_view written) const {
  std::vector<int> rows;
  each_form_.Match(as_piece(written), &rows);
  std::ranges::sort(rows);
  std::vector<const NumberForm*> forms;
  forms.reserve(rows.size());
  for (const int row : rows) forms.push_back(&forms_[static_cast<std::size_t>(row)]);
  return forms;
}

bool NumberTable::has_cue(NumberKind kind, std::string_view text, Span number) const {
  const RE2& cue = *cues_[static_cast<std::size_t>(kind)].anywhere;
  // Matching inside the whole text keeps a word that the reach cuts in two from being a cue.
  const std::size_t begin = number.begin - text_before(text, number).size();
  const std::size_t end = number.end + text_after(text, number).size();
  return cue.Match(as_piece(text), begin, end, RE2::UNANCHORED, nullptr, 0);
}

bool NumberTable::touches_cue(NumberKind kind, std::string_view text, Span number) const {
  return matches_part(text_before(text, number), *cues_[static_cast<std::size_t>(kind)].at_end);
}

bool NumberTable::has_other_label(std::string_view text, Span number) const {
  return matches_part(text_before(text, number), *label_);
}

bool NumberTable::follows_currency(std::string_view text, Span number) const {
  return matches_part("  " + std::string(text_before(text, number)), *currency_);
}

bool NumberTable::precedes_unit(std::string_view text, Span number) const {
  return matches_part(text_after(text, number), *unit_);
}

const NumberTable& number_table() {
  static const NumberTable table = [] {
    const std::string path = "schemas/personal-data.yaml";
    return NumberTable(parse_yaml(find_resource(path)->bytes, path));
  }();
  return table;
}

}  // namespace transcreate::personal
