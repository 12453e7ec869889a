#include "release/payload_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "core/strings.hpp"
#include "crypto/age.hpp"
#include "formats/json.hpp"
#include "release/canary.hpp"
#include "release/manifest.hpp"

namespace transcreate {
namespace {

constexpr std::array encrypted_payloads{"public.jsonl.age", "private.jsonl.age"};
constexpr std::string_view scrambled_payload = "public.xor.jsonl";

/// A folder of cases may have a manifest.json of its own.
bool looks_like_release(const std::filesystem::path& folder) {
  const auto has = [&](std::string_view name) { return is_regular_file(folder / name); };
  if (std::ranges::any_of(encrypted_payloads, has) || has(scrambled_payload)) return true;
  if (!has(manifest_name)) return false;
  const Result<Value> manifest = parse_json(read_file(folder / manifest_name));
  return manifest && (*manifest)["tool"].text().starts_with("transcreate ");
}

}  // namespace

std::optional<std::string> release_holding(const std::string& path) {
  const std::filesystem::path file(path);
  const std::string name = file.filename();
  const std::string folder = file.has_parent_path() ? file.parent_path().string() : ".";
  const bool may_be_part =
      name == manifest_name || name == scrambled_payload || name.ends_with(".age");
  return may_be_part && looks_like_release(folder) ? std::optional(folder) : std::nullopt;
}

Object read_release(const std::string& folder, const AgeKeyring& keys, const PayloadVisitor& visit,
                    const std::optional<VerifyingKey>& trusted) {
  if (const auto damage = verify_release(folder, trusted).damage; !damage.empty()) {
    throw Error(
        fmt::format("the release in {} does not verify:\n  {}", folder, join(damage, "\n  ")));
  }
  Object manifest = *read_manifest(folder);
  const std::string stem(manifest.text("part"));
  const Object& files = *manifest.object("files");
  const bool has_key = !keys.identities.empty() || keys.passphrase;
  const bool can_do_without_key = !has_key && files.contains(stem + ".xor.jsonl");
  const bool is_encrypted = files.contains(stem + ".jsonl.age") && !can_do_without_key;
  const std::string name = stem + (is_encrypted ? ".jsonl.age" : ".xor.jsonl");
  if (!files.contains(name)) {
    throw Error(Place{folder}, "its manifest lists no payload of JSON Lines");
  }
  Place place{std::filesystem::path(folder) / name};
  InputFile file(place.file);
  StringSink plain;
  if (is_encrypted) {
    age_decrypt(file, keys, plain, place.file);
  } else {
    plain.write(file.read_rest());
  }
  for (const std::string_view line : split_lines(plain.bytes)) {
    ++place.line;
    Result<Record> record = parse_record(line);
    if (!record) throw Error(place, record.reason());
    if (const auto problem = is_encrypted ? std::nullopt : unscramble_texts(*record)) {
      throw Error(place, problem->reason);
    }
    visit(std::move(*record), place);
  }
  return manifest;
}

}  // namespace transcreate
