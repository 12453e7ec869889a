#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <filesystem>

#include "core/file.hpp"
#include "core/spelling.hpp"
#include "core/strings.hpp"
#include "release/canary.hpp"
#include "release/manifest.hpp"
#include "stages/export/description.hpp"
#include "stages/export/gates.hpp"
#include "stages/export/history.hpp"
#include "stages/export/keys.hpp"
#include "stages/export/payload.hpp"
#include "stages/table.hpp"
#include "transcreate/program.hpp"

namespace transcreate::exporting {
namespace {

Object list_changes(const NamedRelease& release) {
  using enum TaskChange::Kind;
  Object lists{{"since", release.previous}};
  for (const TaskChange::Kind kind : {added, revised, withdrawn}) {
    Array tasks;
    for (const TaskChange& change : release.changes) {
      if (change.kind != kind) continue;
      tasks.emplace_back(Object{{"task", change.task}, {"reason", change.reason}});
    }
    lists.append(name_of(kind), std::move(tasks));
  }
  return lists;
}

/// The options, checked and made ready.
struct Plan : Interface {
  explicit Plan(const Options& given)
      : options(given.checked()),
        matrix(options.matrix),
        gates(options),
        card(options.card),
        makers(payload_makers(options.formats)),
        keys_overlap(Keys(options, Keys::Terminal::leave_alone).overlap()) {}

  Options options;
  Matrix matrix;
  Gates gates;
  Card card;
  std::vector<PayloadMaker> makers;
  bool keys_overlap;
};

/// One export. Nothing outside changes until every check has passed and every file is written.
class Release {
 public:
  Release(const Plan& plan, TableRun& run)
      : plan_(plan),
        options_(plan.options),
        run_(run),
        selection_(run, options_),
        gates_(plan.gates.pass(run, selection_)),
        keys_(options_, Keys::Terminal::may_ask),
        history_(options_) {}

  void write() {
    canary_ = history_.settle_canary(take_census());
    history_.settle_sides(selection_);
    if (!options_.holdout.empty()) open_part(Side::holdout, options_.holdout, keys_.holdout);
    open_part(Side::published, options_.to, keys_.published);
    write_payloads();
    for (Part& part : parts_) describe(part);
    history_.prepare();
    for (Part& part : parts_) {
      for (std::string& path : part.bundle.commit()) {
        written_.insert(std::filesystem::path(path).filename());
        run_.wrote(std::move(path));
      }
    }
    history_.commit(run_);
    report(run_.report());
  }

 private:
  struct Part {
    Part(Side which, const std::string& folder, const AgeLock& lock)
        : side(which), bundle(folder, lock) {}

    Side side;
    Bundle bundle;
    std::vector<std::unique_ptr<Payload>> payloads;
    Sha256 content;
  };

  /// Returns the canary for a first release: the same for the same seed and content.
  std::string take_census() {
    Sha256 content;
    run_.scan([&](std::size_t at, const Record& record) {
      const std::optional<Side> side = selection_.parts[at];
      if (!side) return;
      require_no_misspelt_field(record);
      const Record released = released_fields(record, options_.fields);
      census_[*side].add(*Task::read(record), released);
      content.update(to_json(released));
    });
    return guid_from(
        KeyHasher("canary/1").add(std::to_string(options_.seed)).add(content.finish()).finish());
  }

  void require_no_misspelt_field(const Record& record) {
    for (const auto& [name, value] : record) {
      if (!fields_seen_.insert(name).second || std::ranges::count(options_.fields, name) > 0)
        continue;
      for (const std::string& field : options_.fields) {
        if (record.contains(field) || !is_misspelling(field, name) ||
            std::ranges::count(default_fields(), field) > 0)
          continue;
        throw OptionError("fields", fmt::format("{} has no '{}'; did you mean '{}'?", id_of(record),
                                                field, name));
      }
    }
  }

  /// Such as a decrypted copy, which would be uploaded with the rest.
  std::vector<std::string> strangers() const {
    std::vector<std::string> paths = expand_path(options_.to);
    std::erase_if(paths, [&](const std::string& path) {
      return written_.contains(std::filesystem::path(path).filename());
    });
    return paths;
  }

  void open_part(Side side, const std::string& folder, const AgeLock& lock) {
    Part& part = parts_.emplace_back(side, folder, lock);
    std::vector<std::string>& columns = census_[side].columns;
    if (std::ranges::count(columns, field::canary) == 0) columns.emplace_back(field::canary);
    const PayloadTarget target{part.bundle, std::string(name_of(side)), columns, plan_.matrix,
                               selection_.dropped};
    if (part.bundle.can_encrypt()) {
      for (const PayloadMaker make : plan_.makers) part.payloads.push_back(make(target));
    }
    if (options_.canary_xor && side == Side::published) {
      part.payloads.push_back(xor_payload(target));
    }
  }

  void write_payloads() {
    run_.scan([&](std::size_t at, const Record& record) {
      if (const Problem* problem = find_in(selection_.unreadable, at)) {
        run_.reject(record, at, *problem);
        return;
      }
      const std::optional<Side> side = selection_.parts[at];
      Record released = released_fields(record, options_.fields);
      released.set(field::canary, canary_);
      if (const auto part = std::ranges::find(parts_, side, &Part::side); part != parts_.end()) {
        for (const auto& payload : part->payloads) payload->add(released);
        part->content.update(to_json(released) + '\n');
      }
      if (side == Side::published) {
        if (!options_.version.empty()) {
          add_to_fingerprint(released, fingerprints_[task_id_of(record)]);
        }
        run_.emit(released, at);
      } else if (side) {
        run_.drop(record, at, Cause::not_public, "not public", "");
      } else {
        run_.drop(record, at, Cause::task_held, "its task is held", selection_.why_held(at));
      }
    });
    for (const Part& part : parts_) {
      for (const auto& payload : part.payloads) payload->finish();
    }
  }

  void describe(Part& part) {
    const std::string content = part.content.finish().hex();
    const bool is_public = part.side == Side::published;
    const std::optional<NamedRelease> release =
        is_public ? history_.settle_release(content, fingerprints_, selection_) : std::nullopt;
    const Object files = part.bundle.close_files();
    const Description about{
        plan_.card, census_[part.side],       std::string(name_of(part.side)), canary_, release,
        files,      keys_.signing.has_value()};
    Object manifest = manifest_of(about, content);
    if (is_public) {
      manifest.append("gates", gates_);
      if (release && !release->previous.empty()) manifest.append("changes", list_changes(*release));
      part.bundle.open("croissant.json").write(to_pretty_json(croissant(about)));
      part.bundle.open("README.md").write(dataset_card(about));
    }
    part.bundle.seal(std::move(manifest), keys_.signing);
  }

  Object manifest_of(const Description& about, const std::string& content) const {
    Object stages;
    for (const auto& [stage, uses, number, hash] : run_.upstream()) {
      stages.append(stage, Object{{"uses", uses}, {"version", number}, {"hash", hash.hex()}});
    }
    Object manifest{{"format", manifest_format},
                    {"tool", fmt::format("transcreate {}", version())},
                    {"part", about.stem},
                    {"version", options_.version.empty() ? Value() : Value(options_.version)},
                    {"canary", canary_},
                    {"content", content},
                    {"seed", options_.seed},
                    {"held_tasks", selection_.held_tasks.size()}};
    for (const auto& [name, value] : contents_of(about)) manifest.append(name, value);
    manifest.append("stages", stages);
    return manifest;
  }

  void report(Report& report) {
    const std::size_t published = census_[Side::published].tasks();
    const std::size_t hidden = census_[Side::holdout].tasks();
    const std::size_t held = selection_.held_tasks.size();
    report.figures = {{"public", published}, {"private", hidden}, {"held", held}};
    if (!options_.version.empty()) report.figures.append("tag", options_.version);
    report.notes.push_back(fmt::format(
        "released {} to {}; {} private{}, {} held back", counted(published, "task"), options_.to,
        hidden, options_.holdout.empty() ? "" : " in " + options_.holdout, held));
    if (published == 0) report.warnings.emplace_back("the release is empty");
    if (const std::vector<std::string> others = strangers(); !others.empty()) {
      report.warnings.push_back("no part of the release, so move before you publish: " +
                                join_some(others));
    }
    if (plan_.keys_overlap) {
      report.warnings.emplace_back("a key that opens the public part opens the holdout too");
    }
    if (options_.canary_xor) {
      report.warnings.emplace_back("anyone can read public.xor.jsonl; it only keeps crawlers out");
    }
  }

  const Plan& plan_;
  const Options& options_;
  TableRun& run_;
  Selection selection_;
  Object gates_;
  Keys keys_;
  History history_;
  std::map<Side, Census> census_;
  std::string canary_;
  Fingerprints fingerprints_;
  std::deque<Part> parts_;
  std::set<std::string> fields_seen_;
  std::set<std::string> written_;
};

class Export final : public TableStage {
 public:
  using Options = exporting::Options;

  explicit Export(const Options& options) : plan_(options) {}
  void process(TableRun& run) const override { Release(plan_, run).write(); }

 private:
  Plan plan_;
};

}  // namespace
}  // namespace transcreate::exporting

transcreate::StageType transcreate::export_stage() {
  return sink_type<exporting::Export>("export", 4,
                                      "Checks and writes an encrypted release with its manifest");
}
