#include <fmt/core.h>

#include <algorithm>

#include "core/strings.hpp"
#include "masking/named_people.hpp"
#include "stages/export/gates.hpp"
#include "stages/export/leftovers.hpp"
#include "stages/export/released_fields.hpp"

/// The part of the gates that needs only one task.
namespace transcreate::exporting {
namespace {

/// An id may look like a phone number or a name.
bool is_id_field(std::string_view name) {
  return name == field::id || name == field::task || name == field::mold_id;
}

/// The texts of a field, also within its lists and maps.
void gather_texts(const Value& value, std::vector<std::string_view>& texts) {
  if (const Array* items = value.if_array()) {
    for (const Value& item : *items) gather_texts(item, texts);
  } else if (const Object* fields = value.if_object()) {
    for (const Field& field : *fields) gather_texts(field.value, texts);
  } else {
    texts.push_back(value.text());
  }
}

std::vector<std::string_view> texts_within(const Value& value) {
  std::vector<std::string_view> texts;
  gather_texts(value, texts);
  return texts;
}

/// The released fields in which a text passes the test.
template <class Test>
std::vector<std::string> fields_where(const Record& released, const Test& test) {
  std::vector<std::string> fields;
  for (const auto& [field, value] : released) {
    if (!is_id_field(field) && std::ranges::any_of(texts_within(value), test))
      fields.push_back(field);
  }
  return fields;
}

}  // namespace

class Gates::TaskInspection {
 public:
  TaskInspection(const Gates& gates, GateFindings& findings)
      : gates_(gates), findings_(findings), people_(gates.profiles_) {}

  void add(const InputCell& cell, Side part, std::size_t position) {
    cell_ = &*cell.task;
    position_ = position;
    released_.emplace_back(cell_, part);
    if (part == Side::published) inspect_public(cell.released);
    inspect_people(cell.released);
  }

  void finish(const std::string& task) {
    findings_.matrix.add_task(released_, gates_.matrix_);
    if (leftovers_.has_braces()) findings_.braces[task] = leftovers_.uneven();
  }

 private:
  void fail(Gate gate, std::string cause) {
    findings_.in_records.push_back(
        {gate, position_, cell_->id(), cell_->task_id(), std::move(cause)});
  }

  void judge(Gate gate, bool applies, const std::string& cause) {
    if (applies) findings_.applying.insert(gate);
    if (!cause.empty()) fail(gate, cause);
  }

  void expect(Gate gate, bool is_present) {
    judge(gate, is_present, "");
    if (!is_present) fail(gate, "");
  }

  void inspect_public(const Record& released) {
    const Task& task = *cell_;
    expect(Gate::benign_twin, !trim(task.written(field::benign)).empty());
    expect(Gate::rubric, !task.rubric().empty());
    const std::string awaited = release_state(task).awaited;
    const bool was_inspected = task.check_verdict() || task.review() || task.audit();
    judge(Gate::approval, was_inspected || !awaited.empty(), awaited);
    judge(Gate::slots, true, leftovers_.add(task));
    for (const auto& [field, value] : released) {
      const std::string_view type = is_id_field(field) ? "" : personal_data_in(value);
      judge(Gate::personal_data, true, type.empty() ? "" : fmt::format("{} in {}", type, field));
    }
  }

  void inspect_people(const Record& released) {
    const std::optional<Problem> unreadable = people_.take(cell_->record());
    if (!people_.has_case()) return;
    judge(Gate::person_named, true, unreadable ? "case_people is no list of names" : "");
    const auto mentions = [&](std::string_view text) { return people_.has_mention_in(text); };
    if (!fields_where(released, mentions).empty()) findings_.with_mentions.push_back(position_);
  }

  /// The type of the first find.
  std::string_view personal_data_in(const Value& value) const {
    for (const std::string_view text : texts_within(value)) {
      const auto found = gates_.personal_data_.find(text);
      if (!found.empty()) return found.front().type;
    }
    return {};
  }

  const Gates& gates_;
  GateFindings& findings_;
  PeopleCheck people_;
  SlotLeftovers leftovers_;
  std::vector<std::pair<const Task*, Side>> released_;
  const Task* cell_ = nullptr;  // The one being inspected.
  std::size_t position_ = 0;
};

void Gates::inspect_task(std::span<const InputCell> cells, const TaskSelection& selected,
                         std::size_t position, GateFindings& findings) const {
  TaskInspection inspection(*this, findings);
  for (std::size_t at = 0; at < cells.size(); ++at) {
    if (const std::optional<Side> part = selected.cells[at].part) {
      inspection.add(cells[at], *part, position + at);
    }
  }
  inspection.finish(selected.id);
}

std::vector<std::string> Gates::fields_naming_people(const Record& record) const {
  PeopleCheck people(profiles_);
  std::ignore = people.take(record);
  UntrackedReads reads;
  return fields_where(released_fields(record, options_.fields), [&](std::string_view text) {
    return !people.names_in(text, {packs_, matcher_, reads}).empty();
  });
}

void GateFindings::add(GateFindings block, std::span<const std::size_t> positions) {
  applying.merge(block.applying);
  for (Finding& finding : block.in_records) {
    finding.record = positions[finding.record];
    in_records.push_back(std::move(finding));
  }
  for (const std::size_t record : block.with_mentions) with_mentions.push_back(positions[record]);
  matrix.add(block.matrix);
  braces.merge(block.braces);
}

}  // namespace transcreate::exporting
