#include "support/program.hpp"

#include "core/strings.hpp"
#include "transcreate/error.hpp"

namespace transcreate::testing {

ProcessResult transcreate(Arguments arguments, std::string_view input) {
  arguments.insert(arguments.begin(), build_path("transcreate"));
  return run_process(arguments, input);
}

Applied apply_stage(const std::string& uses, const Arguments& settings, std::string_view input) {
  const Scratch scratch;
  Arguments arguments{"apply", uses, "--rejects", scratch.write("rejects.jsonl", "")};
  for (const std::string& setting : settings) arguments.insert(arguments.end(), {"--set", setting});
  const ProcessResult result = transcreate(arguments, input);
  return {result.status, json_lines(result.output), json_lines(scratch.read("rejects.jsonl")),
          result.errors};
}

Value stages_by_name(std::string_view run_output) {
  const Value summary = json(run_output);
  Object stages;
  for (const Value& stage : *summary["stages"].if_array()) stages.set(stage["name"].text(), stage);
  return stages;
}

ProcessResult Project::command(Arguments arguments) const {
  arguments.insert(arguments.begin(), {"-C", path()});
  return transcreate(arguments);
}

std::string Project::output(const Arguments& arguments) const {
  const ProcessResult result = command(arguments);
  if (result.status != 0) throw Error(join(arguments, " ") + " failed: " + result.errors);
  return result.output;
}

Value Project::run(Arguments arguments) const {
  arguments.insert(arguments.begin(), {"run", "--json"});
  return stages_by_name(output(arguments));
}

std::vector<Value> Project::show(const std::string& stage) const {
  return json_lines(output({"show", stage}));
}

std::vector<Value> Project::rejects(const std::string& stage) const {
  return json_lines(output({"show", stage, "--rejects"}));
}

std::vector<Value> Project::drops(const std::string& stage) const {
  return json_lines(output({"show", stage, "--dropped"}));
}

void Project::init(const Arguments& arguments) const {
  Arguments all{"init", "."};
  all.insert(all.end(), arguments.begin(), arguments.end());
  output(all);
}

}  // namespace transcreate::testing
