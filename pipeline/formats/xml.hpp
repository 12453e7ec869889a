#pragma once

#include <cstddef>
#include <exception>
#include <memory>
#include <string>
#include <string_view>

#include "core/file.hpp"

struct XML_ParserStruct;

namespace transcreate {

/// An element's start. Names are given and looked up without their namespace prefix.
struct XmlElement {
  std::string_view name;
  const char* const* attributes = nullptr;

  /// Empty where it is absent.
  std::string_view attribute(std::string_view wanted) const;
};

class XmlHandler : public Interface {
 public:
  enum class Then : bool { go_on, pause };

  virtual void open(const XmlElement& element) = 0;
  /// An element's text may come in several pieces.
  virtual void text(std::string_view /*piece*/) {}
  virtual Then close(std::string_view /*name*/) { return Then::go_on; }
};

/// Streams a document to a handler, which may throw. Nothing outside the document is ever loaded,
/// and one that declares entities is refused.
class XmlReader : public Interface {
 public:
  XmlReader(ByteSource& source, std::string name, XmlHandler& handler);

  /// True where the handler paused, and false at the end. Throws `Error` for malformed XML.
  bool read();
  /// Where the reader stands, from 1.
  std::size_t line() const;

 private:
  struct Callbacks;

  [[noreturn]] void fail(std::string_view cause) const;

  ByteSource* source_;
  std::string name_;
  XmlHandler* handler_;
  std::unique_ptr<XML_ParserStruct, void (*)(XML_ParserStruct*)> parser_;
  std::exception_ptr failure_;
  std::size_t depth_ = 0;
  std::size_t bytes_since_event_ = 0;
};

/// For text and quoted attributes, in HTML too. What XML cannot hold becomes U+FFFD.
std::string escape_xml(std::string_view text);

}  // namespace transcreate
