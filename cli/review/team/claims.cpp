#include "cli/review/team/claims.hpp"

#include <algorithm>

namespace transcreate::review {

void Claims::take(const std::string& person, const std::vector<std::string>& handles,
                  Clock::time_point now) {
  std::erase_if(claims_,
                [&](const Claim& claim) { return claim.person == person && !claim.has_draft; });
  for (const std::string& handle : handles) {
    const auto kept = std::ranges::find_if(claims_, [&](const Claim& claim) {
      return claim.person == person && claim.handle == handle;
    });
    Claim& claim = kept == claims_.end() ? claims_.emplace_back(Claim{person, handle}) : *kept;
    claim.until = now + duration;
  }
}

void Claims::note_draft(const std::string& person, std::string_view handle, bool has_draft,
                        Clock::time_point now) {
  for (Claim& claim : claims_) {
    if (claim.person != person) continue;
    if (claim.handle == handle) claim.has_draft = has_draft;
    const bool is_in_use = claim.handle == handle || !claim.has_draft;
    if (is_in_use) claim.until = now + duration;
  }
}

void Claims::drop_all_of(const std::string& person) {
  std::erase_if(claims_, [&](const Claim& claim) { return claim.person == person; });
}

const std::vector<Claims::Claim>& Claims::current(Clock::time_point now) {
  std::erase_if(claims_, [&](const Claim& claim) { return claim.until <= now; });
  return claims_;
}

}  // namespace transcreate::review
