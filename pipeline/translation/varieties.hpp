#pragma once

#include <cstdint>
#include <string_view>

#include "core/memo.hpp"
#include "model/matrix.hpp"
#include "model/variety.hpp"
#include "transcreate/notices.hpp"
#include "transcreate/provider.hpp"

namespace transcreate {

/// The varieties that engines and models are asked for: only the major ones, or every pair's.
enum class AskFor : std::uint8_t { major, all };

/// The varieties of a workflow's languages. Safe to use from many threads; the references last as
/// long as this.
class Varieties {
 public:
  explicit Varieties(const MatrixOptions& options) : matrix_(options) {}

  const Matrix& matrix() const { return matrix_; }
  /// What a translation into the language is to be in.
  const Variety& of_target(std::string_view language) const;
  /// What a text in the language is in, where its task came from `source`.
  const Variety& of_source(std::string_view language, const Pair& source) const;

  /// A language is translated once, so this mentions the pairs that share its texts.
  void mention_shared_languages(Notices& notices) const;
  /// For `AskFor::major`: names the varieties that these providers could write if they were asked.
  void mention_unasked(const Providers& providers, Notices& notices) const;

 private:
  Matrix matrix_;
  LoadOnce<Variety> known_;
};

}  // namespace transcreate
