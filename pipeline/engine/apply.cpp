#include "engine/apply.hpp"

#include <deque>
#include <memory>

#include "core/stopped.hpp"
#include "engine/learning.hpp"
#include "engine/record_batch.hpp"
#include "engine/task_runner.hpp"
#include "engine/version_builder.hpp"
#include "formats/json.hpp"

namespace transcreate {
namespace {

/// Whole lines of the input, without the blank ones.
struct LineBatch {
  std::string text;
  std::vector<std::string_view> lines;
  std::vector<std::size_t> numbers;
};

class LineReader {
 public:
  explicit LineReader(const std::string& path) : file_(path) {}
  const std::string& name() const { return file_.name(); }

  /// Null at the end.
  std::shared_ptr<const LineBatch> next() {
    if (!put_back_.empty()) {
      auto batch = std::move(put_back_.front());
      put_back_.pop_front();
      return batch;
    }
    auto batch = std::make_shared<LineBatch>();
    batch->text = read_lines();
    if (batch->text.empty()) return nullptr;
    if (line_ == 0) skip_byte_order_mark(batch->text);
    for (const std::string_view line : split_lines(batch->text)) {
      ++line_;
      if (trim(line).empty()) continue;
      batch->lines.push_back(line);
      batch->numbers.push_back(line_);
    }
    return batch;
  }

  void put_back(std::deque<std::shared_ptr<const LineBatch>> batches) {
    put_back_ = std::move(batches);
  }

 private:
  std::string read_lines() {
    constexpr std::size_t block = std::size_t{128} * 1024;
    std::string text = std::exchange(rest_, {});
    while (!ended_) {
      const std::size_t old_size = text.size();
      text.resize(old_size + block);
      const std::size_t count = file_.read(std::span(text).subspan(old_size));
      text.resize(old_size + count);
      ended_ = count < block;
      const std::size_t last = std::string_view(text).substr(old_size).rfind('\n');
      if (!ended_ && last != std::string_view::npos) {
        rest_ = text.substr(old_size + last + 1);
        text.resize(old_size + last + 1);
        break;
      }
    }
    return text;
  }

  void skip_byte_order_mark(std::string& text) const {
    if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
      throw Error(Place{name(), 1}, "this is UTF-16; pipe it through 'transcreate apply ingest'");
    }
  }

  InputFile file_;
  std::deque<std::shared_ptr<const LineBatch>> put_back_;
  std::string rest_;
  std::size_t line_ = 0;
  bool ended_ = false;
};

/// As `make_part`, but without the hashes and chunks that only a store needs.
FreshPart join_outcomes(std::vector<Outcome> outcomes) {
  FreshPart fresh;
  std::string& text = fresh.chunk_texts.emplace_back();
  std::size_t size = 0;
  for (const Outcome& outcome : outcomes) size += outcome.lines.size();
  text.reserve(size);
  fresh.part.entries.reserve(outcomes.size());
  for (Outcome& outcome : outcomes) {
    text += outcome.lines;
    fresh.part.outputs.resize(fresh.part.outputs.size() + outcome.entry.outputs);
    fresh.part.entries.push_back(std::move(outcome.entry));
  }
  return fresh;
}

class Filter {
 public:
  Filter(const ConfiguredStage& stage, const ApplyStreams& streams, const RunContext& context)
      : stage_(stage), streams_(streams), context_(context) {}

  Version run(const SourceStage& stage) {
    return builder_.finish(run_source(stage, context_, [&](const FreshPart& fresh) {
      print(fresh, [](const Entry& entry, std::size_t) { return Place{entry.file, entry.origin}; });
    }));
  }

  Version run(const RecordStage& stage) {
    LineReader reader(streams_.input);
    if (stage.learns()) learn(stage, reader);
    run_in_order(batch_threads(context_.cores, stage_.calls_providers()), [&]() -> Job {
      const auto batch = reader.next();
      if (!batch) return {};
      return [&, batch]() -> Finish {
        const std::scoped_lock core(context_.cores);
        FreshPart fresh = join_outcomes(process_batch(stage, batch->lines, context_, nullptr));
        return [&, batch, fresh = std::move(fresh)] {
          print(fresh, [&](const Entry&, std::size_t index) {
            return Place{reader.name(), batch->numbers[index]};
          });
        };
      };
    });
    return builder_.finish(stage);
  }

  Version run(const TaskStage& stage) {
    LineReader reader(streams_.input);
    load_table(reader);
    std::size_t printed = 0;
    run_tasks(stage_, {}, {parts_, chunks_}, context_, {}, [&](const SavedPart& saved) {
      FreshPart fresh{parts_.load_part(saved.hash)};
      for (const Chunk& chunk : fresh.part.chunks) {
        fresh.chunk_texts.push_back(parts_.load(chunk.hash));
      }
      print(fresh, [&](const Entry&, std::size_t index) {
        return Place{reader.name(), line_numbers_[printed + index]};
      });
      printed += fresh.part.entries.size();
    });
    return builder_.finish(stage);
  }

  Version run(const TableStage& stage) {
    LineReader reader(streams_.input);
    load_table(reader);
    const PartSink take = [&](const FreshPart& fresh) {
      print(fresh, [&](const Entry& entry, std::size_t) {
        return Place{reader.name(), line_numbers_[entry.origin]};
      });
    };
    return builder_.finish(run_table(stage, {}, {parts_, chunks_}, context_, {take}));
  }

 private:
  void learn(const RecordStage& stage, LineReader& reader) {
    std::deque<std::shared_ptr<const LineBatch>> batches;
    Lessons lessons;
    run_in_order(context_.cores.jobs(), [&]() -> Job {
      const auto batch = reader.next();
      if (!batch) return {};
      batches.push_back(batch);
      return [&, batch]() -> Finish {
        return [&, facts = Lessons::taught_by(stage, batch->lines)] { lessons.add(facts); };
      };
    });
    stage_.give_facts(lessons.sorted());
    reader.put_back(std::move(batches));
  }

  void load_table(LineReader& reader) {
    run_in_order(context_.cores.jobs(), [&]() -> Job {
      const auto batch = reader.next();
      if (!batch) return {};
      return [&, batch]() -> Finish {
        FreshPart fresh = keep_records(*batch);
        parts_.save(fresh, std::nullopt);
        return [&, part = std::move(fresh.part)] { add_to_table(part, reader.name()); };
      };
    });
  }

  static FreshPart keep_records(const LineBatch& batch) {
    PartBuilder builder;
    for (std::size_t i = 0; i < batch.lines.size(); ++i) {
      const std::string_view line = batch.lines[i];
      Entry& entry = builder.part().entries.emplace_back(Entry{.origin = batch.numbers[i]});
      if (const Result<Record> record = parse_record(line)) {
        builder.add_output(line, sha256(line));
      } else {
        entry.removals.push_back(unreadable_line(line, record.reason()));
      }
    }
    return builder.finish();
  }

  void add_to_table(const Part& part, const std::string& file) {
    chunks_.insert(chunks_.end(), part.chunks.begin(), part.chunks.end());
    FreshPart unreadable;
    for (const Entry& entry : part.entries) {
      if (entry.removals.empty()) {
        line_numbers_.push_back(entry.origin);
      } else {
        unreadable.part.entries.push_back(entry);
      }
    }
    print(unreadable, [&](const Entry& entry, std::size_t) { return Place{file, entry.origin}; });
  }

  void print(const FreshPart& fresh,
             const std::function<Place(const Entry&, std::size_t index)>& place_of) {
    builder_.add({.summary = summarize_part(fresh.part)});
    if (stage_.type().kind != StageKind::sink) {
      for (const std::string& text : fresh.chunk_texts) streams_.output.write(text);
    }
    for (std::size_t index = 0; index < fresh.part.entries.size(); ++index) {
      const Entry& entry = fresh.part.entries[index];
      for (const Removal& removal : entry.removals) {
        if (removal.kind == Removal::Kind::reject) {
          streams_.on_reject(place_of(entry, index), removal);
        }
      }
    }
  }

  const ConfiguredStage& stage_;
  const ApplyStreams& streams_;
  const RunContext& context_;
  VersionBuilder builder_;
  ScratchParts parts_;
  std::vector<Chunk> chunks_;
  std::vector<std::size_t> line_numbers_;
};

}  // namespace

Version apply_stage(const ConfiguredStage& stage, const ApplyStreams& streams, std::size_t jobs,
                    Meter& meter) {
  Cores cores(jobs);
  ScratchAnswers answers;
  const std::stop_source stop;
  Broker broker(answers, Broker::Mode::live, stop);
  const RunContext context{cores, broker, meter, stop.get_token()};
  Filter filter(stage, streams, context);
  const Stage* built = &stage.stage();
  try {
    if (const auto* source = dynamic_cast<const SourceStage*>(built)) return filter.run(*source);
    if (const auto* table = dynamic_cast<const TableStage*>(built)) return filter.run(*table);
    if (const auto* tasks = dynamic_cast<const TaskStage*>(built)) return filter.run(*tasks);
    return filter.run(dynamic_cast<const RecordStage&>(*built));
  } catch (const Stopped&) {
    std::rethrow_exception(broker.fatal_error());
  } catch (const OptionError& error) {
    stage.fail(error);
  }
}

}  // namespace transcreate
