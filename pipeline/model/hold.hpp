#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "transcreate/error.hpp"
#include "transcreate/value.hpp"

namespace transcreate {

/// A reason why a task stays in the project and out of a release.
struct Hold {
  Cause cause = Cause::held_by_curator;
  std::string message;
  /// On a mold under `matrix: per-pair`, the one culture whose cells it will hold; or empty.
  std::string culture;

  bool operator==(const Hold&) const = default;
  static void members(auto& self, auto& archive) {
    archive(self.cause, self.message, self.culture);
  }
};

/// Whether it holds every pair of its task, in whichever cell it stands.
bool concerns_whole_task(const Hold& hold);

/// What `audit` holds a cell with for a finding of this kind.
Hold audit_hold(std::string_view kind);
/// What `split` holds a task with that its option `withdraw` lists.
Hold withdrawal();
/// For the other records of a task of which one cannot be read, and may hide any mark.
Hold unread_sibling(const Problem& fault);

/// Reads a `held` field: a list of reasons, one reason, or a yes or no.
Result<std::vector<Hold>> read_holds(std::string_view name, const Value& held);

/// The hold as an item of `held`, from which `read_holds` gets its cause again. That is
/// `CODE: MESSAGE`, `CODE in CULTURE: MESSAGE`, or the message alone where a record of format 1 has
/// it so.
std::string to_text(const Hold& hold);

}  // namespace transcreate
