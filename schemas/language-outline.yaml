
# Every key below is optional; a check whose words are missing is skipped, and says so.
# The examples are Italian. schemas/language.schema.json describes each key.

# stop_words: [il, la, di, che, e]
# name_suffixes: [Agenzia, Ministero]
# names: {determiners: [il, la], never: [scrivi, spiega]}
# people: {titles: [signor, signora], someone: [una persona, "un'altra persona"]}
# length: 1.15
# marks_questions: true

# negation: [non, mai, nessun*, senza]
# negative_words: [manca*, rifiut*, vietat*]
# refusals: [non posso aiutar*]

# numbers:
#   decimal: ","
#   group: ". "
#   words: {2: due, 3: tre, 4: quattro, 5: cinque, 20: venti}
#   loose: {1: [un, uno, una, prim*], 2: [second*, entramb*]}
#   scales: {100: cento, 1000: [mille, mila], 1000000: [milione, milioni]}
# units: {kilometre: chilometr*, month: [mese, mesi], year: [anno, anni]}

# grammar:
#   starts:
#     sounds: {vowel: '(?i)^[aeiouh]', impure: '(?i)^(s[^aeiou]|z|gn|ps)'}
#   articles:
#     - forms: {m plural vowel: gli, m plural impure: gli, m plural: i, f plural: le,
#               vowel: "l'", m impure: lo, m: il, f: la}
#   contractions: {di il: del, di lo: dello, di la: della, "di l'": "dell'"}
