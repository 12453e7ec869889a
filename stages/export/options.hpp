#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "crypto/passphrase.hpp"
#include "model/matrix.hpp"
#include "release/near_copies.hpp"
#include "stages/export/description.hpp"
#include "stages/export/released_fields.hpp"
#include "transcreate/options.hpp"

namespace transcreate::exporting {

enum class Flagged : std::uint8_t { refuse, hold };

struct Options {
  std::string to;
  std::vector<std::string> formats{"jsonl"};
  std::vector<std::string> fields = default_fields();
  Files recipients;
  PassphraseSource passphrase;
  bool ask_passphrase = false;
  bool canary_xor = false;
  std::string holdout;
  Files holdout_recipients;
  Files signing_key;
  std::string signing_passphrase_env;

  Flagged flagged = Flagged::refuse;
  Setting allow;
  TextMap patterns;
  double likeness = default_likeness;
  MatrixOptions matrix;

  std::string version;
  TextMap reasons;
  std::string ledger;
  std::string canary;
  std::int64_t seed = 0;
  Setting card;

  void declare(OptionSet& options);
  /// With `{version}` filled in. Throws `OptionError` where options do not fit together.
  Options checked() const;

  bool uses_passphrase() const { return ask_passphrase || !passphrase.is_terminal(); }
};

}  // namespace transcreate::exporting
