#include "masking/scanner.hpp"

#include <algorithm>
#include <functional>

#include "language/measures.hpp"
#include "masking/amounts.hpp"
#include "text/composed_text.hpp"
#include "text/language.hpp"

namespace transcreate {
namespace {

bool lies_within(Span part, Span whole) {
  return whole.begin <= part.begin && part.end <= whole.end;
}

/// Of items in order and without overlaps, those that overlap a span.
template <class Item, class SpanOf = std::identity>
std::span<const Item> overlapping(const std::vector<Item>& items, Span span, SpanOf span_of = {}) {
  const auto first =
      std::ranges::partition_point(items, [&](Span one) { return one.end <= span.begin; }, span_of);
  const auto last = std::ranges::partition_point(
      first, items.end(), [&](Span one) { return one.begin < span.end; }, span_of);
  return {first, last};
}

/// In order, and made one where they overlap.
std::vector<Span> united(std::vector<Span> spans, std::span<const Span> more = {}) {
  spans.insert(spans.end(), more.begin(), more.end());
  std::ranges::sort(spans, {}, &Span::begin);
  std::vector<Span> apart;
  for (const Span& span : spans) {
    if (apart.empty() || apart.back().end <= span.begin) apart.push_back(span);
    apart.back().end = std::max(apart.back().end, span.end);
  }
  return apart;
}

bool lies_in_one(Span span, const std::vector<Span>& apart) {
  return std::ranges::any_of(overlapping(apart, span),
                             [&](Span one) { return lies_within(span, one); });
}

bool has_name(const AtlasEntry& entry, std::string_view name) {
  return std::ranges::any_of(entry.entity.namings, [&](const Naming& naming) {
    return std::ranges::count(naming.names, name) > 0;
  });
}

void write_key(const Passage& passage, std::string& key) {
  key.assign(1, static_cast<char>('0' + static_cast<int>(passage.of)));
  key.append(1, passage.opens_text ? 'y' : 'n').append(1, passage.is_lower_case ? 'y' : 'n');
  key.append(passage.language).append(1, '\n').append(passage.culture).append(1, '\n');
  key.append(passage.text);
}

Passage read_key(std::string_view key) {
  constexpr std::size_t flags = 3;
  const std::size_t first = key.find('\n');
  const std::size_t second = key.find('\n', first + 1);
  return {key.substr(second + 1),
          Span{flags, first}.in(key),
          Span{first + 1, second}.in(key),
          static_cast<Passage::Of>(key[0] - '0'),
          key[1] == 'y',
          key[2] == 'y'};
}

/// Noting a lookup asks for its fingerprint at once, which would scan the passage a second time.
struct LatestScan {
  const Scanner* scanner = nullptr;  ///< Null but while the lookup is noted.
  std::string key;
  Scan scan;
};
thread_local LatestScan latest;

Digest hash_scan(const Scan& scan) {
  KeyHasher hasher("scan");
  for (const Mask& mask : scan.masks) {
    hasher.add(mask.span.begin).add(mask.span.end).add(mask.type);
    if (mask.entity) hash_match(hasher, {mask.span, mask.entity, mask.naming});
  }
  return hasher.add(join(scan.names, "\n")).add(join(scan.cues, "\n")).finish();
}

/// A country, or a role or place of a culture's file: `American`, `Senate`, `Texas`.
bool is_well_known(const Tie& tie) {
  return !tie.is_cue && tie.sense->entry && !tie.sense->entry->is_persons_name();
}

}  // namespace

/// The scan of one passage.
class Scanner::Scanning {
 public:
  Scanning(const Scanner& scanner, const Passage& passage)
      : scanner_(scanner),
        passage_(passage),
        composed_(passage.text),
        culture_(passage.culture),
        prose_{composed_.text(), scanner.profiles_.of(passage.language), passage.opens_text,
               passage.is_lower_case} {
    if (!culture_.empty()) return;
    culture_ = scanner.home_cultures_.get(passage.language,
                                          [&] { return region_of_language(passage.language); });
  }

  Scan run() {
    pack_ = scanner_.matcher_.match({prose_.text, passage_.language, passage_.culture});
    hide_personal_data();
    known_ = scanner_.ties_.find_known(prose_, passage_.language, culture_);
    mask_entities();
    if (passage_.of != Passage::Of::own_mold) take_amounts();
    keep_leftmost_longest(scan_.masks);
    if (passage_.of == Passage::Of::filled) return only_cues();
    if (passage_.of != Passage::Of::own_mold) list_ties();
    for (Mask& mask : scan_.masks) mask.span = composed_.in_original(mask.span);
    return std::move(scan_);
  }

 private:
  bool is_shared_text() const {
    return passage_.of == Passage::Of::shared_text || passage_.of == Passage::Of::filled;
  }

  /// Names count only where one may swallow a cue.
  Scan only_cues() {
    const bool may_have_cue = !open_.empty() || std::ranges::any_of(known_, &Tie::is_cue) ||
                              scanner_.ties_.may_guess_cue(prose_, culture_);
    if (may_have_cue) list_ties();
    return {.cues = std::move(scan_.cues)};
  }

  /// No name or cue may take it in, since those go into sheets and can be sent out.
  void hide_personal_data() {
    personal_data_ = scanner_.personal_data_.find(prose_.text);
    if (personal_data_.empty()) return;
    hidden_ = prose_.text;
    for (const auto& [span, type] : personal_data_) {
      hidden_.replace(span.begin, span.size(), span.size(), '#');
    }
    prose_.text = hidden_;
  }

  bool is_covered_by(Span span, const std::vector<Span>& apart) const {
    return is_covered(prose_, span, overlapping(apart, span));
  }
  std::span<const Tie> known_in(Span span) const { return overlapping(known_, span, &Tie::span); }

  void mask_entities() {
    std::vector<Span> entities(pack_.entities.size());
    std::ranges::transform(pack_.entities, entities.begin(), &EntityMatch::span);
    const std::vector<Span> in_packs = united(entities, pack_.ignored);
    for (const EntityMatch& match : pack_.entities) {
      const auto protects = [&](const Tie& tie) {
        if (tie.is_cue || !lies_within(match.span, tie.span)) return false;
        // A curator may have decided on `Harvard University` word by word, but not on `North
        // America`.
        const bool is_same_thing =
            tie.sense->entry && has_name(*tie.sense->entry, match.span.in(prose_.text));
        return !is_covered_by(tie.span, is_same_thing ? in_packs : entities);
      };
      if (std::ranges::any_of(known_in(match.span), protects) || is_false_friend(match)) continue;
      scan_.masks.push_back({match.span, match.entity->type, match.entity, match.naming});
    }
    for (const auto& [span, type] : personal_data_) scan_.masks.push_back({span, type});
  }

  /// Korea's `won` and Mexico's `SAT` mean something else in an American text.
  bool is_false_friend(const EntityMatch& match) const {
    const bool is_foreign =
        !passage_.culture.empty() && match.entity->culture != culture_ && !match.entity->shared;
    if (!is_foreign) return false;
    const auto is_own_name = [&](const Tie& tie) {
      return tie.span == match.span && tie.sense->kind() == AtlasEntry::Kind::role &&
             tie.sense->entry->culture == culture_;
    };
    const bool follows_number =
        match.span.begin >= 2 && is_ascii_digit(prose_.text[match.span.begin - 2]);
    const bool is_ordinary = prose_.profile.dictionary.is_ordinary(match.span.in(prose_.text));
    return std::ranges::any_of(known_in(match.span), is_own_name) ||
           (is_ordinary && !follows_number);
  }

  void take_amounts() {
    UntrackedReads reads;  // The rules reach the fingerprint through the masks.
    for (Amount& amount : find_amounts(prose_.text, prose_.profile, culture_)) {
      amounts_.push_back(amount.span);
      if (lies_in_one(amount.span, pack_.ignored)) continue;
      const bool is_slot = amount.value && is_shared_text() &&
                           scanner_.packs_.adapts_amounts_of(culture_, amount.kind, reads);
      // Metres and kilograms are at home nearly everywhere.
      const bool is_telling =
          amount.kind == Quantity::Kind::money || habits_of(culture_).is_customary;
      if (is_slot) {
        scan_.masks.push_back({.span = amount.span, .amount = std::move(amount.value)});
      } else if (is_telling) {
        open_.push_back({amount.span, true});
      }
    }
  }

  /// `Texas Senate` is a name of its own, though both its words are known.
  bool has_local_body(Span span) const {
    using Kind = AtlasEntry::Kind;
    const auto is_local_body = [&](const Tie& place, const Tie& body) {
      const bool is_place = place.sense->kind() == Kind::state || place.sense->kind() == Kind::city;
      return is_place && body.sense->kind() == Kind::role && place.span.end + 1 == body.span.begin;
    };
    const std::span<const Tie> parts = known_in(span);
    return std::ranges::adjacent_find(parts, is_local_body) != parts.end();
  }

  /// `Trick NASA` is about NASA alone.
  Span past_ordinary_opener(Span span) const {
    const std::size_t space = span.in(prose_.text).find(' ');
    if (space == std::string_view::npos || !prose_.opens_sentence(span.begin)) return span;
    const Span opener{span.begin, span.begin + space};
    const bool is_ordinary =
        prose_.profile.dictionary.is_ordinary(fold_case(opener.in(prose_.text)));
    return is_ordinary && known_in(opener).empty() ? Span{opener.end + 1, span.end} : span;
  }

  void list_ties() {
    std::vector<Span> masks(scan_.masks.size());
    std::ranges::transform(scan_.masks, masks.begin(), &Mask::span);
    const std::vector<Span> decided_cues = united(masks, pack_.ignored);
    const std::vector<Span> decided = united(decided_cues, pack_.loosely_ignored);
    list_guesses(decided);
    for (const auto& [found, name] : pack_.uncapitalized) {
      if (!lies_in_one(found.whole, decided) && prose_.means(found, name, Fame::project))
        open_.push_back({found.whole});
    }
    for (const Tie& tie : known_) {
      if (!is_settled(tie, tie.is_cue ? decided_cues : decided)) open_.push_back(tie);
    }
    // The `feet tall` of `200 feet tall` is decided with its amount.
    std::erase_if(open_, [&](const Tie& tie) {
      const std::span<const Span> amounts = overlapping(amounts_, tie.span);
      return tie.is_cue && !amounts.empty() && amounts.front() != tie.span &&
             amounts.front().begin <= tie.span.begin;
    });
    keep_leftmost_longest(open_);
    for (const Tie& tie : open_)
      (tie.is_cue ? scan_.cues : scan_.names).emplace_back(tie.span.in(prose_.text));
  }

  /// Leaves out those that are made of names which are decided, or listed on their own.
  void list_guesses(const std::vector<Span>& decided) {
    const std::vector<Tie> guesses = scanner_.ties_.guess(prose_, culture_);
    if (guesses.empty()) return;
    std::vector<Span> recognized = scanner_.ties_.find_unbound(prose_);
    for (const Tie& tie : known_) {
      // `East Coast` is listed as a name, though the atlas has the cue `east coast`.
      const bool is_capitalized_cue = tie.is_cue && has_capital(tie.sense->spelling);
      if (is_well_known(tie) || is_capitalized_cue) recognized.push_back(tie.span);
    }
    const std::vector<Span> accounted_for = united(std::move(recognized), decided);
    for (const Tie& tie : guesses) {
      if (lies_in_one(tie.span, decided)) continue;
      const bool is_open = tie.is_cue || has_local_body(tie.span) ||
                           !is_covered_by(past_ordinary_opener(tie.span), accounted_for);
      if (is_open) open_.push_back(tie);
    }
  }

  /// Ignoring `North` does not settle `North America`, but ignoring `U.S` settles `U.S.`.
  bool is_settled(const Tie& known, const std::vector<Span>& decided) const {
    const bool hides_entity = std::ranges::any_of(
        overlapping(pack_.entities, known.span, &EntityMatch::span),
        [&](const EntityMatch& match) { return !lies_in_one(match.span, decided); });
    return !hides_entity && is_covered_by(known.span, decided);
  }

  const Scanner& scanner_;
  const Passage& passage_;
  ComposedText composed_;
  std::string_view culture_;
  Prose prose_;
  std::string hidden_;
  PackMatches pack_;
  std::vector<PatternMatch> personal_data_;
  std::vector<Tie> known_;
  std::vector<Span> amounts_;
  std::vector<Tie> open_;
  Scan scan_;
};

void declare_atlas(OptionSet& options, Files& atlas) {
  options.add("atlas", atlas, "Cultures' files that add to or override the built-in atlas")
      .in_project(project_atlas)
      .unkeyed();
}

Scanner::Scanner(const Packs& packs, const LanguageProfiles& profiles, const TextMap& patterns,
                 const std::vector<std::string>& atlas_files, Notices& notices)
    : packs_(packs),
      profiles_(profiles),
      matcher_(packs, profiles),
      personal_data_(patterns),
      ties_(atlas_files, profiles, notices) {}

void Scanner::learn(std::span<const std::string> names) {
  ties_.learn(names);
  short_passages_.clear();
}

Scan Scanner::scan_by_key(std::string_view key) const {
  constexpr std::size_t longest_kept = 100;
  const Passage passage = read_key(key);
  const auto scan = [&] { return Scanning(*this, passage).run(); };
  return passage.text.size() <= longest_kept ? short_passages_.get(key, scan) : scan();
}

Scan Scanner::scan(const Passage& passage, Reads& reads) const {
  if (passage.text.empty()) return {};
  write_key(passage, latest.key);
  latest.scan = scan_by_key(latest.key);
  latest.scanner = this;
  reads.note(*this, latest.key);
  latest.scanner = nullptr;
  return std::move(latest.scan);
}

Digest Scanner::fingerprint(std::string_view key) const {
  if (latest.scanner == this && latest.key == key) return hash_scan(latest.scan);
  return hash_scan(scan_by_key(key));
}

}  // namespace transcreate
