#include "store/answer_backup.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <optional>

#include "crypto/encoding.hpp"
#include "formats/json.hpp"
#include "model/sealed_line.hpp"
#include "store/answers.hpp"

namespace transcreate {
namespace {

constexpr std::int64_t answer_backup_format = 1;

Result<Record> unsealed_record(std::string_view line) {
  const Result<std::string> json = unseal_line(line);
  return json ? parse_record(*json) : json.problem();
}

Result<KeyedAnswer> backed_up_answer(const Record& line) {
  const std::optional<std::string> key = from_hex(line.text("key"));
  const std::optional<std::string> packed = from_base64(line.text("answer"));
  KeyedAnswer entry;
  if (!key || !packed || key->size() != entry.key.bytes.size()) {
    return Problem{"the line is no answer"};
  }
  std::ranges::copy(*key, entry.key.bytes.begin());
  entry.answer = unpack_answer(*packed);
  return entry;
}

/// Counts what the headings promise against what follows, so that joined backups are one too.
class BackupReader {
 public:
  explicit BackupReader(const std::function<void(KeyedAnswer)>& visit) : visit_(visit) {}

  void take(std::string_view line, const Place& place) {
    const Result<Record> record = unsealed_record(line);
    if (record && record->contains("answers")) {
      take_heading(*record, place);
      return;
    }
    ++found_;
    Result<KeyedAnswer> answer = record ? backed_up_answer(*record) : record.problem();
    if (answer) {
      is_backup_ = true;
      visit_(std::move(*answer));
    } else {
      damage_.push_back(fmt::format("{}: {}", to_string(place), answer.reason()));
    }
  }

  std::vector<std::string> finish(const std::string& path) {
    if (!is_backup_) throw Error(Place{path}, "this is no file of 'transcreate answers backup'");
    if (promised_ != found_ && (promised_ > found_ || damage_.empty())) {
      damage_.push_back(fmt::format("{}: lines are missing: its heading counts {}, and {} follow",
                                    path, promised_, found_));
    }
    return std::move(damage_);
  }

 private:
  void take_heading(const Value& heading, const Place& place) {
    if (heading["format"].to_integer() > answer_backup_format) {
      throw Error(place, "it has a newer format than this transcreate knows; upgrade transcreate");
    }
    is_backup_ = true;
    promised_ += heading["answers"].to_integer().value_or(0);
  }

  const std::function<void(KeyedAnswer)>& visit_;
  bool is_backup_ = false;
  std::int64_t promised_ = 0;
  std::int64_t found_ = 0;
  std::vector<std::string> damage_;
};

}  // namespace

std::size_t write_answer_backup(Database& database, ByteSink& out) {
  const auto write = [&](const Object& line) { out.write(seal_line(to_json(line)) + '\n'); };
  const std::int64_t count = database.query_integer("SELECT count(*) FROM answers");
  write({{"answers", count}, {"format", answer_backup_format}});
  StoredAnswers(database).for_each([&](const Digest& key, std::string_view packed) {
    unpack_answer(packed);  // Damage must not be given a hash.
    write({{"key", key.hex()}, {"answer", to_base64(packed)}});
  });
  return static_cast<std::size_t>(count);
}

std::vector<std::string> read_answer_backup(const std::string& path,
                                            const std::function<void(KeyedAnswer)>& visit) {
  // Read as bytes, since one that is no UTF-8 must cost only its own line.
  std::ifstream file(path == "-" ? "/dev/stdin" : path, std::ios::binary);
  if (!file) throw_system_error(path, "open");
  BackupReader reader(visit);
  Place place{path};
  for (std::string line; std::getline(file, line);) {
    ++place.line;
    const std::string_view text = bare_line(line);
    if (!text.empty()) reader.take(text, place);
  }
  if (file.bad()) throw_system_error(path, "read");
  return reader.finish(path);
}

}  // namespace transcreate
