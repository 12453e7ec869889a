#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <limits>
#include <utility>

#include "core/strings.hpp"
#include "model/slot_renaming.hpp"
#include "model/variety.hpp"
#include "providers/memory_file.hpp"
#include "providers/table.hpp"
#include "text/language.hpp"
#include "text/unicode.hpp"

namespace transcreate {
namespace {

class Memory final : public TranslationMemory {
 public:
  explicit Memory(bool takes_any_slot_names) : takes_any_slot_names_(takes_any_slot_names) {}

  void add(const std::string& path, const MemoryUnit& unit) {
    const Place place{path, unit.line};
    const auto [line, is_new] = insert(key_of(unit.from, unit.to, unit.source), unit.target, place);
    if (is_new) add_numbered(unit, place);
    if (is_new || line.target == unit.target || unit.may_repeat) return;
    throw ConfigError(place, fmt::format("this text has another translation at {}; keep one",
                                         to_string(line.place)));
  }

  const std::string* find(std::string_view from, std::string_view to, std::string_view text,
                          Reads& reads) const override {
    const std::string key = key_of(from, to, text);
    reads.note(*this, key);
    const Line* line = line_of(key);
    return line ? &line->target : nullptr;
  }

  std::optional<std::string> find_renamed(std::string_view from, std::string_view to,
                                          std::string_view mold, Reads& reads) const override {
    const SlotRenaming numbering = SlotRenaming::to_numbers(mold);
    const std::string key = numbered_key_of(from, to, numbering.apply(mold));
    reads.note(*this, key);
    const Line* line = line_of(key);
    if (!line) return std::nullopt;
    return numbering.reversed().apply(line->target);
  }

  bool takes_any_slot_names() const override { return takes_any_slot_names_; }

  std::string_view name() const override { return "memory"; }

  Digest fingerprint(std::string_view key) const override {
    const Line* line = line_of(key);
    return line ? sha256(line->target) : Digest{};
  }

  std::string describe(std::string_view key) const override {
    const Line* line = line_of(key);
    return line ? "memory " + to_string(line->place) : "";
  }

 private:
  struct Line {
    std::string from;
    std::string to;
    std::string target;
    Place place;
    bool is_usable = true;
  };

  /// A key taken apart. All the varieties of two languages are filed in one group.
  struct Query {
    std::string_view from;
    std::string_view to;
    std::string group;
  };

  static std::string key_of(std::string_view from, std::string_view to, std::string_view text) {
    return fmt::format("{} {} {}", ascii_lower(from), ascii_lower(to),
                       to_nfc(replace_all(trim(text), "\u00A0", " ")));
  }

  static std::string numbered_key_of(std::string_view from, std::string_view to,
                                     std::string_view mold) {
    return '#' + key_of(from, to, mold);
  }

  static Query query_of(std::string_view key) {
    const auto take_until = [&](std::size_t end) {
      const std::string_view taken = key.substr(0, end);
      key.remove_prefix(taken.size());
      return taken;
    };
    const std::string_view mark = take_until(key.starts_with('#') ? 1 : 0);
    const std::string_view from = take_until(key.find(' '));
    take_until(1);
    const std::string_view to = take_until(key.find(' '));
    return {from, to,
            fmt::format("{}{} {}{}", mark, primary_language(from), primary_language(to), key)};
  }

  /// The line for exactly these varieties, and whether it is new.
  std::pair<Line&, bool> insert(std::string_view key, const std::string& target,
                                const Place& place) {
    const Query query = query_of(key);
    std::vector<Line>& lines = groups_[query.group];
    const auto same = std::ranges::find_if(
        lines, [&](const Line& line) { return line.from == query.from && line.to == query.to; });
    if (same != lines.end()) return {*same, false};
    lines.push_back({std::string(query.from), std::string(query.to), target, place});
    return {lines.back(), true};
  }

  /// Lines that differ only in slot names must agree, or the name matters to the translation.
  void add_numbered(const MemoryUnit& unit, const Place& place) {
    const std::vector<std::string> names = slot_names_in(unit.source);
    if (names.empty()) return;
    const SlotRenaming numbering = SlotRenaming::to_numbers(unit.source);
    const std::string target = numbering.apply(unit.target);
    const std::string key = numbered_key_of(unit.from, unit.to, numbering.apply(unit.source));
    Line& line = insert(key, target, place).first;
    if (line.target != target || !std::ranges::is_permutation(names, slot_names_in(unit.target))) {
      line.is_usable = false;
    }
  }

  /// The text matches whole, so the variety of its source only settles a tie.
  const Line* line_of(std::string_view key) const {
    const Query query = query_of(key);
    const std::vector<Line>* lines = find_in(groups_, query.group);
    if (!lines) return nullptr;
    constexpr int far = std::numeric_limits<int>::max();
    const auto distance = [&](const Line& line) {
      return std::pair(variety_distance(line.to, query.to).value_or(far),
                       variety_distance(line.from, query.from).value_or(far));
    };
    const Line& nearest = *std::ranges::min_element(*lines, {}, distance);
    return distance(nearest).first != far && nearest.is_usable ? &nearest : nullptr;
  }

  bool takes_any_slot_names_;
  StringMap<std::vector<Line>> groups_;
};

class MemoryProvider final : public Provider {
 public:
  struct Options {
    Files path;
    MemoryLanguages languages;
    bool any_slot_names = false;
    TextMap read_as;

    void declare(OptionSet& options) {
      options.add("path", path, "TMX files, or tables with the source first and then its targets")
          .required();
      options.add("from", languages.from,
                  "The source language, if neither the header, a name such as en-ko.tsv nor a TMX "
                  "file's srclang gives it");
      options.add("to", languages.to, "The second column's language, if the file does not say");
      options.add("any_slot_names", any_slot_names,
                  "Prefer a line that differs only in its slots' names to the next provider");
      options.add("read_as", read_as, "Lets one variety's lines serve for others: {de-DE: de}");
    }
  };

  explicit MemoryProvider(Options options)
      : options_(std::move(options)), memory_(options_.any_slot_names) {
    for (const auto& [marked, meant] : options_.read_as) {
      if (is_language_tag(marked) && is_language_tag(meant)) continue;
      throw OptionError("read_as", fmt::format("'{}: {}' is not two language tags; write it like "
                                               "de-DE: de",
                                               marked, meant));
    }
  }

  std::string identity() const override {
    return options_.any_slot_names ? "memory, any slot names" : "memory";
  }
  bool can(Ability ability) const override { return ability == Ability::translate; }
  const TranslationMemory* memory() const override { return &memory_; }

  std::string lookup_settings() const override {
    // Raise the number when the same files give other lines, so that stored lookups are checked.
    std::string settings = "2 " + options_.languages.from + ' ' + options_.languages.to;
    for (const std::string& path : options_.path.paths) {
      settings += ' ' + std::filesystem::path(path).filename().string();
    }
    for (const auto& [marked, meant] : options_.read_as) {
      settings += fmt::format(" {}={}", marked, meant);
    }
    return settings;
  }

  void read_files(Notices& notices) override {
    for (const std::string& path : options_.path.paths) {
      for (MemoryUnit& unit : read_memory_file(path, options_.languages, notices)) {
        const auto renamed = std::ranges::find_if(options_.read_as, [&](const auto& entry) {
          return ascii_lower(entry.first) == ascii_lower(unit.to);
        });
        if (renamed != options_.read_as.end()) unit.to = renamed->second;
        memory_.add(path, unit);
      }
    }
  }

  std::vector<Answer> call(std::span<const Request> requests,
                           const std::stop_token& /*stop*/) override {
    return {requests.size(), {Answer::Status::unsupported, "a memory is looked up, not called"}};
  }

 private:
  Options options_;
  Memory memory_;
};

}  // namespace

ProviderType memory_provider() {
  return provider_type<MemoryProvider>("memory", "Looks translations up in files");
}

}  // namespace transcreate
