# From case files to an encrypted release in English, Korean and Spanish.
# `transcreate stages NAME` lists a stage's options.
version: 1
seed: 7
source: en-US
pairs: [ko-KR, es-ES]  # each makes a 2 x 2 matrix with the source
matrix: per-pair  # an unfinished pair holds back no other

providers:
  memory: {kind: memory, path: memory/en-ko.tsv, any_slot_names: true}
  memory-es: {kind: memory, path: memory/en-es.tsv, any_slot_names: true}
  memory-back: {kind: memory, path: memory/ko-en.tsv, any_slot_names: true}
  apertium: {kind: apertium}

stages:
  cases:
    uses: ingest
    with: {path: cases/*.csv, id: case_no, text: summary, category: iccs}
    max_rejected: 5%
  picked:  # commit picks.jsonl, and new cases leave the picks as they are
    uses: sample
    needs: [cases]
    with: {count: 45, by: category, keep: picks.jsonl}
  tasks:  # reads templates/ and cultures/
    uses: subgoals
    needs: [picked]
    with: {categories: all}
  masked:
    uses: obfuscate
    needs: [tasks]
  translated:
    uses: translate
    needs: [masked]
    with:
      providers: [memory, memory-es, apertium]
      slots: stand-ins
      punctuation: mend
      varieties: all
  checked:
    uses: backcheck
    needs: [translated]
    with: {providers: [memory-back, apertium], reply: json}  # `reply` is for a `judge`, if you add one
  reviewed:  # holds back the molds that need a person; see `transcreate review`
    uses: review
    needs: [checked]
    with: {policy: [flagged, unchecked, machine]}
  cells:
    uses: fill
    needs: [reviewed]
  audited:
    uses: audit
    needs: [cells]
    with: {reply: json}
  cleared:  # the same for single cells
    uses: review
    needs: [audited]
  parts:  # a release fixes each task's side for good, in ledger.jsonl
    uses: split
    needs: [cleared]
    with: {public: 0.64, by: domain, together: template}
  release:  # `run` writes a draft; `transcreate release v1` makes releases/v1
    uses: export
    needs: [parts]
    with:
      draft: true
      to: release
      recipients: keys/release.pub
      card: {contains: "invented, harmless stand-ins for harmful requests"}
