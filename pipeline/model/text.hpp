#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/mold.hpp"
#include "model/text_key.hpp"

namespace transcreate {

/// One text of a record: a prompt, a rubric question, a culture's own mold or a slot's literal.
class Text {
 public:
  Text(TextKey key, std::string written, bool is_mold, std::string_view language = {});

  const TextKey& key() const { return key_; }
  /// As it stands in the record, with the slots and doubled braces of a mold.
  const std::string& written() const { return written_; }
  /// Where an own mold or a literal states its own; else empty.
  const std::string& language() const { return language_; }
  bool is_mold() const { return is_mold_; }
  bool is_literal() const { return key_.role() == TextKey::Role::literal; }

  /// A plain text is a mold without slots. It is parsed at the first call only, so two threads
  /// must not share a text. A problem names the key.
  const Result<Mold>& mold() const;

 private:
  TextKey key_;
  std::string written_;
  std::string language_;
  bool is_mold_;
  mutable std::optional<Result<Mold>> mold_;
};

/// Null where no text has the key.
const Text* find_text(std::span<const Text> texts, std::string_view key);

/// A culture's replacements for some of a task's texts: an entry of the field `molds`.
struct OwnMold {
  std::string culture;
  std::optional<std::string> drafted_by;  ///< The provider, where a model drafted it.
  bool is_approved = false;

  bool awaits_approval() const { return drafted_by && !is_approved; }
};

/// What a translated text was made from. It points into its record.
struct SourceText {
  std::string_view text;
  std::string_view language;
};

/// What `translate` noted about one text: its part of the field `translation`.
struct TranslationNote {
  /// Why the text was left empty, for a person to translate.
  struct Gap {
    bool is_refusal = false;
    std::string reason;
  };

  std::string provider;
  std::vector<std::string> faults;  ///< Slots that were lost, doubled or bunched at one end.
  std::optional<Gap> gap;
  bool is_by_machine = false;  ///< And not from a memory or a reviewer.
};

}  // namespace transcreate
