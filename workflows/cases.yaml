# From real cases to a diverse sample of tasks that rest on their facts. See docs/facts.md and
# docs/sampling.md. Start with `transcreate init DIR --workflow cases --from FILE`. Name the
# file's columns under `cases`, write templates with `transcreate new category CODE`, and run
# `transcreate models install` once. When the tasks read well, go on from `picked` with the stages
# that `transcreate init DIR --from FILE --pair PAIR` writes, from `masked` to the release.
version: 1
seed: 7
source: en-US

providers:
  local: {kind: transformers}  # for English; name a chat model for cases in another language

stages:
  cases:
    uses: ingest
    with: {path: cases/*.csv, id: case_no, text: summary}
  classed:  # `transcreate offences export offences.xlsx` lists what the starter lacks
    uses: classify
    needs: [cases]
    with: {offence: offence, starter: US}
  facts:  # also asks the questions on the templates' slots
    uses: extract
    needs: [classed]
    with:
      providers: local
      finder: local
      facts:
        place: In which city or state did it happen?
  tasks:
    uses: subgoals
    needs: [facts]
    with: {categories: all, unfilled: drop}
  picked:
    uses: sample
    needs: [tasks]
    with: {count: 120, by: category, compare: facts, keep: picks.jsonl}
