#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "review/item.hpp"

/// Sources as rows of words, and how far apart two of them are.
namespace transcreate::review {

using WordHash = std::uint64_t;

/// Without letter case and punctuation. Every slot is the same word. In scripts that lack spaces
/// or glue particles to words, each character is one.
std::vector<WordHash> source_words(const Item& item);

/// The fewest words to add, drop or replace; none where that is more than `most`. It adds its work
/// to `steps`, which is little for texts that differ little, however long they are.
std::optional<std::size_t> word_edits(std::span<const WordHash> from, std::span<const WordHash> to,
                                      std::size_t most, std::size_t& steps);

}  // namespace transcreate::review
