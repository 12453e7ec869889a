#include "model/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace transcreate {

Text::Text(TextKey key, std::string written, bool is_mold, std::string_view language)
    : key_(std::move(key)), written_(std::move(written)), language_(language), is_mold_(is_mold) {}

const Result<Mold>& Text::mold() const {
  if (mold_) return *mold_;
  Result<Mold> parsed = is_mold_ ? Mold::parse(written_) : Mold::plain(written_);
  if (parsed) return mold_.emplace(std::move(parsed));
  return mold_.emplace(
      Problem{fmt::format("{}: {}", key_.str(), parsed.reason()), parsed.problem().cause});
}

const Text* find_text(std::span<const Text> texts, std::string_view key) {
  const auto found =
      std::ranges::find_if(texts, [key](const Text& text) { return text.key().str() == key; });
  return found == texts.end() ? nullptr : &*found;
}

}  // namespace transcreate
