#include "model/text_key.hpp"

#include <fmt/core.h>

#include "core/strings.hpp"
#include "model/fields.hpp"

namespace transcreate {

TextKey TextKey::prompt(std::string_view name) {
  TextKey key;
  key.key_ = name;
  return key;
}

TextKey TextKey::question(std::size_t number) {
  TextKey key;
  key.key_.append(field::rubric).append(".").append(std::to_string(number));
  key.question_ = number;
  return key;
}

TextKey TextKey::literal(std::string_view slot) {
  TextKey key;
  key.key_ = fmt::format("{}.{}", field::slots, slot);
  key.role_ = Role::literal;
  key.owner_ = slot;
  return key;
}

TextKey TextKey::parse(std::string_view key) {
  const std::size_t dot = key.find('.');
  if (dot == std::string_view::npos) return prompt(key);
  const std::string_view group = key.substr(0, dot);
  const std::string_view rest = key.substr(dot + 1);
  if (group == field::slots) return literal(rest);
  if (const std::int64_t number = parse_integer(rest).value_or(0);
      group == field::rubric && number > 0) {
    return question(static_cast<std::size_t>(number));
  }
  if (const std::size_t end = rest.find('.');
      group == field::molds && end != std::string_view::npos) {
    return parse(rest.substr(end + 1)).in_culture(rest.substr(0, end));
  }
  return prompt(key);
}

TextKey TextKey::in_culture(std::string_view culture) const {
  TextKey key = *this;
  key.key_ = fmt::format("{}.{}.{}", field::molds, culture, key_);
  key.role_ = Role::own_mold;
  key.owner_ = culture;
  return key;
}

TextKey TextKey::shared() const {
  if (role_ != Role::own_mold) return *this;
  if (question_ > 0) return question(question_);
  return prompt(std::string_view(key_).substr(key_.rfind('.') + 1));
}

std::string_view TextKey::culture() const {
  return role_ == Role::own_mold ? owner_ : std::string_view();
}

std::string_view TextKey::slot() const {
  return role_ == Role::literal ? owner_ : std::string_view();
}

}  // namespace transcreate
