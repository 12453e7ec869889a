#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/provider_set.hpp"
#include "store/version.hpp"
#include "transcreate/stage.hpp"

namespace transcreate {

/// Throws with the nearest name.
const StageType& find_stage_type(const StageTable& table, const Setting& uses);

/// What a stage's code, options and files hash to.
struct StageHashes {
  Recipe recipe;
  Digest key;             ///< What results are cached under.
  Digest lookup_sources;  ///< The files that are read only through lookups.
  Digest settings;        ///< The key without the files that are only watched, such as the ledger.
};

/// A stage type with checked options. The stage itself is built, and its files read, only when it
/// has to run, so that a run with nothing to do costs next to nothing.
class ConfiguredStage {
 public:
  ConfiguredStage(const StageType& type, Setting settings, const Setting* project,
                  ProviderSet& providers, Notices& notices);

  const StageType& type() const { return type_; }
  const OptionSet& options() const { return options_; }
  /// The paths of a `Files` option; empty where the stage has no such option.
  std::vector<std::string> paths_of(std::string_view option) const;
  /// Every file it reads, its providers' too.
  std::vector<std::string> files() const;
  const Providers& providers() const { return providers_; }
  bool calls_providers() const;
  /// How many processes can run it at once within its providers' `concurrency`.
  std::size_t most_processes() const;
  StageHashes hashes(const std::function<Digest(const std::string& path)>& hash_file) const;

  /// Reads and checks its files; throws `ConfigError`. Does nothing the second time.
  void build();
  /// Builds it again, from its files as they are now.
  void rebuild();
  /// After `build`.
  const Stage& stage() const { return *stage_; }
  /// After `build`. A cached stage makes lookup tables of them; others ignore them here.
  void give_decisions(std::span<const std::string> lines) const;
  /// Those given to a cached stage, whose workers need them too.
  const std::vector<std::string>& decisions() const { return decisions_; }
  /// After `build`, for a per-record stage that learns.
  void give_facts(std::vector<std::string> facts) const;
  const std::vector<std::string>& facts() const { return facts_; }
  std::vector<const LookupTable*> lookup_tables() const;
  /// Throws it again as a `ConfigError`, with the place where the option was set.
  [[noreturn]] void fail(const OptionError& error) const;

 private:
  struct UsedFile {
    std::string path;
    std::string_view option;
    bool keyed;
    bool is_watched = false;
  };

  const StageType& type_;
  Setting settings_;
  const Setting* project_;
  ProviderSet& provider_set_;
  Notices& notices_;
  std::unique_ptr<Builder<Stage>> builder_;
  OptionSet options_;
  std::vector<UsedFile> files_;
  Providers providers_;
  std::unique_ptr<Stage> stage_;
  mutable std::vector<std::string> facts_;
  mutable std::vector<std::string> decisions_;
};

}  // namespace transcreate
