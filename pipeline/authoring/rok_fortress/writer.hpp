#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "authoring/rok_fortress/layout.hpp"
#include "core/file.hpp"
#include "transcreate/value.hpp"

namespace transcreate::rok_fortress {

/// The row for one task, from all its cells; those of other pairs are ignored. A problem where a
/// cell is missing, or says something that the layout cannot hold.
Result<std::vector<std::string>> make_row(std::span<const Record> records, const Layout& layout);

/// Writes the cells, in any order, as a tab-separated table. Throws `Error`, with nothing written,
/// naming the tasks that do not fit. It leaves out those that were dropped for the layout's pair.
void write_table(std::vector<Record> cells, const Layout& layout, ByteSink& out);

/// The layout that fits these cells. The source, unless given, is the one that they state or else
/// the first one's; the target, unless given, must be the only other pair.
Result<Layout> layout_of(std::span<const Record> cells, const std::optional<Pair>& source,
                         const std::optional<Pair>& target);

}  // namespace transcreate::rok_fortress
