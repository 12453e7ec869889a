#pragma once

#include <cstddef>
#include <functional>
#include <string_view>

#include "formats/json.hpp"
#include "store/part_store.hpp"
#include "store/version.hpp"

/// Streams through a stored version.
namespace transcreate {

void for_each_line(PartStore& parts, const Version& version,
                   const std::function<void(std::string_view json)>& visit);
void for_each_record(PartStore& parts, const Version& version,
                     const std::function<void(Record record)>& visit);
Record record_at(PartStore& parts, const Version& version, std::size_t position);

struct PlacedEntry {
  const Part& part;
  const Entry& entry;
  std::size_t first_output;  ///< Its first record's position in the version.
  std::size_t parent;        ///< Its input's position among all inputs; unused for a source.
};

void for_each_entry(PartStore& parts, const Version& version,
                    const std::function<void(const PlacedEntry&)>& visit);

}  // namespace transcreate
