#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "transcreate/options.hpp"
#include "transcreate/setting.hpp"

namespace transcreate {

struct BindingContext {
  /// The workflow's top level; null under `apply`.
  const Setting* project = nullptr;
  std::function<Providers(const Setting&, const Option&)> resolve_providers;
};

/// Checks the user's settings against the declared options and fills the variables behind them.
/// `owner` is what messages call the stage or provider.
void bind_options(const OptionSet& options, const Setting& settings, std::string_view owner,
                  const BindingContext& context);

/// The variable's present value, without paths or secrets: the default before binding, and what
/// goes into cache keys after it.
Value option_value(const Option& option);

/// Throws the error again, with the place of the setting that it is about.
[[noreturn]] void fail_at_option(const Setting& settings, const OptionError& error);

/// Puts `NAME=VALUE` from the command line into a map. VALUE is YAML.
void apply_assignment(Setting& map, std::string_view assignment);
void set_text(Setting& map, std::string_view key, const std::string& text);
/// A map's entry, added with no value if it is absent.
Setting& entry_of(Setting& map, std::string_view key);

}  // namespace transcreate
