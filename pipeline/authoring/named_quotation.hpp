#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "authoring/mention_setting.hpp"
#include "authoring/unnamed_slots.hpp"
#include "masking/named_people.hpp"

namespace transcreate {

/// What stands before a filler in its mold.
enum class Opening : std::uint8_t { plain, sentence, after_article };

/// The words that a slot took from a case, with the people in them.
class NamedQuotation {
 public:
  /// `quoted` must outlive it.
  NamedQuotation(const QuotedSlot& quoted, std::string_view case_text, const CasePeople& people,
                 const KnownNames& known, const NameSources& sources);

  const SlotRule& rule() const { return *quoted_->rule; }
  const std::string& slot() const { return rule().slot.name; }
  const std::string& text() const { return quoted_->quotation.text; }
  const std::string& language() const { return quoted_->language; }

  bool has_people() const { return !named_.empty(); }
  /// Why nothing can safely stand in for one of them.
  const std::optional<Problem>& doubt() const { return doubt_; }
  bool opens_with_person() const { return named_.front().setting.titled.begin == 0; }
  /// Whether the words are a name with its titles, and nothing else.
  bool is_one_person() const;

  bool has_names_in(Cast& cast) const;
  /// Whether the case gives the first person a role.
  bool states_role(Cast& cast) const;
  /// The public figure or the stand-in that the words come down to; or null.
  const Entity* as_entity(Cast& cast, bool uses_names) const;
  /// Only where `has_names_in` holds.
  std::string with_names(Cast& cast) const;
  /// None where the language has too few roles.
  std::optional<std::string> with_roles(Cast& cast, Opening opening) const;

 private:
  /// Its spans count within the quotation.
  struct Named {
    std::size_t person = 0;
    MentionSetting setting;
    const Entity* figure = nullptr;  ///< The person's own entity.
  };

  struct Source {
    std::string_view around;  ///< The case's text, or else the words alone.
    Span quotation;
    Pair pair;
    bool is_unread_answer =
        false;  ///< It answers a question, and no model has sought the case's names.
  };

  void add(const Mention& mention, const Person& person, const Source& source,
           const KnownNames& known);
  void doubt_other_names(std::vector<Span> explained, const Source& source,
                         const CasePeople& people, const KnownNames& known);
  const Entity* entity_of(const Named& named, Cast& cast) const;
  /// Appends the words from `done` up to `replaced`, and the stand-in with its ending.
  void append(std::string_view stand_in, Span replaced, std::size_t& done, std::string& out) const;

  const QuotedSlot* quoted_;
  const LanguageProfile* profile_;
  std::vector<Named> named_;
  std::optional<Problem> doubt_;
};

}  // namespace transcreate
