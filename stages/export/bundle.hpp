#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>

#include "core/folder_swap.hpp"
#include "crypto/age.hpp"
#include "crypto/minisign.hpp"
#include "crypto/sha256.hpp"
#include "transcreate/value.hpp"

namespace transcreate::exporting {

/// Hashes and counts what it passes on.
class MeasuredSink final : public ByteSink {
 public:
  explicit MeasuredSink(ByteSink& out) : out_(out) {}
  void write(std::string_view bytes) override;
  /// `{sha256, bytes}`.
  Object finish();

 private:
  ByteSink& out_;
  Sha256 hash_;
  std::size_t size_ = 0;
};

/// The files of one release folder. They are built beside it, and take its place on `commit`.
class Bundle {
 public:
  Bundle(std::string folder, AgeLock lock);

  bool can_encrypt() const { return !lock_.recipients.empty() || !lock_.passphrase.empty(); }
  /// A stream that reaches the disk only encrypted, as NAME.age.
  ByteSink& open_encrypted(const std::string& name);
  ByteSink& open(const std::string& name);
  /// Ends the streams, and gives the manifest's entry of every file so far.
  const Object& close_files();

  /// Adds the list of files and writes the manifest, which is the last of them.
  void seal(Object manifest, const std::optional<SigningKey>& key);
  void commit() { swap_.commit(former_files_); }

 private:
  struct Stream {
    Stream(std::string file_name, const std::string& path)
        : name(std::move(file_name)), file(path) {}

    std::string name;
    OutputFile file;
    MeasuredSink stored{file};
    std::optional<AgeWriter> cipher;
    std::optional<MeasuredSink> plain;
  };

  std::string folder_;
  AgeLock lock_;
  std::set<std::string> former_files_;
  FolderSwap swap_;
  std::deque<Stream> streams_;
  Object files_;
};

/// The manifest that the folder holds now, as far as it can be read; else null.
Value former_manifest(const std::string& folder);
/// The tasks that it counts. A draft counts for nothing.
std::size_t released_tasks_in(const std::string& folder);
/// The paths of that manifest, its signature, and the files that it lists.
std::vector<std::string> own_files(const std::string& folder);

}  // namespace transcreate::exporting
