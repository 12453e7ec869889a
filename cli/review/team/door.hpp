#pragma once

#include <chrono>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <variant>

#include "cli/review/team/public_url.hpp"
#include "cli/review/team/team_store.hpp"

namespace transcreate::review {

/// Decides who a request comes from. Any thread may call it.
class Door {
 public:
  using Clock = std::chrono::steady_clock;
  static constexpr std::size_t most_failures = 10;
  /// An address that has failed so often within this time must wait for the rest of it.
  static constexpr std::chrono::seconds failure_window{60};

  struct Refusal {
    int status = 403;
    std::string_view reason;
  };

  /// With a public address there is no owner's token, under which anyone could type any name.
  Door(TeamStore& team, std::optional<PublicUrl> url);

  /// New at each start; empty where there is none.
  const std::string& token() const { return token_; }
  bool is_token(std::string_view text) const;
  /// Whether people come by links, and so need the page before they can show their key.
  bool takes_links() const { return url_ || !team_.invited().empty(); }

  /// Why a request for this host, from a page of this origin, is refused; or empty.
  std::string_view why_foreign(std::string_view host,
                               const std::optional<std::string>& origin) const;
  /// Without the public address's own, which a proxy may or may not have removed.
  std::string_view local_path(std::string_view path) const;

  /// `client` is the address that failures are counted by.
  std::variant<Viewer, Refusal> admit(std::string_view key, const std::string& client,
                                      Clock::time_point now = Clock::now());
  /// From a `Cookie` header; empty where it has none.
  std::string_view key_in(std::string_view cookies) const;
  /// For `Set-Cookie`. Without a key it removes the cookie.
  std::string cookie_with(std::string_view key) const;

 private:
  struct Failures {
    Clock::time_point since;
    std::size_t count = 0;
  };

  TeamStore& team_;
  std::optional<PublicUrl> url_;
  std::string token_;
  std::string cookie_name_;  // Differs by project, since ports and nested paths share cookies.
  std::mutex mutex_;
  std::map<std::string, Failures> failures_;
  std::set<Digest> known_keys_;  // Those that have been right since the start.
};

}  // namespace transcreate::review
