#include "engine/option_binding.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/file.hpp"
#include "core/strings.hpp"
#include "formats/yaml.hpp"

namespace transcreate {
namespace {

/// Assigns one setting to each kind of variable.
class Assigner {
 public:
  Assigner(const Option& option, const Setting& setting, const BindingContext& context)
      : option_(option), setting_(setting), context_(context) {}

  void operator()(std::string* text) const { *text = setting_.text(); }
  void operator()(bool* flag) const { *flag = setting_.boolean(); }
  void operator()(std::int64_t* number) const { *number = in_range(setting_.integer()); }
  void operator()(double* number) const { *number = in_range(setting_.number()); }
  void operator()(std::vector<std::string>* texts) const { *texts = setting_.texts(); }
  void operator()(Setting* raw) const { *raw = setting_; }
  void operator()(const Option::Choice& choice) const {
    choice.choose(setting_.one_of(choice.names));
  }
  template <class Number>
  void operator()(std::optional<Number>* number) const {
    (*this)(&number->emplace());
  }

  void operator()(TextMap* map) const {
    map->clear();
    for (const Setting& entry : setting_.entries()) map->emplace_back(entry.key, entry.text());
  }

  void operator()(Providers* providers) const {
    if (!context_.resolve_providers) setting_.fail("a provider cannot name other providers");
    *providers = context_.resolve_providers(setting_, option_);
  }

  void operator()(Files* files) const {
    std::set<std::string> seen;
    for (const std::string& item : setting_.texts()) {
      if (!option_.literal_prefix.empty() && item.starts_with(option_.literal_prefix)) {
        files->literals.push_back(item);
        continue;
      }
      for (std::string& path : expand(item)) {
        if (seen.insert(path).second) files->paths.push_back(std::move(path));
      }
    }
  }

 private:
  template <class Number>
  Number in_range(Number number) const {
    if (option_.minimum && static_cast<double>(number) < *option_.minimum) {
      setting_.fail(fmt::format("must be at least {}, found {}", *option_.minimum, number));
    }
    if (option_.maximum && static_cast<double>(number) > *option_.maximum) {
      setting_.fail(fmt::format("must be at most {}, found {}", *option_.maximum, number));
    }
    return number;
  }

  std::vector<std::string> expand(const std::string& pattern) const {
    if (pattern == "-") {
      if (context_.project) setting_.fail("only 'transcreate apply' reads standard input");
      return {pattern};
    }
    if (pattern.starts_with("AGE-SECRET-KEY-")) {
      setting_.fail("this is a secret key; give its public key (age1...) instead");
    }
    std::vector<std::string> paths = expand_path(pattern);
    if (paths.empty() && pattern.starts_with("ssh-") && !option_.literal_prefix.empty()) {
      setting_.fail("transcreate does not support SSH keys; 'transcreate keygen' makes an age key");
    }
    if (paths.empty()) {
      setting_.fail(fmt::format("no such file: '{}'{}", pattern,
                                context_.project ? "; paths start at the project's folder" : ""));
    }
    return paths;
  }

  const Option& option_;
  const Setting& setting_;
  const BindingContext& context_;
};

struct ValueReader {
  template <class T>
  Value operator()(T* variable) const {
    return *variable;
  }
  template <class Number>
  Value operator()(std::optional<Number>* number) const {
    return *number ? Value(**number) : Value();
  }
  Value operator()(std::vector<std::string>* texts) const { return to_array(*texts); }
  Value operator()(Files* files) const { return to_array(files->literals); }
  Value operator()(Setting* raw) const { return raw->to_value(); }
  Value operator()(const Option::Choice& choice) const { return choice.names.at(choice.chosen()); }
  Value operator()(TextMap* map) const {
    Object fields;
    for (const auto& [name, text] : *map) fields.append(name, text);
    return fields;
  }
  Value operator()(Providers* providers) const {
    Array identities;
    for (const auto& [name, provider] : *providers) {
      identities.emplace_back(Array{name, provider->identity()});
    }
    return identities;
  }
};

void refuse_unknown(const OptionSet& options, const Setting& settings, std::string_view owner) {
  std::vector<std::string_view> names;
  for (const Option& option : options.all()) names.push_back(option.name);
  for (const Setting& entry : settings.entries()) {
    if (std::ranges::find(names, entry.key) == names.end()) {
      entry.fail(fmt::format("unknown option '{}' for {}; {}", entry.key, owner,
                             suggest(entry.key, names)));
    }
  }
}

void relocate(Setting& setting, const std::string& field) {
  setting.place = {"--set"};
  setting.field = setting.field.empty() ? field : field + '.' + setting.field;
  for (Setting& child : setting.children) relocate(child, field);
}

Setting parse_value(std::string_view text) {
  // Text such as *.csv or 5% is no YAML, and needs no quotes to be understood.
  constexpr std::string_view indicators = "*%@&!#|>";
  if (text == "-" || (!text.empty() && indicators.find(text.front()) != std::string_view::npos)) {
    return {.shape = Setting::Shape::scalar, .scalar = std::string(text)};
  }
  return parse_yaml(text, "--set");
}

}  // namespace

void bind_options(const OptionSet& options, const Setting& settings, std::string_view owner,
                  const BindingContext& context) {
  refuse_unknown(options, settings, owner);
  for (const Option& option : options.all()) {
    const Setting* setting = settings.find(option.name);
    if (!setting && option.is_inherited && context.project) {
      setting = context.project->find(option.name);
    }
    if (setting) {
      std::visit(Assigner(option, *setting, context), option.target);
      continue;
    }
    if (context.project && !option.project_glob.empty()) {
      if (std::string* const* path = std::get_if<std::string*>(&option.target)) {
        **path = option.project_glob;
        continue;
      }
      Files& files = *std::get<Files*>(option.target);
      files.paths = expand_path(std::string(option.project_glob));
      if (!files.paths.empty()) continue;
    }
    if (option.is_required) {
      settings.fail(fmt::format("{} needs the option '{}': {}", owner, option.name, option.help));
    }
  }
}

Value option_value(const Option& option) { return std::visit(ValueReader{}, option.target); }

void fail_at_option(const Setting& settings, const OptionError& error) {
  if (const Setting* entry = settings.find(error.option())) entry->fail(error.what());
  settings.fail(error.what());
}

Setting& entry_of(Setting& map, std::string_view key) {
  const auto found = std::ranges::find(map.entries(), key, &Setting::key);
  if (found != map.children.end()) return *(map.children.begin() + (found - map.children.cbegin()));
  map.shape = Setting::Shape::map;
  const std::string name(key);
  return map.children.emplace_back(Setting{
      .key = name, .field = map.field.empty() ? name : map.field + '.' + name, .place = map.place});
}

void set_text(Setting& map, std::string_view key, const std::string& text) {
  Setting& entry = entry_of(map, key);
  entry.shape = Setting::Shape::scalar;
  entry.scalar = text;
}

void apply_assignment(Setting& map, std::string_view assignment) {
  const std::size_t equals = assignment.find('=');
  if (equals == 0 || equals == std::string_view::npos) {
    throw ConfigError(fmt::format("--set {}: expected NAME=VALUE", assignment));
  }
  Setting& entry = entry_of(map, assignment.substr(0, equals));
  Setting value = parse_value(assignment.substr(equals + 1));
  relocate(value, entry.field);
  value.key = entry.key;
  entry = std::move(value);
}

}  // namespace transcreate
