#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "transcreate/error.hpp"
#include "transcreate/options.hpp"

namespace transcreate {

/// Capitals, digits and `_`, such as `KR` or `419`.
bool is_culture_code(std::string_view text);

/// A language in a cultural context, written `ko-KR` or `zh-Hant-TW`.
struct Pair {
  std::string language;
  std::string culture;

  static Result<Pair> parse(std::string_view text);
  /// Just the language where the culture is empty.
  std::string name() const;
  /// `es-MX` for es-MX, but `ko` for ko-US, since no Korean of the United States is known.
  std::string variety() const;
  /// With the other's language or culture where this has none.
  Pair or_else(const Pair& other) const;
  auto operator<=>(const Pair&) const = default;
  static void members(auto& self, auto& archive) { archive(self.language, self.culture); }
};

/// Whether a task must be finished in all pairs to be released in any.
enum class MatrixMode : std::uint8_t { whole, per_pair };
inline constexpr std::string_view matrix_mode_option = "matrix";

/// The workflow's `source`, `pairs` and `matrix`, for stages that take them as options.
struct MatrixOptions {
  std::string source;
  std::vector<std::string> pairs;
  MatrixMode mode = MatrixMode::whole;
  void declare(OptionSet& options);
};

/// Which cells a benchmark has: each pair makes a 2 x 2 matrix with the source.
class Matrix {
 public:
  /// Beside `zh-CN`, the pair `zh-TW` becomes `zh-Hant-TW`, so that each has texts of its own.
  /// Under `per-pair` the first pair of a language keeps its name, whichever it is.
  /// Either may be empty. Throws `OptionError` for `source` or `pairs`.
  Matrix(std::string_view source, const std::vector<std::string>& pairs,
         MatrixMode mode = MatrixMode::whole);
  explicit Matrix(const MatrixOptions& options)
      : Matrix(options.source, options.pairs, options.mode) {}

  /// The declared source, or en-US.
  const Pair& source() const { return source_; }
  bool declares_source() const { return declares_source_; }
  const std::vector<Pair>& pairs() const { return pairs_; }
  /// Never where no pairs are declared.
  bool is_per_pair() const { return mode_ == MatrixMode::per_pair; }

  /// The matrix of a task that was dropped for the pairs of these names.
  Matrix without(const std::vector<std::string>& dropped) const;

  /// These take the source as an argument, since a task may have another than the workflow.
  /// The source's own language, culture or cell comes first.
  std::vector<std::string> languages(const std::string& source_language) const;
  std::vector<std::string> cultures(const std::string& source_culture) const;
  std::vector<Pair> cells(const Pair& source) const;
  /// Those of one pair. A task that is not culture-specific has one per language, with no culture.
  std::vector<Pair> cells_of(const Pair& pair, const Pair& source, bool is_specific) const;
  /// Whether a culture's own mold is left out of a language, as Korea's is out of Spanish. Only
  /// under `per-pair`, and never for a text of no culture.
  bool leaves_out(std::string_view culture, std::string_view language, const Pair& source) const;

  /// The BCP 47 tag of the variety that a language is written in: `es-MX` for `es` where the pair
  /// is es-MX. A declared source decides for its language. Pairs that share a language get what
  /// they have in common: `es` for es-ES and es-MX, and `zh-Hant` for zh-TW and zh-HK. Under
  /// `per-pair` the first of them decides, so that adding a pair changes no text.
  std::string variety(std::string_view language) const;
  /// The tag under which to look up names: `zh-Hant` for `zh` where the pair is zh-TW, but `es` for
  /// `es` where it is es-MX.
  std::string standard(std::string_view language) const;

 private:
  Pair source_{"en", "US"};
  bool declares_source_ = false;
  std::vector<Pair> pairs_;
  MatrixMode mode_;
};

/// From a workflow's top level.
Matrix read_matrix(const Setting& root);

}  // namespace transcreate
