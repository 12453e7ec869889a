#include "crypto/sha256.hpp"

#include <openssl/evp.h>
#include <openssl/sha.h>

#include <array>

#include "core/file.hpp"
#include "crypto/encoding.hpp"
#include "transcreate/error.hpp"

namespace transcreate {
namespace {

/// Fetched once: OpenSSL's search by name costs more than hashing a record.
const EVP_MD* algorithm() {
  static const EVP_MD* const fetched = EVP_MD_fetch(nullptr, "SHA256", nullptr);
  return fetched;
}

void require(int status) {
  if (status != 1) throw Error("OpenSSL cannot compute SHA-256");
}

}  // namespace

Sha256::Sha256() : context_(EVP_MD_CTX_new(), EVP_MD_CTX_free) {
  require(EVP_DigestInit_ex2(context_.get(), algorithm(), nullptr));
}

void Sha256::update(std::string_view bytes) {
  require(EVP_DigestUpdate(context_.get(), bytes.data(), bytes.size()));
}

Digest Sha256::finish() {
  Digest digest;
  require(EVP_DigestFinal_ex(context_.get(), digest.bytes.data(), nullptr));
  require(EVP_DigestInit_ex2(context_.get(), nullptr, nullptr));
  return digest;
}

// A run takes millions of short hashes, and setting up an EVP context costs more than each.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
Digest sha256(std::string_view bytes) {
  SHA256_CTX context;
  Digest digest;
  require(SHA256_Init(&context));
  require(SHA256_Update(&context, bytes.data(), bytes.size()));
  require(SHA256_Final(digest.bytes.data(), &context));
  return digest;
}
#pragma GCC diagnostic pop

Digest sha256_of_file(const std::string& path) {
  InputFile file(path);
  Sha256 hasher;
  std::string buffer(std::size_t{128} * 1024, '\0');
  while (const std::size_t count = file.read(buffer)) hasher.update({buffer.data(), count});
  return hasher.finish();
}

Digest hash_of_files(std::span<const std::string> paths) {
  KeyHasher hasher("files");
  for (const std::string& path : paths) {
    hasher.add(path).add(is_regular_file(path) ? sha256_of_file(path) : Digest());
  }
  return hasher.finish();
}

std::string Digest::hex() const { return to_hex(view()); }

std::string_view Digest::view() const {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

std::uint64_t Digest::prefix() const {
  std::uint64_t number = 0;
  for (std::size_t i = 0; i < sizeof number; ++i) number = (number << 8U) | bytes[i];
  return number;
}

KeyHasher& KeyHasher::add(std::string_view field) {
  add(std::uint64_t{field.size()});
  fields_ += field;
  return *this;
}

KeyHasher& KeyHasher::add(std::uint64_t number) {
  constexpr std::size_t usual_size = 255;
  if (fields_.empty()) fields_.reserve(usual_size);
  std::array<char, sizeof number> bytes{};
#pragma GCC unroll 8
  for (std::size_t i = 0; i < bytes.size(); ++i) bytes[i] = static_cast<char>(number >> (8 * i));
  fields_.append(bytes.data(), bytes.size());
  return *this;
}

}  // namespace transcreate
