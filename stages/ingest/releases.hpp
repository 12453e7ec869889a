#pragma once

#include <optional>
#include <string>

#include "crypto/passphrase.hpp"
#include "release/payload_reader.hpp"
#include "transcreate/options.hpp"
#include "transcreate/stage.hpp"

namespace transcreate::ingest {

/// Reads releases as they were downloaded, and gives each record what its manifest says of it.
class ReleaseReader {
 public:
  struct Options {
    std::string key;
    PassphraseSource passphrase;
    Files signed_by;

    void declare(OptionSet& options);
  };

  /// Throws `OptionError`. It reads no secret yet.
  explicit ReleaseReader(Options options);

  bool requires_signature() const { return trusted_.has_value(); }
  /// Throws `Error` before any record is visited, where the release does not verify or open.
  void read(const std::string& folder, Report& report, const PayloadVisitor& visit) const;

 private:
  AgeKeyring keyring(const Value& manifest) const;

  Options options_;
  std::optional<VerifyingKey> trusted_;
};

}  // namespace transcreate::ingest
