#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "release/known_likeness.hpp"
#include "release/near_copies.hpp"

namespace transcreate {

/// Each prompt once for each group that has it, since templates repeat a prompt thousands of times.
/// They are numbered in the order of their prints.
class DistinctPrompts {
 public:
  explicit DistinctPrompts(const NearCopySearch& search);

  std::size_t size() const { return firsts_.size(); }
  const RecordPrompt& first_with(std::size_t text) const { return search_.prompts[firsts_[text]]; }
  /// Where that stands among the search's prompts.
  std::size_t place_of(std::size_t text) const { return firsts_[text]; }
  /// The first text with this print or a later one.
  std::size_t first_from(TextPrint print) const;
  /// As the groups are now.
  GroupedText grouped(std::size_t text) const;
  std::vector<GroupedText> all_grouped() const;

  /// Every record of either text is reported at least once. Returns whether neither is aloof and
  /// their groups have merged.
  bool report(std::size_t a, std::size_t b) const;

 private:
  static constexpr std::uint32_t none = UINT32_MAX;

  bool is_aloof(const RecordPrompt& prompt) const {
    return search_.is_aloof && search_.is_aloof(prompt);
  }
  /// `first_equal` is the first text that has its print so far.
  void add(std::uint32_t prompt, std::size_t first_equal);

  const NearCopySearch& search_;
  std::vector<std::uint32_t> firsts_;  // By text, a position among the search's prompts.
  std::vector<std::uint32_t> next_;    // By prompt, another with its text, or `none`.
};

}  // namespace transcreate
