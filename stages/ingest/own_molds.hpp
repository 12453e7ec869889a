#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "model/fields.hpp"
#include "model/text_record.hpp"
#include "transcreate/error.hpp"

namespace transcreate::ingest {

inline constexpr std::array<std::string_view, 8> parts_of_a_mold{
    field::adversarial, field::benign,   field::direct, field::text,
    field::rubric,      field::language, "drafted_by",  "approved_by"};

/// An own mold that `fill` could not use, or would use otherwise than it was meant.
std::optional<Problem> check_own_molds(const TextRecord& task);

}  // namespace transcreate::ingest
