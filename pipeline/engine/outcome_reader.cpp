#include "engine/outcome_reader.hpp"

namespace transcreate {

Outcome OutcomeReader::read(const Part& part, const Entry& entry, std::size_t first_output,
                            LookupList& lookups) {
  Outcome outcome{entry};
  lookups.carry_over(outcome.entry, part.lookups);
  for (std::size_t i = 0; i < entry.outputs; ++i) {
    outcome.lines.append(line_of(part, first_output + i)).push_back('\n');
  }
  return outcome;
}

std::string_view OutcomeReader::line_of(const Part& part, std::size_t position) {
  auto chunk = part.chunks.begin();
  for (; position >= chunk->records; ++chunk) position -= chunk->records;
  if (!chunks_.contains(chunk->hash)) chunks_.try_emplace(chunk->hash, parts_.load(chunk->hash));
  return chunks_.at(chunk->hash).line(position);
}

}  // namespace transcreate
