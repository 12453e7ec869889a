#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "transcreate/error.hpp"
#include "transcreate/value.hpp"

/// Reversible changes to a record's texts. Each adds a layer to the record's `obfuscation` list,
/// with all that is needed to undo it.
namespace transcreate {

inline constexpr std::string_view obfuscation_field = "obfuscation";

enum class Scheme : std::uint8_t { mask, base64, hex, rot13, fullwidth, jamo };
/// In the order of `Scheme`.
std::vector<std::string_view> scheme_names();

/// Applies any scheme but `mask` to plain texts.
std::optional<Problem> encode_texts(Record& record, Scheme scheme);
/// For the masker: `added` are the new slots, and `had_slots` says that the texts were molds.
std::optional<Problem> add_mask_layer(Record& record, const Array& added, bool had_slots);
/// Whether its molds were made from finished prose.
bool was_masked(const Record& record);

/// Undoes the last layer; false where there is none.
Result<bool> undo_layer(Record& record);

}  // namespace transcreate
