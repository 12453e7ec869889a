#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "transcreate/lookup.hpp"
#include "transcreate/notices.hpp"

namespace transcreate {

/// Answers are stored under its number: add at the end only.
enum class Ability : std::uint8_t {
  translate,
  chat,
  embed,
  look_up,  ///< Finds what a name stands for, and what that is called in other languages.
  // For these four, the request's and the answer's texts are JSON objects. docs/providers.md
  // has the fields of the first two. `find_names` takes `text` and gives `names`, a list of
  // `{text, type, begin, end}`. `quote` takes `text` and `question`, and gives `text`, `begin`,
  // `end` and a `score` from 0 to 1. Positions count code points.
  entail,      ///< Scores whether one text follows from another.
  align,       ///< Scores how well each word of two texts has a partner in the other.
  find_names,  ///< Marks the names in a text.
  quote,       ///< Marks the words of a text that answer a question.
};

struct Request {
  Ability ability = Ability::translate;
  std::string text;          ///< For a translation, slots stand as `⟦1⟧`, `⟦2⟧` and so on.
  std::string from;          ///< BCP 47; translations and look-ups only.
  std::string to;            ///< BCP 47; translations and look-ups only.
  std::string instructions;  ///< A chat's system message, or hints for a translation.
};

struct TokenUse {
  std::size_t input = 0;
  std::size_t output = 0;
};

struct Answer {
  /// Stored by number: add at the end only.
  enum class Status : std::uint8_t {
    ok,
    unsupported,  ///< Not for this provider, such as a language it lacks; the next may try.
    refused,      ///< A refusal or content filter. Kept, and left for a person.
    empty,        ///< The provider finished and said nothing.
    cut_off,      ///< The reply hit a length limit. Its text is not kept.
    failed,       ///< Transport or server trouble; asked again by the next run.
  };

  Status status = Status::ok;
  std::string text;  ///< The reply, or the cause for any other status.
  std::vector<float> embedding;
  TokenUse tokens;
  bool partial = false;  ///< A chat's reply that hit the length limit; a translation is `cut_off`.
};

/// Translations at hand. They are lookups rather than calls, so that editing one line recomputes
/// only the records that used it.
class TranslationMemory : public LookupTable {
 public:
  /// Null for a miss. `text` is the mold as written, with its slots in braces.
  virtual const std::string* find(std::string_view from, std::string_view to, std::string_view text,
                                  Reads& reads) const = 0;
  /// For a mold that `find` missed: the translation of one that differs only in the names of its
  /// slots, written with this one's names.
  virtual std::optional<std::string> find_renamed(std::string_view /*from*/,
                                                  std::string_view /*to*/,
                                                  std::string_view /*mold*/,
                                                  Reads& /*reads*/) const {
    return std::nullopt;
  }
  /// Whether such a line comes before the next provider, or only where no provider has another.
  virtual bool takes_any_slot_names() const { return false; }
};

struct CallLimits {
  std::size_t concurrency = 1;  ///< Calls of `Provider::call` under way at once.
  std::size_t batch = 1;        ///< Requests in one call; all have one ability and language pair.
  std::optional<std::size_t> budget;  ///< Requests in one run, after which the run stops.
  bool batches_only_embeddings = false;
};

/// A translation engine or a model. Stages never call it themselves: they go through
/// `RecordRun::ask`, whose broker merges equal requests and stores each answer.
class Provider : public Interface {
 public:
  /// All that shapes its answers, and never a secret, a path or a rate limit.
  virtual std::string identity() const = 0;
  /// The part of that which shapes one kind of answer, and under which such answers are stored.
  virtual std::string identity_for(Ability /*ability*/) const { return identity(); }
  virtual bool can(Ability ability) const = 0;
  /// Loads files and checks that programs and keys exist; throws `ConfigError`. Called once,
  /// before `memory` or `call`.
  virtual void prepare() {}
  /// Follows `prepare`, for files that people save, about which there may be something to say.
  virtual void read_files(Notices& /*notices*/) {}
  virtual const TranslationMemory* memory() const { return nullptr; }
  /// For a memory: what decides how its files are read, besides their content.
  virtual std::string lookup_settings() const { return {}; }
  /// Whether `Request::instructions` reaches it; if not, they are left out of the request.
  virtual bool follows_instructions() const { return false; }
  /// For an engine with a list of languages: the codes or the model that it takes for two tags.
  /// It is asked for a variety such as `es-MX` only where that changes the route.
  virtual std::optional<std::string> route(std::string_view /*from*/,
                                           std::string_view /*to*/) const {
    return std::nullopt;
  }
  /// Above 0 for a request that earlier versions answered wrongly, so that it is asked again.
  virtual std::uint64_t revision_for(const Request& /*request*/) const { return 0; }
  virtual CallLimits limits() const { return {}; }
  /// One answer per request; blocks, on up to `limits().concurrency` threads. Trouble with a
  /// request is an answer. An exception, as for a wrong key, stops the whole run.
  virtual std::vector<Answer> call(std::span<const Request> requests,
                                   const std::stop_token& stop) = 0;
};

struct NamedProvider {
  std::string name;
  std::shared_ptr<Provider> provider;
};

/// An option that names providers of the workflow, or defines them in place.
using Providers = std::vector<NamedProvider>;

}  // namespace transcreate
