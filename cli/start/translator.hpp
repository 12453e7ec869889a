#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"
#include "formats/yaml_edit.hpp"

namespace transcreate::start {

/// The options `--set GROUP.OPTION=VALUE`, as a map for each group.
Setting read_groups(const std::vector<std::string>& assignments,
                    const std::vector<std::string_view>& groups);

/// The provider that `init` or `new pair` is told to translate with.
class Translator {
 public:
  void declare(Arguments& arguments);
  bool is_named() const { return !kind_.empty(); }
  /// What to say of it, once the workflow is written.
  std::string advice() const;

  /// Defines it, and lists it last in each `translate` and `backcheck`, so that it gets only what
  /// the others leave. `options` are the provider's.
  void add_to(YamlEditor& workflow, const Setting& options) const;

 private:
  std::string kind_;
};

}  // namespace transcreate::start
