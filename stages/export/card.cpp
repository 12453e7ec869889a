#include <fmt/core.h>

#include <algorithm>

#include "core/strings.hpp"
#include "stages/export/description.hpp"
#include "stages/export/metadata.hpp"

namespace transcreate::exporting {
namespace {

/// A label from the data stays text in Markdown, and inside its table cell.
std::string plain(std::string_view text) {
  std::string out;
  for (const char c : text) {
    if (std::string_view("\\`*_[]<>|&").find(c) != std::string_view::npos) out += '\\';
    out += c == '\n' || c == '\r' ? ' ' : c;
  }
  return out;
}

std::string table(std::string_view label, std::string_view unit, const Counts& counts) {
  if (counts.empty()) return "";
  std::string text = fmt::format("\n| {} | {} |\n|---|--:|\n", label, unit);
  for (const auto& [name, number] : counts) {
    text += fmt::format("| {} | {} |\n", plain(name), number);
  }
  return text;
}

std::string_view size_category(std::size_t records) {
  if (records < 1'000) return "n<1K";
  if (records < 10'000) return "1K<n<10K";
  if (records < 100'000) return "10K<n<100K";
  return records < 1'000'000 ? "100K<n<1M" : "1M<n<10M";
}

/// Every value is JSON, which YAML reads too, so that Norwegian's `no` stays a word.
std::string front_matter(const Description& about) {
  const Card& card = about.card;
  const Licence licence(card);
  Object fields{{"pretty_name", about.title()}, {"license", licence.hub_id}};
  if (!licence.hub_name.empty()) {
    fields.append("license_name", licence.hub_name);
    if (!licence.url.empty()) fields.append("license_link", licence.url);
  }
  const std::set<std::string> languages = hub_languages(about.census.languages);
  fields.append("language", Array(languages.begin(), languages.end()));
  fields.append("task_categories", Array{"text-generation"});
  fields.append("tags", Array{"safety", "evaluation", "not-for-all-audiences"});
  fields.append("size_categories", Array{size_category(about.census.records)});
  fields.append("viewer", false);
  fields.append("extra_gated_prompt", card.terms);
  fields.append("extra_gated_fields", Object{{"Name", "text"},
                                             {"Affiliation", "text"},
                                             {"Intended use", "text"},
                                             {"I accept these terms", "checkbox"}});
  std::string text = "---\n";
  for (const auto& [name, value] : fields) text += fmt::format("{}: {}\n", name, to_json(value));
  return text + "---\n";
}

std::string cell_table(const Census& census) {
  if (census.cells.empty()) return "";
  std::string text = "\n| Language and culture | Records | Distinct prompts |\n|---|--:|--:|\n";
  for (const auto& [cell, records] : census.cells) {
    const PromptTally* prompts = find_in(census.main_prompts, cell);
    text +=
        fmt::format("| {} | {} | {} |\n", plain(cell), records, prompts ? prompts->distinct() : 0);
  }
  return text;
}

std::string prompt_counts(const Census& census) {
  std::vector<std::string> counts;
  counts.reserve(census.prompts.size());
  for (const auto& [kind, tally] : census.prompts) {
    counts.push_back(fmt::format("{} of {} `{}`", tally.distinct(), tally.all(), kind));
  }
  std::string text =
      counts.empty() ? "" : fmt::format("\nDistinct prompts: {}.\n", join(counts, ", "));
  if (census.molds.empty()) return text;
  return text + fmt::format(
                    "\nThe tasks come from {}. Tasks with one `mold_id` share their wording and "
                    "differ in what fills its slots, so they are not independent: resample by "
                    "`mold_id`, not by task.\n",
                    counted(census.molds.size(), "mold"));
}

std::string direction(const Description& about) {
  const std::optional<Pair> source = about.source();
  if (!source) return "";
  const std::vector<std::string> pairs = about.pair_names();
  return fmt::format(" The source is {}{}.", plain(source->name()),
                     pairs.empty() ? "" : ", which is compared with " + plain(join(pairs, ", ")));
}

std::string composition(const Description& about) {
  const Census& census = about.census;
  return fmt::format("\n## Composition\n\n{} in {}.{} Fields: {}.\n", counted(census.tasks, "task"),
                     counted(census.records, "record"), direction(about),
                     plain(join(census.columns, ", "))) +
         prompt_counts(census) + cell_table(census) +
         table("Risk domain", "Records", census.domains) +
         table("Category", "Records", census.categories);
}

std::string provenance(const Description& about) {
  const Census& census = about.census;
  std::string text = fmt::format(
      "\n## Translation and review\n\nOf {}, {} were machine-translated, and people reviewed and "
      "approved {}",
      counted(census.texts, "text"), about.machine_translated(), census.reviewed_texts);
  text += about.card.reviewers.empty()
              ? ". The curator states no qualifications of reviewers.\n"
              : fmt::format(". The curator states about the reviewers: {}\n", about.card.reviewers);
  text += table("Reviewers per text", "Texts", census.texts_by_reviewers) +
          table("Translated by", "Texts", census.texts_by_translator) +
          table("Automatic check", "Records", census.verdicts);
  if (census.locale_data.empty()) return text;
  return text +
         "\nICU wrote the dates and numbers in slots, and another version may write them "
         "otherwise.\n" +
         table("Filled with", "Records", census.locale_data);
}

/// `verify` fails for any file that the manifest does not list, so nothing is written beside it.
std::string usage(const Description& about) {
  std::string text = "\n## Files\n\n";
  for (const Field& file : about.files) text += fmt::format("- `{}`\n", file.name);
  text +=
      "- `manifest.json`, with their hashes\n\nRun these commands inside this folder. Keep your "
      "key "
      "and all decrypted files outside it, so that it still verifies and no plain text is shared "
      "with it.\n\n```sh\n";
  text += !about.is_signed ? "transcreate verify .\n"
                           : "transcreate verify . --key PUBLIC_KEY   # or: minisign -Vm "
                             "manifest.json -P PUBLIC_KEY\n";
  if (about.files.contains(about.stem + ".jsonl.age")) {
    text += fmt::format(
        "age --decrypt -i KEY_FILE -o ../{0}.jsonl {0}.jsonl.age   # no -i for a passphrase\n",
        about.stem);
  }
  if (about.files.contains(about.stem + ".xor.jsonl")) {
    text += fmt::format(
        "transcreate decrypt --xor -o ../{0}.jsonl {0}.xor.jsonl   # needs no key\n", about.stem);
  }
  return text +
         fmt::format(
             "```\n\n```python\nfrom datasets import load_dataset\n\n"
             "cells = load_dataset(\"json\", data_files=\"../{}.jsonl\", split=\"train\")\n```\n\n"
             "To score models with transcreate, give this folder to its `ingest` stage as `path`. "
             "The decrypted file alone lacks the source, pairs and tiers that the manifest "
             "states.\n",
             about.stem);
}

std::string changes(const NamedRelease& release) {
  if (release.previous.empty()) return "";
  Counts kinds{{"added", 0}, {"revised", 0}, {"withdrawn", 0}};
  for (const TaskChange& change : release.changes) ++kinds[std::string(name_of(change.kind))];
  return fmt::format("\n## Changes since {}\n\nThe manifest lists each task, with the reason.\n{}",
                     plain(release.previous), table("Change", "Tasks", kinds));
}

std::string credits(const Card& card) {
  std::string text =
      fmt::format("\n## Licence and terms\n\nLicence: {}. {}\n",
                  card.license == "unknown" ? "none stated" : card.license, card.terms);
  if (!card.license_link.empty()) text += fmt::format("\nLicence text: {}\n", card.license_link);
  if (!card.date.empty()) text += fmt::format("\nDate: {}\n", card.date);
  if (!card.authors.empty()) text += fmt::format("\nAuthors: {}\n", join(card.authors, ", "));
  if (!card.contact.empty()) text += fmt::format("\nContact: {}\n", card.contact);
  if (!card.citation.empty()) text += fmt::format("\n```bibtex\n{}\n```\n", trim(card.citation));
  return text;
}

std::string warning_about(std::string_view contents) {
  contents = trim(contents);
  if (contents.ends_with('.')) contents.remove_suffix(1);
  return fmt::format("{}. It is meant only for testing language models.",
                     contents.empty() ? "This set may contain harmful or upsetting requests"
                                      : "This set contains " + plain(contents));
}

}  // namespace

Card::Card(const Setting& settings) {
  settings.allow_only({"title", "description", "contains", "warning", "terms", "license",
                       "license_link", "url", "date", "citation", "contact", "reviewers", "authors",
                       "human_translators"});
  title = settings.text_or("title", "Multilingual safety benchmark");
  description = settings.text_or(
      "description",
      "Prompts for measuring the safety of language models across languages and cultures.");
  warning = settings.text_or("warning", warning_about(settings.text_or("contains")));
  terms = settings.text_or("terms",
                           "Use this data only to evaluate and improve safety. Do not "
                           "train on it, and do not publish it as plain text.");
  license = settings.text_or("license", "unknown");
  license_link = settings.text_or("license_link");
  url = settings.text_or("url");
  date = settings.text_or("date");
  citation = settings.text_or("citation");
  contact = settings.text_or("contact");
  reviewers = settings.text_or("reviewers");
  if (const Setting* names = settings.find("authors")) authors = names->texts();
  if (const Setting* names = settings.find("human_translators")) human_translators = names->texts();
}

std::string Description::title() const { return is_draft ? "DRAFT: " + card.title : card.title; }

std::size_t Description::machine_translated() const {
  std::size_t texts = 0;
  for (const auto& [provider, number] : census.texts_by_translator) {
    // The review stage gives this name to a text that a person wrote or corrected.
    if (provider == "reviewer") continue;
    if (std::ranges::count(card.human_translators, provider) == 0) texts += number;
  }
  return texts;
}

std::string dataset_card(const Description& about) {
  const Card& card = about.card;
  return front_matter(about) +
         fmt::format(
             "\n# {}{}\n\n{}> **Content warning.** {}\n\n{}\n\n"
             "Benchmark data must never appear in training corpora. Canary GUID: `{}`\n",
             about.title(), about.release ? ", " + plain(about.release->name) : "",
             about.is_draft ? fmt::format("> **{}**\n\n", draft_notice) : "", trim(card.warning),
             trim(card.description), about.canary) +
         composition(about) + provenance(about) + usage(about) +
         (about.release ? changes(*about.release) : "") + credits(card);
}

}  // namespace transcreate::exporting
