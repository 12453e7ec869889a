#include "cli/outside_proposals.hpp"

#include "cli/console.hpp"
#include "cli/proposal_calls.hpp"
#include "cli/workflow_files.hpp"
#include "formats/yaml.hpp"
#include "masking/sheet/looked_up_names.hpp"
#include "masking/sheet/model_proposals.hpp"

namespace transcreate {
namespace {

void ask_about_rows(const std::vector<RowQuestion>& questions, const std::vector<SheetRow>& rows,
                    ProposalCalls& calls) {
  std::vector<ProposalCalls::Question> asked;
  for (const RowQuestion& question : questions) {
    const auto take = [&question](const Answer& answer) {
      const std::optional<Value> reply = read_proposal(answer.text, question.request.ability);
      if (reply) question.take(*reply);
      return reply.has_value();
    };
    asked.push_back({static_cast<std::size_t>(question.row - rows.data()), question.request, take});
  }
  calls.ask(asked);
}

}  // namespace

void propose_from_provider(std::vector<SheetRow>& rows, const std::string& provider,
                           const Matrix& matrix, Workflow& workflow, Store& store) {
  const NamedProvider named = proposing_provider(
      provider, {Ability::chat, Ability::look_up},
      "can neither chat nor look up names; name a chat model, or one of the kind wikidata",
      workflow);
  const LanguageProfiles profiles(files_under(workflow, "profiles"), workflow.notices());
  ProposalCalls calls(named, store);
  Inquiry inquiry{rows, matrix, profiles, provider, [&](const std::vector<RowQuestion>& questions) {
                    ask_about_rows(questions, rows, calls);
                  }};
  if (named.provider->can(Ability::look_up)) {
    propose_by_lookup(inquiry);
  } else {
    std::vector<Pack> packs;
    for (const std::string& path : pack_files(workflow)) {
      packs.push_back(read_pack(load_yaml(path, workflow.notices())));
    }
    propose_by_chat(inquiry, packs);
  }
  calls.leave_open("not known", inquiry.unknown);
  calls.leave_open("doubtful", inquiry.doubtful);
  print_note(calls.note());
}

}  // namespace transcreate
