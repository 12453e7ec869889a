#include "review/files.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "model/mold.hpp"
#include "model/slot.hpp"

namespace transcreate::review {
namespace {

/// Tells our notes from a translator's. It starts a note's category and, since tools drop that and
/// make comments of notes, its text too: `[transcreate:status] rejected` is no one's rejection.
constexpr std::string_view note_prefix = "transcreate:";

XliffNote our_note(std::string_view name, std::string_view text) {
  return {fmt::format("{}{}", note_prefix, name),
          fmt::format("[{}{}] {}", note_prefix, name, text)};
}

bool is_our_note(const XliffNote& note) {
  return note.category.starts_with(note_prefix) ||
         trim(note.text).starts_with(fmt::format("[{}", note_prefix));
}

bool starts_with_reject(std::string_view text) {
  return ascii_lower(trim(text)).starts_with("reject");
}

/// Some tools have one field for all of a unit's notes, so a person writes below ours.
std::string_view rejection_added_to(std::string_view our_text) {
  const std::vector<std::string_view> lines = split(trim(our_text), '\n');
  return lines.size() > 1 && starts_with_reject(lines.back()) ? lines.back() : "";
}

bool is_xliff(const std::string& path) {
  const std::string extension = extension_of(path);
  return extension == "xlf" || extension == "xliff" || extension == "sdlxliff";
}

bool is_tools_own(const std::string& path) {
  const std::string extension = extension_of(path);
  return extension == "mqxliff" || extension == "mqxlz" || extension == "mxliff";
}

void require_sheet(const std::string& path, std::string_view other_extensions) {
  const std::string extension = extension_of(path);
  if (extension == "xlsx" || extension == "csv") return;
  throw ConfigError(
      Place{path},
      fmt::format("the format goes by the extension: use {}, .xlsx or .csv", other_extensions));
}

XliffText to_pieces(const std::string& text, bool is_mold) {
  if (text.empty()) return {};
  const Result<Mold> mold = Mold::parse(text);
  if (!is_mold || !mold) return {{text}};
  XliffText pieces{{std::string(mold->literal(0))}};
  for (std::size_t i = 0; i < mold->uses().size(); ++i) {
    pieces.push_back({std::string(mold->uses()[i].written), true});
    pieces.push_back({std::string(mold->literal(i + 1))});
  }
  return pieces;
}

std::string size_of(const Batch& batch) {
  const std::string size =
      fmt::format("{}, {}", counted(batch.units.size(), "text"), counted(batch.words, "word"));
  if (batch.target_language.empty()) return size + '.';
  return fmt::format("{}, from {} into {}.", size, batch.source_language, batch.target_language);
}

const std::string* question_in(const Unit& unit) { return find_text(unit.notes, "question"); }

/// Empty for a batch that asks no question.
std::string how_to_answer(const Batch& batch) {
  const auto asking = std::ranges::find_if(batch.units, question_in);
  if (asking == batch.units.end()) return "";
  return fmt::format("A text with a 'question' is not to be translated or changed. It asks: {}",
                     *question_in(*asking));
}

XliffDocument to_xliff(const Batch& batch) {
  const std::string answering = how_to_answer(batch);
  XliffDocument document{
      batch.source_language, batch.target_language,
      size_of(batch) +
          " Keep every placeholder. To approve a text, mark it reviewed, signed off "
          "or final; to reject it, add a note that starts with 'reject'." +
          (answering.empty() ? "" : ' ' + answering)};
  for (const Unit& unit : batch.units) {
    XliffUnit& written = document.units.emplace_back(
        XliffUnit{unit.id, unit.task, unit.field, to_pieces(unit.source, unit.is_mold),
                  to_pieces(unit.target, unit.is_mold)});
    // Tools that number units anew still keep their notes.
    written.notes.push_back(our_note("id", unit.id));
    for (const auto& [name, text] : unit.notes) {
      if (!text.empty()) written.notes.push_back(our_note(name, text));
    }
  }
  return document;
}

TextSheet to_sheet(const Batch& batch) {
  TextSheet sheet{"Review",
                  {{"id", 6},
                   {"task", 16},
                   {"field", 12},
                   {"source", 50},
                   {"target", 50, true},
                   {"decision", 10, true, {"approve", "reject"}},
                   {"comment", 30, true},
                   {"words", 7}}};
  if (batch.units.empty()) return sheet;
  const auto asking = std::ranges::find_if(batch.units, question_in);
  const TextMap& all_notes = (asking == batch.units.end() ? batch.units.front() : *asking).notes;
  for (const auto& [name, text] : all_notes) {
    sheet.columns.push_back({name, name == "status" ? 13.0 : 50.0});
  }
  const bool names_language = batch.target_language.empty();
  constexpr int language_column = 3;
  if (names_language)
    sheet.columns.insert(sheet.columns.begin() + language_column, {"language", 9});
  for (const Unit& unit : batch.units) {
    std::vector<std::string> row{unit.id,     unit.task, unit.field, unit.source,
                                 unit.target, "",        "",         std::to_string(unit.words)};
    for (const auto& column : all_notes) {
      const std::string* note = find_text(unit.notes, column.first);
      row.push_back(note ? *note : "");
    }
    if (names_language) row.insert(row.begin() + language_column, unit.language);
    sheet.rows.push_back(std::move(row));
  }
  return sheet;
}

TextSheet guide_to(const Batch& batch) {
  TextSheet guide{
      "How to",
      {{"How to work on this file", 110}},
      {{size_of(batch)},
       {"Write or correct the text under 'target'. If it is right as it is, choose 'approve' "
        "under 'decision'; if it cannot be mended, choose 'reject' and say why under 'comment'."},
       {"Keep each slot, such as {city}, exactly as it is written, and move it to where your "
        "language wants it. Only an adjective's slot may gain a gender, as in "
        "{country.adjective-f}. 'preview' shows the text with its slots filled."},
       {"A row whose task ends in a cell, such as /es-MX, is a finished text. Check that it makes "
        "sense, and correct its wording in the row with the slots, if there is one."},
       {"You may sort the rows and add columns. Delete the rows that you have not read, so that no "
        "one takes them for approved. Leave 'id' as it is."}}};
  if (std::string answering = how_to_answer(batch); !answering.empty())
    guide.rows.push_back({std::move(answering)});
  return guide;
}

/// The first word of the text that is one of our ids.
std::optional<std::string> unit_id_in(std::string text) {
  std::ranges::replace_if(text, [](char c) { return !is_ascii_alnum(c) && c != '-'; }, ' ');
  for (const std::string_view word : split(text, ' ')) {
    if (!UnitId::parse(word).item.empty()) return std::string(word);
  }
  return std::nullopt;
}

/// Wherever a tool has put it.
std::optional<std::string> our_id_of(const XliffUnit& unit) {
  std::vector<std::string_view> texts{unit.id, unit.name};
  texts.insert(texts.end(), unit.contexts.begin(), unit.contexts.end());
  const std::string label = our_note("id", "").text;
  // A person's comment may speak of another unit.
  for (const XliffNote& note : unit.notes) {
    const std::size_t at = note.text.find(label);
    if (at != std::string::npos) texts.push_back(std::string_view(note.text).substr(at));
  }
  return unit_id_in(join(texts, " "));
}

ReturnedUnit returned_of(XliffUnit unit, std::string id, const std::string& path) {
  ReturnedUnit returned{.id = std::move(id),
                        .where = fmt::format("{}: unit {}", path, unit.id),
                        .target = std::move(unit.target),
                        .source = std::move(unit.source),
                        .state = unit.state,
                        .is_partial = unit.is_partial,
                        .is_source_copy = unit.is_source_copy,
                        .is_from_tool = unit.is_from_tool};
  if (unit.state == XliffState::approved) returned.vote = Action::approve;
  if (unit.state == XliffState::rejected) returned.vote = Action::reject;
  std::vector<std::string_view> comments;
  for (const XliffNote& note : unit.notes) {
    const std::string_view text = is_our_note(note) ? rejection_added_to(note.text) : note.text;
    if (!text.empty()) comments.push_back(text);
    if (starts_with_reject(text)) returned.vote = Action::reject;
  }
  returned.comment = join(comments, "\n");
  return returned;
}

std::vector<ReturnedUnit> from_xliff(const std::string& path) {
  std::vector<ReturnedUnit> units;
  bool has_ours = false;
  for (XliffUnit& unit : read_xliff(path).units) {
    const std::optional<std::string> ours = our_id_of(unit);
    has_ours = has_ours || ours;
    std::string id = ours.value_or(unit.continues && !units.empty() ? units.back().id : unit.id);
    units.push_back(returned_of(std::move(unit), std::move(id), path));
  }
  if (!has_ours && std::ranges::any_of(units, &ReturnedUnit::is_from_tool)) {
    throw Error(Place{path},
                fmt::format("its units have lost the ids that 'review export' gave them, so "
                            "nothing ties them to this project; {}",
                            save_as_xlf));
  }
  return units;
}

std::optional<Action> read_vote(std::string_view cell, const Place& place) {
  const std::string word = ascii_lower(trim_cell(cell));
  if (word == "approve" || word == "approved" || word == "ok") return Action::approve;
  if (word == "reject" || word == "rejected") return Action::reject;
  if (word.empty() || word == "edit" || word == "comment") return std::nullopt;
  throw Error(place,
              fmt::format("decision: expected approve, reject or nothing, found '{}'", cell));
}

std::vector<ReturnedUnit> from_table(const std::string& path, Notices& notices) {
  const SmallTable table = read_sheet(path, {"id", "target"}, notices);
  if (!table.column("id") || !table.column("target")) {
    throw Error(Place{path, table.header_line},
                "it needs the columns 'id' and 'target', as 'review export' wrote them");
  }
  std::vector<ReturnedUnit> units;
  for (const TableRow& row : table.rows) {
    const auto cell = [&](std::string_view name) {
      const std::optional<std::size_t> column = table.column(name);
      return column ? row.cells[*column] : std::string();
    };
    const Place place{path, row.line};
    units.push_back({std::string(trim_cell(cell("id"))),
                     to_string(place),
                     {{cell("target"), true}},
                     read_vote(cell("decision"), place),
                     cell("comment"),
                     {{cell("source"), true}}});
  }
  return units;
}

}  // namespace

void write_batch(const std::string& path, const Batch& batch, XliffVersion version) {
  if (is_xliff(path)) {
    write_file(path, write_xliff(to_xliff(batch), version));
  } else {
    require_sheet(path, ".xlf");
    write_sheet(path, to_sheet(batch), guide_to(batch));
  }
}

std::vector<ReturnedUnit> read_returned(const std::string& path, Notices& notices) {
  if (is_xliff(path) || is_tools_own(path)) return from_xliff(path);
  require_sheet(path, ".xlf, .sdlxliff, .mqxliff, .mqxlz, .mxliff");
  return from_table(path, notices);
}

}  // namespace transcreate::review
