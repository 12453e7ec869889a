#include "translation/checks/personal_names.hpp"

#include <algorithm>
#include <string>

#include "core/strings.hpp"
#include "language/given_names.hpp"

namespace transcreate::checks {
namespace {

/// A word of a name.
struct NamePart {
  std::size_t name = 0;  ///< Its name's place in the list, which its neighbours share.
  NameSpelling spelling;
  std::uint32_t stem = 0;
  std::string folded;
  bool is_given = false;     ///< It is a known given name.
  bool is_personal = false;  ///< It is that, or no ordinary word, title or acronym.
  bool is_surplus = false;   ///< The other text has it less often.
};

using NameParts = std::vector<NamePart>;

NameParts parts_of(const Reading& reading, std::span<const Name> names) {
  const Dictionary& dictionary = reading.profile.dictionary;
  NameParts parts;
  for (std::size_t i = 0; i < names.size(); ++i) {
    for (const Word& word : names[i].words) {
      if (word.size() == 1) continue;  // An initial may stand for any name.
      const Letters letters = reading.letters(word);
      NamePart part{i, NameSpelling(letters), stem_of(letters), folded(letters)};
      if (!is_acronym(letters) && !given_names().is_title(part.folded)) {
        part.is_given = given_names().knows(part.folded);
        part.is_personal =
            part.is_given || (dictionary.exists() && !dictionary.is_ordinary(part.folded));
      }
      parts.push_back(std::move(part));
    }
  }
  return parts;
}

/// One for each of the parts, sorted.
std::vector<std::uint64_t> hash_words(const Reading& reading, std::span<const Name> names) {
  std::vector<std::uint64_t> hashes;
  for (const Name& name : names) {
    for (const Word& word : name.words) {
      if (word.size() > 1) hashes.push_back(StringHash()(folded(reading.letters(word))));
    }
  }
  std::ranges::sort(hashes);
  return hashes;
}

bool is_form_of(const NamePart& one, const NamePart& other) {
  if (one.folded == other.folded) return true;
  // Mark and Mary are as close as many a respelling.
  if (one.is_given && other.is_given) return given_names().are_one(one.folded, other.folded);
  const auto is_clipped_from = [](const NamePart& piece, const NamePart& whole) {
    return piece.is_personal &&
           (whole.folded.starts_with(piece.folded) || whole.folded.ends_with(piece.folded));
  };
  // Syllables have too few letters to count their differences: Li, Lee.
  const Letters ours = one.spelling.letters;
  const Letters theirs = other.spelling.letters;
  const bool are_like_syllables =
      std::max(ours.size(), theirs.size()) <= 3 && ours[0].code == theirs[0].code;
  return is_clipped_from(one, other) || is_clipped_from(other, one) || are_like_syllables ||
         one.stem == other.stem || is_respelling(one.spelling, other.spelling);
}

/// Those of `all` that stand about where `ours[at]` does. To weigh every pair would take minutes
/// in a long list of names.
std::span<const NamePart> near(const NameParts& all, const NameParts& ours, std::size_t at) {
  constexpr std::size_t reach = 40;
  const std::size_t middle = at * all.size() / ours.size();
  const std::size_t first = middle - std::min(middle, reach);
  return std::span(all).subspan(first, std::min(middle + reach, all.size()) - first);
}

void mark_surplus(NameParts& parts, const NameParts& opposite) {
  StringMap<int> extra_copies;
  for (const NamePart& part : parts) ++extra_copies[part.folded];
  for (const NamePart& part : opposite) --extra_copies[part.folded];
  for (std::size_t i = 0; i < parts.size(); ++i) {
    NamePart& part = parts[i];
    const auto forms = [&](const NameParts& all) {
      return std::ranges::count_if(near(all, parts, i),
                                   [&](const NamePart& other) { return is_form_of(part, other); });
    };
    part.is_surplus =
        part.is_personal && extra_copies[part.folded] > 0 && forms(parts) > forms(opposite);
  }
}

/// The words on each side of one, within its name; null at the name's edge.
struct Flanks {
  Flanks(const NameParts& parts, std::size_t at) {
    if (at > 0 && parts[at - 1].name == parts[at].name) left = &parts[at - 1];
    if (at + 1 < parts.size() && parts[at + 1].name == parts[at].name) right = &parts[at + 1];
  }

  bool is_bare() const { return left == nullptr && right == nullptr; }

  const NamePart* left = nullptr;
  const NamePart* right = nullptr;
};

/// Whether two words hold the same place in a person's name. Beside an ordinary word, only a given
/// name shows a person: the `Dutch Premier` is the `Netherlands Premier`.
bool hold_one_place(const Flanks& ours, const Flanks& theirs, bool has_given_name) {
  const auto is_anchor = [&](const NamePart* one, const NamePart* other) {
    return one != nullptr && other != nullptr && (one->is_personal || has_given_name) &&
           is_form_of(*one, *other);
  };
  return is_anchor(ours.left, theirs.left) || is_anchor(ours.right, theirs.right) ||
         (has_given_name && ours.is_bare() && theirs.is_bare());
}

}  // namespace

std::vector<ChangedName> find_changed_persons(const Reading& source,
                                              std::span<const Name> source_names,
                                              const Reading& back,
                                              std::span<const Name> back_names) {
  // A change takes a word that only the source has, and one that only the other text has.
  const std::vector<std::uint64_t> our_words = hash_words(source, source_names);
  const std::vector<std::uint64_t> their_words = hash_words(back, back_names);
  if (std::ranges::includes(our_words, their_words) ||
      std::ranges::includes(their_words, our_words)) {
    return {};
  }
  NameParts ours = parts_of(source, source_names);
  NameParts theirs = parts_of(back, back_names);
  mark_surplus(ours, theirs);
  mark_surplus(theirs, ours);
  std::vector<ChangedName> changes;
  std::vector<bool> is_taken(back_names.size());
  for (std::size_t i = 0; i < ours.size(); ++i) {
    const NamePart& lost = ours[i];
    const bool is_reported = !changes.empty() && changes.back().before == lost.name;
    if (!lost.is_surplus || is_reported) continue;
    for (const NamePart& added : near(theirs, ours, i)) {
      const auto j = static_cast<std::size_t>(&added - theirs.data());
      if (added.is_surplus && !is_taken[added.name] && !is_form_of(lost, added) &&
          hold_one_place({ours, i}, {theirs, j}, lost.is_given || added.is_given)) {
        changes.push_back({lost.name, added.name});
        is_taken[added.name] = true;
        break;
      }
    }
  }
  return changes;
}

}  // namespace transcreate::checks
