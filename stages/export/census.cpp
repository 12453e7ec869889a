#include "stages/export/census.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "model/task.hpp"

namespace transcreate::exporting {
namespace {

void count(Counts& counts, const std::string& label) {
  if (!label.empty()) ++counts[label];
}

}  // namespace

void Census::add(const Task& task, const Record& released) {
  ++records;
  if (task.task_id().empty()) {
    ++nameless;
  } else {
    task_ids.insert(task.task_id());
  }
  for (const Field& field : released) {
    if (std::ranges::count(columns, field.name) == 0) columns.push_back(field.name);
  }
  const Pair cell = pair_of(released);
  if (!cell.language.empty()) languages.insert(cell.language);
  count(cells, cell.name());
  count(domains, text_of(released, field::domain));
  count(categories, text_of(released, field::category));
  if (const auto verdict = task.check_verdict()) count(verdicts, std::string(name_of(*verdict)));

  const ReviewNote review = task.review().value_or(ReviewNote{});
  const bool is_approved = review.status == ReviewStatus::approved;
  if (is_approved) most_reviewers = std::max(most_reviewers, review.reviewers.value_or(1));
  for (const Text& text : task.shared_texts()) {
    const TextKey& key = text.key();
    if (!released.contains(key.question_number() > 0 ? field::rubric : key.str())) continue;
    ++texts;
    // A cell's text may come from its culture's own mold, under whose key the notes then stand.
    const TextKey own_key = key.in_culture(task.pair().culture);
    const std::string own_provider = task.translation_of(own_key).provider;
    count(texts_by_translator,
          own_provider.empty() ? task.translation_of(key).provider : own_provider);
    // A policy may have sent only some of the record's texts to a person.
    const auto own_status = review.status_of(own_key.str());
    const auto status = own_status ? own_status : review.status_of(key.str());
    if (is_approved && (review.texts.empty() || status == ReviewStatus::approved)) ++reviewed_texts;
  }
}

Object to_object(const Counts& counts) {
  Object object;
  for (const auto& [label, number] : counts) object.append(label, number);
  return object;
}

}  // namespace transcreate::exporting
