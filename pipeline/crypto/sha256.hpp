#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "transcreate/digest.hpp"

struct evp_md_ctx_st;

namespace transcreate {

/// SHA-256 of a stream.
class Sha256 {
 public:
  Sha256();
  void update(std::string_view bytes);
  /// Also starts a new stream.
  Digest finish();

 private:
  std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st*)> context_;
};

Digest sha256_of_file(const std::string& path);
/// Of their paths and contents. A pipe counts by its path alone, since it can be read only once.
Digest hash_of_files(std::span<const std::string> paths);

}  // namespace transcreate
