#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "engine/workflow.hpp"
#include "providers/broker.hpp"
#include "store/answers.hpp"
#include "store/store.hpp"

namespace transcreate {

/// The workflow's provider that `--provider` names, ready for calls. Throws `ConfigError` for an
/// unknown name, and with `otherwise` for a provider that has none of the abilities.
NamedProvider proposing_provider(const std::string& name, const std::vector<Ability>& abilities,
                                 std::string_view otherwise, Workflow& workflow);

/// A model's reply is one short JSON object, perhaps in a code fence. Words around it may say that
/// it is a guess, so they make it unreadable.
std::optional<Value> read_proposal(std::string_view reply, Ability ability);

/// Puts questions to one provider through the broker, and keeps count for the note.
class ProposalCalls {
 public:
  struct Question {
    std::size_t subject = 0;  ///< The same for all questions about one name.
    Request request;
    /// Is given a whole answer, and says whether it could read it.
    std::function<bool(const Answer&)> take;
  };

  ProposalCalls(NamedProvider provider, Store& store);

  /// Asks them all at once, and hands on the answers in order.
  void ask(const std::vector<Question>& questions);
  /// Counts answers that were read and gave no proposal. `why` must be a literal.
  void leave_open(std::string_view why, std::size_t count = 1) { unused_[why] += count; }
  /// What was sent, and what came to nothing.
  std::string note() const;

 private:
  void take(const Question& question, const Answer& answer);

  NamedProvider provider_;
  StoredAnswers answers_;
  CallUse use_;
  Broker broker_{answers_, Broker::Mode::live, {}};
  std::set<std::size_t> sent_;
  std::set<std::size_t> given_up_;
  std::size_t stored_ = 0;
  std::map<std::string_view, std::size_t> unused_;
  std::string failure_;
};

}  // namespace transcreate
