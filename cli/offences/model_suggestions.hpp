#pragma once

#include <span>
#include <string>
#include <vector>

#include "cli/offences/suggestions.hpp"
#include "cli/proposal_calls.hpp"
#include "masking/personal_data.hpp"

namespace transcreate::offences {

/// Asks a provider about offences. It is sent names and titles, without personal data, and never a
/// case's text.
class OffenceModel {
 public:
  /// Throws `ConfigError` where the workflow has no such provider, or it cannot do what is asked.
  OffenceModel(const std::string& provider, bool must_embed, Workflow& workflow, Store& store);

  /// Adds to the evidence of each row.
  void suggest(const std::vector<OpenOffence>& rows, std::span<const CodeName> names,
               const Taxonomy& taxonomy, std::vector<Evidence>& evidence);
  std::string note() const { return calls_.note(); }

 private:
  void ask_chat(const std::vector<OpenOffence>& rows, const Taxonomy& taxonomy,
                std::vector<Evidence>& evidence);
  void compare_embeddings(const std::vector<OpenOffence>& rows, std::span<const CodeName> names,
                          std::vector<Evidence>& evidence);
  std::string blanked(const std::string& name) const;

  NamedProvider provider_;
  bool chats_;
  PersonalData personal_data_;
  ProposalCalls calls_;
};

}  // namespace transcreate::offences
