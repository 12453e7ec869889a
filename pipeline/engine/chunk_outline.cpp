#include "engine/chunk_outline.hpp"

#include <algorithm>

#include "core/stopped.hpp"
#include "engine/record_batch.hpp"
#include "formats/json.hpp"
#include "model/fields.hpp"

namespace transcreate {
namespace {

ChunkOutline make_outline(std::string_view text) {
  ChunkOutline outline;
  auto& [tasks, fields] = outline.contents;
  std::size_t next_field = 0;  // Most records have the fields of the one before, in its order.
  const std::function<bool(std::string_view)> is_id = [&](std::string_view name) {
    if (next_field == fields.size() || fields[next_field] != name) {
      next_field = static_cast<std::size_t>(std::ranges::find(fields, name) - fields.begin());
      if (next_field == fields.size()) fields.emplace_back(name);
    }
    ++next_field;
    return name == field::id || name == field::task;
  };
  for (const std::string_view line : split_lines(text)) {
    std::string task = task_id_of(pick_fields(line, is_id));
    if (tasks.empty() || tasks.back().first != task) tasks.emplace_back(std::move(task), 0);
    ++tasks.back().second;
    outline.records.push_back(sha256(line));
  }
  return outline;
}

}  // namespace

ChunkOutline outline_of(const Chunk& chunk, PartStore& parts) {
  return parts.recall_or_make(note_name("outline/1").add(chunk.hash).finish(),
                              [&] { return make_outline(parts.load(chunk.hash)); });
}

void for_each_in_order(std::size_t count, const RunContext& context,
                       const std::function<Finish(std::size_t)>& work) {
  std::size_t next = 0;
  run_in_order(batch_threads(context.cores, false), [&]() -> Job {
    throw_if_stopped(context.stop);
    if (next == count) return {};
    return [&, index = next++] {
      const std::scoped_lock core(context.cores);
      return work(index);
    };
  });
}

}  // namespace transcreate
