#include <fmt/core.h>

#include "model/fields.hpp"
#include "stages/export/description.hpp"

namespace transcreate::exporting {
namespace {

/// The JSON-LD context that the Croissant 1.0 specification prescribes.
Object context() {
  Object terms{{"@language", "en"},
               {"@vocab", "https://schema.org/"},
               {"sc", "https://schema.org/"},
               {"cr", "http://mlcommons.org/croissant/"},
               {"rai", "http://mlcommons.org/croissant/RAI/"},
               {"dct", "http://purl.org/dc/terms/"},
               {"conformsTo", "dct:conformsTo"},
               {"data", Object{{"@id", "cr:data"}, {"@type", "@json"}}},
               {"dataType", Object{{"@id", "cr:dataType"}, {"@type", "@vocab"}}},
               {"examples", Object{{"@id", "cr:examples"}, {"@type", "@json"}}}};
  for (const std::string_view term : {"citeAs",       "column",
                                      "extract",      "field",
                                      "fileProperty", "fileObject",
                                      "fileSet",      "format",
                                      "includes",     "isLiveDataset",
                                      "jsonPath",     "key",
                                      "md5",          "parentField",
                                      "path",         "recordSet",
                                      "references",   "regex",
                                      "repeated",     "replace",
                                      "separator",    "source",
                                      "subField",     "transform",
                                      "samplingRate", "equivalentProperty"}) {
    terms.append(term, fmt::format("cr:{}", term));
  }
  return terms;
}

Object file_object(const std::string& name, const Value& entry, std::string_view format,
                   std::string_view description) {
  return {{"@type", "cr:FileObject"},
          {"@id", name},
          {"name", name},
          {"description", description},
          {"contentUrl", name},
          {"contentSize", to_json(entry["bytes"]) + " B"},
          {"encodingFormat", format},
          {"sha256", entry["sha256"]}};
}

Object record_set(const std::vector<std::string>& columns, const std::string& file) {
  Array fields;
  for (const std::string& column : columns) {
    // mlcroissant cannot load a list of objects from a column.
    if (column == field::rubric) continue;
    Object field{{"@type", "cr:Field"},
                 {"@id", "cells/" + column},
                 {"name", column},
                 {"dataType", "sc:Text"},
                 {"source", Object{{"fileObject", Object{{"@id", file}}},
                                   {"extract", Object{{"column", column}}}}}};
    fields.emplace_back(std::move(field));
  }
  return {{"@type", "cr:RecordSet"},
          {"@id", "cells"},
          {"name", "cells"},
          {"description", "A record may also have `rubric`, a list of {question, dimension}."},
          {"field", fields}};
}

}  // namespace

Value croissant(const Description& about) {
  const Card& card = about.card;
  Object dataset{
      {"@context", context()},
      {"@type", "sc:Dataset"},
      {"conformsTo", "http://mlcommons.org/croissant/1.0"},
      {"name", card.title},
      {"description", card.description},
      {"license", card.license_link.empty() ? card.license : card.license_link},
      {"inLanguage", Array(about.census.languages.begin(), about.census.languages.end())}};
  if (about.release) dataset.append("version", about.release->name);
  if (!card.url.empty()) dataset.append("url", card.url);
  if (!card.date.empty()) dataset.append("datePublished", card.date);
  if (!card.citation.empty()) dataset.append("citeAs", card.citation);
  Array creators;
  for (const std::string& name : card.authors) {
    creators.emplace_back(Object{{"@type", "sc:Person"}, {"name", name}});
  }
  if (!creators.empty()) dataset.append("creator", creators);

  Array files;
  for (const auto& [name, entry] : about.files) {
    const bool is_scrambled = name.ends_with(".xor.jsonl");
    if (!is_scrambled && !name.ends_with(".age")) continue;
    files.emplace_back(file_object(
        name, entry, is_scrambled ? "application/jsonlines" : "application/octet-stream",
        is_scrambled ? "Texts are XORed with the canary's hash." : "Encrypted with age."));
  }
  const std::string plain = about.stem + ".jsonl";
  const Value* encrypted = about.files.find(plain + ".age");
  if (encrypted) {
    files.emplace_back(file_object(plain, (*encrypted)["plain"], "application/jsonlines",
                                   "Not distributed: decrypt the .age file of this name."));
  }
  dataset.append("distribution", files);
  dataset.append("recordSet", Array{record_set(about.census.columns,
                                               encrypted ? plain : about.stem + ".xor.jsonl")});
  return dataset;
}

}  // namespace transcreate::exporting
