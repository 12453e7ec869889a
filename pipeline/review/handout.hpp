#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/tmx.hpp"
#include "review/queue.hpp"

/// Work that leaves in files.
namespace transcreate::review {

/// Names a unit in a file, and says what its translator saw.
struct UnitId {
  bool is_blind = false;
  std::string item;
  std::string shown;
  std::string place;  ///< `place_hash` of where it stood, to tell a stale unit from a foreign one.
  /// `r2` after two decisions on the item. It tells a new file from an old one that shows the same
  /// text. Empty in files of earlier releases.
  std::string round;

  /// With empty fields where it is none of ours.
  static UnitId parse(std::string_view text);
  std::string text() const;
};
std::string place_hash(std::string_view place);

struct Unit {
  std::string id;
  std::string task;
  std::string field;
  std::string language;
  std::string source;
  std::string target;
  bool is_mold = false;
  std::size_t words = 0;
  /// Under `status`, `findings`, `back`, `glossary`, `preview` and `history`, and first under
  /// `question` where one is asked.
  TextMap notes;
};

struct Batch {
  std::string person;
  std::string source_language;
  std::string target_language;  ///< Empty for a batch of all languages.
  std::vector<Unit> units;
  std::size_t words = 0;
};

struct HandoutOptions {
  std::string language;     ///< Empty for all.
  std::vector<Pair> cells;  ///< If any, only what these cells need.
  bool all = false;         ///< Also what needs no one.
  bool blind = false;       ///< Translations to translate back, without their sources.
  std::vector<std::string> people;
  /// Whether a person's file may show a task. The person is empty without `people`.
  std::function<bool(const std::string& person, std::string_view task)> may_see =
      [](const std::string&, std::string_view) { return true; };
};

/// Whether the entry belongs in such a file.
bool is_wanted(const Entry& entry, const HandoutOptions& options);

/// One batch per person, or one in all, balanced by words and with a task's texts together. No one
/// gets their own text or one they have judged; a text goes to as many as must still approve it.
std::vector<Batch> hand_out(const Queue& queue, const HandoutOptions& options);

/// The approved translations, as the `memory` provider looks them up; all languages for an empty
/// one.
std::vector<TmxUnit> approved_memory(const Queue& queue, std::string_view language);

}  // namespace transcreate::review
