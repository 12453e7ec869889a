#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/file.hpp"
#include "transcreate/error.hpp"
#include "transcreate/notices.hpp"

namespace transcreate {

/// The bytes of a user's file, unpacked if they are gzip or zstd. It works on pipes too.
class Input final : public ByteSource {
 public:
  /// `-` is standard input.
  explicit Input(const std::string& path);
  Input(std::unique_ptr<ByteSource> source, std::string name);

  std::size_t read(std::span<char> buffer) override;
  /// The next `count` bytes, or all that are left, without taking them.
  std::string_view peek(std::size_t count);
  /// All that is left; throws past `limits::whole_file_bytes`.
  std::string read_whole();

  /// The file as messages show it.
  const std::string& name() const { return name_; }
  /// In lower case and without its dot: `csv` for `Cases.CSV.gz`.
  std::string extension() const;
  /// Whether another program could open `name` and find the same bytes.
  bool is_plain_file() const { return is_plain_file_; }

 private:
  void unpack();

  std::unique_ptr<ByteSource> source_;
  std::string name_;
  std::string peeked_;
  std::size_t taken_ = 0;  // Of `peeked_`.
  bool is_plain_file_ = false;
};

}  // namespace transcreate
