#include "providers/http/transfer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/process.hpp"
#include "core/strings.hpp"

namespace transcreate {
namespace {

long in_milliseconds(Seconds time) { return std::max(1L, std::lround(time.count() * 1000)); }

/// `Retry-After` holds seconds or an HTTP date.
std::optional<Seconds> parse_delay(std::string_view value) {
  if (const auto seconds = parse_double(value)) return Seconds(std::max(0.0, *seconds));
  const std::time_t date = curl_getdate(std::string(value).c_str(), nullptr);
  if (date < 0) return std::nullopt;
  const Seconds now = std::chrono::system_clock::now().time_since_epoch();
  return std::max(Seconds(0), Seconds(static_cast<double>(date)) - now);
}

}  // namespace

Transfer::Transfer(const HttpRequest& request)
    : request_(request),
      headers_(curl_slist_append(nullptr, "Expect:"), curl_slist_free_all),
      handle_(curl_easy_init(), curl_easy_cleanup) {
  if (!headers_ || !handle_) throw std::bad_alloc();
  for (const std::string& header : request.headers) {
    if (!curl_slist_append(headers_.get(), header.c_str())) throw std::bad_alloc();
  }
  const auto set = [this](CURLoption option, auto value) {
    curl_easy_setopt(handle(), option, value);
  };
  constexpr Seconds longest_connect(20);
  set(CURLOPT_URL, request.url.c_str());
  set(CURLOPT_HTTPHEADER, headers_.get());
  set(CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(request.body.size()));
  set(CURLOPT_POSTFIELDS, request.body.data());
  set(CURLOPT_USERAGENT, "transcreate");
  set(CURLOPT_ACCEPT_ENCODING, "");
  set(CURLOPT_NOSIGNAL, 1L);
  set(CURLOPT_TCP_KEEPALIVE, 1L);
  set(CURLOPT_TIMEOUT_MS, in_milliseconds(request.timeout));
  set(CURLOPT_CONNECTTIMEOUT_MS, in_milliseconds(std::min(request.timeout, longest_connect)));
  set(CURLOPT_ERRORBUFFER, error_.data());
  set(CURLOPT_WRITEFUNCTION, &on_body);
  set(CURLOPT_WRITEDATA, this);
  set(CURLOPT_HEADERFUNCTION, &on_header);
  set(CURLOPT_HEADERDATA, this);
  if (!request.may_use_proxy) set(CURLOPT_PROXY, "");
  if (const std::string bundle = environment_variable("SSL_CERT_FILE"); !bundle.empty()) {
    set(CURLOPT_CAINFO, bundle.c_str());
  }
}

std::size_t Transfer::on_body(const char* data, std::size_t, std::size_t size, void* self) {
  Transfer& transfer = *static_cast<Transfer*>(self);
  if (transfer.reply_.body.size() + size > transfer.request_.max_reply_bytes) {
    transfer.reply_.fault = HttpReply::Fault::too_large;
    return 0;
  }
  transfer.reply_.body.append(data, size);
  return size;
}

std::size_t Transfer::on_header(const char* data, std::size_t, std::size_t size, void* self) {
  const std::string_view line(data, size);
  if (const std::size_t colon = line.find(':'); colon != std::string_view::npos) {
    static_cast<Transfer*>(self)->read_header(ascii_lower(line.substr(0, colon)),
                                              trim(line.substr(colon + 1)));
  }
  return size;
}

void Transfer::read_header(std::string_view name, std::string_view value) {
  if (name == "location") {
    reply_.location = value;
  } else if (name == "retry-after" && !reply_.retry_after) {
    reply_.retry_after = parse_delay(value);
  } else if (name == "retry-after-ms") {
    if (const auto delay = parse_double(value)) reply_.retry_after = Seconds(*delay / 1000);
  }
}

HttpReply Transfer::finish(CURLcode result) {
  using enum HttpReply::Fault;
  curl_easy_getinfo(handle(), CURLINFO_RESPONSE_CODE, &reply_.status);
  if (reply_.fault == too_large) {
    reply_.cause =
        fmt::format("the reply is larger than max_reply_bytes ({})", request_.max_reply_bytes);
  } else if (result == CURLE_OPERATION_TIMEDOUT) {
    reply_.fault = transport;
    reply_.cause = fmt::format("timed out (timeout is {} s)", request_.timeout.count());
  } else if (result != CURLE_OK) {
    const bool about_trust =
        result == CURLE_PEER_FAILED_VERIFICATION || result == CURLE_SSL_CACERT_BADFILE;
    reply_.fault = about_trust ? untrusted : transport;
    // libcurl's longer message holds times, which must not reach a record.
    reply_.cause = about_trust ? error_.data() : curl_easy_strerror(result);
  }
  return std::move(reply_);
}

}  // namespace transcreate
