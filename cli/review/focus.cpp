#include "cli/review/focus.hpp"

#include <algorithm>
#include <utility>

#include "core/parallel.hpp"
#include "formats/json.hpp"

namespace transcreate::review {
namespace {

std::uint64_t hash_of_id(const Entry& entry) { return StringHash()(entry.item.id); }
std::uint64_t hash_of_handle(const Entry& entry) { return StringHash()(entry.item.handle()); }
std::uint64_t kin_of(const Member& member) {
  return StringHash()(member.task) + (member.is_filled ? 1 : 0);
}

/// Such a cell may take over the decisions on its translation, which only its source cell can tell.
bool may_take_over_decisions(const Member& member) {
  return member.is_filled && member.pair.culture.empty();
}

bool tells_the_same(const Member& one, const Member& other) {
  return kin_of(one) == kin_of(other) && one.content == other.content &&
         one.secrecy == other.secrecy;
}

}  // namespace

FocusedInput::FocusedInput(const DecisionBook& book, PartStore& parts, Focus focus)
    : book_(book), parts_(parts), focus_(std::move(focus)) {}

bool FocusedInput::is_needed(const Entry& entry) const {
  // A flag outweighs other tasks' verdicts on the same text, so it must stay in the queue.
  return entry.standing.status != Status::not_needed || entry.item.check.verdict == Verdict::flag ||
         !entry.history.decisions().empty() || book_.count_on(entry.item.id) > 0 || focus_(entry);
}

void FocusedInput::survey(const PeopleStage& stage, std::span<const Chunk> chunks) {
  const std::size_t first = chunks_.size();
  chunks_.resize(first + chunks.size());
  Cores cores(0);
  parallel_for(cores, chunks.size(),
               [&](std::size_t at) { chunks_[first + at] = look_at(stage, chunks[at]); });
}

FocusedInput::SeenChunk FocusedInput::look_at(const PeopleStage& stage, const Chunk& chunk) const {
  SeenChunk seen;
  Queue queue(book_);
  const std::string text = parts_.load(chunk.hash);
  const Inputs each_record = [&](const InputVisitor& visit) {
    for (std::size_t line = 0; const std::string_view json : split_lines(text)) {
      visit(stored_record(json), {});
      if (queue.members().size() > seen.records.size()) seen.records.push_back({line});
      ++line;
    }
  };
  stage.enqueue(each_record, queue);
  queue.judge_all();
  for (auto record = seen.records.begin(); const Member& member : queue.members()) {
    record->kin = kin_of(member);
    record->is_filled = member.is_filled;
    for (const Member::Part& part : member.parts) record->items.push_back(hash_of_id(*part.entry));
    if (may_take_over_decisions(member) && !book_.all().empty())
      seen.needed_kin.push_back(record->kin);
    if (seen.stand_ins.empty() || !tells_the_same(seen.stand_ins.back(), member)) {
      seen.stand_ins.emplace_back(member).parts = std::vector<Member::Part>();
    }
    ++record;
  }
  seen.items.reserve(queue.entries().size());
  for (const Entry& entry : queue.entries()) {
    seen.items.push_back(
        {hash_of_handle(entry), kin_of(*entry.members.front()), entry.item.language});
    if (is_needed(entry)) seen.needed_items.push_back(hash_of_id(entry));
    seen.has_doubt = seen.has_doubt || entry.check().doubt.has_value();
  }
  return seen;
}

void FocusedInput::settle() {
  std::unordered_set<std::uint64_t> needed_items;
  for (const SeenChunk& chunk : chunks_) {
    needed_items.insert(chunk.needed_items.begin(), chunk.needed_items.end());
    needed_kin_.insert(chunk.needed_kin.begin(), chunk.needed_kin.end());
  }
  const auto is_needed_item = [&](std::uint64_t item) { return needed_items.contains(item); };
  for (SeenChunk& chunk : chunks_) {
    for (SeenRecord& record : chunk.records) {
      if (std::ranges::any_of(std::exchange(record.items, {}), is_needed_item)) {
        needed_kin_.insert(record.kin);
      }
    }
  }
}

void FocusedInput::enqueue(const PeopleStage& stage, std::span<const Chunk> chunks, Queue& queue) {
  if (next_chunk_ == 0) settle();
  const auto is_left_out = [&](const SeenRecord& record) {
    return !needed_kin_.contains(record.kin);
  };
  const Inputs each_record = [&](const InputVisitor& visit) {
    for (const Chunk& chunk : chunks) {
      std::vector<SeenRecord> records = std::move(chunks_[next_chunk_++].records);
      std::erase_if(records, is_left_out);
      if (records.empty()) continue;
      const std::string text = parts_.load(chunk.hash);
      const std::vector<std::string_view> lines = split_lines(text);
      for (const SeenRecord& record : records) {
        // Only the page shows a cell's case, and a cell's preview needs no record.
        visit(stored_record(lines[record.line]), record.is_filled ? "" : lines[record.line]);
      }
    }
  };
  stage.enqueue(each_record, queue);
}

void FocusedInput::finish(Queue& queue) {
  std::vector<std::uint64_t> counted;
  for (const Entry& entry : queue.entries()) counted.push_back(hash_of_handle(entry));
  std::ranges::sort(counted);
  LeftOut left_out;
  std::map<std::string, std::vector<std::uint64_t>> by_language;
  for (SeenChunk& chunk : chunks_) {
    left_out.has_doubt = left_out.has_doubt || chunk.has_doubt;
    for (const auto& [handle, kin, language] : std::exchange(chunk.items, {})) {
      const bool is_queued =
          needed_kin_.contains(kin) || std::ranges::binary_search(counted, handle);
      if (!is_queued) by_language[language].push_back(handle);
    }
    for (Member& member : std::exchange(chunk.stand_ins, {})) {
      if (!needed_kin_.contains(kin_of(member))) left_out.members.push_back(std::move(member));
    }
  }
  for (auto& [language, handles] : by_language) {
    std::ranges::sort(handles);
    left_out.texts[language] = handles.size() - std::ranges::unique(handles).size();
  }
  queue.take_left_out(std::move(left_out));
}

}  // namespace transcreate::review
