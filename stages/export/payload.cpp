#include "stages/export/payload.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/process.hpp"
#include "core/strings.hpp"
#include "release/canary.hpp"

namespace transcreate::exporting {
namespace {

class JsonLines final : public Payload {
 public:
  explicit JsonLines(ByteSink& out) : out_(out) {}
  void add(const Record& record) override { add_json(to_json(record)); }
  void add_json(std::string_view json) override {
    out_.write(json);
    out_.write("\n");
  }

 private:
  ByteSink& out_;
};

class ScrambledLines final : public Payload {
 public:
  explicit ScrambledLines(ByteSink& out) : lines_(out) {}
  void add(const Record& record) override {
    Record scrambled = record;
    scramble_texts(scrambled);
    lines_.add(scrambled);
  }

 private:
  JsonLines lines_;
};

std::unique_ptr<Payload> jsonl_payload(const PayloadTarget& target) {
  return std::make_unique<JsonLines>(target.bundle.open_encrypted(target.stem + ".jsonl"));
}

struct Format {
  std::string_view name;
  PayloadMaker make;
};

constexpr auto known_formats = std::to_array<Format>({
    {"jsonl", jsonl_payload},
    {"csv", csv_payload},
    {"parquet", parquet_payload},
    {"rok-fortress", rok_fortress_payload},
    {"inspect", inspect_payload},
    {"lm-eval", lm_eval_payload},
    {"promptfoo", promptfoo_payload},
});

}  // namespace

std::unique_ptr<Payload> xor_payload(const PayloadTarget& target) {
  return std::make_unique<ScrambledLines>(target.bundle.open(target.stem + ".xor.jsonl"));
}

std::vector<PayloadMaker> payload_makers(const std::vector<std::string>& formats) {
  std::vector<std::string_view> names;
  std::vector<PayloadMaker> makers;
  for (const auto& [name, make] : known_formats) {
    names.push_back(name);
    if (makers.empty() || std::ranges::count(formats, name) > 0) makers.push_back(make);
  }
  for (const std::string& format : formats) {
    if (std::ranges::count(names, format) > 0) continue;
    throw OptionError("formats",
                      fmt::format("unknown format '{}'; {}", format, suggest(format, names)));
  }
  if (std::ranges::count(formats, "parquet") > 0 && !find_program("duckdb")) {
    throw OptionError("formats", "Parquet needs the `duckdb` program; install it, or leave it out");
  }
  return makers;
}

}  // namespace transcreate::exporting
