#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "authoring/passage.hpp"
#include "masking/personal_data.hpp"
#include "stages/extract/hidden_text.hpp"
#include "transcreate/stage.hpp"

namespace transcreate::extracting {

/// What came of one question.
struct Reply {
  enum class Kind : std::uint8_t {
    quoted,
    not_stated,
    not_in_text,  ///< The model answered in words of its own.
    not_short,    ///< Too long, or no phrase that stands alone.
    refused,
    unanswered,  ///< No provider reads its language, or the reply was empty or cut off.
    failed,
    waiting,
  };

  Kind kind = Kind::not_stated;
  Span span;
  double score = 0;
  std::string provider;
  std::string trouble;  ///< Why there was no answer.
};

struct InquiryOptions {
  Providers providers;
  double least_score = 0.4;
  std::int64_t longest = 80;
  std::int64_t window = 6000;
};

/// Puts questions about one case to the providers. It refers to all that it is given.
class Inquiry {
 public:
  /// `secrets` are the parts of the text that no chat model may see.
  Inquiry(std::string_view text, std::string_view language, std::vector<PatternMatch> secrets,
          const InquiryOptions& options, const LanguageProfiles& profiles, RecordRun& run);

  /// The next provider is asked only where one gave no answer, and never after a refusal.
  Reply ask(std::string_view question) const;

 private:
  Reply ask_to_quote(const NamedProvider& model, std::string_view question) const;
  Reply ask_in_chat(const NamedProvider& model, std::string_view question) const;
  Reply read_chat(std::string_view reply, Span window) const;
  Reply as_fact(Span answer, double score) const;

  std::string_view text_;
  std::string_view language_;
  HiddenText hidden_;
  const InquiryOptions* options_;
  const LanguageProfiles* profiles_;
  RecordRun* run_;
};

}  // namespace transcreate::extracting
