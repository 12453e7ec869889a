#include "store/part_store.hpp"

#include <fmt/core.h>

#include "core/damage.hpp"
#include "core/strings.hpp"
#include "store/compression.hpp"

namespace transcreate {
namespace {

DamagedStore damaged(const Digest& hash, std::string_view cause) {
  return DamagedStore(fmt::format("block {} {}", hash.hex().substr(0, 12), cause));
}

std::optional<std::string> packed_block(Database& database, const Digest& hash) {
  Statement query(database, "SELECT data FROM blobs WHERE hash = ?", hash);
  return query.next() ? std::optional(query.text(0)) : std::nullopt;
}

Digest summary_name(const Digest& part) { return note_name("part summary/1").add(part).finish(); }

}  // namespace

SavedPart PartStore::load_summary(const Digest& part) {
  return {part,
          recall_or_make(summary_name(part), [&] { return summarize_part(load_part(part)); })};
}

SavedPart PartStore::save_with_summary(const FreshPart& fresh, const std::optional<MemoKey>& key) {
  SavedPart saved{save(fresh, key), summarize_part(fresh.part)};
  remember(summary_name(saved.hash), pack(saved.summary));
  return saved;
}

void PartStore::keep_part(const SavedPart& saved) {
  keep(saved.hash);
  for (const Chunk& chunk : saved.summary.chunks) keep(chunk.hash);
}

std::string StoredParts::load(const Digest& hash) {
  const std::optional<std::string> packed = packed_block(database_, hash);
  if (!packed) throw damaged(hash, "is missing");
  std::optional<std::string> bytes = decompress(*packed);
  if (!bytes) throw damaged(hash, "fails its checksum");
  return std::move(*bytes);
}

Digest StoredParts::save(const FreshPart& fresh, const std::optional<MemoKey>& key) {
  // Compress before taking the connection, and only what is new or damaged.
  std::vector<std::pair<Digest, std::string>> blobs;
  const auto add = [&](const Digest& hash, std::string_view bytes) {
    const std::optional<std::string> stored = packed_block(database_, hash);
    if (!stored || decompress(*stored) != bytes) blobs.emplace_back(hash, compress(bytes));
  };
  for (std::size_t i = 0; i < fresh.chunk_texts.size(); ++i) {
    add(fresh.part.chunks[i].hash, fresh.chunk_texts[i]);
  }
  const std::string packed = pack_part(fresh.part);
  const Digest hash = sha256(packed);
  add(hash, packed);

  Transaction transaction(database_);
  for (const auto& [blob_hash, bytes] : blobs) {
    Statement(database_, "INSERT OR REPLACE INTO blobs VALUES (?, ?)", blob_hash, Blob{bytes})
        .run();
  }
  if (key) {
    Statement(database_, "INSERT OR REPLACE INTO memo VALUES (?, ?, ?)", key->stage_key,
              key->input_chunk, hash)
        .run();
  }
  transaction.commit();
  return hash;
}

std::vector<MemoRow> StoredParts::memo(const Digest& stage_key) {
  Statement query(database_, "SELECT input, part FROM memo WHERE stage_key = ? ORDER BY rowid DESC",
                  stage_key);
  std::vector<MemoRow> rows;
  while (query.next()) rows.push_back({query.digest(0), query.digest(1)});
  return rows;
}

std::optional<std::string> StoredParts::recall(const Digest& name) {
  const std::optional<std::string> packed = packed_block(database_, name);
  return packed ? decompress(*packed) : std::nullopt;
}

void StoredParts::remember(const Digest& name, std::string_view bytes) {
  const std::string packed = compress(bytes);
  Statement(database_, "INSERT OR REPLACE INTO blobs VALUES (?, ?)", name, Blob{packed}).run();
}

std::string ScratchParts::load(const Digest& hash) {
  {
    const std::scoped_lock lock(mutex_);
    if (const std::string* bytes = find_in(blobs_, hash)) return *bytes;
  }
  if (!below_) throw damaged(hash, "is missing");
  return below_->load(hash);
}

Digest ScratchParts::save(const FreshPart& fresh, const std::optional<MemoKey>& /*key*/) {
  const std::string packed = pack_part(fresh.part);
  const Digest hash = sha256(packed);
  const std::scoped_lock lock(mutex_);
  for (std::size_t i = 0; i < fresh.chunk_texts.size(); ++i) {
    blobs_.try_emplace(fresh.part.chunks[i].hash, fresh.chunk_texts[i]);
  }
  blobs_.try_emplace(hash, packed);
  return hash;
}

std::vector<MemoRow> ScratchParts::memo(const Digest& stage_key) {
  return below_ ? below_->memo(stage_key) : std::vector<MemoRow>{};
}

std::optional<std::string> ScratchParts::recall(const Digest& name) {
  {
    const std::scoped_lock lock(mutex_);
    if (const std::string* bytes = find_in(blobs_, name)) return *bytes;
  }
  return below_ ? below_->recall(name) : std::nullopt;
}

void ScratchParts::remember(const Digest& name, std::string_view bytes) {
  const std::scoped_lock lock(mutex_);
  blobs_.insert_or_assign(name, bytes);
}

std::optional<std::string> UsedParts::recall(const Digest& name) {
  keep(name);
  return below_.recall(name);
}

void UsedParts::remember(const Digest& name, std::string_view bytes) {
  keep(name);
  below_.remember(name, bytes);
}

void UsedParts::keep(const Digest& name) {
  const std::scoped_lock lock(mutex_);
  kept_.insert(name);
}

}  // namespace transcreate
