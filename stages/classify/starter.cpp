#include "stages/classify/starter.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <set>

#include "core/resources.hpp"
#include "formats/yaml.hpp"
#include "model/iccs.hpp"
#include "stages/classify/offence_name.hpp"
#include "text/regex.hpp"

namespace transcreate::classify {
namespace {

Setting load_starter(std::string_view country) {
  constexpr std::string_view folder = "schemas/crosswalks/";
  std::vector<std::string> countries;
  for (const Resource& file : all_resources()) {
    if (!file.path.starts_with(folder)) continue;
    const std::string_view name = file.path.substr(folder.size());
    countries.push_back(ascii_upper(name.substr(0, name.find('.'))));
    if (countries.back() == ascii_upper(country)) {
      return parse_yaml(file.bytes, std::string(file.path));
    }
  }
  throw OptionError("starter", fmt::format("there is no starter '{}'; the starters are {}", country,
                                           join(countries, ", ")));
}

std::shared_ptr<const RE2> compile_at(const std::string& pattern, const Setting& where) {
  auto compiled = std::make_shared<const RE2>(pattern, RE2::Quiet);
  if (!compiled->ok()) where.fail("not an RE2 pattern: " + compiled->error());
  return compiled;
}

}  // namespace

Starter::Starter(std::string_view country, const Taxonomy& taxonomy, Notices& notices)
    : country_(ascii_upper(country)) {
  const Setting root = load_starter(country);
  for (const Setting& spelling : root.at("spellings").entries()) {
    spellings_.push_back({compile_at(spelling.key, spelling), spelling.text()});
  }
  for (const Setting& affix : root.at("affixes").items()) {
    affixes_.push_back(compile_at(affix.text(), affix));
  }
  conjunction_ = compile_at(root.at("conjunction").text(), root);

  std::set<std::string> lacking;
  const auto fitted = [&](std::string_view code) {
    if (!code.empty() && !taxonomy.is_valid(code)) lacking.emplace(code);
    while (!code.empty() && !taxonomy.is_valid(code)) code = iccs_parent(code);
    return std::string(code);
  };
  const Setting& attempts = root.at("attempts");
  attempt_ = compile_at(attempts.at("pattern").text(), attempts);
  for (const Setting& code : attempts.at("codes").entries()) {
    attempt_codes_[code.key] = fitted(code.text());
  }
  for (const Setting& group : root.at("offences").entries()) {
    for (const std::string& name : group.texts()) add(name, fitted(group.key), group);
  }
  for (const Setting& entry : root.at("umbrellas").items()) {
    const std::vector<std::string> acts = entry.at("names").texts();
    for (const std::string& act : acts) add(act, fitted(entry.text_or("code")), entry);
    const Setting* brackets = entry.find("brackets");
    if (!brackets) continue;
    for (const Setting& group : brackets->entries()) add_under(acts, fitted(group.key), group);
  }

  if (lacking.empty()) return;
  notices.add(fmt::format(
      "the taxonomy lacks {} of the starter {} ({}); their offences get the nearest broader code "
      "that it has, or stay unmatched",
      counted(lacking.size(), "code"), country_, join_some({lacking.begin(), lacking.end()})));
}

void Starter::add_under(const std::vector<std::string>& acts, const std::string& code,
                        const Setting& names) {
  for (const std::string& act : acts) {
    for (const std::string& name : names.texts())
      add(fmt::format("{}({})", act, name), code, names);
  }
}

Starter::Spelt Starter::spell(std::string key) const {
  for (const auto& [pattern, replacement] : spellings_) {
    RE2::GlobalReplace(&key, *pattern, replacement);
  }
  Spelt spelt;
  for (const char c : key) {
    if (c == ',') {
      spelt.commas.push_back(spelt.letters.size());
    } else {
      spelt.letters += c;
    }
  }
  return spelt;
}

void Starter::add(const std::string& name, const std::string& code, const Setting& where) {
  const Spelt spelt = spell(offence_key(name));
  Known& known = known_.try_emplace(spelt.letters, Known{.code = code}).first->second;
  if (known.code != code) where.fail(fmt::format("'{}' also has the code '{}'", name, known.code));
  known.commas.insert(known.commas.end(), spelt.commas.begin(), spelt.commas.end());
  names_.push_back(name);
}

std::vector<std::string> Starter::forms_of(std::string_view name) const {
  constexpr std::size_t most_forms = 32;
  std::vector<std::string> forms{offence_key(name)};
  for (std::size_t at = 0; at < forms.size() && forms.size() < most_forms; ++at) {
    for (const Pattern& affix : affixes_) {
      std::string form = forms[at];
      const bool is_shorter = RE2::Replace(&form, *affix, "") && !form.empty();
      if (is_shorter && std::ranges::count(forms, form) == 0) forms.push_back(std::move(form));
    }
  }
  return forms;
}

const std::string* Starter::code_of(std::string_view name) const {
  for (std::string& form : forms_of(name)) {
    const Spelt spelt = spell(std::move(form));
    const Known* known = find_in(known_, spelt.letters);
    const auto is_written = [known](std::size_t comma) {
      return std::ranges::count(known->commas, comma) > 0;
    };
    if (known && std::ranges::all_of(spelt.commas, is_written)) return &known->code;
  }
  return nullptr;
}

std::string Starter::as_list(std::string name) const {
  RE2::GlobalReplace(&name, *conjunction_, ",");
  return name;
}

std::string Starter::allowing_for_attempt(std::string_view name, const std::string& code) const {
  const std::string* own = find_in(attempt_codes_, code);
  return own && matches_part(offence_key(name), *attempt_) ? *own : code;
}

}  // namespace transcreate::classify
