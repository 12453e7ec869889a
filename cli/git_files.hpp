#pragma once

#include <string_view>

/// What `init` tells git about a project.
namespace transcreate {

/// Sheets go by name, since cases and memories have the same extensions and must be committed.
inline constexpr std::string_view git_ignore_lines =
    R"(# The store, and what an interrupted command leaves
.transcreate/
.transcreate-slurm/
.*.staging/
.*.tmp

# Secret keys and passphrases
*.key
*.sec
/keys/*
!/keys/*.pub

# The draft. Named releases, in releases/ and holdouts/, are committed.
/release/
/holdout/

# Decrypted payloads
public.jsonl
public.*.jsonl
public.csv
public.tsv
public.*.tsv
public.parquet
private.jsonl
private.*.jsonl
private.csv
private.tsv
private.*.tsv
private.parquet
!public.xor.jsonl

# Files for translators and reviewers: in exchange/, or named after their language, as ko.xlsx is
/exchange/
*.xlf
*.xliff
*.sdlxliff
*.mqxliff
*.mqxlz
*.mxliff
/[a-z][a-z].xlsx
/[a-z][a-z].csv
/[a-z][a-z].tmx
/[a-z][a-z].*.xlsx
/[a-z][a-z].*.csv
/[a-z][a-z]-[A-Z][A-Z].xlsx
/[a-z][a-z]-[A-Z][A-Z].csv
/[a-z][a-z]-[A-Z][A-Z].*.xlsx
/[a-z][a-z]-[A-Z][A-Z].*.csv
/approved*.tmx
/names.xlsx
/names.csv
/names-*.xlsx
/cells.xlsx
/cells.csv
/review.xlsx
/review.csv
/review.*.xlsx
/review.*.csv
/offences.xlsx
/offences.csv
/offences.tsv
/tasks.xlsx
/tasks.csv
/tasks.tsv
.*.xlsx
.*.csv
.*.tsv
.*.tmx
~$*
.~lock.*

# Backups, and the report that quotes texts
/decisions.jsonl
/answers.backup
/private.html

# The project's own data, where it has one of the names above
!/cases/**/public.*
!/cases/**/private.*
!/prompts/**/public.*
!/prompts/**/private.*
!/memory/**/public.*
!/memory/**/private.*
!/memory/**/*.xlf
!/memory/**/*.xliff
)";

inline constexpr std::string_view git_attribute_lines =
    R"(# A release is checked byte for byte, so git must not convert its line ends.
/releases/** -text
/holdouts/** -text
*.age binary
/ledger.jsonl text eol=lf
/decisions/*.jsonl text eol=lf
# The picks and sides of two branches are merged by taking the lines of both.
/picks*.jsonl text eol=lf merge=union
/sides.jsonl text eol=lf merge=union
)";

}  // namespace transcreate
