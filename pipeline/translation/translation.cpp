#include "translation/translation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <iterator>

#include "core/strings.hpp"
#include "language/grammar/words.hpp"
#include "text/han.hpp"
#include "text/script.hpp"
#include "text/unicode.hpp"
#include "translation/casting.hpp"
#include "translation/gender_words.hpp"
#include "translation/slot_placement.hpp"
#include "translation/slot_tokens.hpp"

namespace transcreate {
namespace {

/// Whether the slot has adjectives of its own, or is the subject of its sentence.
bool has_words_that_agree(const Mold& source, std::string_view slot) {
  for (std::size_t i = 0; i < source.uses().size(); ++i) {
    const SlotUse& use = source.uses()[i];
    const std::string_view before = source.literal(i);
    const bool is_subject = use.form.empty() && opens_clause(before, before.size());
    if (use.name == slot && (use.form == form::bare || is_subject)) return true;
  }
  return false;
}

using Status = Translation::Status;

bool has_words(const Mold& mold) {
  return std::ranges::any_of(mold.literals(), [](std::string_view literal) {
    for (std::size_t at = 0; at < literal.size();) {
      if (is_letter(next_code_point(literal, at))) return true;
    }
    return false;
  });
}

class Chain {
 public:
  /// The job's text must be a valid mold.
  Chain(const TranslationJob& job, RecordRun& run)
      : job_(job), redacted_(job.redactor.redact(job.text)), run_(run) {}

  Translation translate(const Providers& chain) {
    if (!has_words(*sent().mold())) return {Status::done, job_.text.written()};
    for (const NamedProvider& named : chain) {
      const TranslationMemory* memory = named.provider->memory();
      if (auto translation = memory ? recall(named, *memory) : ask(named)) return *translation;
    }
    for (const NamedProvider& named : chain) {
      if (auto translation = any_failed_ ? std::nullopt : recall_renamed(named))
        return *translation;
    }
    return {.status = any_failed_ ? Status::failed : Status::missing,
            .reason = reasons_.empty() ? "no provider is given" : join(reasons_, "; ")};
  }

 private:
  const Text& sent() const { return redacted_ ? redacted_->text : job_.text; }

  /// A memory is a local file, so its line may hold the personal data or slots for it.
  std::optional<Translation> recall(const NamedProvider& named, const TranslationMemory& memory) {
    for (const std::string& to : job_.to.tags_to_seek()) {
      const auto line_for = [&](const Text& text) -> const std::string* {
        const std::string* line = memory.find(job_.from.tag, to, text.written(), run_);
        if (!line || !is_in_other_han(job_.to.tag, *line)) return line;
        run_.warn(fmt::format("a line of {} is not used: {}", named.name,
                              other_han_message(job_.to.tag)));
        return nullptr;
      };
      if (const std::string* line = line_for(job_.text)) return checked(named, job_.text, *line);
      if (const std::string* line = redacted_ ? line_for(sent()) : nullptr) {
        return restored(checked(named, sent(), *line));
      }
    }
    if (auto translation = memory.takes_any_slot_names() ? recall_renamed(named) : std::nullopt)
      return translation;
    reasons_.push_back(fmt::format("{} has no line for it", named.name));
    warn_of_other_variety(named, memory);
    return std::nullopt;
  }

  void warn_of_other_variety(const NamedProvider& named, const TranslationMemory& memory) {
    const Variety& to = job_.to;
    if (to.tag == to.language ||
        !memory.find(job_.from.tag, to.language, job_.text.written(), run_)) {
      return;
    }
    run_.warn(fmt::format(
        "{} has a text only in another variety than {}, so its line is not used; add one for {}, "
        "or set the memory's 'read_as'",
        named.name, to.tag, to.tag));
  }

  std::optional<Translation> recall_renamed(const NamedProvider& named) {
    const TranslationMemory* memory = named.provider->memory();
    if (!memory || job_.text.mold()->uses().empty()) return std::nullopt;
    for (const std::string& to : job_.to.tags_to_seek()) {
      const auto line = memory->find_renamed(job_.from.tag, to, job_.text.written(), run_);
      if (line && !is_in_other_han(job_.to.tag, *line)) return checked(named, job_.text, *line);
    }
    return std::nullopt;
  }

  std::optional<Translation> ask(const NamedProvider& named) {
    const Mold& source = *sent().mold();
    const bool has_stand_ins = job_.stand_ins && job_.slots && !source.uses().empty();
    std::optional<Translation> reply = has_stand_ins ? send_cast(named) : send(named, source);
    if (!reply || reply->status != Status::done) return reply;
    MendedMold mended = mend(reply->text);
    reply->text = std::move(mended.text);
    std::ranges::move(mended.faults, std::back_inserter(reply->faults));
    Translation translation = restored(checked(named, sent(), reply->text, true));
    translation.is_by_machine = true;
    std::ranges::move(reply->faults, std::back_inserter(translation.faults));
    if (!std::ranges::all_of(source.uses(), &SlotUse::writes_filler)) {
      translation.faults.emplace_back(
          "a word chosen by gender was translated in its first form only");
    }
    return translation;
  }

  MendedMold mend(const std::string& reply) const {
    const Mold& source = *sent().mold();
    const auto work = [&] {
      MendedMold mended{reply};
      const LanguageProfile& profile = job_.profiles.of(job_.to.tag);
      if (Mold::parse(reply)) {
        mended.text = with_slot_spaces(source, reply, profile);
        mended.faults = placement_faults(source, *Mold::parse(mended.text), profile);
      }
      if (is_in_other_han(job_.to.tag, mended.text)) {
        mended.faults.push_back(other_han_message(job_.to.tag));
      }
      return mended;
    };
    if (!job_.mended || source.uses().empty()) return work();
    // Parted by a byte that UTF-8 never has.
    const std::array<std::string_view, 3> parts{job_.to.tag, sent().written(), reply};
    return job_.mended->get(join(parts, "\xFF"), work);
  }

  std::optional<Translation> send_cast(const NamedProvider& named) {
    Casting casting(*job_.stand_ins, {*sent().mold(), *job_.slots, job_.from.tag, job_.to.tag});
    while (true) {
      std::optional<Translation> reply = send(named, casting.cast());
      if (!reply || reply->status != Status::done) return reply;
      if (std::optional<std::string> mold = casting.restore(*Mold::parse(reply->text))) {
        reply->text = std::move(*mold);
        reply->faults = casting.faults();
        return job_.is_for_release ? add_gender_words(named, casting, std::move(*reply)) : reply;
      }
    }
  }

  /// A filler may have another gender than its stand-in, so the engine is asked what would change.
  std::optional<Translation> add_gender_words(const NamedProvider& named, const Casting& casting,
                                              Translation translation) {
    const auto gender_in = [&](const Casting& one, std::string_view slot) -> std::string_view {
      return one.stand_in_of(slot)->naming(job_.to.tag)->gender;
    };
    bool is_waiting = false;
    for (auto& [slot, other] : casting.in_other_genders()) {
      std::optional<Translation> reply = send(named, other.cast());
      if (reply && reply->status == Status::waiting) {
        is_waiting = true;
        continue;
      }
      if (!reply || reply->status != Status::done) return reply;
      // Read first: a stand-in that does not come back is dropped from its casting.
      const std::string_view other_gender = gender_in(other, slot);
      const std::optional<std::string> mold = other.restore(*Mold::parse(reply->text));
      GenderWords merged = with_gender_words(job_.profiles.of(job_.to.tag), slot,
                                             {translation.text, gender_in(casting, slot)},
                                             {mold.value_or(""), other_gender});
      translation.text = std::move(merged.mold);
      if (!merged.is_complete && has_words_that_agree(*sent().mold(), slot)) {
        translation.faults.push_back(
            fmt::format("it is unsure which words go by the gender of {{{}}}", slot));
      }
    }
    return is_waiting ? Translation{Status::waiting} : translation;
  }

  /// The reply as a mold with the same slots; nothing where the next provider is to be asked.
  std::optional<Translation> send(const NamedProvider& named, const Mold& source) {
    const ProtectedMold mold(source);
    Request request = request_for(*named.provider, mold);
    const Answer* answer = run_.ask(named, request);
    const bool lacks_variety = answer != nullptr && answer->status == Answer::Status::unsupported &&
                               request.to != job_.to.language && !job_.to.is_major;
    if (lacks_variety) {
      run_.warn(fmt::format("{} lacks {}, and is asked for plain {}", named.name, request.to,
                            job_.to.language));
      request.to = job_.to.language;
      answer = run_.ask(named, request);
    }
    if (!answer) return Translation{Status::waiting};
    if (answer->status == Answer::Status::refused) {
      return Translation{Status::refused, "", named.name,
                         fmt::format("{} declined it", named.name)};
    }
    const bool blank = answer->status == Answer::Status::empty ||
                       (answer->status == Answer::Status::ok && trim(answer->text).empty());
    if (answer->status != Answer::Status::ok || blank) {
      any_failed_ = any_failed_ || answer->status == Answer::Status::failed ||
                    answer->status == Answer::Status::cut_off;
      reasons_.push_back(
          fmt::format("{}: {}", named.name, blank ? "its reply was empty" : answer->text));
      return std::nullopt;
    }
    return Translation{Status::done, mold.restore(answer->text)};
  }

  /// Answers are stored under their request, so it names a variety only where that matters.
  Request request_for(const Provider& provider, const ProtectedMold& mold) const {
    const Variety& from = job_.from;
    const Variety& to = job_.to;
    Request request{Ability::translate, mold.text(), from.language, to.language,
                    instructions_for(mold)};
    const bool asks_for_all = job_.ask_for == AskFor::all;
    if (!from.is_major && !to.is_major && !asks_for_all) return request;
    if (const std::optional<std::string> plain = provider.route(from.language, to.language)) {
      if (from.is_major && provider.route(from.tag, to.language) != plain) request.from = from.tag;
      if ((to.is_major || asks_for_all) && provider.route(from.language, to.tag) != plain) {
        request.to = to.tag;
      }
    } else if (to.is_major) {
      request.to = to.tag;
    } else if (asks_for_all && to.is_worth_naming) {
      request.instructions +=
          fmt::format("Variety: {}. Use the words, spelling and forms of address of {}.\n", to.tag,
                      english_name_of(to.tag));
    }
    return request;
  }

  std::string instructions_for(const ProtectedMold& mold) const {
    std::string lines;
    for (std::size_t i = 0; i < mold.tokens().size(); ++i) {
      const std::string& name = mold.tokens()[i].slot;
      const Slot* slot = redacted_ ? find_slot(redacted_->slots, name) : nullptr;
      if (!slot && job_.slots) slot = find_slot(*job_.slots, name);
      if (slot && !slot->type.empty()) {
        lines += fmt::format("⟦{}⟧ stands for: {}\n", i + 1, slot->type);
      }
    }
    return lines + job_.hints;
  }

  Translation restored(Translation translation) const {
    if (redacted_ && translation.status == Status::done) {
      translation.text = redacted_->restore(*Mold::parse(translation.text), job_.text.is_mold());
    }
    return translation;
  }

  static Translation checked(const NamedProvider& named, const Text& source,
                             const std::string& text, bool escaped = false) {
    if (!source.is_mold() && !escaped) return {Status::done, text, named.name};
    const Result<Mold> mold = Mold::parse(text);
    if (!mold) {
      return {Status::failed, "", named.name,
              fmt::format("{} gave a broken mold: {}", named.name, mold.reason())};
    }
    return {Status::done, source.is_mold() ? text : std::string(mold->literal(0)), named.name, "",
            slot_faults(*source.mold(), *mold)};
  }

  const TranslationJob& job_;
  std::optional<RedactedText> redacted_;
  RecordRun& run_;
  std::vector<std::string> reasons_;
  bool any_failed_ = false;
};

}  // namespace

Translation translate_text(const Providers& chain, const TranslationJob& job, RecordRun& run) {
  const Result<Mold>& source = job.text.mold();
  if (!source) return {.status = Status::failed, .reason = source.reason()};
  if (job.from.language == job.to.language) return {Status::done, job.text.written()};
  return Chain(job, run).translate(chain);
}

}  // namespace transcreate
