#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <forward_list>
#include <map>
#include <memory>
#include <mutex>
#include <shared_mutex>
#include <string>
#include <string_view>

#include "core/strings.hpp"
#include "transcreate/digest.hpp"

namespace transcreate {

/// Remembers the results of a pure function, and starts afresh when it is full. Safe for many
/// threads.
template <class T>
class Memo {
 public:
  explicit Memo(std::size_t most_results = 4096) : most_results_(most_results) {}

  template <class Compute>
  T get(std::string_view key, const Compute& compute) {
    {
      const std::shared_lock lock(mutex_);
      if (const T* known = find_in(results_, key)) return *known;
    }
    T result = compute();
    const std::scoped_lock lock(mutex_);
    if (results_.size() >= most_results_) results_.clear();
    results_.emplace(key, result);
    return result;
  }

  /// While no other thread uses it.
  void clear() { results_.clear(); }

 private:
  std::size_t most_results_;
  std::shared_mutex mutex_;
  StringMap<T> results_;
};

/// Makes each value once, when it is first asked for, and keeps it. It is for a few keys, such as
/// languages, that many threads ask for all the time: finding a known one takes no lock.
template <class T>
class LoadOnce {
 public:
  template <class Load>
  const T& get(std::string_view key, const Load& load) const {
    std::atomic<const Loaded*>& list = lists_.at(list_of(key));
    if (const T* known = find(list, key)) return *known;
    const std::scoped_lock lock(mutex_);
    if (const T* known = find(list, key)) return *known;
    const Loaded& loaded = loaded_.emplace_front(std::string(key), load(), list.load());
    list = &loaded;
    return loaded.value;
  }

 private:
  struct Loaded {
    Loaded(std::string its_key, T its_value, const Loaded* before)
        : key(std::move(its_key)), value(std::move(its_value)), older(before) {}

    std::string key;
    T value;
    const Loaded* older;
  };
  static constexpr std::size_t list_count = 64;

  static std::size_t list_of(std::string_view key) {
    std::size_t sum = 0;
    for (const char c : key) sum = (sum * 31) + static_cast<unsigned char>(c);
    return sum % list_count;
  }
  static const T* find(const Loaded* loaded, std::string_view key) {
    while (loaded && loaded->key != key) loaded = loaded->older;
    return loaded ? &loaded->value : nullptr;
  }

  mutable std::mutex mutex_;
  mutable std::forward_list<Loaded> loaded_;
  mutable std::array<std::atomic<const Loaded*>, list_count> lists_{};
};

/// Gives all who ask with one key the same value, for as long as any of them holds it. So the
/// stages of a run share what they would each make of the same files. Safe for many threads.
template <class T>
class SharedValues {
 public:
  template <class Make>
  std::shared_ptr<const T> get(const Digest& key, const Make& make) {
    const std::scoped_lock lock(mutex_);
    std::erase_if(values_, [](const auto& entry) { return entry.second.expired(); });
    std::shared_ptr<const T> value = values_[key].lock();
    if (!value) values_[key] = value = make();
    return value;
  }

 private:
  std::mutex mutex_;
  std::map<Digest, std::weak_ptr<const T>> values_;
};

}  // namespace transcreate
