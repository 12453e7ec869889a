#pragma once

#include <array>
#include <bit>
#include <concepts>
#include <cstdint>
#include <cstring>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "core/damage.hpp"
#include "transcreate/digest.hpp"

/// The store's binary encoding: LEB128 numbers, and strings and lists behind their length. A struct
/// lists its members once, in `static void members(auto& self, auto& archive)`, for both
/// directions.
namespace transcreate {

class Packer {
 public:
  template <class... Values>
  void operator()(const Values&... values) {
    (put(values), ...);
  }
  std::string take() { return std::move(bytes_); }
  static bool has_more() { return true; }

 private:
  void put_number(std::uint64_t number) {
    for (; number >= 0x80; number >>= 7U) bytes_ += static_cast<char>(number | 0x80U);
    bytes_ += static_cast<char>(number);
  }
  void put(const std::string& text) {
    put_number(text.size());
    bytes_ += text;
  }
  void put(const Digest& digest) { bytes_ += digest.view(); }
  void put(Cause cause) { put(std::string(code_of(cause))); }
  void put(const Problem& problem) { (*this)(problem.reason, problem.cause); }
  /// As it lies in memory, so only notes may have one of more than bytes.
  template <std::integral T, std::size_t Size>
  void put(const std::array<T, Size>& items) {
    bytes_.append(reinterpret_cast<const char*>(items.data()), sizeof items);
  }
  template <class T>
  void put(const std::optional<T>& value) {
    put(value.has_value());
    if (value) put(*value);
  }
  template <class First, class Second>
  void put(const std::pair<First, Second>& pair) {
    (*this)(pair.first, pair.second);
  }
  void put(float number) { put_number(std::bit_cast<std::uint32_t>(number)); }
  template <class T>
  void put(const T& value) {
    if constexpr (requires { typename T::allocator_type; }) {
      put_number(value.size());
      for (const auto& item : value) put(item);
    } else if constexpr (std::is_class_v<T>) {
      T::members(value, *this);
    } else {
      put_number(static_cast<std::uint64_t>(value));
    }
  }

  std::string bytes_;
};

class Unpacker {
 public:
  explicit Unpacker(std::string_view bytes) : rest_(bytes) {}
  template <class... Values>
  void operator()(Values&... values) {
    (get(values), ...);
  }
  /// For members that were added at the end of a blob, and that an earlier version did not write.
  bool has_more() const { return !rest_.empty(); }

 private:
  static void require(bool condition) {
    if (!condition) throw DamagedStore("stored data cannot be unpacked");
  }
  std::string_view take(std::size_t length) {
    require(length <= rest_.size());
    const std::string_view taken = rest_.substr(0, length);
    rest_.remove_prefix(length);
    return taken;
  }
  std::uint64_t get_number() {
    std::uint64_t number = 0;
    for (std::size_t at = 0;; ++at) {
      require(at < rest_.size() && 7 * at < 64);
      const auto byte = static_cast<unsigned char>(rest_[at]);
      number |= std::uint64_t{byte & 0x7FU} << (7 * at);
      if (byte >= 0x80) continue;
      rest_.remove_prefix(at + 1);
      return number;
    }
  }
  std::size_t get_count() {
    const std::size_t count = get_number();
    require(count <= rest_.size());
    return count;
  }
  void get(std::string& text) { text = take(get_number()); }
  void get(Digest& digest) { get(digest.bytes); }
  void get(Cause& cause) { cause = cause_from_code(take(get_number())).value_or(Cause::other); }
  void get(Problem& problem) { (*this)(problem.reason, problem.cause); }
  template <std::integral T, std::size_t Size>
  void get(std::array<T, Size>& items) {
    const std::string_view bytes = take(sizeof items);
    std::memcpy(items.data(), bytes.data(), bytes.size());
  }
  template <class T>
  void get(std::optional<T>& value) {
    if (get_number() != 0) get(value.emplace());
  }
  template <class First, class Second>
  void get(std::pair<First, Second>& pair) {
    (*this)(pair.first, pair.second);
  }
  void get(float& number) {
    number = std::bit_cast<float>(static_cast<std::uint32_t>(get_number()));
  }
  template <class T>
  void get(std::vector<T>& items) {
    items.resize(get_count());
    for (T& item : items) get(item);
  }
  template <class T>
  void get(std::set<T>& items) {
    get_in_order<T>(items);
  }
  template <class Key, class T>
  void get(std::map<Key, T>& items) {
    get_in_order<std::pair<Key, T>>(items);
  }
  template <class Item>
  void get_in_order(auto& items) {
    for (std::size_t left = get_count(); left > 0; --left) {
      Item item;
      get(item);
      items.insert(items.end(), std::move(item));
    }
  }
  template <class T>
  void get(T& value) {
    if constexpr (std::is_class_v<T>) {
      T::members(value, *this);
    } else {
      value = static_cast<T>(get_number());
    }
  }

  std::string_view rest_;
};

template <class T>
std::string pack(const T& value) {
  Packer packer;
  packer(value);
  return packer.take();
}

template <class T>
T unpack(std::string_view bytes) {
  T value;
  Unpacker{bytes}(value);
  return value;
}

}  // namespace transcreate
