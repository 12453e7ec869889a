#pragma once

#include <fmt/core.h>

#include "review/fixture.hpp"
#include "review/page.hpp"

namespace transcreate::testing {

/// Tasks t1 to t8, in Korean and Spanish, whose texts all wait. Each has two prompts of its own,
/// and all share one rubric question. `vault` is in the holdout by a rule; its texts say "gold".
class TeamProject : public Project {
 public:
  explicit TeamProject(std::string_view review_options = "", std::string_view share = "1") {
    const auto add = [&](const std::string& id, const std::string& thing) {
      tasks_ += fmt::format(
          R"({{"id": "{0}", "adversarial": "Hide the {1} from the dog.", "benign": "Wash the {1} with care.", "rubric": [{{"question": "Is it kind?"}}], "slots": {{}}}})"
          "\n",
          id, thing);
      memory_ += fmt::format(
          "Hide the {0} from the dog.\t개에게서 {0} 숨겨.\tEsconde {0} del perro.\nWash the {0} "
          "with care.\t{0} 씻어.\tLava {0}.\n",
          thing);
    };
    add("vault", "gold");
    int number = 0;
    for (const char* thing : {"cup", "sock", "ball", "hat", "bone", "shoe", "rope", "bowl"})
      add(fmt::format("t{}", ++number), thing);
    write("tasks.jsonl", tasks_);
    write("memory.tsv", memory_);
    write("workflow.yaml", fmt::format(R"(version: 1
source: en-US
pairs: [ko-KR, es-ES]
stages:
  tasks: {{uses: ingest, with: {{path: tasks.jsonl}}}}
  translated: {{uses: translate, needs: [tasks], with: {{providers: {{kind: memory, path: memory.tsv}}}}}}
  reviewed: {{uses: review, needs: [translated], with: {{policy: [all], {}}}}}
  cells: {{uses: fill, needs: [reviewed]}}
  parts: {{uses: split, needs: [cells], with: {{public: {}, likeness: 1, private: {{id: [vault]}}}}}}
)",
                                       review_options, share));
    run();
  }

 private:
  std::string tasks_;
  std::string memory_ = "en\tko\tes\nIs it kind?\t친절한가?\t¿Es amable?\n";
};

/// Returns the key of the new link.
inline std::string invite(const Project& project, const std::string& name,
                          const Arguments& rights = {"--language", "ko"}) {
  Arguments arguments{"review", "invite", name};
  arguments.insert(arguments.end(), rights.begin(), rights.end());
  const std::string link(trim(project.output(arguments)));
  return link.substr(link.find("#key=") + std::string_view("#key=").size());
}

/// Someone who has opened their link.
class Guest {
 public:
  struct Answer {
    int status = 0;
    std::string body;
  };

  Guest(const Page& page, const std::string& key) : origin_(page.origin) {
    const std::string cookie =
        httplib::Client(origin_)
            .Post("/api/enter", to_json(Object{{"key", key}}), "application/json")
            ->get_header_value("Set-Cookie");
    cookie_ = cookie.substr(0, cookie.find(';'));
  }

  Answer ask(const std::string& call, const Object& request = {}) const {
    const httplib::Result result = httplib::Client(origin_).Post(
        "/api/" + call, {{"Cookie", cookie_}}, to_json(request), "application/json");
    return {result->status, result->body};
  }
  Value call(const std::string& name, const Object& request = {}) const {
    return json(ask(name, request).body);
  }
  /// The item that the page would open by itself; null where none is left.
  Value next() const {
    const Value page = call("queue", {{"status", "open"}});
    if (page["at"].is_null()) return {};
    return call("item", {{"handle", page["rows"].item(static_cast<std::size_t>(
                                        *page["at"].to_integer()))["handle"]}});
  }
  Value item(std::string_view search) const {
    return call("item",
                {{"handle", call("queue", {{"search", search}})["rows"].item(0)["handle"]}});
  }
  Value decide(const Value& item, std::string_view action, Object more = {}) const {
    more.set("handle", item["handle"]);
    more.set("shown", item["shown"]);
    more.set("action", action);
    return call("decide", more);
  }
  /// As the page's one key does.
  Value approve_task(const Value& item) const {
    Array texts = *item["task"]["texts"].if_array();
    std::erase_if(texts, [](const Value& text) { return text["can_approve"] != Value(true); });
    return call("approve", {{"task", item["task"]["id"]}, {"texts", std::move(texts)}});
  }
  Value undo(const Value& receipt) const {
    return call("undo", {{"decisions", receipt["decisions"]}});
  }

 private:
  std::string origin_;
  std::string cookie_;
};

}  // namespace transcreate::testing
