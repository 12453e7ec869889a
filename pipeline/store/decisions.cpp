#include "store/decisions.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <iterator>
#include <optional>
#include <unordered_set>

#include "core/file.hpp"
#include "core/strings.hpp"
#include "store/decision_copies.hpp"
#include "store/file_hashes.hpp"

namespace transcreate {

DecisionLog::DecisionLog(Database& database, const std::string& folder, bool is_writable)
    : database_(database),
      store_folder_(folder),
      folder_(std::filesystem::path(folder).parent_path() / decisions_folder),
      is_writable_(is_writable) {}

void DecisionLog::refresh(Notices& notices) {
  // The page asks at every key, and there may be thousands of files.
  const std::string stamp = settled_stamp(folder_);
  if (is_read_ && !stamp.empty() && stamp == folder_stamp_) return;
  const bool has_only_grown = is_read_ && take_new_files(list_files(), notices);
  if (!has_only_grown) read_anew(notices);
  folder_stamp_ = stamp;
  if (has_only_grown || missing_.empty()) return;
  notices.add(fmt::format(
      "left out: {} that {}/ had before and now lacks. On another branch that is right; otherwise "
      "use git or 'transcreate review restore' to bring the files back",
      counted(missing_.size(), "decision"), folder_));
}

void DecisionLog::open(Notices& notices) {
  if (!is_read_) refresh(notices);
}

std::vector<std::string> DecisionLog::lines(std::size_t after, std::size_t last) const {
  std::vector<std::string> lines;
  for (std::size_t i = after; i < last; ++i) lines.push_back(all_.at(i).json);
  return lines;
}

std::vector<std::string> DecisionLog::choices(std::size_t last) const {
  std::vector<std::string> lines;
  for (std::size_t i = 0; i < last; ++i) {
    const std::string& json = all_.at(i).json;
    // Quotes within a text are escaped, so this matches a field only; it spares parsing each line.
    const auto has = [&](std::string_view part) { return json.find(part) != std::string::npos; };
    if (has(R"("kind":"task")") || has(R"("kind":"case_choice")")) lines.push_back(json);
  }
  return lines;
}

Digest DecisionLog::hash() const {
  KeyHasher hasher("decisions");
  for (const DecisionLine& line : all_) hasher.add(line.hash);
  return hasher.finish();
}

std::size_t DecisionLog::record(Notices& notices,
                                const std::function<std::vector<std::string>()>& choose) {
  const Descriptor lock = lock_folder(store_folder_);
  open(notices);
  std::vector<std::string> chosen = choose();
  std::size_t order = last_order_;
  std::vector<DecisionLine> fresh;
  std::unordered_set<Digest> seen;
  for (std::string& json : chosen) {
    const Digest hash = sha256(json);
    if (positions_.contains(hash) || !seen.insert(hash).second) continue;
    fresh.push_back({++order, std::move(json), hash});
  }
  write_decision_file(folder_, fresh);
  refresh(notices);
  return fresh.size();
}

std::size_t DecisionLog::recover(Notices& notices) {
  read_anew(notices);
  const std::size_t count = missing_.size();
  write_decision_file(folder_, missing_);
  refresh(notices);
  return count;
}

DecisionLog::Stamps DecisionLog::list_files() const {
  Stamps stamps;
  if (!is_folder(folder_)) return stamps;
  for (const std::string& path : expand_path(folder_)) stamps.emplace(path, file_stamp(path));
  return stamps;
}

bool DecisionLog::take_new_files(const Stamps& now, Notices& notices) {
  if (now == stamps_) return true;
  if (!is_writable_ || !std::ranges::includes(now, stamps_)) return false;
  std::vector<DecisionLine> fresh;
  for (const auto& [path, stamp] : now) {
    if (stamps_.contains(path)) continue;
    std::ranges::move(read_decision_file(path, notices), std::back_inserter(fresh));
  }
  std::ranges::sort(fresh);
  if (!fresh.empty() && fresh.front().order <= last_order_) return false;
  Transaction transaction(database_);
  DecisionCopies(database_).keep(fresh);
  transaction.commit();
  add_sorted(std::move(fresh));
  stamps_ = now;
  return true;
}

void DecisionLog::read_anew(Notices& notices) {
  is_read_ = false;
  ++generation_;
  // A file is written before its copy, so within this no copy appears whose file was not listed.
  std::optional<Transaction> transaction;
  if (is_writable_) transaction.emplace(database_);
  read_files(notices);

  DecisionCopies copies(database_);
  // A branch with fewer decisions still has the folder, so one that is gone was lost.
  const std::size_t written_out = is_folder(folder_) ? copies.written_out() : 0;
  std::vector<DecisionLine> unwritten;
  missing_.clear();
  for (DecisionLine& copy : copies_without_file(notices)) {
    if (copy.order > written_out) {
      unwritten.push_back(std::move(copy));
    } else if (copy.is_whole()) {
      missing_.push_back(std::move(copy));
    }
  }
  if (transaction) {
    write_decision_file(folder_, unwritten);
    copies.keep(all_);
    transaction->commit();
  }
  if (!unwritten.empty()) take_unwritten(std::move(unwritten), notices);
  is_read_ = true;
}

void DecisionLog::read_files(Notices& notices, std::vector<DecisionLine> others) {
  stamps_ = list_files();
  for (const auto& [path, stamp] : stamps_) {
    std::ranges::move(read_decision_file(path, notices), std::back_inserter(others));
  }
  std::ranges::sort(others);
  all_.clear();
  positions_.clear();
  last_order_ = 0;
  add_sorted(std::move(others));
}

void DecisionLog::add_sorted(std::vector<DecisionLine> lines) {
  for (DecisionLine& line : lines) {
    last_order_ = line.order;
    // Two copies of a store may both have written a decision out.
    if (positions_.try_emplace(line.hash, all_.size()).second) all_.push_back(std::move(line));
  }
}

std::vector<DecisionLine> DecisionLog::copies_without_file(Notices& notices) {
  DecisionCopies copies(database_);
  std::vector<DecisionLine> alone;
  for (DecisionLine& copy : copies.all()) {
    const std::size_t* position = find_in(positions_, copy.hash);
    if (position && all_[*position].json == copy.json) continue;
    if (!position) position = find_in(positions_, sha256(copy.json));
    if (!position) {
      alone.push_back(std::move(copy));
    } else if (is_writable_) {
      copies.mend(copy.order, all_[*position]);
      notices.add(fmt::format("the store's copy of a decision was damaged, and is mended from {}/",
                              folder_));
    }
  }
  return alone;
}

void DecisionLog::take_unwritten(std::vector<DecisionLine> unwritten, Notices& notices) {
  const std::string amount = counted(unwritten.size(), "decision");
  if (is_writable_) {
    notices.add(fmt::format("wrote {} from the store to {}/; commit that folder", amount, folder_));
    read_files(notices);
    return;
  }
  const auto damaged = std::ranges::find_if_not(unwritten, &DecisionLine::is_whole);
  if (damaged != unwritten.end()) {
    throw Error(Place{store_folder_ + "/store.db"},
                fmt::format("decision {} is damaged; 'transcreate run' writes all to {}/ and names "
                            "its line there",
                            damaged->order, folder_));
  }
  notices.add(
      fmt::format("only the store has {}, which the next run writes to {}/", amount, folder_));
  read_files(notices, std::move(unwritten));
}

}  // namespace transcreate
