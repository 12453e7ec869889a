#include "text/trie.hpp"

#include <utility>

namespace transcreate {

std::uint32_t& Trie::operator[](std::u32string_view word) {
  while ((nodes_ + word.size()) * 3 > edges_.size()) grow();
  openings_.set(word.front() % openings_.size());
  Step from = start;
  std::size_t place = 0;
  for (const char32_t code : word) {
    const std::uint64_t key = key_of(from, code);
    place = place_of(key);
    if (edges_[place].key == 0) edges_[place] = {key, {++nodes_, 0}};
    from = edges_[place].to;
  }
  return edges_[place].to.value;
}

void Trie::grow() {
  for (const Edge& edge : std::exchange(edges_, std::vector<Edge>(edges_.size() * 2))) {
    if (edge.key != 0) edges_[place_of(edge.key)] = edge;
  }
}

}  // namespace transcreate
