#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "store/database.hpp"
#include "store/decision_copies.hpp"
#include "store/decision_files.hpp"
#include "store/watched_folder.hpp"

namespace transcreate {

/// People's decisions, each a line of JSON, numbered from 1. They are what `decisions/` holds, in
/// an order that depends on those files alone. The list changes only in `refresh` and `record`;
/// between those, many threads may read it.
class DecisionLog {
 public:
  /// `folder` is the store's. The decisions' lies beside it.
  DecisionLog(Database& database, const std::string& folder, bool is_writable);

  /// Reads the folder, after writing out what only the store has. Throws `Error` for damage.
  /// After the first time it reads only new files, unless others have changed or gone.
  void refresh(Notices& notices);
  /// The same, but only once, so that all of a run sees the same decisions.
  void open(Notices& notices);
  /// Changes whenever the list has done more than grow at its end.
  std::size_t generation() const { return generation_; }

  std::size_t size() const { return all_.size(); }
  /// Those numbered above `after`, up to `last`.
  std::vector<std::string> lines(std::size_t after, std::size_t last) const;
  /// Those up to `last` that are choices on whole tasks or on cases.
  std::vector<std::string> choices(std::size_t last) const;
  /// Of all the decisions, in order.
  Digest hash() const;

  /// Adds all the new lines that `choose` returns, or none, and counts them. No other process
  /// records in between, so `choose` should `refresh` and go by what it then sees.
  std::size_t record(Notices& notices, const std::function<std::vector<std::string>()>& choose);
  /// Writes back, and counts, the decisions that the store has seen and the folder lacks.
  std::size_t recover(Notices& notices);

 private:
  struct Differences {
    std::vector<DecisionLine> without_file;
    std::vector<DecisionLine> without_copy;
  };

  /// False where that is not enough, since a file has changed or belongs further up the list.
  bool take_new_files(const WatchedFolder::Changes& changes, Notices& notices);
  void read_anew(Notices& notices);
  /// The list becomes the files' lines and `others`.
  void read_files(Notices& notices, std::vector<DecisionLine> others = {});
  void add_sorted(std::vector<DecisionLine> lines);
  /// Mends the store's copies, and compares them with the list.
  Differences compare_with(std::vector<DecisionLine> copies, Notices& notices);
  void copy_soon(std::span<const DecisionLine> lines);
  /// These count whether or not the store's mode allowed writing them out.
  void take_unwritten(std::vector<DecisionLine> unwritten, Notices& notices);

  Database& database_;
  std::string store_folder_;
  std::string folder_;
  bool is_writable_;
  bool is_read_ = false;
  std::size_t generation_ = 0;
  WatchedFolder files_;
  std::vector<DecisionLine> all_;
  std::unordered_map<Digest, std::size_t> positions_;
  std::vector<std::size_t> choice_positions_;
  std::size_t last_order_ = 0;
  std::vector<DecisionLine> missing_;  // Once in the folder, and now only in the store.
  std::optional<DecisionCopier> copier_;
};

}  // namespace transcreate
