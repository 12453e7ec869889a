#pragma once

#include "model/harm.hpp"
#include "model/matrix.hpp"
#include "transcreate/options.hpp"

namespace transcreate::exporting {

/// What the project declares and a release must pass on, so that it can be scored without it.
struct BenchmarkDesign {
  struct Options {
    Files taxonomy;
    void declare(OptionSet& options);
  };

  BenchmarkDesign(const Options& options, Matrix declared);

  Matrix matrix;
  RiskDomains domains;
};

}  // namespace transcreate::exporting
