#pragma once

#include <optional>

#include "crypto/age_keys.hpp"
#include "crypto/minisign.hpp"
#include "stages/export/options.hpp"

namespace transcreate::exporting {

/// Throws `OptionError` where a release is to be signed, and the key is not there.
void require_signing_key(const Options& options);

struct Keys {
  enum class Secrets : bool { can_wait, needed };

  /// Throws `OptionError`. Secrets can wait until files are written, so that a run which writes
  /// none needs none.
  Keys(const Options& options, Secrets secrets);
  /// Whether a key that opens the public part opens the holdout too.
  bool overlap() const;

  AgeLock published;
  AgeLock holdout;
  std::optional<SigningKey> signing;
};

}  // namespace transcreate::exporting
