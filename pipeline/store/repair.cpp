#include "store/repair.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <functional>
#include <unordered_set>

#include "core/damage.hpp"
#include "store/answers.hpp"
#include "store/compression.hpp"
#include "store/part_store.hpp"
#include "store/store.hpp"
#include "store/version_log.hpp"

namespace transcreate {
namespace {

/// Removes damaged blocks and all that would reuse them.
class BlockRepair {
 public:
  BlockRepair(Database& database, Repair& repair) : database_(database), repair_(repair) {}

  void run() {
    remove_blocks();
    forget_cached_parts();
    unsettle_versions();
  }

 private:
  void remove_blocks() {
    std::vector<Digest> damaged;
    for (Statement blobs(database_, "SELECT hash, data FROM blobs"); blobs.next();) {
      if (decompress(blobs.bytes(1))) {
        whole_.insert(blobs.digest(0));
      } else {
        damaged.push_back(blobs.digest(0));
      }
    }
    for (const Digest& hash : damaged) {
      Statement(database_, "DELETE FROM blobs WHERE hash = ?", hash).run();
    }
    repair_.blocks = damaged.size();
  }

  bool is_whole_part(const Digest& hash) const {
    return whole_.contains(hash) && are_whole(StoredParts(database_).load_part(hash).chunks);
  }

  bool are_whole(const std::vector<Chunk>& chunks) const {
    return std::ranges::all_of(chunks, [&](const Chunk& one) { return whole_.contains(one.hash); });
  }

  void forget_cached_parts() {
    std::vector<std::size_t> rows;
    for (Statement memo(database_, "SELECT rowid, part FROM memo"); memo.next();) {
      if (!is_whole_part(memo.digest(1))) rows.push_back(memo.count(0));
    }
    for (const std::size_t row : rows) {
      Statement(database_, "DELETE FROM memo WHERE rowid = ?", row).run();
    }
  }

  void unsettle_versions() {
    VersionLog log(database_);
    const std::vector<Version> latest = log.latest_of_each();
    const auto is_there = [&](const Digest& hash) { return whole_.contains(hash); };
    for (Version& version : log.history()) {
      if (std::ranges::all_of(version.parts, is_there) && are_whole(version.chunks)) continue;
      if (std::ranges::count(latest, version.ref(), &Version::ref) == 0) {
        repair_.older_versions.push_back(to_string(version.ref()));
        continue;
      }
      // No stage has this fact, so the next run gives as its reason that it "is gone".
      version.recipe["a damaged block"] = "";
      repair_.stages.push_back(version.stage);
      log.commit(version);
    }
  }

  Database& database_;
  Repair& repair_;
  std::unordered_set<Digest> whole_;
};

/// SQLite fills a page that is cut short with zeros, which can pass for rows or for their absence.
std::size_t bytes_in_torn_page(const std::string& path) {
  constexpr std::size_t page_size = 8192;
  const std::size_t size = std::filesystem::file_size(path);
  return size > page_size ? size % page_size : 0;
}

void require_sound_database(Database& database, const std::string& path) {
  if (bytes_in_torn_page(path) > 0) throw DamagedStore("it is cut short");
  Statement check(database, "PRAGMA integrity_check(1)");
  if (!check.next() || check.text(0) != "ok") throw DamagedStore("it fails SQLite's check");
  StoredAnswers(database).for_each(
      [](const Digest& /*key*/, std::string_view packed) { unpack_answer(packed); });
}

bool can_query(Database& database, const std::string& sql) {
  try {
    // Without this, SQLite reads nothing from a file that is shorter than its header says.
    database.execute("PRAGMA writable_schema = ON");
    const Statement prepared(database, sql);
    return true;
  } catch (const Error&) {
    return false;
  }
}

/// Visits the rows that can still be read, each with its rowid first. False where some could not.
bool salvage_rows(const std::string& path, std::string_view columns, std::string_view table,
                  const std::function<void(const Statement&)>& visit) {
  constexpr std::size_t longest_leap = std::size_t{1} << 32U;
  const std::string sql =
      fmt::format("SELECT rowid, {} FROM {} WHERE rowid >= ? ORDER BY rowid", columns, table);
  Database database(path);
  if (!can_query(database, sql)) return false;
  bool is_complete = true;
  std::size_t next = 1;
  for (std::size_t leap = 1; leap < longest_leap; leap += 1 + (leap / 8)) {
    try {
      for (Statement rows(database, sql, next); rows.next(); leap = 1) {
        if (rows.count(0) < next) throw DamagedStore("its rows are out of order");
        next = rows.count(0);
        visit(rows);
        ++next;
      }
      return is_complete;
    } catch (const DamagedStore&) {
      is_complete = false;
      next += leap;
    }
  }
  return false;
}

void salvage(const std::string& path, const std::string& folder, Repair& repair) {
  Store store(Store::Mode::share, {}, folder);
  Database& fresh = store.database();
  Transaction transaction(fresh);
  repair.lost_answers = !salvage_rows(path, "key, answer", "answers", [&](const Statement& row) {
    unpack_answer(row.bytes(2));
    repair.answers += Statement(fresh, "INSERT OR IGNORE INTO answers VALUES (?, ?)", row.digest(1),
                                Blob{row.bytes(2)})
                          .run();
  });
  repair.lost_decisions = !salvage_rows(path, "hash, line", "decisions", [&](const Statement& row) {
    repair.decisions += Statement(fresh, "INSERT OR IGNORE INTO decisions VALUES (?, ?, ?)",
                                  row.count(0), row.digest(1), row.bytes(2))
                            .run();
  });
  // One of these says which decisions have been in the folder.
  salvage_rows(path, "path, stamp, hash", "file_stamps", [&](const Statement& row) {
    Statement(fresh, "INSERT OR IGNORE INTO file_stamps VALUES (?, ?, ?)", row.bytes(1),
              row.bytes(2), Blob{row.bytes(3)})
        .run();
  });
  transaction.commit();
}

Repair replace_database(const std::string& folder) {
  namespace fs = std::filesystem;
  Repair repair;
  const std::string rebuilt = folder + "/rebuilt";
  fs::remove_all(rebuilt);
  const std::string path = folder + "/store.db";
  fs::resize_file(path, fs::file_size(path) - bytes_in_torn_page(path));
  salvage(path, rebuilt, repair);
  for (int number = 1; repair.moved_to.empty() || path_exists(repair.moved_to); ++number) {
    repair.moved_to = fmt::format("{}/damaged-{}", folder, number);
  }
  make_folders(repair.moved_to);
  for (const char* name : {"/store.db-shm", "/store.db-wal", "/store.db"}) {
    if (path_exists(folder + name)) fs::rename(folder + name, repair.moved_to + name);
  }
  fs::rename(rebuilt + "/store.db", path);
  fs::remove_all(rebuilt);
  return repair;
}

}  // namespace

Repair repair_store(const std::string& folder) {
  const Descriptor lock = lock_store("repair", folder);
  try {
    Store store(Store::Mode::share, {}, folder);
    require_sound_database(store.database(), folder + "/store.db");
    Repair repair;
    BlockRepair(store.database(), repair).run();
    return repair;
  } catch (const DamagedStore&) {
    return replace_database(folder);
  }
}

}  // namespace transcreate
