#include "providers/call_options.hpp"

#include <algorithm>

namespace transcreate {

void CallOptions::declare(OptionSet& options, double most_at_once) {
  options.add("concurrency", concurrency, "Requests under way at once")
      .at_least(1)
      .at_most(most_at_once);
  options.add("batch", batch, "Texts in one request, where it can take several").at_least(1);
  options.add("requests_per_minute", requests_per_minute, "Spaces requests evenly, retries too")
      .at_least(0.01);
  options.add("tokens_per_minute", tokens_per_minute, "Tokens in and out").at_least(1);
  options.add("max_calls", max_calls, "Stop the run when it needs more calls than this")
      .at_least(0);
  options.add("timeout", timeout, "Seconds to wait for one reply").at_least(0.001).at_most(86400);
  options.add("max_reply_bytes", max_reply_bytes, "A larger reply is a failed call").at_least(1);
}

CallLimits CallOptions::limits() const {
  CallLimits limits{static_cast<std::size_t>(concurrency), static_cast<std::size_t>(batch)};
  if (max_calls) limits.budget = static_cast<std::size_t>(*max_calls);
  return limits;
}

std::optional<std::size_t> take_share(const OptionSet& options, LimitShare share) {
  const auto whole_part = [&](std::int64_t total) {
    const std::size_t rounded_up = static_cast<std::size_t>(total) + share.count - 1;
    return static_cast<std::int64_t>((rounded_up - share.index) / share.count);
  };
  std::optional<std::size_t> concurrency;
  for (const Option& option : options.all()) {
    if (option.name == "concurrency") {
      std::int64_t& value = *std::get<std::int64_t*>(option.target);
      concurrency = static_cast<std::size_t>(value);
      value = std::max<std::int64_t>(1, whole_part(value));
    } else if (option.name.ends_with("_per_minute")) {
      auto& rate = *std::get<std::optional<double>*>(option.target);
      if (rate) *rate /= static_cast<double>(share.count);
    }
  }
  return concurrency;
}

}  // namespace transcreate
