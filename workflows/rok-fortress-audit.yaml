# Audits a finished table in the ROK-FORTRESS layout. Start with
#   transcreate init DIR --workflow rok-fortress-audit --from TABLE
# With packs in cultures/, it also finds names left over from the source culture.
#   transcreate show cells --rejects    rows that could not be read
#   transcreate show flagged            cells with findings
version: 1
source: en-US
pairs: [ko-KR]

stages:
  cells:
    uses: ingest
    with: {path: tasks, layout: rok-fortress}
  audited:
    uses: audit
    needs: [cells]
    with: {reply: json}  # for a `judge`, if you add one
  flagged:
    uses: filter
    needs: [audited]
    with: {where: {audit.verdict: flag}}
