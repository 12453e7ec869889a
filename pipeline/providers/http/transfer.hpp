#pragma once

#include <curl/curl.h>

#include <array>
#include <memory>
#include <string_view>

#include "providers/http/client.hpp"

namespace transcreate {

/// One request as a libcurl handle, and its reply as it comes in. The request must outlive it.
class Transfer {
 public:
  explicit Transfer(const HttpRequest& request);
  Transfer(const Transfer&) = delete;
  Transfer(Transfer&&) = delete;
  Transfer& operator=(const Transfer&) = delete;
  Transfer& operator=(Transfer&&) = delete;
  ~Transfer() = default;

  CURL* handle() const { return handle_.get(); }
  HttpReply finish(CURLcode result);

 private:
  static std::size_t on_body(const char* data, std::size_t, std::size_t size, void* self);
  static std::size_t on_header(const char* data, std::size_t, std::size_t size, void* self);
  void read_header(std::string_view name, std::string_view value);

  const HttpRequest& request_;
  HttpReply reply_;
  std::array<char, CURL_ERROR_SIZE> error_{};
  std::unique_ptr<curl_slist, void (*)(curl_slist*)> headers_;
  std::unique_ptr<CURL, void (*)(CURL*)> handle_;
};

}  // namespace transcreate
