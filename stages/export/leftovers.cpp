#include "stages/export/leftovers.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

#include "text/regex.hpp"

namespace transcreate::exporting {

std::string SlotLeftovers::add(const Task& cell) {
  static const RE2 token(R"(⟦\s*\d+\s*⟧)");
  static const RE2 braces(R"((\{\pL[^{}\s"]*\}))");
  // A reviewer's rewrite is prose, so its braces are text.
  const std::vector<std::string> rewritten = cell.choices().rewritten;
  const bool is_prose = std::ranges::count(rewritten, cell.pair().culture) > 0;
  if (!is_prose) ++cells_;
  const TextMap entities = cell.entities().value_or(TextMap{});
  std::set<std::string> seen;
  for (const Text& text : cell.shared_texts()) {
    if (text.is_mold() && text.written().find_first_of("{}") != std::string::npos) {
      return text.key().str() + " is still a mold";
    }
    if (text.written().find("⟦") != std::string::npos && matches_part(text.written(), token))
      return text.key().str() + " holds a translator's slot token";
    if (is_prose || text.written().find('{') == std::string::npos) continue;
    re2::StringPiece rest(text.written());
    for (std::string written; RE2::FindAndConsume(&rest, braces, &written);) {
      const Result<Mold> mold = Mold::parse(written);
      if (!mold) continue;
      const SlotUse& use = mold->uses().front();
      const bool is_fitted = use.before.find('/') != std::string_view::npos ||
                             use.after.find('/') != std::string_view::npos;
      if (is_fitted || find_text(entities, use.name)) {
        return fmt::format("{} holds {}", text.key().str(), written);
      }
      if (seen.insert(written).second) ++cells_with_[written];
    }
  }
  return "";
}

std::string SlotLeftovers::uneven() const {
  for (const auto& [written, cells] : cells_with_) {
    if (cells < cells_) return written;
  }
  return "";
}

}  // namespace transcreate::exporting
