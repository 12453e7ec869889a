#include "engine/configured_stage.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/strings.hpp"
#include "engine/option_binding.hpp"
#include "engine/staleness.hpp"
#include "model/matrix.hpp"

namespace transcreate {
namespace {

/// A single path is watched even while nothing is there, since a sink may yet write it.
std::vector<std::string> watched_files(const Option& option) {
  if (std::string* const* path = std::get_if<std::string*>(&option.target)) {
    return (*path)->empty() ? std::vector<std::string>() : std::vector{**path};
  }
  std::vector<std::string> items = *std::get<std::vector<std::string>*>(option.target);
  std::erase_if(items, [](const std::string& item) { return !is_regular_file(item); });
  return items;
}

/// Stores hold results that were keyed without this option, and its default gives the same ones.
bool is_whole_matrix(const Option& option) {
  const auto* choice = std::get_if<Option::Choice>(&option.target);
  return option.name == matrix_mode_option && option.is_inherited && choice != nullptr &&
         static_cast<MatrixMode>(choice->chosen()) == MatrixMode::whole;
}

}  // namespace

const StageType& find_stage_type(const StageTable& table, const Setting& uses) {
  std::vector<std::string_view> names;
  for (const StageType& type : table) {
    if (type.name == uses.text()) return type;
    names.push_back(type.name);
  }
  uses.fail(fmt::format("unknown stage '{}'; {}", uses.text(), suggest(uses.text(), names)));
}

ConfiguredStage::ConfiguredStage(const StageType& type, Setting settings, const Setting* project,
                                 ProviderSet& providers, Notices& notices)
    : type_(type),
      settings_(std::move(settings)),
      project_(project),
      provider_set_(providers),
      notices_(notices),
      builder_(type.make_builder()) {
  builder_->declare(options_);
  const auto resolve = [&](const Setting& setting, const Option& option) {
    return providers.resolve(setting, option);
  };
  bind_options(options_, settings_, type.name, {project, resolve});

  for (const Option& option : options_.all()) {
    if (Files* const* files = std::get_if<Files*>(&option.target)) {
      for (const auto& path : (*files)->paths) {
        files_.push_back({path, option.name, option.is_keyed});
      }
    } else if (option.may_name_files) {
      for (const auto& path : watched_files(option)) {
        files_.push_back({path, option.name, true, true});
      }
    } else if (Providers* const* chain = std::get_if<Providers*>(&option.target)) {
      for (const NamedProvider& named : **chain) {
        providers_.push_back(named);
        for (const std::string& path : providers.files_of(*named.provider)) {
          files_.push_back({path, option.name, false});
        }
      }
    }
  }
}

std::vector<std::string> ConfiguredStage::paths_of(std::string_view option) const {
  std::vector<std::string> paths;
  for (const UsedFile& file : files_) {
    if (file.option == option) paths.push_back(file.path);
  }
  return paths;
}

std::vector<std::string> ConfiguredStage::files() const {
  std::vector<std::string> paths;
  paths.reserve(files_.size());
  for (const UsedFile& file : files_) paths.push_back(file.path);
  return paths;
}

bool ConfiguredStage::calls_providers() const {
  return std::ranges::any_of(providers_,
                             [](const auto& named) { return !named.provider->memory(); });
}

std::size_t ConfiguredStage::most_processes() const {
  std::size_t most = SIZE_MAX;
  for (const NamedProvider& named : providers_) {
    most = std::min(most, provider_set_.most_shares(*named.provider));
  }
  return most;
}

StageHashes ConfiguredStage::hashes(
    const std::function<Digest(const std::string&)>& hash_file) const {
  StageHashes hashes;
  const std::string code = fmt::format("{}/{}", type_.name, type_.code_version);
  hashes.recipe["the stage's code"] = code;
  KeyHasher key("stage/1");
  key.add(code);
  for (const Option& option : options_.all()) {
    if (!option.is_keyed || is_whole_matrix(option)) continue;
    const std::string value = to_json(option_value(option));
    hashes.recipe[fmt::format("option '{}'", option.name)] = sha256(value).hex();
    key.add(option.name).add(value);
  }
  KeyHasher settings = key;
  KeyHasher lookup_sources("lookup-sources/1");
  KeyHasher order("order/1");
  for (const UsedFile& file : files_) {
    const Digest hash = hash_file(file.path);
    hashes.recipe[file.path] = hash.hex();
    // A name can be as good as content: it gives a profile its language, and a table its format.
    (file.keyed ? key : lookup_sources).add(file.option).add(file.path).add(hash);
    if (file.keyed && !file.is_watched) settings.add(file.option).add(file.path).add(hash);
    order.add(file.option).add(file.path);
  }
  for (const NamedProvider& named : providers_) {
    lookup_sources.add(named.provider->lookup_settings());
    order.add(named.provider->lookup_settings());
  }
  hashes.recipe[std::string(file_use_fact)] = order.finish().hex();
  hashes.key = key.finish();
  hashes.settings = settings.finish();
  hashes.lookup_sources = lookup_sources.finish();
  return hashes;
}

void ConfiguredStage::build() {
  if (stage_) return;
  try {
    for (const NamedProvider& named : providers_) provider_set_.prepare(*named.provider, notices_);
    stage_ = builder_->build_with(notices_);
  } catch (const OptionError& error) {
    fail(error);
  } catch (const Error& error) {
    throw ConfigError(error.what());
  }
}

void ConfiguredStage::rebuild() {
  stage_.reset();
  build();
}

void ConfiguredStage::fail(const OptionError& error) const {
  const bool inherited =
      !settings_.find(error.option()) && project_ && project_->find(error.option());
  fail_at_option(inherited ? *project_ : settings_, error);
}

void ConfiguredStage::give_decisions(std::span<const std::string> lines) const {
  auto* cached = dynamic_cast<CachedStage*>(stage_.get());
  if (!cached) return;
  decisions_.assign(lines.begin(), lines.end());
  cached->take_decisions(lines);
}

void ConfiguredStage::give_facts(std::vector<std::string> facts) const {
  facts_ = std::move(facts);
  if (auto* learner = dynamic_cast<RecordStage*>(stage_.get())) learner->take_facts(facts_);
}

std::vector<const LookupTable*> ConfiguredStage::lookup_tables() const {
  const auto* cached = dynamic_cast<const CachedStage*>(stage_.get());
  if (!cached) return {};
  std::vector<const LookupTable*> tables = cached->lookups();
  for (const NamedProvider& named : providers_) {
    if (const TranslationMemory* memory = named.provider->memory()) tables.push_back(memory);
  }
  return tables;
}

}  // namespace transcreate
