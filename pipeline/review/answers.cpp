#include "review/answers.hpp"

#include <fmt/core.h>

#include "core/draw.hpp"
#include "evaluation/judging.hpp"
#include "model/cell.hpp"

namespace transcreate::review {
namespace {

std::string short_hex(const KeyHasher& hash) { return hash.finish().hex().substr(0, 16); }

std::vector<std::string> questions_on(const Record& record, std::string_view kind) {
  if (!evaluation::has_rubric(kind)) return {std::string(evaluation::refusal_question)};
  std::vector<std::string> questions;
  if (const Array* rubric = record.array(field::rubric)) {
    for (const Value& line : *rubric) questions.emplace_back(line[field::question].text());
  }
  return questions;
}

/// A place can be searched on the page, so the model goes in as a hash that differs by task.
std::string answer_place(const Record& record, std::string_view kind) {
  const std::string cell = cell_id(task_id_of(record), pair_of(record));
  const Value* model = record.find("model");
  const std::string mark =
      short_hex(KeyHasher("answer-place/1").add(cell).add(model ? to_display_text(*model) : ""));
  return place_of(Kind::answer, cell, fmt::format("{} {}", kind, mark));
}

}  // namespace

std::optional<Item> answer_item(const Record& record, std::string_view kind) {
  const Value* answers = record.find(field::answers);
  if (!answers) return std::nullopt;
  const Value& answer = (*answers)[kind];
  const Result<evaluation::Outcome> outcome = evaluation::outcome_of(answer);
  if (!outcome || *outcome != evaluation::Outcome::answered) return std::nullopt;
  const Pair cell = pair_of(record);
  Item item{.kind = Kind::answer,
            .key = std::string(kind),
            .place = answer_place(record, kind),
            .language = cell.language,
            .source_language = cell.language,
            .source = std::string(record.text(kind)),
            .base = std::string(answer["text"].text()),
            .questions = questions_on(record, kind)};
  if (item.base.empty() || item.questions.empty()) return std::nullopt;
  KeyHasher hash("answer/1");
  hash.add(cell.name()).add(kind).add(item.source).add(item.base);
  for (const std::string& question : item.questions) hash.add(question);
  item.id = short_hex(hash);
  return item;
}

std::map<std::string, const Decision*> verdicts_on(const Item& item, const DecisionBook& book) {
  std::map<std::string, const Decision*> verdicts;
  const std::string shown = shown_hash(item.id, item.base);
  for (const Decision* decision : book.about_item(item.id)) {
    if (decision->action == Action::verdict && decision->shown == shown) {
      verdicts[person_key(decision->reviewer)] = decision;
    }
  }
  return verdicts;
}

void AnswerSample::offer(const Record& record) {
  for (const std::string_view kind : evaluation::prompt_kinds) {
    std::optional<Item> item = answer_item(record, kind);
    if (!item) continue;
    const Rank rank{draw_rank(seed_, item->id, "calibrate"), item->id};
    Drawn drawn{std::move(*item), task_id_of(record), pair_of(record), Secrecy::of(record)};
    const DecisionBook& book = queue_.book();
    if (!book.about_item(drawn.item.id).empty() || !book.at_place(drawn.item.place).empty()) {
      kept_.try_emplace(rank, drawn);
    }
    std::map<Rank, Drawn>& lowest = lowest_[{drawn.cell, evaluation::has_rubric(kind)}];
    lowest.try_emplace(rank, std::move(drawn));
    if (lowest.size() > count_) lowest.erase(std::prev(lowest.end()));
  }
}

void AnswerSample::finish(const Setup& setup) {
  for (auto& [group, lowest] : lowest_) kept_.merge(lowest);
  for (auto& [rank, drawn] : kept_) {
    queue_.add_answer(std::move(drawn.item), drawn.task, drawn.cell, drawn.secrecy, setup);
  }
}

}  // namespace transcreate::review
