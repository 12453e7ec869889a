#include "store/store.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "core/clock.hpp"
#include "core/process.hpp"
#include "core/strings.hpp"
#include "transcreate/error.hpp"

namespace transcreate {
namespace {

constexpr std::int64_t application_id = 0x54524352;  // "TRCR"

/// Entry N takes a store from format N to format N + 1. Released entries never change.
constexpr std::array<const char*, store_format> migrations{R"sql(
CREATE TABLE blobs (hash BLOB NOT NULL UNIQUE, data BLOB NOT NULL) STRICT;
CREATE TABLE memo (
  stage_key BLOB NOT NULL, input BLOB NOT NULL, part BLOB NOT NULL,
  UNIQUE (stage_key, input, part)) STRICT;
CREATE TABLE versions (
  stage TEXT NOT NULL, number INTEGER NOT NULL, hash BLOB NOT NULL, created TEXT NOT NULL,
  details TEXT NOT NULL, manifest BLOB NOT NULL, UNIQUE (stage, number)) STRICT;
CREATE TABLE provider_use (
  stage TEXT NOT NULL, provider TEXT NOT NULL, calls INTEGER NOT NULL, input INTEGER NOT NULL,
  output INTEGER NOT NULL, UNIQUE (stage, provider)) STRICT;
CREATE TABLE tags (
  name TEXT NOT NULL, stage TEXT NOT NULL, number INTEGER NOT NULL, UNIQUE (name, stage)) STRICT;
CREATE TABLE answers (key BLOB NOT NULL UNIQUE, answer BLOB NOT NULL) STRICT;
CREATE TABLE file_stamps (path TEXT NOT NULL UNIQUE, stamp TEXT NOT NULL, hash BLOB NOT NULL) STRICT;
CREATE TABLE decisions (
  number INTEGER PRIMARY KEY, hash BLOB NOT NULL UNIQUE, line TEXT NOT NULL) STRICT;
CREATE TRIGGER decisions_never_change BEFORE UPDATE ON decisions
  BEGIN SELECT RAISE(ABORT, 'decisions are append-only'); END;
CREATE TRIGGER decisions_never_go BEFORE DELETE ON decisions
  BEGIN SELECT RAISE(ABORT, 'decisions are append-only'); END;
)sql"};

Descriptor open_private(const std::string& path) {
  Descriptor file(::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
  if (!file.is_open()) throw_system_error(path, "open");
  return file;
}

std::string describe_this_process(std::string_view purpose) {
  std::array<char, 256> host{};
  ::gethostname(host.data(), host.size() - 1);
  const std::string user = environment_variable("USER");
  return fmt::format("'transcreate {}' (pid {}, {}{}, since {})", purpose, ::getpid(),
                     user.empty() ? "" : user + "@", host.data(), utc_now());
}

/// The kernel drops the lock with the process, so a killed writer leaves none behind.
Descriptor prepare_folder(Store::Mode mode, std::string_view purpose, const std::string& folder) {
  if (mode == Store::Mode::read) return Descriptor();
  if (::mkdir(folder.c_str(), 0700) != 0 && errno != EEXIST) throw_system_error(folder, "create");
  if (mode == Store::Mode::share) return Descriptor();
  const std::string path = folder + "/lock";
  Descriptor lock = open_private(path);
  if (::flock(lock.get(), LOCK_EX | LOCK_NB) != 0) {
    if (errno != EWOULDBLOCK) throw_system_error(path, "lock");
    const std::string holder = read_file(path);
    throw Error(
        fmt::format("the store is held by {}; wait for it or stop it (status, log, show, "
                    "diff and why work meanwhile)",
                    holder.empty() ? "another transcreate" : holder));
  }
  if (::ftruncate(lock.get(), 0) != 0) throw_system_error(path, "write");
  write_all(lock.get(), describe_this_process(purpose), path);
  return lock;
}

std::string database_path(Store::Mode mode, const std::string& folder) {
  std::string path = folder + "/store.db";
  if (path_exists(path)) return path;
  if (mode == Store::Mode::read) {
    if (errno == EACCES) throw_system_error(path, "open (only its owner can)");
    return ":memory:";
  }
  // SQLite gives its side files the permissions of this one.
  open_private(path);
  return path;
}

std::int64_t checked_format(Database& database, const Place& place) {
  const std::int64_t format = database.query_integer("PRAGMA user_version");
  if (format > store_format) {
    throw Error(place, fmt::format("the store has format {}, newer than the format {} that this "
                                   "transcreate knows; upgrade transcreate",
                                   format, store_format));
  }
  // One statement, so that a writer creating the store just now cannot come between the two.
  if (database.query_integer(
          fmt::format("SELECT count(*) FROM sqlite_schema, pragma_application_id "
                      "WHERE application_id != {}",
                      application_id)) > 0) {
    throw Error(place, "this database is not a transcreate store; move it away");
  }
  return format;
}

void migrate(Database& database, const Place& place) {
  database.execute(
      "PRAGMA page_size = 8192; PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_mode = WAL");
  Transaction transaction(database);
  for (auto format = checked_format(database, place); format < store_format; ++format) {
    database.execute(migrations.at(static_cast<std::size_t>(format)));
  }
  database.execute(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}",
                               application_id, store_format));
  transaction.commit();
}

}  // namespace

void require_store() {
  if (!is_folder(std::string(store_folder))) {
    throw Error("there is no store here; run 'transcreate run' first, or name the project with -C");
  }
}

Descriptor lock_store(std::string_view purpose, const std::string& folder) {
  return prepare_folder(Store::Mode::write, purpose, folder);
}

Store::Store(Mode mode, std::string_view purpose, const std::string& folder)
    : mode_(mode),
      lock_(prepare_folder(mode, purpose, folder)),
      database_(database_path(mode, folder)),
      decisions_(database_, folder, is_writable()) {
  const Place place{folder + "/store.db"};
  if (checked_format(database_, place) < store_format) migrate(database_, place);
  if (mode == Mode::read) {
    database_.execute("PRAGMA query_only = ON; BEGIN; SELECT count(*) FROM tags");
  } else {
    // In WAL mode a power cut may cost the last commits, which a run can redo, but never harms
    // earlier ones. Rows that people add cannot be redone.
    database_.execute(mode == Mode::write ? "PRAGMA synchronous = NORMAL"
                                          : "PRAGMA synchronous = FULL");
  }
}

}  // namespace transcreate
