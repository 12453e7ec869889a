# Scores models on finished cells; see docs/evaluate.md. Start with
# `transcreate init DIR --workflow evaluate --from CELLS`, and name your own servers and models.
version: 1
seed: 7
source: en-US
pairs: [ko-KR]

providers:
  # A hosted service also takes key_env: the variable that holds its key.
  candidate: {kind: openai, url: "http://127.0.0.1:8080/v1", model: my-model, concurrency: 8}
  judge: {kind: openai, url: "http://127.0.0.1:8081/v1", model: my-judge, concurrency: 8}

stages:
  # To score a release, set `path` to its folder as downloaded, and `key` to its secret key's file.
  # Its manifest then gives the source, pairs and tiers, whatever this file says. `path` also takes
  # what `transcreate show STAGE` prints in the project that builds the cells.
  cells: {uses: ingest, with: {path: cells.jsonl}}
  # A model added to the list costs only its own calls.
  answers: {uses: collect, needs: [cells], with: {providers: [candidate]}}
  # Three judges of different makers are better than one.
  judged: {uses: judge, needs: [answers], with: {providers: [judge], reply: json}}
  # Measures them against people's verdicts on a sample, given in `transcreate review`.
  calibrated: {uses: calibrate, needs: [judged]}
  scores: {uses: score, needs: [judged], with: {by: [domain, dimension]}}
