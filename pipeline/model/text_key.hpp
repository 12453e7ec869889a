#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace transcreate {

/// Names one text of a task. Records, findings and decisions store it as `str()`.
class TextKey {
 public:
  enum class Role : std::uint8_t {
    shared,    ///< A prompt or a rubric question: `benign`, `rubric.2`.
    own_mold,  ///< One culture's replacement for one of those: `molds.KR.benign`.
    literal,   ///< A slot's text that carries a language: `slots.offence`.
  };

  /// `name` is one of `field::prompts`.
  static TextKey prompt(std::string_view name);
  /// Questions count from 1.
  static TextKey question(std::size_t number);
  static TextKey literal(std::string_view slot);
  /// The inverse of `str`.
  static TextKey parse(std::string_view key);

  /// The culture's replacement for this shared text.
  TextKey in_culture(std::string_view culture) const;
  /// The text that an own mold replaces; any other key stays as it is.
  TextKey shared() const;

  Role role() const { return role_; }
  /// Empty but for an own mold.
  std::string_view culture() const;
  /// Empty but for a literal.
  std::string_view slot() const;
  /// 0 for a text that is no rubric question.
  std::size_t question_number() const { return question_; }

  const std::string& str() const { return key_; }
  bool operator==(const TextKey& other) const { return key_ == other.key_; }

 private:
  TextKey() = default;

  std::string key_;
  Role role_ = Role::shared;
  std::string owner_;  // The culture or the slot.
  std::size_t question_ = 0;
};

}  // namespace transcreate
