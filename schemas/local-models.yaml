# What `kind: transformers` uses where a workflow names no model; see docs/models.md.
# Each is pinned to a commit, so that a whole team gets the same answers.
models:
  embed:
    name: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
    revision: e8f8c211226b894fcb81acc59f3b34ba3efd5f42
    megabytes: 490
  entail:
    name: MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7
    revision: b5113eb38ab63efdd7f280f8c144ea8b13f978ce
    megabytes: 580
  align:
    name: sentence-transformers/LaBSE
    revision: 836121a0533e5664b21c7aacc5d22951f2b8b25b
    megabytes: 1900
  find_names:
    name: dslim/bert-base-NER
    revision: d1a3e8f13f8c3566299d95fcfc9a8d2382a9affc
    megabytes: 440
    language: en
  quote:
    name: deepset/tinyroberta-squad2
    revision: 12b287c9df677e28b07f0a023850dba68c997dbf
    megabytes: 330
    language: en
  translate:
    name: google-t5/t5-small
    revision: df1b051c49625cf57a3d0d8d3863ed4d13564fe4
    megabytes: 250

# What `models install` can set the environment up with. The sizes are on disk, for Linux.
installers:
  pip:
    megabytes: 6000
    packages: [torch>=2.7, "transformers>=5,<6", sentencepiece, protobuf]
  micromamba:
    megabytes: 2000
    packages: [python=3.12, pytorch-cpu>=2.7, "transformers>=5,<6", sentencepiece, protobuf]
