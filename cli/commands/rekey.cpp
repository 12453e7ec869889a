#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "cli/commands/table.hpp"
#include "cli/console.hpp"
#include "cli/key_arguments.hpp"
#include "cli/lock_arguments.hpp"
#include "core/strings.hpp"
#include "formats/json.hpp"
#include "release/manifest.hpp"
#include "stages/export/bundle.hpp"

namespace transcreate {
namespace {

constexpr std::string_view encrypted_suffix = ".age";

/// Croissant repeats the size and hash of each file.
std::string croissant_for(const Object& files, const std::string& path) {
  Result<Record> dataset = parse_record(read_file(path));
  if (!dataset) throw Error(Place{path}, dataset.reason());
  Value* distribution = dataset->find("distribution");
  if (Array* described = distribution ? distribution->if_array() : nullptr) {
    for (Value& file : *described) {
      const Value* entry = files.find(file["contentUrl"].text());
      if (!entry) continue;
      file.if_object()->set("contentSize", to_json((*entry)["bytes"]) + " B");
      file.if_object()->set("sha256", (*entry)["sha256"]);
    }
  }
  return to_pretty_json(*dataset);
}

/// Asks for a passphrase once, however many payloads it opens.
AgeKeyring remembering(AgeKeyring keys) {
  keys.passphrase = [ask = keys.passphrase, known = std::string()]() mutable {
    if (known.empty()) known = ask();
    return known;
  };
  return keys;
}

class Rekey final : public Command {
 public:
  void declare(Arguments& arguments, const StageTable& /*stages*/) override {
    arguments.text("DIR", from_, "The folder of a release or of its holdout", Need::required);
    arguments.text("--to", to_, "The new folder", Need::required);
    old_keys_.declare(arguments);
    new_keys_.declare(arguments, "new-");
    arguments.text("--signing-key", signing_key_, "Sign the new manifest with this key's file",
                   Need::optional);
    arguments.text("--signing-passphrase-env", signing_passphrase_.variable,
                   "The variable with the signing key's passphrase", Need::optional);
    arguments.flag("--unsigned", may_lose_signature_, "Make an unsigned copy of a signed release");
  }

  ExitStatus run(const StageTable& /*stages*/) override {
    Object manifest = verified_manifest();
    require_new_folder();
    const std::optional<SigningKey> signer = signing_key(manifest);
    const Object old_files = *manifest.object("files");
    exporting::Bundle bundle(to_, new_keys_.lock());
    const std::size_t payloads = copy_files(old_files, bundle);
    for (const std::string_view field : {"files", "signed_by", "checksum"}) manifest.erase(field);
    bundle.seal(std::move(manifest), signer);
    bundle.commit();
    print_note(fmt::format("wrote {}: the content of {}, with {} encrypted anew, {}", to_, from_,
                           counted(payloads, "payload"), signer ? "signed" : "not signed"));
    print_note(fmt::format("The old keys still open {} and every copy of it.", from_));
    return ExitStatus::done;
  }

 private:
  Object verified_manifest() const {
    if (const auto damage = verify_release(from_, std::nullopt).damage; !damage.empty()) {
      for (const std::string& one : damage) print_error(one);
      throw Error(Place{from_}, "it is not a whole release, so nothing was written");
    }
    Object manifest = *read_manifest(from_);
    const auto is_encrypted = [](const Field& file) {
      return file.name.ends_with(encrypted_suffix);
    };
    if (std::ranges::none_of(*manifest.object("files"), is_encrypted)) {
      throw Error(Place{from_}, "this release has no encrypted file, so it has no key to change");
    }
    return manifest;
  }

  void require_new_folder() const {
    namespace fs = std::filesystem;
    if (to_.empty() || (path_exists(to_) && !(is_folder(to_) && fs::is_empty(to_)))) {
      throw ConfigError(fmt::format("--to '{}': name a folder that does not exist yet", to_));
    }
    const fs::path old_folder = fs::canonical(from_);
    const fs::path new_folder = fs::weakly_canonical(fs::absolute(to_));
    if (std::ranges::mismatch(old_folder, new_folder).in1 == old_folder.end()) {
      throw ConfigError(fmt::format("--to '{}': name a folder outside the release", to_));
    }
  }

  std::optional<SigningKey> signing_key(const Object& manifest) const {
    if (signing_key_.empty()) {
      const bool is_signed = path_exists(fmt::format("{}/{}", from_, signature_name));
      if (!is_signed || may_lose_signature_) return std::nullopt;
      throw ConfigError(Place{from_},
                        "it is signed, and its signature cannot hold for new files; give "
                        "--signing-key FILE, or --unsigned to do without");
    }
    if (may_lose_signature_) throw ConfigError("give either --signing-key or --unsigned");
    const Result<SigningKey> key = SigningKey::parse(read_file(signing_key_), [&] {
      return signing_passphrase_.read("Passphrase of the signing key", PassphraseSource::Use::open);
    });
    if (!key) throw ConfigError(Place{signing_key_}, key.reason());
    const std::string_view former = manifest.text("signed_by");
    if (const std::string now = key->verifying_key().text(); !former.empty() && former != now) {
      print_warning(fmt::format("{} is signed by {}, and the copy by {}", from_, former, now));
    }
    return *key;
  }

  /// Returns how many were encrypted anew. A manifest lists croissant.json after the payloads.
  std::size_t copy_files(const Object& files, exporting::Bundle& bundle) const {
    const AgeKeyring keys = remembering(old_keys_.keyring());
    std::size_t payloads = 0;
    for (const auto& [name, entry] : files) {
      const std::string path = std::filesystem::path(from_) / name;
      if (name.ends_with(encrypted_suffix)) {
        InputFile file(path);
        const std::string plain_name = name.substr(0, name.size() - encrypted_suffix.size());
        age_decrypt(file, keys, bundle.open_encrypted(plain_name), path);
        if ((*bundle.close_files().find(name))["plain"] != entry["plain"]) {
          throw Error(Place{path}, "it does not hold what the manifest says; nothing was written");
        }
        ++payloads;
      } else {
        const std::string bytes =
            name == "croissant.json" ? croissant_for(bundle.close_files(), path) : read_file(path);
        bundle.open(name).write(bytes);
      }
      if (name.ends_with(".xor.jsonl")) print_warning(name + " needs no key, in the copy too");
    }
    return payloads;
  }

  std::string from_;
  std::string to_;
  KeyArguments old_keys_;
  LockArguments new_keys_;
  std::string signing_key_;
  PassphraseSource signing_passphrase_;
  bool may_lose_signature_ = false;
};

}  // namespace

CommandType rekey_command() {
  return command_type<Rekey>("rekey", "Copy a release into a new folder, for other recipients");
}

}  // namespace transcreate
