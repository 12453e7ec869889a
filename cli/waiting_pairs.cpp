#include "cli/waiting_pairs.hpp"

#include "cli/review/task_desk.hpp"
#include "core/strings.hpp"
#include "formats/yaml.hpp"
#include "review/triage/explanation.hpp"

namespace transcreate {
namespace {

std::vector<std::string> lines_on_held_pairs(const review::Board& board, std::string_view id) {
  const review::TaskRow* row = board.find(id);
  if (!row) row = board.find(id.substr(0, id.rfind('/')));
  const std::vector<std::string> held = row ? board.pairs_held(*row) : std::vector<std::string>();
  if (!row || held.empty()) return {};
  std::vector<std::string> lines{row->id + " is held for " + join(held, ", ") + ':'};
  const review::Explanation words = review::explain(*row);
  for (const std::string& why : words.why) lines.push_back("  " + why);
  for (const std::string& way : words.ways_out) lines.push_back("  Way out: " + way);
  return lines;
}

}  // namespace

Matrix project_matrix() {
  try {
    Notices unheard;
    return read_matrix(load_yaml(std::string(workflow_file), unheard));
  } catch (const Error&) {
    return {"", {}};
  }
}

std::vector<review::PairCount> count_by_pair(const StageTable& stages) {
  if (!project_matrix().is_per_pair()) return {};
  try {
    return review::TaskDesk(stages).board().pair_counts();
  } catch (const Error&) {
    return {};
  }
}

std::vector<std::string> explain_held_pairs(const StageTable& stages, std::string_view id) {
  if (!project_matrix().is_per_pair()) return {};
  try {
    return lines_on_held_pairs(review::TaskDesk(stages).board(), id);
  } catch (const Error&) {
    return {};
  }
}

}  // namespace transcreate
