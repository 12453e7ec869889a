#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "store/database.hpp"
#include "store/version.hpp"

namespace transcreate {

struct Tag {
  std::string name;
  VersionRef version;
};

/// The store's versions and tags.
class VersionLog {
 public:
  explicit VersionLog(Database& database) : database_(database) {}

  std::optional<Version> latest(std::string_view stage);
  /// Throws `Error` where it does not exist.
  Version get(const VersionRef& version);
  /// Takes `STAGE`, `STAGE@NUMBER` or `STAGE@TAG`; throws with the way out.
  Version resolve(std::string_view text);
  /// Oldest first.
  std::vector<Version> history();
  /// The same for sinks, and for the stages that any of them needed.
  std::vector<Version> history_of_sinks_and_their_inputs();
  std::vector<Version> latest_of_each();

  /// Numbers the version: anew if its hash differs from the stage's latest, else as that one.
  void commit(Version& version);

  std::vector<Tag> tags();
  /// Throws where the name is taken by other versions, or could be read as a number.
  void add_tag(const std::string& name, const std::vector<VersionRef>& versions);
  void remove_tag(const std::string& name);

 private:
  Database& database_;
};

}  // namespace transcreate
