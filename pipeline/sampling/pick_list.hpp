#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace transcreate {

/// A record that was once picked for one of a sample's places.
struct ListedPick {
  std::size_t place = 0;  ///< From 1.
  std::string id;
  std::string group;
};

/// The picks that a sample has ever made, as a file of JSON Lines. It only grows at the end, and
/// the lines of two copies in any order are a sound list too, so it is fit to commit and to merge.
class PickList {
 public:
  /// Empty where `path` is, or names no file. Throws `Error` with the line of any damage.
  explicit PickList(const std::string& path);

  bool had_file() const { return had_file_; }
  const std::vector<ListedPick>& picks() const { return picks_; }
  void add(ListedPick pick);
  /// Leaves the file alone where nothing was added.
  void save() const;

 private:
  std::string path_;
  std::string text_;
  std::vector<ListedPick> picks_;
  bool had_file_ = false;
  bool has_grown_ = false;
};

}  // namespace transcreate
