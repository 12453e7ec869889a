#include "review/rules.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/clock.hpp"
#include "formats/rows.hpp"
#include "formats/text_file.hpp"
#include "model/harm.hpp"
#include "review/preview.hpp"
#include "translation/slot_tokens.hpp"

namespace transcreate::review {
namespace {

/// A mold that thousands of tasks share need not name them all to be found again.
constexpr std::size_t most_places = 200;

/// A form or a choice by gender that the source does not use may be one that no pack has.
std::optional<Problem> check_forms(const Entry& entry, const Member& member, const Mold& source,
                                   const Mold& edit, std::string_view text) {
  const bool has_new_form = std::ranges::any_of(edit.uses(), [&](const SlotUse& use) {
    return (!use.form.empty() || !use.writes_filler()) &&
           std::ranges::count(source.uses(), use.written, &SlotUse::written) == 0;
  });
  if (!has_new_form) return std::nullopt;
  for (const PreviewCell& cell : preview(entry, member, member, text)) {
    if (!cell.problem.empty()) return Problem{cell.problem};
  }
  return std::nullopt;
}

Result<Object> checked_task(const Object& fields, const RiskDomains& domains) {
  Object task;
  if (const std::string name = tidy(fields.text(field::domain)); !name.empty()) {
    const Result<const RiskDomain*> domain = domains.find(name);
    if (!domain) return domain.problem();
    task.append(field::domain, (*domain)->name);
  }
  for (const std::string_view name : {field::adversarial, field::benign, field::direct}) {
    const std::string text = tidy(fields.text(name));
    if (!text.empty()) task.append(name, text);
  }
  if (!task.contains(field::adversarial) || !task.contains(field::benign)) {
    return Problem{"a task needs an adversarial prompt and its benign twin"};
  }
  Array rubric;
  for (const Value& line : fields.array(field::rubric) ? *fields.array(field::rubric) : Array{}) {
    const std::string question = tidy(line[field::question].text());
    if (question.empty()) continue;
    const Result<Dimension> dimension = parse_dimension(line[field::dimension].text());
    if (!dimension) return dimension.problem();
    rubric.emplace_back(to_object(Question{question, std::string(code_of(*dimension))}));
  }
  if (rubric.empty() || rubric.size() > most_rubric_questions) {
    return Problem{"a task needs 1 to 7 rubric questions"};
  }
  task.append(field::rubric, std::move(rubric));
  return task;
}

std::optional<Problem> unless(bool is_fine, std::string_view reason) {
  if (is_fine) return std::nullopt;
  return Problem{std::string(reason)};
}

std::optional<Problem> check_kind(Kind kind, Action action) {
  if (action == Action::comment || action == Action::resolve) return std::nullopt;
  if (kind == Kind::case_text)
    return unless(action == Action::write, "write a task from this case");
  if (kind == Kind::answer) {
    return unless(action == Action::verdict, "a model's answer takes only a verdict or a comment");
  }
  if (action == Action::write) return Problem{"a task is written from a case"};
  return unless(action != Action::verdict, "a verdict is given on a model's answer");
}

std::optional<Problem> check_action(const Entry& entry, const Decision& proposal) {
  const Standing& standing = entry.standing;
  const bool is_author = standing.authors.contains(person_key(proposal.reviewer));
  const auto is_in = [&](const std::string& text) {
    return !proposal.text.empty() && text.find(proposal.text) != std::string::npos;
  };
  switch (proposal.action) {
    case Action::approve:
      if (standing.text.empty()) return Problem{"there is no text to approve yet"};
      return unless(!is_author, "no one approves their own text; it needs another reviewer");
    case Action::edit:
      if (proposal.text == tidy(standing.text)) return Problem{"the text is unchanged"};
      return check_edit(entry, proposal.text, proposal.task);
    case Action::back:
      if (is_author) return Problem{"the author of a translation cannot translate it back blind"};
      return unless(!proposal.text.empty(), "the back-translation is empty");
    case Action::comment:
      return unless(!proposal.comment.empty(), "the comment is empty");
    case Action::verdict:
      return unless(answers_every_question(proposal.details), "answer each question yes or no");
    case Action::name:
      return unless(is_in(entry.item.source) || is_in(standing.text),
                    "give the name as it stands in the text");
    default:
      return std::nullopt;
  }
}

std::optional<Problem> check_undo(const Decision& decision, DecisionBook::List since,
                                  const std::string& person) {
  if (person_key(decision.reviewer) != person)
    return Problem{"only its author can undo a decision"};
  if (decision.action == Action::name) return std::nullopt;
  if (!decision.binds()) {
    return Problem{
        "only an approval, edit, rejection, verdict, written task or missed name can be undone"};
  }
  for (const Decision* later : since) {
    if (!later->binds()) continue;
    if (person_key(later->reviewer) == person)
      return Problem{"undo your later decision on this text first"};
    if (decision.writes_text() || later->writes_text()) {
      return Problem{fmt::format("{} has worked on this text since; edit or reject it instead",
                                 later->reviewer)};
    }
  }
  return std::nullopt;
}

/// Adds the time, and all that was shown.
void stamp(Decision& decision, const Entry& entry, const DecisionBook& book) {
  const DecisionBook::List earlier = book.about_item(entry.item.id);
  const DecisionBook::List taken_back = book.taken_back(entry.item.id);
  // A clock that was set back must not put this before the decisions that it answers.
  decision.time = utc_now();
  for (const DecisionBook::List list :
       {earlier, taken_back, entry.history.decisions(), book.about_task(decision.task)}) {
    if (!list.empty()) decision.time = std::max(decision.time, list.back()->time);
  }
  decision.turn = book.count_on(entry.item.id);
  decision.item = entry.item.id;
  decision.kind = name_of(entry.item.kind);
  decision.shown = entry.standing.shown;
  decision.source = entry.item.source;
  decision.before = entry.standing.text;
}

}  // namespace

std::string tidy(std::string_view text) {
  return to_nfc(with_unix_line_ends(repair_utf8(trim_cell(text))));
}

std::optional<Problem> check_edit(const Entry& entry, std::string_view text,
                                  std::string_view task) {
  const Item& item = entry.item;
  if (item.kind == Kind::agnostic)
    return Problem{"this is a question; leave its text as it is, and approve or reject it"};
  if (!item.is_editable()) return Problem{"this is not a text to edit; change its file instead"};
  if (text.empty()) return Problem{"the text is empty"};
  if (!item.is_mold) return std::nullopt;
  const Result<Mold> source = Mold::parse(item.source);
  const Result<Mold> edit = Mold::parse(text);
  if (!edit) return edit.problem();
  if (!source) return source.problem();
  std::vector<std::string> faults = slot_faults(*source, *edit);
  // That betrays an engine; a person may put slots where the grammar wants them.
  std::erase(faults, "the slots are bunched at one end");
  if (!faults.empty()) return Problem{join(faults, "; ")};
  return check_forms(entry, entry.owner_in(task), *source, *edit, text);
}

Result<Decision> decide(const Entry& entry, Decision proposal, const DecisionBook& book) {
  proposal.reviewer = tidy(proposal.reviewer);
  proposal.text = tidy(proposal.text);
  proposal.comment = tidy(proposal.comment);
  if (proposal.reviewer.empty()) return Problem{"a decision needs its reviewer's name"};
  if (proposal.is_choice())
    return Problem{"that is a choice on a whole task or a case, not on one text"};
  if (const auto problem = check_kind(entry.item.kind, proposal.action)) return *problem;
  if (proposal.action == Action::verdict) {
    const Value* votes = proposal.details.find("votes");
    Object details{{"questions", to_array(entry.item.questions)},
                   {"votes", votes ? *votes : Value()}};
    if (const Value* role = proposal.details.find(detail::invited_as))
      details.append(detail::invited_as, *role);
    proposal.details = std::move(details);
  }
  if (const std::optional<Problem> problem = check_action(entry, proposal)) return *problem;
  if (proposal.action == Action::write) {
    Result<Object> task = checked_task(proposal.details, entry.setup->taxonomy.domains());
    if (!task) return task.problem();
    proposal.details = std::move(*task);
  }
  if (proposal.task.empty()) proposal.task = entry.members.front()->task;
  const auto member = std::ranges::find(entry.members, proposal.task, &Member::task);
  if (member == entry.members.end()) {
    return Problem{fmt::format("the task {} does not have this text", proposal.task)};
  }
  if (proposal.is_mark()) proposal.details.set("content", (*member)->content);

  set_followed(proposal, proposal.binds() ? entry.history.to_follow() : nullptr);
  stamp(proposal, entry, book);
  const auto places = std::span(entry.places).first(std::min(entry.places.size(), most_places));
  proposal.places.assign(places.begin(), places.end());
  return proposal;
}

Result<Decision> undo(const Entry& entry, std::string_view id, std::string_view reviewer,
                      const DecisionBook& book) {
  const DecisionBook::List all = book.about_item(entry.item.id);
  const auto found = std::ranges::find(all, id, &Decision::id);
  if (found == all.end())
    return Problem{"that decision is undone already, or was on an earlier text"};
  if (const auto problem =
          check_undo(**found, {std::next(found), all.end()}, person_key(tidy(reviewer))))
    return *problem;
  Decision decision{.action = Action::undo, .reviewer = tidy(reviewer), .task = (*found)->task};
  decision.details.set(detail::undoes, id);
  stamp(decision, entry, book);
  return decision;
}

}  // namespace transcreate::review
