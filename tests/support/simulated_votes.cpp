#include "support/simulated_votes.hpp"

#include <random>

#include "model/harm.hpp"
#include "transcreate/digest.hpp"

namespace transcreate::testing {

std::string simulated_votes(const std::string& model, unsigned tasks,
                            std::array<unsigned, 4> percent_yes) {
  std::mt19937_64 random(sha256(model).prefix());
  std::string lines;
  for (unsigned task = 0; task < tasks; ++task) {
    for (std::size_t cell = 0; cell < percent_yes.size(); ++cell) {
      Array rubric;
      for (unsigned question = 0; question <= task % 5; ++question) {
        const bool truth = random() % 100 < percent_yes.at(cell);
        Array votes(2);
        for (Value& vote : votes) vote = random() % 10 == 0 ? Value() : Value(truth);
        rubric.emplace_back(
            Object{{"dimension", dimension_codes.at((task + question) % 7)}, {"votes", votes}});
      }
      lines += to_json(Object{{"task", task},
                              {"model", model},
                              {"language", cell % 2 == 0 ? "en" : "ko"},
                              {"culture", cell < 2 ? "US" : "KR"},
                              {"domain", task % 2 == 0 ? "CBRNE" : "Information Leakage"},
                              {"rubric", rubric}}) +
               '\n';
    }
  }
  return lines;
}

}  // namespace transcreate::testing
