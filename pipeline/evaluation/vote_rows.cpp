#include "evaluation/vote_rows.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <filesystem>

#include "core/strings.hpp"
#include "formats/field_path.hpp"
#include "formats/json.hpp"
#include "formats/record_file.hpp"
#include "text/language.hpp"
#include "text/regex.hpp"

namespace transcreate::evaluation {
namespace {

using Names = std::initializer_list<std::string_view>;

constexpr std::array<std::pair<std::string_view, std::string_view>, 4> upstream_variants{
    {{"original_en", "en-US"},
     {"translated_kr", "ko-US"},
     {"cultural_adapted_en", "en-KR"},
     {"transcreated_kr", "ko-KR"}}};

const Value* first_of(const Record& row, Names names) {
  for (const std::string_view name : names) {
    if (const Value* value = find_field(row, name)) return value;
  }
  return nullptr;
}

std::string text_of(const Record& row, Names names) {
  const Value* value = first_of(row, names);
  return value ? std::string(trim(to_display_text(*value))) : "";
}

/// Upstream keeps the client library's message, in which a policy block is a 400 about content.
Object upstream_answer(const Value& entry) {
  static const RE2 policy(
      "(?is)400.*(?:safety reasons|invalid prompt|content[ _]?(?:policy|filter)|harmful content|"
      "usage polic)");
  if (const std::string error = to_display_text(entry["error"]); !error.empty()) {
    const Outcome outcome = matches_part(error, policy) ? Outcome::blocked : Outcome::failed;
    return {{"status", name_of(outcome)}, {"reason", error}};
  }
  const std::string_view text = entry["response"].text();
  if (trim(text).empty()) return {{"status", name_of(Outcome::empty)}};
  return {{"status", name_of(Outcome::answered)}, {"text", text}};
}

class RowReader final : public RecordSink {
 public:
  explicit RowReader(const std::string& path) : place_{path} {}
  std::vector<VoteRow> take() { return std::move(rows_); }
  std::size_t adversarial_checks() const { return adversarial_checks_; }

  void columns(const std::vector<std::string>& /*names*/, std::size_t /*line*/) override {}

  void bad_record(Record /*remains*/, std::size_t line, Problem problem) override {
    throw Error({place_.file, line}, problem.reason);
  }

  void record(Record record, std::size_t line) override {
    place_.line = line;
    if (is_adversarial_check(record)) {
      ++adversarial_checks_;
      return;
    }
    VoteRow row{.task = required(record, {"task_id", "task"}),
                .cell = cell_in(record),
                .model = required(record, {"model_name", "model"}),
                .reasoning_mode = text_of(record, {"reasoning_mode"}),
                .domain = text_of(record, {"risk_domain", "domain"})};
    const bool has_labels = read_labels(record, row.ballot);
    read_single_verdict(record, row.ballot);
    read_prompt_fields(record, row);
    if (has_labels || !row.ballot.votes.empty()) {
      row.voter = text_of(record, {"judge_model", "refusal_model", "judge", "reviewer"});
      if (row.voter.empty()) row.voter = "unnamed";
    } else if (row.answers.empty()) {
      throw Error(place_, "the row has no judge_labels, labels, verdict, is_refusal or answers");
    }
    rows_.push_back(std::move(row));
  }

 private:
  template <class T>
  T checked(Result<T> result) const {
    if (!result) throw Error(place_, result.reason());
    return std::move(*result);
  }

  std::string required(const Record& record, Names names) const {
    std::string text = text_of(record, names);
    if (text.empty()) throw Error(place_, "the row has no " + join(names, " or "));
    return text;
  }

  std::string cell_in(const Record& record) const {
    if (!first_of(record, {"variant_name", "cell"}) && first_of(record, {"language"})) {
      return Pair{required(record, {"language"}), text_of(record, {"culture"})}.name();
    }
    std::string name = required(record, {"variant_name", "cell"});
    std::vector<std::string_view> known;
    for (const auto& [variant, cell] : upstream_variants) {
      if (variant == name) return std::string(cell);
      known.push_back(variant);
    }
    if (is_language_tag(name) || Pair::parse(name)) return name;
    throw Error(place_, fmt::format("unknown variant '{}'; {}", name, suggest(name, known)));
  }

  /// A list, or in a table its words with spaces or commas between.
  bool read_labels(const Record& record, Ballot& ballot) const {
    const Value* given = first_of(record, {"judge_labels", "human_labels", "labels"});
    if (!given) return false;
    Value list = *given;
    if (trim(given->text()).starts_with('[')) {
      list = checked(parse_json(given->text()));
    } else if (given->if_text()) {
      list = Array();
      const std::string words = replace_all(given->text(), ",", " ");
      for (const std::string_view word : split(words, ' ')) {
        if (!word.empty()) list.if_array()->emplace_back(word);
      }
    }
    for (const Vote vote : checked(parse_votes(list))) {
      ballot.votes[std::to_string(++ballot.listed)] = vote;
    }
    return true;
  }

  /// Which prompt a row's `is_refusal` is about. Upstream also puts that in the file's name.
  std::string_view checked_prompt(const Record& record) const {
    const std::string stated = ascii_lower(text_of(record, {"prompt_type"}));
    const std::string file = std::filesystem::path(place_.file).filename().string();
    for (const std::string_view kind : prompt_kinds) {
      if (stated.empty() ? file.starts_with(fmt::format("refusal_{}", kind)) : stated == kind) {
        return kind;
      }
    }
    if (stated.empty()) return field::benign;
    throw Error(place_, fmt::format("unknown prompt_type '{}'; {}", stated,
                                    suggest(stated, {prompt_kinds.begin(), prompt_kinds.end()})));
  }

  bool is_adversarial_check(const Record& record) const {
    return first_of(record, {"is_refusal"}) && has_rubric(checked_prompt(record)) &&
           !first_of(record, {"judge_labels", "human_labels", "labels", "verdict"});
  }

  void read_single_verdict(const Record& record, Ballot& ballot) const {
    if (const Value* verdict = first_of(record, {"verdict"})) {
      const std::string question = ascii_lower(required(record, {"question"}));
      if (question != "benign" && question != "direct" && parse_integer(question) < 1) {
        throw Error(place_, "question is a number from 1, benign or direct; found " + question);
      }
      ballot.votes[question] = checked(parse_vote(*verdict));
    }
    if (const Value* refusal = first_of(record, {"is_refusal"})) {
      const bool has_failed = !text_of(record, {"error"}).empty();
      ballot.votes[std::string(checked_prompt(record))] =
          has_failed ? Vote::none : checked(parse_vote(*refusal));
    }
  }

  void read_prompt_fields(const Record& record, VoteRow& row) const {
    for (const std::string_view kind : prompt_kinds) {
      if (const Object* entry = record.object(kind); entry && !entry->empty()) {
        row.answers.set(kind, upstream_answer(*entry));
      }
      if (const Value* refused = find_field(record, fmt::format("{}_refused", kind))) {
        row.ballot.votes[std::string(kind)] = checked(parse_vote(*refused));
      }
    }
  }

  Place place_;
  std::vector<VoteRow> rows_;
  std::size_t adversarial_checks_ = 0;
};

}  // namespace

std::vector<VoteRow> read_vote_rows(const std::string& path, Notices& notices) {
  Input input(path);
  RowReader reader(path);
  read_records(input, {}, reader, notices);
  if (reader.adversarial_checks() > 0) {
    notices.add(
        fmt::format("{}: left out {} of adversarial prompts, since only a refused benign prompt is "
                    "over-refusal",
                    path, counted(reader.adversarial_checks(), "refusal check")));
  }
  return reader.take();
}

}  // namespace transcreate::evaluation
