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
  std::vector<std::string> signing_key;  ///< No `Files`, since a clone of the project lacks it.
  std::string signing_passphrase_env;

  Flagged flagged = Flagged::refuse;
  Setting allow;
  TextMap patterns;
  Files cultures;
  Files profiles;
  double likeness = default_likeness;
  MatrixOptions matrix;
  BenchmarkDesign::Options design;

  bool draft = false;
  std::vector<std::string> despite;
  std::string version;
  TextMap reasons;
  std::string ledger;
  std::string canary;
  std::int64_t seed = 0;
  Setting card;

  void declare(OptionSet& options);
  /// With `{version}` filled in, and no name for a draft. Throws `OptionError` where options do not
  /// fit together.
  Options checked() const;

  const std::string& folder_of(Side part) const { return part == Side::published ? to : holdout; }
  bool uses_passphrase() const { return ask_passphrase || !passphrase.is_terminal(); }
};

}  // namespace transcreate::exporting
