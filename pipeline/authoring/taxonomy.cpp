#include "authoring/taxonomy.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/resources.hpp"
#include "core/strings.hpp"
#include "formats/table.hpp"
#include "formats/yaml.hpp"
#include "model/iccs.hpp"
#include "text/unicode.hpp"

namespace transcreate {
namespace {

std::string malformed(std::string_view text) {
  return fmt::format(
      "'{}' is no ICCS code: that has 2, 4, 5 or 6 digits and starts with a section from 01 to 11",
      text);
}

bool is_yaml(const std::string& path) {
  const std::string name = ascii_lower(path);
  return name.ends_with(".yaml") || name.ends_with(".yml") || name.ends_with(".json");
}

/// A table that went through a spreadsheet has lost zeros too. Its `level` column tells 01031 from
/// 1031.
class TableCodes {
 public:
  TableCodes(const SmallTable& table, std::size_t column)
      : column_(column), level_(table.column("level")) {
    const auto has_zero = [column](const TableRow& row) {
      return bare_code(row.cells[column]).starts_with('0');
    };
    const auto lacks_zero = [column](const TableRow& row) {
      const std::string code = bare_code(row.cells[column]);
      return !is_iccs_code(code) && is_iccs_code('0' + code);
    };
    lost_zeros_ =
        std::ranges::any_of(table.rows, lacks_zero) && std::ranges::none_of(table.rows, has_zero);
  }

  Result<std::string> of(const TableRow& row) const {
    const std::string code = bare_code(row.cells[column_]);
    const std::string restored = '0' + code;
    if (!is_iccs_code(restored)) {
      return is_iccs_code(code) ? Result<std::string>(code) : Problem{malformed(code)};
    }
    if (!is_iccs_code(code)) return restored;
    if (!lost_zeros_) return code;
    if (const auto level = level_ ? parse_integer(bare_code(row.cells[*level_])) : std::nullopt) {
      return *level == std::ssize(restored) - 2 ? restored : code;
    }
    return Problem{
        fmt::format("the table has lost its leading zeros, so {} may be {}; format the "
                    "column as text, or add a column `level`",
                    code, restored)};
  }

 private:
  std::size_t column_;
  std::optional<std::size_t> level_;
  bool lost_zeros_ = false;
};

}  // namespace

std::string bare_code(std::string_view cell) {
  std::string code;
  for (const char32_t c : to_code_points(trim_cell(cell))) {
    append_utf8(code, c >= U'０' && c <= U'９' ? c - U'０' + U'0' : c);
  }
  if (code.starts_with("=\"") && code.ends_with('"')) code = code.substr(2, code.size() - 3);
  if (code.starts_with('\'')) code.erase(0, 1);
  if (code.ends_with(".0") || code.ends_with(",0")) code.resize(code.size() - 2);
  return code;
}

Option& Taxonomy::declare(OptionSet& options, Files& files) {
  return options
      .add("taxonomy", files,
           "Tables of ICCS codes, and YAML files with own codes, domains and tiers")
      .inherited();
}

Taxonomy::Taxonomy(const std::vector<std::string>& paths, Notices& notices) {
  std::vector<DomainUse> uses;
  if (std::ranges::all_of(paths, is_yaml)) {
    const Resource& built_in = *find_resource("schemas/iccs.yaml");
    add_settings(parse_yaml(built_in.bytes, std::string(built_in.path)), uses);
    built_in_ = titles_;
  }
  for (const std::string& path : paths) {
    if (is_yaml(path)) {
      add_settings(load_yaml(path, notices), uses);
    } else {
      add_table(path, uses, notices);
    }
  }
  for (const auto& [text, name, place] : uses) {
    const Result<std::string> code = read_code(text);
    const Result<const RiskDomain*> domain = domains_.find(name);
    if (!code || !domain) throw ConfigError(place, code ? domain.reason() : code.reason());
    domain_of_[*code] = (*domain)->name;
  }
}

void Taxonomy::add_table(const std::string& path, std::vector<DomainUse>& uses, Notices& notices) {
  const SmallTable table = read_small_table(path, notices, {.expected = {"code", "title"}});
  const std::optional<std::size_t> code_column = table.column("code");
  const std::optional<std::size_t> title_column = table.column("title");
  const std::optional<std::size_t> domain_column = table.column("domain");
  if (!code_column || !title_column || table.rows.empty()) {
    throw ConfigError(
        {path, table.header_line},
        "a taxonomy table needs the columns `code` and `title`, and a row for each code");
  }
  has_table_ = true;
  const TableCodes codes(table, *code_column);
  StringMap<std::size_t> lines;
  for (const TableRow& row : table.rows) {
    const Place place{path, row.line};
    const Result<std::string> code = codes.of(row);
    if (!code) throw ConfigError(place, code.reason());
    if (const auto [first, is_new] = lines.emplace(*code, row.line); !is_new) {
      throw ConfigError(place, fmt::format("the code {} is also on line {}", *code, first->second));
    }
    titles_[*code] = trim_cell(row.cells[*title_column]);
    const std::string_view domain = domain_column ? trim_cell(row.cells[*domain_column]) : "";
    if (!domain.empty()) uses.push_back({*code, std::string(domain), place});
  }
}

void Taxonomy::add_settings(const Setting& root, std::vector<DomainUse>& uses) {
  root.allow_only({"codes", "domain_of", "domains"});
  if (const Setting* codes = root.find("codes")) {
    for (const Setting& code : codes->entries()) {
      if (!is_iccs_code(code.key)) {
        code.fail(malformed(code.key) +
                  "; give your own a free number under its parent, such as 0798");
      }
      titles_[code.key] = code.text();
      built_in_.erase(code.key);
    }
  }
  if (const Setting* map = root.find("domain_of")) {
    for (const Setting& code : map->entries()) uses.push_back({code.key, code.text(), code.place});
  }
  if (const Setting* domains = root.find("domains")) domains_.add(*domains);
}

bool Taxonomy::is_valid(std::string_view code) const {
  return has_table_ ? titles_.contains(code) : is_iccs_code(code);
}

Result<std::string> Taxonomy::read_code(std::string_view cell, Zeros zeros) const {
  std::string code = bare_code(cell);
  std::string restored = zeros == Zeros::may_be_dropped ? '0' + code : "";
  // The built-in titles are not a whole table, so they cannot settle what a code means.
  const bool is_projects = titles_.contains(restored) && !built_in_.contains(restored);
  if (is_valid(code) && is_valid(restored) && is_projects) {
    if (!titles_.contains(code)) return restored;
    return Problem{
        fmt::format(
            "the code {0} may be {0} ({1}) or {2} ({3}) without its zero; write {2} as text, "
            "or set `restore_zeros: false` to mean {0}",
            code, title(code), restored, title(restored)),
        Cause::ambiguous_category};
  }
  if (is_valid(code)) return code;
  if (is_valid(restored)) return restored;
  if (!is_iccs_code(code) && !is_iccs_code(restored)) {
    return Problem{malformed(cell), Cause::unknown_category};
  }

  std::string_view ancestor = is_iccs_code(code) ? code : restored;
  while (!ancestor.empty() && !titles_.contains(ancestor)) ancestor = iccs_parent(ancestor);
  return Problem{
      fmt::format("unknown ICCS code '{}'; {}add it under `codes` in a taxonomy file", code,
                  ancestor.empty()
                      ? ""
                      : fmt::format("use one under {} ({}), or ", ancestor, title(ancestor))),
      Cause::unknown_category};
}

std::string_view Taxonomy::title(std::string_view code) const {
  const std::string* title = find_in(titles_, code);
  return title ? std::string_view(*title) : "";
}

std::string_view Taxonomy::domain_of(std::string_view code) const {
  for (; !code.empty(); code = iccs_parent(code)) {
    if (const std::string* domain = find_in(domain_of_, code)) return *domain;
  }
  return {};
}

}  // namespace transcreate
