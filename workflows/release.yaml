# Releases finished cells: a signed public part in several formats, and a holdout. See
# docs/release.md. To try it, copy it over the workflow of a project that has run, after
#   transcreate show cells > cells.jsonl
#   transcreate keygen keys/holdout.key > keys/holdout.pub
#   transcreate keygen --sign keys/signing.key
# `transcreate run` then writes releases/draft, and `transcreate release v1` releases/v1.
version: 1
seed: 7
source: en-US
pairs: [ko-KR, es-ES]

stages:
  cells: {uses: ingest, with: {path: cells.jsonl}}
  parts:
    uses: split
    needs: [cells]
    with:
      public: 0.64
      by: [domain, category]
      # private: {tier: 3, category: ["0903"]}
  release:
    uses: export
    needs: [parts]
    with:
      draft: true
      to: releases/{version}
      recipients: keys/release.pub
      holdout: holdouts/{version}
      holdout_recipients: keys/holdout.pub
      signing_key: keys/signing.key
      formats: [csv, rok-fortress, inspect, lm-eval, promptfoo]  # parquet needs duckdb
      flagged: hold
      card:
        title: My safety benchmark
        license: cc-by-4.0
        # reviewers: How many people reviewed it, and their qualifications.
