#pragma once

#include <string>
#include <string_view>

#include "transcreate/stage.hpp"

namespace transcreate {

class OverviewTable final : public Overview {
 public:
  explicit OverviewTable(Entries entries) : entries_(std::move(entries)) {}
  /// From what `json` gave in another process.
  static Entries parse(std::string_view json);

  const Value& find(std::string_view key, Reads& reads) const override;
  std::string_view name() const override;
  Digest fingerprint(std::string_view key) const override;

  Digest hash() const;
  std::string json() const;

 private:
  Entries entries_;
  Value nothing_;
};

}  // namespace transcreate
