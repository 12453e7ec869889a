#include "cli/review/server.hpp"

#include <fmt/core.h>
#include <httplib.h>

#include "cli/review/team/door.hpp"
#include "core/resources.hpp"
#include "formats/json.hpp"

namespace transcreate::review {
namespace {

constexpr const char* loopback = "127.0.0.1";
constexpr std::size_t most_request_bytes = std::size_t{1} << 20U;
/// The library matches paths with std::regex, which takes stack for each character.
constexpr std::size_t most_path_bytes = 256;
constexpr std::string_view call_prefix = "/api/";

void send_text(httplib::Response& response, int status, std::string_view text) {
  response.status = status;
  response.set_content(std::string(text), "text/plain; charset=utf-8");
}

void send_reply(httplib::Response& response, const Reply& reply) {
  response.status = reply.status;
  response.set_content(to_json(reply.body), "application/json");
}

/// The proxy adds the last entry of the header; those before it are the client's own word.
std::string client_of(const httplib::Request& request) {
  std::string chain = request.remote_addr;
  for (auto [line, end] = request.headers.equal_range("X-Forwarded-For"); line != end; ++line) {
    chain = line->second;
  }
  return std::string(trim(split(chain, ',').back()));
}

/// None where it is too long. The library's own limit misses chunked and compressed bodies.
std::optional<std::string> read_body(const httplib::ContentReader& reader) {
  std::string body;
  const bool is_whole = reader([&](const char* data, std::size_t size) {
    body.append(data, size);
    return body.size() <= most_request_bytes;
  });
  return is_whole ? std::optional(std::move(body)) : std::nullopt;
}

/// Turns requests into calls of the API, for those whom the door admits.
class Front {
 public:
  Front(Api& api, const std::optional<PublicUrl>& url) : api_(api), door_(api.team(), url) {}

  const std::string& token() const { return door_.token(); }

  /// Before any body is read. True where the request is dealt with.
  bool turn_away(const httplib::Request& request, httplib::Response& response) const {
    std::optional<std::string> origin;
    if (request.has_header("Origin")) origin = request.get_header_value("Origin");
    if (const std::string_view reason = door_.why_foreign(request.get_header_value("Host"), origin);
        !reason.empty()) {
      send_text(response, 403, reason);
      return true;
    }
    const bool is_call = request.method == "POST" && !request.is_multipart_form_data();
    const bool is_taken = is_call || request.method == "GET" || request.method == "HEAD";
    if (is_taken && request.path.size() <= most_path_bytes) return false;
    send_text(response, 400, "This page takes only GET, and POST with JSON, at its own addresses.");
    return true;
  }

  /// The page's own files hold nothing of the project.
  void send_asset(const httplib::Request& request, httplib::Response& response) const {
    const bool is_owner = door_.is_token(request.get_param_value("token"));
    if (!is_owner && !door_.takes_links()) {
      send_text(response, 403,
                "Open the whole address that 'transcreate review' printed, with its token.");
      return;
    }
    const std::string_view path = door_.local_path(request.path);
    const std::string_view name = path == "/" ? "/index.html" : path;
    const Resource* asset = find_resource(fmt::format("cli/review/page{}", name));
    if (!asset) {
      response.status = 404;
    } else if (name.ends_with(".html")) {
      response.set_content(replace_all(asset->bytes, "TOKEN", is_owner ? token() : ""),
                           "text/html; charset=utf-8");
    } else {
      response.set_content(std::string(asset->bytes), name.ends_with(".css")
                                                          ? "text/css; charset=utf-8"
                                                          : "text/javascript; charset=utf-8");
    }
  }

  void take_call(const httplib::Request& request, const httplib::ContentReader& reader,
                 httplib::Response& response) {
    const std::optional<std::string> body = read_body(reader);
    const std::string_view path = door_.local_path(request.path);
    if (!body) {
      send_reply(response, failure(413, "the request is cut short, or larger than 1 MiB"));
    } else if (!path.starts_with(call_prefix)) {
      send_reply(response, failure(404, "there is no such call"));
    } else {
      send_reply(response, answer(request, path.substr(call_prefix.size()), *body, response));
    }
  }

 private:
  Reply answer(const httplib::Request& request, std::string_view call, const std::string& body,
               httplib::Response& response) {
    if (call == "leave") {
      response.set_header("Set-Cookie", door_.cookie_with(""));
      return {};
    }
    if (door_.is_token(request.get_param_value("token")))
      return api_.answer(Viewer::owner(), call, body);
    const bool enters = call == "enter";
    const Result<Record> link = parse_record(enters ? body : "{}");
    const std::string cookies = request.get_header_value("Cookie");
    const std::string_view key = enters && link ? link->text("key") : door_.key_in(cookies);
    const std::variant<Viewer, Door::Refusal> admission = door_.admit(key, client_of(request));
    if (const auto* refusal = std::get_if<Door::Refusal>(&admission)) {
      if (refusal->status == 429)
        response.set_header("Retry-After", std::to_string(Door::failure_window.count()));
      return {refusal->status, {{"error", refusal->reason}, {"signed_out", true}}};
    }
    if (!enters) return api_.answer(std::get<Viewer>(admission), call, body);
    response.set_header("Set-Cookie", door_.cookie_with(key));
    return {};
  }

  Api& api_;
  Door door_;
};

/// `listener` gets the socket once it is made.
void configure(httplib::Server& server, int& listener) {
  server.set_default_headers(
      {{"Content-Security-Policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
        "img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
       {"X-Content-Type-Options", "nosniff"},
       {"Referrer-Policy", "same-origin"},
       {"Cache-Control", "no-store"}});
  server.set_payload_max_length(most_request_bytes);
  server.set_tcp_nodelay(true);
  // An idle connection holds a thread, and a few browsers would hold them all.
  server.set_keep_alive_max_count(1);
  // The library's default would let a second server share the port unnoticed.
  server.set_socket_options([&listener](int socket) {
    listener = socket;
    const int yes = 1;
    ::setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  });
}

}  // namespace

void serve_page(Api& api, int port, const std::optional<PublicUrl>& url,
                const std::function<void(int, const std::string&)>& on_ready) {
  using Handling = httplib::Server::HandlerResponse;
  Front front(api, url);
  httplib::Server server;
  int listener = -1;
  configure(server, listener);
  server.set_pre_routing_handler([&](const httplib::Request& request, httplib::Response& response) {
    return front.turn_away(request, response) ? Handling::Handled : Handling::Unhandled;
  });
  const std::string any_path = R"([\s\S]*)";
  server.Get(any_path, [&](const httplib::Request& request, httplib::Response& response) {
    front.send_asset(request, response);
  });
  server.Post(any_path, [&](const httplib::Request& request, httplib::Response& response,
                            const httplib::ContentReader& reader) {
    front.take_call(request, reader, response);
  });

  const int bound = port == 0 ? server.bind_to_any_port(loopback) : port;
  if (bound < 0 || (port != 0 && !server.bind_to_port(loopback, port))) {
    throw Error(fmt::format("cannot listen on port {}; choose another with --port", port));
  }
  // The library lets five connections wait, and a sixth is tried again only after a second.
  ::listen(listener, SOMAXCONN);
  on_ready(bound, url ? url->text()
                      : fmt::format("http://{}:{}/?token={}", loopback, bound, front.token()));
  server.listen_after_bind();
}

}  // namespace transcreate::review
