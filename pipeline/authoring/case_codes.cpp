#include "authoring/case_codes.hpp"

#include <algorithm>

#include "core/strings.hpp"
#include "model/field_values.hpp"
#include "model/fields.hpp"

namespace transcreate {

Result<std::vector<std::string>> codes_of(const Record& case_record) {
  constexpr std::string_view list = "categories";
  Result<std::vector<std::string>> listed = read_list(list, field_of(case_record, list));
  if (!listed) return listed;
  listed->insert(listed->begin(), text_of(case_record, field::category));
  std::vector<std::string> codes;
  for (const std::string& written : *listed) {
    const std::string_view code = trim(written);
    if (!code.empty() && std::ranges::count(codes, code) == 0) codes.emplace_back(code);
  }
  if (codes.empty()) codes.emplace_back();
  return codes;
}

}  // namespace transcreate
