#include "engine/slurm/options.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include "engine/option_binding.hpp"
#include "text/regex.hpp"

namespace transcreate {
namespace {

void require_form(const Setting* setting, const char* pattern, std::string_view examples) {
  if (!setting) return;
  for (const std::string& text : setting->texts()) {
    if (!matches_whole(text, pattern)) {
      setting->fail(fmt::format("expected something like {}, found '{}'", examples, text));
    }
  }
}

}  // namespace

void SlurmOptions::declare(OptionSet& options) {
  options.add("partition", partition, "Where shards run; without it, the cluster's default");
  options.add("account", account, "The account to charge");
  options.add("time", time, "One shard's time limit: minutes, HH:MM:SS or DAYS-HH:MM:SS");
  options.add("memory", memory, "One shard's memory, such as 500M or 4G");
  options.add("cpus", cpus, "One shard's cores").at_least(1).at_most(4096);
  // Slurm's default MaxArraySize is 1001.
  options.add("shards", shards, "The most jobs in a stage's array").at_least(1).at_most(1000);
  options.add("attempts", attempts, "Tries of one shard before the run fails").at_least(1);
  options.add("folder", folder, "For shard files; every node must see it at the same path");
  options.add("arguments", arguments,
              "More for sbatch, each one word such as --qos=long. With --clusters=NAME, the jobs "
              "are also watched and cancelled on that cluster");
}

SlurmOptions SlurmOptions::with(const Setting* settings) const {
  SlurmOptions changed = *this;
  if (!settings) return changed;
  OptionSet options;
  changed.declare(options);
  bind_options(options, *settings, "slurm", {});
  require_form(settings->find("time"), R"((\d+-)?\d+(:\d+){0,2}|UNLIMITED)", "30 or 2:00:00");
  require_form(settings->find("memory"), R"((?i)\d+([KMGT]B?)?)", "500M or 4G");
  require_form(settings->find("folder"), ".+", ".transcreate-slurm");
  require_form(settings->find("arguments"), "--.+", "--qos=long");
  return changed;
}

}  // namespace transcreate
