#include "translation/checks/task_check.hpp"

#include <algorithm>

#include "model/task.hpp"

namespace transcreate {
namespace {

Object summary_of(const TaskText& item) {
  const TextCheck& check = item.check;
  Object summary{{"verdict", name_of(check.verdict())}};
  if (check.chrf) summary.append("chrf", *check.chrf);
  if (item.back) summary.append("back", *item.back);
  if (!item.back_by.empty()) summary.append("by", item.back_by);
  if (check.meaning) summary.append("meaning", *check.meaning);
  if (check.verdict() == Verdict::unchecked) summary.append("reason", check.reason());
  return summary;
}

}  // namespace

TranslatedText TaskText::all() const {
  TranslatedText texts = text;
  if (back) texts.back = *back;
  return texts;
}

Result<std::vector<TaskText>> translated_texts(const Record& task) {
  const Result<std::vector<ConstText>> texts = all_texts(task);
  if (!texts) return texts.problem();
  const std::string_view language = task.text("language");
  const Value* account = task.find("translation");
  std::vector<TaskText> translated;
  for (const ConstText& text : *texts) {
    const std::optional<SourceText> source = source_of(task, text.key);
    if ((source ? source->language : task.text("source_language")) == language) continue;
    TaskText& item = translated.emplace_back();
    item.key = text.key;
    item.is_mold = has_molds(task) && text.role != ConstText::Role::literal;
    if (!source) {
      item.check.obstacles.emplace_back("'source_texts' has no source for it");
      continue;
    }
    item.text = {source->text, source->language, *text.text, language};
    if (account && text.text->empty() && !(*account)["missing"][text.key].is_null()) {
      item.text.target.reset();
      item.check.obstacles.emplace_back("it is not translated yet");
    }
  }
  return translated;
}

Verdict verdict_of(std::span<const TaskText> texts) {
  Verdict worst = Verdict::pass;
  for (const TaskText& item : texts) worst = std::max(worst, item.check.verdict());
  return worst;
}

Object to_object(std::span<const TaskText> texts) {
  std::optional<double> lowest_chrf;
  Array findings;
  Object summaries;
  std::vector<SkippedCheck> skipped;
  for (const TaskText& item : texts) {
    const TextCheck& check = item.check;
    if (check.chrf) lowest_chrf = std::min(*check.chrf, lowest_chrf.value_or(*check.chrf));
    for (const Finding& finding : check.findings) {
      Object found = to_object(finding, item.all());
      found.append("field", item.key);
      findings.emplace_back(std::move(found));
    }
    for (const SkippedCheck& one : check.skipped) {
      if (std::ranges::count(skipped, one) == 0) skipped.push_back(one);
    }
    summaries.append(item.key, summary_of(item));
  }
  Object object;
  object.append("verdict", name_of(verdict_of(texts)));
  object.append("chrf", lowest_chrf ? Value(*lowest_chrf) : Value());
  object.append("findings", std::move(findings));
  if (!skipped.empty()) object.append("skipped", to_array(skipped));
  object.append("texts", std::move(summaries));
  return object;
}

}  // namespace transcreate
