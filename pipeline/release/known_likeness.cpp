#include "release/known_likeness.hpp"

#include <algorithm>

namespace transcreate {
namespace {

/// Finds the group that most of some texts are in today, if most are in one. Any other answer would
/// only cost time.
class Vote {
 public:
  void cast(std::optional<std::int64_t> group) {
    if (!group) return;
    if (lead_ == 0) leader_ = *group;
    lead_ += leader_ == *group ? 1 : -1;
  }
  bool is_for(std::optional<std::int64_t> group) const { return group == leader_; }

 private:
  std::int64_t leader_ = 0;
  std::int64_t lead_ = 0;
};

/// Aloof texts need not be compared with one another, as if they were a group.
std::optional<std::int64_t> group_or_aloof(const GroupedText& text) {
  if (text.is_aloof) return -1;
  return text.group;
}

Digest name_of_range(std::size_t range) { return note_name("gram outlines/1").add(range).finish(); }

}  // namespace

std::vector<std::size_t> KnownLikeness::unsettled_among(std::span<const GroupedText> today) const {
  std::uint32_t last_group = 0;
  for (const GroupedText& text : texts) last_group = std::max(last_group, text.group.value_or(0));
  std::vector<Vote> of_group(std::size_t{last_group} + 1);
  Vote of_aloof;
  std::vector<const GroupedText*> before(today.size());
  auto known = texts.begin();
  for (std::size_t at = 0; at < today.size(); ++at) {
    while (known != texts.end() && known->print < today[at].print) ++known;
    if (known == texts.end() || known->print != today[at].print) continue;
    before[at] = &*known;
    if (const auto group = known->group) of_group[*group].cast(today[at].group);
    if (known->is_aloof) of_aloof.cast(group_or_aloof(today[at]));
  }
  const auto is_settled = [&](const GroupedText& was, const GroupedText& now) {
    const bool left_group = was.group && !of_group[*was.group].is_for(now.group);
    const bool left_aloof = was.is_aloof && !of_aloof.is_for(group_or_aloof(now));
    return !left_group && !left_aloof;
  };
  std::vector<std::size_t> unsettled;
  for (std::size_t at = 0; at < today.size(); ++at) {
    if (!before[at] || !is_settled(*before[at], today[at])) unsettled.push_back(at);
  }
  return unsettled;
}

const GramOutline* OutlineNotes::find(const Range& range, TextPrint print) {
  const auto found = std::ranges::lower_bound(range, print, {}, &Range::value_type::first);
  return found != range.end() && found->first == print ? &found->second : nullptr;
}

OutlineNotes::Range OutlineNotes::load(std::size_t range) const {
  return notes_.recall_as<Range>(name_of_range(range)).value_or(Range());
}

void OutlineNotes::save(std::size_t range, const Range& outlines) const {
  notes_.remember(name_of_range(range), pack(outlines));
}

void OutlineNotes::keep_all() const {
  for (std::size_t range = 0; range < ranges; ++range) notes_.keep(name_of_range(range));
}

}  // namespace transcreate
