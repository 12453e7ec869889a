#pragma once

#include <functional>
#include <optional>
#include <string>

#include "cli/review/api.hpp"
#include "cli/review/team/public_url.hpp"

namespace transcreate::review {

/// Serves the page on loopback until the process ends. Port 0 is any free one. `on_ready` gets the
/// port, and the address to open: the public one, or else one with the owner's token. Throws
/// `Error` where the port cannot be had.
void serve_page(Api& api, int port, const std::optional<PublicUrl>& url,
                const std::function<void(int port, const std::string& address)>& on_ready);

}  // namespace transcreate::review
