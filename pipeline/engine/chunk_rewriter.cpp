#include "engine/chunk_rewriter.hpp"

#include "core/strings.hpp"
#include "formats/json.hpp"
#include "model/fields.hpp"

namespace transcreate {
namespace {

class FateWriter final : public RecordFate {
 public:
  explicit FateWriter(std::size_t input_bytes) { builder_.expect(input_bytes + (input_bytes / 8)); }

  void start(std::string_view line, std::size_t position) {
    line_ = line;
    builder_.part().entries.push_back({.origin = position});
  }
  FreshPart finish() { return builder_.finish(); }

  void emit(const Record& record) override {
    json_.clear();
    append_json(json_, record);
    builder_.add_output(json_, sha256(json_));
    ++entry().outputs;
  }
  void reject(const Problem& problem) override {
    entry().removals.push_back(
        Removal::reject(problem.cause, problem.reason, to_json(stored_record(line_))));
  }
  void drop(Cause cause, std::string_view reason, std::string_view detail) override {
    const Record record = stored_record(line_);
    entry().removals.push_back(Removal::drop(cause, reason, field_of(record, field::id), detail));
  }

 private:
  Entry& entry() { return builder_.part().entries.back(); }

  PartBuilder builder_;
  std::string_view line_;
  std::string json_;
};

}  // namespace

ChunkRewriter::ChunkRewriter(const Rewriting& rewriting, const Digest& settings, PartStore& parts)
    : rewriting_(rewriting), parts_(parts), key_(note_name("rewritten/1").add(settings).finish()) {
  for (const MemoRow& row : parts.memo(key_)) known_.emplace(row.input_chunk, row.part);
}

FreshPart ChunkRewriter::make(const InputBlock& chunk) const {
  const std::string text = chunk.load();
  FateWriter writer(text.size());
  auto position = chunk.positions.begin();
  for (const std::string_view line : split_lines(text)) {
    writer.start(line, *position);
    rewriting_.decide(*position++, stored_record(line), writer);
  }
  return writer.finish();
}

SavedPart ChunkRewriter::find_or_save(const InputBlock& chunk) const {
  KeyHasher fates("fates");
  for (const std::size_t position : chunk.positions) rewriting_.describe(position, fates);
  const Digest name = fates.add(chunk.hash).finish();
  if (const Digest* part = find_in(known_, name)) return parts_.load_summary(*part);
  FreshPart fresh = make(chunk);
  for (Entry& entry : fresh.part.entries) entry.origin = 0;
  return parts_.save_with_summary(fresh, MemoKey{key_, name});
}

}  // namespace transcreate
