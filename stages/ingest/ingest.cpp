#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "core/strings.hpp"
#include "formats/record_file.hpp"
#include "model/task.hpp"
#include "stages/ingest/categories.hpp"
#include "stages/ingest/cleaner.hpp"
#include "stages/ingest/ids.hpp"
#include "stages/ingest/layouts.hpp"
#include "stages/ingest/options.hpp"
#include "stages/ingest/releases.hpp"
#include "stages/table.hpp"
#include "text/unicode.hpp"

namespace transcreate {
namespace ingest {
namespace {

/// One run over all files: turns what the readers find into cases.
class Intake final : public RecordSink {
 public:
  Intake(const Options& options, const Taxonomy& taxonomy, const Matrix& matrix, SourceRun& run)
      : run_(&run),
        renamer_(options.mappings()),
        cleaner_(options),
        categories_(taxonomy, options.restore_zeros ? Zeros::may_be_dropped : Zeros::as_written),
        ids_(options.layout == Layout::cases ? "c-" : "t-"),
        shaper_(options, matrix),
        is_per_pair_(matrix.is_per_pair()) {}

  void read(const std::string& path, const RecordFileOptions& file_options) {
    Input input(path);
    place_.file = repair_utf8(input.name());
    seen_ = 0;
    Notices notices;
    try {
      read_records(input, file_options, *this, notices);
    } catch (const Error& error) {
      // A wrong guess is often the cause.
      if (notices.all().empty()) throw;
      throw Error(fmt::format("{}\n{}", error.what(), join(notices.all(), "\n")));
    }
    if (seen_ == 0) run_->report().warnings.push_back(place_.file + ": it holds no records");
    for (const std::string& notice : notices.all()) mention(repair_utf8(notice));
  }

  /// Its cells are finished and its categories settled, so neither is read anew.
  void read_released(const std::string& folder, const ReleaseReader& reader) {
    reader.read(folder, run_->report(), [&](Record record, const Place& place) {
      std::optional<Problem> problem = renamer_.rename(record);
      if (!problem) {
        cleaner_.clean(record, place);
        problem = ids_.settle(record, place);
      }
      if (problem) {
        run_->reject(record, place, problem->cause, std::move(problem->reason));
      } else {
        run_->emit(record, place);
      }
    });
  }

  void finish() {
    for (const auto& [notice, others] : mentions_) {
      run_->report().notes.push_back(
          others == 0 ? notice
                      : fmt::format("{} (and in {})", notice, counted(others, "other file")));
    }
    renamer_.report_to(run_->report());
    cleaner_.report_to(run_->report());
    categories_.report_to(run_->report());
    shaper_.report_to(run_->report());
  }

  void columns(const std::vector<std::string>& names, std::size_t line) override {
    for (const auto& problem : {renamer_.check(names), shaper_.check(names)}) {
      if (problem) throw Error({place_.file, line}, problem->reason);
    }
  }

  void record(Record record, std::size_t line) override {
    place_.line = line;
    const Result<std::vector<Record>> results = convert(record);
    if (!results) {
      // An unreadable cell may hide any mark, so the next stage must see it, and hold every pair.
      const bool is_unreadable_cell = record.contains(field::task) && !Task::read(record);
      if (is_per_pair_ && is_unreadable_cell) run_->emit(record, place_);
      bad_record(std::move(record), line, results.problem());
      return;
    }
    ++seen_;
    for (const Record& result : *results) run_->emit(result, place_);
  }

  void bad_record(Record remains, std::size_t line, Problem problem) override {
    ++seen_;
    run_->reject(remains, {place_.file, line}, problem.cause, std::move(problem.reason));
  }

  void skipped(std::size_t line, const Problem& why, const std::string& text) override {
    run_->drop({place_.file, line}, why.cause, why.reason, text);
  }

 private:
  Result<std::vector<Record>> convert(Record& record) {
    if (auto problem = renamer_.rename(record)) return *std::move(problem);
    cleaner_.clean(record, place_);
    if (auto problem = categories_.settle(record, place_)) return *std::move(problem);
    if (auto problem = ids_.settle(record, place_)) return *std::move(problem);
    return shaper_.shape(record);
  }

  /// A folder of a thousand files in one encoding gets one line.
  void mention(const std::string& notice) {
    const std::string what = notice.substr(std::min(place_.file.size(), notice.size()));
    const auto [entry, is_new] = mention_of_.try_emplace(what, mentions_.size());
    if (is_new) {
      mentions_.emplace_back(notice, 0);
    } else {
      ++mentions_[entry->second].second;
    }
  }

  SourceRun* run_;
  Renamer renamer_;
  Cleaner cleaner_;
  Categories categories_;
  Ids ids_;
  RowShaper shaper_;
  bool is_per_pair_;
  Place place_;
  std::size_t seen_ = 0;
  std::vector<std::pair<std::string, std::size_t>> mentions_;
  StringMap<std::size_t> mention_of_;
};

class Ingest final : public SourceStage {
 public:
  using Options = ingest::Options;

  Ingest(Options options, Notices& notices)
      : options_(std::move(options)),
        file_options_(options_.file_options()),
        taxonomy_(options_.taxonomy.paths, notices),
        matrix_(options_.matrix),
        releases_(options_.release) {}

  void read(SourceRun& run) const override {
    Intake intake(options_, taxonomy_, matrix_, run);
    std::set<std::string> releases;
    for (const std::string& path : options_.path.paths) {
      if (std::optional<std::string> folder = release_holding(path))
        releases.insert(*std::move(folder));
    }
    for (const std::string& folder : releases) intake.read_released(folder, releases_);
    for (const std::string& path : options_.path.paths) {
      const std::string folder = std::filesystem::path(path).parent_path();
      if (releases.contains(folder.empty() ? "." : folder)) continue;
      if (releases_.requires_signature()) {
        throw Error(Place{path}, "it is no part of a release, so `signed_by` cannot vouch for it");
      }
      intake.read(path, file_options_);
    }
    intake.finish();
  }

 private:
  Options options_;
  RecordFileOptions file_options_;
  Taxonomy taxonomy_;
  Matrix matrix_;
  ReleaseReader releases_;
};

}  // namespace
}  // namespace ingest

StageType ingest_stage() {
  return stage_type<ingest::Ingest>("ingest", 7,
                                    "Read cases, finished tasks or a release from files");
}

}  // namespace transcreate
