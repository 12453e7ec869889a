#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "transcreate/error.hpp"
#include "transcreate/options.hpp"
#include "transcreate/value.hpp"

/// The ways in which people and their spreadsheets write a value. `name` is the field that a
/// problem names.
namespace transcreate {

/// Null, or a text of nothing but white space.
bool is_empty_cell(const Value& value);

/// What a problem says was expected of a flag.
inline constexpr std::string_view flag_words = "yes or no (or true, false, 1, 0 or nothing)";

/// `TRUE`, `yes`, `1` and their like; an empty cell is no. None for anything else.
std::optional<bool> parse_flag(const Value& value);
Result<bool> read_flag(std::string_view name, const Value& value);

/// A list of texts, that list as JSON in a cell, or one text. Empty cells are left out.
Result<std::vector<std::string>> read_list(std::string_view name, const Value& value);

/// The field's map; null where it is absent or an empty cell. A cell that holds the map as JSON is
/// replaced by it.
Result<Object*> read_map(Record& record, std::string_view name, std::string_view expected);

/// Says that the field holds something else than was `expected`, and what to do.
Problem unreadable_field(std::string_view name, std::string_view expected, const Value& found);

/// The position of the value among `words`, whatever its case, spaces and punctuation.
std::optional<std::size_t> find_word(std::span<const std::string_view> words, const Value& value);

/// The items of a list as text; none for any other value.
std::vector<std::string> texts_in(const Value& list);
std::vector<std::string> texts_in(const Array* items);
/// The members of a map as text; none for any other value.
TextMap text_map_in(const Value& map);
Object to_object(const TextMap& map);

/// The map of that name, which is added where there is none.
Object& map_in(Object& parent, std::string_view name);

}  // namespace transcreate
