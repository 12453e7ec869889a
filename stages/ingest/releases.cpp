#include "stages/ingest/releases.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/file.hpp"
#include "core/strings.hpp"
#include "model/field_values.hpp"
#include "model/fields.hpp"
#include "model/task.hpp"
#include "release/manifest.hpp"

namespace transcreate::ingest {
namespace {

constexpr std::string_view usual_key_file = "keys/release.key";

std::optional<VerifyingKey> read_trusted_key(const Files& given) {
  if (given.paths.empty() && given.literals.empty()) return std::nullopt;
  if (given.paths.size() + given.literals.size() > 1)
    throw OptionError("signed_by", "name one key");
  const Result<VerifyingKey> key = VerifyingKey::parse(
      given.paths.empty() ? given.literals.front() : read_file(given.paths.front()));
  if (!key) throw OptionError("signed_by", key.reason());
  return *key;
}

/// The one entry of the manifest's domains that this spelling stands for.
Object domain_in(const Value& manifest, const std::string& spelling) {
  const Object* domains = manifest["tiers"]["domains"].if_object();
  if (!domains) return {};
  for (const auto& [name, domain] : *domains) {
    const bool is_alias = std::ranges::count(texts_in(domain["aliases"]), spelling) > 0;
    if (name == spelling || is_alias) return {{name, domain}};
  }
  return {};
}

void add_manifest_facts(const Value& manifest, Record& record) {
  const std::string_view name = manifest["source"].text();
  // A release of culture-agnostic tasks may know only its language.
  const Result<Pair> parsed = Pair::parse(name);
  const Pair source = parsed ? *parsed : Pair{std::string(name)};
  if (!source.language.empty()) record.set(field::source_language, source.language);
  if (!source.culture.empty()) record.set(field::source_culture, source.culture);
  if (const Value& tier = manifest["tiers"]["tasks"][task_id_of(record)]; !tier.is_null()) {
    record.set(field::tier, tier);
  }
  // Its payload does not say so, and `review` and `export` must know.
  if (manifest["part"].text() == name_of(Side::holdout))
    record.set(field::split, name_of(Side::holdout));
  record.set(field::from_release,
             Object{{"pairs", to_array(texts_in(manifest["pairs"]))},
                    {"domains", domain_in(manifest, text_of(record, field::domain))}});
}

void describe_release(const std::string& folder, const Value& manifest, bool is_trusted,
                      Report& report) {
  const bool is_signed = !manifest["signed_by"].is_null();
  const std::string_view untrusted =
      is_signed ? "give `signed_by` to check who signed it" : "it is not signed";
  report.notes.push_back(fmt::format("{}: the release is intact; {}", folder,
                                     is_trusted ? "it is signed by the given key" : untrusted));
  if (manifest["draft"] == Value(true)) {
    report.warnings.push_back(folder + ": it is a draft, not a release");
  }
  if (manifest["source"].is_null()) {
    report.warnings.push_back(
        folder + ": its manifest states no source; ask its publisher, and set `source` for score");
    return;
  }
  report.notes.push_back(fmt::format("{}: its source is {}, and its pairs are [{}]", folder,
                                     manifest["source"].text(),
                                     join(texts_in(manifest["pairs"]), ", ")));
}

}  // namespace

/// The secrets are plain texts and unkeyed: the engine would store the hash of a `Files` option.
void ReleaseReader::Options::declare(OptionSet& options) {
  options.add("key", key, "For a release: the secret key's file; keys/release.key if absent")
      .unkeyed();
  options.add("passphrase_file", passphrase.file, "For a release: a file with its passphrase")
      .unkeyed();
  options
      .add("passphrase_env", passphrase.variable, "For a release: a variable with its passphrase")
      .unkeyed();
  options
      .add("signed_by", signed_by,
           "Read only releases signed by this minisign public key (RW...), or the one in this file")
      .or_literal("RW");
}

ReleaseReader::ReleaseReader(Options options)
    : options_(std::move(options)), trusted_(read_trusted_key(options_.signed_by)) {
  if (options_.key.starts_with("AGE-SECRET-KEY-")) {
    throw OptionError("key", "it takes the key's file, not the key");
  }
}

AgeKeyring ReleaseReader::keyring(const Value& manifest) const {
  const bool is_given = !options_.key.empty() || !options_.passphrase.is_terminal();
  if (!is_given && !manifest["files"]["public.xor.jsonl"].is_null()) return {};
  AgeKeyring keys{.passphrase = [this] {
    return options_.passphrase.read("Passphrase of the release", PassphraseSource::Use::open);
  }};
  if (!options_.key.empty() && !path_exists(options_.key)) {
    throw OptionError("key", "there is no such file");
  }
  const std::string file = options_.key.empty() ? std::string(usual_key_file) : options_.key;
  if (path_exists(file)) keys.identities = read_identities(file);
  return keys;
}

void ReleaseReader::read(const std::string& folder, Report& report,
                         const PayloadVisitor& visit) const {
  // `read_release` says what is wrong with a manifest that cannot be read.
  const Result<Object> sealed = read_manifest(folder);
  const Value manifest = sealed ? Value(*sealed) : Value();
  read_release(
      folder, keyring(manifest),
      [&](Record record, const Place& place) {
        add_manifest_facts(manifest, record);
        visit(std::move(record), place);
      },
      trusted_);
  describe_release(folder, manifest, requires_signature(), report);
}

}  // namespace transcreate::ingest
