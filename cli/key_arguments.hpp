#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"
#include "crypto/age_keys.hpp"
#include "crypto/passphrase.hpp"

namespace transcreate {

/// The arguments by which a command is given what opens a release.
class KeyArguments {
 public:
  void declare(Arguments& arguments);
  /// It refers to this object.
  AgeKeyring keyring() const;

 private:
  std::vector<std::string> key_files_;
  PassphraseSource passphrase_;
};

}  // namespace transcreate
