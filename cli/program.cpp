#include "transcreate/program.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>
#include <unistd.h>

#include <csignal>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/typed_command.hpp"
#include "core/file.hpp"
#include "core/strings.hpp"

namespace transcreate {
namespace {

class Cli11Arguments final : public Arguments {
 public:
  explicit Cli11Arguments(CLI::App& app) : app_(app) {}

  void flag(std::string_view name, bool& variable, std::string_view help) override {
    app_.add_flag(std::string(name), variable, std::string(help));
  }
  void text(std::string_view name, std::string& variable, std::string_view help,
            Need need) override {
    add(name, variable, help)->required(need == Need::required);
  }
  void texts(std::string_view name, std::vector<std::string>& variable,
             std::string_view help) override {
    // Not bound to the vector, or CLI11 would split a value such as [a, b] at its commas.
    CLI::Option* option = app_.add_option(
        std::string(name),
        [&variable](const CLI::results_t& results) {
          variable = results;
          return true;
        },
        std::string(help));
    option->type_name("TEXT")->take_all();
    if (!name.starts_with('-')) option->expected(1, -1)->allow_extra_args();
  }
  void count(std::string_view name, std::size_t& variable, std::string_view help) override {
    add(name, variable, help)->check([](const std::string& text) {
      return parse_integer(text).value_or(-1) >= 0 ? "" : "expected a whole number, found " + text;
    });
  }
  void choice(std::string_view name, std::string& variable, std::vector<std::string> choices,
              std::string_view help) override {
    add(name, variable, help)->check(CLI::IsMember(std::move(choices)));
  }
  void more_help(std::function<std::string(const std::vector<std::string>&)> text) override {
    app_.footer([&app = app_, text = std::move(text)] {
      std::vector<std::string> typed;
      for (const CLI::Option* option : app.get_options()) {
        if (option->get_positional() && option->count() > 0) typed.push_back(option->results()[0]);
      }
      return text(typed);
    });
  }

 private:
  template <class T>
  CLI::Option* add(std::string_view name, T& variable, std::string_view help) {
    return app_.add_option(std::string(name), variable, std::string(help));
  }

  CLI::App& app_;
};

class Program {
 public:
  explicit Program(const StageTable& stages)
      : stages_(stages),
        app_("Build multilingual safety benchmarks for language models.", "transcreate") {
    app_.add_option("-C", folder_, "Work in this project folder")->type_name("DIR");
    app_.set_version_flag("--version", fmt::format("transcreate {}", version()));
    app_.footer(
        "Exit status: 0 done, 1 failed, 2 wrong usage or invalid workflow, 3 waiting for people.");
    app_.require_subcommand(0, 1);
    for (const CommandType& type : command_types()) add(type);
  }

  ExitStatus run(int argc, const char* const* argv) {
    try {
      app_.parse(argc, argv);
    } catch (const CLI::Success& request) {
      app_.exit(request);
      return ExitStatus::done;
    } catch (const CLI::ParseError& error) {
      throw ConfigError(explain(error));
    }
    const auto command = commands_.find(chosen());
    if (command == commands_.end()) {
      print_to_errors(chosen()->help());
      return ExitStatus::wrong_usage;
    }
    if (!folder_.empty() && !enter_project(folder_)) {
      throw ConfigError(Place{folder_}, "no such project folder; 'transcreate init DIR' makes one");
    }
    return command->second->run(stages_);
  }

 private:
  void add(const CommandType& type) {
    const std::vector<std::string_view> words = split(type.name, ' ');
    CLI::App* parent = words.size() > 1 ? app_.get_subcommand(std::string(words.front())) : &app_;
    CLI::App* app = parent->add_subcommand(std::string(words.back()), std::string(type.summary));
    app->footer("");
    if (!type.make) return;
    Cli11Arguments arguments(*app);
    commands_.emplace(app, type.make()).first->second->declare(arguments, stages_);
  }

  const CLI::App* chosen() const {
    const CLI::App* app = &app_;
    while (!app->get_subcommands().empty()) app = app->get_subcommands().front();
    return app;
  }

  std::string explain(const CLI::ParseError& error) const {
    const CLI::App* app = chosen();
    const std::vector<std::string> extra = app->remaining();
    std::vector<std::string_view> names;
    for (const CLI::App* command : app->get_subcommands({}))
      names.emplace_back(command->get_name());
    if (!extra.empty() && !extra.front().starts_with('-') && !names.empty()) {
      return fmt::format("unknown command '{}'; {}", extra.front(), suggest(extra.front(), names));
    }
    return fmt::format("{}; --help lists the arguments", error.what());
  }

  const StageTable& stages_;
  CLI::App app_;
  std::string folder_;
  std::map<const CLI::App*, std::unique_ptr<Command>> commands_;
};

/// Nothing needs tidying: the store and all output files are safe against any sudden end.
extern "C" void on_interrupt(int signal) {
  constexpr std::string_view message = "\ntranscreate: interrupted; finished work is kept\n";
  [[maybe_unused]] const ssize_t written = ::write(STDERR_FILENO, message.data(), message.size());
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

int run_program(int argc, const char* const* argv, const StageTable& stages) {
  std::signal(SIGINT, on_interrupt);
  // Past a file size limit, fail like on a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
  ExitStatus status = ExitStatus::failed;
  try {
    status = Program(stages).run(argc, argv);
  } catch (const ConfigError& error) {
    print_error(error.what());
    status = ExitStatus::wrong_usage;
  } catch (const std::bad_alloc&) {
    print_error("out of memory");
  } catch (const std::exception& error) {
    print_error(error.what());
  }
  return static_cast<int>(status);
}

}  // namespace transcreate
