#pragma once

#include <string>
#include <string_view>

#include "transcreate/digest.hpp"

namespace transcreate {

/// Base of interfaces that are used by reference and never copied.
class Interface {
 public:
  Interface() = default;
  Interface(const Interface&) = delete;
  Interface(Interface&&) = delete;
  Interface& operator=(const Interface&) = delete;
  Interface& operator=(Interface&&) = delete;
  virtual ~Interface() = default;
};

/// Reference data, such as templates or entities, that a cached stage reads by key. A cached
/// result holds while each key it read has the same fingerprint, so an edit recomputes only the
/// records that used the edited entry. Called from many threads at once.
class LookupTable : public Interface {
 public:
  /// Stable between runs. Tables of one name are told apart by their order in the stage.
  virtual std::string_view name() const = 0;
  /// A hash of all that the key gives; all zeros for a miss.
  virtual Digest fingerprint(std::string_view key) const = 0;
  /// What `why` says about the key, such as `template refund (templates/fraud.yaml:3)`; may be
  /// empty.
  virtual std::string describe(std::string_view /*key*/) const { return {}; }
};

/// Takes note of the keys read for one record, misses included.
class Reads : public Interface {
 public:
  virtual void note(const LookupTable& table, std::string_view key) = 0;
};

/// For callers that cache nothing.
class UntrackedReads final : public Reads {
 public:
  void note(const LookupTable& /*table*/, std::string_view /*key*/) override {}
};

}  // namespace transcreate
