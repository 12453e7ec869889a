#include "model/task.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <type_traits>

#include "core/strings.hpp"

namespace transcreate {
namespace {

/// Gathers the texts of a `Record` or a `const Record`.
template <class Fields>
class TextFinder {
  using String = std::conditional_t<std::is_const_v<Fields>, const std::string, std::string>;
  using Found = BasicText<String>;

 public:
  void add_prompts(Fields& fields, const Found& like) {
    for (const std::string_view name : prompt_fields) add(fields.find(name), like, name);
    auto* rubric = fields.find("rubric");
    if (!rubric || rubric->is_null()) return;
    if (!rubric->if_array()) {
      complain(like.key + "rubric", "a list of {question, dimension}");
      return;
    }
    std::size_t number = 0;
    for (auto& item : *rubric->if_array()) {
      const std::string name = "rubric." + std::to_string(++number);
      auto* question = item.if_object() ? item.if_object()->find("question") : &item;
      if (!question) complain(like.key + name, "a 'question'");
      add(question, like, name);
    }
  }

  void add_own_molds(Fields& record) {
    auto* molds = record.find("molds");
    if (!molds || molds->is_null()) return;
    if (!molds->if_object()) {
      complain("molds", "a map from cultures to texts");
      return;
    }
    for (auto& [culture, own] : *molds->if_object()) {
      if (!own.if_object()) {
        complain("molds." + culture, "a map of texts, such as {adversarial: ...}");
        continue;
      }
      add_prompts(*own.if_object(), {fmt::format("molds.{}.", culture), nullptr,
                                     Found::Role::own_mold, culture, own["language"].text()});
    }
  }

  void add_literals(Fields& record) {
    auto* slots = record.find("slots");
    if (!slots || !slots->if_object()) return;
    for (auto& [name, slot] : *slots->if_object()) {
      const std::string_view language = slot["language"].text();
      if (language.empty() || !slot["entity"].is_null()) continue;
      add(slot.if_object()->find("text"), {"slots.", nullptr, Found::Role::literal, {}, language},
          name);
    }
  }

  Result<std::vector<Found>> take() {
    if (!problem_.empty()) return Problem{problem_};
    return std::move(texts_);
  }

 private:
  void add(auto* value, const Found& like, std::string_view name) {
    if (!value || value->is_null()) return;
    constexpr std::size_t usual_texts = 8;
    texts_.reserve(usual_texts);
    Found& found = texts_.emplace_back(like);
    found.key += name;
    found.text = value->if_text();
    if (!found.text) complain(found.key, "text");
  }

  void complain(std::string_view key, std::string_view expected) {
    if (problem_.empty()) problem_ = fmt::format("{}: expected {}", key, expected);
  }

  std::vector<Found> texts_;
  std::string problem_;
};

template <class Fields>
auto find_texts(Fields& record, bool all) {
  TextFinder<Fields> finder;
  finder.add_prompts(record, {});
  if (all) {
    finder.add_own_molds(record);
    finder.add_literals(record);
  }
  return finder.take();
}

}  // namespace

Result<std::vector<Text>> shared_texts(Record& record) { return find_texts(record, false); }
Result<std::vector<ConstText>> shared_texts(const Record& record) {
  return find_texts(record, false);
}
Result<std::vector<Text>> all_texts(Record& record) { return find_texts(record, true); }
Result<std::vector<ConstText>> all_texts(const Record& record) { return find_texts(record, true); }

const Value& field_of(const Record& record, std::string_view name) {
  static const Value null;
  const Value* value = record.find(name);
  return value ? *value : null;
}

std::string id_of(const Record& record) {
  const Value* id = record.find("id");
  return id ? to_display_text(*id) : "";
}

std::string task_id_of(const Record& record) {
  const Value* task = record.find("task");
  return task && !task->is_null() ? to_display_text(*task) : id_of(record);
}

std::optional<SourceText> source_of(const Record& record, std::string_view key) {
  const Object* sources = record.object("source_texts");
  const Value* text = sources ? sources->find(key) : nullptr;
  if (!text || !text->if_text()) return std::nullopt;
  const Object* exceptions = record.object("source_languages");
  const std::string_view language = exceptions ? exceptions->text(key) : "";
  return SourceText{text->text(), language.empty() ? record.text("source_language") : language};
}

bool is_declared_specific(const Record& record) {
  return ascii_lower(record.text("task_type")).find("specific") != std::string::npos;
}

void hold(Record& record, std::string_view reason) {
  std::vector<std::string> reasons = held_reasons(record);
  if (std::ranges::find(reasons, reason) == reasons.end()) reasons.emplace_back(reason);
  record.set("held", to_array(reasons));
}

std::vector<std::string> held_reasons(const Record& record) { return texts_in(record, "held"); }

std::vector<std::string> texts_in(const Record& record, std::string_view field) {
  std::vector<std::string> texts;
  if (const Array* items = record.array(field)) {
    for (const Value& item : *items) texts.push_back(to_display_text(item));
  }
  return texts;
}

}  // namespace transcreate
