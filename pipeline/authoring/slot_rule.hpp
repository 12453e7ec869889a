#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "model/slot.hpp"
#include "transcreate/setting.hpp"

namespace re2 {
class RE2;
}

namespace transcreate {

/// How a template gets one slot's filler.
struct SlotRule {
  enum class Source : std::uint8_t { fixed, column, capture, ask, draw };

  Source source = Source::fixed;
  Slot slot;             ///< All that is known before a case is seen.
  std::string column;    ///< To take, or to search; empty means the case's text.
  std::string fact;      ///< The name of its `Quotation`.
  std::string question;  ///< For `extract` to ask.
  std::shared_ptr<const re2::RE2> capture;
  std::string unit;       ///< Added to a number from the case, for a money or unit slot.
  bool optional = false;  ///< If unbound, the `[[sections]]` that use it are left out.
  bool verbatim = false;  ///< A code or number: never translated or mapped to an entity.
  std::optional<std::string> fallback;

  bool takes_from_case() const { return source != Source::fixed && source != Source::draw; }
};

/// Throws `ConfigError` naming line and field.
SlotRule read_slot_rule(const Setting& node, std::string_view template_id);

}  // namespace transcreate
