#include "cli/lock_arguments.hpp"

#include <fmt/core.h>

#include "core/file.hpp"

namespace transcreate {

void LockArguments::declare(Arguments& arguments, std::string_view prefix) {
  arguments.texts("-r,--recipient", recipients_, "A public key (age1...), or a file of them");
  arguments.flag(fmt::format("-p,--{}passphrase", prefix), ask_, "Ask for a passphrase instead");
  arguments.text(fmt::format("--{}passphrase-file", prefix), passphrase_.file,
                 "Read that passphrase from this file", Need::optional);
  arguments.text(fmt::format("--{}passphrase-env", prefix), passphrase_.variable,
                 "Read that passphrase from this variable", Need::optional);
}

AgeLock LockArguments::lock() const {
  if (recipients_.empty() != (ask_ || !passphrase_.is_terminal())) {
    throw ConfigError("give either recipients (-r) or a passphrase (-p)");
  }
  if (recipients_.empty()) return {{}, passphrase_.read("Passphrase", PassphraseSource::Use::lock)};
  AgeLock keys;
  for (const std::string& item : recipients_) {
    if (path_exists(item)) {
      for (const AgeRecipient& key : read_recipients(item)) keys.recipients.push_back(key);
      continue;
    }
    const Result<AgeRecipient> key = AgeRecipient::parse(item);
    if (!key) throw ConfigError("-r names no file, and " + key.reason());
    keys.recipients.push_back(*key);
  }
  return keys;
}

}  // namespace transcreate
