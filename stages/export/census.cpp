#include "stages/export/census.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "model/task.hpp"
#include "stages/export/selection.hpp"

namespace transcreate::exporting {
namespace {

void count(Counts& counts, const std::string& label) {
  if (!label.empty()) ++counts[label];
}

}  // namespace

void Census::add(const Record& record, const Record& released) {
  ++records;
  if (std::string task = task_id_of(record); task.empty()) {
    ++nameless;
  } else {
    task_ids.insert(std::move(task));
  }
  for (const Field& field : released) {
    if (std::ranges::count(columns, field.name) == 0) columns.push_back(field.name);
  }
  if (!released.text("language").empty()) languages.emplace(released.text("language"));
  count(cells, cell_name(released));
  count(domains, to_display_text(field_of(released, "domain")));
  count(categories, to_display_text(field_of(released, "category")));
  count(verdicts, std::string(field_of(record, "check")["verdict"].text()));

  const Result<std::vector<ConstText>> own = shared_texts(released);
  if (!own) return;
  texts += own->size();
  const Value& translators = field_of(record, "translation")["by"];
  const auto of_text = [&](const Value& by_key, const ConstText& text) {
    const Value& of_own_mold = by_key[fmt::format("molds.{}.{}", record.text("culture"), text.key)];
    return std::string((of_own_mold.is_null() ? by_key[text.key] : of_own_mold).text());
  };
  for (const ConstText& text : *own) count(texts_by_translator, of_text(translators, text));
  const Value& review = field_of(record, "review");
  if (review["status"].text() != "approved") return;
  // A policy may have sent only some of the record's texts to a person.
  const Value& seen = review["texts"];
  reviewed_texts +=
      static_cast<std::size_t>(std::ranges::count_if(*own, [&](const ConstText& text) {
        return seen.is_null() || of_text(seen, text) == "approved";
      }));
  most_reviewers = std::max(most_reviewers,
                            static_cast<std::size_t>(review["reviewers"].to_integer().value_or(1)));
}

Object to_object(const Counts& counts) {
  Object object;
  for (const auto& [label, number] : counts) object.append(label, number);
  return object;
}

void add_to_fingerprint(const Record& released, Fingerprint& fingerprint) {
  const std::string cell = cell_name(released);
  for (const auto& [field, value] : released) {
    if (field == "canary") continue;
    std::string& hex = fingerprint[field];
    std::uint64_t sum = 0;
    std::from_chars(hex.data(), hex.data() + hex.size(), sum, 16);
    sum += KeyHasher("fingerprint/1").add(cell).add(to_json(value)).finish().prefix();
    hex = fmt::format("{:016x}", sum);
  }
}

}  // namespace transcreate::exporting
