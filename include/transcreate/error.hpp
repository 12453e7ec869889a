#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include "transcreate/cause.hpp"

namespace transcreate {

/// Where something stands in a user's file.
struct Place {
  std::string file;
  std::size_t line = 0;  ///< From 1; 0 means the file as a whole.
  bool operator==(const Place&) const = default;
};

/// `file:line`, or as much of it as is known.
std::string to_string(const Place& place);

/// The work failed: unreadable input, a full disk, a provider that turns us away. Exit status 1.
class Error : public std::runtime_error {
 public:
  explicit Error(const std::string& message) : std::runtime_error(message) {}
  Error(const Place& place, std::string_view message);
};

/// Wrong usage, or an invalid workflow, template, pack or profile. Exit status 2.
class ConfigError : public Error {
 public:
  explicit ConfigError(const std::string& message) : Error(message) {}
  ConfigError(const Place& place, std::string_view message) : Error(place, message) {}
};

/// Thrown by a stage's constructor; the engine adds the file and line of the named option.
class OptionError : public ConfigError {
 public:
  OptionError(std::string option, const std::string& message)
      : ConfigError(message), option_(std::move(option)) {}
  const std::string& option() const { return option_; }

 private:
  std::string option_;
};

/// Why one record or one text cannot be used. A bad record is a value, never an exception.
struct Problem {
  std::string reason;
  Cause cause = Cause::other;
};

/// A `T`, or the problem that stood in its way.
template <class T>
class [[nodiscard]] Result {
 public:
  Result(T value) : state_(std::move(value)) {}
  Result(Problem problem) : state_(std::move(problem)) {}

  explicit operator bool() const { return state_.index() == 0; }
  T& operator*() { return std::get<0>(state_); }
  const T& operator*() const { return std::get<0>(state_); }
  T* operator->() { return &**this; }
  const T* operator->() const { return &**this; }
  const Problem& problem() const { return std::get<1>(state_); }
  const std::string& reason() const { return problem().reason; }

 private:
  std::variant<T, Problem> state_;
};

}  // namespace transcreate
