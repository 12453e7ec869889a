#include "evaluation/questions.hpp"

#include <map>

namespace transcreate::evaluation {
namespace {

struct History {
  Dimension dimension = Dimension::what;
  std::size_t decided = 0;
  std::size_t yes = 0;
  std::size_t with_panel = 0;
  std::size_t split = 0;

  void add(const JudgedQuestion& question) {
    dimension = question.dimension;
    if (question.verdict != Vote::none) ++decided;
    if (question.verdict == Vote::yes) ++yes;
    if (question.votes_cast > 1) ++with_panel;
    if (question.is_split) ++split;
  }

  std::vector<std::string_view> findings(double disputed_share) const {
    std::vector<std::string_view> found;
    if (decided > 1 && yes == 0) found.emplace_back("never yes");
    if (decided > 1 && yes == decided) found.emplace_back("always yes");
    if (split > 0 &&
        static_cast<double>(split) >= disputed_share * static_cast<double>(with_panel)) {
      found.emplace_back("disputed");
    }
    return found;
  }
};

}  // namespace

std::vector<Record> weak_questions(std::span<const Judged> answers, double disputed_share) {
  std::map<std::pair<std::string_view, std::size_t>, History> histories;
  for (const Judged& answer : answers) {
    for (std::size_t i = 0; i < answer.rubric.size(); ++i) {
      histories[{answer.task, i + 1}].add(answer.rubric[i]);
    }
  }
  std::vector<Record> rows;
  for (const auto& [key, history] : histories) {
    for (const std::string_view finding : history.findings(disputed_share)) {
      rows.push_back({{"task", key.first},
                      {"question", key.second},
                      {"dimension", code_of(history.dimension)},
                      {"finding", finding},
                      {"decided", history.decided},
                      {"yes", history.yes},
                      {"with_panel", history.with_panel},
                      {"split", history.split}});
    }
  }
  return rows;
}

}  // namespace transcreate::evaluation
