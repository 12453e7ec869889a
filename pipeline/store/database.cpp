#include "store/database.hpp"

#include <fmt/core.h>
#include <sqlite3.h>

#include <algorithm>

#include "core/damage.hpp"

namespace transcreate {
namespace {

std::string_view way_out(int status) {
  switch (status) {
    case SQLITE_FULL:
    case SQLITE_IOERR:
      return "; finished versions are safe: free some disk space and run again";
    case SQLITE_CANTOPEN:
      return "; only its owner can open a store";
    default:
      return "";
  }
}

/// SQLite takes a null pointer for NULL, also at length 0.
const char* data_of(std::string_view bytes) { return bytes.empty() ? "" : bytes.data(); }

}  // namespace

Database::Database(const std::string& path) : path_(path), handle_(nullptr, sqlite3_close_v2) {
  sqlite3* opened = nullptr;
  const int status =
      sqlite3_open_v2(path.c_str(), &opened, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nullptr);
  handle_.reset(opened);
  require(status);
  constexpr int patience_ms = 30'000;
  sqlite3_busy_timeout(opened, patience_ms);
}

void Database::execute(const std::string& sql) {
  const std::scoped_lock lock(mutex_);
  require(sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

std::int64_t Database::query_integer(std::string_view sql) {
  Statement query(*this, sql);
  return query.next() ? query.integer(0) : 0;
}

void Database::require(int status) const {
  if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE) return;
  if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB) {
    throw DamagedStore(fmt::format("{}: {}", path_, sqlite3_errmsg(handle_.get())));
  }
  throw Error(Place{path_}, fmt::format("{}{}", sqlite3_errmsg(handle_.get()), way_out(status)));
}

Statement::Statement(Database& database, std::string_view sql)
    : database_(database), lock_(database.mutex_) {
  auto idle = database_.idle_.find(sql);
  if (idle == database_.idle_.end()) {
    sqlite3_stmt* fresh = nullptr;
    database_.require(sqlite3_prepare_v2(database.handle_.get(), sql.data(),
                                         static_cast<int>(sql.size()), &fresh, nullptr));
    idle = database_.idle_.emplace(sql, Database::Prepared(fresh, sqlite3_finalize));
  }
  prepared_ = database_.idle_.extract(idle);
  handle_ = prepared_.mapped().get();
}

Statement::~Statement() {
  sqlite3_reset(handle_);
  sqlite3_clear_bindings(handle_);
  database_.idle_.insert(std::move(prepared_));
}

bool Statement::next() {
  const int status = sqlite3_step(handle_);
  database_.require(status);
  return status == SQLITE_ROW;
}

std::size_t Statement::run() {
  next();
  return static_cast<std::size_t>(sqlite3_changes(database_.handle_.get()));
}

std::int64_t Statement::integer(int column) const { return sqlite3_column_int64(handle_, column); }

std::string_view Statement::bytes(int column) const {
  const auto* data = static_cast<const char*>(sqlite3_column_blob(handle_, column));
  return {data, static_cast<std::size_t>(sqlite3_column_bytes(handle_, column))};
}

Digest Statement::digest(int column) const {
  Digest digest;
  std::ranges::copy(bytes(column).substr(0, digest.bytes.size()), digest.bytes.begin());
  return digest;
}

void Statement::bind(std::size_t number) {
  database_.require(sqlite3_bind_int64(handle_, ++bound_, static_cast<std::int64_t>(number)));
}

void Statement::bind(std::string_view text) {
  database_.require(sqlite3_bind_text64(handle_, ++bound_, data_of(text), text.size(),
                                        SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Statement::bind(Blob blob) {
  database_.require(sqlite3_bind_blob64(handle_, ++bound_, data_of(blob.bytes), blob.bytes.size(),
                                        SQLITE_TRANSIENT));
}

Transaction::Transaction(Database& database) : database_(database), lock_(database.mutex_) {
  Statement(database_, "BEGIN IMMEDIATE").run();
}

Transaction::~Transaction() {
  sqlite3* handle = database_.handle_.get();
  if (sqlite3_get_autocommit(handle) == 0) {
    sqlite3_exec(handle, "ROLLBACK", nullptr, nullptr, nullptr);
  }
}

}  // namespace transcreate
