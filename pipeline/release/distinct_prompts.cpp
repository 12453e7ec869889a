#include "release/distinct_prompts.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace transcreate {
namespace {

/// Prints are spread evenly, so dealing them out by their first bits nearly sorts them.
std::vector<std::uint32_t> in_order_of_prints(std::span<const RecordPrompt> prompts) {
  constexpr unsigned bits = 16;
  const auto pile_of = [](const RecordPrompt& prompt) { return prompt.text >> (64 - bits); };
  std::vector<std::uint32_t> ends((std::size_t{1} << bits) + 1);
  for (const RecordPrompt& prompt : prompts) ++ends[pile_of(prompt) + 1];
  std::partial_sum(ends.begin(), ends.end(), ends.begin());
  std::vector<std::uint32_t> order(prompts.size());
  for (std::uint32_t at = 0; at < prompts.size(); ++at) order[ends[pile_of(prompts[at])]++] = at;
  for (std::uint32_t first = 0; const std::uint32_t end : ends) {
    std::ranges::sort(std::span(order).subspan(first, end - first), {},
                      [&](std::uint32_t at) { return std::pair(prompts[at].text, at); });
    first = end;
  }
  return order;
}

}  // namespace

DistinctPrompts::DistinctPrompts(const NearCopySearch& search)
    : search_(search), next_(search.prompts.size(), none) {
  std::size_t first_equal = 0;
  for (const std::uint32_t prompt : in_order_of_prints(search.prompts)) {
    if (size() > 0 && first_with(size() - 1).text != search.prompts[prompt].text) {
      first_equal = size();
    }
    add(prompt, first_equal);
  }
}

void DistinctPrompts::add(std::uint32_t prompt, std::size_t first_equal) {
  const RecordPrompt& own = search_.prompts[prompt];
  for (std::size_t text = first_equal; text < size(); ++text) {
    const RecordPrompt& known = first_with(text);
    if (is_aloof(known) != is_aloof(own)) continue;
    const bool belongs = is_aloof(own) || search_.group_of(known) == search_.group_of(own) ||
                         search_.found(known, own);
    if (!belongs) continue;
    next_[prompt] = std::exchange(next_[firsts_[text]], prompt);
    return;
  }
  firsts_.push_back(prompt);
}

std::size_t DistinctPrompts::first_from(TextPrint print) const {
  const auto print_at = [&](std::uint32_t prompt) { return search_.prompts[prompt].text; };
  return static_cast<std::size_t>(std::ranges::lower_bound(firsts_, print, {}, print_at) -
                                  firsts_.begin());
}

GroupedText DistinctPrompts::grouped(std::size_t text) const {
  const RecordPrompt& first = first_with(text);
  GroupedText found{first.text, static_cast<std::uint32_t>(search_.group_of(first)),
                    is_aloof(first)};
  if (!found.is_aloof) return found;
  for (std::uint32_t at = next_[firsts_[text]]; at != none && found.group; at = next_[at]) {
    if (search_.group_of(search_.prompts[at]) != found.group) found.group.reset();
  }
  return found;
}

std::vector<GroupedText> DistinctPrompts::all_grouped() const {
  std::vector<GroupedText> all(size());
  for (std::size_t text = 0; text < size(); ++text) all[text] = grouped(text);
  return all;
}

bool DistinctPrompts::report(std::size_t a, std::size_t b) const {
  const bool has_aloof = is_aloof(first_with(a)) || is_aloof(first_with(b));
  if (!has_aloof && search_.found(first_with(a), first_with(b))) return true;
  for (const auto& [own, other] : {std::pair(a, b), std::pair(b, a)}) {
    for (std::uint32_t at = firsts_[own]; at != none; at = next_[at]) {
      search_.found(search_.prompts[at], first_with(other));
    }
  }
  return false;
}

}  // namespace transcreate
