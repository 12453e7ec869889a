#include "masking/ties.hpp"

#include <re2/re2.h>

#include <algorithm>

#include "core/resources.hpp"
#include "crypto/sha256.hpp"
#include "formats/yaml.hpp"
#include "masking/likely_names.hpp"
#include "text/language.hpp"
#include "text/regex.hpp"

namespace transcreate {
namespace {

bool takes_ending(const AtlasSense& sense, std::string_view ending, const NameHabits& habits) {
  if (ending.empty() || sense.form == "adjective") return true;
  return ending == habits.endings.front() && !(sense.entry && sense.entry->is_persons_name());
}

/// `attorney general` and `ZIP code` are, another country's adjective, and all that a file lists.
bool is_cue_of(std::string_view culture, const AtlasSense& sense) {
  const std::string_view last_word = sense.spelling.substr(sense.spelling.rfind(' ') + 1);
  const bool is_own = sense.entry && sense.entry->culture == culture;
  const bool is_thing =
      sense.kind() == AtlasEntry::Kind::role || sense.kind() == AtlasEntry::Kind::currency;
  if (sense.form == "adjective") return !is_own;
  return sense.kind() == AtlasEntry::Kind::cue || (is_own && is_thing && is_common_noun(last_word));
}

void add_pattern_matches(const RE2& pattern, std::string_view text, std::vector<Tie>& ties) {
  re2::StringPiece match;
  for (std::size_t at = 0;
       at < text.size() &&
       pattern.Match({text.data(), text.size()}, at, text.size(), RE2::UNANCHORED, &match, 1);) {
    const auto begin = static_cast<std::size_t>(match.data() - text.data());
    at = begin + match.size();
    if (!match.empty()) {
      ties.push_back({{begin, at}, true});
    } else if (at < text.size()) {
      next_code_point(text, at);
    }
  }
}

Phrases<std::string> load_unbound_terms() {
  const std::string path = "schemas/atlas/everywhere.yaml";
  const Setting fields = parse_yaml(find_resource(path)->bytes, path);
  Phrases<std::string> terms;
  for (const Setting& field : fields.entries()) {
    for (const std::string& term : field.texts()) terms.add(term, term);
  }
  return terms;
}

}  // namespace

TieFinder::TieFinder(const std::vector<std::string>& atlas_files, const LanguageProfiles& profiles,
                     Notices& notices)
    : profiles_(profiles) {
  static SharedValues<Known> loaded;
  known_ = loaded.get(
      KeyHasher("ties").add(hash_of_files(atlas_files)).add(profiles.files_hash()).finish(),
      [&] { return std::make_shared<Known>(atlas_files, notices); });
}

void TieFinder::learn(std::span<const std::string> names) {
  learnt_ = {};
  for (const std::string& name : names) learnt_.add(name, name);
}

std::vector<Tie> TieFinder::find_known(const Prose& prose, std::string_view language,
                                       std::string_view culture) const {
  const Gazetteer& gazetteer =
      known_->gazetteers.get(join(std::array{language, culture}, " "), [&] {
        // With a dictionary, capitals and spelling show the lesser places by themselves.
        GazetteerScope scope{language, {std::string(culture)}, !prose.profile.dictionary.exists()};
        const std::string home = region_of_language(language);
        if (home != culture) scope.cultures.push_back(home);
        return make_gazetteer(atlas(), scope, prose.profile);
      });
  const auto choose = [&](const PhraseSpan& found, std::span<const AtlasSense> senses) {
    return sense_in(prose, found, senses);
  };
  std::vector<Tie> ties;
  for (const auto& [found, sense] :
       gazetteer.find({prose.text, profiles_, prose.profile.names.endings}, choose)) {
    ties.push_back({found.whole, is_cue_of(culture, *sense), sense});
  }
  return ties;
}

std::vector<Tie> TieFinder::guess(const Prose& prose, std::string_view culture) const {
  std::vector<Tie> ties;
  for (const Span& span : find_likely_names(prose, profiles_)) ties.push_back({span});
  const auto choose = [&](const PhraseSpan& found, std::span<const std::string> names) {
    const auto name = std::ranges::find_if(
        names, [&](const std::string& one) { return prose.means(found, one, Fame::project); });
    return name == names.end() ? nullptr : &*name;
  };
  for (const auto& match : learnt_.find({prose.text, profiles_}, choose)) {
    ties.push_back({match.span.whole});
  }
  if (const auto& pattern = atlas().file(culture).cue_pattern) {
    add_pattern_matches(*pattern, prose.text, ties);
  }
  return ties;
}

bool TieFinder::may_guess_cue(const Prose& prose, std::string_view culture) const {
  const auto& pattern = atlas().file(culture).cue_pattern;
  return pattern && matches_part(prose.text, *pattern);
}

std::vector<Span> TieFinder::find_unbound(const Prose& prose) const {
  static const Phrases<std::string> terms = load_unbound_terms();
  static const std::vector<std::string> plural{"s"};
  const auto choose = [&](const PhraseSpan& found, std::span<const std::string> spellings) {
    const auto term = std::ranges::find_if(spellings, [&](const std::string& one) {
      return !has_capital(found.spelled) || !is_all_capitals(one) || is_all_capitals(found.spelled);
    });
    return term == spellings.end() ? nullptr : &*term;
  };
  std::vector<Span> spans;
  for (const auto& match : terms.find({prose.text, profiles_, plural}, choose))
    spans.push_back(match.span.whole);
  return spans;
}

const AtlasSense* sense_in(const Prose& prose, const PhraseSpan& found,
                           std::span<const AtlasSense> senses) {
  const auto sense = std::ranges::find_if(senses, [&](const AtlasSense& one) {
    const bool is_slight = !one.entry || one.entry->is_persons_name();
    return takes_ending(one, found.ending, prose.profile.names) &&
           prose.means(found, one.spelling, is_slight ? Fame::slight : Fame::great);
  });
  return sense == senses.end() ? nullptr : &*sense;
}

bool is_covered(const Prose& prose, Span span, std::span<const Span> covers) {
  std::string rest(span.in(prose.text));
  bool has_cover = false;
  for (const Span& cover : covers) {
    if (!cover.overlaps(span)) continue;
    has_cover = true;
    const std::size_t begin = std::max(cover.begin, span.begin);
    const std::size_t size = std::min(cover.end, span.end) - begin;
    rest.replace(begin - span.begin, size, size, ' ');
  }
  if (!has_cover) return false;
  std::string word;
  for (const char32_t c : to_code_points(fold_case(rest) + ' ')) {
    if (is_letter(c)) {
      append_utf8(word, c);
      continue;
    }
    if (!word.empty() && !prose.is_stop_word(word) && !is_linking_word(word)) return false;
    word.clear();
  }
  return true;
}

}  // namespace transcreate
