#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cultures/amount_rule.hpp"
#include "language/quantity.hpp"
#include "transcreate/digest.hpp"
#include "transcreate/setting.hpp"

namespace transcreate {

/// How an entity, or one of its forms, is written in one language.
struct Naming {
  std::string language;
  std::string form;                ///< Empty for the name itself.
  std::vector<std::string> names;  ///< Never empty. The first is the usual one, the rest aliases.
  std::string gender;
  bool plural = false;
  std::string reading;
  std::optional<bool> article;  ///< Whether it takes the definite article, if the pack says.
};

struct Entity {
  std::string key;
  std::string culture;
  std::string type;
  bool shared = false;          ///< The same in every culture.
  bool no_counterpart = false;  ///< This culture has nothing like it.
  std::vector<Naming> namings;
  std::optional<Quantity> value;
  Place place;
  Digest digest;

  /// `es-MX` falls back on `es-419`, and then on `es`. Null where there is none.
  const Naming* naming(std::string_view language, std::string_view form = {}) const;
};

/// One culture's entities. The same key in two packs makes two entities counterparts.
struct Pack {
  std::string culture;
  std::string path;
  std::vector<Entity> entities;
  std::vector<std::string> ignored;  ///< Look like names, and are not to be adapted.
  std::map<Quantity::Kind, AmountRule> rules;
};

/// Throws `ConfigError` naming line and field.
Pack read_pack(const Setting& root);

}  // namespace transcreate
