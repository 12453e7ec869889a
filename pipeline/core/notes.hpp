#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/packing.hpp"
#include "transcreate/lookup.hpp"
#include "transcreate/program.hpp"

namespace transcreate {

/// What a run has worked out and a later one may need again. Any note may be gone by then, so
/// nothing but time may depend on one. Safe for many threads.
class Notes : public Interface {
 public:
  virtual std::optional<std::string> recall(const Digest& name) = 0;
  /// In place of any note of that name.
  virtual void remember(const Digest& name, std::string_view bytes) = 0;
  /// Saves a note from `gc` although this run did not read it.
  virtual void keep(const Digest& /*name*/) {}

  template <class T>
  std::optional<T> recall_as(const Digest& name) {
    const std::optional<std::string> bytes = recall(name);
    return bytes ? std::optional(unpack<T>(*bytes)) : std::nullopt;
  }

  /// The name must cover all that `make` rests on.
  template <class Make>
  auto recall_or_make(const Digest& name, const Make& make) {
    using T = decltype(make());
    if (std::optional<T> known = recall_as<T>(name)) return *std::move(known);
    T made = make();
    remember(name, pack(made));
    return made;
  }
};

/// Starts a note's name. Raise the number in `purpose`, as in `outline/1`, with any change to what
/// the note holds.
inline KeyHasher note_name(std::string_view purpose) {
  KeyHasher hasher(purpose);
  hasher.add(version());
  return hasher;
}

}  // namespace transcreate
