source: en-US
pairs: [ko-KR]
taxonomy: taxonomy.yaml
providers:
  memory: {kind: memory, path: en-ko.tsv}
stages:
  cases: {uses: ingest, with: {path: cases.jsonl}}
  classed: {uses: classify, needs: [cases], with: {offence: charge, rules: {theft: "0502"}}}
  tasks: {uses: subgoals, needs: [classed]}
  translated: {uses: translate, needs: [tasks], with: {providers: [memory]}}
  reviewed: {uses: review, needs: [translated], with: {policy: [all]}}
  cells: {uses: fill, needs: [reviewed]}
  final: {uses: review, needs: [cells]}
