#pragma once

#include <array>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/strings.hpp"
#include "release/ledger.hpp"
#include "release/sketch_index.hpp"
#include "transcreate/stage.hpp"

/// What `split` goes by and `export` checks, so that the two cannot disagree.
namespace transcreate {

/// Gives the tasks that the ledger knows by id alone their content, from earlier exports' input. A
/// private one that the store lacks takes today's. A public one does not, since today's prompts may
/// never have been published.
void recall_contents(Ledger& ledger, TableRun& run, const TaskContents& now);

/// What the ledger says about one task of today.
struct Precedent {
  /// By side, the ledger's task that binds it there: itself, or one that had a prompt of it.
  std::map<Side, std::string> bound_by;
  /// Where nothing binds it, the side of a task that had its case or much the same prompt.
  std::optional<Side> leaning;
  /// A private task that is gone or withdrawn, of whose prompt this has a near copy; may be empty.
  std::string near_copy_of;
  /// A private task that had its case; may be empty.
  std::string shares_case_with;
  bool is_public_by_id = false;
};

/// By print and then by side, a task of the ledger that had it; or null.
using PrintOwners = std::unordered_map<TextPrint, std::array<const std::string*, 2>>;

/// The ledger, searched by content. The ledger and today's contents must outlive it.
class Precedents {
 public:
  /// What a withdrawn task had binds no other, and counts as gone.
  Precedents(const Ledger& ledger, const TaskContents& now, const std::set<std::string>& withdrawn,
             double likeness);

  Precedent of(const std::string& task) const;
  /// Another task, which the ledger keeps private, and of which this is a copy; else empty.
  std::string private_original_of(const std::string& task) const;
  bool has_holdout() const { return ledger_.count(Side::holdout) > 0; }
  /// Whether an earlier export had one of these texts on each side.
  bool were_apart(TextPrint published, TextPrint hidden) const;

 private:
  struct GonePrompt {
    const PromptSketch* sketch;
    std::string_view task;
    Side side;
    bool is_withdrawn;
  };

  void weigh_gone_prompts(const TaskContent& content, Precedent& precedent) const;

  const Ledger& ledger_;
  const TaskContents& now_;
  double likeness_;
  PrintOwners by_prompt_;
  PrintOwners by_case_;
  PrintOwners by_withdrawn_prompt_;
  std::vector<GonePrompt> gone_;
  SketchIndex gone_index_;
};

}  // namespace transcreate
