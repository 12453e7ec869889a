#include "cli/review/team/team_store.hpp"

#include <fcntl.h>
#include <fmt/core.h>

#include "core/damage.hpp"
#include "crypto/encoding.hpp"
#include "crypto/primitives.hpp"
#include "crypto/sha256.hpp"
#include "review/decision.hpp"
#include "store/store.hpp"

namespace transcreate::review {
namespace {

constexpr std::size_t key_bytes = 32;

constexpr const char* team_tables = R"(
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = NORMAL;
  CREATE TABLE IF NOT EXISTS invitations (
    person TEXT PRIMARY KEY, key_hash BLOB NOT NULL UNIQUE, name TEXT NOT NULL,
    languages TEXT NOT NULL, curator INTEGER NOT NULL, holdout INTEGER NOT NULL,
    answers INTEGER NOT NULL);
  CREATE TABLE IF NOT EXISTS assignments (
    person TEXT, task TEXT, language TEXT, PRIMARY KEY (person, task, language)) WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS drafts (
    person TEXT, about TEXT, text TEXT NOT NULL, PRIMARY KEY (person, about));
  CREATE TABLE IF NOT EXISTS settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
)";

constexpr std::string_view select_invitations =
    "SELECT name, languages, curator, holdout, answers FROM invitations";

std::string prepare_team_file() {
  require_store();
  // The project may have no .gitignore of its own.
  if (const std::string ignored = team_folder() + "/.gitignore"; !path_exists(ignored))
    write_file(ignored, "*\n");
  std::string path = team_folder() + "/team.db";
  // Closing a file drops the locks that this process has on it, so one that is there is left alone.
  if (!path_exists(path)) {
    const Descriptor file(::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
    if (!file.is_open()) throw_system_error(path, "create");
  }
  return path;
}

Viewer viewer_in(const Statement& row) {
  Viewer viewer{.name = row.text(0),
                .is_curator = row.integer(2) != 0,
                .sees_holdout = row.integer(3) != 0,
                .sees_answers = row.integer(4) != 0};
  for (const std::string_view language : split(row.bytes(1), ' ')) {
    if (!language.empty()) viewer.languages.emplace_back(language);
  }
  return viewer;
}

}  // namespace

std::string team_folder() { return fmt::format("{}/team", store_folder); }

bool has_person(const std::vector<Viewer>& people, std::string_view name) {
  return std::ranges::any_of(
      people, [&](const Viewer& one) { return person_key(one.name) == person_key(name); });
}

TeamStore::TeamStore() : database_(prepare_team_file()) {
  try {
    database_.execute(team_tables);
  } catch (const DamagedStore&) {
    throw Error(Place{team_folder()},
                "its database is damaged; delete this folder and invite people again. That loses "
                "drafts and assignments, but no decision");
  }
  Statement(database_, "INSERT OR IGNORE INTO settings VALUES ('id', ?)", to_hex(random_bytes(4)))
      .run();
}

std::string TeamStore::invite(const Viewer& person) {
  std::string key = to_hex(random_bytes(key_bytes));
  const auto flag = [](bool is_set) { return std::size_t{is_set ? 1U : 0U}; };
  // A power cut may cost the last draft, but must not bring an ended link back.
  database_.execute("PRAGMA synchronous = FULL");
  Statement(database_, "INSERT OR REPLACE INTO invitations VALUES (?, ?, ?, ?, ?, ?, ?)",
            person_key(person.name), sha256(key), person.name, join(person.languages, " "),
            flag(person.is_curator), flag(person.sees_holdout), flag(person.sees_answers))
      .run();
  return key;
}

bool TeamStore::revoke(std::string_view name) {
  database_.execute("PRAGMA synchronous = FULL");
  Statement(database_, "DELETE FROM assignments WHERE person = ?", person_key(name)).run();
  return Statement(database_, "DELETE FROM invitations WHERE person = ?", person_key(name)).run() >
         0;
}

std::optional<Viewer> TeamStore::holder_of(std::string_view key) {
  Statement row(database_, fmt::format("{} WHERE key_hash = ?", select_invitations), sha256(key));
  return row.next() ? std::optional(viewer_in(row)) : std::nullopt;
}

std::vector<Viewer> TeamStore::invited() {
  std::vector<Viewer> people;
  Statement rows(database_, fmt::format("{} ORDER BY person", select_invitations));
  while (rows.next()) people.push_back(viewer_in(rows));
  return people;
}

std::int64_t TeamStore::outside_changes() { return database_.query_integer("PRAGMA data_version"); }

std::string TeamStore::public_url() { return setting("public_url"); }

void TeamStore::set_public_url(std::string_view url) {
  Statement(database_, "INSERT OR REPLACE INTO settings VALUES ('public_url', ?)", url).run();
}

std::string TeamStore::id() { return setting("id"); }

std::string TeamStore::setting(std::string_view name) {
  Statement row(database_, "SELECT value FROM settings WHERE name = ?", name);
  return row.next() ? row.text(0) : "";
}

std::vector<Assignment> TeamStore::assignments() {
  std::vector<Assignment> all;
  Statement rows(database_, "SELECT person, task, language FROM assignments");
  while (rows.next()) all.push_back({rows.text(0), {rows.text(1), rows.text(2)}});
  return all;
}

void TeamStore::assign(std::string_view name, std::span<const Job> jobs) {
  const std::string person = person_key(name);
  Transaction transaction(database_);
  for (const Job& job : jobs) {
    Statement(database_, "INSERT OR IGNORE INTO assignments VALUES (?, ?, ?)", person, job.task,
              job.language)
        .run();
  }
  transaction.commit();
}

std::size_t TeamStore::unassign(std::string_view name, std::string_view language) {
  return Statement(database_, "DELETE FROM assignments WHERE person = ? AND language = ?",
                   person_key(name), language)
      .run();
}

std::optional<std::string> TeamStore::draft(std::string_view name, std::string_view about) {
  Statement row(database_, "SELECT text FROM drafts WHERE person = ? AND about = ?",
                person_key(name), about);
  return row.next() ? std::optional(row.text(0)) : std::nullopt;
}

void TeamStore::keep_draft(std::string_view name, std::string_view about, std::string_view text) {
  if (text.empty()) {
    Statement(database_, "DELETE FROM drafts WHERE person = ? AND about = ?", person_key(name),
              about)
        .run();
  } else {
    Statement(database_, "INSERT OR REPLACE INTO drafts VALUES (?, ?, ?)", person_key(name), about,
              text)
        .run();
  }
}

}  // namespace transcreate::review
