#pragma once

#include <utility>
#include <vector>

#include "stages/export/gates.hpp"
#include "stages/export/keys.hpp"
#include "stages/export/objections.hpp"
#include "stages/export/payload.hpp"

namespace transcreate::exporting {

/// The options, checked and made ready.
struct Plan : Interface {
  Plan(Options as_given, Notices& notices)
      : given(std::move(as_given)),
        options(given.checked()),
        matrix(options.matrix),
        design(options.design, matrix),
        gates(options, notices),
        no_objections(options.despite),
        card(options.card),
        makers(payload_makers(options.formats)),
        keys_overlap(Keys(options, Keys::Secrets::can_wait).overlap()) {}

  Options given;  ///< Its folders may still hold `{version}`.
  Options options;
  Matrix matrix;
  BenchmarkDesign design;
  Gates gates;
  Objections no_objections;
  Card card;
  std::vector<PayloadMaker> makers;
  bool keys_overlap;
};

}  // namespace transcreate::exporting
