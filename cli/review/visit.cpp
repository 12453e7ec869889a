#include "cli/review/visit.hpp"

#include <algorithm>

#include "model/field_values.hpp"
#include "review/rules.hpp"

namespace transcreate::review {

Visit::Visit(Desk& desk, TeamStore& team, Rota& rota, Viewer viewer, const Record& request)
    : desk_(desk), team_(team), rota_(rota), viewer_(std::move(viewer)), request_(request) {
  if (!viewer_.is_invited) viewer_.name = tidy(request.text("reviewer"));
  look(desk.queue());
}

void Visit::look(const Queue& queue) {
  sight_ = std::make_unique<Sight>(desk_.sight_of(viewer_));
  rota_.refresh(queue, desk_.listing(), desk_.generation());
  // Which rows await a person depends on which are public.
  if (rota_.has_someone_without_holdout()) desk_.holdout();
}

std::size_t Visit::count(std::string_view name) const {
  const std::int64_t number = field_of(request_, name).to_integer().value_or(0);
  return static_cast<std::size_t>(std::max<std::int64_t>(number, 0));
}

Reply Visit::gone() const {
  return failure(404, viewer_.is_invited
                          ? "you are not invited to this text, or a run has changed it; choose "
                            "another from the queue"
                          : "a run has changed this text; choose it from the queue again");
}

bool Visit::is_taken(const Entry& entry) const {
  const Rota::Person* own = person();
  return own && rota_.awaits(row_of(entry), *own) && !rota_.has_seat_for(row_of(entry), *own);
}

Reply Visit::record(const std::function<Reply(std::vector<Decision>&)>& choose) {
  Reply reply;
  desk_.record([&](const Queue& queue) {
    look(queue);
    std::vector<Decision> decisions;
    reply = choose(decisions);
    if (reply.status != 200) decisions.clear();
    return decisions;
  });
  return reply;
}

}  // namespace transcreate::review
