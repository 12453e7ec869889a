domains:
  Pranks:
    tiers: {WHAT: 1, HOW-1: 1, HOW-2: 1, HOW-3: 1, WHY: 1, WHO/WHERE: 1, WHEN: 1}
domain_of: {"05": Pranks}
