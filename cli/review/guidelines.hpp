#pragma once

#include <string>
#include <string_view>

namespace transcreate::review {

/// `guidelines.md` and then `guidelines.LANGUAGE.md` of the current folder, as they are now; empty
/// without either. HTML in them becomes text, but links and images keep any address, so the page
/// needs its Content-Security-Policy. A file that cannot be read gives the cause instead.
std::string guidelines_html(std::string_view language);

}  // namespace transcreate::review
