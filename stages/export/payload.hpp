#pragma once

#include <memory>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "formats/json.hpp"
#include "model/matrix.hpp"
#include "stages/export/bundle.hpp"

namespace transcreate::exporting {

/// Writes the released records in one format.
class Payload : public Interface {
 public:
  virtual void add(const Record& record) = 0;
  /// The same, given as `to_json` writes it.
  virtual void add_json(std::string_view json) { add(stored_record(json)); }
  virtual void finish() {}
};

struct PayloadTarget {
  Bundle& bundle;
  std::string stem;  ///< `public` or `private`.
  std::vector<std::string> columns;
  const Matrix& matrix;
  /// See `Selection::dropped`; a released record no longer says so itself.
  const std::set<std::pair<std::string, std::string>>& dropped;
};

using PayloadMaker = std::unique_ptr<Payload> (*)(const PayloadTarget&);

/// JSON Lines first, then the others that are named. Throws `OptionError` for an unknown name, or
/// for Parquet where `duckdb` is missing.
std::vector<PayloadMaker> payload_makers(const std::vector<std::string>& formats);

/// JSON Lines under the canary XOR, without age.
std::unique_ptr<Payload> xor_payload(const PayloadTarget& target);

std::unique_ptr<Payload> csv_payload(const PayloadTarget& target);
std::unique_ptr<Payload> parquet_payload(const PayloadTarget& target);
std::unique_ptr<Payload> rok_fortress_payload(const PayloadTarget& target);

std::unique_ptr<Payload> inspect_payload(const PayloadTarget& target);
std::unique_ptr<Payload> lm_eval_payload(const PayloadTarget& target);
std::unique_ptr<Payload> promptfoo_payload(const PayloadTarget& target);

}  // namespace transcreate::exporting
