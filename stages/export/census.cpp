#include "stages/export/census.hpp"

#include <algorithm>

#include "core/strings.hpp"
#include "model/task.hpp"
#include "transcreate/digest.hpp"

namespace transcreate::exporting {
namespace {

void count(Counts& counts, const std::string& label) {
  if (!label.empty()) ++counts[label];
}

std::string count_reviewers(const ReviewNote& review, std::string_view key, bool is_reviewed) {
  if (const auto* people = find_in(review.readers, key)) return std::to_string(people->size());
  if (!is_reviewed || !review.readers.empty()) return "0";
  // An older note counts the people of the whole record.
  const std::size_t people = std::max<std::size_t>(review.reviewers.value_or(1), 1);
  return people == 1 || review.texts.size() <= 1 ? std::to_string(people) : "1 or more";
}

}  // namespace

void PromptTally::add(std::string_view prompt) { hashes.push_back(sha256(prompt).prefix()); }

std::size_t PromptTally::distinct() const {
  std::vector<std::uint64_t> sorted = hashes;
  std::ranges::sort(sorted);
  return sorted.size() - std::ranges::unique(sorted).size();
}

void Census::add(const Census& other) {
  for (const auto number :
       {&Census::records, &Census::tasks, &Census::texts, &Census::reviewed_texts}) {
    this->*number += other.*number;
  }
  for (const auto counts :
       {&Census::cells, &Census::domains, &Census::categories, &Census::verdicts,
        &Census::locale_data, &Census::texts_by_translator, &Census::texts_by_reviewers}) {
    for (const auto& [label, number] : other.*counts) (this->*counts)[label] += number;
  }
  for (const auto tallies : {&Census::prompts, &Census::main_prompts}) {
    for (const auto& [label, tally] : other.*tallies) {
      std::ranges::copy(tally.hashes, std::back_inserter((this->*tallies)[label].hashes));
    }
  }
  languages.insert(other.languages.begin(), other.languages.end());
  molds.insert(other.molds.begin(), other.molds.end());
  own_tiers.insert(other.own_tiers.begin(), other.own_tiers.end());
  origins.add(other.origins);
}

void Census::add(const Task& task, const Record& released) {
  ++records;
  const Pair cell = pair_of(released);
  if (!cell.language.empty()) languages.insert(cell.language);
  count(cells, cell.name());
  count(domains, text_of(released, field::domain));
  count(categories, text_of(released, field::category));
  if (const auto verdict = task.check_verdict()) count(verdicts, std::string(name_of(*verdict)));
  origins.add(cell, task.source_pair());
  count(locale_data, text_of(task.record(), field::locale_data));
  if (const std::string id = task_id_of(released); !id.empty()) {
    const Result<std::optional<std::int64_t>> stated = task.tier();
    const std::optional<std::int64_t> tier = stated ? *stated : std::nullopt;
    if (tier) own_tiers.emplace(id, *tier);
  }
  add_prompts(released);
  add_texts(task, released);
}

void Census::add_prompts(const Record& released) {
  if (released.contains(field::mold_id)) molds.emplace(released.text(field::mold_id));
  for (const std::string_view kind : field::prompts) {
    if (!released.text(kind).empty()) prompts[std::string(kind)].add(released.text(kind));
  }
  const std::string_view adversarial = released.text(field::adversarial);
  const std::string_view prompt = adversarial.empty() ? released.text(field::text) : adversarial;
  if (!prompt.empty()) main_prompts[pair_of(released).name()].add(prompt);
}

void Census::add_texts(const Task& task, const Record& released) {
  const ReviewNote review = task.review().value_or(ReviewNote{});
  const bool is_approved = review.status == ReviewStatus::approved;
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
    const bool is_reviewed =
        is_approved && (review.texts.empty() || status == ReviewStatus::approved);
    if (is_reviewed) ++reviewed_texts;
    ++texts_by_reviewers[count_reviewers(review, key.str(), is_reviewed)];
  }
}

Object to_object(const Counts& counts) {
  Object object;
  for (const auto& [label, number] : counts) object.append(label, number);
  return object;
}

}  // namespace transcreate::exporting
