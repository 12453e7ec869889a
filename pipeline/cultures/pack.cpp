#include "cultures/pack.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/strings.hpp"
#include "model/matrix.hpp"
#include "model/variety.hpp"
#include "text/language.hpp"

namespace transcreate {
namespace {

void require_languages(const Setting& by_language) {
  for (const Setting& entry : by_language.entries()) {
    if (!is_language_tag(entry.key)) {
      entry.fail(
          fmt::format("'{}' is no language tag; write it like en, ko or zh-Hant", entry.key));
    }
  }
}

/// A trait is one value for every language, or a map by language.
const Setting* trait_of(const Setting& owner, std::string_view trait, std::string_view language) {
  const Setting* value = owner.find(trait);
  if (!value || !value->is_map()) return value;
  require_languages(*value);
  return value->find(language);
}

std::string read_gender(const Setting& gender) {
  const std::size_t index = gender.one_of(
      {"m", "f", "n", "masculine", "feminine", "neuter", "male", "female", "neutral"});
  return {"mfn"[index % 3]};
}

void read_traits(const Setting& owner, Naming& naming) {
  if (const Setting* gender = trait_of(owner, "gender", naming.language)) {
    naming.gender = read_gender(*gender);
  }
  if (const Setting* plural = trait_of(owner, "plural", naming.language)) {
    naming.plural = plural->boolean();
  }
  if (const Setting* article = trait_of(owner, "article", naming.language)) {
    naming.article = article->boolean();
  }
  if (const Setting* reading = trait_of(owner, "reading", naming.language)) {
    naming.reading = reading->text();
  }
}

void read_namings(const Setting& by_language, const std::string& form, const Setting& node,
                  Entity& entity) {
  require_languages(by_language);
  for (const Setting& entry : by_language.entries()) {
    Naming naming{entry.key, form};
    read_traits(node, naming);
    if (!form.empty()) {
      naming.reading.clear();
      naming.article.reset();
    }
    if (form == "plural") naming.plural = true;
    if (entry.is_map()) {
      entry.allow_only({"names", "gender", "plural", "article", "reading"});
      read_traits(entry, naming);
    }
    for (const std::string& name : (entry.is_map() ? entry.at("names") : entry).texts()) {
      if (!trim(name).empty()) naming.names.emplace_back(trim(name));
    }
    if (!naming.names.empty()) entity.namings.push_back(std::move(naming));
  }
}

Quantity read_value(const Setting& value, const Entity& entity) {
  const auto kind = Quantity::kind_of(entity.type);
  if (!kind) value.fail("only the types money, unit, date, time and number take a value");
  Result<Quantity> quantity = Quantity::parse(*kind, value.text());
  if (!quantity) value.fail(quantity.reason());
  return *quantity;
}

Entity read_entity(const Setting& node, const std::string& culture) {
  node.allow_only({"type", "names", "forms", "gender", "plural", "article", "reading", "value",
                   "shared", "no_counterpart", "note"});
  Entity entity{node.key, culture, node.text_or("type")};
  entity.place = node.place;
  if (const Setting* shared = node.find("shared")) entity.shared = shared->boolean();
  if (const Setting* none = node.find("no_counterpart")) entity.no_counterpart = none->boolean();
  if (entity.type.empty() && !entity.no_counterpart) {
    node.fail("'type' is missing; name its kind, such as agency, city or person");
  }
  if (const Setting* names = node.find("names")) read_namings(*names, "", node, entity);
  if (const Setting* forms = node.find("forms")) {
    for (const Setting& form : forms->entries()) read_namings(form, form.key, node, entity);
  }
  if (const Setting* value = node.find("value")) entity.value = read_value(*value, entity);
  if (entity.no_counterpart && (entity.shared || entity.value || !entity.namings.empty())) {
    node.at("no_counterpart").fail("an entity with names or a value is a counterpart; remove one");
  }
  Value content = node.to_value();
  content.if_object()->erase("note");
  entity.digest = KeyHasher("entity").add(culture).add(node.key).add(to_json(content)).finish();
  return entity;
}

}  // namespace

const Naming* Entity::naming(std::string_view language, std::string_view form) const {
  const std::string_view plain = primary_language(language);
  const Naming* nearest = nullptr;
  std::optional<int> least;
  for (const Naming& naming : namings) {
    if (naming.form != form) continue;
    if (naming.language == language) return &naming;
    if (naming.language == plain) {
      if (!nearest) nearest = &naming;
    } else if (language != plain && primary_language(naming.language) == plain) {
      const std::optional<int> distance = variety_distance(naming.language, language);
      if (!distance || (least && *least <= *distance)) continue;
      least = distance;
      nearest = &naming;
    }
  }
  return nearest;
}

Pack read_pack(const Setting& root) {
  root.allow_only({"culture", "name", "entities", "ignore", "money", "units", "note"});
  Pack pack{root.at("culture").text(), root.place.file};
  if (!is_culture_code(pack.culture)) {
    root.at("culture").fail(fmt::format("'{}' is no culture code; write it like KR", pack.culture));
  }
  if (const Setting* ignored = root.find("ignore")) pack.ignored = ignored->texts();
  for (const Quantity::Kind kind : {Quantity::Kind::money, Quantity::Kind::unit}) {
    const Setting* given = root.find(AmountRule::key_for(kind));
    if (!given) continue;
    const Result<AmountRule> rule = AmountRule::parse(kind, given->text());
    if (!rule) given->fail(rule.reason());
    pack.rules.emplace(kind, *rule);
  }
  if (const Setting* entities = root.find("entities")) {
    for (const Setting& node : entities->entries()) {
      pack.entities.push_back(read_entity(node, pack.culture));
    }
  }
  return pack;
}

}  // namespace transcreate
