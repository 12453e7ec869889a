#include "release/canary.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "core/strings.hpp"
#include "crypto/encoding.hpp"
#include "model/fields.hpp"
#include "text/unicode.hpp"

namespace transcreate {
namespace {

constexpr std::array<std::size_t, 4> dashes{8, 13, 18, 23};
constexpr std::array labels{field::id,     field::task,      field::language, field::culture,
                            field::domain, field::subdomain, field::category, field::phase,
                            field::tactic, field::dimension, field::canary};

using Change = std::function<void(std::string&)>;
void change_texts(Object& fields, const Change& change);

void change_texts(Value& value, const Change& change) {
  if (std::string* text = value.if_text()) change(*text);
  if (Object* fields = value.if_object()) change_texts(*fields, change);
  if (Array* items = value.if_array()) {
    for (Value& item : *items) change_texts(item, change);
  }
}

void change_texts(Object& fields, const Change& change) {
  for (auto& [name, value] : fields) {
    if (std::ranges::count(labels, name) == 0) change_texts(value, change);
  }
}

std::string xor_with(std::string bytes, const Digest& key) {
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    bytes[at] = static_cast<char>(bytes[at] ^ key.view()[at % key.bytes.size()]);
  }
  return bytes;
}

}  // namespace

std::string guid_from(const Digest& digest) {
  std::string guid = digest.hex().substr(0, 32);
  guid[12] = '4';
  guid[16] = std::string_view("89ab")[digest.bytes.back() % 4];
  for (const std::size_t at : dashes) guid.insert(at, 1, '-');
  return guid;
}

bool is_guid(std::string_view text) {
  return text.size() == 36 &&
         std::ranges::all_of(dashes, [&](std::size_t at) { return text[at] == '-'; }) &&
         from_hex(ascii_lower(replace_all(text, "-", ""))).value_or("").size() == 16;
}

void scramble_texts(Record& record) {
  const Digest key = sha256(record.text(field::canary));
  change_texts(record, [&](std::string& text) { text = to_base64(xor_with(text, key)); });
}

std::optional<Problem> unscramble_texts(Record& record) {
  if (record.text(field::canary).empty()) return Problem{"the record has no canary"};
  const Digest key = sha256(record.text(field::canary));
  bool sound = true;
  change_texts(record, [&](std::string& text) {
    const std::optional<std::string> bytes = from_base64(text);
    text = xor_with(bytes.value_or(""), key);
    sound = sound && bytes && is_valid_utf8(text);
  });
  if (sound) return std::nullopt;
  return Problem{"a text is damaged, or was not scrambled with this canary"};
}

}  // namespace transcreate
