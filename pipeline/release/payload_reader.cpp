#include "release/payload_reader.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "core/strings.hpp"
#include "crypto/age.hpp"
#include "formats/json.hpp"
#include "release/canary.hpp"
#include "release/manifest.hpp"

namespace transcreate {

Object read_release(const std::string& folder, const AgeKeyring& keys,
                    const PayloadVisitor& visit) {
  if (const auto damage = verify_release(folder, std::nullopt).damage; !damage.empty()) {
    throw Error(fmt::format("{} is not a whole release:\n  {}", folder, join(damage, "\n  ")));
  }
  Object manifest = *read_manifest(folder);
  const std::string stem(manifest.text("part"));
  const bool is_encrypted = manifest.object("files")->contains(stem + ".jsonl.age");
  Place place{std::filesystem::path(folder) /
              (stem + (is_encrypted ? ".jsonl.age" : ".xor.jsonl"))};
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
