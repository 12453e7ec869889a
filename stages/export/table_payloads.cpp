#include <fmt/core.h>

#include <algorithm>

#include "authoring/rok_fortress/writer.hpp"
#include "core/process.hpp"
#include "core/strings.hpp"
#include "formats/csv_writer.hpp"
#include "model/task.hpp"
#include "stages/export/payload.hpp"
#include "stages/export/selection.hpp"
#include "text/unicode.hpp"

namespace transcreate::exporting {
namespace {

/// For spreadsheets, hence the byte order mark and the guard against formulas.
class Csv final : public Payload {
 public:
  explicit Csv(const PayloadTarget& target)
      : out_(target.bundle.open_encrypted(target.stem + ".csv")), columns_(target.columns) {
    std::string header = "\xEF\xBB\xBF";
    append_csv_row(header, columns_);
    out_.write(header);
  }

  void add(const Record& record) override {
    std::vector<std::string> cells;
    cells.reserve(columns_.size());
    for (const std::string& column : columns_) {
      cells.push_back(guard_formula(text_of(record, column)));
    }
    std::string row;
    append_csv_row(row, cells);
    out_.write(row);
  }

 private:
  ByteSink& out_;
  std::vector<std::string> columns_;
};

/// Piped through DuckDB both ways, which may not spill to disk, so no plain text is stored.
class Parquet final : public Payload {
 public:
  explicit Parquet(const PayloadTarget& target)
      : out_(target.bundle.open_encrypted(target.stem + ".parquet")),
        duckdb_({"duckdb", "-batch", "-bail", "-init", "/dev/null", "-c", query(target.columns)}) {}

  void add(const Record& record) override {
    constexpr std::size_t most_queued = std::size_t{1} << 20U;
    Record row = record;
    if (Value* rubric = row.find(field::rubric); rubric && rubric->if_array()) {
      for (Value& item : *rubric->if_array()) {
        if (!item.if_object()) item = to_object(Question{std::string(item.text())});
      }
    }
    duckdb_.send(to_json(row) + '\n');
    while (duckdb_.queued() > most_queued) {
      if (!pump()) fail();
    }
  }

  void finish() override {
    duckdb_.finish_input();
    while (pump()) {
    }
    if (duckdb_.wait() != 0) fail();
  }

 private:
  /// With every type stated, or DuckDB would take `0701` for a number and a canary for a UUID.
  static std::string query(const std::vector<std::string>& columns) {
    std::vector<std::string> types;
    types.reserve(columns.size());
    for (const std::string& name : columns) {
      types.push_back(fmt::format(
          "'{}': '{}'", replace_all(name, "'", "''"),
          name == field::rubric ? "STRUCT(question VARCHAR, dimension VARCHAR)[]" : "VARCHAR"));
    }
    return fmt::format(
        "SET temp_directory = ''; SET threads = 1; COPY (FROM read_json('/dev/stdin', format = "
        "'newline_delimited', columns = {{{}}})) TO '/dev/stdout' (FORMAT PARQUET)",
        join(types, ", "));
  }

  bool pump() {
    const bool is_running = duckdb_.pump(std::chrono::seconds(1));
    out_.write(std::exchange(duckdb_.output(), {}));
    return is_running;
  }

  [[noreturn]] void fail() const {
    throw Error("duckdb cannot write the Parquet file: " + repair_utf8(trim(duckdb_.errors())));
  }

  ByteSink& out_;
  ChildProcess duckdb_;
};

/// One table per pair, with the canary in a column after the layout's own.
class RokFortress final : public Payload {
 public:
  explicit RokFortress(PayloadTarget target) : target_(std::move(target)) {}

  void add(const Record& record) override { cells_.push_back(record); }

  void finish() override {
    std::ranges::stable_sort(cells_, {}, task_id_of);
    const Matrix& matrix = target_.matrix;
    for (const Pair& pair : matrix.pairs()) {
      write({matrix.source(), pair}, matrix.pairs().size() > 1 ? '.' + pair.name() : "");
    }
    if (!matrix.pairs().empty()) return;
    const auto layout = rok_fortress::layout_of(cells_, matrix.source(), std::nullopt);
    if (!layout) throw Error(fmt::format("rok-fortress: {}; set 'pairs'", layout.reason()));
    write(*layout, "");
  }

 private:
  void write(const rok_fortress::Layout& layout, const std::string& infix) const {
    ByteSink& out = target_.bundle.open_encrypted(target_.stem + infix + ".tsv");
    const auto write_row = [&](std::vector<std::string> row, std::string_view last) {
      row.emplace_back(last);
      std::string line;
      append_csv_row(line, row, '\t');
      out.write(line);
    };
    write_row(layout.header(), "canary");
    std::vector<std::string> misfits;
    for (auto first = cells_.begin(); first != cells_.end();) {
      const std::string task = task_id_of(*first);
      const auto end = std::ranges::upper_bound(first, cells_.end(), task, {}, task_id_of);
      if (target_.dropped.contains({task, layout.target.name()})) {
        first = end;
        continue;
      }
      if (const auto row = rok_fortress::make_row({first, end}, layout)) {
        write_row(*row, first->text(field::canary));
      } else {
        misfits.push_back(fmt::format("{} ({})", task, row.reason()));
      }
      first = end;
    }
    if (!misfits.empty()) throw Error("the ROK-FORTRESS layout cannot hold " + join_some(misfits));
  }

  PayloadTarget target_;
  std::vector<Record> cells_;
};

}  // namespace

std::unique_ptr<Payload> csv_payload(const PayloadTarget& target) {
  return std::make_unique<Csv>(target);
}

std::unique_ptr<Payload> parquet_payload(const PayloadTarget& target) {
  return std::make_unique<Parquet>(target);
}

std::unique_ptr<Payload> rok_fortress_payload(const PayloadTarget& target) {
  return std::make_unique<RokFortress>(target);
}

}  // namespace transcreate::exporting
