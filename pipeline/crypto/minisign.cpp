#include "crypto/minisign.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <ranges>

#include "core/strings.hpp"
#include "crypto/encoding.hpp"
#include "crypto/primitives.hpp"

namespace transcreate {
namespace {

constexpr std::size_t tag_size = 2;
constexpr std::size_t id_size = 8;
constexpr std::size_t signing_key_size = 32;
constexpr std::size_t signature_size = 64;
constexpr std::string_view trusted_prefix = "trusted comment: ";

// A secret key is three tags, a salt and two limits for scrypt, and then what a passphrase locks:
// the id, the seed, the public key and a checksum.
constexpr std::size_t salt_at = 3 * tag_size;
constexpr std::size_t limits_at = salt_at + signing_key_size;
constexpr std::size_t locked_at = limits_at + 16;
constexpr std::size_t locked_size = id_size + (3 * signing_key_size);

/// The bytes on the last line; empty where they are not base64.
std::string key_bytes(std::string_view text) {
  text = trim(text);
  return from_base64(trim(text.substr(text.rfind('\n') + 1))).value_or("");
}

std::uint64_t little_endian(std::string_view bytes) {
  std::uint64_t number = 0;
  for (const char byte : std::views::reverse(bytes)) {
    number = (number << 8U) | static_cast<unsigned char>(byte);
  }
  return number;
}

/// The cost that libsodium derives from limits on operations and memory.
std::optional<ScryptCost> cost_within(std::uint64_t operations, std::uint64_t memory) {
  if (memory > std::uint64_t{1} << 32U || operations > std::uint64_t{1} << 28U) return std::nullopt;
  operations = std::max<std::uint64_t>(operations, 32768);
  ScryptCost cost;
  const bool bound_by_time = operations < memory / 32;
  const std::uint64_t most_n = bound_by_time ? operations / (4 * cost.r) : memory / (128 * cost.r);
  cost.log_n = static_cast<unsigned>(std::bit_width(std::max<std::uint64_t>(most_n / 2, 1)));
  if (!bound_by_time) {
    cost.p = std::max<std::uint64_t>(((operations / 4) >> cost.log_n) / cost.r, 1);
  }
  return cost;
}

}  // namespace

Result<VerifyingKey> VerifyingKey::parse(std::string_view text) {
  const std::string bytes = key_bytes(text);
  if (bytes.size() != tag_size + id_size + signing_key_size || !bytes.starts_with("Ed")) {
    return Problem{"not a minisign public key: expected RW and 54 more characters"};
  }
  return VerifyingKey(bytes.substr(tag_size, id_size), bytes.substr(tag_size + id_size));
}

std::string VerifyingKey::text() const { return to_base64("Ed" + id_ + key_); }

std::string VerifyingKey::file_text() const {
  return fmt::format("untrusted comment: minisign public key {:016X}\n{}\n", little_endian(id_),
                     text());
}

std::optional<Problem> VerifyingKey::check(std::string_view message,
                                           std::string_view signature_file) const {
  Problem malformed{"it is not a minisign signature, or is damaged"};
  const std::string text = replace_all(signature_file, "\r\n", "\n");
  const std::vector<std::string_view> lines = split(text, '\n');
  if (lines.size() != 5 || !lines[2].starts_with(trusted_prefix) || !lines[4].empty()) {
    return malformed;
  }
  const std::string bytes = from_base64(lines[1]).value_or("");
  const bool prehashed = bytes.starts_with("ED");
  if (bytes.size() != tag_size + id_size + signature_size ||
      (!prehashed && !bytes.starts_with("Ed"))) {
    return malformed;
  }
  if (bytes.substr(tag_size, id_size) != id_) return Problem{"it was made with another key"};
  std::string signature = bytes.substr(tag_size + id_size);
  if (!ed25519_verify(key_, prehashed ? blake2b(message) : std::string(message), signature)) {
    return Problem{"it does not match: the signed file or the signature was changed"};
  }
  if (!ed25519_verify(key_, signature.append(lines[2].substr(trusted_prefix.size())),
                      from_base64(lines[3]).value_or(""))) {
    return Problem{"its trusted comment was changed"};
  }
  return std::nullopt;
}

SigningKey SigningKey::generate() {
  return {random_bytes(id_size), random_bytes(signing_key_size)};
}

Result<SigningKey> SigningKey::parse(std::string_view text,
                                     const std::function<std::string()>& passphrase) {
  const std::string bytes = key_bytes(text);
  if (bytes.size() != locked_at + locked_size || !bytes.starts_with("Ed")) {
    return Problem{"not a minisign secret key; 'transcreate keygen --sign FILE' makes one"};
  }
  std::string secret = bytes.substr(locked_at);
  const bool locked = is_locked(text);
  if (locked) {
    const auto cost = cost_within(little_endian(bytes.substr(limits_at, 8)),
                                  little_endian(bytes.substr(limits_at + 8, 8)));
    if (!cost) return Problem{"the key is damaged: unlocking it would take too long"};
    const std::string pad =
        scrypt(passphrase(), bytes.substr(salt_at, signing_key_size), *cost, locked_size);
    std::ranges::transform(secret, pad, secret.begin(), std::bit_xor<>());
  }
  // The checksum is BLAKE2b-256, which OpenSSL 3.0 lacks; the public half proves the seed as well.
  SigningKey key(secret.substr(0, id_size), secret.substr(id_size, signing_key_size));
  if (ed25519_public_key(key.seed_) !=
      secret.substr(id_size + signing_key_size, signing_key_size)) {
    return Problem{locked ? "wrong passphrase for the signing key" : "the key is damaged"};
  }
  return key;
}

bool SigningKey::is_locked(std::string_view text) { return key_bytes(text).starts_with("EdSc"); }

std::string SigningKey::file_text() const {
  std::string bytes("Ed\0\0B2", salt_at);
  bytes.resize(locked_at);
  bytes += id_ + seed_ + ed25519_public_key(seed_);
  bytes.resize(locked_at + locked_size);
  return fmt::format("untrusted comment: minisign secret key\n{}\n", to_base64(bytes));
}

VerifyingKey SigningKey::verifying_key() const { return {id_, ed25519_public_key(seed_)}; }

std::string SigningKey::sign(std::string_view message, std::string_view comment) const {
  const std::string signature = ed25519_sign(seed_, blake2b(message));
  return fmt::format("{}{}\n{}{}\n{}\n", signature_heading, to_base64("ED" + id_ + signature),
                     trusted_prefix, comment,
                     to_base64(ed25519_sign(seed_, signature + std::string(comment))));
}

}  // namespace transcreate
