#include "stages/export/bundle.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "formats/json.hpp"
#include "release/manifest.hpp"

namespace transcreate::exporting {

void MeasuredSink::write(std::string_view bytes) {
  hash_.update(bytes);
  size_ += bytes.size();
  out_.write(bytes);
}

Object MeasuredSink::finish() { return {{"sha256", hash_.finish().hex()}, {"bytes", size_}}; }

Bundle::Bundle(std::string folder, AgeLock lock)
    : folder_(std::move(folder)),
      lock_(std::move(lock)),
      former_files_{std::string(signature_name)},
      swap_(folder_) {
  const Value former = former_manifest(folder_);
  if (const Object* files = former["files"].if_object()) {
    for (const Field& file : *files) former_files_.insert(file.name);
  }
}

ByteSink& Bundle::open_encrypted(const std::string& name) {
  const std::string file = name + ".age";
  Stream& stream = streams_.emplace_back(file, swap_.stage(file));
  return stream.plain.emplace(stream.cipher.emplace(stream.stored, lock_));
}

ByteSink& Bundle::open(const std::string& name) {
  return streams_.emplace_back(name, swap_.stage(name)).stored;
}

const Object& Bundle::close_files() {
  for (Stream& stream : streams_) {
    if (stream.cipher) stream.cipher->finish();
    stream.file.commit();
    Object entry = stream.stored.finish();
    if (stream.plain) entry.append("plain", stream.plain->finish());
    files_.append(stream.name, std::move(entry));
  }
  streams_.clear();
  return files_;
}

void Bundle::seal(Object manifest, const std::optional<SigningKey>& key) {
  manifest.append("files", close_files());
  if (key) manifest.append("signed_by", key->verifying_key().text());
  const std::string comment = fmt::format("file:{}\thashed", manifest_name);
  const std::string bytes = seal_manifest(std::move(manifest));
  if (key) write_file(swap_.stage(signature_name), key->sign(bytes, comment));
  write_file(swap_.stage(manifest_name), bytes);
}

Value former_manifest(const std::string& folder) {
  const std::string path = std::filesystem::path(folder) / manifest_name;
  if (!is_regular_file(path)) return {};
  const Result<Value> manifest = parse_json(read_file(path));
  return manifest ? *manifest : Value();
}

std::size_t released_tasks_in(const std::string& folder) {
  const Value manifest = former_manifest(folder);
  if (manifest["draft"] == Value(true)) return 0;
  return static_cast<std::size_t>(manifest["tasks"].to_integer().value_or(0));
}

std::vector<std::string> own_files(const std::string& folder) {
  const std::filesystem::path path(folder);
  const Value manifest = former_manifest(folder);
  std::vector<std::string> paths{path / manifest_name};
  if (!manifest["signed_by"].is_null()) paths.push_back(path / signature_name);
  if (const Object* files = manifest["files"].if_object()) {
    for (const Field& file : *files) paths.push_back(path / file.name);
  }
  return paths;
}

}  // namespace transcreate::exporting
