#pragma once

#include "formats/xliff_tools.hpp"

namespace transcreate {

/// Of a `unit` or a `trans-unit`.
XliffUnit read_xliff_unit(const XmlNode& node, const XliffDialect& dialect);

}  // namespace transcreate
