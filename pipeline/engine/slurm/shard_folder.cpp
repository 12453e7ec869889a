#include "engine/slurm/shard_folder.hpp"

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>

#include "core/file.hpp"
#include "core/packing.hpp"
#include "transcreate/program.hpp"

namespace transcreate {

namespace fs = std::filesystem;

Digest shard_identity(const StageHashes& hashes) {
  return KeyHasher("shards/3").add(version()).add(hashes.key).add(hashes.lookup_sources).finish();
}

std::string ShardFolder::file(std::size_t shard, std::string_view ending) const {
  return fmt::format("{}/{}{}", path_, shard, ending);
}

std::set<std::size_t> ShardFolder::shards_with(std::string_view ending) const {
  std::set<std::size_t> shards;
  for (const std::string& name : names_in(path_)) {
    if (!name.ends_with(ending)) continue;
    if (const auto number = parse_integer(name.substr(0, name.size() - ending.size()))) {
      shards.insert(static_cast<std::size_t>(*number));
    }
  }
  return shards;
}

void ShardFolder::remove(std::size_t shard, std::string_view ending) const {
  const std::string path = file(shard, ending);
  if (::unlink(path.c_str()) != 0 && errno != ENOENT) throw_system_error(path, "remove");
}

std::optional<ShardTask> ShardFolder::task() const {
  try {
    return unpack<ShardTask>(read_file(path_ + "/task"));
  } catch (const Error&) {
    return std::nullopt;
  }
}

void ShardFolder::set_task(const ShardTask& task) const { write_file(path_ + "/task", pack(task)); }

void ShardFolder::create() const {
  make_folders(fs::path(path_).parent_path());
  if (::mkdir(path_.c_str(), 0700) != 0 && errno != EEXIST) throw_system_error(path_, "create");
  write_file(path_ + "/.gitignore", "*\n");
}

void ShardFolder::erase() const {
  std::error_code ignored;
  fs::remove(path_ + "/task", ignored);  // First, so that no half of a folder is ever picked up.
  fs::remove_all(path_, ignored);
}

std::vector<std::string> names_in(const std::string& folder) {
  std::vector<std::string> names;
  std::error_code error;
  for (const auto& entry : fs::directory_iterator(folder, error)) {
    names.push_back(entry.path().filename());
  }
  if (error && error != std::errc::no_such_file_or_directory) {
    throw Error(Place{folder}, "cannot list the folder: " + error.message());
  }
  return names;
}

}  // namespace transcreate
