#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "core/notes.hpp"
#include "release/task_content.hpp"
#include "sampling/near_pairs.hpp"

/// What one search for near copies leaves for the next, so that it need look only at new prompts.
namespace transcreate {

/// A text as a search has it.
struct GroupedText {
  TextPrint print = 0;
  std::optional<std::uint32_t> group;  ///< None where its records are of several.
  bool is_aloof = false;

  static void members(auto& self, auto& archive) { archive(self.print, self.group, self.is_aloof); }
};

/// A fact about texts, whichever records have them: any two of `texts` were compared, unless they
/// have one group or are both aloof, and those of them that are near are in `near`.
struct KnownLikeness {
  std::vector<GroupedText> texts;  ///< By print, each once.
  std::vector<std::pair<TextPrint, TextPrint>> near;

  /// Of today's texts, which are sorted by print, the positions of those that must be compared with
  /// the others: they are new, or have left the texts that they were not compared with.
  std::vector<std::size_t> unsettled_among(std::span<const GroupedText> today) const;

  static void members(auto& self, auto& archive) { archive(self.texts, self.near); }
};

/// The outlines of texts, as notes. Each note has a range of prints, so an edit rewrites only a
/// few.
class OutlineNotes {
 public:
  static constexpr std::size_t ranges = 256;
  using Range = std::vector<std::pair<TextPrint, GramOutline>>;  ///< By print.

  explicit OutlineNotes(Notes& notes) : notes_(notes) {}
  static TextPrint first_print_of(std::size_t range) { return TextPrint{range} << 56U; }
  /// Null where the range lacks it.
  static const GramOutline* find(const Range& range, TextPrint print);

  Range load(std::size_t range) const;
  void save(std::size_t range, const Range& outlines) const;
  void keep_all() const;

 private:
  Notes& notes_;
};

}  // namespace transcreate
