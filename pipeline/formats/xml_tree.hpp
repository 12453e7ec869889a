#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "formats/xml.hpp"

namespace transcreate {

/// A small part of a document, held whole. Names are without their namespace prefix.
struct XmlNode {
  XmlNode() = default;
  explicit XmlNode(const XmlElement& element);

  /// Empty where it is absent. One that was written without a prefix goes first.
  std::string_view attribute(std::string_view wanted) const;
  /// The first of that name, or null.
  const XmlNode* child(std::string_view wanted) const;
  /// Those of that name at any depth, but none inside another.
  std::vector<const XmlNode*> find_all(std::string_view wanted) const;
  /// At any depth.
  std::string all_text() const;

  std::string name;  ///< Empty for a run of text.
  std::string text;
  std::vector<std::pair<std::string, std::string>> attributes;
  std::vector<XmlNode> children;
};

}  // namespace transcreate
