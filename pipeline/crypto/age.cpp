#include "crypto/age.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/strings.hpp"
#include "crypto/encoding.hpp"

namespace transcreate {
namespace {

constexpr std::string_view version_line = "age-encryption.org/v1";
constexpr std::size_t file_key_size = 16;
constexpr std::size_t nonce_size = 16;
constexpr std::size_t body_columns = 64;
constexpr std::size_t chunk_size = std::size_t{64} * 1024;

ChaCha20Poly1305::Nonce chunk_nonce(std::uint64_t counter, bool last) {
  ChaCha20Poly1305::Nonce nonce{};
  nonce.back() = last ? 1 : 0;
  for (std::size_t i = nonce.size() - 1; counter != 0; counter >>= 8U) {
    nonce.at(--i) = static_cast<unsigned char>(counter);
  }
  return nonce;
}

std::string header_mac(std::string_view file_key, std::string_view header) {
  return hmac_sha256(hkdf_sha256(file_key, "", "header"), header);
}

/// Writes header and nonce, and returns the payload's key.
std::string start_file(ByteSink& out, const AgeLock& lock) {
  const std::string file_key = random_bytes(file_key_size);
  std::string header = std::string(version_line) + '\n';
  for (const AgeStanza& stanza : lock.wrap(file_key)) {
    header += "-> " + join(stanza.arguments, " ") + '\n';
    const std::string body = to_base64(stanza.body, Padding::none);
    for (std::size_t at = 0; at <= body.size(); at += body_columns) {
      header += body.substr(at, body_columns) + '\n';
    }
  }
  header += "---";
  const std::string nonce = random_bytes(nonce_size);
  out.write(fmt::format("{} {}\n{}", header, to_base64(header_mac(file_key, header), Padding::none),
                        nonce));
  return hkdf_sha256(file_key, nonce, "payload");
}

class HeaderReader {
 public:
  explicit HeaderReader(ByteSource& in) : in_(in) {
    check_version();
    std::string line = read_line();
    for (; line.starts_with("-> "); line = read_line()) read_stanza(line.substr(3));
    const auto mac = from_base64(line.substr(std::min<std::size_t>(4, line.size())), Padding::none);
    if (!line.starts_with("--- ") || !mac || stanzas_.empty()) throw Error("the header is damaged");
    mac_ = *mac;
    text_.resize(text_.size() - line.size() - 1 + std::string_view("---").size());
  }

  std::string file_key(const AgeKeyring& keys) const {
    std::string key = keys.unwrap(stanzas_);
    if (!equal_in_constant_time(header_mac(key, text_), mac_)) {
      throw Error("the header is damaged: it fails its check");
    }
    return key;
  }

 private:
  void check_version() {
    text_.resize(version_line.size() + 1);
    text_.resize(in_.read(text_));
    if (text_.starts_with("-----BEGIN AGE")) {
      throw Error("this is an armored age file; open it with 'age --decrypt'");
    }
    if (!text_.starts_with(version_line) || !text_.ends_with('\n')) {
      throw Error("not an age v1 file, or its first line is damaged");
    }
  }

  std::string read_line() {
    constexpr std::size_t most_header_bytes = std::size_t{4} << 20U;
    std::string line;
    for (char byte = 0; in_.read({&byte, 1}) == 1; line += byte) {
      text_ += byte;
      if (byte == '\n') return line;
      if (text_.size() > most_header_bytes) throw Error("the header is damaged: it has no end");
    }
    throw Error("the header is cut short or damaged");
  }

  void read_stanza(const std::string& arguments) {
    AgeStanza& stanza = stanzas_.emplace_back();
    for (const std::string_view argument : split(arguments, ' ')) {
      stanza.arguments.emplace_back(argument);
    }
    if (stanza.arguments.empty() || std::ranges::count(stanza.arguments, "") > 0) {
      throw Error("the header is damaged");
    }
    std::string encoded;
    std::string line;
    do {
      line = read_line();
      encoded += line;
    } while (line.size() == body_columns);
    const auto body = from_base64(encoded, Padding::none);
    if (!body || line.size() > body_columns) throw Error("the header is damaged");
    stanza.body = *body;
  }

  ByteSource& in_;
  std::string text_;
  std::vector<AgeStanza> stanzas_;
  std::string mac_;
};

std::string read_payload_key(ByteSource& in, const AgeKeyring& keys) {
  const std::string file_key = HeaderReader(in).file_key(keys);
  std::string nonce(nonce_size, '\0');
  if (in.read(nonce) < nonce_size) throw Error("the file is cut short, after its header");
  return hkdf_sha256(file_key, nonce, "payload");
}

}  // namespace

AgeWriter::AgeWriter(ByteSink& out, const AgeLock& lock)
    : out_(out), cipher_(start_file(out, lock)) {}

void AgeWriter::write(std::string_view bytes) {
  // A full chunk waits for one more byte, since the last chunk is marked and may be full.
  while (plain_.size() + bytes.size() > chunk_size) {
    const std::size_t taken = chunk_size - plain_.size();
    seal(plain_.empty() ? bytes.substr(0, taken) : plain_.append(bytes.substr(0, taken)), false);
    plain_.clear();
    bytes.remove_prefix(taken);
  }
  plain_ += bytes;
}

void AgeWriter::finish() { seal(plain_, true); }

void AgeWriter::seal(std::string_view chunk, bool last) {
  cipher_.seal(chunk_nonce(chunks_++, last), chunk, sealed_);
  out_.write(sealed_);
}

void age_decrypt(ByteSource& in, const AgeKeyring& keys, ByteSink& out, const std::string& name) {
  std::string key;
  try {
    key = read_payload_key(in, keys);
  } catch (const Error& error) {
    throw Error(Place{name}, error.what());
  }
  ChaCha20Poly1305 cipher(key);
  constexpr std::size_t sealed_size = chunk_size + ChaCha20Poly1305::tag_size;
  // One byte of the next chunk is read ahead, to know which chunk is the last.
  std::string buffer(sealed_size + 1, '\0');
  std::size_t held = in.read(buffer);
  std::string plain;
  for (std::uint64_t chunk = 0;; ++chunk) {
    const bool last = held <= sealed_size;
    const std::string_view sealed(buffer.data(), std::min(held, sealed_size));
    if (!cipher.open(chunk_nonce(chunk, last), sealed, plain) || (chunk > 0 && plain.empty())) {
      throw Error(Place{name},
                  fmt::format("the file is {} near byte {} of its content; fetch it again",
                              last ? "cut short or damaged" : "damaged", chunk * chunk_size));
    }
    out.write(plain);
    if (last) return;
    buffer.front() = buffer.back();
    held = 1 + in.read(std::span(buffer).subspan(1));
  }
}

}  // namespace transcreate
