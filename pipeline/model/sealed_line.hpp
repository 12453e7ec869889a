#pragma once

#include <string>
#include <string_view>

#include "transcreate/digest.hpp"
#include "transcreate/error.hpp"

/// A line of JSON that shows damage: `{"a":1}` becomes `{"hash":"015a…","a":1}`, where the hash is
/// the SHA-256 of the object as it was.
namespace transcreate {

/// The object must have a field. The result has no line end.
std::string seal_line(std::string_view object);
std::string seal_line(std::string_view object, const Digest& hash);
/// Without what an editor or git may have put around it: a byte-order mark, spaces or a CR.
std::string_view bare_line(std::string_view line);
bool looks_sealed(std::string_view line);
/// The object, byte for byte, if it still has its hash.
Result<std::string> unseal_line(std::string_view line);

}  // namespace transcreate
