#include <fmt/core.h>

#include <algorithm>
#include <chrono>

#include "core/process.hpp"
#include "core/strings.hpp"
#include "formats/json.hpp"
#include "formats/limits.hpp"
#include "model/fields.hpp"
#include "stages/table.hpp"
#include "text/unicode.hpp"

namespace transcreate {
namespace {

using Clock = std::chrono::steady_clock;

/// One run of the program. Its output is taken while its input is still being written, so neither
/// is ever held whole.
class Exchange {
 public:
  Exchange(const std::vector<std::string>& arguments, std::optional<double> timeout, TableRun& run)
      : name_(join(arguments, " ")), timeout_(timeout), run_(&run), process_(arguments) {}

  void send(std::size_t index, const Record& record) {
    if (const Value* id = record.find(field::id))
      index_of_id_.try_emplace(to_display_text(*id), index);
    sent_ = index + 1;
    if (!is_running_) return;
    process_.send(to_json(record) + '\n');
    if (process_.queued() < limits::mebibyte) return;
    while (is_running_ && process_.queued() > 0) pump();
  }

  void finish() {
    process_.finish_input();
    while (is_running_) pump();
    const int status = process_.wait();
    const std::string said = repair_utf8(trim(process_.errors()));
    if (status != 0) {
      fail(fmt::format("ended with status {}{}{}", status, said.empty() ? "" : ":\n", said));
    }
    take_line(process_.output());
    if (!said.empty()) run_->report().notes.push_back(said);
    run_->drop_rest(Cause::dropped_by_command, "left out by the command");
  }

 private:
  void pump() {
    is_running_ = process_.pump(std::chrono::milliseconds(100));
    if (timeout_ && std::chrono::duration<double>(Clock::now() - started_).count() > *timeout_) {
      fail(fmt::format("was stopped after {} s; raise `timeout` if it needs longer", *timeout_));
    }
    std::string& output = process_.output();
    std::size_t taken = 0;
    for (std::size_t end = output.find('\n', searched_); end != std::string::npos;
         end = output.find('\n', taken)) {
      take_line(std::string_view(output).substr(taken, end - taken));
      taken = end + 1;
    }
    output.erase(0, taken);
    searched_ = output.size();
    if (searched_ > limits::record_bytes) refuse_long_record({"the output of " + name_, line_ + 1});
  }

  void take_line(std::string_view line) {
    ++line_;
    if (trim(line).empty()) return;
    Result<Record> record = parse_record(line);
    if (!record) {
      fail(
          fmt::format("printed something else than a record on line {} ({}); print one JSON object "
                      "a line, and messages to standard error",
                      line_, record.reason()));
    }
    if (sent_ == 0) fail("printed a record although it was given none; read files with ingest");
    const std::size_t parent = parent_of(*record);
    ++received_;
    if (std::string reason(record->text("reject")); !reason.empty()) {
      record->erase("reject");
      run_->reject(*record, parent, Cause::rejected_by_command, std::move(reason));
    } else {
      run_->emit(*record, parent);
    }
  }

  /// For lineage: the input that the record names, or else the one at its own position.
  std::size_t parent_of(const Record& record) const {
    for (const std::string_view field : {field::id, field::task, field::case_id}) {
      const Value* id = record.find(field);
      const std::size_t* index = id ? find_in(index_of_id_, to_display_text(*id)) : nullptr;
      if (index) return *index;
    }
    return std::min(received_, run_->size() - 1);
  }

  [[noreturn]] void fail(std::string_view what) const {
    throw Error(fmt::format("'{}' {}", name_, what));
  }

  std::string name_;
  std::optional<double> timeout_;
  TableRun* run_;
  ChildProcess process_;
  Clock::time_point started_ = Clock::now();
  StringMap<std::size_t> index_of_id_;
  std::size_t sent_ = 0;
  std::size_t received_ = 0;
  std::size_t line_ = 0;
  std::size_t searched_ = 0;  // Of the output, for a line end.
  bool is_running_ = true;
};

class RunCommand final : public TableStage {
 public:
  struct Options {
    std::vector<std::string> run;
    Files files;
    std::string version;
    std::optional<double> timeout;

    void declare(OptionSet& options) {
      options.add("run", run, "The program and its arguments, as a list; no shell reads them")
          .required()
          .watching_files();
      options.add("files", files, "Further files whose change reruns the stage");
      options.add("version", version, "Any text; change it to rerun the stage");
      options.add("timeout", timeout, "Seconds after which the program is stopped")
          .at_least(0)
          .unkeyed();
    }
  };

  explicit RunCommand(Options options) : options_(std::move(options)) {
    if (options_.run.empty()) throw OptionError("run", "name a program");
    const std::string& program = options_.run.front();
    if (find_program(program)) return;
    std::string_view hint = "install it, or give its path";
    if (program.find(' ') != std::string::npos) {
      hint = "write its arguments as a list: [python3, clean.py]";
    }
    if (is_regular_file(program)) {
      hint = "make it executable and start its path with ./, or put its interpreter first";
    }
    throw OptionError("run", fmt::format("cannot run '{}'; {}", program, hint));
  }

  void process(TableRun& run) const override {
    Exchange exchange(options_.run, options_.timeout, run);
    run.scan([&](std::size_t index, const Record& record) { exchange.send(index, record); });
    exchange.finish();
  }

 private:
  Options options_;
};

}  // namespace

StageType command_stage() {
  StageType type = stage_type<RunCommand>(
      "command", 1, "Pass the records through your own program, as JSON Lines");
  type.has_effects = true;
  return type;
}

}  // namespace transcreate
