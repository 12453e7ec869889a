#include "crypto/age_keys.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/clock.hpp"
#include "core/file.hpp"
#include "core/strings.hpp"
#include "crypto/encoding.hpp"
#include "crypto/primitives.hpp"

namespace transcreate {
namespace {

constexpr std::size_t age_key_size = 32;
constexpr std::string_view public_prefix = "age";
constexpr std::string_view secret_prefix = "age-secret-key-";
constexpr std::string_view stanza_type = "X25519";

ChaCha20Poly1305 wrapping_cipher(std::string_view shared_secret, const std::string& share,
                                 const std::string& recipient) {
  return ChaCha20Poly1305(
      hkdf_sha256(shared_secret, share + recipient, "age-encryption.org/v1/X25519"));
}

constexpr std::size_t salt_size = 16;
/// As in age: about a second and 256 MiB to write, and at most 16 times that to read.
constexpr unsigned work_factor = 18;
constexpr unsigned most_work_factor = 22;

ChaCha20Poly1305 passphrase_cipher(std::string_view passphrase, const std::string& salt,
                                   unsigned log_n) {
  return ChaCha20Poly1305(
      scrypt(passphrase, "age-encryption.org/v1/scrypt" + salt, {log_n}, age_key_size));
}

std::string unwrap_with_passphrase(const AgeStanza& stanza,
                                   const std::function<std::string()>& passphrase) {
  const std::vector<std::string>& arguments = stanza.arguments;
  const auto salt = arguments.size() == 3 ? from_base64(arguments[1], Padding::none) : std::nullopt;
  const std::int64_t log_n = parse_integer(arguments.back()).value_or(0);
  if (!salt || salt->size() != salt_size || stanza.body.size() != age_key_size || log_n < 1 ||
      std::to_string(log_n) != arguments.back()) {
    throw Error("the header is damaged: its passphrase entry is malformed");
  }
  if (std::cmp_greater(log_n, most_work_factor)) {
    throw Error(fmt::format("its passphrase takes a work factor of {}, and the limit is {}", log_n,
                            most_work_factor));
  }
  if (!passphrase) throw Error("it was encrypted with a passphrase, not to a key");
  std::string file_key;
  if (!passphrase_cipher(passphrase(), *salt, static_cast<unsigned>(log_n))
           .open({}, stanza.body, file_key)) {
    throw Error("wrong passphrase, or the header is damaged");
  }
  return file_key;
}

/// Those of plugins and of later versions of age have a longer prefix, such as `age1yubikey`.
bool has_other_prefix(std::string_view text) {
  const std::string prefix = ascii_lower(text.substr(0, text.rfind('1')));
  return prefix.starts_with("age1") && from_bech32(prefix, text).has_value();
}

/// What a key is that age may take and we do not; empty for any other text.
std::string_view other_kind_of_key(std::string_view text) {
  const auto has = [&](std::string_view part) { return text.find(part) != std::string_view::npos; };
  if (text.starts_with("ssh-") || text.starts_with("ecdsa-") || text.starts_with("sk-") ||
      has(" ssh-") || has("BEGIN SSH2") || has("PRIVATE KEY-----")) {
    return "an SSH key";
  }
  if (text.starts_with("AGE-SECRET-KEY-PQ-") ||
      (text.starts_with("age1pq1") && has_other_prefix(text))) {
    return "a post-quantum key";
  }
  if (text.starts_with("AGE-PLUGIN-") || has_other_prefix(text)) {
    return "a key for an age plugin or a hardware token";
  }
  if (text.starts_with("age-encryption.org/") || text.starts_with("-----BEGIN AGE")) {
    return "an encrypted file, perhaps a key under a passphrase";
  }
  return "";
}

Problem unsupported_key(std::string_view kind) {
  return {
      fmt::format("this is {}, which transcreate does not support; use a plain X25519 key of "
                  "'transcreate keygen' or 'age-keygen', or the program age itself",
                  kind)};
}

template <class Key>
std::vector<Key> read_keys(const std::string& path) {
  const std::string content = read_file(path);
  std::string_view text = content;
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  std::vector<Key> keys;
  std::size_t number = 0;
  for (const std::string_view raw : split(text, '\n')) {
    ++number;
    const std::string_view line = trim(raw);
    if (line.empty() || line.starts_with('#')) continue;
    Result<Key> key = Key::parse(line);
    if (!key) throw ConfigError(Place{path, number}, key.reason());
    keys.push_back(std::move(*key));
  }
  if (keys.empty()) {
    throw ConfigError(Place{path}, "it holds no key; 'transcreate keygen' makes one");
  }
  return keys;
}

}  // namespace

Result<AgeRecipient> AgeRecipient::parse(std::string_view text) {
  if (ascii_lower(text).starts_with(secret_prefix)) {
    return Problem{
        "this is a secret key; give its public key, which 'transcreate keygen -y FILE' "
        "prints"};
  }
  if (const auto kind = other_kind_of_key(text); !kind.empty()) return unsupported_key(kind);
  std::optional<std::string> key = from_bech32(public_prefix, text);
  if (!key || key->size() != age_key_size) {
    return Problem{"not an age public key: expected age1 and 58 more characters; look for a typo"};
  }
  return AgeRecipient(std::move(*key));
}

std::string AgeRecipient::text() const { return to_bech32(public_prefix, key_); }

AgeStanza AgeRecipient::wrap(std::string_view file_key) const {
  const std::string ephemeral = random_bytes(age_key_size);
  const std::string share = x25519_public_key(ephemeral);
  const std::optional<std::string> shared = x25519_shared_secret(ephemeral, key_);
  if (!shared) throw Error(fmt::format("{} is a weak key that anyone could open", text()));
  AgeStanza stanza{{std::string(stanza_type), to_base64(share, Padding::none)}};
  wrapping_cipher(*shared, share, key_).seal({}, file_key, stanza.body);
  return stanza;
}

AgeIdentity AgeIdentity::generate() { return AgeIdentity(random_bytes(age_key_size)); }

Result<AgeIdentity> AgeIdentity::parse(std::string_view text) {
  std::optional<std::string> secret = from_bech32(secret_prefix, text);
  if (secret && secret->size() == age_key_size) return AgeIdentity(std::move(*secret));
  if (const auto kind = other_kind_of_key(text); !kind.empty()) return unsupported_key(kind);
  return Problem{text.starts_with("age1") ? "this is a public key; opening needs the secret one"
                                          : "not an age secret key (AGE-SECRET-KEY-1...)"};
}

AgeRecipient AgeIdentity::recipient() const { return AgeRecipient(x25519_public_key(secret_)); }

std::string AgeIdentity::file_text() const {
  return fmt::format("# created: {}\n# public key: {}\n{}\n", utc_now(), recipient().text(),
                     ascii_upper(to_bech32(secret_prefix, secret_)));
}

std::optional<std::string> AgeIdentity::unwrap(const AgeStanza& stanza) const {
  if (stanza.arguments.front() != stanza_type) return std::nullopt;
  const auto share = from_base64(stanza.arguments.back(), Padding::none);
  const bool well_formed = stanza.arguments.size() == 2 && share && share->size() == age_key_size &&
                           stanza.body.size() == age_key_size;
  const auto shared = well_formed ? x25519_shared_secret(secret_, *share) : std::nullopt;
  if (!share || !shared) throw Error("the header is damaged: a recipient's entry is malformed");
  std::string file_key;
  if (!wrapping_cipher(*shared, *share, recipient().key_).open({}, stanza.body, file_key)) {
    return std::nullopt;
  }
  return file_key;
}

std::vector<AgeStanza> AgeLock::wrap(std::string_view file_key) const {
  if (recipients.empty() == passphrase.empty()) {
    throw Error("an encrypted file needs either recipients or a passphrase");
  }
  std::vector<AgeStanza> stanzas;
  stanzas.reserve(recipients.size());
  for (const AgeRecipient& recipient : recipients) stanzas.push_back(recipient.wrap(file_key));
  if (!passphrase.empty()) {
    const std::string salt = random_bytes(salt_size);
    stanzas.push_back({{"scrypt", to_base64(salt, Padding::none), std::to_string(work_factor)}});
    passphrase_cipher(passphrase, salt, work_factor).seal({}, file_key, stanzas.back().body);
  }
  return stanzas;
}

std::string AgeKeyring::unwrap(const std::vector<AgeStanza>& stanzas) const {
  if (std::ranges::any_of(stanzas, &AgeStanza::is_for_passphrase)) {
    if (stanzas.size() > 1) throw Error("the header is damaged: a passphrase must stand alone");
    return unwrap_with_passphrase(stanzas.front(), passphrase);
  }
  const auto is_ours = [](const AgeStanza& one) { return one.arguments.front() == stanza_type; };
  if (std::ranges::none_of(stanzas, is_ours)) {
    throw Error(
        "it was encrypted only to kinds of key that transcreate does not support, such as SSH "
        "keys, or its header is damaged; open it with 'age --decrypt'");
  }
  if (identities.empty()) {
    throw Error(
        "it was encrypted to a key; name the key file with -i FILE, or for ingest with 'key'");
  }
  for (const AgeStanza& stanza : stanzas) {
    for (const AgeIdentity& identity : identities) {
      if (std::optional<std::string> key = identity.unwrap(stanza)) return std::move(*key);
    }
  }
  throw Error("wrong key: the file was encrypted to other recipients, or its header is damaged");
}

std::vector<AgeRecipient> read_recipients(const std::string& path) {
  return read_keys<AgeRecipient>(path);
}

std::vector<AgeIdentity> read_identities(const std::string& path) {
  return read_keys<AgeIdentity>(path);
}

}  // namespace transcreate
