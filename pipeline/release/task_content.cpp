#include "release/task_content.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <iterator>

#include "crypto/encoding.hpp"
#include "model/fields.hpp"
#include "sampling/grams.hpp"
#include "transcreate/digest.hpp"

namespace transcreate {
namespace {

PromptSketch sketch_of(const std::string& comparable) {
  PromptSketch sketch{};
  std::ranges::transform(TextSketch::of_comparable(comparable).minima, sketch.begin(),
                         [](std::uint16_t least) { return static_cast<char>(least); });
  return sketch;
}

/// The cells of a task follow one another, and have one case.
std::optional<TextPrint> print_of_case_text(std::string_view text) {
  thread_local std::string last_text;
  thread_local std::optional<TextPrint> last_print;
  if (text == last_text) return last_print;
  const std::string comparable = comparable_text(text);
  last_print = comparable.empty() ? std::nullopt : std::optional(print_of(comparable));
  last_text = text;
  return last_print;
}

/// False where the list has it already.
bool add_print(std::vector<TextPrint>& sorted, TextPrint print) {
  const auto place = std::ranges::lower_bound(sorted, print);
  if (place != sorted.end() && *place == print) return false;
  sorted.insert(place, print);
  return true;
}

void add_sketch(TaskContent& content, TextPrint print, const PromptSketch& sketch) {
  const auto place = std::ranges::lower_bound(content.sketches, print, {},
                                              [](const auto& one) { return one.first; });
  if (place == content.sketches.end() || place->first != print) {
    content.sketches.insert(place, {print, sketch});
  }
}

void read_prints(const Array* list, std::vector<TextPrint>& prints) {
  if (!list) return;
  for (const Value& item : *list) {
    if (const std::optional<TextPrint> print = print_from_hex(item.text()))
      add_print(prints, *print);
  }
}

Array written_prints(const std::vector<TextPrint>& prints) {
  Array list;
  std::ranges::transform(prints, std::back_inserter(list), print_to_hex);
  return list;
}

template <class Sorted>
Sorted difference(const Sorted& all, const Sorted& known) {
  Sorted rest;
  std::ranges::set_difference(all, known, std::back_inserter(rest));
  return rest;
}

}  // namespace

TextPrint print_of(std::string_view text) { return sha256(text).prefix(); }

std::string print_to_hex(TextPrint print) { return fmt::format("{:016x}", print); }

std::optional<TextPrint> print_from_hex(std::string_view hex) {
  TextPrint print = 0;
  const char* end = std::to_address(hex.end());
  const auto [stop, error] = std::from_chars(std::to_address(hex.begin()), end, print, 16);
  return error == std::errc() && stop == end ? std::optional(print) : std::nullopt;
}

CellPrints::CellPrints(const Record& record)
    : language(record.text(field::language)),
      prompts(prompts_in(record)),
      of_case(print_of_case_text(record.text(field::case_text))) {
  const std::string case_id = text_of(record, field::case_id);
  if (case_id.empty()) return;
  if (!of_case) of_case = print_of(case_id);
  if (record.contains(field::written_by)) of_case_id = print_of(case_id);
}

std::vector<CellPrints::Prompt> CellPrints::prompts_in(const Record& record) {
  std::vector<Prompt> found;
  for (const std::string_view name : field::prompts) {
    std::string text = comparable_text(record.text(name));
    if (text.empty()) continue;
    const TextPrint print = print_of(text);
    found.push_back({std::move(text), print});
  }
  return found;
}

std::vector<TextPrint> CellPrints::of_prompts() const {
  std::vector<TextPrint> prints(prompts.size());
  std::ranges::transform(prompts, prints.begin(), &Prompt::print);
  return prints;
}

std::optional<TextPrint> CellPrints::origin() const {
  return of_case || prompts.empty() ? of_case : prompts.front().print;
}

void TaskContent::add_cell(const CellPrints& cell) {
  if (prompts.empty()) first_language = cell.language;
  for (const auto& [text, print] : cell.prompts) {
    const bool is_new = add_print(prompts, print);
    if (is_new && cell.language == first_language) add_sketch(*this, print, sketch_of(text));
  }
  if (cell.of_case) add_print(cases, *cell.of_case);
  if (cell.of_case_id) add_print(cases, *cell.of_case_id);
}

TaskContent TaskContent::without(const TaskContent& other) const {
  return {difference(prompts, other.prompts), difference(cases, other.cases),
          difference(sketches, other.sketches)};
}

void TaskContent::read(const Record& entry) {
  read_prints(entry.array("prompts"), prompts);
  read_prints(entry.array("cases"), cases);
  const Object* listed = entry.object("sketches");
  if (!listed) return;
  sketches.reserve(sketches.size() + listed->size());
  for (const auto& [hex, encoded] : *listed) {
    const std::optional<TextPrint> print = print_from_hex(hex);
    const std::string bytes = from_base64(encoded.text()).value_or("");
    PromptSketch sketch{};
    if (!print || bytes.size() != sketch.size()) continue;
    std::ranges::copy(bytes, sketch.begin());
    add_sketch(*this, *print, sketch);
  }
}

void TaskContent::write(Record& entry) const {
  entry.append("prompts", written_prints(prompts));
  if (!cases.empty()) entry.append("cases", written_prints(cases));
  Object listed;
  for (const auto& [print, sketch] : sketches) {
    listed.append(print_to_hex(print), to_base64({sketch.data(), sketch.size()}));
  }
  if (!listed.empty()) entry.append("sketches", std::move(listed));
}

double estimate_likeness(const PromptSketch& sketch, const PromptSketch& other) {
  unsigned agreeing = 0;
  for (std::size_t bin = 0; bin < TextSketch::bins; ++bin) {
    agreeing += sketch[bin] == other[bin] ? 1U : 0U;
  }
  return agreeing / static_cast<double>(TextSketch::bins);
}

}  // namespace transcreate
