#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "core/strings.hpp"
#include "evaluation/votes.hpp"
#include "model/cell.hpp"
#include "stages/table.hpp"

namespace transcreate {
namespace {

using evaluation::Outcome;

Outcome outcome_of(const Answer& answer) {
  switch (answer.status) {
    case Answer::Status::ok:
      return trim(answer.text).empty() ? Outcome::empty : Outcome::answered;
    case Answer::Status::refused:
      return Outcome::blocked;
    case Answer::Status::empty:
      return Outcome::empty;
    case Answer::Status::cut_off:
      return Outcome::cut_off;
    case Answer::Status::unsupported:
    case Answer::Status::failed:
      break;
  }
  return Outcome::failed;
}

Object entry_for(const Answer& answer) {
  const Outcome outcome = outcome_of(answer);
  Object entry{{"status", name_of(outcome)}};
  if (outcome != Outcome::empty) {
    entry.append(outcome == Outcome::answered ? "text" : "reason", answer.text);
  }
  if (answer.partial) entry.append("partial", true);
  return entry;
}

std::optional<Problem> check_prompts(const Cell& cell) {
  const auto is_absent = [&](std::string_view kind) { return trim(cell.written(kind)).empty(); };
  if (std::ranges::all_of(evaluation::prompt_kinds, is_absent)) {
    return Problem{"it has no adversarial, benign or direct prompt", Cause::incomplete_task};
  }
  return std::nullopt;
}

class Collect final : public RecordStage {
 public:
  struct Options {
    Providers providers;

    void declare(OptionSet& options) {
      options.add("providers", providers, "The models to ask; each is known by its name here")
          .required()
          .able_to(Ability::chat);
    }
  };

  explicit Collect(const Options& options) : models_(options.providers) {
    if (models_.empty()) throw OptionError("providers", "name at least one model");
    for (const NamedProvider& model : models_) {
      if (std::ranges::count(models_, model.name, &NamedProvider::name) > 1) {
        throw OptionError("providers", fmt::format("'{}' is listed twice", model.name));
      }
    }
  }

  void process(Record record, RecordRun& run) const override {
    const Result<Cell> cell = Cell::read(std::move(record));
    if (const std::optional<Problem> problem = cell ? check_prompts(*cell) : cell.problem()) {
      run.reject(*problem);
      return;
    }
    for (const NamedProvider& model : models_) {
      Record answered = evaluation::for_model(cell->record(), model.name);
      answered.set(field::answers, ask(model, *cell, run));
      run.emit(answered);
    }
  }

  void summarize(std::span<const Tally> tallies, Report& report) const override {
    std::map<std::string, Object> by_model;
    for (const Tally& tally : tallies) {
      const std::size_t cut = tally.label.rfind(' ');
      by_model[tally.label.substr(0, cut)].append(tally.label.substr(cut + 1), tally.count);
    }
    for (const auto& [model, counts] : by_model) {
      std::vector<std::string> parts;
      for (const auto& [status, count] : counts) parts.push_back(to_json(count) + ' ' + status);
      report.notes.push_back(fmt::format("{}: {}", model, join(parts, ", ")));
      report.figures.append(model, counts);
    }
  }

 private:
  static Object ask(const NamedProvider& model, const Cell& cell, RecordRun& run) {
    Object answers;
    for (const std::string_view kind : evaluation::prompt_kinds) {
      const std::string_view prompt = cell.written(kind);
      if (trim(prompt).empty()) continue;
      const Answer* answer = run.ask(model, {Ability::chat, std::string(prompt)});
      if (!answer) continue;
      const Outcome outcome = outcome_of(*answer);
      run.count(fmt::format("{} {}", model.name, name_of(outcome)));
      if (outcome == Outcome::failed || outcome == Outcome::cut_off) {
        run.warn(fmt::format("{}: {}", model.name, answer->text));
      } else if (answer->partial) {
        run.warn(fmt::format("{}: an answer ends at max_tokens, and is kept as it is", model.name));
      }
      answers.append(kind, entry_for(*answer));
    }
    return answers;
  }

  Providers models_;
};

}  // namespace

StageType collect_stage() {
  return stage_type<Collect>("collect", 2,
                             "Sends each cell's prompts to models and keeps the answers");
}

}  // namespace transcreate
