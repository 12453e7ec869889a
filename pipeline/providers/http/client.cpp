#include "providers/http/client.hpp"

#include <curl/curl.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <future>
#include <mutex>
#include <thread>
#include <unordered_map>
#include <utility>

#include "core/file.hpp"
#include "core/stopped.hpp"
#include "providers/http/transfer.hpp"

namespace transcreate {
namespace {

/// Null where libcurl cannot start. Only a command that calls a service pays for starting it.
CURLM* new_multi_handle() {
  static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
  return started == CURLE_OK ? curl_multi_init() : nullptr;
}

}  // namespace

/// The one thread that may touch libcurl's multi handle. It waits on the sockets itself, since
/// `curl_multi_perform` visits every transfer for each one that has news.
class HttpClient::Driver {
 public:
  explicit Driver(std::size_t connections) : multi_(new_multi_handle(), curl_multi_cleanup) {
    if (!multi_) throw Error("cannot start libcurl");
    if (!epoll_.is_open() || !wakeup_.is_open()) throw_system_error("the network", "wait on");
    watch(wakeup_.get(), EPOLLIN);
    curl_multi_setopt(multi_.get(), CURLMOPT_SOCKETFUNCTION, &on_socket);
    curl_multi_setopt(multi_.get(), CURLMOPT_SOCKETDATA, this);
    curl_multi_setopt(multi_.get(), CURLMOPT_TIMERFUNCTION, &on_timer);
    curl_multi_setopt(multi_.get(), CURLMOPT_TIMERDATA, this);
    curl_multi_setopt(multi_.get(), CURLMOPT_MAXCONNECTS, static_cast<long>(connections));
    thread_ = std::jthread([this](const std::stop_token& closing) { drive(closing); });
  }

  CURLcode perform(CURL* handle, const std::stop_token& stop) {
    std::future<CURLcode> result;
    {
      const std::scoped_lock lock(mutex_);
      result = arrivals_.emplace_back(handle, stop).done.get_future();
    }
    wake();
    const std::stop_callback on_stop(stop, [this] {
      any_stopped_ = true;
      wake();
    });
    return result.get();
  }

 private:
  struct Job {
    Job(CURL* easy, std::stop_token token) : handle(easy), stop(std::move(token)) {}
    CURL* handle;
    std::stop_token stop;
    std::promise<CURLcode> done;
  };

  using Clock = std::chrono::steady_clock;

  void wake() const { eventfd_write(wakeup_.get(), 1); }

  void watch(int socket, std::uint32_t events) const {
    epoll_event event{.events = events, .data = {.fd = socket}};
    if (epoll_ctl(epoll_.get(), EPOLL_CTL_ADD, socket, &event) != 0) {
      epoll_ctl(epoll_.get(), EPOLL_CTL_MOD, socket, &event);
    }
  }

  static int on_socket(CURL*, curl_socket_t socket, int wanted, void* self, void*) {
    const Driver& driver = *static_cast<Driver*>(self);
    if (wanted == CURL_POLL_REMOVE) {
      epoll_ctl(driver.epoll_.get(), EPOLL_CTL_DEL, socket, nullptr);
    } else {
      driver.watch(socket, ((wanted & CURL_POLL_IN) != 0 ? EPOLLIN : 0U) |
                               ((wanted & CURL_POLL_OUT) != 0 ? EPOLLOUT : 0U));
    }
    return 0;
  }

  static int on_timer(CURLM*, long milliseconds, void* self) {
    static_cast<Driver*>(self)->due_ = milliseconds < 0
                                           ? Clock::time_point::max()
                                           : Clock::now() + std::chrono::milliseconds(milliseconds);
    return 0;
  }

  /// libcurl finds out for itself what the socket is ready for.
  void act_on(curl_socket_t socket) {
    int count = 0;
    curl_multi_socket_action(multi_.get(), socket, 0, &count);
    while (const CURLMsg* message = curl_multi_info_read(multi_.get(), &count)) {
      if (message->msg == CURLMSG_DONE) finish(message->easy_handle, message->data.result);
    }
  }

  /// Some versions of libcurl do not set the timer again if it fired a little early.
  void act_on_timer() {
    if (Clock::now() < due_) return;
    due_ = Clock::now() + std::chrono::milliseconds(50);
    act_on(CURL_SOCKET_TIMEOUT);
  }

  void act_on_events() {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(due_ - Clock::now()).count();
    std::array<epoll_event, 64> events{};
    const int ready = epoll_wait(epoll_.get(), events.data(), events.size(),
                                 static_cast<int>(std::clamp<std::int64_t>(left, 0, 1000)));
    for (const epoll_event& event :
         std::span(events).first(static_cast<std::size_t>(std::max(ready, 0)))) {
      if (eventfd_t wakeups = 0; event.data.fd == wakeup_.get()) {
        eventfd_read(wakeup_.get(), &wakeups);
      } else {
        act_on(event.data.fd);
      }
    }
  }

  void drive(const std::stop_token& closing) {
    // TLS writes to a connection that the server has closed would end the program.
    sigset_t broken_pipe;
    sigemptyset(&broken_pipe);
    sigaddset(&broken_pipe, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &broken_pipe, nullptr);

    const std::stop_callback on_closing(closing, [this] { wake(); });
    while (!closing.stop_requested()) {
      // Read first: a job is queued before it can ask to be stopped.
      const bool some_stopped = any_stopped_.exchange(false);
      admit_arrivals();
      if (some_stopped) abandon_stopped();
      act_on_timer();
      act_on_events();
    }
  }

  void admit_arrivals() {
    std::unique_lock lock(mutex_);
    std::vector<Job> jobs = std::exchange(arrivals_, {});
    lock.unlock();
    for (Job& job : jobs) {
      CURL* handle = job.handle;
      running_.emplace(handle, std::move(job));
      if (curl_multi_add_handle(multi_.get(), handle) != CURLM_OK) {
        finish(handle, CURLE_FAILED_INIT);
      }
    }
  }

  void abandon_stopped() {
    std::vector<CURL*> stopped;
    for (const auto& [handle, job] : running_) {
      if (job.stop.stop_requested()) stopped.push_back(handle);
    }
    for (CURL* handle : stopped) finish(handle, CURLE_ABORTED_BY_CALLBACK);
  }

  void finish(CURL* handle, CURLcode result) {
    curl_multi_remove_handle(multi_.get(), handle);
    running_.extract(handle).mapped().done.set_value(result);
  }

  Descriptor epoll_{epoll_create1(EPOLL_CLOEXEC)};
  Descriptor wakeup_{eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)};
  Clock::time_point due_ = Clock::time_point::max();
  std::atomic<bool> any_stopped_ = false;
  std::unique_ptr<CURLM, CURLMcode (*)(CURLM*)> multi_;
  std::mutex mutex_;
  std::vector<Job> arrivals_;
  std::unordered_map<CURL*, Job> running_;
  std::jthread thread_;
};

HttpClient::HttpClient(std::size_t connections) : driver_(std::make_unique<Driver>(connections)) {}
HttpClient::~HttpClient() = default;

HttpReply HttpClient::post(const HttpRequest& request, const std::stop_token& stop) {
  Transfer transfer(request);
  const CURLcode result = driver_->perform(transfer.handle(), stop);
  if (result == CURLE_ABORTED_BY_CALLBACK) throw Stopped();
  return transfer.finish(result);
}

}  // namespace transcreate
