#include "engine/slurm/shared_answers.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <filesystem>

#include "core/packing.hpp"
#include "engine/slurm/block_file.hpp"

namespace transcreate {
namespace {

namespace fs = std::filesystem;

struct PackedAnswer {
  Digest key;
  std::string answer;

  static void members(auto& self, auto& archive) { archive(self.key, self.answer); }
};

constexpr std::size_t answers_per_block = 1024;

std::string calls_of(const ShardFolder& folder) { return folder.path() + "/calls"; }
std::string tickets_of(const ShardFolder& folder) { return folder.path() + "/tickets"; }
std::string copy_of_store(const ShardFolder& folder) { return folder.path() + "/answers"; }

std::string ticket_stem(std::size_t run, const std::string& provider) {
  return fmt::format("{}-{:x}-", run, sha256(provider).prefix());
}

/// Nothing where the path is absent or still a claim.
std::optional<KeyedAnswer> read_answer(const std::string& path) {
  std::error_code ignored;
  if (!fs::is_regular_file(fs::symlink_status(path, ignored))) return std::nullopt;
  const auto packed = unpack<PackedAnswer>(read_file(path));
  return KeyedAnswer{packed.key, unpack_answer(packed.answer)};
}

}  // namespace

SharedAnswers::SharedAnswers(const ShardFolder& folder, const ShardTask& task, std::size_t shard)
    : calls_(calls_of(folder)),
      tickets_(tickets_of(folder)),
      run_(task.run),
      shard_(std::to_string(shard)),
      next_tickets_(task.calls_made) {
  if (!path_exists(copy_of_store(folder))) return;
  BlockReader reader(copy_of_store(folder));
  while (const std::optional<std::string> block = reader.next()) {
    for (PackedAnswer& one : unpack<std::vector<PackedAnswer>>(*block)) {
      stored_.emplace(one.key, std::move(one.answer));
    }
  }
}

std::optional<Answer> SharedAnswers::find(const Digest& key) {
  if (const std::string* packed = find_in(stored_, key)) return unpack_answer(*packed);
  std::optional<KeyedAnswer> found = read_answer(path_of(key));
  return found ? std::optional(std::move(found->answer)) : std::nullopt;
}

void SharedAnswers::save(std::span<const KeyedAnswer> answers) {
  for (const auto& [key, answer] : answers) {
    // Under another name first, since `write_file` would follow the claim's link.
    const std::string path = path_of(key);
    const std::string draft = path + '.' + shard_;
    write_file(draft, pack(PackedAnswer{key, pack_answer(answer)}));
    if (std::rename(draft.c_str(), path.c_str()) != 0) throw_system_error(path, "replace");
  }
}

bool SharedAnswers::claim(const Digest& key) {
  const std::string path = path_of(key);
  if (::symlink(shard_.c_str(), path.c_str()) == 0) return true;
  if (errno != EEXIST) throw_system_error(path, "create");
  // It may be this shard's own: NFS repeats a request whose reply was lost.
  std::error_code ignored;
  return fs::read_symlink(path, ignored) == shard_;
}

void SharedAnswers::release(const Digest& key) { ::unlink(path_of(key).c_str()); }

std::size_t SharedAnswers::pay(const std::string& provider, std::size_t calls, std::size_t budget) {
  const std::string stem = tickets_ + '/' + ticket_stem(run_, provider);
  const std::scoped_lock lock(tickets_mutex_);
  std::size_t paid = 0;
  for (std::size_t& next = next_tickets_[provider]; paid < calls && next < budget; ++next) {
    const std::string path = stem + std::to_string(next);
    if (::symlink(shard_.c_str(), path.c_str()) == 0) {
      ++paid;
    } else if (errno != EEXIST) {
      throw_system_error(path, "create");
    }
  }
  return paid;
}

std::size_t calls_paid(const ShardFolder& folder, std::size_t run, const std::string& provider) {
  const std::string stem = ticket_stem(run, provider);
  const auto is_its_ticket = [&](const std::string& name) { return name.starts_with(stem); };
  const auto count = std::ranges::count_if(names_in(tickets_of(folder)), is_its_ticket);
  return static_cast<std::size_t>(count);
}

void offer_answers(StoredAnswers& store, const ShardFolder& folder) {
  make_folders(tickets_of(folder));
  make_folders(calls_of(folder));
  BlockWriter writer(copy_of_store(folder));
  std::vector<PackedAnswer> block;
  store.for_each([&](const Digest& key, std::string_view packed) {
    block.push_back({key, std::string(packed)});
    if (block.size() == answers_per_block) writer.add(pack(std::exchange(block, {})));
  });
  writer.add(pack(block));
  writer.commit();
}

void collect_answers(const ShardFolder& folder, AnswerStore& store) {
  std::vector<KeyedAnswer> block;
  for (const std::string& name : names_in(calls_of(folder))) {
    if (name.find('.') != std::string::npos) continue;
    if (auto found = read_answer(calls_of(folder) + '/' + name)) block.push_back(std::move(*found));
    if (block.size() == answers_per_block) store.save(std::exchange(block, {}));
  }
  if (!block.empty()) store.save(block);
}

void release_claims(const ShardFolder& folder, const std::set<std::size_t>& shards) {
  for (const std::string& name : names_in(calls_of(folder))) {
    const fs::path path = fs::path(calls_of(folder)) / name;
    std::error_code ignored;
    const auto owner = parse_integer(fs::read_symlink(path, ignored).string());
    if (owner && shards.contains(static_cast<std::size_t>(*owner))) fs::remove(path, ignored);
  }
}

}  // namespace transcreate
