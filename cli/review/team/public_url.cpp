#include "cli/review/team/public_url.hpp"

#include <algorithm>

#include "core/strings.hpp"
#include "providers/http/url.hpp"

namespace transcreate::review {
namespace {

std::string without_usual_port(std::string host, bool is_secure) {
  const std::string_view usual = is_secure ? ":443" : ":80";
  if (host.ends_with(usual)) host.erase(host.rfind(usual));
  return host;
}

/// The path goes into a cookie's header, and a browser must not spell it otherwise.
bool is_plain_path(std::string_view path) {
  const auto is_plain = [](char c) {
    return is_ascii_alnum(c) || std::string_view("/-_.~").find(c) != std::string_view::npos;
  };
  return std::ranges::all_of(path, is_plain) && path.find("/.") == std::string_view::npos;
}

}  // namespace

PublicUrl PublicUrl::parse(std::string_view text) {
  const Result<Url> url = parse_url(text);
  if (!url || !url->query.empty()) {
    throw ConfigError(
        "--public-url: expected the address that people open, such as https://example.org/review/");
  }
  const bool is_secure = url->origin.starts_with("https://");
  if (!is_secure && !url->is_loopback()) {
    throw ConfigError(
        "--public-url: it must start with https://, or links and texts would cross the network "
        "unencrypted");
  }
  if (!std::ranges::all_of(url->host, is_ascii)) {
    throw ConfigError("--public-url: write the host in ASCII, in its form with xn--");
  }
  if (!is_plain_path(url->path)) {
    throw ConfigError("--public-url: its path may hold only ASCII letters, digits and / - _ . ~");
  }
  const std::string host = url->origin.substr(url->origin.find("//") + 2);
  return {is_secure, without_usual_port(host, is_secure), url->path};
}

bool PublicUrl::is_host(std::string_view header) const {
  return without_usual_port(ascii_lower(header), is_secure) == host;
}

}  // namespace transcreate::review
