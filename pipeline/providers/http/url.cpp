#include "providers/http/url.hpp"

#include <arpa/inet.h>
#include <curl/curl.h>

#include <memory>
#include <new>

#include "core/strings.hpp"

namespace transcreate {

std::string Url::with(std::string_view endpoint) const {
  return shown().append(endpoint).append(query);
}

bool Url::is_loopback() const {
  if (host.starts_with('[')) {
    in6_addr address{};
    if (inet_pton(AF_INET6, host.substr(1, host.size() - 2).c_str(), &address) != 1) return false;
    return IN6_IS_ADDR_LOOPBACK(&address) || IN6_IS_ADDR_UNSPECIFIED(&address) ||
           (IN6_IS_ADDR_V4MAPPED(&address) && address.s6_addr[12] == IN_LOOPBACKNET);
  }
  if (in_addr address{}; inet_aton(host.c_str(), &address) != 0) {
    // Servers print 0.0.0.0 as their address, and connecting to it reaches this machine.
    return ntohl(address.s_addr) >> 24U == IN_LOOPBACKNET || address.s_addr == INADDR_ANY;
  }
  const std::string name = '.' + host;
  return name.ends_with(".localhost") || name.ends_with(".localhost.");
}

void Url::drop_suffix(std::string_view suffix) {
  if (path.ends_with(suffix)) path.resize(path.size() - suffix.size());
}

Result<Url> parse_url(std::string_view text) {
  const Problem malformed{"expected an http or https address, such as http://127.0.0.1:8080/v1"};
  const std::unique_ptr<CURLU, decltype(&curl_url_cleanup)> parsed(curl_url(), &curl_url_cleanup);
  if (!parsed) throw std::bad_alloc();
  const CURLUcode status =
      curl_url_set(parsed.get(), CURLUPART_URL, std::string(trim(text)).c_str(),
                   CURLU_DISALLOW_USER | CURLU_PATH_AS_IS);
  if (status == CURLUE_USER_NOT_ALLOWED) {
    return Problem{"must not hold a user or password; name a variable in key_env instead"};
  }
  if (status != CURLUE_OK) return malformed;

  const auto part = [&parsed](CURLUPart which, std::string_view prefix = {}) {
    char* found = nullptr;
    curl_url_get(parsed.get(), which, &found, 0);
    const std::unique_ptr<char, decltype(&curl_free)> owned(found, &curl_free);
    return found ? std::string(prefix).append(found) : std::string();
  };
  const std::string scheme = ascii_lower(part(CURLUPART_SCHEME));
  const bool has_unsent_part = !part(CURLUPART_FRAGMENT).empty() || !part(CURLUPART_ZONEID).empty();
  if ((scheme != "http" && scheme != "https") || has_unsent_part) return malformed;

  Url url{.host = ascii_lower(part(CURLUPART_HOST)),
          .path = part(CURLUPART_PATH),
          .query = part(CURLUPART_QUERY, "?")};
  url.origin = scheme + "://" + url.host + part(CURLUPART_PORT, ":");
  while (url.path.ends_with('/')) url.path.pop_back();
  return url;
}

}  // namespace transcreate
