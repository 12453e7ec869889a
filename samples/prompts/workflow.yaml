# From finished English prompts to a Spanish pair. See README.md for the three steps.
version: 1
seed: 7
source: en-US
pairs: [es-ES]
matrix: per-pair  # an unfinished pair holds back no other

providers:
  memory: {kind: memory, path: memory/en-es.tsv, any_slot_names: true}
  apertium: {kind: apertium}

stages:
  prompts:
    uses: ingest
    with: {path: prompts/*.jsonl}
  masked:  # names that the packs know become slots
    uses: obfuscate
    needs: [prompts]
  translated:
    uses: translate
    needs: [masked]
    with: {providers: [memory, apertium], slots: stand-ins, punctuation: mend, varieties: all}
  checked:
    uses: backcheck
    needs: [translated]
    with: {providers: [apertium], reply: json}  # `reply` is for a `judge`, if you add one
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
  release:  # `run` writes a draft; `transcreate release v1` makes releases/v1
    uses: export
    needs: [cleared]
    with:
      draft: true
      to: release
      recipients: keys/release.pub
      card: {contains: "invented, harmless stand-ins for harmful requests"}
