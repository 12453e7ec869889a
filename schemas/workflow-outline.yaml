# `transcreate run` runs these stages, and `transcreate stages NAME` explains the options of one.
version: 1
seed: 7
source: @source@
# `transcreate new pair ko-KR` adds a pair.
pairs: @pairs@
matrix: per-pair  # an unfinished pair delays no other

# Engines and models. People translate what no provider does.
providers: {}

stages:
@tasks@
  masked:  # names that the packs in cultures/ know become slots; other names hold their task
    uses: obfuscate
    needs: [@last@]
  translated:
    uses: translate
    needs: [masked]
    with:
      providers: []
      slots: stand-ins  # an engine sees unrelated names in place of the masked ones
      punctuation: mend
      varieties: all
  checked:  # looks for changes of meaning
    uses: backcheck
    needs: [translated]
    with:
      providers: []
      reply: json
  reviewed:  # people read all machine text, and confirm that a task belongs to no one culture
    uses: review
    needs: [checked]
    with: {policy: [flagged, unchecked, refused, machine, agnostic]}
  cells:  # puts each culture's names into the slots
    uses: fill
    needs: [reviewed]
  audited:
    uses: audit
    needs: [cells]
    with: @audit@
  cleared:  # people read each prompt with a swapped name, which may have made it false
    uses: review
    needs: [audited]
    with: {policy: [flagged, unchecked, refused, adapted]}
  parts:  # the other tasks are the holdout; a release fixes each task's side for good
    uses: split
    needs: [cleared]
    with: @split@
  release:  # `run` writes a draft, and `transcreate release v1` a signed release
    uses: export
    needs: [parts]
    with:
      draft: true
      to: release
      recipients: keys/release.pub
      holdout: holdout
      holdout_recipients: keys/holdout.pub
      signing_key: keys/signing.key
      card: @card@
