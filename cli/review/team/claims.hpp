#pragma once

#include <chrono>
#include <string>
#include <string_view>
#include <vector>

namespace transcreate::review {

/// Who has which items open. People are given by `person_key`, and items by their handle.
class Claims {
 public:
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::minutes duration{10};

  struct Claim {
    std::string person;
    std::string handle;
    Clock::time_point until;
    bool has_draft = false;
  };

  /// Holds these for the person, and lets go of the others that they have only looked at.
  void take(const std::string& person, const std::vector<std::string>& handles,
            Clock::time_point now = Clock::now());
  /// An item with a draft stays theirs for the rest of its time, also when they look at others.
  /// Typing renews that time.
  void note_draft(const std::string& person, std::string_view handle, bool has_draft,
                  Clock::time_point now = Clock::now());
  void drop_all_of(const std::string& person);
  /// Those whose time has not run out.
  const std::vector<Claim>& current(Clock::time_point now = Clock::now());

 private:
  std::vector<Claim> claims_;
};

}  // namespace transcreate::review
