#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "engine/slurm/options.hpp"
#include "transcreate/error.hpp"

namespace transcreate {

struct JobState {
  std::string id;      ///< As `scancel` takes it, such as `812_3`.
  std::string state;   ///< Slurm's word, such as `PENDING`.
  std::string reason;  ///< Why it waits.

  bool has_ended() const;
};

/// The controller did not answer, so a command may or may not have taken effect.
class ControllerSilent : public Error {
 public:
  using Error::Error;
};

/// This user's Slurm jobs of one name. The name is all that a later process needs to find them
/// again, so there is no moment at which a killed one loses track of a job.
class JobArray {
 public:
  /// The options must outlive it.
  JobArray(std::string name, const SlurmOptions& options)
      : name_(std::move(name)), options_(options) {}

  /// Runs `script ARGUMENTS` in `folder` once per index, logging to `INDEX.log`. Gives the job id.
  std::string submit(std::span<const std::size_t> indices, const std::string& folder,
                     const std::vector<std::string>& script) const;
  /// By index: a job that has not ended, or else the last that Slurm remembers.
  std::map<std::size_t, JobState> states() const;
  void cancel() const;

 private:
  /// For `squeue` and `scancel`, which see another cluster's jobs only when they are told of it.
  std::vector<std::string> about_own_jobs(std::vector<std::string> command) const;

  std::string name_;
  const SlurmOptions& options_;
};

/// Throws `ConfigError` where Slurm's commands are not installed.
void require_slurm();

}  // namespace transcreate
