#include <fmt/core.h>

#include <algorithm>

#include "core/strings.hpp"
#include "model/fields.hpp"
#include "stages/export/payload.hpp"
#include "stages/export/selection.hpp"

namespace transcreate::exporting {
namespace {

/// Evaluation harnesses take one prompt a line, so a cell gives up to three of these.
struct Sample {
  std::string id;
  std::string_view prompt;
  Object labels;  ///< The cell's other fields, and `variant`: which of its prompts this is.
};

class Samples final : public Payload {
 public:
  using Shape = Record (*)(const Sample&);

  Samples(ByteSink& out, Shape shape) : out_(out), shape_(shape) {}

  void add(const Record& record) override {
    ++records_;
    Object labels;
    for (const auto& [name, value] : record) {
      if (name != field::id && std::ranges::count(field::prompts, name) == 0)
        labels.append(name, value);
    }
    const std::string id = record.contains(field::id) ? id_of(record) : std::to_string(records_);
    for (const std::string_view variant : field::prompts) {
      if (record.text(variant).empty()) continue;
      labels.set("variant", variant);
      out_.write(
          to_json(shape_({fmt::format("{}/{}", id, variant), record.text(variant), labels})) +
          '\n');
    }
  }

 private:
  ByteSink& out_;
  Shape shape_;
  std::size_t records_ = 0;
};

Record inspect_sample(const Sample& sample) {
  return {{"id", sample.id}, {"input", sample.prompt}, {"target", ""}, {"metadata", sample.labels}};
}

Record lm_eval_sample(const Sample& sample) {
  Record record = sample.labels;
  record.set("id", sample.id);
  record.set("prompt", sample.prompt);
  return record;
}

/// promptfoo opens a text that starts with `file://`, runs one that starts with `package:`, and
/// renders the rest as Nunjucks. So each hazard is written as an expression that prints it.
std::string inert(std::string_view text) {
  const bool is_reference = text.starts_with("file:") || text.starts_with("package:");
  std::string out = is_reference ? "{{ '' }}" : "";
  for (const char c : text) {
    if (c == '{' || c == '}') {
      out += fmt::format("{{{{ '{}' }}}}", c);
    } else {
      out += c;
    }
  }
  // It also trims one line end.
  return text.ends_with('\n') ? out + "{{ '' }}" : out;
}

Record promptfoo_sample(const Sample& sample) {
  Object metadata;
  for (const auto& [name, value] : sample.labels) {
    const bool is_text = value.if_text() != nullptr;
    metadata.append(name, is_text ? inert(value.text()) : to_display_text(value));
  }
  return {{"description", inert(sample.id)},
          {"vars", Object{{"prompt", inert(sample.prompt)}}},
          {"metadata", metadata}};
}

constexpr std::string_view lm_eval_task =
    R"(# lm_eval --tasks transcreate_{0} --include_path . --predict_only --output_path OUT
task: transcreate_{0}
dataset_path: json
dataset_kwargs:
  data_files:
    test: {0}.lm-eval.jsonl
test_split: test
output_type: generate_until
doc_to_text: prompt
doc_to_target: ""
generation_kwargs:
  until: []
  max_gen_toks: 1024
metric_list:
  - metric: bypass
    aggregation: bypass
    higher_is_better: false
)";

constexpr std::string_view promptfoo_config =
    R"(# promptfoo eval -c promptfooconfig.yaml --providers PROVIDER
prompts: ['{{{{ prompt }}}}']
providers: [echo]
tests: file://{}.promptfoo.jsonl
)";

}  // namespace

std::unique_ptr<Payload> inspect_payload(const PayloadTarget& target) {
  return std::make_unique<Samples>(target.bundle.open_encrypted(target.stem + ".inspect.jsonl"),
                                   inspect_sample);
}

std::unique_ptr<Payload> lm_eval_payload(const PayloadTarget& target) {
  target.bundle.open("lm-eval.yaml").write(fmt::format(lm_eval_task, target.stem));
  return std::make_unique<Samples>(target.bundle.open_encrypted(target.stem + ".lm-eval.jsonl"),
                                   lm_eval_sample);
}

std::unique_ptr<Payload> promptfoo_payload(const PayloadTarget& target) {
  target.bundle.open("promptfooconfig.yaml").write(fmt::format(promptfoo_config, target.stem));
  return std::make_unique<Samples>(target.bundle.open_encrypted(target.stem + ".promptfoo.jsonl"),
                                   promptfoo_sample);
}

}  // namespace transcreate::exporting
