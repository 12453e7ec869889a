#include "cli/offences/classify_step.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/strings.hpp"
#include "engine/option_binding.hpp"
#include "engine/staleness.hpp"
#include "formats/field_path.hpp"
#include "formats/rows.hpp"
#include "model/fields.hpp"
#include "store/version_reader.hpp"

namespace transcreate::offences {
namespace {

std::size_t find_classify(Workflow& workflow, const std::string& name) {
  std::vector<std::string> names;
  for (const Step& step : workflow.steps()) {
    if (step.stage->type().name == "classify") names.push_back(step.name);
  }
  const Place place{std::string(workflow_file)};
  if (names.empty()) {
    throw ConfigError(place,
                      "no stage uses classify; add one after the cases are read, such as "
                      "'classed: {uses: classify, needs: [cases], with: {offence: COLUMN}}', and "
                      "run it");
  }
  if (name.empty() && names.size() == 1) return workflow.position_of(names.front());
  if (std::ranges::count(names, name) > 0) return workflow.position_of(name);
  throw ConfigError(place,
                    "name one of the stages that use classify with --stage: " + join(names, ", "));
}

/// A list's items, or a lone value.
std::vector<std::string> texts_in(const Value* value) {
  std::vector<std::string> texts;
  if (!value) return texts;
  for (const Value& item : value->if_array() ? *value->if_array() : Array{*value}) {
    texts.emplace_back(trim_cell(to_display_text(item)));
  }
  std::erase(texts, "");
  return texts;
}

}  // namespace

ClassifyStep::ClassifyStep(Workflow& workflow, const std::string& name)
    : workflow_(&workflow),
      position_(find_classify(workflow, name)),
      taxonomy_(step().stage->paths_of("taxonomy"), workflow.notices()) {}

const Option& ClassifyStep::option(std::string_view name) const {
  return *std::ranges::find(step().stage->options().all(), name, &Option::name);
}

classify::Crosswalk ClassifyStep::crosswalk(const std::vector<std::string>& tables,
                                            Notices& notices) const {
  return {tables, *std::get<Setting*>(option("rules").target), taxonomy_, notices,
          option_value(option("starter")).text()};
}

Version ClassifyStep::current_version(Store& store) const {
  const std::vector<Standing> standings =
      assess(*workflow_, store, workflow_->with_ancestors(position_));
  const Standing& own = standings.back();
  if (own.latest && !own.may_run) return *own.latest;
  std::vector<std::string> reasons;
  for (const Standing& standing : standings) {
    reasons.insert(reasons.end(), standing.reasons.begin(), standing.reasons.end());
  }
  const std::string why = reasons.empty() ? "its input changed" : join_some(reasons, 3);
  throw Error(
      fmt::format("the stage '{0}' {1}; first: transcreate run --until {0}", name(),
                  own.latest ? fmt::format("is out of date ({})", why) : "has not run yet"));
}

void ClassifyStep::for_each_case(Store& store, const Version& version,
                                 const std::function<void(const ClassedCase&)>& visit) const {
  const Value offence_field = option_value(option("offence"));
  const Value text_field = option_value(option("text"));
  StoredParts parts(store.database());
  for_each_record(parts, version, [&](const Record& record) {
    const bool came_with_code =
        !record.contains("classified_by") && !texts_in(record.find(field::category)).empty();
    visit({.id = join(texts_in(record.find(field::id)), " "),
           .text = join(texts_in(find_field(record, text_field.text())), "\n"),
           .offences = join(texts_in(find_field(record, offence_field.text())), "\n"),
           .codes = texts_in(record.find(came_with_code ? field::category : "categories")),
           .unmatched = texts_in(record.find("unmatched_offences")),
           .came_with_code = came_with_code});
  });
}

std::string share_of(std::size_t part, std::size_t whole) {
  // Rounded down, so that 100% means all.
  const std::size_t thousandths = whole == 0 ? 0 : 1000 * part / whole;
  return fmt::format("{}.{}%", thousandths / 10, thousandths % 10);
}

}  // namespace transcreate::offences
