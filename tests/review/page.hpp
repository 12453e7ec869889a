#pragma once

#include <httplib.h>

#include <string>
#include <string_view>

#include "core/strings.hpp"
#include "support/program.hpp"

namespace transcreate::testing {

/// `transcreate review` on a project, and what its page would ask.
class Page {
 public:
  explicit Page(const Project& project, const Arguments& more = {})
      : server_(command_for(project, more)) {
    while (!server_.output().ends_with('\n') && server_.pump(std::chrono::seconds(1))) {
    }
    const std::string address(trim(server_.output()));
    origin = address.substr(0, address.find("/?"));
    query = address.substr(std::min(address.find('?'), address.size()));
  }

  int status_of(const std::string& path, const httplib::Headers& headers = {}) const {
    return httplib::Client(origin).Get(path, headers)->status;
  }
  Value call(const std::string& name, const Object& request) const {
    return json(httplib::Client(origin)
                    .Post("/api/" + name + query, to_json(request), "application/json")
                    ->body);
  }
  /// The first item of this kind whose text or place holds `search`.
  Value item(std::string_view kind, std::string_view search) const {
    const Value row = call("queue", {{"kind", kind}, {"search", search}})["rows"].item(0);
    return call("item", {{"handle", row["handle"]}});
  }
  /// The error, if any.
  std::string decide(const Value& item, std::string_view reviewer, std::string_view action,
                     Object more = {}) const {
    more.set("handle", item["handle"]);
    more.set("shown", item["shown"]);
    more.set("reviewer", reviewer);
    more.set("action", action);
    return std::string(call("decide", more)["error"].text());
  }

  std::string origin;
  std::string query;

 private:
  static Arguments command_for(const Project& project, const Arguments& more) {
    Arguments command{build_path("transcreate"), "-C", project.path(), "review"};
    command.insert(command.end(), more.begin(), more.end());
    return command;
  }

  ChildProcess server_;
};

}  // namespace transcreate::testing
