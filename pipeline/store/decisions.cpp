#include "store/decisions.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <iterator>
#include <unordered_set>

#include "core/file.hpp"
#include "core/strings.hpp"
#include "transcreate/error.hpp"

namespace transcreate {
namespace {

/// Quotes within a text are escaped, so this matches a field only; it spares parsing each line.
bool is_choice_line(std::string_view json) {
  const auto has = [&](std::string_view part) { return json.find(part) != std::string_view::npos; };
  return has(R"("kind":"task")") || has(R"("kind":"case_choice")");
}

}  // namespace

DecisionLog::DecisionLog(Database& database, const std::string& folder, bool is_writable)
    : database_(database),
      store_folder_(folder),
      folder_(std::filesystem::path(folder).parent_path() / decisions_folder),
      is_writable_(is_writable),
      files_(folder_) {}

void DecisionLog::refresh(Notices& notices) {
  if (is_read_ && take_new_files(files_.look(), notices)) return;
  read_anew(notices);
  if (missing_.empty()) return;
  notices.add(fmt::format(
      "left out: {} that {}/ had before and now lacks. On another branch that is right; otherwise "
      "use git or 'transcreate review restore' to bring the files back",
      counted(missing_.size(), "decision"), folder_));
}

void DecisionLog::open(Notices& notices) {
  if (!is_read_) refresh(notices);
  if (copier_) copier_->finish();
}

std::vector<std::string> DecisionLog::lines(std::size_t after, std::size_t last) const {
  std::vector<std::string> lines;
  for (std::size_t i = after; i < last; ++i) lines.push_back(all_.at(i).json);
  return lines;
}

std::vector<std::string> DecisionLog::choices(std::size_t last) const {
  std::vector<std::string> lines;
  for (const std::size_t position : choice_positions_) {
    if (position < last) lines.push_back(all_[position].json);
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
  if (!is_read_) refresh(notices);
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

bool DecisionLog::take_new_files(const WatchedFolder::Changes& changes, Notices& notices) {
  if (!changes.has_only_grown) return false;
  if (changes.added.empty()) return true;
  if (!is_writable_) return false;
  // A file is new only once, so after damage in one, all must be read again.
  is_read_ = false;
  std::vector<DecisionLine> fresh;
  for (const std::string& path : changes.added) {
    std::ranges::move(read_decision_file(path, notices), std::back_inserter(fresh));
  }
  std::ranges::sort(fresh);
  if (!fresh.empty() && fresh.front().order <= last_order_) return false;
  copy_soon(fresh);
  add_sorted(std::move(fresh));
  is_read_ = true;
  return true;
}

void DecisionLog::read_anew(Notices& notices) {
  is_read_ = false;
  ++generation_;
  // The files of the latest decisions may be those that have gone.
  if (copier_) copier_->finish();

  // A file is written before its copy, so with the copies read first, none lacks its file by
  // chance.
  DecisionCopies copies(database_);
  std::vector<DecisionLine> rows = copies.all();
  // A branch with fewer decisions still has the folder, so one that is gone was lost.
  const std::size_t written_out = is_folder(folder_) ? copies.written_out() : 0;
  const bool is_all_written_out = rows.empty() || rows.back().order <= written_out;
  read_files(notices);

  Differences differences = compare_with(std::move(rows), notices);
  std::vector<DecisionLine> unwritten;
  missing_.clear();
  for (DecisionLine& copy : differences.without_file) {
    if (copy.order > written_out) {
      unwritten.push_back(std::move(copy));
    } else if (copy.is_whole()) {
      missing_.push_back(std::move(copy));
    }
  }
  if (is_writable_ && is_all_written_out) {
    copy_soon(differences.without_copy);
  } else if (is_writable_) {
    Transaction transaction(database_);
    write_decision_file(folder_, unwritten);
    copies.keep(differences.without_copy);
    transaction.commit();
  }
  if (!unwritten.empty()) take_unwritten(std::move(unwritten), notices);
  is_read_ = true;
}

void DecisionLog::copy_soon(std::span<const DecisionLine> lines) {
  if (lines.empty()) return;
  if (!copier_) copier_.emplace(store_folder_ + "/store.db");
  copier_->add(lines);
}

void DecisionLog::read_files(Notices& notices, std::vector<DecisionLine> others) {
  files_.look();
  for (const auto& [path, stamp] : files_.files()) {
    std::ranges::move(read_decision_file(path, notices), std::back_inserter(others));
  }
  std::ranges::sort(others);
  all_.clear();
  positions_.clear();
  choice_positions_.clear();
  last_order_ = 0;
  add_sorted(std::move(others));
}

void DecisionLog::add_sorted(std::vector<DecisionLine> lines) {
  for (DecisionLine& line : lines) {
    last_order_ = line.order;
    // Two copies of a store may both have written a decision out.
    if (!positions_.try_emplace(line.hash, all_.size()).second) continue;
    if (is_choice_line(line.json)) choice_positions_.push_back(all_.size());
    all_.push_back(std::move(line));
  }
}

DecisionLog::Differences DecisionLog::compare_with(std::vector<DecisionLine> copies,
                                                   Notices& notices) {
  Differences differences;
  std::vector<bool> has_copy(all_.size());
  for (DecisionLine& copy : copies) {
    const std::size_t* position = find_in(positions_, copy.hash);
    if (!position) position = find_in(positions_, sha256(copy.json));
    if (!position) {
      differences.without_file.push_back(std::move(copy));
      continue;
    }
    has_copy[*position] = true;
    const DecisionLine& whole = all_[*position];
    if (!is_writable_ || (whole.hash == copy.hash && whole.json == copy.json)) continue;
    DecisionCopies(database_).mend(copy.order, whole);
    notices.add(
        fmt::format("the store's copy of a decision was damaged, and is mended from {}/", folder_));
  }
  for (std::size_t i = 0; i < all_.size(); ++i) {
    if (!has_copy[i]) differences.without_copy.push_back(all_[i]);
  }
  return differences;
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
