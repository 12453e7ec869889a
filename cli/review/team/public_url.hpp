#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace transcreate::review {

/// For a proxy to find the server again after a restart.
inline constexpr std::size_t team_port = 8400;

/// The address at which invited people reach the page, spelt as a browser sends it.
struct PublicUrl {
  /// Throws `ConfigError`.
  static PublicUrl parse(std::string_view text);

  std::string origin() const { return (is_secure ? "https://" : "http://") + host; }
  std::string text() const { return origin() + path + '/'; }
  /// Whether a `Host` header names it.
  bool is_host(std::string_view header) const;

  bool is_secure = false;
  std::string host;  ///< With its port, unless that is the usual one.
  std::string path;  ///< Without a final slash.
};

}  // namespace transcreate::review
