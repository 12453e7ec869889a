#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "model/text_record.hpp"

/// Reversible changes to a record's texts. Each adds a layer to the record's `obfuscation` list,
/// with all that is needed to undo it.
namespace transcreate {

enum class Scheme : std::uint8_t { mask, base64, hex, rot13, fullwidth, jamo };
/// In the order of `Scheme`.
std::vector<std::string_view> scheme_names();

/// Applies any scheme but `mask` to plain texts.
std::optional<Problem> encode_texts(TextRecord& record, Scheme scheme);
/// Undoes the last layer; false where there is none.
Result<bool> undo_layer(TextRecord& record);

}  // namespace transcreate
