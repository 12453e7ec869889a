#include "model/quotation.hpp"

#include <algorithm>

#include "model/fields.hpp"

namespace transcreate {
namespace {

constexpr char template_slot_joint = '.';

std::optional<Span> span_in(const Value& written, std::string_view case_text) {
  const std::optional<std::int64_t> begin = written["begin"].to_integer();
  if (!begin || *begin < 0) return std::nullopt;
  const std::string_view text = written[field::text].text();
  const std::size_t at = byte_of_code_point(case_text, static_cast<std::size_t>(*begin));
  if (!case_text.substr(at).starts_with(text)) return std::nullopt;
  return Span{at, at + text.size()};
}

Object quotation_object(const Quotation& quotation, std::string_view case_text) {
  Object written{{"name", quotation.name}};
  const auto add_text = [&](std::string_view name, const std::string& text) {
    if (!text.empty()) written.append(name, text);
  };
  add_text("slot", quotation.slot);
  add_text(field::question, quotation.question);
  add_text(field::text, quotation.text);
  if (quotation.span) {
    written.append("begin", count_code_points(case_text.substr(0, quotation.span->begin)));
    written.append("end", count_code_points(case_text.substr(0, quotation.span->end)));
  }
  if (quotation.score) written.append("score", *quotation.score);
  add_text("provider", quotation.provider);
  add_text("unanswered", quotation.unanswered);
  add_text("corrected_by", quotation.corrected_by);
  if (quotation.is_unused) written.append("unused", true);
  return written;
}

}  // namespace

std::string_view case_text_of(const Record& record) {
  const bool is_task = record.contains(field::case_id) && record.contains(field::case_text);
  return record.text(is_task ? field::case_text : field::text);
}

Quotations quotations_of(const Record& record) {
  Quotations quotations;
  const Array* items = record.array(field::case_quotations);
  if (!items) return quotations;
  for (const Value& item : *items) {
    quotations.push_back({.name = std::string(item["name"].text()),
                          .slot = std::string(item["slot"].text()),
                          .question = std::string(item[field::question].text()),
                          .text = std::string(item[field::text].text()),
                          .span = span_in(item, case_text_of(record)),
                          .score = item["score"].to_double(),
                          .provider = std::string(item["provider"].text()),
                          .unanswered = std::string(item["unanswered"].text()),
                          .corrected_by = std::string(item["corrected_by"].text()),
                          .is_unused = item["unused"] == Value(true)});
  }
  return quotations;
}

void set_quotations(Record& record, const Quotations& quotations) {
  Array items;
  for (const Quotation& quotation : quotations) {
    items.emplace_back(quotation_object(quotation, case_text_of(record)));
  }
  if (items.empty()) {
    record.erase(field::case_quotations);
  } else {
    record.set(field::case_quotations, std::move(items));
  }
}

const Quotation* find_quotation(const Quotations& quotations, std::string_view name) {
  const auto found = std::ranges::find(quotations, name, &Quotation::name);
  return found == quotations.end() ? nullptr : &*found;
}

void put_fact(Record& case_record, const Quotation& fact) {
  const bool is_column = fact.name.find(template_slot_joint) == std::string::npos;
  if (is_column && fact.is_stated()) case_record.set(fact.name, fact.text);
  if (is_column && !fact.is_stated()) case_record.erase(fact.name);

  Quotations facts = quotations_of(case_record);
  const auto earlier = std::ranges::find(facts, fact.name, &Quotation::name);
  (earlier == facts.end() ? facts.emplace_back() : *earlier) = fact;
  set_quotations(case_record, facts);
}

std::string slot_fact_name(std::string_view template_id, std::string_view slot) {
  return std::string(template_id) + template_slot_joint + std::string(slot);
}

}  // namespace transcreate
