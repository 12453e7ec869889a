#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "stages/export/plan.hpp"

namespace transcreate::exporting {

/// What is known of one part before any of it is written.
struct PartFacts {
  Census census;
  std::string canary;
  std::string content;  ///< The SHA-256 of its records as JSON Lines.
};

/// Builds the folder of one part. Nothing there changes before `commit`.
class PartWriter {
 public:
  /// All arguments must outlive it.
  PartWriter(const Plan& plan, const Selection& selection, const Keys& keys, Side side,
             const PartFacts& facts);

  /// A record as it is released.
  void add(std::string_view json);
  /// Writes the manifest, and for the public part the card.
  void finish(const TableRun& run, const std::optional<NamedRelease>& release, const Object& gates);
  void commit() { bundle_.commit(); }

 private:
  const Plan& plan_;
  const Selection& selection_;
  const Keys& keys_;
  Side side_;
  const PartFacts& facts_;
  Bundle bundle_;
  std::vector<std::unique_ptr<Payload>> payloads_;
};

}  // namespace transcreate::exporting
