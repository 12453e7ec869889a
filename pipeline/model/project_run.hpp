#pragma once

#include <functional>
#include <span>

#include "transcreate/stage.hpp"

/// What the engine and the built-in stages tell each other beside the public interface.
namespace transcreate {

/// A `TableRun` that lets a stage which is no sink keep a file of the project.
class ProjectRun : public Interface {
 public:
  /// False under `apply` and `--dry-run`, and where `--set` changes this stage or one before it.
  virtual bool may_write() const = 0;
  /// Visits the stage's latest result, unless that reported this figure. Nothing under `apply`.
  virtual void scan_result_without(std::string_view figure,
                                   const std::function<void(Record)>& visit) = 0;
};

/// A cached stage whose summary rests on the stages before it. It is called after `summarize`.
class AdvisesOnOrder : public Interface {
 public:
  virtual void advise(std::span<const UpstreamVersion> upstream, Report& report) const = 0;
};

}  // namespace transcreate
