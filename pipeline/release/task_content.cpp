#include "release/task_content.hpp"

#include <algorithm>

#include "crypto/encoding.hpp"
#include "model/fields.hpp"
#include "sampling/grams.hpp"
#include "sampling/near_duplicates.hpp"
#include "transcreate/digest.hpp"

namespace transcreate {
namespace {

std::string sketch_of(std::string_view prompt) {
  std::string bytes;
  for (const std::uint16_t least : TextSketch(prompt).minima) bytes += static_cast<char>(least);
  return bytes;
}

std::string case_of(const Record& record) {
  std::string origin = comparable_text(record.text(field::case_text));
  if (origin.empty()) origin = text_of(record, field::case_id);
  return origin.empty() ? "" : fingerprint_of(origin);
}

void read_texts(const Array* list, std::set<std::string>& texts) {
  if (!list) return;
  for (const Value& item : *list) texts.emplace(item.text());
}

template <class Sorted>
Sorted difference(const Sorted& all, const Sorted& known) {
  Sorted rest;
  std::ranges::set_difference(all, known, std::inserter(rest, rest.end()));
  return rest;
}

}  // namespace

std::string fingerprint_of(std::string_view text) { return sha256(text).hex().substr(0, 16); }

std::string origin_of(const Record& record) {
  if (std::string origin = case_of(record); !origin.empty()) return origin;
  for (const std::string_view name : field::prompts) {
    const std::string text = comparable_text(record.text(name));
    if (!text.empty()) return fingerprint_of(text);
  }
  return "";
}

void TaskContent::add_cell(const Record& record) {
  if (prompts.empty()) first_language = record.text(field::language);
  const bool is_sketched = record.text(field::language) == first_language;
  for (const std::string_view name : field::prompts) {
    const std::string text = comparable_text(record.text(name));
    if (text.empty()) continue;
    const auto [fingerprint, is_new] = prompts.insert(fingerprint_of(text));
    if (is_new && is_sketched) sketches.emplace(*fingerprint, sketch_of(record.text(name)));
  }
  if (std::string origin = case_of(record); !origin.empty()) cases.insert(std::move(origin));
  // Older ledgers know the case of a written task by its id alone.
  const std::string case_id = text_of(record, field::case_id);
  if (record.contains(field::written_by) && !case_id.empty()) cases.insert(fingerprint_of(case_id));
}

TaskContent TaskContent::without(const TaskContent& other) const {
  return {difference(prompts, other.prompts), difference(cases, other.cases),
          difference(sketches, other.sketches)};
}

void TaskContent::read(const Record& entry) {
  read_texts(entry.array("prompts"), prompts);
  read_texts(entry.array("cases"), cases);
  if (const Object* listed = entry.object("sketches")) {
    for (const auto& [fingerprint, sketch] : *listed) {
      const std::string bytes = from_base64(sketch.text()).value_or("");
      if (bytes.size() == TextSketch::bins) sketches.emplace(fingerprint, bytes);
    }
  }
}

void TaskContent::write(Record& entry) const {
  entry.append("prompts", Array(prompts.begin(), prompts.end()));
  if (!cases.empty()) entry.append("cases", Array(cases.begin(), cases.end()));
  Object listed;
  for (const auto& [fingerprint, sketch] : sketches) listed.append(fingerprint, to_base64(sketch));
  if (!listed.empty()) entry.append("sketches", std::move(listed));
}

double estimate_likeness(std::string_view sketch, std::string_view other) {
  unsigned agreeing = 0;
  for (std::size_t bin = 0; bin < TextSketch::bins; ++bin) {
    agreeing += sketch[bin] == other[bin] ? 1U : 0U;
  }
  return agreeing / static_cast<double>(TextSketch::bins);
}

}  // namespace transcreate
