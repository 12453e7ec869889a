# Takes the English originals of a table in the ROK-FORTRESS layout to another pair.
#   transcreate init DIR --workflow rok-fortress-new-pair --from TABLE --pair PAIR
# The packs in cultures/ need the entities that the prompts name, and `transcreate entities export`
# lists those. This workflow makes no release; `init` without --workflow writes one that does.
# To get the same layout back: transcreate show cleared --format rok-fortress
version: 1
source: en-US
pairs: [es-ES]

providers:
  translator: {kind: apertium}

stages:
  originals:
    uses: ingest
    with: {path: tasks, layout: rok-fortress, originals: true}
  masked:
    uses: obfuscate
    needs: [originals]
  translated:
    uses: translate
    needs: [masked]
    with: {providers: [translator], slots: stand-ins, punctuation: mend, varieties: all}
  checked:
    uses: backcheck
    needs: [translated]
    with: {providers: [translator], reply: json}  # `reply` is for a `judge`, if you add one
  reviewed:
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
  cleared:
    uses: review
    needs: [audited]
