#include "crypto/encoding.hpp"

#include <array>
#include <cstdint>

#include "core/strings.hpp"

namespace transcreate {
namespace {

struct Alphabet {
  static constexpr unsigned char no_digit = 0xFF;

  constexpr Alphabet(std::string_view all, unsigned bits_each) : digits(all), bits(bits_each) {
    values.fill(no_digit);
    for (unsigned char value = 0; const char digit : digits) {
      values.at(static_cast<unsigned char>(digit)) = value++;
    }
  }

  std::string_view digits;
  unsigned bits;
  std::array<unsigned char, 256> values{};  ///< By digit.
};

constexpr Alphabet hex{"0123456789abcdef", 4};
constexpr Alphabet bech32{"qpzry9x8gf2tvdw0s3jn54khce6mua7l", 5};
constexpr Alphabet base64{"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/", 6};

std::string encode(std::string_view bytes, const Alphabet& alphabet) {
  const unsigned mask = (1U << alphabet.bits) - 1;
  std::string text(((8 * bytes.size()) + alphabet.bits - 1) / alphabet.bits, '\0');
  auto next = text.begin();
  unsigned pending = 0;
  unsigned pending_bits = 0;
  for (const char byte : bytes) {
    pending = (pending << 8U) | static_cast<unsigned char>(byte);
    for (pending_bits += 8; pending_bits >= alphabet.bits;) {
      pending_bits -= alphabet.bits;
      *next++ = alphabet.digits[(pending >> pending_bits) & mask];
    }
  }
  if (pending_bits > 0) *next = alphabet.digits[(pending << (alphabet.bits - pending_bits)) & mask];
  return text;
}

std::optional<std::string> decode(std::string_view text, const Alphabet& alphabet) {
  std::string bytes;
  bytes.reserve(text.size() * alphabet.bits / 8);
  unsigned pending = 0;
  unsigned pending_bits = 0;
  for (const char digit : text) {
    const unsigned value = alphabet.values[static_cast<unsigned char>(digit)];
    if (value == Alphabet::no_digit) return std::nullopt;
    pending = (pending << alphabet.bits) | value;
    pending_bits += alphabet.bits;
    if (pending_bits >= 8) {
      pending_bits -= 8;
      bytes += static_cast<char>(pending >> pending_bits);
    }
  }
  const bool stray_bits = (pending & ((1U << pending_bits) - 1)) != 0;
  if (pending_bits >= alphabet.bits || stray_bits) return std::nullopt;
  return bytes;
}

constexpr std::size_t checksum_digits = 6;

std::string bech32_checksum(std::string_view prefix, std::string_view digits) {
  constexpr std::array<std::uint32_t, 5> generator{0x3b6a57b2, 0x26508e6d, 0x1ea119fa, 0x3d4233dd,
                                                   0x2a1462b3};
  std::uint32_t state = 1;
  const auto feed = [&](std::size_t value) {
    const std::uint32_t top = state >> 25U;
    state = ((state & 0x1ffffffU) << 5U) ^ static_cast<std::uint32_t>(value);
    for (unsigned bit = 0; bit < generator.size(); ++bit) {
      if (((top >> bit) & 1U) != 0) state ^= generator[bit];
    }
  };
  for (const char c : prefix) feed(static_cast<unsigned char>(c) / 32U);
  feed(0);
  for (const char c : prefix) feed(static_cast<unsigned char>(c) % 32U);
  for (const char c : digits) feed(bech32.digits.find(c));
  for (std::size_t i = 0; i < checksum_digits; ++i) feed(0);
  state ^= 1U;
  std::string checksum;
  for (std::size_t i = checksum_digits; i-- > 0;) {
    checksum += bech32.digits[(state >> (5 * i)) % 32];
  }
  return checksum;
}

}  // namespace

std::string to_hex(std::string_view bytes) { return encode(bytes, hex); }

std::optional<std::string> from_hex(std::string_view text) { return decode(text, hex); }

std::string to_base64(std::string_view bytes, Padding padding) {
  std::string text = encode(bytes, base64);
  while (padding == Padding::padded && text.size() % 4 != 0) text += '=';
  return text;
}

std::optional<std::string> from_base64(std::string_view text, Padding padding) {
  if (padding == Padding::padded) {
    if (text.size() % 4 != 0) return std::nullopt;
    for (int i = 0; i < 2 && text.ends_with('='); ++i) text.remove_suffix(1);
  }
  return decode(text, base64);
}

std::string to_bech32(std::string_view prefix, std::string_view bytes) {
  const std::string digits = encode(bytes, bech32);
  return std::string(prefix) + '1' + digits + bech32_checksum(prefix, digits);
}

std::optional<std::string> from_bech32(std::string_view prefix, std::string_view text) {
  const std::string lower = ascii_lower(text);
  const std::size_t frame = prefix.size() + 1 + checksum_digits;
  if ((text != lower && text != ascii_upper(text)) || text.size() < frame) return std::nullopt;
  auto bytes =
      decode(std::string_view(lower).substr(prefix.size() + 1, text.size() - frame), bech32);
  if (!bytes || to_bech32(prefix, *bytes) != lower) return std::nullopt;
  return bytes;
}

}  // namespace transcreate
