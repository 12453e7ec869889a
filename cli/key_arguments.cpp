#include "cli/key_arguments.hpp"

#include "cli/project_layout.hpp"
#include "core/file.hpp"

namespace transcreate {

void KeyArguments::declare(Arguments& arguments) {
  arguments.texts("-i,--identity", key_files_, "A secret key file (default: keys/release.key)");
  arguments.text("--passphrase-file", passphrase_.file,
                 "Read the passphrase from this file, not the terminal", Need::optional);
  arguments.text("--passphrase-env", passphrase_.variable,
                 "Read the passphrase from this variable, not the terminal", Need::optional);
}

AgeKeyring KeyArguments::keyring() const {
  AgeKeyring keys{
      .passphrase = [this] { return passphrase_.read("Passphrase", PassphraseSource::Use::open); }};
  const std::string usual(secret_key_file);
  if (key_files_.empty() && path_exists(usual)) keys.identities = read_identities(usual);
  for (const std::string& path : key_files_) {
    if (path.starts_with("AGE-SECRET-KEY-"))
      throw ConfigError("-i takes a key's file, not the key");
    for (AgeIdentity& identity : read_identities(path)) {
      keys.identities.push_back(std::move(identity));
    }
  }
  return keys;
}

}  // namespace transcreate
