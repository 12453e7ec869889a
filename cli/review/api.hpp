#pragma once

#include <string>
#include <string_view>

#include "cli/review/desk.hpp"

namespace transcreate::review {

struct Reply {
  int status = 200;  ///< As in HTTP.
  Object body;
};

inline Reply failure(int status, std::string_view reason) { return {status, {{"error", reason}}}; }

inline Reply gone() {
  return failure(404, "a run has changed this text; choose it from the queue again");
}

/// Answers one call of the page: `queue`, `item`, `draft` or `decide`, on a whole task
/// `task` or `choose`, and on a case `case` or `mark`. Each takes and gives a JSON object.
Reply answer(Desk& desk, std::string_view call, std::string_view json);

}  // namespace transcreate::review
