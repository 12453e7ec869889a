#include "formats/xml.hpp"

#include <expat.h>
#include <fmt/core.h>

#include <algorithm>
#include <new>

#include "formats/html.hpp"
#include "formats/limits.hpp"
#include "text/unicode.hpp"

namespace transcreate {
namespace {

std::string_view without_prefix(std::string_view name) { return name.substr(name.find(':') + 1); }

}  // namespace

std::string_view XmlElement::attribute(std::string_view wanted) const {
  for (const char* const* pair = attributes; *pair; pair += 2) {
    if (without_prefix(pair[0]) == wanted) return pair[1];
  }
  return {};
}

struct XmlReader::Callbacks {
  /// An exception must not pass through expat, which is C.
  template <class Action>
  static void guarded(void* data, const Action& action) {
    XmlReader& reader = *static_cast<XmlReader*>(data);
    if (reader.failure_) return;
    reader.bytes_since_event_ = 0;
    try {
      action(reader);
    } catch (...) {
      reader.failure_ = std::current_exception();
      XML_StopParser(reader.parser_.get(), XML_FALSE);
    }
  }

  static void open(void* data, const char* name, const char** attributes) {
    guarded(data, [&](XmlReader& reader) {
      if (++reader.depth_ > limits::xml_depth) {
        reader.fail(fmt::format("it is nested more than {} levels deep", limits::xml_depth));
      }
      reader.handler_->open({without_prefix(name), attributes});
    });
  }

  static void close(void* data, const char* name) {
    guarded(data, [&](XmlReader& reader) {
      --reader.depth_;
      if (reader.handler_->close(without_prefix(name)) == XmlHandler::Then::pause) {
        XML_StopParser(reader.parser_.get(), XML_TRUE);
      }
    });
  }

  static void text(void* data, const char* piece, int size) {
    guarded(data, [&](XmlReader& reader) {
      reader.handler_->text({piece, static_cast<std::size_t>(size)});
    });
  }

  /// Where a DOCTYPE names a DTD, expat would drop `&nbsp;` and the like without a word.
  static void undeclared_entity(void* data, const char* name, int is_parameter) {
    if (is_parameter != 0) return;
    guarded(data, [&](XmlReader& reader) {
      reader.handler_->text(decode_references(fmt::format("&{};", name)));
    });
  }

  static void entity(void* data, const char*, int, const char*, int, const char*, const char*,
                     const char*, const char*) {
    guarded(data,
            [](XmlReader& reader) { reader.fail("it declares entities, which are not read"); });
  }
};

XmlReader::XmlReader(ByteSource& source, std::string name, XmlHandler& handler)
    : source_(&source),
      name_(std::move(name)),
      handler_(&handler),
      parser_(XML_ParserCreate(nullptr), &XML_ParserFree) {
  if (!parser_) throw std::bad_alloc();
  XML_SetUserData(parser_.get(), this);
  XML_SetElementHandler(parser_.get(), &Callbacks::open, &Callbacks::close);
  XML_SetCharacterDataHandler(parser_.get(), &Callbacks::text);
  XML_SetEntityDeclHandler(parser_.get(), &Callbacks::entity);
  XML_SetSkippedEntityHandler(parser_.get(), &Callbacks::undeclared_entity);
}

bool XmlReader::read() {
  while (true) {
    XML_ParsingStatus state{};
    XML_GetParsingStatus(parser_.get(), &state);
    if (state.parsing == XML_FINISHED) return false;

    XML_Status status = XML_STATUS_OK;
    if (state.parsing == XML_SUSPENDED) {
      status = XML_ResumeParser(parser_.get());
    } else {
      if (bytes_since_event_ > limits::field_bytes) fail("a tag or comment does not end");
      // Expat scans an unfinished tag again with each chunk, so chunks grow with it.
      const std::size_t size = std::max(std::size_t{1} << 16U, bytes_since_event_);
      auto* buffer = static_cast<char*>(XML_GetBuffer(parser_.get(), static_cast<int>(size)));
      if (!buffer) throw std::bad_alloc();
      const std::size_t count = source_->read({buffer, size});
      bytes_since_event_ += count;
      status = XML_ParseBuffer(parser_.get(), static_cast<int>(count), count < size ? 1 : 0);
    }
    if (failure_) std::rethrow_exception(failure_);
    if (status == XML_STATUS_ERROR) fail(XML_ErrorString(XML_GetErrorCode(parser_.get())));
    if (status == XML_STATUS_SUSPENDED) return true;
  }
}

std::size_t XmlReader::line() const { return XML_GetCurrentLineNumber(parser_.get()); }

void XmlReader::fail(std::string_view cause) const {
  throw Error({name_, line()}, fmt::format("not usable XML: {}", cause));
}

std::string escape_xml(std::string_view text) {
  std::string out;
  for (std::size_t at = 0; at < text.size();) {
    const char32_t c = next_code_point(text, at);
    const bool is_allowed = (c >= ' ' && c != 0xFFFE && c != 0xFFFF) || c == '\n' || c == '\t';
    switch (c) {
        // clang-format off
      case '&': out += "&amp;"; break;
      case '<': out += "&lt;"; break;
      case '>': out += "&gt;"; break;
      case '"': out += "&quot;"; break;
      case '\r': out += "&#13;"; break;
      default: append_utf8(out, is_allowed ? c : U'\uFFFD');
        // clang-format on
    }
  }
  return out;
}

}  // namespace transcreate
