#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "authoring/taxonomy.hpp"
#include "engine/workflow.hpp"
#include "stages/classify/crosswalk.hpp"
#include "store/store.hpp"

namespace transcreate::offences {

/// A case as `classify` left it.
struct ClassedCase {
  std::string id;
  std::string text;
  std::string offences;  ///< As listed.
  /// A suggestion that the stage accepted is none of them, since nobody has decided it.
  std::vector<std::string> codes;
  std::vector<std::string> unmatched;
  bool came_with_code = false;
};

/// The workflow's stage that uses `classify`.
class ClassifyStep {
 public:
  /// `name` may be empty where there is only one. Throws `ConfigError` with the way out.
  ClassifyStep(Workflow& workflow, const std::string& name);

  const std::string& name() const { return step().name; }
  const Taxonomy& taxonomy() const { return taxonomy_; }
  std::vector<std::string> tables() const { return step().stage->paths_of("crosswalk"); }
  /// The stage's rules and starter, with these tables.
  classify::Crosswalk crosswalk(const std::vector<std::string>& tables, Notices& notices) const;

  /// Its last result. Throws `Error` where it has none, or the next run may give another.
  Version current_version(Store& store) const;
  void for_each_case(Store& store, const Version& version,
                     const std::function<void(const ClassedCase&)>& visit) const;

 private:
  const Step& step() const { return workflow_->steps()[position_]; }
  const Option& option(std::string_view name) const;

  Workflow* workflow_;
  std::size_t position_;
  Taxonomy taxonomy_;
};

/// `67.3%`.
std::string share_of(std::size_t part, std::size_t whole);

}  // namespace transcreate::offences
