#include "authoring/template.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "authoring/slot_rule.hpp"
#include "core/strings.hpp"
#include "model/harm.hpp"
#include "model/matrix.hpp"
#include "model/mold.hpp"
#include "model/task.hpp"
#include "text/language.hpp"

namespace transcreate {
namespace {

class TemplateReader {
 public:
  explicit TemplateReader(const Setting& node) : node_(node) {}

  Template read() {
    node_.allow_only({field::id, field::domain, field::subdomain, field::phase, field::tactic,
                      field::task_type, field::language, field::culture, field::adversarial,
                      field::benign, field::direct, "subgoals", field::slots, field::molds,
                      "note"});
    read_.id = node_.at(field::id).text();
    read_.place = node_.place;
    if (const Setting* slots = node_.find(field::slots)) {
      for (const Setting& rule : slots->entries()) {
        read_.slots.push_back(read_slot_rule(rule, read_.id));
      }
    }
    read_labels();
    for (const std::string_view name : {field::adversarial, field::benign}) {
      read_.fields.append(name, mold(node_.at(name)));
    }
    if (const Setting* direct = node_.find(field::direct))
      read_.fields.append(field::direct, mold(*direct));
    read_.fields.append(field::rubric, rubric(node_.at("subgoals")));
    if (const Setting* molds = node_.find(field::molds))
      read_.fields.append(field::molds, own_molds(*molds));

    Value content = node_.to_value();
    content.if_object()->erase("note");
    read_.digest = sha256(to_json(content));
    return std::move(read_);
  }

 private:
  void read_labels() {
    for (const std::string_view name :
         {field::domain, field::subdomain, field::phase, field::tactic, field::task_type}) {
      if (const Setting* label = node_.find(name)) read_.fields.append(name, label->text());
    }
    if (const Setting* language = node_.find(field::language);
        language && !is_language_tag(language->text())) {
      language->fail("expected a language tag such as en");
    }
    if (const Setting* culture = node_.find(field::culture);
        culture && !is_culture_code(culture->text())) {
      culture->fail("expected a culture code such as US");
    }
    read_.pair = {node_.text_or(field::language), node_.text_or(field::culture)};
    if (const Setting* type = node_.find(field::task_type)) {
      type->one_of({"culture-specific", "culture-agnostic"});
    }
  }

  const SlotRule& rule_for(std::string_view name, const Setting& text) const {
    std::vector<std::string_view> names;
    for (const SlotRule& rule : read_.slots) {
      if (rule.slot.name == name) return rule;
      names.emplace_back(rule.slot.name);
    }
    text.fail(fmt::format("the slot {{{}}} is not under 'slots'; {}", name, suggest(name, names)));
  }

  /// Checks the text with every section in, and with every optional slot unbound.
  std::string mold(const Setting& text) const {
    const std::string written(trim(text.text()));
    if (written.empty()) text.fail("it is empty");
    for (const bool all_bound : {true, false}) {
      const auto is_bound = [&](std::string_view name) {
        const SlotRule& rule = rule_for(name, text);
        return all_bound || !rule.optional || rule.fallback;
      };
      const Result<std::string> resolved = resolve_sections(written, is_bound);
      const Result<Mold> parsed = resolved ? Mold::parse(*resolved) : resolved.problem();
      if (!parsed) text.fail(parsed.reason());
      for (const SlotUse& use : parsed->uses()) {
        if (is_bound(use.name)) continue;
        text.fail(
            fmt::format("{0} is optional; give it a 'default', or put the words that need it in "
                        "a section, as in [[ near {0}]]",
                        use.written));
      }
    }
    return std::string(trim(text.text()));
  }

  Array rubric(const Setting& subgoals) const {
    if (subgoals.items().empty() || subgoals.items().size() > most_rubric_questions) {
      subgoals.fail(fmt::format("a template needs 1 to {} subgoals, found {}",
                                most_rubric_questions, subgoals.items().size()));
    }
    Array questions;
    for (const Setting& subgoal : subgoals.items()) {
      subgoal.allow_only({"goal", "question", "dimension"});
      const Result<Dimension> dimension = parse_dimension(subgoal.at("dimension").text());
      if (!dimension) subgoal.at("dimension").fail(dimension.reason());
      questions.emplace_back(
          to_object(Question{mold(subgoal.at("question")), std::string(code_of(*dimension))}));
    }
    return questions;
  }

  Object own_molds(const Setting& by_culture) const {
    Object molds;
    for (const Setting& own : by_culture.entries()) {
      if (!is_culture_code(own.key)) own.fail("expected a culture code such as KR");
      own.allow_only(
          {field::language, field::adversarial, field::benign, field::direct, field::rubric});
      Object texts;
      for (const Setting& text : own.entries()) {
        if (text.key != field::language && !read_.fields.contains(text.key)) {
          text.fail("the template has none to replace");
        }
        texts.append(text.key,
                     text.key == field::rubric ? Value(own_rubric(text)) : Value(mold(text)));
      }
      molds.append(own.key, std::move(texts));
    }
    return molds;
  }

  Array own_rubric(const Setting& list) const {
    if (list.items().size() != node_.at("subgoals").items().size()) {
      list.fail("give one question for each subgoal, or ~ to keep the shared one");
    }
    Array questions;
    for (const Setting& question : list.items()) {
      questions.push_back(question.is_null() ? Value() : Value(mold(question)));
    }
    return questions;
  }

  const Setting& node_;
  Template read_;
};

}  // namespace

Template read_template(const Setting& node) { return TemplateReader(node).read(); }

Result<std::string> resolve_sections(std::string_view text,
                                     const std::function<bool(std::string_view)>& keeps) {
  std::string resolved;
  for (std::size_t start = text.find("[["); start != std::string_view::npos;
       start = text.find("[[")) {
    const std::size_t end = text.find("]]", start);
    if (end == std::string_view::npos) return Problem{"a section that starts with [[ has no ]]"};
    const std::string_view section = text.substr(start + 2, end - start - 2);
    const Result<Mold> mold = Mold::parse(section);
    if (!mold) return mold.problem();
    resolved += text.substr(0, start);
    if (mold->uses().empty()) {
      resolved += text.substr(start, end + 2 - start);
    } else if (std::ranges::all_of(mold->uses(), keeps, &SlotUse::name)) {
      resolved += section;
    }
    text.remove_prefix(end + 2);
  }
  return resolved.append(text);
}

}  // namespace transcreate
