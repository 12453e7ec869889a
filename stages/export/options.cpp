#include "stages/export/options.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "core/file.hpp"
#include "core/strings.hpp"
#include "cultures/packs.hpp"
#include "masking/personal_data.hpp"
#include "model/fields.hpp"
#include "release/canary.hpp"
#include "release/release_folders.hpp"

namespace transcreate::exporting {
namespace {

/// They hold the raw case, what was masked, reviewers' names or models' answers.
constexpr auto confidential_fields = std::to_array<std::string_view>(
    {field::case_text, field::case_quotations, field::case_people, field::slots, field::molds,
     field::obfuscation, field::undecided, field::cues, field::source_texts, field::check,
     field::audit, field::review, field::answers, field::written_by, field::unedited});

bool is_within(const std::string& path, const std::string& folder) {
  namespace fs = std::filesystem;
  const auto full = [](const std::string& name) {
    return (fs::weakly_canonical(fs::absolute(name)) / "").string();
  };
  return full(path).starts_with(full(folder));
}

void check_folder(const std::string& option, const std::string& folder) {
  if (folder.empty() || path_exists(folder + "/workflow.yaml") ||
      (path_exists(folder) && !is_folder(folder))) {
    throw OptionError(option, "a release needs a folder of its own, such as release/");
  }
}

void check_version(const std::string& name) {
  const auto is_plain = [](char c) {
    return is_ascii_alnum(c) || c == '.' || c == '-' || c == '_';
  };
  if (!is_ascii_alnum(name.front()) || !std::ranges::all_of(name, is_plain) ||
      parse_integer(name)) {
    throw OptionError("version",
                      "a name takes letters, digits, '.', '-' and '_', and is no bare "
                      "whole number; try v1");
  }
}

void check_keys(const Options& options) {
  const auto is_given = [](const Files& keys) {
    return !keys.paths.empty() || !keys.literals.empty();
  };
  if (is_given(options.recipients) && options.uses_passphrase()) {
    throw OptionError("recipients", "age takes either recipients or a passphrase, not both");
  }
  if (!is_given(options.recipients) && !options.uses_passphrase() &&
      (!options.canary_xor || options.formats != std::vector<std::string>{"jsonl"})) {
    throw OptionError("recipients",
                      "export needs the option 'recipients' or a passphrase; "
                      "'transcreate keygen' makes a key");
  }
  if (options.holdout.empty() == is_given(options.holdout_recipients)) {
    throw OptionError("holdout", "a holdout needs both 'holdout' and 'holdout_recipients'");
  }
  if (options.signing_key.size() > 1) throw OptionError("signing_key", "name one key file");
  for (const std::string& secret : options.signing_key) {
    if (is_within(secret, options.to)) throw OptionError("signing_key", "it lies in the release");
  }
  if (!options.passphrase.file.empty() && is_within(options.passphrase.file, options.to)) {
    throw OptionError("passphrase_file", "it lies in the release");
  }
}

}  // namespace

void Options::declare(OptionSet& options) {
  options
      .add("to", to,
           "The release folder; {version} stands for the version's name, or for 'draft'. Without "
           "{version}, 'transcreate release NAME' writes to releases/NAME")
      .required();
  options.add("recipients", recipients, "Public keys (age1...), or files of them")
      .or_literal("age1");
  options.add("passphrase_file", passphrase.file,
              "Encrypt with this file's first line instead. A changed passphrase is not noticed, "
              "so delete the draft's folder to have it written again");
  options.add("passphrase_env", passphrase.variable, "Encrypt with this variable's value instead");
  options.add("passphrase_prompt", ask_passphrase, "Ask for a passphrase on the terminal instead");
  options.add(
      "canary_xor", canary_xor,
      "Also write a copy that is only hidden from crawlers: each text XOR the repeated SHA-256 of "
      "the canary, in base64. 'transcreate decrypt --xor' reads it without a key");
  options.add(
      "formats", formats,
      "Payloads besides jsonl: csv, parquet, rok-fortress, inspect, lm-eval, promptfoo. parquet "
      "needs the duckdb program; csv puts ' before a text that starts like a formula");
  options.add("fields", fields, "The only fields that leave");
  options.add("holdout", holdout, "A folder for the private part");
  options
      .add("holdout_recipients", holdout_recipients,
           "The private part's own public keys. A key that also opens the public part causes only "
           "a warning")
      .or_literal("age1");
  options.add("signing_key", signing_key, "A minisign secret key file, to sign the manifest")
      .watching_files();
  options.add("signing_passphrase_env", signing_passphrase_env,
              "The variable with that key's passphrase, if it has one; else the terminal asks");
  options.add("flagged", flagged, {"refuse", "hold"},
              "What to do about a flagged or stale task that no one approved; under matrix: "
              "per-pair, only a source cell is refused, and other cells hold their pairs");
  options.add("allow", allow, "By gate, the ids of tasks or cells that it lets through");
  declare_patterns(options, patterns);
  options.add("cultures", cultures, "Culture packs, whose names the gate on people lets through")
      .in_project(project_packs)
      .unkeyed();
  declare_profiles(options, profiles);
  declare_likeness(options, likeness);
  matrix.declare(options);
  design.declare(options);
  options.add("draft", draft, "A trial: marked as such, unsigned, and not written to the ledger");
  options.add("despite", despite,
              "Objections to override: empty, failed_calls, missing_decisions, withdrawals, "
              "unknown_holdout, lost_marks");
  options.add("version", version, "Names the release, which is then tagged and never changes");
  options.add("reasons", reasons, "By task id or '*', why it was revised or withdrawn");
  declare_ledger(options, ledger);
  options.add("canary", canary, "A GUID; by default the ledger's, or one made from the content");
  options.add("seed", seed, "Stated in the manifest").inherited();
  options.add("card", card,
              "For the dataset card: title, description, contains, warning, terms, license, "
              "license_link, url, date, authors, contact, citation, reviewers, and "
              "human_translators, the providers that do not count as machine translation");
}

Options Options::checked() const {
  Options options = *this;
  if (!version.empty()) check_version(version);
  if (draft) options.version.clear();
  for (std::string* folder : {&options.to, &options.holdout}) {
    *folder = replace_all(*folder, version_mark, options.version.empty() ? "draft" : version);
  }
  check_folder("to", options.to);
  if (!holdout.empty()) {
    check_folder("holdout", options.holdout);
    if (is_within(options.holdout, options.to) || is_within(options.to, options.holdout)) {
      throw OptionError("holdout", "it must lie apart from the public folder, such as holdout/");
    }
  }
  if (!ledger.empty() && is_within(ledger, options.to)) {
    throw OptionError("ledger", "it names the private tasks, so keep it out of the release");
  }
  check_keys(options);
  if (!canary.empty() && !is_guid(canary)) {
    throw OptionError("canary", "expected a GUID, such as uuidgen prints");
  }
  for (const std::string& field : fields) {
    if (std::ranges::count(confidential_fields, field) == 0) continue;
    throw OptionError("fields", fmt::format("'{}' never leaves: it may hold the raw case, masked "
                                            "names, reviewers' names or models' answers",
                                            field));
  }
  return options;
}

}  // namespace transcreate::exporting
