#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"
#include "crypto/age_keys.hpp"
#include "crypto/passphrase.hpp"

namespace transcreate {

/// The arguments by which a command is told whom to encrypt for.
class LockArguments {
 public:
  /// `prefix` stands before the names of the passphrase's options.
  void declare(Arguments& arguments, std::string_view prefix);
  /// May ask at the terminal. Throws `ConfigError`.
  AgeLock lock() const;

 private:
  std::vector<std::string> recipients_;
  bool ask_ = false;
  PassphraseSource passphrase_;
};

}  // namespace transcreate
