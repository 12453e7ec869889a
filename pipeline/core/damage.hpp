#pragma once

#include <string>

#include "transcreate/error.hpp"

namespace transcreate {

/// What the store holds is not what was written. The message adds the way out to the cause.
class DamagedStore : public Error {
 public:
  explicit DamagedStore(const std::string& cause)
      : Error("the store is damaged: " + cause +
              "; run 'transcreate repair', which keeps the decisions and paid answers, and then "
              "'transcreate run'") {}
};

}  // namespace transcreate
