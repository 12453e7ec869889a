#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

/// How courts write the name of an offence. The words are in schemas/court-words.yaml.
namespace transcreate::classify {

/// The offences that a case lists: joined outside brackets by a middle dot, a comma or the like.
std::vector<std::string_view> split_offences(std::string_view list);
/// The text from the start of one part of a list to the end of a later one.
std::string_view spanning(std::string_view first, std::string_view last);

/// What all spellings of a name have in common: no case or spaces, one kind of bracket and comma.
std::string offence_key(std::string_view name);
/// Without what a court adds to the last offence, such as "and others".
std::string_view without_closing(std::string_view name);

struct Bracketed {
  std::string_view head;                 ///< What stands before the first bracket.
  std::vector<std::string_view> groups;  ///< What each outermost pair of brackets holds.
};

Bracketed split_brackets(std::string_view name);

/// What a list of offences is to the case. The first three replace each other in this order.
enum class Role : std::uint8_t { charged, amended, found, added, alternative, withdrawn };

struct LabelledList {
  Role role;
  std::string_view list;
};

/// `Act (bribery) (found: fraud)` is the charge `Act (bribery)` and one labelled list.
struct Charge {
  std::string name;
  std::vector<LabelledList> labelled;
};

Charge read_charge(std::string_view name);

}  // namespace transcreate::classify
