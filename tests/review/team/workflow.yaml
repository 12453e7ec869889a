version: 1
source: en-US
pairs: [ko-KR, es-KR]
matrix: per-pair
providers:
  memory: {kind: memory, path: en-ko.tsv}
stages:
  tasks: {uses: ingest, with: {path: tasks.jsonl}}
  translated: {uses: translate, needs: [tasks], with: {providers: [memory]}}
  checked: {uses: backcheck, needs: [translated]}
  reviewed: {uses: review, needs: [checked], with: {policy: [all], approvals: 2, glossary: glossary.csv}}
  cells: {uses: fill, needs: [reviewed]}
