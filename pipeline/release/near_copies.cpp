#include "release/near_copies.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "core/strings.hpp"
#include "formats/json.hpp"
#include "model/fields.hpp"
#include "model/project_run.hpp"
#include "release/distinct_prompts.hpp"
#include "sampling/grams.hpp"

namespace transcreate {
namespace {

/// Numbers of `DistinctPrompts`.
using TextNumbers = std::vector<std::size_t>;

class NearCopyFinder {
 public:
  NearCopyFinder(TableRun& run, const NearCopySearch& search)
      : run_(run),
        project_(ProjectRun::of(run)),
        search_(search),
        prompts_(search),
        outlines_(project_.notes()) {}

  void run() {
    // Sifting all outlines for this many texts costs about as much as a whole search.
    constexpr std::size_t most_sifted = 1500;
    const Digest name =
        note_name("known likeness/1").add(std::bit_cast<std::uint64_t>(search_.likeness)).finish();
    outlines_.keep_all();
    report_equal_texts();
    const TextNumbers unsettled = go_by(project_.notes().recall_as<KnownLikeness>(name));
    if (unsettled.empty()) return;
    const bool is_whole = unsettled.size() > most_sifted || unsettled.size() == prompts_.size();
    search_among(is_whole ? all_texts() : with_possible_partners(unsettled));
    if (is_whole || search_.leaves_findings) project_.notes().remember(name, pack(findings()));
  }

 private:
  TextPrint print_at(std::size_t text) const { return prompts_.first_with(text).text; }

  TextNumbers all_texts() const {
    TextNumbers all(prompts_.size());
    std::iota(all.begin(), all.end(), 0);
    return all;
  }

  TextNumbers texts_with(TextPrint print) const {
    TextNumbers texts;
    for (auto at = prompts_.first_from(print); at < prompts_.size() && print_at(at) == print;
         ++at) {
      texts.push_back(at);
    }
    return texts;
  }

  bool matters(std::size_t a, std::size_t b) const {
    const GroupedText one = prompts_.grouped(a);
    const GroupedText other = prompts_.grouped(b);
    return !(one.is_aloof && other.is_aloof) && !(one.group && one.group == other.group);
  }

  void report_equal_texts() const {
    for (std::size_t text = 1; text < prompts_.size(); ++text) {
      for (std::size_t other = text; other > 0 && print_at(other - 1) == print_at(text); --other) {
        if (matters(text, other - 1)) prompts_.report(text, other - 1);
      }
    }
  }

  /// Reports the pairs that are known, and returns the texts for which that is not enough.
  TextNumbers go_by(const std::optional<KnownLikeness>& known) {
    if (!known) return all_texts();
    for (const auto& [one, other] : known->near) {
      const TextNumbers ones = texts_with(one);
      const TextNumbers others = texts_with(other);
      if (!ones.empty() && !others.empty()) near_.emplace_back(one, other);
      for (const std::size_t a : ones) {
        for (const std::size_t b : others) {
          if (matters(a, b)) prompts_.report(a, b);
        }
      }
    }
    return known->unsettled_among(prompts_.all_grouped());
  }

  /// The texts whose prints are in one range of the outlines' notes.
  std::pair<std::size_t, std::size_t> texts_in_range(std::size_t range) const {
    const auto first_of = [&](std::size_t one) {
      return one == OutlineNotes::ranges ? prompts_.size()
                                         : prompts_.first_from(OutlineNotes::first_print_of(one));
    };
    return {first_of(range), first_of(range + 1)};
  }

  /// A text whose outline is not noted may be anyone's partner.
  TextNumbers with_possible_partners(const TextNumbers& texts) {
    std::vector<GramOutline> sought;
    for (const std::string& text : read_texts(texts)) {
      sought.push_back(GramOutline::of(gram_set(text, Openings::left_out)));
    }
    std::vector<char> is_wanted(prompts_.size());
    for (const std::size_t text : texts) is_wanted[text] = 1;
    run_.parallel_for(OutlineNotes::ranges, [&](std::size_t range) {
      const auto [first, end] = texts_in_range(range);
      if (first == end) return;
      const OutlineNotes::Range noted = outlines_.load(range);
      for (std::size_t text = first; text < end; ++text) {
        const GramOutline* own = OutlineNotes::find(noted, print_at(text));
        const auto is_close = [&](const auto& one) {
          return own->may_be_near(one, search_.likeness);
        };
        if (!own || std::ranges::any_of(sought, is_close)) is_wanted[text] = 1;
      }
    });
    TextNumbers wanted = all_texts();
    std::erase_if(wanted, [&](std::size_t text) { return is_wanted[text] == 0; });
    return wanted;
  }

  std::vector<std::string> read_texts(const TextNumbers& texts) {
    std::vector<std::pair<std::size_t, std::size_t>> wanted;  // A record, and a place in `texts`.
    wanted.reserve(texts.size());
    for (const std::size_t text : texts) {
      wanted.emplace_back(prompts_.first_with(text).record, wanted.size());
    }
    std::ranges::sort(wanted);
    const auto record_of = [](const auto& entry) { return entry.first; };
    const std::function<bool(std::string_view)> is_prompt = [](std::string_view name) {
      return std::ranges::count(field::prompts, name) > 0;
    };
    std::vector<std::string> read(texts.size());
    project_.for_each_chunk([&](const InputBlock& chunk) {
      const auto next = std::ranges::lower_bound(wanted, chunk.positions.front(), {}, record_of);
      if (next == wanted.end() || next->first > chunk.positions.back()) return Finish();
      const std::string lines = chunk.load();
      for (std::size_t record = chunk.positions.front(); const auto line : split_lines(lines)) {
        const auto own = std::ranges::equal_range(next, wanted.end(), record++, {}, record_of);
        if (own.empty()) continue;
        for (const auto& prompt : CellPrints::prompts_in(pick_fields(line, is_prompt))) {
          for (const auto& [unused, place] : own) {
            if (print_at(texts[place]) == prompt.print) read[place] = prompt.text;
          }
        }
      }
      return Finish();
    });
    return read;
  }

  void search_among(TextNumbers texts) {
    std::ranges::sort(texts, {}, [&](std::size_t text) { return prompts_.place_of(text); });
    NearPairSearch pairs{.threshold = search_.likeness};
    for (const std::size_t text : texts) {
      const GroupedText own = prompts_.grouped(text);
      pairs.groups.push_back(own.is_aloof ? 0 : own.group.value_or(0) + 1);
      pairs.families.push_back(prompts_.first_with(text).task);
    }
    pairs.matters = [&](std::size_t a, std::size_t b) { return matters(texts[a], texts[b]); };
    pairs.found = [&](std::size_t a, std::size_t b) {
      const TextPrint one = print_at(texts[a]);
      const TextPrint other = print_at(texts[b]);
      if (one != other) near_.emplace_back(std::minmax(one, other));
      return prompts_.report(texts[a], texts[b]);
    };
    pairs.for_each = [&](std::size_t count, const auto& work) { run_.parallel_for(count, work); };
    const std::vector<GramOutline> outlines = find_near_pairs(read_texts(texts), pairs);

    std::vector<const GramOutline*> by_text(prompts_.size());
    for (std::size_t at = 0; at < texts.size(); ++at) by_text[texts[at]] = &outlines[at];
    run_.parallel_for(OutlineNotes::ranges,
                      [&](std::size_t range) { note_outlines(range, by_text); });
  }

  /// `fresh` has null for each text that was not read.
  void note_outlines(std::size_t range, std::span<const GramOutline* const> fresh) const {
    const auto [first, end] = texts_in_range(range);
    if (std::ranges::none_of(fresh.subspan(first, end - first), std::identity())) return;
    const OutlineNotes::Range noted = outlines_.load(range);
    OutlineNotes::Range now;
    bool has_new = false;
    for (std::size_t text = first; text < end; ++text) {
      const GramOutline* known = OutlineNotes::find(noted, print_at(text));
      has_new = has_new || (fresh[text] != nullptr && known == nullptr);
      if (known || fresh[text]) now.emplace_back(print_at(text), known ? *known : *fresh[text]);
    }
    if (has_new) outlines_.save(range, now);
  }

  KnownLikeness findings() {
    KnownLikeness known{prompts_.all_grouped(), std::move(near_)};
    known.texts.erase(std::ranges::unique(known.texts, {}, &GroupedText::print).begin(),
                      known.texts.end());
    std::ranges::sort(known.near);
    known.near.erase(std::ranges::unique(known.near).begin(), known.near.end());
    return known;
  }

  TableRun& run_;
  ProjectRun& project_;
  const NearCopySearch& search_;
  DistinctPrompts prompts_;
  OutlineNotes outlines_;
  std::vector<std::pair<TextPrint, TextPrint>> near_;
};

}  // namespace

void declare_likeness(OptionSet& options, double& threshold) {
  options.add("likeness", threshold, "From here two prompts are near copies; 1 for exact ones only")
      .at_least(0.3)
      .at_most(1);
}

void find_near_copies(TableRun& run, const NearCopySearch& search) {
  NearCopyFinder(run, search).run();
}

}  // namespace transcreate
