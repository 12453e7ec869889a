#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/run_context.hpp"
#include "store/part_store.hpp"
#include "store/version.hpp"
#include "transcreate/stage.hpp"

/// Runs the stages that write their result from one thread: sources, table stages and sinks.
namespace transcreate {

struct SerialResult {
  Report report;
  DropTotal rest;  ///< What `drop_rest` leaves out: records that are counted, but not listed.
  std::vector<std::string> written;
  bool was_rewritten = false;  ///< See `ProjectRun::rewrite`.
};

/// What a table stage can learn of the project that it runs in. See `TableRun`.
struct ProjectAccess {
  Database& database;
  std::string stage;
  bool is_trial = false;            ///< A dry run, or one with an override that reaches the stage.
  const Version* latest = nullptr;  ///< Of this stage, where it was of the same type.
  std::vector<std::string> unsettled_upstream;
  std::function<bool(std::string_view plan, std::string_view question)> consult;
};

struct TableInput {
  PartStore& parts;
  std::span<const Chunk> chunks;
  std::span<const UpstreamVersion> upstream;
  std::span<const std::string> decisions;
  const ProjectAccess* project = nullptr;  ///< Null under `apply`.
};

struct TableOutput {
  PartSink take;
  SavedPartSink take_saved;  ///< Where there is one, a rewritten result is cached and comes here.
};

SerialResult run_source(const SourceStage& stage, const RunContext& context, const PartSink& sink);
SerialResult run_table(const TableStage& stage, const Digest& settings, const TableInput& input,
                       const RunContext& context, const TableOutput& output);

}  // namespace transcreate
