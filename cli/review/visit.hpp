#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "cli/review/desk.hpp"
#include "cli/review/team/rota.hpp"

namespace transcreate::review {

struct Reply {
  int status = 200;  ///< As in HTTP.
  Object body;
};

inline Reply failure(int status, std::string_view reason) { return {status, {{"error", reason}}}; }

/// One call of the page: who asks what, and the project as they may see it.
class Visit {
 public:
  /// Brings the desk up to date. The owner goes by the request's `reviewer`.
  Visit(Desk& desk, TeamStore& team, Rota& rota, Viewer viewer, const Record& request);
  Visit(const Visit&) = delete;
  Visit(Visit&&) = delete;
  Visit& operator=(const Visit&) = delete;
  Visit& operator=(Visit&&) = delete;
  ~Visit() = default;

  const Record& request() const { return request_; }
  std::string text(std::string_view name) const { return std::string(request_.text(name)); }
  /// 0 for one that is missing or negative.
  std::size_t count(std::string_view name) const;

  const Viewer& viewer() const { return viewer_; }
  /// Null for the owner, who takes no seat and waits for no one.
  const Rota::Person* person() const {
    return viewer_.is_invited ? rota_.find(viewer_.name) : nullptr;
  }
  const Sight& sight() const { return *sight_; }
  Desk& desk() const { return desk_; }
  TeamStore& team() const { return team_; }
  Rota& rota() const { return rota_; }
  const Listing::Row& row_of(const Entry& entry) const { return desk_.listing().row_of(entry); }

  /// For an item that is unknown or forbidden.
  Reply gone() const;
  /// Whether others have all the seats that this person could have had.
  bool is_taken(const Entry& entry) const;

  /// Records all that `choose` adds, if it replies with success. No one else can decide in
  /// between. References into the queue end both before `choose` and after it.
  Reply record(const std::function<Reply(std::vector<Decision>&)>& choose);

 private:
  void look(const Queue& queue);

  Desk& desk_;
  TeamStore& team_;
  Rota& rota_;
  Viewer viewer_;
  const Record& request_;
  std::unique_ptr<const Sight> sight_;
};

}  // namespace transcreate::review
