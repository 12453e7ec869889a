#include "translation/gender_words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "core/strings.hpp"
#include "language/grammar/words.hpp"

namespace transcreate {
namespace {

struct Piece {
  Span span;
  std::string_view text;

  bool is_slot() const { return text.starts_with('{'); }
};

/// Its words and slots.
std::vector<Piece> pieces_of(std::string_view mold) {
  std::vector<Piece> pieces;
  for (std::size_t at = 0; at < mold.size();) {
    const std::size_t begin = at;
    const char32_t first = next_code_point(mold, at);
    if (first == '{') {
      at = std::min(mold.find('}', at), mold.size() - 1) + 1;
    } else if (is_word_character(first)) {
      while (is_word_character(code_point_at(mold, at))) next_code_point(mold, at);
    } else {
      continue;
    }
    pieces.push_back({{begin, at}, Span{begin, at}.in(mold)});
  }
  return pieces;
}

/// `formado` and `formada`, or `primer` and `primera`.
bool differ_in_ending(std::string_view one, std::string_view other) {
  constexpr std::size_t shortest_stem = 2;
  constexpr std::size_t longest_ending = 2;
  const std::u32string first = to_code_points(one);
  const std::u32string second = to_code_points(other);
  const auto stem =
      static_cast<std::size_t>(std::ranges::mismatch(first, second).in1 - first.begin());
  return stem >= shortest_stem && std::max(first.size(), second.size()) - stem <= longest_ending;
}

/// Walks through both molds, and stops where they no longer run alike.
class GenderComparison {
 public:
  GenderComparison(const LanguageProfile& profile, std::string_view slot, GenderedMold first,
                   GenderedMold second)
      : grammar_(*profile.grammar),
        slot_(slot),
        first_(first),
        second_(second),
        ours_(pieces_of(first.mold)),
        theirs_(pieces_of(second.mold)) {}

  GenderWords merge() {
    std::span<const Piece> ours = ours_;
    std::span<const Piece> theirs = theirs_;
    while (!ours.empty() && !theirs.empty()) {
      const auto [our_count, their_count] = step(ours, theirs);
      if (our_count + their_count == 0) break;
      ours = ours.subspan(our_count);
      theirs = theirs.subspan(their_count);
    }
    return {merged_.append(first_.mold.substr(done_)), ours.empty() && theirs.empty()};
  }

 private:
  /// How many pieces of each go together at their front.
  std::pair<std::size_t, std::size_t> step(std::span<const Piece> ours,
                                           std::span<const Piece> theirs) {
    if (ours[0].text == theirs[0].text || (ours[0].is_slot() && theirs[0].is_slot())) return {1, 1};
    const std::size_t our_count = determiner_size(ours);
    const std::size_t their_count = determiner_size(theirs);
    if (our_count > 0 && their_count > 0) {
      const bool is_before_slot = our_count < ours.size() && ours[our_count].is_slot();
      if (!is_before_slot) add_choice(ours.first(our_count), theirs.first(their_count));
      return {our_count, their_count};
    }
    if (!ours[0].is_slot() && differ_in_ending(ours[0].text, theirs[0].text)) {
      add_choice(ours.first(1), theirs.first(1));
      return {1, 1};
    }
    const auto meet = [&](std::size_t here, std::size_t there) {
      return here < ours.size() && there < theirs.size() && ours[here].text == theirs[there].text;
    };
    if (meet(1, 1)) return {1, 1};
    if (meet(1, 0)) return {1, 0};
    return {0, meet(0, 1) ? 1 : 0};
  }

  /// `del` is one piece, and `de la` two.
  std::size_t determiner_size(std::span<const Piece> pieces) const {
    if (is_determiner(grammar_, pieces[0].text)) return 1;
    const bool is_lead = std::ranges::count(grammar_.contractions, plain_word(pieces[0].text),
                                            &Contraction::lead) > 0;
    return is_lead && pieces.size() > 1 && is_determiner(grammar_, pieces[1].text) ? 2 : 0;
  }

  void add_choice(std::span<const Piece> ours, std::span<const Piece> theirs) {
    const Span span{ours.front().span.begin, ours.back().span.end};
    const std::string_view other =
        Span{theirs.front().span.begin, theirs.back().span.end}.in(second_.mold);
    if (span.in(first_.mold).find(',') != std::string_view::npos ||
        other.find(',') != std::string_view::npos)
      return;
    merged_ += Span{done_, span.begin}.in(first_.mold);
    merged_ += fmt::format("{{{}?{}={},{}={}}}", slot_, first_.gender, span.in(first_.mold),
                           second_.gender, other);
    done_ = span.end;
  }

  const SlotGrammar& grammar_;
  std::string_view slot_;
  GenderedMold first_;
  GenderedMold second_;
  std::vector<Piece> ours_;
  std::vector<Piece> theirs_;
  std::string merged_;
  std::size_t done_ = 0;
};

}  // namespace

GenderWords with_gender_words(const LanguageProfile& profile, std::string_view slot,
                              GenderedMold first, GenderedMold second) {
  // A plain brace would be taken for a slot's.
  if (first.mold.find("{{") != std::string_view::npos) return {std::string(first.mold)};
  return GenderComparison(profile, slot, first, second).merge();
}

}  // namespace transcreate
