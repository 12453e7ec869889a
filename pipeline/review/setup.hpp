#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "authoring/taxonomy.hpp"
#include "cultures/packs.hpp"
#include "language/profile.hpp"
#include "model/matrix.hpp"
#include "review/decision.hpp"
#include "transcreate/stage.hpp"
#include "translation/glossary.hpp"

namespace transcreate::review {

/// What needs a person, and how many.
struct Policy {
  std::vector<std::string> wanted{"flagged", "unchecked", "refused"};
  double share = 0;
  std::int64_t seed = 0;
  std::int64_t approvals = 1;
  std::vector<std::string> curators;

  bool wants(std::string_view what) const;
  bool is_curator(std::string_view reviewer) const;
};

/// A stage's policy and reference data. The stage, the page and the files all judge by it.
struct Setup {
  struct Options {
    Policy policy;
    MatrixOptions matrix;
    Files cultures;
    Files profiles;
    Files glossary;
    Files taxonomy;  ///< Only `write` declares it.
    void declare(OptionSet& options);
  };

  /// Throws `OptionError`.
  Setup(const Options& options, Notices& notices);

  /// The glossary's, in the variety that the language `to` has in this matrix.
  std::vector<Glossary::Term> terms_in(std::string_view text, std::string_view from,
                                       std::string_view to) const {
    return glossary->terms_in(text, from, Variety(to, matrix.variety(to)));
  }

  Policy policy;
  Matrix matrix;
  Packs packs;
  LanguageProfiles profiles;
  std::shared_ptr<const Glossary> glossary;
  Taxonomy taxonomy;
};

class Queue;

/// `json` is the record as it is stored, or empty where no previews are wanted.
using InputVisitor = std::function<void(const Record& record, std::string_view json)>;
/// Visits each input record of a stage, in order.
using Inputs = std::function<void(const InputVisitor&)>;

/// Marks a stage, of whatever kind, whose input goes before people.
class PeopleStage : public Interface {
 public:
  /// Adds what people may decide on. The stage must outlive the queue.
  virtual void enqueue(const Inputs& inputs, Queue& queue) const = 0;
};

/// The `decisions` option.
Option& declare_decisions(OptionSet& options, Files& files);

}  // namespace transcreate::review
