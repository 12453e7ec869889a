#include "model/layer.hpp"

#include "model/field_values.hpp"

namespace transcreate {

Layer read_layer(const Value& item) {
  Layer layer{.scheme = std::string(item["scheme"].text()),
              .slots = texts_in(item["slots"]),
              .had_slots = item["had_slots"] == Value(true)};
  const Object* kept = item["kept"].if_object();
  if (!kept) return layer;
  for (const auto& [key, list] : *kept) {
    std::vector<std::size_t> positions;
    for (std::size_t at = 0; const auto position = list.item(at).to_integer(); ++at) {
      positions.push_back(static_cast<std::size_t>(*position));
    }
    layer.kept.emplace_back(key, std::move(positions));
  }
  return layer;
}

Object to_object(const Layer& layer) {
  Object item{{"scheme", layer.scheme}};
  if (layer.scheme == Layer::mask_scheme) item.append("slots", to_array(layer.slots));
  if (layer.had_slots) item.append("had_slots", true);
  for (const auto& [key, positions] : layer.kept) {
    map_in(item, "kept").append(key, Array(positions.begin(), positions.end()));
  }
  return item;
}

}  // namespace transcreate
