#include "engine/learning.hpp"

#include <iterator>

#include "core/strings.hpp"
#include "engine/chunk_outline.hpp"
#include "formats/json.hpp"

namespace transcreate {

std::vector<std::string> Lessons::taught_by(const RecordStage& stage,
                                            std::span<const std::string_view> lines) {
  Lessons lessons;
  for (const std::string_view line : lines) {
    if (Result<Record> record = parse_record(line)) lessons.add(stage.facts_in(std::move(*record)));
  }
  return lessons.sorted();
}

void Lessons::add(std::vector<std::string> facts) {
  facts_.insert(std::make_move_iterator(facts.begin()), std::make_move_iterator(facts.end()));
}

void learn_from(const ConfiguredStage& stage, const StageHashes& hashes, const TableInput& input,
                const RunContext& context) {
  const auto& learner = dynamic_cast<const RecordStage&>(stage.stage());
  Lessons lessons;
  for_each_in_order(input.chunks.size(), context, [&](std::size_t at) -> Finish {
    const Digest& chunk = input.chunks[at].hash;
    std::vector<std::string> facts = input.parts.recall_or_make(
        note_name("facts/1").add(hashes.key).add(chunk).finish(),
        [&] { return Lessons::taught_by(learner, split_lines(input.parts.load(chunk))); });
    return [&lessons, facts = std::move(facts)] { lessons.add(facts); };
  });
  stage.give_facts(lessons.sorted());
}

}  // namespace transcreate
