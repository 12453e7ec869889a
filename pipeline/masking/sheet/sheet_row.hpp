#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "cultures/pack.hpp"

namespace transcreate {

/// What a row of the entity sheet says about one culture.
struct SheetSide {
  Entity entity;     ///< Only its `namings` and `no_counterpart` count.
  std::string rule;  ///< A value, or what becomes of amounts, as the curator would type it.
  std::vector<std::string> alternatives;
};

/// One thing for the curator to decide, with what the packs say of it and what is proposed.
struct SheetRow {
  enum class Kind : std::uint8_t {
    name,     ///< A likely name that no pack knows.
    cue,      ///< Another tie to the source culture, such as `electoral college`.
    amounts,  ///< All sums of money, or all measures.
    known,    ///< An entity of the packs that lacks something.
  };

  Kind kind = Kind::name;
  std::string name;
  std::vector<std::string> aliases;
  std::string key;
  std::string type;  ///< Empty while undecided; `ignore` for what needs no adapting.
  bool shared = false;
  /// By culture. The source's side holds the thing itself, and the others its counterparts.
  std::map<std::string, SheetSide> sides;
  std::vector<std::string> origins;  ///< Where each proposal came from.
  /// It is also an ordinary word or a number, which a pack would mask in every sense.
  bool is_for_people_only = false;

  std::vector<std::string> tasks;
  std::size_t frees = 0;  ///< The tasks in which nothing else is open.
  std::vector<std::string> contexts;
  std::set<std::string> forms;  ///< Those in which the tasks use it.
  /// By language, the inflections that translations ask for and no rule gives: `adjective-fp`.
  std::map<std::string, std::set<std::string>> inflections;
};

/// `national-weather-service` for `National Weather Service`.
std::string key_for(std::string_view name);
/// Makes the tasks and contexts of another row this one's too.
void take_sightings(SheetRow& row, const SheetRow& other);
/// Counts what each row frees, and puts first the rows that free the most.
void rank_rows(std::vector<SheetRow>& rows);
/// A row lists no more than these.
inline constexpr std::size_t most_contexts = 3;

}  // namespace transcreate
