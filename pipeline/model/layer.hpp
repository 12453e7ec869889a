#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "transcreate/value.hpp"

namespace transcreate {

/// One reversible change to a record's texts, with all that is needed to undo it: an item of the
/// field `obfuscation`.
struct Layer {
  static constexpr std::string_view mask_scheme = "mask";

  std::string scheme;
  std::vector<std::string> slots;  ///< Those that a mask added.
  bool had_slots = false;          ///< The texts were molds before the mask.
  /// By text key, the positions that an encoding left as they were.
  std::vector<std::pair<std::string, std::vector<std::size_t>>> kept;

  /// Whether it took anything out of finished prose, or made molds of it.
  bool masks_prose() const { return scheme == mask_scheme && (!slots.empty() || !had_slots); }
};

Layer read_layer(const Value& item);
Object to_object(const Layer& layer);

}  // namespace transcreate
