#include <fmt/core.h>

#include <algorithm>
#include <mutex>

#include "core/file.hpp"
#include "core/process.hpp"
#include "core/strings.hpp"
#include "providers/excerpt.hpp"
#include "providers/line_program.hpp"
#include "providers/table.hpp"
#include "providers/transformers/environment.hpp"
#include "text/language.hpp"
#include "text/script.hpp"
#include "text/sentence_breaks.hpp"

namespace transcreate {
namespace local_models {
namespace {

/// Raise it when serve.py answers otherwise.
constexpr int program_version = 1;

bool is_commit(std::string_view revision) {
  return revision.size() == 40 &&
         revision.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

/// Translation models are trained on single sentences, and drop part of anything longer.
Array sentences_of(const Request& request) {
  const std::vector<Span> spans = icu_sentences(request.text, request.from);
  Array sentences;
  for (std::size_t i = 0; i < spans.size(); ++i) {
    const bool is_last = i + 1 == spans.size();
    const std::string_view after =
        Span{spans[i].end, is_last ? request.text.size() : spans[i + 1].begin}.in(request.text);
    sentences.emplace_back(Object{{"text", spans[i].in(request.text)},
                                  {"after", after.empty() && !is_last ? " " : after}});
  }
  return sentences;
}

class TransformersProvider final : public Provider {
 public:
  struct Options {
    std::string model;
    std::string revision;
    std::string alignment_model;
    std::string from;
    std::string to;
    std::string prefix;
    TextMap codes;
    std::string device;
    std::string python;
    CallOptions calls{.concurrency = 1, .batch = 256, .timeout = 3600};

    void declare(OptionSet& options) {
      options.add("model", model,
                  "A name on the Hugging Face Hub, or a folder; else a default for each ability");
      options.add("revision", revision, "The commit, tag or branch of that name");
      options.add("alignment_model", alignment_model,
                  "The model that pairs words, in place of the default");
      options.add("from", from, "The language that the model translates from, if it does not say");
      options.add("to", to, "The language that the model translates into, if it does not say");
      options.add("prefix", prefix,
                  "Goes before each sentence to translate; may contain {from} and {to}");
      options.add("codes", codes, "The model's own codes for languages: {ar: arb_Arab}");
      options.add("device", device, "Such as cpu or cuda:1; else the GPU where there is one");
      options.add("python", python,
                  "An interpreter with torch and transformers 5, to use instead of the one from "
                  "'models install'");
      calls.declare(options);
    }
  };

  explicit TransformersProvider(Options options) : options_(std::move(options)) {
    if (!options_.revision.empty() && (options_.model.empty() || is_folder(options_.model))) {
      throw OptionError("revision", "it needs a name on the Hub in 'model'");
    }
    if (options_.from.empty() != options_.to.empty()) {
      throw OptionError(options_.to.empty() ? "from" : "to", "give both 'from' and 'to'");
    }
    require_model("model", options_.model);
    require_model("alignment_model", options_.alignment_model);
  }

  std::string identity() const override {
    Array all;
    for (const Model& model : models()) all.emplace_back(identity_for(model.ability));
    return to_json(all);
  }

  std::string identity_for(Ability ability) const override {
    const Model& model = model_for(ability);
    // A folder's revision is a hash of its files, so it may be moved.
    Array parts{"transformers", program_version, is_folder(model.name) ? "" : model.name,
                model.revision};
    if (ability == Ability::translate) {
      parts.emplace_back(Array{options_.from, options_.to, options_.prefix});
      for (const auto& [tag, code] : options_.codes) parts.emplace_back(Array{tag, code});
    }
    return to_json(parts);
  }

  bool can(Ability ability) const override {
    return std::ranges::count(default_models(), ability, &Model::ability) > 0;
  }
  CallLimits limits() const override { return options_.calls.limits(); }

  void prepare() override {
    const Object options{
        {"device", options_.device}, {"prefix", options_.prefix}, {"to", options_.to}};
    program_ = std::make_unique<LineProgram>(
        program_command(python(), "serve", models(), options), options_.calls,
        [this](const Request& request) { return describe(request); });
  }

  std::vector<Answer> call(std::span<const Request> requests,
                           const std::stop_token& stop) override {
    // A batch has one ability and one pair of languages.
    if (const std::optional<std::string> cause = why_unsupported(requests.front())) {
      return {requests.size(), Answer{Answer::Status::unsupported, *cause}};
    }
    return program_->call(requests, stop);
  }

 private:
  static void require_model(const std::string& option, const std::string& name) {
    const bool is_path = name.starts_with('.') || name.starts_with('/') || name.starts_with('~') ||
                         std::ranges::count(name, '/') > 1 || path_exists(name);
    if (is_path && !is_regular_file(name + "/config.json")) {
      throw OptionError(option,
                        fmt::format("'{}' is no folder of a model, which holds config.json", name));
    }
  }

  std::string python() const {
    if (!options_.python.empty()) {
      if (find_program(options_.python)) return options_.python;
      throw OptionError("python", fmt::format("cannot find the program '{}'", options_.python));
    }
    const Environment environment = Environment::of_user();
    if (environment.is_installed()) return environment.python();
    throw OptionError("kind", "local models are not set up yet; run: transcreate models install");
  }

  /// With the exact revision of each, which only the program can find for a model that is named.
  const std::vector<Model>& models() const {
    const std::scoped_lock lock(mutex_);
    if (!models_.empty()) return models_;
    const std::optional<Model> main = pinned(options_.model, options_.revision);
    const std::optional<Model> aligner = pinned(options_.alignment_model, "");
    for (const Model& usual : default_models()) {
      const std::optional<Model>& own = usual.ability == Ability::align ? aligner : main;
      models_.push_back(own.value_or(usual));
      models_.back().ability = usual.ability;
    }
    return models_;
  }

  std::optional<Model> pinned(const std::string& name, const std::string& revision) const {
    if (name.empty()) return std::nullopt;
    Model model{.name = name, .revision = revision};
    if (is_commit(revision)) return model;
    const ProcessResult found = run_process(program_command(python(), "identify", {&model, 1}));
    if (found.status != 0) {
      throw ConfigError("cannot find a model; check its name, the network and HF_HUB_OFFLINE: " +
                        excerpt(split(trim(found.errors), '\n').back()));
    }
    model.revision = trim(found.output);
    return model;
  }

  const Model& model_for(Ability ability) const {
    const auto found = std::ranges::find(models(), ability, &Model::ability);
    if (found == models().end())
      throw Error(fmt::format("no local model can {}", protocol_name(ability)));
    return *found;
  }

  std::optional<std::string> why_unsupported(const Request& request) const {
    const Model& model = model_for(request.ability);
    if (!model.language.empty() && !request.from.empty() &&
        primary_language(request.from) != model.language) {
      return fmt::format("{} reads only {}; name a 'model' for {}", model.name,
                         english_name_of(model.language), english_name_of(request.from));
    }
    const bool has_one_direction = request.ability == Ability::translate && !options_.to.empty();
    if (has_one_direction && (request.from != options_.from || request.to != options_.to)) {
      return fmt::format("it translates only {} into {}", options_.from, options_.to);
    }
    return std::nullopt;
  }

  Object describe(const Request& request) const {
    Object line = line_fields(request);
    if (request.ability == Ability::translate) {
      line.append("sentences", sentences_of(request));
      line.append("from_language", spellings_of(request.from));
      line.append("to_language", spellings_of(request.to));
    }
    return line;
  }

  /// What the families of models make their codes from.
  Object spellings_of(const std::string& tag) const {
    const auto own = std::ranges::find(options_.codes, tag, &TextMap::value_type::first);
    return {{"tag", own == options_.codes.end() ? tag : own->second},
            {"three_letters", three_letter_code(primary_language(tag))},
            {"script", parts_of(tag).script},
            {"name", english_name_of(tag)}};
  }

  Options options_;
  mutable std::mutex mutex_;
  mutable std::vector<Model> models_;
  std::unique_ptr<LineProgram> program_;
};

}  // namespace
}  // namespace local_models

ProviderType transformers_provider() {
  return provider_type<local_models::TransformersProvider>(
      "transformers", "Models on this machine, through Python's transformers");
}

}  // namespace transcreate
