# What courts write around the names of offences. `classify` reads these with or without a starter.
# They are model-written, and no lawyer has checked them. Patterns are RE2.

# Korean courts add "case against the accused" and "and others" to the last offence.
closings: [피고사건, 등]

# The start of an item in brackets that says what the offences after it are to the case.
label: '[^(\[{（]*?죄\s*명\s*[:：]?\s*'

# The first pattern that is found in a label gives its role. Any other label marks an alternative.
roles:
  '취소|철회|변경전': withdrawn
  '(일부|피고인).*(예비|택일|선택)': alternative
  '일부|피고인': added      # for some counts or some defendants, so the charge stands too
  '인정': found
  '예비|택일|선택': alternative
  '추가|병합': added
  '변경|정정': amended
  '주위': charged
