#include "cli/review/team/door.hpp"

#include <fmt/core.h>

#include "core/strings.hpp"
#include "crypto/encoding.hpp"
#include "crypto/primitives.hpp"
#include "crypto/sha256.hpp"

namespace transcreate::review {
namespace {

/// Any port will do, since an SSH tunnel may have another; any other name may be DNS rebinding.
bool names_loopback(std::string_view host) {
  const std::size_t colon = host.rfind(':');
  if (colon != std::string_view::npos && parse_integer(host.substr(colon + 1))) {
    host = host.substr(0, colon);
  }
  return host == "127.0.0.1" || host == "localhost" || host == "[::1]";
}

}  // namespace

Door::Door(TeamStore& team, std::optional<PublicUrl> url)
    : team_(team),
      url_(std::move(url)),
      token_(url_ ? "" : to_hex(random_bytes(16))),
      cookie_name_("transcreate-" + team.id()) {}

bool Door::is_token(std::string_view text) const {
  return !token_.empty() && equal_in_constant_time(text, token_);
}

std::string_view Door::why_foreign(std::string_view host,
                                   const std::optional<std::string>& origin) const {
  if (url_ && !url_->is_host(host)) {
    return "This page answers only at its public address. A proxy must pass on the Host header, "
           "with its port.";
  }
  if (!url_ && !names_loopback(host)) return "This page answers only to 127.0.0.1 and localhost.";
  const std::string own_origin = url_ ? url_->origin() : fmt::format("http://{}", host);
  return origin && *origin != own_origin ? "This page takes no requests from other sites." : "";
}

std::string_view Door::local_path(std::string_view path) const {
  if (url_ && path.starts_with(url_->path + '/')) path.remove_prefix(url_->path.size());
  return path;
}

std::variant<Viewer, Door::Refusal> Door::admit(std::string_view key, const std::string& client,
                                                Clock::time_point now) {
  if (key.empty()) {
    return Refusal{.reason = url_ ? "Open the personal link that your curator sent you."
                                  : "Open your personal link, or the whole address that "
                                    "'transcreate review' printed, with its token."};
  }
  const std::scoped_lock lock(mutex_);
  std::erase_if(failures_,
                [&](const auto& entry) { return now - entry.second.since >= failure_window; });
  // Known keys are no guesses. So one person's failures do not lock out an office's other
  // reviewers.
  const bool is_known = known_keys_.contains(sha256(key));
  const Failures* failures = find_in(failures_, client);
  if (!is_known && failures && failures->count >= most_failures) {
    return Refusal{
        429, "Too many wrong links came from your address. Wait a minute, and open yours again."};
  }
  if (std::optional<Viewer> viewer = team_.holder_of(key)) {
    known_keys_.insert(sha256(key));
    return std::move(*viewer);
  }
  if (!is_known) ++failures_.try_emplace(client, Failures{now}).first->second.count;
  return Refusal{
      .reason =
          "This link is incomplete, or was revoked or replaced. Ask your curator for a new one."};
}

std::string_view Door::key_in(std::string_view cookies) const {
  const std::string start = cookie_name_ + '=';
  for (const std::string_view cookie : split(cookies, ';')) {
    if (trim(cookie).starts_with(start)) return trim(cookie).substr(start.size());
  }
  return {};
}

std::string Door::cookie_with(std::string_view key) const {
  constexpr std::chrono::seconds lifetime = std::chrono::days(365);
  return fmt::format("{}={}; Path={}/; Max-Age={}; HttpOnly; SameSite=Strict{}", cookie_name_, key,
                     url_ ? url_->path : "", key.empty() ? 0 : lifetime.count(),
                     url_ && url_->is_secure ? "; Secure" : "");
}

}  // namespace transcreate::review
