#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/hold.hpp"
#include "model/review_note.hpp"
#include "model/text_record.hpp"

namespace transcreate {

/// What `task_type` declares.
enum class TaskType : std::uint8_t { undeclared, agnostic, specific };
/// Takes `Culture Specific`, `culturally agnostic`, `non-specific` and their like.
std::optional<TaskType> parse_task_type(const Value& value);

enum class Side : bool { holdout, published };
/// `private` or `public`, as in a record's `split`.
std::string_view name_of(Side side);

/// What a `private` field says: a yes or no, or the name of a side. None for anything else.
std::optional<bool> parse_private_mark(const Value& value);

struct Question {
  std::string text;
  std::string dimension;  ///< As it is written; may be empty.
};
/// As an item of `rubric`.
Object to_object(const Question& question);

/// One record of a task, at any point between its template and its release. Beside its texts it
/// has labels, the marks of curators, and what checks and reviewers said.
class Task : public TextRecord {
 public:
  /// A problem names the field that cannot be read.
  static Result<Task> read(Record record);

  /// The reviewer who wrote it from a case, if one did.
  std::string author() const { return text_of(record(), field::written_by); }
  std::string category() const { return text_of(record(), field::category); }
  std::string domain() const { return text_of(record(), field::domain); }
  /// None where it states no tier of its own.
  Result<std::optional<std::int64_t>> tier() const;
  TaskType type() const { return type_; }
  std::vector<Question> rubric() const;

  /// Whether it says which task it is a language or a cell of.
  bool is_part_of_matrix() const;
  /// Whether it has slots or source texts, which `fill` takes away.
  bool awaits_fill() const;

  const std::vector<Hold>& holds() const { return holds_; }
  /// Skips one that it has already.
  void hold(Hold reason);
  /// For the molds of one cell: forgets what holds, checks and reviews say of other cultures alone.
  /// What they say of this one then counts for the record.
  void narrow_to(std::string_view culture);
  /// False where narrowing would change nothing.
  bool differs_by_culture() const;
  /// Whether a curator or reviewer has marked it as never to be published.
  bool is_private() const { return is_private_; }
  void mark_private();
  /// Public where it has no `split`. Data sets use that name for `train` and `test`, which the
  /// stage `split` replaces, so only this call finds fault with the field.
  Result<Side> side() const;
  void set_side(Side side);

  /// Each is none where that stage has not seen it.
  std::optional<Verdict> check_verdict() const { return check_verdict_; }
  std::optional<Inspection> check() const { return check_of(record()); }
  std::optional<Inspection> audit() const { return audit_of(record()); }
  const std::optional<ReviewNote>& review() const { return review_; }
  void recheck(const TextVerdict& text, std::vector<Finding> findings);
  void set_audit(const std::vector<Finding>& findings);
  void set_review(ReviewNote note);

  /// By slot, the entities that `fill` named; none where it noted nothing.
  std::optional<TextMap> entities() const;

  /// Reviewers' texts for single cells, by item, on their way to `fill`.
  TextMap cell_edits() const;
  /// With none, the field is removed.
  void set_cell_edits(const TextMap& edits);
  /// The keys of the texts that were edited in this cell alone.
  std::vector<std::string> edited_alone() const;
  /// What `fill` made of such a text; none for any other.
  std::optional<std::string> unedited(const TextKey& key) const;
  /// `filled` is what `fill` made of the text. An edit back to that is no edit.
  void edit_alone(const TextKey& key, const std::string& filled, const std::string& text);

 protected:
  explicit Task(Record record) : TextRecord(std::move(record)) {}
  std::optional<Problem> read_task_fields();

 private:
  std::optional<Problem> read_marks();

  TaskType type_ = TaskType::undeclared;
  std::vector<Hold> holds_;
  bool is_private_ = false;
  std::optional<Verdict> check_verdict_;
  std::optional<ReviewNote> review_;
};

}  // namespace transcreate
