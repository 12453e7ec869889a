#include "review/setup.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace transcreate::review {

bool Policy::wants(std::string_view what) const { return std::ranges::count(wanted, what) > 0; }

bool Policy::is_curator(std::string_view reviewer) const {
  return std::ranges::count(curators, person_key(reviewer), person_key) > 0;
}

void Setup::Options::declare(OptionSet& options) {
  options.add("policy", policy.wanted,
              "What needs a person: flagged, unchecked, refused, machine, adapted, counterparts, "
              "agnostic, all");
  options.add("share", policy.share, "Also this seeded share of the other texts")
      .at_least(0)
      .at_most(1);
  options.add("seed", policy.seed, "Seeds the share").inherited();
  options
      .add("approvals", policy.approvals,
           "How many people besides its author must approve a text; with 0, an edit that passes "
           "the checks stands by itself")
      .at_least(0);
  options.add("curators", policy.curators, "The reviewers whose word settles a disagreement");
  options.add("glossary", glossary, "TBX files or tables of terms, shown to people");
  declare_packs(options, cultures);
  declare_profiles(options, profiles);
  matrix.declare(options);
}

Setup::Setup(const Options& options, Notices& notices)
    : policy(options.policy),
      matrix(options.matrix),
      packs(options.cultures.paths, notices),
      profiles(options.profiles.paths, notices),
      glossary(Glossary::shared(options.glossary.paths, notices)),
      taxonomy(options.taxonomy.paths, notices) {
  const std::vector<std::string_view> known{"flagged", "unchecked",    "refused",  "machine",
                                            "adapted", "counterparts", "agnostic", "all"};
  for (const std::string& what : policy.wanted) {
    if (std::ranges::count(known, what) > 0) continue;
    throw OptionError("policy", fmt::format("unknown policy '{}'; {}", what, suggest(what, known)));
  }
}

Option& declare_decisions(OptionSet& options, Files& files) {
  return options.add("decisions", files,
                     "Files from 'transcreate review backup'; a project also reads decisions/");
}

}  // namespace transcreate::review
