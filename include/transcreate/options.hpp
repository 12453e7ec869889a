#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "transcreate/notices.hpp"
#include "transcreate/provider.hpp"
#include "transcreate/setting.hpp"

namespace transcreate {

/// An option that names files, folders or globs. The engine expands them, reports what is missing
/// and reruns the stage when their content changes.
struct Files {
  std::vector<std::string> paths;     ///< Existing files; `-` is standard input, under `apply`.
  std::vector<std::string> literals;  ///< See `Option::or_literal`.
};

/// An option that maps names to texts, in the order written.
using TextMap = std::vector<std::pair<std::string, std::string>>;

/// One declared option. Validation, `--help`, the JSON Schema and cache keys all derive from it.
struct Option {
  struct Choice {
    std::vector<std::string_view> names;
    std::function<std::size_t()> chosen;
    std::function<void(std::size_t)> choose;
  };
  /// A `Setting` takes any shape; the stage reads it itself.
  using Target = std::variant<std::string*, bool*, std::int64_t*, std::optional<std::int64_t>*,
                              double*, std::optional<double>*, std::vector<std::string>*, TextMap*,
                              Files*, Providers*, Setting*, Choice>;

  std::string_view name;
  std::string_view help;
  Target target;
  bool is_required = false;
  bool is_inherited = false;
  bool is_keyed = true;
  bool may_name_files = false;
  std::optional<double> minimum;
  std::optional<double> maximum;
  std::string_view project_glob;
  std::string_view literal_prefix;
  std::optional<Ability> ability;

  Option& required();
  /// Defaults to the workflow's top-level key of the same name, such as `seed` or `pairs`.
  Option& inherited();
  /// Leaves it out of cache keys: it cannot change a result, or it names files that the stage
  /// reads only through lookups.
  Option& unkeyed();
  Option& at_least(double value);
  Option& at_most(double value);
  /// For `Files` or a path: what a project uses when the option is absent. It may match nothing.
  Option& in_project(std::string_view glob);
  /// For `Files`: an item with this prefix is a value in itself, not a path.
  Option& or_literal(std::string_view prefix);
  /// For a text or a list: the stage also reruns when an item names a file, and that file changes.
  Option& watching_files();
  /// For `Providers`: what each must be able to do.
  Option& able_to(Ability needed);
};

/// Collects the options of a stage or provider. A variable's value at this point is its default.
/// Names and help texts must outlive the set, as string literals do.
class OptionSet {
 public:
  template <class T>
  Option& add(std::string_view name, T& variable, std::string_view help) {
    return add_target(name, &variable, help);
  }

  /// An enumeration whose values count from zero, named in order.
  template <class Enum>
  Option& add(std::string_view name, Enum& variable, std::vector<std::string_view> choices,
              std::string_view help) {
    const auto chosen = [&variable] { return static_cast<std::size_t>(variable); };
    const auto choose = [&variable](std::size_t index) { variable = static_cast<Enum>(index); };
    return add_target(name, Option::Choice{std::move(choices), chosen, choose}, help);
  }

  const std::deque<Option>& all() const { return options_; }

 private:
  Option& add_target(std::string_view name, Option::Target target, std::string_view help);

  std::deque<Option> options_;
};

/// Holds an options struct while the engine fills it, then makes a `Product` from it.
template <class Product>
class Builder : public Interface {
 public:
  virtual void declare(OptionSet& options) = 0;
  virtual std::unique_ptr<Product> build() const = 0;
  /// What the engine calls. `notices` may be used only until it returns.
  virtual std::unique_ptr<Product> build_with(Notices& /*notices*/) const { return build(); }
};

/// For a class with a nested `Options` struct that has `declare(OptionSet&)`. Its constructor takes
/// the options and, if it has something to tell the user, `Notices&` after them.
template <class Product, class Concrete>
class BuilderOf final : public Builder<Product> {
 public:
  void declare(OptionSet& options) override { options_.declare(options); }
  std::unique_ptr<Product> build() const override {
    Notices unheard;
    return build_with(unheard);
  }
  std::unique_ptr<Product> build_with(Notices& notices) const override {
    if constexpr (std::is_constructible_v<Concrete, const typename Concrete::Options&, Notices&>) {
      return std::make_unique<Concrete>(options_, notices);
    } else {
      return std::make_unique<Concrete>(options_);
    }
  }
  static std::unique_ptr<Builder<Product>> make() { return std::make_unique<BuilderOf>(); }

 private:
  typename Concrete::Options options_;
};

}  // namespace transcreate
