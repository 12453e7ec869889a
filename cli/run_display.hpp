#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"
#include "cli/progress.hpp"
#include "engine/executor.hpp"

namespace transcreate {

/// Prints each stage's result as it comes.
class RunDisplay : public RunObserver {
 public:
  RunDisplay(Workflow& workflow, bool quiet);

  void started(const std::string& stage, const Meter& meter) override { line_.add(stage, meter); }
  void ended(const std::string& stage) override { line_.remove(stage); }
  void finished(const StageSummary& summary) override;
  void finished_again(const StageSummary& summary) override;
  void remark(const std::string& stage, const std::string& text) override;

 protected:
  ProgressLine& line() { return line_; }

 private:
  void print_heading(const Version& version, std::string_view work) const;
  void print_summary(const StageSummary& summary) const;

  std::size_t name_width_ = 0;
  bool quiet_;
  ProgressLine line_;
};

/// Says which stages wait for people, and gives the run's exit status.
ExitStatus tell_what_waits(const std::vector<StageSummary>& summaries);

}  // namespace transcreate
