#include "providers/http/service.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <random>

#include "core/strings.hpp"
#include "formats/json.hpp"
#include "providers/excerpt.hpp"
#include "providers/http/secret.hpp"
#include "text/unicode.hpp"

namespace transcreate {
namespace {

using Fault = HttpReply::Fault;

constexpr Seconds longest_backoff(60);
constexpr Seconds longest_retry_after(600);
constexpr std::string_view unknown_form =
    "the reply is not of the form that this kind of provider gives";

bool is_one_of(long status, std::initializer_list<long> statuses) {
  return std::ranges::find(statuses, status) != statuses.end();
}

Url checked_url(std::string_view text) {
  Result<Url> url = parse_url(text);
  if (!url) throw OptionError("url", url.reason());
  return *url;
}

/// JSON, or else plain text as a string. A web page is nothing.
Value body_of(const HttpReply& reply) {
  if (Result<Value> body = parse_json(reply.body)) return std::move(*body);
  const bool is_message = reply.status / 100 != 2 && !trim(reply.body).starts_with('<');
  return is_message ? Value(repair_utf8(reply.body)) : Value();
}

std::string to_form(const Object& fields) {
  std::string form;
  for (const auto& [name, value] : fields) {
    form.append(form.empty() ? "" : "&").append(name) += '=';
    for (const char c : value.text()) {
      form += is_ascii_alnum(c) ? std::string(1, c)
                                : fmt::format("%{:02X}", static_cast<unsigned char>(c));
    }
  }
  return form;
}

/// Whether it may be the batch's size, or one text of it, that the server turns down.
bool may_pass_in_parts(const ServiceReply& reply) {
  return reply.kind == Trouble::too_long || reply.kind == Trouble::prompt_blocked ||
         is_one_of(reply.status, {400, 413, 422, 500});
}

/// Doubles with each try. The jitter keeps threads that failed together from returning together.
Seconds backoff_after(std::int64_t tries, Seconds first) {
  thread_local std::minstd_rand random(std::random_device{}());
  const Seconds full = std::min(longest_backoff, first * std::exp2(static_cast<double>(tries)));
  return full * std::uniform_real_distribution(0.75, 1.0)(random);
}

}  // namespace

void ServiceOptions::declare(OptionSet& options) {
  options.add("url", url, "The service's address").required();
  options.add("key_env", key_env, "The environment variable that contains the key");
  calls.declare(options);
  declare_retries(options);
}

void ServiceOptions::declare_retries(OptionSet& options) {
  options.add("retries", retries, "Further tries after a passing fault").at_least(0).at_most(100);
  options.add("backoff", backoff, "Seconds before the first retry; doubles each time").at_least(0);
}

ServiceProvider::ServiceProvider(ServiceOptions options,
                                 std::initializer_list<std::string_view> suffixes)
    : options_(std::move(options)), url_(checked_url(options_.url)), pacer_(options_.calls) {
  for (const std::string_view suffix : suffixes) url_.drop_suffix(suffix);
}

void ServiceProvider::prepare() {
  if (!options_.key_env.empty()) key_ = read_key(options_.key_env);
}

std::vector<Answer> ServiceProvider::call(std::span<const Request> requests,
                                          const std::stop_token& stop) {
  const std::size_t tokens = estimate_tokens(requests);
  const ServiceReply reply = post(write(requests), tokens, stop);
  const auto all_failed = [&](std::string_view cause) {
    return std::vector<Answer>(requests.size(), {Answer::Status::failed, std::string(cause)});
  };
  const bool is_batch = requests.size() > 1;
  if (reply.is_ok()) {
    std::vector<Answer> answers = read(requests, reply.body);
    pacer_.settle(tokens, answers);
    if (answers.size() != requests.size()) return all_failed(unknown_form);
    const bool is_spoiled = is_batch && answers.front().status == Answer::Status::failed;
    return is_spoiled ? call_in_halves(requests, stop) : answers;
  }
  const std::optional<Answer> explained = explain(reply);
  const bool concerns_all = explained && explained->status != Answer::Status::refused;
  if (is_batch && !concerns_all && may_pass_in_parts(reply)) return call_in_halves(requests, stop);
  if (explained) return {requests.size(), *explained};
  if (reply.status == 403) stop_run(reply.trouble + "; check key_env and what the key may use");
  if (is_one_of(reply.status, {404, 405})) stop_run(reply.trouble + "; check the url and model");
  return all_failed(reply.trouble);
}

std::vector<Answer> ServiceProvider::call_in_halves(std::span<const Request> requests,
                                                    const std::stop_token& stop) {
  std::vector<Answer> answers = call(requests.first(requests.size() / 2), stop);
  std::ranges::move(call(requests.subspan(requests.size() / 2), stop), std::back_inserter(answers));
  return answers;
}

HttpRequest ServiceProvider::request_for(const ServiceCall& call) const {
  HttpRequest request{.url = url_.with(call.endpoint),
                      .headers = call.headers,
                      .body = call.is_form ? to_form(call.body) : to_json(call.body),
                      .timeout = Seconds(options_.calls.timeout),
                      .max_reply_bytes = static_cast<std::size_t>(options_.calls.max_reply_bytes),
                      .may_use_proxy = !url_.is_loopback()};
  request.headers.emplace_back(call.is_form ? "Content-Type: application/x-www-form-urlencoded"
                                            : "Content-Type: application/json");
  return request;
}

ServiceReply ServiceProvider::post(ServiceCall call, std::size_t tokens,
                                   const std::stop_token& stop) {
  std::call_once(started_,
                 [this] { client_ = std::make_unique<HttpClient>(limits().concurrency); });
  const HttpRequest request = request_for(call);
  Seconds delay{};
  for (std::int64_t tries = 0;; ++tries) {
    pacer_.admit(tokens, stop, delay, call.counted_texts);
    const HttpReply raw = client_->post(request, stop);
    ServiceReply reply = interpret(raw);
    stop_for_the_account(reply);
    if (!reply.is_ok() && adapt(call, reply)) return post(std::move(call), tokens, stop);
    if (!is_worth_retrying(raw, reply)) {
      failures_in_a_row_ = 0;
      return reply;
    }
    if (raw.retry_after > longest_retry_after) {
      stop_run(fmt::format("{}; it asks us to wait {:.0f} s, so run again later", reply.trouble,
                           raw.retry_after.value_or(Seconds()).count()));
    }
    if (raw.retry_after) {
      pacer_.hold(*raw.retry_after);
    } else if (is_over_minutes_limit(reply)) {
      constexpr double usual_backoffs_in_a_minute = 120;
      pacer_.hold(
          std::min(longest_backoff, Seconds(options_.backoff * usual_backoffs_in_a_minute)));
    }
    // A server that is down would otherwise cost every record the whole series of waits.
    constexpr std::size_t failures_of_a_dead_server = 8;
    const bool seems_down = failures_in_a_row_ >= failures_of_a_dead_server && raw.status != 429;
    if (tries >= options_.retries || seems_down) {
      ++failures_in_a_row_;
      return reply;
    }
    delay = backoff_after(tries, Seconds(options_.backoff));
  }
}

ServiceReply ServiceProvider::interpret(const HttpReply& reply) const {
  if (reply.fault == Fault::untrusted) {
    stop_run(reply.cause + "; SSL_CERT_FILE can name the certificates to trust");
  }
  if (reply.status / 100 == 3) {
    const std::string target = reply.location.substr(0, reply.location.find('?'));
    stop_run(fmt::format("HTTP {}: it redirects to '{}'; if you trust that address, set url to it",
                         reply.status, excerpt(without_key(target, key_))));
  }
  if (reply.fault != Fault::none) return {.trouble = reply.cause};

  ServiceReply result{.status = reply.status, .body = body_of(reply)};
  if (!key_.empty()) remove_key(result.body, key_);
  const bool succeeded = reply.status / 100 == 2;
  const bool names_error = !succeeded || holds_error(result.body);
  if (!names_error && result.body.if_object() && has_payload(result.body)) return result;
  ServiceError error = read_error(reply.status, result.body);
  if (!names_error && error.message.empty()) error.message = unknown_form;
  if (succeeded && result.body.is_null()) error.message = "the reply is not JSON";
  // OpenRouter says so while other calls have reserved the credit.
  const bool credit_returns = error.status == 402 && reply.retry_after;
  result.status = credit_returns ? 429 : error.status;
  result.kind = credit_returns ? Trouble::other : error.trouble;
  result.trouble = fmt::format("HTTP {}{}{}", error.status, error.message.empty() ? "" : ": ",
                               excerpt(without_parts_of_key(error.message, key_)));
  return result;
}

void ServiceProvider::stop_for_the_account(const ServiceReply& reply) const {
  if (reply.kind == Trouble::bad_key && key_.empty()) {
    stop_run(reply.trouble + "; it wants a key; name the variable that holds it in key_env");
  }
  if (reply.kind == Trouble::bad_key) {
    stop_run(fmt::format("{}; it refused the key in {}, which key_env names", reply.trouble,
                         options_.key_env));
  }
  if (reply.kind == Trouble::spent_credit) {
    stop_run(reply.trouble + "; the account's credit or quota is used up");
  }
  if (reply.kind == Trouble::account_blocked) {
    stop_run(reply.trouble +
             "; this blocks the account and not one prompt, so it is not stored; run again once "
             "it has lifted");
  }
}

bool ServiceProvider::is_worth_retrying(const HttpReply& raw, const ServiceReply& reply) const {
  if (raw.fault != Fault::none) return raw.fault == Fault::transport;
  if (reply.is_ok() || reply.kind == Trouble::too_long || explain(reply)) return false;
  return is_one_of(reply.status, {200, 408, 409, 425, 429}) ||
         (reply.status >= 500 && reply.status != 501);
}

Array ServiceProvider::texts_of(std::span<const Request> requests) {
  Array texts;
  for (const Request& request : requests) texts.emplace_back(request.text);
  return texts;
}

Answer ServiceProvider::translation_answer(std::string text) {
  if (trim(text).empty()) return {Answer::Status::empty, "the translation is empty"};
  return {.text = std::move(text)};
}

void ServiceProvider::stop_run(std::string_view cause) const {
  throw Error(fmt::format("{}: {}", url_.shown(), cause));
}

}  // namespace transcreate
