#include "stages/extract/inquiry.hpp"

#include <algorithm>

#include "formats/json.hpp"
#include "stages/extract/chat_quotes.hpp"

namespace transcreate::extracting {
namespace {

using Kind = Reply::Kind;

/// None where the answer has a text to read.
std::optional<Reply> trouble_with(const Answer* answer) {
  if (!answer) return Reply{Kind::waiting};
  if (answer->partial) return Reply{.kind = Kind::unanswered, .trouble = "its reply was cut off"};
  if (answer->status == Answer::Status::ok) return std::nullopt;
  if (answer->status == Answer::Status::empty) return Reply{Kind::not_stated};
  if (answer->status == Answer::Status::refused) {
    return Reply{.kind = Kind::refused, .trouble = "it refused"};
  }
  const bool has_failed = answer->status == Answer::Status::failed;
  return Reply{.kind = has_failed ? Kind::failed : Kind::unanswered, .trouble = answer->text};
}

}  // namespace

Inquiry::Inquiry(std::string_view text, std::string_view language,
                 std::vector<PatternMatch> secrets, const InquiryOptions& options,
                 const LanguageProfiles& profiles, RecordRun& run)
    : text_(text),
      language_(language),
      hidden_(text, std::move(secrets)),
      options_(&options),
      profiles_(&profiles),
      run_(&run) {}

Reply Inquiry::ask(std::string_view question) const {
  Reply worst;
  for (const NamedProvider& model : options_->providers) {
    Reply reply = model.provider->can(Ability::quote) ? ask_to_quote(model, question)
                                                      : ask_in_chat(model, question);
    reply.provider = model.name;
    if (reply.kind != Kind::unanswered && reply.kind != Kind::failed) return reply;
    if (worst.kind != Kind::failed) worst = std::move(reply);
  }
  return worst;
}

Reply Inquiry::ask_to_quote(const NamedProvider& model, std::string_view question) const {
  const Answer* answer =
      run_->ask(model, {.ability = Ability::quote,
                        .text = to_json(Object{{"text", text_}, {"question", question}}),
                        .from = std::string(language_)});
  if (std::optional<Reply> trouble = trouble_with(answer)) return std::move(*trouble);
  const Result<Value> result = parse_json(answer->text);
  if (!result) return {.kind = Kind::unanswered, .trouble = result.reason()};
  const Value& found = *result;
  const double score = found["score"].to_double().value_or(0);
  const std::string_view words = found["text"].text();
  if (words.empty() || score < options_->least_score) return {Kind::not_stated};
  const std::size_t begin =
      byte_of_code_point(text_, static_cast<std::size_t>(found["begin"].to_integer().value_or(0)));
  if (!text_.substr(begin).starts_with(words)) return {Kind::not_in_text};
  return as_fact({begin, begin + words.size()}, score);
}

Reply Inquiry::ask_in_chat(const NamedProvider& model, std::string_view question) const {
  const auto size = static_cast<std::size_t>(options_->window);
  const std::size_t overlap = std::min<std::size_t>(size / 4, 400);
  Reply outcome;
  const std::vector<Span> windows = hidden_.windows(size, overlap);
  const auto ask_in = [&](Span window) {
    return run_->ask(model, quote_question(window.in(hidden_.text()), question));
  };
  for (std::size_t i = 0; i < windows.size(); ++i) {
    const Span window = windows[i];
    const Answer* answer = ask_in(window);
    // Each wait has the case read anew, so the number of windows asked at once doubles.
    for (std::size_t ahead = i + 1; !answer && ahead < std::min(2 * i, windows.size()); ++ahead)
      ask_in(windows[ahead]);
    if (std::optional<Reply> trouble = trouble_with(answer)) {
      if (trouble->kind == Kind::not_stated) continue;
      return std::move(*trouble);
    }
    Reply reply = read_chat(answer->text, window);
    if (reply.kind == Kind::quoted) return reply;
    if (reply.kind != Kind::not_stated) outcome = std::move(reply);
  }
  return outcome;
}

Reply Inquiry::read_chat(std::string_view reply, Span window) const {
  const std::vector<std::string> quotes = quotes_in_reply(reply);
  const Passage shown(window.in(hidden_.text()), language_, *profiles_);
  for (const std::string& quote : quotes) {
    if (const std::optional<Span> found = shown.find(quote)) {
      // A chat model says nothing of how sure it is.
      return as_fact(hidden_.in_original({window.begin + found->begin, window.begin + found->end}),
                     1);
    }
  }
  return {quotes.empty() ? Kind::not_stated : Kind::not_in_text};
}

Reply Inquiry::as_fact(Span answer, double score) const {
  const std::optional<Span> fact = Passage(text_, language_, *profiles_).as_fact(answer);
  const auto longest = static_cast<std::size_t>(options_->longest);
  if (!fact || count_code_points(fact->in(text_)) > longest) return {Kind::not_short};
  return {Kind::quoted, *fact, score};
}

}  // namespace transcreate::extracting
