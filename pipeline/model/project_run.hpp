#pragma once

#include <functional>
#include <span>

#include "transcreate/stage.hpp"

/// What the engine and the built-in stages tell each other beside the public interface.
namespace transcreate {

/// A `TableRun` that lets a stage which is no sink keep a file of the project.
class ProjectRun : public Interface {
 public:
  /// False under `apply` and `--dry-run`.
  virtual bool may_write() const = 0;
  /// Visits the stage's latest result, unless that kept a file itself. Nothing under `apply`.
  virtual void scan_unfiled_result(const std::function<void(Record)>& visit) = 0;
};

/// A cached stage whose summary rests on the stages before it. It is called after `summarize`.
class AdvisesOnOrder : public Interface {
 public:
  virtual void advise(std::span<const UpstreamVersion> upstream, Report& report) const = 0;
};

}  // namespace transcreate
