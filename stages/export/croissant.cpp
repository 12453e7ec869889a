#include <fmt/core.h>

#include "core/strings.hpp"
#include "model/fields.hpp"
#include "stages/export/description.hpp"
#include "stages/export/metadata.hpp"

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

/// An id is an IRI, which has no spaces.
std::string field_id(std::string_view column) { return "cells/" + replace_all(column, " ", "%20"); }

Object record_set(const std::vector<std::string>& columns, const std::string& file) {
  Array fields;
  for (const std::string& column : columns) {
    // mlcroissant cannot load a list of objects from a column.
    if (column == field::rubric) continue;
    Object field{{"@type", "cr:Field"},
                 {"@id", field_id(column)},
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

/// What is not in the form that Croissant asks for is left out; `metadata_warnings` says so.
void add_credits(const Card& card, Object& dataset) {
  if (const Licence licence(card); !licence.url.empty()) {
    dataset.append("license", licence.url);
  } else if (licence.is_stated()) {
    dataset.append("license", Object{{"@type", "sc:CreativeWork"}, {"name", card.license}});
  }
  if (is_web_address(card.url)) dataset.append("url", card.url);
  if (is_iso_date(card.date)) dataset.append("datePublished", card.date);
  if (!card.citation.empty()) dataset.append("citeAs", card.citation);
  Array creators;
  for (const std::string& name : card.authors) {
    creators.emplace_back(Object{{"@type", "sc:Person"}, {"name", name}});
  }
  if (!creators.empty()) dataset.append("creator", creators);
}

}  // namespace

Value croissant(const Description& about) {
  const Card& card = about.card;
  Object dataset{
      {"@context", context()},
      {"@type", "sc:Dataset"},
      {"conformsTo", "http://mlcommons.org/croissant/1.0"},
      {"name", about.title()},
      {"description",
       about.is_draft ? fmt::format("{} {}", draft_notice, card.description) : card.description},
      {"inLanguage", Array(about.census.languages.begin(), about.census.languages.end())}};
  if (about.is_draft) dataset.append("creativeWorkStatus", "Draft");
  if (about.release) dataset.append("version", about.release->name);
  add_credits(card, dataset);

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
                                   "Not distributed: decrypt the .age file of this name to a place "
                                   "outside the release, and map this id to it."));
  }
  dataset.append("distribution", files);
  dataset.append("recordSet", Array{record_set(about.census.columns,
                                               encrypted ? plain : about.stem + ".xor.jsonl")});
  return dataset;
}

}  // namespace transcreate::exporting
