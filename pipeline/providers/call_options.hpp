#pragma once

#include <cstdint>
#include <optional>

#include "transcreate/options.hpp"

namespace transcreate {

/// The limits that every provider with a server or a program behind it takes. None shapes an
/// answer.
struct CallOptions {
  std::int64_t concurrency = 4;
  std::int64_t batch = 1;
  std::optional<double> requests_per_minute;
  std::optional<double> tokens_per_minute;
  std::optional<std::int64_t> max_calls;
  double timeout = 300;
  std::int64_t max_reply_bytes = std::int64_t{16} << 20;

  void declare(OptionSet& options, double most_at_once = 1024);
  CallLimits limits() const;
};

/// This process is one of `count` that call the same providers at once.
struct LimitShare {
  std::size_t index = 0;
  std::size_t count = 1;
};

/// Cuts the concurrency and the rates among a provider's options down to this share, and returns
/// the concurrency as it was. A provider without them, such as a local program, has nothing to
/// share.
std::optional<std::size_t> take_share(const OptionSet& options, LimitShare share);

}  // namespace transcreate
