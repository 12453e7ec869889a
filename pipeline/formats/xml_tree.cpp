#include "formats/xml_tree.hpp"

#include <algorithm>
#include <iterator>

namespace transcreate {

XmlNode::XmlNode(const XmlElement& element) : name(element.name) {
  for (const char* const* pair = element.attributes; *pair; pair += 2) {
    attributes.emplace_back(pair[0], pair[1]);
  }
}

std::string_view XmlNode::attribute(std::string_view wanted) const {
  std::string_view prefixed;
  for (const auto& [written, value] : attributes) {
    if (written == wanted) return value;
    if (std::string_view(written).substr(written.find(':') + 1) == wanted) prefixed = value;
  }
  return prefixed;
}

const XmlNode* XmlNode::child(std::string_view wanted) const {
  const auto found = std::ranges::find(children, wanted, &XmlNode::name);
  return found == children.end() ? nullptr : &*found;
}

std::vector<const XmlNode*> XmlNode::find_all(std::string_view wanted) const {
  std::vector<const XmlNode*> found;
  for (const XmlNode& node : children) {
    if (node.name == wanted) {
      found.push_back(&node);
    } else {
      std::ranges::copy(node.find_all(wanted), std::back_inserter(found));
    }
  }
  return found;
}

std::string XmlNode::all_text() const {
  std::string all = text;
  for (const XmlNode& node : children) all += node.all_text();
  return all;
}

}  // namespace transcreate
