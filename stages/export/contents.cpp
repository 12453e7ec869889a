#include "stages/export/description.hpp"
#include "text/locale_data.hpp"

namespace transcreate::exporting {
namespace {

/// In the form of a taxonomy file's `domains`, with the records' other spellings as aliases.
Object tiers_of_domains(const Description& about) {
  Object domains;
  for (const auto& [spelling, records] : about.census.domains) {
    const Result<const RiskDomain*> known = about.design.domains.find(spelling);
    if (!known) continue;
    const RiskDomain& domain = **known;
    if (!domains.contains(domain.name)) {
      Object tiers;
      for (std::size_t at = 0; at < dimension_codes.size(); ++at) {
        tiers.append(dimension_codes.at(at), domain.tiers.at(at));
      }
      domains.append(domain.name, Object{{"aliases", Array()}, {"tiers", tiers}});
    }
    if (spelling == domain.name) continue;
    domains.find(domain.name)->if_object()->find("aliases")->if_array()->emplace_back(spelling);
  }
  return domains;
}

Object tiers_of(const Description& about) {
  Object tasks;
  for (const auto& [task, tier] : about.census.own_tiers) tasks.append(task, tier);
  return {{"domains", tiers_of_domains(about)}, {"tasks", tasks}};
}

}  // namespace

std::optional<Pair> Description::source() const { return census.origins.source(design.matrix); }

std::vector<std::string> Description::pair_names() const {
  std::vector<std::string> names;
  const std::optional<Pair> from = source();
  if (!from) return names;
  for (const Pair& pair : census.origins.pairs(*from, design.matrix)) names.push_back(pair.name());
  return names;
}

Object contents_of(const Description& about) {
  const Census& census = about.census;
  const std::optional<Pair> source = about.source();
  Object prompts;
  for (const auto& [kind, tally] : census.prompts) {
    prompts.append(kind, Object{{"all", tally.all()}, {"distinct", tally.distinct()}});
  }
  return {{"source", source ? Value(source->name()) : Value()},
          {"pairs", to_array(about.pair_names())},
          {"tasks", census.tasks},
          {"records", census.records},
          {"molds", census.molds.size()},
          {"prompts", prompts},
          {"fields", to_array(census.columns)},
          {"cells", to_object(census.cells)},
          {"domains", to_object(census.domains)},
          {"tiers", tiers_of(about)},
          {"categories", to_object(census.categories)},
          {"checks", to_object(census.verdicts)},
          {"texts", Object{{"all", census.texts},
                           {"machine_translated", about.machine_translated()},
                           {"reviewed", census.reviewed_texts},
                           {"by_reviewers", to_object(census.texts_by_reviewers)}}},
          {"locale_data",
           Object{{"tool", locale_data_version()}, {"cells", to_object(census.locale_data)}}}};
}

}  // namespace transcreate::exporting
