#include "stages/export/keys.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/file.hpp"

namespace transcreate::exporting {
namespace {

std::vector<AgeRecipient> recipients_in(const Files& given, const std::string& option) {
  std::vector<AgeRecipient> recipients;
  for (const std::string& text : given.literals) {
    const Result<AgeRecipient> recipient = AgeRecipient::parse(text);
    if (!recipient) throw OptionError(option, fmt::format("{}: {}", text, recipient.reason()));
    recipients.push_back(*recipient);
  }
  for (const std::string& path : given.paths) {
    for (const AgeRecipient& recipient : read_recipients(path)) recipients.push_back(recipient);
  }
  return recipients;
}

std::optional<SigningKey> read_signing_key(const Options& options, Keys::Secrets secrets) {
  if (options.signing_key.empty() || options.draft) return std::nullopt;
  if (secrets == Keys::Secrets::needed) require_signing_key(options);
  const std::vector<std::string> paths = expand_path(options.signing_key.front());
  if (paths.empty()) return std::nullopt;
  const std::string text = read_file(paths.front());
  // Unlocking takes seconds and a gigabyte, so it waits until the key is needed.
  if (secrets == Keys::Secrets::can_wait && SigningKey::is_locked(text)) return std::nullopt;
  const PassphraseSource source{.variable = options.signing_passphrase_env};
  const Result<SigningKey> key = SigningKey::parse(text, [&] {
    return source.read("Passphrase of the signing key", PassphraseSource::Use::open);
  });
  if (!key) throw OptionError("signing_key", key.reason());
  return *key;
}

}  // namespace

void require_signing_key(const Options& options) {
  if (options.signing_key.empty() || options.draft) return;
  if (expand_path(options.signing_key.front()).size() == 1) return;
  throw OptionError("signing_key", "no such file; only who has the key can make this release");
}

Keys::Keys(const Options& options, Secrets secrets)
    : published{recipients_in(options.recipients, "recipients")},
      holdout{recipients_in(options.holdout_recipients, "holdout_recipients")},
      signing(read_signing_key(options, secrets)) {
  const PassphraseSource& source = options.passphrase;
  if (!options.uses_passphrase() || secrets == Secrets::can_wait) return;
  try {
    published.passphrase = source.read("Passphrase for the release", PassphraseSource::Use::lock);
  } catch (const ConfigError& error) {
    throw OptionError(source.file.empty() ? "passphrase_env" : "passphrase_file", error.what());
  }
}

bool Keys::overlap() const {
  return std::ranges::any_of(published.recipients, [&](const AgeRecipient& recipient) {
    return std::ranges::count(holdout.recipients, recipient.text(), &AgeRecipient::text) > 0;
  });
}

}  // namespace transcreate::exporting
