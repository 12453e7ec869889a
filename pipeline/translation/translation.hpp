#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/memo.hpp"
#include "model/slot.hpp"
#include "model/text.hpp"
#include "transcreate/stage.hpp"
#include "translation/redactor.hpp"
#include "translation/stand_ins.hpp"
#include "translation/varieties.hpp"

namespace transcreate {

/// An engine's translation of a mold, with the spaces round its slots put back.
struct MendedMold {
  std::string text;
  std::vector<std::string> faults;
};
using MendedMolds = Memo<MendedMold>;

struct TranslationJob {
  const Text& text;  ///< The translation of a mold is a mold too.
  const Variety& from;
  const Variety& to;
  const LanguageProfiles& profiles;
  const Redactor& redactor;
  const Slots* slots = nullptr;         ///< Tells a model each token's type, and nothing else.
  std::string hints;                    ///< More for a model: the register, glossary terms.
  const StandIns* stand_ins = nullptr;  ///< Without them, every slot goes as a token.
  bool is_for_release = true;           ///< A back-translation need not fit each filler's gender.
  AskFor ask_for = AskFor::major;
  MendedMolds* mended =
      nullptr;  ///< One for each set of profiles. Thousands of tasks share a mold.
};

struct Translation {
  enum class Status : std::uint8_t {
    done,
    waiting,  ///< For a provider; return from `process`.
    missing,  ///< No provider has a translation.
    refused,  ///< A provider declined. No other is asked: it is for a person to look at.
    failed,   ///< The text is no valid mold, or a call failed and no later provider stood in.
  };

  Status status = Status::missing;
  std::string text;
  std::string provider;             ///< Empty where the text had no words to translate.
  std::string reason;               ///< Unless it is done.
  std::vector<std::string> faults;  ///< What is wrong with a translation that is done.
  bool is_by_machine = false;       ///< And not from a memory.
};

/// Asks each provider in turn until one has a translation. Only the protected mold leaves,
/// without its personal data.
Translation translate_text(const Providers& chain, const TranslationJob& job, RecordRun& run);

}  // namespace transcreate
