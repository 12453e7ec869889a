#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/process.hpp"
#include "support/paths.hpp"
#include "support/records.hpp"

/// Runs the built program as a user would.
namespace transcreate::testing {

using Arguments = std::vector<std::string>;

ProcessResult transcreate(Arguments arguments, std::string_view input = {});

struct Applied {
  int status = 0;
  std::vector<Value> records;
  std::vector<Value> rejects;  ///< Each `{reason, cause, place, record}`.
  std::string errors;
};

/// `apply USES --set SETTING... --rejects FILE`, with `input` on standard input.
Applied apply_stage(const std::string& uses, const Arguments& settings,
                    std::string_view input = {});

/// What `run --json` printed, as an object with each stage's summary under its name.
Value stages_by_name(std::string_view run_output);

/// A project in a scratch folder.
class Project : public Scratch {
 public:
  ProcessResult command(Arguments arguments) const;
  /// Standard output; throws unless the command succeeds.
  std::string output(const Arguments& arguments) const;
  /// `run --json`, as `stages_by_name` gives it.
  Value run(Arguments arguments = {}) const;
  std::vector<Value> show(const std::string& stage) const;
  std::vector<Value> rejects(const std::string& stage) const;
  std::vector<Value> drops(const std::string& stage) const;
  /// Fills the folder from a built-in sample.
  void init(const Arguments& arguments = {}) const;
};

}  // namespace transcreate::testing
