#include "formats/xlsx/sheet.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/strings.hpp"
#include "formats/limits.hpp"
#include "formats/xlsx/merges.hpp"
#include "formats/xlsx/workbook.hpp"

namespace transcreate::xlsx {
namespace {

const Sheet& choose_sheet(const std::vector<Sheet>& sheets, std::string_view wanted,
                          const std::string& file, Notices& notices) {
  std::vector<std::string> names;
  names.reserve(sheets.size());
  for (const Sheet& sheet : sheets) names.push_back(sheet.name);
  if (!wanted.empty()) {
    const std::size_t at = find_column(names, wanted).value_or(to_index(wanted) - 1);
    if (at < sheets.size()) return sheets[at];
    throw Error(Place{file}, fmt::format("it has no sheet '{}'; set `sheet` to one of {}", wanted,
                                         join_some(names, 20)));
  }
  const auto visible = std::ranges::find(sheets, true, &Sheet::is_visible);
  const Sheet& chosen = visible == sheets.end() ? sheets.front() : *visible;
  std::vector<std::string> others;
  for (const Sheet& sheet : sheets) {
    if (&sheet == &chosen) continue;
    others.push_back(fmt::format("'{}'{}", sheet.name, sheet.is_visible ? "" : " (hidden)"));
  }
  if (!others.empty()) {
    notices.add(fmt::format("{}: read the sheet '{}'; set `sheet` for {}", file, chosen.name,
                            join_some(others, 20)));
  }
  return chosen;
}

/// Builds one row at a time from a worksheet's XML.
class RowBuilder final : public XmlHandler {
 public:
  RowBuilder(const Workbook& book, std::string name, Notices& notices)
      : book_(&book), name_(std::move(name)), notices_(&notices) {}

  RawRow take() { return std::exchange(row_, {}); }

  void open(const XmlElement& element) override {
    inline_text_.open(element.name);
    in_value_ = element.name == "v";
    if (element.name == "row") {
      const std::size_t stated = to_index(element.attribute("r"));
      line_ = stated > 0 ? stated : line_ + 1;
      row_ = {{line_}};
      cell_ = {};
      row_bytes_ = 0;
    } else if (element.name == "c") {
      const std::size_t stated = CellAddress::parse(element.attribute("r")).column;
      cell_ = {stated > 0 ? stated : cell_.column + 1, to_index(element.attribute("s")),
               std::string(element.attribute("t"))};
    } else if (element.name == "f") {
      cell_.has_formula = true;
    }
  }

  void text(std::string_view piece) override {
    inline_text_.text(piece);
    if (in_value_) cell_.stored += piece;
    if (cell_.stored.size() + inline_text_.size() > limits::field_bytes) refuse_long_field(place());
  }

  Then close(std::string_view name) override {
    inline_text_.close(name);
    in_value_ = false;
    if (name == "c") put(shown_value());
    return name == "row" ? Then::pause : Then::go_on;
  }

 private:
  struct Cell {
    std::size_t column = 0;
    std::size_t style = 0;
    std::string type;
    std::string stored;
    bool has_formula = false;
  };

  Place place() const { return {name_, line_}; }

  std::string shown_value() {
    if (inline_text_.size() > 0) return inline_text_.take();
    if (cell_.type == "str" || cell_.type == "inlineStr") return decode_escapes(cell_.stored);
    const std::string_view stored = trim(cell_.stored);
    if (stored.empty()) return cell_.has_formula ? uncomputed_formula() : "";
    if (cell_.type == "s") return shared_string(stored);
    if (cell_.type == "b") return stored == "0" || stored == "false" ? "FALSE" : "TRUE";
    if (cell_.type == "e" && !std::exchange(mentioned_error_, true)) {
      notices_->add(fmt::format("{}: column {} shows the error {}; such cells are read as text",
                                to_string(place()), cell_.column, stored));
    }
    if (cell_.type == "e" || cell_.type == "d") return std::string(stored);
    return book_->show_number(stored, cell_.style);
  }

  std::string uncomputed_formula() {
    row_.problem = Problem{fmt::format("the formula in column {} has no stored value; open the "
                                       "workbook in a spreadsheet program "
                                       "and save it",
                                       cell_.column),
                           Cause::formula_without_value};
    return "=?";
  }

  std::string shared_string(std::string_view index) const {
    const std::optional<std::string_view> text = book_->shared_string(to_index(index));
    if (!text) throw Error(place(), "the workbook is damaged: a cell's text is missing from it");
    return std::string(*text);
  }

  void put(std::string value) {
    if (value.empty() || cell_.column == 0) return;
    if (cell_.column > limits::columns) refuse_wide_row(place());
    row_bytes_ += value.size();
    if (row_bytes_ > limits::record_bytes) refuse_long_record(place());
    if (row_.cells.size() < cell_.column) row_.cells.resize(cell_.column);
    row_.cells[cell_.column - 1] = std::move(value);
  }

  const Workbook* book_;
  std::string name_;
  Notices* notices_;
  RawRow row_;
  Cell cell_;
  RichText inline_text_;
  std::size_t line_ = 0;
  std::size_t row_bytes_ = 0;
  bool in_value_ = false;
  bool mentioned_error_ = false;
};

std::unique_ptr<ByteSource> open_sheet(const ZipArchive& archive, const Sheet& sheet) {
  if (std::unique_ptr<ByteSource> source = archive.open(sheet.part)) return source;
  throw Error(
      Place{archive.name()},
      fmt::format("the workbook is damaged: the sheet '{}' is missing from it", sheet.name));
}

class SheetRows final : public RowSource {
 public:
  SheetRows(Input& input, std::string_view wanted, Notices& notices)
      : archive_(input.read_whole(), input.name()),
        book_(archive_),
        sheet_(choose_sheet(book_.sheets(), wanted, input.name(), notices)),
        merges_(archive_, sheet_.part),
        source_(open_sheet(archive_, sheet_)),
        builder_(book_, input.name(), notices),
        xml_(*source_, fmt::format("{} ({})", input.name(), sheet_.part), builder_) {}

  bool is_grid() const override { return true; }

  bool next(RawRow& row) override {
    if (!xml_.read()) return false;
    row = builder_.take();
    merges_.fill_down(row);
    check_density(row);
    return true;
  }

 private:
  /// A few bytes can put a value in column XFD, and each row then costs 16,384 cells.
  void check_density(const RawRow& row) {
    if (row.cells.empty()) return;
    constexpr std::size_t free_cells = 20'000'000;
    constexpr std::size_t most_cells_per_value = 500;
    width_ = std::max(width_, row.cells.size());
    cells_ += width_;
    values_ += row.cells.size() -
               static_cast<std::size_t>(std::ranges::count_if(row.cells, &std::string::empty));
    if (cells_ > free_cells + (most_cells_per_value * values_)) {
      throw Error(
          {archive_.name(), row.line},
          fmt::format(
              "the sheet is {} columns wide and nearly empty; delete the stray cells on its right",
              width_));
    }
  }

  ZipArchive archive_;
  Workbook book_;
  Sheet sheet_;
  Merges merges_;
  std::unique_ptr<ByteSource> source_;
  RowBuilder builder_;
  XmlReader xml_;
  std::size_t width_ = 0;
  std::size_t cells_ = 0;
  std::size_t values_ = 0;
};

}  // namespace

bool is_workbook(Input& input) { return input.peek(4) == "PK\x03\x04"; }

std::unique_ptr<RowSource> sheet_rows(Input& input, std::string_view sheet, Notices& notices) {
  return std::make_unique<SheetRows>(input, sheet, notices);
}

}  // namespace transcreate::xlsx
