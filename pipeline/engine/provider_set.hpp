#pragma once

#include <deque>
#include <memory>
#include <string>
#include <vector>

#include "providers/call_options.hpp"
#include "transcreate/options.hpp"
#include "transcreate/setting.hpp"

namespace transcreate {

/// A workflow's providers, and those that stages define in place. One thread at a time.
class ProviderSet {
 public:
  /// `project` is the workflow's top level, or null under `apply`; it must outlive the set.
  explicit ProviderSet(const Setting* project, LimitShare share = {})
      : project_(project), share_(share) {}

  /// Takes names, definitions, a list of either, or a map from new names to definitions.
  Providers resolve(const Setting& setting, const Option& option);
  /// Checks one entry of the workflow's `providers`, also if no stage uses it.
  void define(const Setting& definition) { define(definition.key, definition); }

  std::vector<std::string> files_of(const Provider& provider);
  /// Among how many processes its limits can be shared out.
  std::size_t most_shares(const Provider& provider);
  /// Does nothing the second time.
  void prepare(const Provider& provider, Notices& notices);

 private:
  struct Member {
    NamedProvider named;
    Setting definition;
    std::vector<std::string> files;
    std::optional<std::size_t> concurrency;
    bool prepared = false;
  };

  const NamedProvider& define(const std::string& name, const Setting& definition);
  const NamedProvider& by_name(const Setting& name);
  Member& member_of(const Provider& provider);

  const Setting* project_;
  LimitShare share_;
  std::deque<Member> members_;
};

}  // namespace transcreate
