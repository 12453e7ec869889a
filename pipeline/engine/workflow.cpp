#include "engine/workflow.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "core/file.hpp"
#include "core/strings.hpp"
#include "engine/option_binding.hpp"
#include "engine/stage_order.hpp"
#include "formats/yaml.hpp"
#include "model/matrix.hpp"
#include "text/unicode.hpp"

namespace transcreate {
namespace {

constexpr std::int64_t workflow_format = 1;

/// Gathers faults, so that the user can mend them all at once.
class Faults {
 public:
  void attempt(const std::function<void()>& check) {
    try {
      check();
    } catch (const ConfigError& error) {
      if (std::ranges::find(messages_, error.what()) == messages_.end()) {
        messages_.emplace_back(error.what());
      }
    }
  }

  void throw_if_any() const {
    if (!messages_.empty()) throw ConfigError(join(messages_, "\n"));
  }

 private:
  std::vector<std::string> messages_;
};

void check_format(const Setting& root) {
  const Setting* format = root.find("version");
  if (format && format->integer() != workflow_format) {
    format->fail(fmt::format("this transcreate reads workflows of version {}, not {}; upgrade it",
                             workflow_format, format->text()));
  }
}

void check_top_level(const Setting& root) {
  root.allow_only({"version", "seed", "source", "pairs", "matrix", "taxonomy", "patterns",
                   "providers", "slurm", "stages"});
  if (const Setting* seed = root.find("seed")) seed->integer();
  try {
    read_matrix(root);
  } catch (const OptionError& error) {
    fail_at_option(root, error);
  }
}

void apply_override(Setting& root, std::string_view assignment) {
  const std::size_t dot = assignment.find('.');
  if (dot > assignment.find('=') || dot == std::string_view::npos) {
    apply_assignment(root, assignment);
    return;
  }
  Setting& stages = entry_of(root, "stages");
  const std::string_view name = assignment.substr(0, dot);
  if (!stages.find(name) && name == "slurm") {
    apply_assignment(entry_of(root, name), assignment.substr(dot + 1));
    return;
  }
  if (!stages.find(name)) {
    throw ConfigError(fmt::format("--set {}: the workflow has no stage '{}'; {}", assignment, name,
                                  suggest(name, keys_of(stages))));
  }
  Setting& options = entry_of(entry_of(stages, name), "with");
  const std::string_view own_assignment = assignment.substr(dot + 1);
  apply_assignment(options, own_assignment);
  // A script that names a release on the command line means it, whatever the file drafts.
  const Setting* draft = options.find("draft");
  const bool file_says_draft = draft && draft->place.file != "--set";
  if (file_says_draft && own_assignment.starts_with("version=")) {
    apply_assignment(options, "draft=false");
  }
}

bool is_stage_name(std::string_view name) {
  return !name.empty() && std::ranges::all_of(to_code_points(name), [](char32_t c) {
    return is_word_character(c) || c == '-' || c == '_';
  });
}

}  // namespace

RejectLimit RejectLimit::read(const Setting& setting) {
  std::string_view text = setting.text();
  const bool percent = text.ends_with('%');
  if (percent) text = trim(text.substr(0, text.size() - 1));
  const std::optional<double> amount = parse_double(text);
  const bool is_share = percent || !parse_integer(text);
  if (!amount || *amount < 0 || (is_share && *amount > (percent ? 100 : 1))) {
    setting.fail(fmt::format("expected a count or a share such as 5%, found '{}'", setting.text()));
  }
  return {percent ? *amount / 100 : *amount, is_share, setting.text()};
}

bool RejectLimit::allows(std::size_t rejected, std::size_t inputs) const {
  constexpr double rounding = 1e-9;
  const double most = is_share ? amount * static_cast<double>(inputs) : amount;
  return static_cast<double>(rejected) <= most + rounding;
}

Workflow::Workflow(Setting root, const StageTable& table, Notices notices,
                   const std::vector<std::string>& overrides, LimitShare share)
    : notices_(std::make_unique<Notices>(std::move(notices))),
      root_(std::make_unique<Setting>(std::move(root))),
      overrides_(overrides),
      providers_(std::make_unique<ProviderSet>(root_.get(), share)) {
  check_format(*root_);
  for (const std::string& assignment : overrides) apply_override(*root_, assignment);

  Faults faults;
  faults.attempt([&] { check_top_level(*root_); });
  faults.attempt([&] { slurm_ = slurm_.with(root_->find("slurm")); });
  if (const Setting* providers = root_->find("providers")) {
    for (const Setting& definition : providers->entries()) {
      faults.attempt([&] { providers_->define(definition); });
    }
  }
  faults.attempt([&] {
    const Setting& stages = root_->at("stages");
    if (stages.entries().empty()) stages.fail("there is no stage; add one");
    for (const Setting* node : stages_in_order(stages)) {
      faults.attempt([&] { add_step(*node, table); });
    }
  });
  faults.throw_if_any();
}

std::unique_ptr<Workflow> Workflow::load(const StageTable& table, Notices notices,
                                         const std::vector<std::string>& overrides,
                                         LimitShare share) {
  const std::string path(workflow_file);
  if (!path_exists(path)) {
    throw ConfigError(
        "there is no workflow.yaml here; name the project's folder with -C DIR, or "
        "make one with 'transcreate init DIR'");
  }
  Setting root = load_yaml(path, notices);
  return std::make_unique<Workflow>(std::move(root), table, std::move(notices), overrides, share);
}

void Workflow::add_step(const Setting& node, const StageTable& table) {
  Step& step = steps_.emplace_back(Step{.name = node.key});
  if (!is_stage_name(step.name)) node.fail("a stage's name takes letters, digits, - and _ only");
  node.allow_only({"uses", "needs", "with", "max_rejected", "slurm"});
  step.slurm = slurm_.with(node.find("slurm"));
  const StageType& type = find_stage_type(table, node.at("uses"));

  for (const std::string& name : needs_of(node)) step.needs.push_back(position_of(name));
  if (type.kind == StageKind::source && !step.needs.empty()) {
    node.at("needs").fail(fmt::format("{} reads files and takes no input; remove this", type.name));
  }
  if (type.kind != StageKind::source && step.needs.empty()) {
    node.fail(fmt::format("{} needs input; add 'needs: [STAGE]'", type.name));
  }

  Setting copy = node;
  Setting& settings = entry_of(copy, "with");
  for (const Setting* map : {&node, &std::as_const(settings)}) {
    if (const Setting* limit = map->find("max_rejected")) {
      step.max_rejected = RejectLimit::read(*limit);
    }
  }
  std::erase_if(settings.children,
                [](const Setting& entry) { return entry.key == "max_rejected"; });
  step.stage =
      std::make_unique<ConfiguredStage>(type, settings, root_.get(), *providers_, *notices_);
}

std::size_t Workflow::position_of(std::string_view name) const {
  const auto found = std::ranges::find(steps_, name, &Step::name);
  if (found == steps_.end()) {
    throw ConfigError(fmt::format("the workflow has no stage '{}'; {}", name,
                                  suggest(name, keys_of(root_->at("stages")))));
  }
  return static_cast<std::size_t>(found - steps_.begin());
}

std::vector<std::size_t> Workflow::with_ancestors(std::size_t position) const {
  std::set<std::size_t> wanted{position};
  for (std::size_t i = position + 1; i-- > 0;) {
    if (wanted.contains(i)) wanted.insert(steps_[i].needs.begin(), steps_[i].needs.end());
  }
  return {wanted.begin(), wanted.end()};
}

std::vector<std::size_t> Workflow::all_positions() const {
  std::vector<std::size_t> positions(steps_.size());
  std::iota(positions.begin(), positions.end(), 0);
  return positions;
}

void Workflow::build(const std::vector<std::size_t>& positions) {
  Faults faults;
  for (const std::size_t position : positions) {
    faults.attempt([&] { steps_[position].stage->build(); });
  }
  faults.throw_if_any();
}

}  // namespace transcreate
