#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "formats/record_file.hpp"
#include "model/matrix.hpp"
#include "stages/ingest/releases.hpp"
#include "stages/ingest/renamer.hpp"
#include "transcreate/options.hpp"

namespace transcreate::ingest {

enum class Layout : std::uint8_t { cases, tasks, rok_fortress };

struct Options {
  Files path;
  std::string id;
  std::string text;
  std::string category;
  TextMap columns;
  TextMap defaults;
  bool make_ids = false;
  bool strip_html = false;
  bool trim = false;
  Files taxonomy;
  bool restore_zeros = true;

  Layout layout = Layout::cases;
  bool originals = false;
  MatrixOptions matrix;

  FileFormat format = FileFormat::automatic;
  std::string encoding;
  std::string sheet;
  std::string records;
  std::string separator;
  Quotes quotes = Quotes::automatic;
  std::optional<std::int64_t> header_line;

  ReleaseReader::Options release;

  void declare(OptionSet& options);

  /// These throw `OptionError`.
  std::vector<Mapping> mappings() const;
  RecordFileOptions file_options() const;
};

}  // namespace transcreate::ingest
