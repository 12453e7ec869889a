#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "transcreate/digest.hpp"
#include "transcreate/error.hpp"
#include "transcreate/value.hpp"

/// The GUID in every released record, by which training corpora can be filtered and searched.
namespace transcreate {

/// In the form of a version 4 UUID.
std::string guid_from(const Digest& digest);
bool is_guid(std::string_view text);

/// BrowseComp's guard against crawlers: each text becomes the base64 of its bytes XOR the repeated
/// SHA-256 of the record's `canary`. Ids and labels stay readable. It keeps nothing secret.
void scramble_texts(Record& record);
std::optional<Problem> unscramble_texts(Record& record);

}  // namespace transcreate
