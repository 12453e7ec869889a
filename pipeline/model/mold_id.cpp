#include "model/mold_id.hpp"

#include <vector>

#include "core/strings.hpp"
#include "model/fields.hpp"
#include "model/mold.hpp"
#include "transcreate/digest.hpp"

namespace transcreate {
namespace {

constexpr std::string_view mold_id_prefix = "m-";
/// No digits, which a search for personal data could take for a phone number.
constexpr std::string_view mold_id_letters = "abcdefghijklmnop";
constexpr std::size_t mold_id_length = 12;

std::string to_mold_id(const Digest& digest) {
  std::string id(mold_id_prefix);
  for (std::size_t at = 0; at < mold_id_length; ++at) {
    id += mold_id_letters[digest.bytes.at(at) % mold_id_letters.size()];
  }
  return id;
}

bool is_mold_id(std::string_view text) {
  return text.starts_with(mold_id_prefix) &&
         text.size() == mold_id_prefix.size() + mold_id_length &&
         text.find_first_not_of(mold_id_letters, mold_id_prefix.size()) == std::string_view::npos;
}

}  // namespace

std::string mold_id_for(std::string_view mold) {
  const Result<Mold> parsed = Mold::parse(mold);
  KeyHasher hasher("mold-id/1");
  for (const std::string_view words : parsed ? parsed->literals() : std::vector{mold}) {
    hasher.add(words);
  }
  return to_mold_id(hasher.finish());
}

std::string mold_id_of(const Record& record) {
  for (const std::string_view name : {field::mold_id, field::template_id}) {
    std::string stated(trim(text_of(record, name)));
    if (is_mold_id(stated)) return stated;
    if (!stated.empty()) return to_mold_id(KeyHasher("mold-name/1").add(stated).finish());
  }
  return {};
}

}  // namespace transcreate
