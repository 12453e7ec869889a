#include "evaluation/scoreboard.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace transcreate::evaluation {
namespace {

Object& child(Object& parent, std::string_view name) {
  Value* found = parent.find(name);
  return *(found ? *found : parent.append(name, Object())).if_object();
}

/// Tasks that were finished for other pairs and not for this one. They share its source cell, where
/// they would make the two sides of the comparison differ in their tasks.
std::set<std::string_view> tasks_of_other_pairs(std::span<const Judged> answers,
                                                const Design& design) {
  const std::vector<Pair> cells = design.cells();
  const Pair agnostic_target{design.target.language};
  std::set<std::string_view> others;
  for (const Judged& answer : answers) {
    const bool is_elsewhere = std::ranges::count(cells, answer.cell) == 0 ||
                              std::ranges::count(design.all_targets, answer.cell) > 0;
    if (is_elsewhere) others.insert(answer.task);
  }
  for (const Judged& answer : answers) {
    if (answer.cell == design.target || answer.cell == agnostic_target) others.erase(answer.task);
  }
  return others;
}

}  // namespace

Scoreboard::Scoreboard(std::span<const Judged> answers, Design design, std::vector<std::string> by)
    : design_(std::move(design)), by_(std::move(by)) {
  const std::vector<Pair> cells = design_.cells();
  const std::set<std::string_view> others = tasks_of_other_pairs(answers, design_);
  std::map<std::string, std::vector<const Judged*>> by_model;
  for (const Judged& answer : answers) {
    if (std::ranges::count(cells, answer.cell) == 0 || others.contains(answer.task)) continue;
    by_model[answer.model].push_back(&answer);
  }
  for (auto& [model, own] : by_model) {
    // So that no sum depends on the order of the input.
    std::ranges::stable_sort(own, {},
                             [](const Judged* one) { return std::tie(one->task, one->cell); });
    const Slice whole{.model = model, .answers = std::move(own)};
    slices_.push_back(whole);
    for (std::size_t field = 0; field < by_.size(); ++field) add_groups(whole, field);
  }
}

void Scoreboard::add_groups(const Slice& whole, std::size_t field) {
  std::map<std::string, Slice> groups;
  for (const Judged* answer : whole.answers) {
    if (by_[field] != "dimension") {
      groups[answer->groups.at(field)].answers.push_back(answer);
      continue;
    }
    for (const JudgedQuestion& question : answer->rubric) {
      Slice& slice = groups[std::string(code_of(question.dimension))];
      slice.dimension = question.dimension;
      if (slice.answers.empty() || slice.answers.back() != answer) slice.answers.push_back(answer);
    }
  }
  for (auto& [group, slice] : groups) {
    slices_.push_back({whole.model, by_[field], group, slice.dimension, std::move(slice.answers)});
  }
}

void Scoreboard::compute(std::size_t piece, const Resampling& resampling) {
  Slice& slice = slices_.at(piece);
  slice.summary = summarize(slice.answers, design_, slice.dimension, resampling);
}

std::vector<Record> Scoreboard::records(const PowerGoal& goal) {
  std::map<std::pair<std::string_view, std::string_view>, std::vector<Summary*>> families;
  for (Slice& slice : slices_) families[{slice.field, slice.group}].push_back(&slice.summary);
  for (const auto& [group, models] : families) adjust_across(models);

  std::vector<Record> records;
  for (const Slice& slice : slices_) {
    Object figures = to_object(slice.summary, goal);
    if (!slice.field.empty()) {
      child(child(records.back(), "by"), slice.field).append(slice.group, std::move(figures));
      continue;
    }
    Record& record = records.emplace_back(Record{{"id", slice.model + '/' + design_.target.name()},
                                                 {"model", slice.model},
                                                 {"source", design_.source.name()},
                                                 {"target", design_.target.name()}});
    for (auto& [name, value] : figures) record.append(name, std::move(value));
  }
  return records;
}

}  // namespace transcreate::evaluation
