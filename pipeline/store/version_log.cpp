#include "store/version_log.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/clock.hpp"
#include "core/packing.hpp"
#include "core/strings.hpp"
#include "formats/json.hpp"

namespace transcreate {
namespace {

constexpr std::string_view select_versions =
    "SELECT stage, number, hash, created, details, manifest FROM versions ";

template <class Map>
Object to_object(const Map& map) {
  Object object;
  for (const auto& [name, value] : map) object.append(name, value);
  return object;
}

/// JSON rather than the packed form, so that later releases can add fields without a migration.
std::string details_of(const Version& version) {
  Object inputs;
  for (const VersionRef& input : version.inputs) inputs.append(input.stage, input.number);
  Object providers;
  for (const auto& [name, use] : version.provider_use) {
    providers.append(name, Array{use.calls, use.input_tokens, use.output_tokens});
  }
  Object by_cause;
  for (const auto& [cause, count] : version.dropped_by_cause)
    by_cause.append(code_of(cause), count);
  return to_json(Object{{"uses", version.uses},
                        {"kind", static_cast<int>(version.kind)},
                        {"records", version.records},
                        {"rejected", version.rejected},
                        {"inputs_seen", version.inputs_seen},
                        {"dropped", to_object(version.dropped)},
                        {"dropped_by_cause", by_cause},
                        {"inputs", inputs},
                        {"provider_use", providers},
                        {"recipe", to_object(version.recipe)},
                        {"written", to_object(version.written)},
                        {"settled", version.settled},
                        {"notes", to_array(version.report.notes)},
                        {"warnings", to_array(version.report.warnings)},
                        {"waiting", version.report.waiting},
                        {"figures", version.report.figures}});
}

std::size_t count_of(const Value& value) {
  return static_cast<std::size_t>(value.to_integer().value_or(0));
}

Object fields_of(const Value& value) { return value.if_object() ? *value.if_object() : Object{}; }

std::vector<std::string> texts_of(const Value& value) {
  std::vector<std::string> texts;
  if (const Array* items = value.if_array()) {
    for (const Value& item : *items) texts.emplace_back(item.text());
  }
  return texts;
}

void read_drops(const Value& details, Version& version) {
  for (const auto& [reason, count] : fields_of(details["dropped"])) {
    version.dropped[reason] = count_of(count);
  }
  const Value& by_cause = details["dropped_by_cause"];
  for (const auto& [code, count] : fields_of(by_cause)) {
    version.dropped_by_cause[cause_from_code(code).value_or(Cause::other)] += count_of(count);
  }
  if (!by_cause.is_null()) return;
  version.lacks_causes = version.rejected > 0 || !version.dropped.empty();
  if (!version.dropped.empty()) version.dropped_by_cause[Cause::other] = version.dropped_total();
}

Version read_version(const Statement& row) {
  Version version{.stage = row.text(0), .number = row.count(1)};
  version.hash = row.digest(2);
  version.created = row.text(3);
  Unpacker manifest(row.bytes(5));
  manifest(version.parts, version.chunks);
  if (manifest.has_more()) manifest(version.cached_blobs);

  const Result<Value> parsed = parse_json(row.bytes(4));
  if (!parsed) throw DamagedStore(to_string(version.ref()) + " cannot be read");
  const Value& details = *parsed;
  version.uses = details["uses"].text();
  version.kind = static_cast<StageKind>(count_of(details["kind"]));
  version.records = count_of(details["records"]);
  version.rejected = count_of(details["rejected"]);
  version.inputs_seen = count_of(details["inputs_seen"]);
  version.settled = details["settled"] == Value(true);
  read_drops(details, version);
  for (const auto& [name, use] : fields_of(details["provider_use"])) {
    version.provider_use[name] = {count_of(use.item(0)), count_of(use.item(1)),
                                  count_of(use.item(2))};
  }
  for (const auto& [stage, number] : fields_of(details["inputs"])) {
    version.inputs.push_back({stage, count_of(number)});
  }
  for (const auto& [fact, hash] : fields_of(details["recipe"])) version.recipe[fact] = hash.text();
  for (const auto& [path, hash] : fields_of(details["written"])) {
    version.written[path] = hash.text();
  }
  version.report = {texts_of(details["notes"]), texts_of(details["warnings"]),
                    fields_of(details["figures"])};
  version.report.waiting = details["waiting"].text();
  return version;
}

template <class... Values>
std::vector<Version> select(Database& database, std::string_view rest, const Values&... values) {
  Statement query(database, std::string(select_versions).append(rest), values...);
  std::vector<Version> versions;
  while (query.next()) versions.push_back(read_version(query));
  return versions;
}

void add_lineage(VersionLog& log, const Version& version, std::map<std::string, std::size_t>& all) {
  all.emplace(version.stage, version.number);
  for (const VersionRef& input : version.inputs) {
    if (!all.contains(input.stage)) add_lineage(log, log.get(input), all);
  }
}

/// A sink that reports the figure `tag` is tagged so, with all that it came from. No tag ever
/// moves: a name that is taken by other results gives way to a longer one.
void tag_as_asked(VersionLog& log, Database& database, Version& sink) {
  const std::string asked(sink.report.figures.text("tag"));
  if (asked.empty()) return;
  std::map<std::string, std::size_t> lineage;
  add_lineage(log, sink, lineage);
  const std::vector<Tag> tags = log.tags();
  std::string name = asked;
  const auto has_this_result = [&](const Tag& tag) {
    return tag.name == name && tag.version.stage == sink.stage &&
           log.get(tag.version).hash == sink.hash;
  };
  const auto has_another = [&](const Tag& tag) {
    const std::size_t* number = find_in(lineage, tag.version.stage);
    return tag.name == name && number && *number != tag.version.number;
  };
  for (; std::ranges::any_of(tags, has_another); name += ".release") {
    if (std::ranges::any_of(tags, has_this_result)) return;
  }
  if (name != asked) {
    sink.report.warnings.push_back(fmt::format("the tag {} is in use; tagged as {}", asked, name));
  }
  for (const auto& [stage, number] : lineage) {
    Statement(database, "INSERT OR IGNORE INTO tags VALUES (?, ?, ?)", name, stage, number).run();
  }
}

}  // namespace

std::optional<Version> VersionLog::latest(std::string_view stage) {
  auto found = select(database_, "WHERE stage = ? ORDER BY number DESC LIMIT 1", stage);
  return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

Version VersionLog::get(const VersionRef& version) {
  auto found = select(database_, "WHERE stage = ? AND number = ?", version.stage, version.number);
  if (found.empty()) {
    throw Error(
        fmt::format("there is no {}: it was never made, or gc removed it; 'transcreate log "
                    "{}' lists the versions",
                    to_string(version), version.stage));
  }
  return std::move(found.front());
}

Version VersionLog::resolve(std::string_view text) {
  const std::size_t at = text.find('@');
  const std::string stage(text.substr(0, at));
  std::optional<Version> newest = latest(stage);
  if (!newest) {
    const std::vector<Version> all = latest_of_each();
    std::vector<std::string_view> names;
    names.reserve(all.size());
    for (const Version& version : all) names.emplace_back(version.stage);
    throw Error(fmt::format("stage '{}' has no version; {}", stage,
                            all.empty() ? "run 'transcreate run' first" : suggest(stage, names)));
  }
  if (at == std::string_view::npos) return std::move(*newest);
  const std::string_view wanted = text.substr(at + 1);
  if (const auto number = parse_integer(wanted); number && *number >= 0) {
    return get({stage, static_cast<std::size_t>(*number)});
  }
  for (const Tag& tag : tags()) {
    if (tag.name == wanted && tag.version.stage == stage) return get(tag.version);
  }
  throw Error(fmt::format("'{}' has no tag '{}'; 'transcreate tag' lists the tags", stage, wanted));
}

std::vector<Version> VersionLog::history() { return select(database_, "ORDER BY rowid"); }

std::vector<Version> VersionLog::history_of_sinks_and_their_inputs() {
  return select(
      database_,
      "WHERE json_extract(details, '$.kind') = ?1 OR stage IN (SELECT key FROM versions, "
      "json_each(details, '$.inputs') WHERE json_extract(details, '$.kind') = ?1) ORDER BY rowid",
      static_cast<std::size_t>(StageKind::sink));
}

std::vector<Version> VersionLog::latest_of_each() {
  return select(database_,
                "WHERE (stage, number) IN (SELECT stage, max(number) FROM versions GROUP BY stage) "
                "ORDER BY rowid");
}

void VersionLog::commit(Version& version) {
  Packer manifest;
  manifest(version.parts, version.chunks, version.cached_blobs);
  Transaction transaction(database_);
  const std::optional<Version> last = latest(version.stage);
  const bool same = last && last->hash == version.hash;
  version.number = (last ? last->number : 0) + (same ? 0 : 1);
  version.created = same ? last->created : utc_now();
  if (version.kind == StageKind::sink) tag_as_asked(*this, database_, version);
  Statement(database_,
            "INSERT INTO versions VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (stage, number) "
            "DO UPDATE SET details = excluded.details, manifest = excluded.manifest",
            version.stage, version.number, version.hash, version.created, details_of(version),
            Blob{manifest.take()})
      .run();
  transaction.commit();
}

std::vector<Tag> VersionLog::tags() {
  Statement query(database_, "SELECT name, stage, number FROM tags ORDER BY rowid");
  std::vector<Tag> all;
  while (query.next()) all.push_back({query.text(0), {query.text(1), query.count(2)}});
  return all;
}

void VersionLog::add_tag(const std::string& name, const std::vector<VersionRef>& versions) {
  if (name.empty() || parse_integer(name) || name.find_first_of("@ \t\n") != std::string::npos) {
    throw ConfigError(fmt::format(
        "'{}' cannot be a tag: it must not be a bare number or hold @ or a space; try v1", name));
  }
  Transaction transaction(database_);
  std::set<VersionRef> tagged;
  for (const Tag& tag : tags()) {
    if (tag.name == name) tagged.insert(tag.version);
  }
  if (tagged == std::set(versions.begin(), versions.end())) return;
  if (!tagged.empty()) {
    throw Error(
        fmt::format("the tag '{0}' already names other versions; choose another name, or "
                    "remove it with 'transcreate tag --delete {0}'",
                    name));
  }
  for (const VersionRef& version : versions) {
    Statement(database_, "INSERT INTO tags VALUES (?, ?, ?)", name, version.stage, version.number)
        .run();
  }
  transaction.commit();
}

void VersionLog::remove_tag(const std::string& name) {
  if (Statement(database_, "DELETE FROM tags WHERE name = ?", name).run() == 0) {
    throw Error(fmt::format("there is no tag '{}'; 'transcreate tag' lists the tags", name));
  }
}

}  // namespace transcreate
