#include "authoring/cast.hpp"

#include <algorithm>

#include "authoring/mention_setting.hpp"
#include "core/draw.hpp"
#include "language/people_words.hpp"
#include "model/quotation.hpp"

namespace transcreate {

Cast::Cast(const CasePeople& people, const TextRecord& task, const Slots& slots,
           const CastSources& sources, Reads& reads)
    : people_(people),
      case_text_(case_text_of(task.record())),
      task_id_(task.id()),
      sources_(sources),
      reads_(reads) {
  for (const Slot& slot : slots) taken_.push_back(slot.entity);
}

const Entity* Cast::entity_for(std::size_t person, const LanguageProfile& profile) {
  if (const auto* known = find_in(entities_, person)) return *known;
  const Pair& origin = sources_.names.origin;
  const auto people = sources_.names.packs.of_type(origin.culture, "person", reads_);
  std::vector<const Entity*> free(people.begin(), people.end());
  std::erase_if(free, [&](const Entity* entity) {
    return entity->shared || !entity->naming(origin.language) ||
           std::ranges::count(taken_, entity->key) > 0 || resembles_someone(*entity);
  });
  if (free.empty()) return nullptr;

  const Person& real = people_.all()[person];
  std::string_view gender = describe(person, profile).gender;
  if (gender.empty()) gender = profile.people->gender_of(fold_case(split(real.name, ' ').front()));
  // The case's words may go on with `his` or `her`.
  const auto rank = [&](const Entity* entity) {
    const bool differs = !gender.empty() && entity->naming(origin.language)->gender != gender;
    const std::string purpose = "person " + std::to_string(entities_.size());
    return std::pair(differs, draw_rank(sources_.seed, task_id_, purpose, entity->key));
  };
  const Entity* drawn = *std::ranges::min_element(free, {}, rank);
  taken_.push_back(drawn->key);
  return entities_[person] = drawn;
}

std::string_view Cast::role_for(std::size_t person, std::string_view role,
                                const LanguageProfile& profile) {
  if (const std::string* known = find_in(roles_, person)) return *known;
  if (role.empty()) role = describe(person, profile).role;
  std::vector<std::string> choices{std::string(role)};
  if (!role.empty() && !profile.people->another.empty()) {
    choices.push_back(profile.people->another + ' ' + std::string(split(role, ' ').back()));
  }
  choices.insert(choices.end(), profile.people->someone.begin(), profile.people->someone.end());
  // A language without a neutral word cannot put a role into any sentence unchanged.
  if (profile.people->someone.empty()) return {};
  for (const std::string& choice : choices) {
    const auto has_it = [&](const auto& other) { return other.second == choice; };
    if (!choice.empty() && std::ranges::none_of(roles_, has_it)) return roles_[person] = choice;
  }
  return {};
}

Cast::Description Cast::describe(std::size_t person, const LanguageProfile& profile) const {
  Description description;
  for (const Mention& mention : people_.mentions()) {
    if (mention.person != person) continue;
    const MentionSetting setting = setting_of(case_text_, mention.span, profile);
    if (description.role.empty()) description.role = setting.role;
    if (description.gender.empty()) description.gender = setting.gender;
  }
  return description;
}

bool Cast::resembles_someone(const Entity& entity) const {
  for (const Naming& naming : entity.namings) {
    for (const std::string& name : naming.names) {
      const auto shares_it = [&](const Person& person) {
        const auto is_in_name = [&](std::string_view word) {
          return std::ranges::count(split(name, ' '), word) > 0;
        };
        return person.name.find(name) != std::string::npos ||
               std::ranges::any_of(split(person.name, ' '), is_in_name);
      };
      if (std::ranges::any_of(people_.all(), shares_it)) return true;
    }
  }
  return false;
}

}  // namespace transcreate
