#include "text/composed_text.hpp"

#include <unicode/normalizer2.h>

#include "text/icu.hpp"

namespace transcreate {

ComposedText::ComposedText(std::string_view original) : original_(original) {
  if (is_plain_script(original)) return;
  IcuStatus status;
  const icu::Normalizer2* nfc = icu::Normalizer2::getNFCInstance(status);
  status.require("load its normalisation data");
  if (nfc->isNormalizedUTF8(to_piece(original), status) != 0) return;
  const auto starts_cluster = [&](std::size_t at) {
    return nfc->hasBoundaryBefore(static_cast<UChar32>(code_point_at(original, at))) != 0;
  };
  for (std::size_t end = 0; end < original.size();) {
    const std::size_t begin = end;
    next_code_point(original, end);
    while (end < original.size() && !starts_cluster(end)) next_code_point(original, end);
    composed_ += to_nfc(std::string(Span{begin, end}.in(original)));
    origins_.push_back(begin);
    origins_.resize(composed_.size(), end);
  }
  origins_.push_back(original.size());
}

}  // namespace transcreate
