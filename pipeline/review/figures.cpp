#include "review/figures.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace transcreate::review {
namespace {

Object to_object(const StatusCounts& counts) {
  Object object;
  for (std::size_t i = 0; i < review_status_names.size(); ++i) {
    object.append(review_status_names.at(i), counts.counts.at(i));
  }
  return object;
}

Value or_null(std::optional<double> number) { return number ? Value(*number) : Value(); }

/// Each person's first word on each version of the text: later ones have seen a discussion.
std::map<std::string, Ratings> ratings_by_version(DecisionBook::List decisions) {
  std::map<std::string, Ratings> versions;
  for (const Decision* decision : decisions) {
    const Action action = decision->action == Action::suggest ? Action::edit : decision->action;
    if (action > Action::reject || decision->before.empty()) continue;
    versions[decision->shown].try_emplace(person_key(decision->reviewer), static_cast<int>(action));
  }
  return versions;
}

Object describe_group(const std::string& language, const std::string& provider,
                      const std::vector<Ratings>& units) {
  const auto edited = std::ranges::count_if(units, [](const Ratings& unit) {
    return std::ranges::count(unit, static_cast<int>(Action::edit), &Ratings::value_type::second) >
           0;
  });
  return {{"language", language},
          {"provider", provider},
          {"reviewed", units.size()},
          {"edited", edited},
          {"edit_rate", static_cast<double>(edited) / static_cast<double>(units.size())},
          {"rated_twice",
           std::ranges::count_if(units, [](const Ratings& unit) { return unit.size() > 1; })},
          {"kappa", or_null(cohen_kappa(units))},
          {"alpha", or_null(krippendorff_alpha(units))}};
}

}  // namespace

void Progress::add(const std::string& language, Status status, std::size_t items) {
  all.counts.at(static_cast<std::size_t>(status)) += items;
  by_language[language].counts.at(static_cast<std::size_t>(status)) += items;
}

Progress progress_of(const Queue& queue) {
  Progress progress;
  for (const Entry& entry : queue.entries()) {
    progress.add(entry.item.language, entry.standing.status, 1);
  }
  for (const auto& [language, texts] : queue.left_out().texts) {
    progress.add(language, Status::not_needed, texts);
  }
  return progress;
}

Object to_object(const Progress& progress) {
  Object languages;
  for (const auto& [language, counts] : progress.by_language) {
    languages.append(language, to_object(counts));
  }
  return {{"items", to_object(progress.all)}, {"languages", std::move(languages)}};
}

std::vector<RatedText> rated_texts_of(const Entry& entry) {
  const Item& item = entry.item;
  const DecisionBook::List decisions = entry.history.decisions();
  std::vector<RatedText> texts;
  if (!item.is_editable() || decisions.empty()) return texts;
  std::map<std::string, Ratings> versions = ratings_by_version(decisions);
  const auto take = [&](const std::string& text, const std::string& provider) {
    auto version = versions.extract(shown_hash(item.id, text));
    if (version) texts.push_back({item.language, provider, std::move(version.mapped())});
  };
  take(item.base, item.provider.empty() ? "none" : item.provider);
  for (const Decision* decision : decisions) {
    if (decision->action == Action::edit) take(decision->text, "reviewer");
  }
  return texts;
}

Array agreement_figures(std::span<const RatedText> texts) {
  std::map<std::pair<std::string, std::string>, std::vector<Ratings>> groups;
  for (const RatedText& text : texts)
    groups[{text.language, text.provider}].push_back(text.ratings);
  Array figures;
  for (const auto& [group, units] : groups) {
    figures.emplace_back(describe_group(group.first, group.second, units));
  }
  return figures;
}

Array agreement_figures(const Queue& queue) {
  std::vector<RatedText> texts;
  for (const Entry& entry : queue.entries()) {
    std::ranges::move(rated_texts_of(entry), std::back_inserter(texts));
  }
  return agreement_figures(texts);
}

}  // namespace transcreate::review
