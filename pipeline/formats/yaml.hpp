#pragma once

#include <string>
#include <string_view>

#include "core/notes.hpp"
#include "transcreate/notices.hpp"
#include "transcreate/setting.hpp"

namespace transcreate {

/// One YAML document, normalised to NFC. Throws `ConfigError` for bad syntax, a repeated key, or
/// nesting or aliases past the limits. `name` is what messages call it.
Setting parse_yaml(std::string_view text, const std::string& name);
Setting load_yaml(const std::string& path, Notices& notices);

/// While it lives, `load_yaml` on this thread keeps what it parses of large files as notes, and
/// finds it there again. The parser reads only about a megabyte a second.
class KeptYaml : public Interface {
 public:
  explicit KeptYaml(Notes& notes);
  ~KeptYaml() override;
};

/// Maps merge and all else is replaced. New entries go first, since the first rule that fits wins.
void lay_over(Setting& base, const Setting& over);

/// The text as a YAML scalar, quoted where it has to be.
std::string yaml_scalar(std::string_view text);
/// On one line: `{type: city, names: {en: [Seoul]}}`.
std::string to_flow_yaml(const Value& value);

}  // namespace transcreate
