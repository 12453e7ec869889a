#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "release/ledger.hpp"
#include "stages/export/census.hpp"
#include "stages/export/design.hpp"
#include "transcreate/setting.hpp"

/// What a release says about itself. None of it holds prompt text or a local path.
namespace transcreate::exporting {

/// The curator's own statements, from the option `card`.
struct Card {
  explicit Card(const Setting& settings);

  std::string title, description, warning, terms;
  std::string license, license_link, url, date, citation, contact;
  std::string reviewers;  ///< Their number and qualifications.
  std::vector<std::string> authors;
  std::vector<std::string> human_translators;  ///< The providers that hold people's translations.
};

inline constexpr std::string_view draft_notice =
    "This is a draft, not a release. Do not hand it out or publish it: its tasks may yet be moved "
    "to the private holdout.";

struct Description {
  const Card& card;
  const BenchmarkDesign& design;
  const Census& census;
  std::string stem;
  std::string canary;
  const std::optional<NamedRelease>& release;
  const Object& files;  ///< The manifest's entries of the payloads.
  bool is_signed = false;
  bool is_draft = false;

  std::string title() const;
  std::size_t machine_translated() const;
  /// None where neither the cells nor the workflow say.
  std::optional<Pair> source() const;
  /// Those that have a cell in this part; none without a source.
  std::vector<std::string> pair_names() const;
};

/// What the manifest says of the records.
Object contents_of(const Description& about);
/// A README.md for the Hugging Face Hub.
std::string dataset_card(const Description& about);
/// Croissant 1.0 metadata of the JSON Lines payload, once decrypted.
Value croissant(const Description& about);
/// What the Hub, Croissant or someone who scores the release would miss, each with the way out.
std::vector<std::string> metadata_warnings(const Description& about);

}  // namespace transcreate::exporting
