#include "release/manifest.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <set>

#include "core/file.hpp"
#include "crypto/sha256.hpp"
#include "formats/json.hpp"

namespace transcreate {
namespace {

std::string inside(const std::string& folder, std::string_view name) {
  return std::filesystem::path(folder) / name;
}

std::optional<Problem> check_file(const std::string& folder, const Field& listed) {
  if (listed.name.find('/') != std::string::npos) return Problem{"it lies outside the release"};
  const std::string path = inside(folder, listed.name);
  if (!is_regular_file(path)) return Problem{"it is missing"};
  if (const Value size = std::filesystem::file_size(path); size != listed.value["bytes"]) {
    return Problem{fmt::format("it has {} bytes, and the manifest says {}", to_json(size),
                               to_json(listed.value["bytes"]))};
  }
  if (sha256_of_file(path).hex() == listed.value["sha256"].text()) return std::nullopt;
  return Problem{"its SHA-256 differs from the manifest's"};
}

/// The key that a manifest names can show damage, but not who signed.
std::optional<Problem> check_signature(const std::string& folder, std::string_view named_key,
                                       const std::optional<VerifyingKey>& trusted) {
  if (!trusted && named_key.empty()) return std::nullopt;
  const std::string path = inside(folder, signature_name);
  if (!is_regular_file(path)) return Problem{"it is missing, so the release is not signed"};
  const std::string signature = read_file(path);
  const Result<VerifyingKey> key = trusted ? *trusted : VerifyingKey::parse(named_key);
  if (!key) return key.problem();
  if (!named_key.empty() && !signature.starts_with(SigningKey::signature_heading)) {
    return Problem{"its first line was changed"};
  }
  return key->check(read_file(inside(folder, manifest_name)), signature);
}

std::set<std::string> unlisted_files(const std::string& folder, const Object& listed) {
  std::set<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    const std::string name = entry.path().filename();
    const bool is_own = listed.contains(name) || name == manifest_name || name == signature_name;
    if (!is_own && !name.starts_with('.')) names.insert(name);
  }
  return names;
}

}  // namespace

std::string seal_manifest(Object manifest) {
  manifest.erase("checksum");
  manifest.append("checksum", sha256(to_json(manifest)).hex());
  return to_pretty_json(manifest);
}

Result<Object> read_manifest(const std::string& folder) {
  const std::string path = inside(folder, manifest_name);
  if (!is_regular_file(path)) return Problem{"it is missing; is this a release folder?"};
  const std::string bytes = read_file(path);
  if (bytes.find("\r\n") != std::string::npos) {
    return Problem{
        "its line ends were changed to CRLF; fetch the release unchanged, with git's core.autocrlf "
        "off"};
  }
  Result<Object> manifest = parse_record(bytes);
  if (!manifest) return Problem{"it is damaged: " + manifest.reason()};
  const Value* format = manifest->find("format");
  if (format && format->to_integer() > manifest_format) {
    return Problem{"it has a newer format than this transcreate knows; upgrade transcreate"};
  }
  if (seal_manifest(*manifest) != bytes || !manifest->object("files")) {
    return Problem{"it was changed after it was written"};
  }
  return manifest;
}

Verification verify_release(const std::string& folder, const std::optional<VerifyingKey>& trusted) {
  Verification result;
  const auto note = [&](std::string_view name, const std::optional<Problem>& problem) {
    if (problem) result.damage.push_back(inside(folder, name) + ": " + problem->reason);
  };
  const Result<Object> manifest = read_manifest(folder);
  if (!manifest) {
    note(manifest_name, manifest.problem());
    return result;
  }
  note(signature_name, check_signature(folder, manifest->text("signed_by"), trusted));
  if (path_exists(inside(folder, signature_name))) {
    result.signature =
        trusted ? Verification::Signature::trusted : Verification::Signature::unchecked;
  }
  const Object& files = *manifest->object("files");
  result.files = files.size();
  for (const Field& file : files) note(file.name, check_file(folder, file));
  for (const std::string& name : unlisted_files(folder, files)) {
    note(name, Problem{"the manifest does not list it; move it out of the release"});
  }
  return result;
}

}  // namespace transcreate
