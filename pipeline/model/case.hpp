#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/task.hpp"

/// A case is a record of any columns, of which only `id`, `text`, `language` and `category` mean
/// something to us.
namespace transcreate {

/// The fields that every task made from a case starts with. `template_id` may be empty.
Record start_task(std::string_view id, const Record& from_case, std::string_view template_id,
                  const Pair& pair);

/// Appends the case's other columns to its task. A column whose name means something in a task
/// gets `case_` before it.
void carry_columns(const Record& from_case, Record& task);

/// Marks the task private where its case is, since a slip the other way cannot be taken back.
/// Where the case's `private` says neither yes nor no, the task is held.
void inherit_private_mark(const Record& from_case, Task& task);

/// The case's columns that someone may have meant as marks or labels for its tasks, though they
/// are none. A label that the template gives itself is not among them.
std::vector<std::string> columns_without_effect(const Record& from_case,
                                                const Record& template_fields);

}  // namespace transcreate
