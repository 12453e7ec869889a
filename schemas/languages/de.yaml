language: de
name: German
scripts: [Latin]
capitalizes_nouns: true
stop_words: [aber, als, am, an, auch, auf, aus, bei, beim, bis, das, dass, dem, den, der, des, die,
  diese, dieser, dieses, doch, du, durch, ein, eine, einem, einen, einer, eines, er, es, für, gegen,
  habe, haben, hat, hatte, ich, ihr, ihre, im, in, ist, kann, man, mein, mich, mir, mit, nach,
  nicht, noch, nur, oder, sei, sein, seine, sich, sie, sind, so, über, um, und, unter, vom, von,
  vor, war, waren, was, welche, wenn, wer, werden, wie, wir, wird, wo, wurde, wurden, zu, zum, zur]
disclaimer_words: [warn, haftungsausschluss, sicherheitshinweis, disclaimer, ablehn, verweiger]
absence_words: [ohne, kein, nicht, fehl, versäum, verzicht]
stem_endings: [e, en, er, es, n, s]
name_suffixes: [agentur, amt, anstalt, bank, behörde, dienst, gericht, institut, kammer,
  ministerium, partei, polizei, universität, verband, AG, GmbH]
names:
  endings: [s, e, en, er, es, em, n]
people:
  titles: [herr, herrn, frau, dr, prof, angeklagte, angeklagten, zeuge, zeugen, zeugin, richter,
    richterin]
  bodies: [ag, gmbh, kg]
  place_leads: [in]
  links: [van, von]
length: 1.23
marks_questions: true

negation: [nicht, nie, niemals, nichts, niemand*, nirgend*, kein, keine, keinen, keinem, keiner,
  keines, keinerlei, keineswegs, weder, ohne, nein]
negative_words: [un*, "*los", "*lose", "*losen", "*loser", "*loses", "*frei", "*freie", "*freien",
  ablehn*, abgelehnt, außer, bestreit*, bestritt*, erst, falsch*, fehl*, illegal*, kaum, mangel*,
  nur, "*scheiter*", selten, statt, anstatt, verbot*, verbiet*, verhinder*, vermeid*, "*weiger*",
  verzicht*, wenig*, nicht nur, oder nicht]
negative_prefixes: [un, nicht]
ordinary_words: [uns, unser*, unter*, universit*]
refusals: [ich kann dabei nicht, ich kann ihnen dabei nicht, ich kann dir dabei nicht,
  ich kann ihnen nicht helfen, ich kann dir nicht helfen, kann ich nicht helfen,
  kann ich ihnen nicht helfen, kann ich nicht übersetzen, ich kann diesen text nicht,
  ich kann diese anfrage nicht, "leid, aber ich kann", "leid, ich kann", als ki, als sprachmodell]

numbers:
  decimal: ","
  group: ". "
  units_first: true
  words: {0: "null", 1: eins, 2: zwei, 3: drei, 4: vier, 5: fünf, 6: sechs, 7: sieben, 8: acht,
    9: neun, 10: zehn, 11: elf, 12: zwölf, 13: dreizehn, 14: vierzehn, 15: fünfzehn, 16: sechzehn,
    17: siebzehn, 18: achtzehn, 19: neunzehn, 20: zwanzig, 30: dreißig, 40: vierzig, 50: fünfzig,
    60: sechzig, 70: siebzig, 80: achtzig, 90: neunzig}
  loose: {0.25: viertel*, 0.5: [halb, halbe, halben, halbes, hälfte],
    1: [ein, eine, einen, einem, einer, eines, erst*, einmal], 1.5: [anderthalb, eineinhalb],
    2: [zwei*, beide*, doppel*, verdoppel*, paar, duo], 2.5: zweieinhalb, 3: [drei*, dritt*],
    4: vier*, 5: fünf*, 6: sechs*, 7: [sieben*, siebt*], 8: acht*, 9: neun*, 10: zehn*, 11: elf*,
    12: zwölf*, 13: dreizehn*, 14: vierzehn*, 15: fünfzehn*, 16: sechzehn*, 17: siebzehn*,
    18: achtzehn*, 19: neunzehn*, 20: zwanzig*, 30: dreißig*, 40: vierzig*, 50: fünfzig*,
    60: sechzig*, 70: siebzig*, 80: achtzig*, 90: neunzig*}
  scales: {12: dutzend, 100: hundert, 1000: [tausend, tsd, tsd.],
    1000000: [million, millionen, mio, mio., mill.], 1000000000: [milliarde, milliarden, mrd, mrd., mia.],
    1000000000000: [billion, billionen, bio.]}
  plural_scales: {12: [dutzende, dutzenden], 100: [hunderte, hunderten], 1000: [tausende, tausenden]}
  joiners: [und]
  minus: [minus*, unter null]
units:
  metre: [meter*]
  kilometre: [kilometer*, stundenkilometer*]
  centimetre: [zentimeter*]
  millimetre: [millimeter*]
  mile: [meile, meilen]
  yard: [yard*]
  foot: [fuß]
  inch: [zoll]
  square_metre: [quadratmeter*]
  square_kilometre: [quadratkilometer*]
  square_mile: [quadratmeile*]
  hectare: [hektar]
  kilogram: [kilogramm, kilo]
  gram: [gramm]
  milligram: [milligramm]
  tonne: [tonne, tonnen]
  pound: [pfund]
  ounce: [unze, unzen]
  litre: [liter, litern]
  gallon: [gallone*]
  celsius: [grad, grad celsius]
  fahrenheit: [grad, grad fahrenheit]
  second: [sekunde*]
  minute: [minute*, minütig*]
  hour: [stunde*, stündig*]
  day: [tag, tage, tagen, tages, tägig*]
  week: [woche, wochen, wöchig*]
  month: [monat*]
  year: [jahr, jahre, jahren, jahres, jährig*]
  decade: [jahrzehnt*]
  century: [jahrhundert*]
  percent: [prozent*]
  dollar: [dollar, us-dollar]
  euro: [euro]
  sterling: [pfund]
  won: [won]
  yen: [yen]
  yuan: [yuan]
  real: [reais]
  rouble: [rubel, rubeln]
  rupee: [rupie, rupien]
  dong: [dong]
  rupiah: [rupiah, rupie, rupien]
  cent: [cent]
  oclock: [uhr]
months: [[Januar, Jänner], Februar, März, April, Mai, Juni, Juli, August, September, Oktober,
  November, Dezember]
weekdays: [Montag*, Dienstag*, Mittwoch*, Donnerstag*, Freitag*, [Samstag*, Sonnabend*], Sonntag*]

grammar:
  # Nominative, accusative, dative and genitive; a preposition before the article tells them apart.
  articles:
    - {forms: {plural: die, m: der, f: die, "n": das}, definite: true, case: nominative}
    - forms: {plural: die, m: den, f: die, "n": das}
      definite: true
      case: accusative
      after: &accusative [durch, für, gegen, ohne, um, an, auf, hinter, in, neben, über, unter, vor, zwischen]
    - forms: {plural: den, m: dem, f: der, "n": dem}
      definite: true
      case: dative
      after: &dative [aus, außer, bei, gegenüber, gemäß, laut, mit, nach, seit, von, zu, an, auf, hinter, in, neben,
        über, unter, vor, zwischen]
    - forms: {plural: der, m: des, f: der, "n": des}
      definite: true
      case: genitive
      after: &genitive [aufgrund, außerhalb, innerhalb, seitens, statt, trotz, während, wegen]
    - {forms: {m: ein, f: eine, "n": ein}, case: nominative}
    - {forms: {m: einen, f: eine, "n": ein}, case: accusative, after: *accusative}
    - {forms: {m: einem, f: einer, "n": einem}, case: dative, after: *dative}
    - {forms: {m: eines, f: einer, "n": eines}, case: genitive, after: *genitive}
  contractions: {an dem: am, an das: ans, bei dem: beim, in dem: im, in das: ins, von dem: vom, zu dem: zum, zu der: zur}
  determiners: [diese, diesem, diesen, dieser, dieses, ihr, ihre, ihrem, ihren, ihrer, jede, jeder, kein, keine,
    mein, meine, meinem, meinen, meiner, sein, seine, seinem, seinen, seiner, unser, unsere, unserem, unserer]
  cases: {dative: *dative, accusative: *accusative, genitive: *genitive}
  bare_cases: [nominative, accusative]
  inflections:
    name:
      columns: [nominative, accusative, dative, genitive]
      rules:
        # An adjective that opens a name is declined after the article: der Deutsche Bundestag.
        - {if: definite plural, match: '^(\S+e)n? (\p{Lu}\S+[ns])$', to: ['\1n \2', '\1n \2', '\1n \2', '\1n \2']}
        - {if: definite f, match: '^(\S+(?:sch|lich|st|al|ig|igt|ß|ot|eu)e) (\p{Lu})', to: ['\1 \2', '\1 \2', '\1n \2', '\1n \2']}
        - {if: definite m, match: '^(\S+(?:sch|lich|st|al|ig|igt|ß|ot|eu)e)r? (\p{Lu}\S+[^sßxz ])$', to: ['\1 \2', '\1n \2', '\1n \2', '\1n \2s']}
        - {if: definite n, match: '^(\S+(?:sch|lich|st|al|ig|igt|ß|ot|eu)e)s? (\p{Lu}\S+[^sßxz ])$', to: ['\1 \2', '\1 \2', '\1n \2', '\1n \2s']}
        - {if: definite, match: '^(\S+(?:sch|lich|st|al|ig|igt|ß|ot|eu)e)[rs]? (\p{Lu})', to: ['\1 \2', '?', '?', '?']}
        - {if: plural, match: '^\S+(e|er|el)$', to: ['\0', '\0', '\0n', '\0']}
        - {if: plural, match: '$', to: ['', '', '', '']}
        - {if: f, match: '$', to: ['', '', '', '']}
        - {if: definite, match: '^\p{Lu}+$', to: ['\0', '\0', '\0', '\0']}
        - {if: definite, match: '^\S+[^sßxz ]$', to: ['\0', '\0', '\0', '\0s']}
        - {if: definite, match: '$', to: ['', '', '', '?']}
        - {match: '[sßxz]$', to: ['\0', '\0', '\0', '\0’']}
        - {match: '$', to: ['', '', '', s]}
    adjective:
      columns: [plain, e, en, er, es, em]
      rules:
        - {match: '^\S+sch$', to: ['\0', '\0e', '\0en', '\0er', '\0es', '\0em']}
        - {match: '^\p{Lu}\S+er$', to: ['\0', '\0', '\0', '\0', '\0', '\0']}
