#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <thread>

#include "cli/review/applying.hpp"
#include "cli/review/fair_mutex.hpp"
#include "cli/review/visit.hpp"

namespace transcreate::review {

/// Answers the page's calls, one at a time, from any thread. Each takes and gives a JSON object.
class Api {
 public:
  /// Throws as `Desk` does.
  explicit Api(const StageTable& stages);

  TeamStore& team() { return team_; }
  std::size_t count_open_items();
  /// A failure is a reply too.
  Reply answer(const Viewer& viewer, std::string_view call, std::string_view json);

 private:
  /// The last time that a curator applied decisions.
  struct Application {
    bool is_running = true;
    std::optional<Applied> result;
    std::string error;
  };

  Reply dispatch(const Viewer& viewer, std::string_view call, std::string_view json);
  Reply apply(Visit& visit);
  void run_application(bool with_holdout);

  const StageTable& stages_;
  FairMutex mutex_;
  std::unique_ptr<Desk> desk_;
  TeamStore team_;
  Rota rota_{team_};
  std::optional<Application> application_;
  std::jthread applier_;  // Last, so that it ends before what it uses.
};

}  // namespace transcreate::review
