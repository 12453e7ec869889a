#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace transcreate {

/// What a person should know although nothing failed, such as the encoding that was assumed for a
/// file. A command makes one and passes it to all that reads files for it. One thread at a time.
class Notices {
 public:
  using Listener = std::function<void(std::string_view notice)>;

  Notices() = default;
  /// The listener hears each notice at once, so a guess is shown before the error that it causes.
  explicit Notices(Listener listener) : listener_(std::move(listener)) {}

  /// Ignores a notice that it has already, since several stages read the same files.
  void add(std::string notice);
  const std::vector<std::string>& all() const { return all_; }

 private:
  Listener listener_;
  std::vector<std::string> all_;
};

}  // namespace transcreate
