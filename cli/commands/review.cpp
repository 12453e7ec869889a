#include <fmt/core.h>

#include "cli/commands/table.hpp"
#include "cli/console.hpp"
#include "cli/review/server.hpp"

namespace transcreate {
namespace {

class ReviewPage final : public Command {
 public:
  void declare(Arguments& arguments, const StageTable& /*stages*/) override {
    arguments.count(
        "--port", port_,
        "Listen on this port of 127.0.0.1 (default: any free one, or 8400 with --public-url)");
    arguments.text("--public-url", public_url_,
                   "Serve invited people only, through a proxy that has this address",
                   Need::optional);
  }

  ExitStatus run(const StageTable& stages) override {
    if (port_ > 65535) throw ConfigError("--port: a port is at most 65535");
    std::optional<review::PublicUrl> url;
    if (!public_url_.empty()) url = review::PublicUrl::parse(public_url_);
    if (url && port_ == 0) port_ = review::team_port;
    review::Api api(stages);
    const std::string open = counted(api.count_open_items(), "text");
    review::serve_page(
        api, static_cast<int>(port_), url, [&](int port, const std::string& address) {
          if (url) {
            api.team().set_public_url(address);
            print_note(
                fmt::format("{} to review, and {}. Listening on 127.0.0.1:{} for this address; "
                            "Ctrl-C stops the server.",
                            open, counted(api.team().invited().size(), "invitation"), port));
          } else {
            print_note(
                fmt::format("{} to review. Open this address; Ctrl-C stops the server.", open));
          }
          print(address + '\n');
        });
    return ExitStatus::done;
  }

 private:
  std::size_t port_ = 0;
  std::string public_url_;
};

}  // namespace

CommandType review_command() {
  return command_type<ReviewPage>("review", "Serve the review page, or exchange files with people");
}

}  // namespace transcreate
