#pragma once

#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/notes.hpp"
#include "store/database.hpp"
#include "store/part_summary.hpp"

namespace transcreate {

/// What a cached part is filed under.
struct MemoKey {
  Digest stage_key;
  Digest input_chunk;
};

struct MemoRow {
  Digest input_chunk;
  Digest part;
};

/// Parts and chunks by hash, and notes beside them. Safe for many threads.
class PartStore : public Notes {
 public:
  /// A chunk's JSON Lines, or a packed part.
  virtual std::string load(const Digest& hash) = 0;
  /// Keeps the part and its chunks, all or nothing, and returns the part's hash.
  virtual Digest save(const FreshPart& fresh, const std::optional<MemoKey>& key) = 0;
  /// The parts cached for a stage, newest first.
  virtual std::vector<MemoRow> memo(const Digest& stage_key) = 0;

  Part load_part(const Digest& hash) { return unpack_part(load(hash)); }
  SavedPart load_summary(const Digest& part);
  SavedPart save_with_summary(const FreshPart& fresh, const std::optional<MemoKey>& key);
  /// For a part that is no part of the stage's version, and that its next run may need.
  void keep_part(const SavedPart& saved);
};

/// In the store, compressed with zstd.
class StoredParts final : public PartStore {
 public:
  explicit StoredParts(Database& database) : database_(database) {}
  std::string load(const Digest& hash) override;
  Digest save(const FreshPart& fresh, const std::optional<MemoKey>& key) override;
  std::vector<MemoRow> memo(const Digest& stage_key) override;
  std::optional<std::string> recall(const Digest& name) override;
  void remember(const Digest& name, std::string_view bytes) override;

 private:
  Database& database_;
};

/// In memory, over another store that it only reads, if any: for `apply` and `--dry-run`.
class ScratchParts final : public PartStore {
 public:
  explicit ScratchParts(PartStore* below = nullptr) : below_(below) {}
  std::string load(const Digest& hash) override;
  Digest save(const FreshPart& fresh, const std::optional<MemoKey>& key) override;
  std::vector<MemoRow> memo(const Digest& stage_key) override;
  std::optional<std::string> recall(const Digest& name) override;
  void remember(const Digest& name, std::string_view bytes) override;

 private:
  PartStore* below_;
  std::mutex mutex_;
  std::unordered_map<Digest, std::string> blobs_;
};

/// Another store as one run of a stage uses it. It lists what `gc` must keep for the next run.
class UsedParts final : public PartStore {
 public:
  explicit UsedParts(PartStore& below) : below_(below) {}
  std::string load(const Digest& hash) override { return below_.load(hash); }
  Digest save(const FreshPart& fresh, const std::optional<MemoKey>& key) override {
    return below_.save(fresh, key);
  }
  std::vector<MemoRow> memo(const Digest& stage_key) override { return below_.memo(stage_key); }
  std::optional<std::string> recall(const Digest& name) override;
  void remember(const Digest& name, std::string_view bytes) override;
  void keep(const Digest& name) override;

  std::vector<Digest> kept() const { return {kept_.begin(), kept_.end()}; }

 private:
  PartStore& below_;
  std::mutex mutex_;
  std::set<Digest> kept_;
};

}  // namespace transcreate
