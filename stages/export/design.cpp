#include "stages/export/design.hpp"

#include "authoring/taxonomy.hpp"

namespace transcreate::exporting {

void BenchmarkDesign::Options::declare(OptionSet& options) { Taxonomy::declare(options, taxonomy); }

BenchmarkDesign::BenchmarkDesign(const Options& options, Matrix declared)
    : matrix(std::move(declared)) {
  // The stages before export have mentioned how these files were read.
  Notices unheard;
  domains = Taxonomy(options.taxonomy.paths, unheard).domains();
}

}  // namespace transcreate::exporting
