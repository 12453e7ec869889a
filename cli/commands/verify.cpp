#include <fmt/core.h>

#include "cli/commands/table.hpp"
#include "cli/console.hpp"
#include "core/file.hpp"
#include "core/strings.hpp"
#include "release/manifest.hpp"

namespace transcreate {
namespace {

std::string_view describe(Verification::Signature signature) {
  if (signature == Verification::Signature::trusted) return "checked, and made with the given key";
  if (signature == Verification::Signature::absent) return "not checked: the release is not signed";
  return "not checked against a key that you trust; give the publisher's with --key";
}

class Verify final : public Command {
 public:
  void declare(Arguments& arguments, const StageTable& /*stages*/) override {
    arguments.text("DIR", folder_, "A release folder", Need::required);
    arguments.text("-p,--key", key_, "The publisher's minisign public key (RW...), or its file",
                   Need::optional);
  }

  ExitStatus run(const StageTable& /*stages*/) override {
    const Verification result = verify_release(folder_, trusted_key());
    for (const std::string& damage : result.damage) print_error(damage);
    if (!result.damage.empty()) return ExitStatus::failed;
    print(fmt::format("intact: the manifest and {}\nsignature: {}\n", counted(result.files, "file"),
                      describe(result.signature)));
    if (const Value manifest = *read_manifest(folder_); manifest["draft"] == Value(true)) {
      print_warning("this is a draft, which no ledger knows of; it is not to be handed out");
    }
    return ExitStatus::done;
  }

 private:
  std::optional<VerifyingKey> trusted_key() const {
    if (key_.empty()) return std::nullopt;
    const Result<VerifyingKey> key =
        VerifyingKey::parse(path_exists(key_) ? read_file(key_) : key_);
    if (!key) throw ConfigError("--key: " + key.reason());
    return *key;
  }

  std::string folder_;
  std::string key_;
};

}  // namespace

CommandType verify_command() {
  return command_type<Verify>("verify",
                              "Check a release's files and signature, with no secret key");
}

}  // namespace transcreate
