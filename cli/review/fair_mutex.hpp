#pragma once

#include <condition_variable>
#include <cstdint>
#include <mutex>

namespace transcreate::review {

/// Threads get it in the order in which they asked. `std::mutex` may pass one over many times.
class FairMutex {
 public:
  void lock() {
    std::unique_lock lock(mutex_);
    const std::uint64_t ticket = next_ticket_++;
    moved_on_.wait(lock, [&] { return served_ == ticket; });
  }
  void unlock() {
    const std::scoped_lock lock(mutex_);
    ++served_;
    moved_on_.notify_all();
  }

 private:
  std::mutex mutex_;
  std::condition_variable moved_on_;
  std::uint64_t next_ticket_ = 0;
  std::uint64_t served_ = 0;
};

}  // namespace transcreate::review
