#include "fuzz/targets.hpp"

#include <cstdint>
#include <stdexcept>

#include "authoring/rubric_text.hpp"
#include "core/process.hpp"
#include "core/strings.hpp"
#include "formats/json.hpp"
#include "formats/record_file.hpp"
#include "formats/tbx.hpp"
#include "formats/tmx_codes.hpp"
#include "formats/xlsx/number_format.hpp"
#include "formats/yaml.hpp"
#include "support/workbook.hpp"
#include "text/unicode.hpp"

namespace transcreate::testing {
namespace {

void require(bool holds, const char* promise) {
  if (!holds) throw std::logic_error(promise);
}

struct CheckingSink final : RecordSink {
  void columns(const std::vector<std::string>&, std::size_t) override {}
  void record(Record record, std::size_t line) override {
    require(line > 0, "a record has a line");
    require(static_cast<bool>(parse_record(to_json(record))),
            "a record is UTF-8 and has no name twice");
  }
  void bad_record(Record, std::size_t, Problem problem) override {
    require(!problem.reason.empty() && problem.cause != Cause::other,
            "a bad record has a reason and a cause");
  }
};

void read_as(std::string_view bytes, const std::string& name) {
  if (bytes.starts_with("PAR1")) return;
  Input input(std::make_unique<StringSource>(bytes), name);
  RecordFileOptions options;
  options.expected = {"id", "text"};
  CheckingSink sink;
  Notices notices;
  read_records(input, options, sink, notices);
}

/// The input is a sheet and its shared strings, since no mutation would survive inside a ZIP file.
void read_sheet(std::string_view bytes) {
  const std::vector<std::string_view> texts = split(bytes, '\n');
  auto parts = workbook_parts(texts[0]);
  if (texts.size() > 1) parts["xl/sharedStrings.xml"] = texts[1];
  read_as(zip_of(parts), "in.xlsx");
}

void show_number(const std::string& text) {
  const std::vector<std::string_view> lines = split(text, '\n');
  const std::string shown =
      xlsx::NumberFormat(lines.front()).show(lines.back(), xlsx::Epoch::from_1900);
  require(is_valid_utf8(shown), "a number is shown in UTF-8");
}

void split_questions(const std::string& text) {
  const auto questions = split_rubric(text);
  if (!questions) return;
  const auto again = split_rubric(to_json(Value(to_array(*questions))));
  require(again && *again == *questions, "a rubric that was written is read back the same");
}

void read_memory(std::string_view bytes) {
  Input input(std::make_unique<StringSource>(bytes), "in.tmx");
  for (const TmxUnit& unit : read_tmx(input)) {
    for (const TmxVariant& target : unit.variants) {
      const std::string text = plain_translation(unit.variants.front(), target).value_or("");
      require(is_valid_utf8(text), "a translation is UTF-8");
    }
  }
}

void read_termbase(std::string_view bytes) {
  Input input(std::make_unique<StringSource>(bytes), "in.tbx");
  Notices notices;
  for (const TbxEntry& entry : read_tbx(input, notices)) {
    for (const TbxTerm& term : entry) {
      require(!term.language.empty() && !term.text.empty() && is_valid_utf8(term.text),
              "a term has a language and a text in UTF-8");
    }
  }
}

}  // namespace

void fuzz(std::string_view target, std::string_view bytes) {
  try {
    if (target == "table") {
      for (const char* name : {"in.csv", "in.txt", "in.md"}) read_as(bytes, name);
    } else if (target == "json" || target == "html") {
      read_as(bytes, "in." + std::string(target));
    } else if (target == "sheet") {
      read_sheet(bytes);
    } else if (target == "number_format") {
      show_number(repair_utf8(bytes));
    } else if (target == "tmx") {
      read_memory(bytes);
    } else if (target == "tbx") {
      read_termbase(bytes);
    } else if (target == "rubric") {
      split_questions(repair_utf8(bytes));
    } else {
      require(target == "yaml", "the target exists");
      parse_yaml(bytes, "in.yaml");
    }
  } catch (const Error& error) {
    require(std::string_view(error.what()).starts_with("in."), "an error names the file");
  }
}

}  // namespace transcreate::testing

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const std::string target = transcreate::environment_variable("FUZZ_TARGET");
  transcreate::testing::fuzz(target, {reinterpret_cast<const char*>(data), size});
  return 0;
}
