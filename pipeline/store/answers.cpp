#include "store/answers.hpp"

#include "core/packing.hpp"

namespace transcreate {
namespace {

void members(auto& answer, auto& archive) {
  archive(answer.status, answer.text, answer.embedding, answer.tokens.input, answer.tokens.output,
          answer.partial);
}

}  // namespace

std::string pack_answer(const Answer& answer) {
  Packer packer;
  members(answer, packer);
  return packer.take();
}

Answer unpack_answer(std::string_view bytes) {
  Answer answer;
  Unpacker unpacker(bytes);
  members(answer, unpacker);
  return answer;
}

std::optional<Answer> StoredAnswers::find(const Digest& key) {
  Statement query(database_, "SELECT answer FROM answers WHERE key = ?", key);
  if (!query.next()) return std::nullopt;
  return unpack_answer(query.bytes(0));
}

void StoredAnswers::save(std::span<const KeyedAnswer> answers) {
  Transaction transaction(database_);
  for (const auto& [key, answer] : answers) {
    const std::string packed = pack_answer(answer);
    Statement(database_, "INSERT OR REPLACE INTO answers VALUES (?, ?)", key, Blob{packed}).run();
  }
  transaction.commit();
}

void StoredAnswers::for_each(const std::function<void(const Digest&, std::string_view)>& visit) {
  Statement query(database_, "SELECT key, answer FROM answers");
  while (query.next()) visit(query.digest(0), query.bytes(1));
}

}  // namespace transcreate
