#include "engine/slurm/job_array.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "core/process.hpp"
#include "core/strings.hpp"

namespace transcreate {
namespace {

/// Slurm's words for a controller that is down, restarting or overloaded.
bool tells_of_silence(std::string_view errors) {
  constexpr std::array<std::string_view, 5> signs{
      "Socket timed out", "Unable to contact slurm controller", "Zero Bytes were transmitted",
      "temporarily unavailable", "in standby mode"};
  return std::ranges::any_of(
      signs, [&](std::string_view sign) { return errors.find(sign) != std::string_view::npos; });
}

std::string output_of(const std::vector<std::string>& command) {
  const ProcessResult result = run_process(command);
  if (result.status == 0) return result.output;
  const std::string message =
      fmt::format("{} failed with status {}: {}", command.front(), result.status,
                  join(split(trim(result.errors), '\n'), "; "));
  if (tells_of_silence(result.errors)) throw ControllerSilent(message);
  throw Error(message);
}

}  // namespace

bool JobState::has_ended() const {
  constexpr std::array<std::string_view, 10> ends{
      "BOOT_FAIL", "CANCELLED",     "COMPLETED", "DEADLINE", "FAILED",
      "NODE_FAIL", "OUT_OF_MEMORY", "PREEMPTED", "REVOKED",  "TIMEOUT"};
  return std::ranges::find(ends, state) != ends.end();
}

std::string JobArray::submit(std::span<const std::size_t> indices, const std::string& folder,
                             const std::vector<std::string>& script) const {
  std::vector<std::string> command{"sbatch", fmt::format("--cpus-per-task={}", options_.cpus)};
  const auto add_if_set = [&](std::string_view flag, const std::string& value) {
    if (!value.empty()) command.push_back(fmt::format("{}={}", flag, value));
  };
  add_if_set("--partition", options_.partition);
  add_if_set("--account", options_.account);
  add_if_set("--time", options_.time);
  add_if_set("--mem", options_.memory);
  command.insert(command.end(), options_.arguments.begin(), options_.arguments.end());
  // Last, so that these win. Slurm must not restart a shard behind the submitter's back.
  command.insert(command.end(), {"--parsable", "--no-requeue", "--job-name=" + name_,
                                 "--chdir=" + folder, "--output=%a.log", "--open-mode=truncate",
                                 fmt::format("--array={}", fmt::join(indices, ","))});
  command.insert(command.end(), script.begin(), script.end());
  const std::string output = output_of(command);
  return std::string(trim(output.substr(0, output.find(';'))));
}

std::map<std::size_t, JobState> JobArray::states() const {
  const std::string output =
      output_of(about_own_jobs({"squeue", "--noheader", "--array", "--all", "--states=all",
                                "--sort=i", "--format=%K|%i|%T|%r"}));
  std::map<std::size_t, JobState> states;
  for (const std::string_view line : split_lines(output)) {
    const std::vector<std::string_view> fields = split(line, '|');
    const auto index = fields.size() >= 4 ? parse_integer(fields[0]) : std::nullopt;
    if (!index) continue;
    const auto [known, is_new] = states.try_emplace(static_cast<std::size_t>(*index));
    if (is_new || known->second.has_ended()) {
      known->second = {std::string(fields[1]), std::string(fields[2]), std::string(fields[3])};
    }
  }
  return states;
}

void JobArray::cancel() const { output_of(about_own_jobs({"scancel"})); }

std::vector<std::string> JobArray::about_own_jobs(std::vector<std::string> command) const {
  command.push_back(fmt::format("--user={}", ::getuid()));
  command.push_back("--name=" + name_);
  std::string clusters = environment_variable("SBATCH_CLUSTERS");
  for (const std::string& argument : options_.arguments) {
    const bool names_clusters =
        argument.starts_with("--clusters=") || argument.starts_with("--cluster=");
    if (names_clusters) clusters = argument.substr(argument.find('=') + 1);
  }
  if (!clusters.empty()) command.push_back("--clusters=" + clusters);
  return command;
}

void require_slurm() {
  for (const char* program : {"sbatch", "squeue", "scancel"}) {
    if (find_program(program)) continue;
    throw ConfigError(fmt::format(
        "--executor slurm needs '{}', which is not on the PATH; run on a cluster's login node",
        program));
  }
}

}  // namespace transcreate
