#include <fmt/core.h>

#include <filesystem>

#include "core/memo.hpp"
#include "core/process.hpp"
#include "core/strings.hpp"
#include "providers/apertium_mode.hpp"
#include "providers/table.hpp"
#include "text/language.hpp"

namespace transcreate {
namespace {

class ApertiumProvider final : public Provider {
 public:
  struct Options {
    std::string folder;
    TextMap modes;

    void declare(OptionSet& options) {
      options.add("folder", folder, "The folder that contains modes/, if not the installed one");
      options.add("modes", modes, "Modes to use in place of the usual ones: {es-en: spa-eng_US}");
    }
  };

  explicit ApertiumProvider(Options options) : options_(std::move(options)) {
    const std::optional<std::string> program = find_program("apertium");
    if (program && options_.folder.empty()) {
      options_.folder =
          std::filesystem::canonical(*program).parent_path().parent_path() / "share/apertium";
    }
  }

  /// With the installed pairs, so that installing one reruns what lacked it.
  std::string identity() const override {
    std::string identity = identity_for(Ability::translate);
    for (const std::string& mode : expand_path(path_of("*"))) {
      identity += mode.substr(mode.rfind('/'));
    }
    return identity;
  }

  std::string identity_for(Ability /*ability*/) const override {
    std::string identity = "apertium";
    for (const auto& [pair, mode] : options_.modes) identity += fmt::format(" {}={}", pair, mode);
    return identity;
  }

  bool can(Ability ability) const override { return ability == Ability::translate; }
  /// Starting the pipeline costs as much as hundreds of sentences.
  CallLimits limits() const override { return {.concurrency = 2, .batch = 2000}; }

  std::optional<std::string> route(std::string_view from, std::string_view to) const override {
    return routes_.get(fmt::format("{} {}", from, to), [&] { return mode_file(from, to); });
  }

  std::uint64_t revision_for(const Request& request) const override {
    return needs_more_than_escaping(request.text) ? 1 : 0;
  }

  void prepare() override {
    if (!find_program("apertium")) {
      throw OptionError("kind",
                        "Apertium is not installed; on Debian: sudo apt install "
                        "apertium apertium-eng-spa");
    }
    for (const auto& [pair, mode] : options_.modes) {
      if (!path_exists(path_of(mode))) throw OptionError("modes", "there is no " + path_of(mode));
    }
  }

  std::vector<Answer> call(std::span<const Request> requests,
                           const std::stop_token& stop) override {
    const Request& first = requests.front();
    const std::string mode = mode_file(first.from, first.to);
    if (mode.empty()) {
      return {requests.size(),
              {Answer::Status::unsupported,
               fmt::format("no Apertium pair for {} to {} is installed", first.from, first.to)}};
    }
    std::vector<std::string> texts;
    for (const Request& request : requests) texts.push_back(request.text);
    Result<std::vector<std::string>> translated = run_apertium_mode(mode, texts, stop);
    if (!translated) return {requests.size(), {Answer::Status::failed, translated.reason()}};
    std::vector<Answer> answers;
    for (std::string& text : *translated) answers.push_back({.text = std::move(text)});
    return answers;
  }

 private:
  std::string path_of(std::string_view mode) const {
    return fmt::format("{}/modes/{}.mode", options_.folder, mode);
  }

  std::string mode_file(std::string_view from, std::string_view to) const {
    const std::string plain = fmt::format("{}-{}", primary_language(from), primary_language(to));
    for (const std::string& pair : {fmt::format("{}-{}", from, to), plain}) {
      for (const auto& [chosen_pair, mode] : options_.modes) {
        if (chosen_pair == pair) return path_of(mode);
      }
    }
    if (!is_language_tag(from) || !is_language_tag(to)) return {};
    // A variety's mode is named like spa-eng_US or es-pt_BR.
    for (const std::string& suffix : {'_' + parts_of(to).region, std::string()}) {
      for (const std::string& mode :
           {three_letter_code(from) + '-' + three_letter_code(to), plain}) {
        if (path_exists(path_of(mode + suffix))) return path_of(mode + suffix);
      }
    }
    return {};
  }

  Options options_;
  LoadOnce<std::string> routes_;
};

}  // namespace

ProviderType apertium_provider() {
  return provider_type<ApertiumProvider>("apertium", "Rule-based translation, offline");
}

}  // namespace transcreate
