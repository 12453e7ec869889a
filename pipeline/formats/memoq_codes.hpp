#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace transcreate {

/// The text that the content of an inline code (`ph`, `bpt`, `ept`, `it`) stands for. memoQ wraps
/// it in a tag of its own, so `<mq:rxt displaytext="city" val="{city}" />` gives `{city}`. Other
/// content is given as it is. Nothing where memoQ kept no text, as in `{}` or a tag without `val`.
std::optional<std::string> unwrap_memoq_code(std::string_view content);

}  // namespace transcreate
