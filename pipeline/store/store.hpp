#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/file.hpp"
#include "store/database.hpp"
#include "store/decisions.hpp"

namespace transcreate {

inline constexpr std::int64_t store_format = 1;
inline constexpr std::string_view store_folder = ".transcreate";

/// For commands that change a store but should not make one.
void require_store();
/// Takes the writer's lock without opening the database. `purpose` is as for `Store`.
Descriptor lock_store(std::string_view purpose, const std::string& folder);

/// Opens a project's store: checks its format, creates or migrates it, and takes the writer's lock.
/// The classes beside this one each keep one group of its tables.
class Store {
 public:
  enum class Mode : std::uint8_t {
    read,   ///< One unchanging snapshot, beside any writer. A missing store reads as empty.
    write,  ///< The only one that makes and removes versions; a second is told who holds the lock.
    share,  ///< Sees commits as they come and may append rows of its own, beside a writer.
  };

  /// `purpose` is what a second writer is told that this one is doing.
  explicit Store(Mode mode, std::string_view purpose = {},
                 const std::string& folder = std::string(store_folder));

  Database& database() { return database_; }
  /// Empty until it is opened.
  DecisionLog& decisions() { return decisions_; }
  bool is_writable() const { return mode_ != Mode::read; }

 private:
  Mode mode_;
  Descriptor lock_;
  Database database_;
  DecisionLog decisions_;
};

}  // namespace transcreate
