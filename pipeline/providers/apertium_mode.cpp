#include "providers/apertium_mode.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <span>

#include "core/process.hpp"
#include "core/stopped.hpp"
#include "core/strings.hpp"
#include "text/regex.hpp"
#include "text/unicode.hpp"

namespace transcreate {
namespace {

using Streams = std::vector<std::string>;
constexpr std::chrono::milliseconds patience{100};

/// Apertium takes it for the end of its input.
constexpr std::string_view end_of_input = "\uFFFF";

/// White space that holds a blank line.
const RE2& paragraph_break() {
  static const RE2 pattern(R"((\S)(\s*\n\s*\n))");
  return pattern;
}

/// Apertium's stream format, in which `.[]` ends a sentence without adding to the text.
std::string to_stream(std::string_view text) {
  constexpr std::string_view reserved = "\\[]^$/@<>{}";
  std::string stream;
  for (const char c : replace_all(text, end_of_input, " ")) {
    if (reserved.find(c) != std::string_view::npos) stream += '\\';
    stream += c == '\0' ? ' ' : c;
  }
  // Without it, words would change places across the break.
  RE2::GlobalReplace(&stream, paragraph_break(), R"(\1.[]\2)");
  static const RE2 blank(R"([\n\r\t~])");
  RE2::GlobalReplace(&stream, blank, R"([\0])");
  return stream + ".[]";
}

std::string from_stream(std::string_view stream) {
  std::string text;
  for (std::size_t at = 0; at < stream.size(); ++at) {
    if (stream.substr(at).starts_with(".[]")) {
      at += 2;
    } else if (stream[at] == '\\' && at + 1 < stream.size()) {
      text += stream[++at];
    } else if (stream[at] != '[' && stream[at] != ']') {
      // Apertium leaves a space for each word that it drops.
      if (stream[at] != ' ' || !text.ends_with(' ')) text += stream[at];
    }
  }
  return std::string(trim(text));
}

/// The pipeline is the installed mode file's; users' texts only ever go to its input. Its $1 turns
/// off the marks on unknown words, and its $2 goes to the tagger.
std::vector<std::string> shell_command(std::string_view pipeline, std::string_view tagger_option) {
  return {"bash",     "-c", fmt::format("set -o pipefail; {}", pipeline),
          "apertium", "-n", std::string(tagger_option)};
}

Problem failure(int status, std::string_view errors) {
  return {fmt::format("Apertium ended with status {}: {}", status, trim(errors))};
}

/// NUL parts the texts, and flushes each program.
Result<Streams> run_batch(std::string_view pipeline, std::span<const std::string> streams,
                          const std::stop_token& stop) {
  ChildProcess child(shell_command(pipeline, ""));
  for (const std::string& stream : streams) child.send(stream + '\0');
  child.finish_input();
  while (child.pump(patience)) throw_if_stopped(stop);
  if (const int status = child.wait(); status != 0) return failure(status, child.errors());
  std::vector<std::string_view> parts = split(child.output(), '\0');
  while (!parts.empty() && trim(parts.back()).empty()) parts.pop_back();
  if (parts.size() == streams.size()) return Streams(parts.begin(), parts.end());
  if (parts.empty()) return failure(0, "it gave no text");
  if (streams.size() == 1) return Streams{join(parts, "")};

  // A text came back in pieces or not at all, so those after it would get a neighbour's answer.
  Result<Streams> first = run_batch(pipeline, streams.first(streams.size() / 2), stop);
  if (!first) return first;
  Result<Streams> rest = run_batch(pipeline, streams.subspan(streams.size() / 2), stop);
  if (rest) rest->insert(rest->begin(), first->begin(), first->end());
  return rest;
}

/// A word of a class that the tagger was not trained on changes how it tags all later texts. With
/// -d it reports such a word, and is then started anew.
Result<Streams> run_tagger(std::string_view command, const Streams& streams,
                           const std::stop_token& stop) {
  Streams tagged;
  std::optional<ChildProcess> tagger;
  for (const std::string& stream : streams) {
    if (!tagger) tagger.emplace(shell_command(fmt::format("exec {}", command), "-d"));
    tagger->send(stream + '\0');
    while (tagger->output().find('\0') == std::string::npos) {
      throw_if_stopped(stop);
      if (!tagger->pump(patience)) {
        const int status = tagger->wait();
        return failure(status, tagger->errors());
      }
    }
    tagged.emplace_back(split(tagger->output(), '\0').front());
    tagger->output().clear();
    tagger->pump({});
    if (!tagger->errors().empty()) tagger.reset();
  }
  return tagged;
}

}  // namespace

bool needs_more_than_escaping(std::string_view text) {
  return text.find(end_of_input) != std::string_view::npos || matches_part(text, paragraph_break());
}

Result<std::vector<std::string>> run_apertium_mode(const std::string& mode_file,
                                                   const std::vector<std::string>& texts,
                                                   const std::stop_token& stop) {
  const ProcessResult mode = run_process({"apertium-wblank-mode", "-z", mode_file});
  if (mode.status != 0) return failure(mode.status, mode.errors);
  const std::string_view pipeline = trim(mode.output);

  Result<Streams> streams = Streams{};
  for (const std::string& text : texts) streams->push_back(to_stream(text));
  const std::size_t before = pipeline.rfind('|', pipeline.find("apertium-tagger"));
  const std::size_t after = pipeline.find('|', before + 1);
  if (before == std::string_view::npos || after == std::string_view::npos) {
    streams = run_batch(pipeline, *streams, stop);
  } else {
    streams = run_batch(pipeline.substr(0, before), *streams, stop);
    if (streams) {
      streams = run_tagger(pipeline.substr(before + 1, after - before - 1), *streams, stop);
    }
    if (streams) streams = run_batch(pipeline.substr(after + 1), *streams, stop);
  }
  if (streams) {
    for (std::size_t i = 0; i < texts.size(); ++i) {
      std::string& text = (*streams)[i];
      text = from_stream(text);
      // It takes a lone word for a sentence, but such a word goes into the middle of one.
      if (const char32_t first = code_point_at(texts[i], 0); is_letter(first) && !is_upper(first)) {
        text = with_first_lower(text);
      }
    }
  }
  return streams;
}

}  // namespace transcreate
