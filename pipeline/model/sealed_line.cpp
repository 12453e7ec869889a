#include "model/sealed_line.hpp"

#include <fmt/core.h>

#include "core/strings.hpp"

namespace transcreate {
namespace {

constexpr std::string_view before_hash = R"({"hash":")";
constexpr std::string_view after_hash = R"(",)";
constexpr std::size_t hash_digits = 64;
constexpr std::size_t seal_size = before_hash.size() + hash_digits + after_hash.size();

}  // namespace

std::string seal_line(std::string_view object) { return seal_line(object, sha256(object)); }

std::string seal_line(std::string_view object, const Digest& hash) {
  return fmt::format("{}{}{}{}", before_hash, hash.hex(), after_hash, object.substr(1));
}

std::string_view bare_line(std::string_view line) {
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  return trim(line.starts_with(mark) ? line.substr(mark.size()) : line);
}

bool looks_sealed(std::string_view line) {
  return line.size() > seal_size && line.starts_with(before_hash) &&
         line.substr(0, seal_size).ends_with(after_hash);
}

Result<std::string> unseal_line(std::string_view line) {
  if (!looks_sealed(line)) return Problem{"the line does not start with its hash"};
  std::string object = std::string("{").append(line.substr(seal_size));
  if (sha256(object).hex() == line.substr(before_hash.size(), hash_digits)) return object;
  return Problem{line.ends_with('}') ? "the line does not match its hash"
                                     : "the line is cut short"};
}

}  // namespace transcreate
