#include "model/review_note.hpp"

#include <algorithm>

#include "model/field_values.hpp"
#include "model/fields.hpp"
#include "transcreate/digest.hpp"

namespace transcreate {
namespace {

constexpr std::string_view expected_status =
    "the status approved, rejected, waiting, stale or not_needed";

Result<ReviewStatus> read_review_status(const Value& word) {
  if (is_empty_cell(word)) return ReviewStatus::not_needed;
  if (const auto position = find_word(review_status_names, word)) {
    return static_cast<ReviewStatus>(*position);
  }
  return unreadable_field(field::review, expected_status, word);
}

}  // namespace

void ReviewNote::add_reader(std::string_view key, std::string_view person) {
  readers[std::string(key)].insert(KeyHasher("reader/1").add(person).finish().hex().substr(0, 8));
}

std::optional<ReviewStatus> ReviewNote::status_of(std::string_view key) const {
  const auto found = std::ranges::find(texts, key, &decltype(texts)::value_type::first);
  return found == texts.end() ? std::nullopt : std::optional(found->second);
}

void ReviewNote::set_status_of(std::string_view key, ReviewStatus text_status) {
  const auto found = std::ranges::find(texts, key, &decltype(texts)::value_type::first);
  if (found == texts.end()) {
    texts.emplace_back(key, text_status);
  } else {
    found->second = text_status;
  }
}

Result<std::optional<ReviewNote>> read_review_note(Record& record) {
  if (const auto word = find_word(review_status_names, field_of(record, field::review))) {
    // A word in a table cannot vouch for the translations and cells that are made later.
    if (static_cast<ReviewStatus>(*word) == ReviewStatus::approved)
      return std::optional<ReviewNote>();
    record.set(field::review, Object{{"status", review_status_names.at(*word)}});
  }
  const Result<Object*> map = read_map(record, field::review, expected_status);
  if (!map) return map.problem();
  if (!*map) return std::optional<ReviewNote>();

  const Result<ReviewStatus> status = read_review_status(field_of(**map, "status"));
  if (!status) return status.problem();
  ReviewNote note{*status};
  if (const Object* texts = (*map)->object("texts")) {
    for (const auto& [key, word] : *texts) {
      const Result<ReviewStatus> of_text = read_review_status(word);
      if (!of_text) return of_text.problem();
      note.texts.emplace_back(key, *of_text);
    }
  }
  if (const auto people = field_of(**map, "reviewers").to_integer(); people && *people >= 0) {
    note.reviewers = static_cast<std::size_t>(*people);
  }
  if (const Object* readers = (*map)->object("readers")) {
    for (const auto& [key, people] : *readers) {
      for (std::string& person : texts_in(people)) note.readers[key].insert(std::move(person));
    }
  }
  return std::optional(std::move(note));
}

void write_review_note(const ReviewNote& note, Record& record) {
  Object& review = map_in(record, field::review);
  review.set("status", name_of(note.status));
  for (const auto& [key, status] : note.texts) map_in(review, "texts").set(key, name_of(status));
  if (note.reviewers) review.set("reviewers", *note.reviewers);
  for (const auto& [key, people] : note.readers) {
    map_in(review, "readers").set(key, Array(people.begin(), people.end()));
  }
}

}  // namespace transcreate
