# Releases finished cells: a signed public part in several formats, and a holdout. See
# docs/public-release.md. In a project that has run, start with
#   transcreate show cells > cells.jsonl
#   transcreate init DIR --workflow release --from cells.jsonl --pair PAIR
# Under `by`, keep only the fields that your cells have.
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
        # contains: For the content warning, what the prompts ask for.
        license: cc-by-4.0
        # reviewers: How many people reviewed it, and their qualifications.
