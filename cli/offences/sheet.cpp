#include "cli/offences/sheet.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/strings.hpp"
#include "model/iccs.hpp"
#include "review/sheet_file.hpp"
#include "text/unicode.hpp"
#include "translation/redactor.hpp"

namespace transcreate::offences {
namespace {

constexpr std::string_view no_code = "none";

std::string suggestion_column(std::size_t number) { return fmt::format("suggestion {}", number); }
std::string origin_column(std::size_t number) { return fmt::format("from {}", number); }

/// The words after it also keep a spreadsheet from taking the code for a number.
std::string with_title(const std::string& code, const Taxonomy& taxonomy) {
  std::string_view titled = code;
  while (!titled.empty() && taxonomy.title(titled).empty()) titled = iccs_parent(titled);
  if (titled.empty()) return code + " (no title)";
  if (titled == code) return fmt::format("{} {}", code, taxonomy.title(code));
  return fmt::format("{} (under {} {})", code, titled, taxonomy.title(titled));
}

std::string excerpts_of(const OpenOffence& row, const PersonalData& personal_data) {
  constexpr std::size_t most = 3;
  constexpr std::size_t length = 100;
  std::vector<std::string> lines;
  for (const auto& [id, whole] :
       std::span(row.examples).first(std::min(most, row.examples.size()))) {
    std::string text = Redactor(personal_data, whole).blank(whole);
    std::ranges::replace_if(text, [](char c) { return is_ascii(c) && c < ' '; }, ' ');
    const std::size_t end = byte_of_code_point(text, length);
    lines.push_back(
        fmt::format("[{}] {}{}", id, text.substr(0, end), end < text.size() ? "…" : ""));
  }
  return join(lines, "\n");
}

std::string warning_on(const OpenOffence& row) {
  if (row.overruled == 0) return {};
  return fmt::format(
      "a code here replaces that of up to {} classed by the brackets after this name",
      counted(row.overruled, "case"));
}

TextSheet guide_to_offences() {
  return {"How to",
          {{"How to work on this file", 110}},
          {{"Each row is an offence that has no code. Work from the top, and stop when 'classed' "
            "is high enough: that is the share of all cases with a code once this row and those "
            "above it have one."},
           {"Under 'choice', type 1, 2 or 3 to accept that suggestion. Suggestions are a "
            "machine's guesses, and count only if you accept them."},
           {"Or type any ICCS code under 'code'."},
           {"Type none in either column if the offence has no code. It then stays off later "
            "sheets."},
           {"You may leave rows open, sort and remove rows, and add columns. Leave 'offence' as "
            "it is."}}};
}

class OffenceRow {
 public:
  OffenceRow(const SmallTable& table, const TableRow& row, const Taxonomy& taxonomy)
      : table_(&table), row_(&row), taxonomy_(&taxonomy) {}

  bool is_open() const { return cell("choice").empty() && cell("code").empty(); }

  Result<DecidedOffence> decision() const {
    if (classify::offence_key(cell("offence")).empty()) return Problem{"this row names no offence"};
    if (cell("choice").empty()) return typed();
    Result<DecidedOffence> accepted = chosen();
    if (!accepted || cell("code").empty()) return accepted;
    Result<DecidedOffence> own = typed();
    if (!own) return own;
    if (own->code == accepted->code) return accepted;
    return Problem{fmt::format("'choice' gives {} and 'code' gives {}; clear one of them",
                               accepted->code.empty() ? no_code : accepted->code,
                               own->code.empty() ? no_code : own->code)};
  }

 private:
  std::string cell(std::string_view name) const {
    const std::optional<std::size_t> column = table_->column(name);
    return column ? std::string(trim_cell(row_->cells[*column])) : "";
  }

  /// The number of the suggestion that a cell names; 0 where it names none.
  static std::size_t number_in(const std::string& text) {
    const std::string bare = bare_code(text);
    for (std::size_t number = 1; number <= most_suggestions; ++number) {
      if (bare == std::to_string(number)) return number;
    }
    return 0;
  }

  Result<DecidedOffence> with_code(std::string_view text, std::string note) const {
    const Result<std::string> code = taxonomy_->read_code(text);
    if (!code) return code.problem();
    return DecidedOffence{cell("offence"), *code, std::move(note)};
  }

  Result<DecidedOffence> suggestion(std::size_t number) const {
    const std::string text = cell(suggestion_column(number));
    if (text.empty()) return Problem{fmt::format("this row has no suggestion {}", number)};
    const std::string code(text.begin(), std::ranges::find_if_not(text, is_ascii_digit));
    if (!is_iccs_code(code)) {
      return Problem{fmt::format(
          "suggestion {} no longer starts with a code; type the code under 'code'", number)};
    }
    const std::string origin = cell(origin_column(number));
    return with_code(code, origin.empty() ? "suggested" : "suggested: " + origin);
  }

  Result<DecidedOffence> chosen() const {
    const std::string text = cell("choice");
    if (ascii_lower(text) == no_code) return DecidedOffence{cell("offence")};
    if (const std::size_t number = number_in(text)) return suggestion(number);
    return Problem{
        fmt::format("'choice' takes 1, 2, 3 or none, not '{}'; a code goes under 'code'", text)};
  }

  Result<DecidedOffence> typed() const {
    const std::string text = cell("code");
    if (ascii_lower(text) == no_code) return DecidedOffence{cell("offence")};
    for (std::size_t number = 1; number <= most_suggestions; ++number) {
      if (text == cell(suggestion_column(number))) return suggestion(number);
    }
    const std::size_t number = number_in(text);
    if (number > 0 && !cell(suggestion_column(number)).empty()) {
      return Problem{
          fmt::format("the code {0} may be suggestion {0}, or section 0{0} without its "
                      "zero; move it to 'choice', or write 0{0} as text",
                      number)};
    }
    return with_code(text, "");
  }

  const SmallTable* table_;
  const TableRow* row_;
  const Taxonomy* taxonomy_;
};

}  // namespace

void write_offence_sheet(const std::string& path, const std::vector<OpenOffence>& rows,
                         const OffenceSurvey& survey, const Taxonomy& taxonomy,
                         const PersonalData& personal_data) {
  TextSheet sheet{"Offences",
                  {{"offence", 36},
                   {"cases", 7},
                   {"new cases", 7},
                   {"classed", 8},
                   {"warning", 20},
                   {"choice", 7, true, {"1", "2", "3", std::string(no_code)}},
                   {"code", 8, true}}};
  for (std::size_t number = 1; number <= most_suggestions; ++number) {
    sheet.columns.push_back({suggestion_column(number), 26});
    sheet.columns.push_back({origin_column(number), 20});
  }
  sheet.columns.push_back({"examples", 110});

  std::size_t classed = survey.classed();
  for (const OpenOffence& row : rows) {
    classed += row.new_cases;
    std::vector<std::string> cells{row.name,
                                   std::to_string(row.cases),
                                   std::to_string(row.new_cases),
                                   share_of(classed, survey.cases()),
                                   warning_on(row),
                                   "",
                                   ""};
    for (const auto& [code, origin] : row.suggestions) {
      cells.insert(cells.end(), {with_title(code, taxonomy), origin});
    }
    cells.resize(sheet.columns.size());
    cells.back() = excerpts_of(row, personal_data);
    sheet.rows.push_back(std::move(cells));
  }
  review::write_sheet(path, sheet, guide_to_offences(), {"cases", "new cases", "classed"});
}

OffenceDecisions read_offence_sheet(const std::string& path, const Taxonomy& taxonomy,
                                    Notices& notices) {
  const SmallTable table = review::read_sheet(path, {"offence", "choice", "code"}, notices);
  if (!table.column("offence") || (!table.column("choice") && !table.column("code"))) {
    throw Error(Place{path, table.header_line},
                "it needs the columns 'offence', and 'choice' or 'code', as 'offences export' "
                "wrote them");
  }
  OffenceDecisions read;
  for (const TableRow& cells : table.rows) {
    const OffenceRow row(table, cells, taxonomy);
    const Place place{path, cells.line};
    if (row.is_open()) {
      ++read.left_open;
    } else if (Result<DecidedOffence> decided = row.decision()) {
      read.decided.emplace_back(std::move(*decided)).place = place;
    } else {
      read.faults.push_back(fmt::format("{}: {}", to_string(place), decided.reason()));
    }
  }
  return read;
}

}  // namespace transcreate::offences
