#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "transcreate/setting.hpp"

namespace transcreate {

/// Changes entries of a user's YAML file and leaves all other lines, comments too, as they are.
/// yaml-cpp could only write the file anew.
class YamlEditor {
 public:
  /// `name` is what messages call the file.
  YamlEditor(const std::string& text, std::string name);

  const Setting& root() const { return root_; }
  /// Adds or replaces a top-level entry.
  void set(std::string_view key, const Value& value);
  /// Adds or replaces entries of the top-level map `group`, each on one line.
  void set_in(std::string_view group, const Object& entries);
  /// Adds or replaces the entry that these keys lead to. Where a map on the way is in braces, that
  /// map is written anew, on one line.
  void set_at(std::span<const std::string> path, const Value& value);
  std::string text() const;

 private:
  struct Lines {
    std::size_t begin;
    std::size_t end;
  };

  Lines lines_of(const Setting& entry) const;
  void replace(Lines old, std::vector<std::string> lines);
  bool has_own_lines(const Setting& map) const;
  void require_block(const Setting& map) const;
  void reload();

  std::string name_;
  std::vector<std::string> lines_;
  std::string line_end_;
  Setting root_;
};

}  // namespace transcreate
