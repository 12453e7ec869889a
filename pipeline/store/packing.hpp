#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "store/damage.hpp"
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
  void put(float number) { put_number(std::bit_cast<std::uint32_t>(number)); }
  template <class T>
  void put(const std::vector<T>& items) {
    put_number(items.size());
    for (const T& item : items) put(item);
  }
  template <class T>
  void put(const T& value) {
    if constexpr (std::is_class_v<T>) {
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
    for (unsigned shift = 0;; shift += 7) {
      require(shift < 64);
      const auto byte = static_cast<unsigned char>(take(1).front());
      number |= std::uint64_t{byte & 0x7FU} << shift;
      if (byte < 0x80) return number;
    }
  }
  void get(std::string& text) { text = take(get_number()); }
  void get(Digest& digest) { std::ranges::copy(take(digest.bytes.size()), digest.bytes.begin()); }
  void get(float& number) {
    number = std::bit_cast<float>(static_cast<std::uint32_t>(get_number()));
  }
  template <class T>
  void get(std::vector<T>& items) {
    const std::size_t count = get_number();
    require(count <= rest_.size());
    items.resize(count);
    for (T& item : items) get(item);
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
