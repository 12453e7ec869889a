language: fr
name: French
scripts: [Latin]
stop_words: [à, a, au, aux, avec, c, ce, ces, cet, cette, comme, comment, d, dans, de, des, donc,
  dont, du, elle, elles, en, entre, est, et, été, être, il, ils, j, je, l, la, le, les, leur, leurs,
  lui, ma, mais, me, mes, mon, "n", ne, nous, "on", ont, ou, où, par, pas, peut, plus, pour, qu,
  quand, que, quel, quelle, qui, s, sa, se, ses, si, son, sont, sous, sur, tous, tout, très, un,
  une, vous, votre, "y"]
disclaimer_words: [avertis, mise en garde, clause de non-responsabilité, refus]
absence_words: [" sans ", " pas ", omet, manque, aucun, absen]
stem_endings: [s, x, e, es]
name_suffixes: [Agence, Assemblée, Banque, Commission, Conseil, Cour, Direction, Institut,
  Ministère, National, Nationale, Parti, Préfecture, Tribunal, Université]
people:
  titles: [m, mme, mlle, monsieur, madame, maître, dr, juge, prévenu, prévenue, témoin]
  bodies: [saint, sainte, sarl]
  place_leads: [en, dans]
  links: [de, du, le]
length: 1.18
marks_questions: true
word_endings: [tion, sion, ment, ité, ant, ez, er, és]

negation: [pas, jamais, rien, aucun, aucune, sans, non, nul, nulle, guère]
negative_words: [ne, n', in*, imp*, illég*, irr*, dés*, absen*, cess*, échou*, empêch*, évit*, faux,
  interdi*, manqu*, nie*, nié*, peu, personne, refus*, rejet*, sauf, seul*, au lieu de,
  non seulement, pas seulement, sans doute, ou non, ou pas, ni]
negative_prefixes: [in, im, il, ir, dés, non]
ordinary_words: [inform*, intern*, import*, mme]
refusals: [je ne peux pas vous aider, je ne peux pas t'aider, je ne peux pas aider,
  je ne peux pas traduire, je ne peux pas fournir, je ne peux pas répondre,
  je ne suis pas en mesure, "désolé, mais je ne", en tant qu'ia, en tant que modèle]

numbers:
  decimal: ","
  group: " ."
  words: {0: zéro, 2: deux, 3: trois, 4: quatre, 5: cinq, 6: six, 7: sept, 8: huit, 10: dix,
    11: onze, 12: douze, 13: treize, 14: quatorze, 15: quinze, 16: seize, 17: dix-sept,
    18: dix-huit, 19: dix-neuf, 20: vingt, 30: trente, 40: quarante, 50: cinquante, 60: soixante,
    70: septante, 80: [quatre-vingt, quatre-vingts, huitante], 90: nonante}
  loose: {0.25: quart, 0.5: [demi, demie, moitié], 1: [un, une, premier*, première*],
    2: [deuxième*, second*, doubl*, paire, couple], 3: [troisième*, tiers, tripl*], 4: quatrième*,
    5: cinquième*, 6: sixième*, 7: septième*, 8: huitième*, 9: [neuf, neuvième*],
    10: dixième*, 11: onzième*, 12: douzième*, 13: xiiie, 14: xive, 15: [quinzaine, xve], 16: xvie,
    17: xviie, 18: xviiie, 19: xixe, 20: [vingtaine, vingtième, xxe], 21: xxie, 30: trentaine}
  scales: {12: douzaine, 100: [cent, cents], 1000: mille, 1000000: [million, millions],
    1000000000: [milliard, milliards], 1000000000000: [billion, billions]}
  plural_scales: {10: dizaine*, 12: douzaines, 100: centaine*, 1000: millier*}
  short_scales: {1000: k, 1000000: [m, mio, mln], 1000000000: [md, mds, mrd]}
  joiners: [et]
  minus: [sous zéro, négati*]
units:
  metre: [mètre*]
  kilometre: [kilomètre*]
  centimetre: [centimètre*]
  millimetre: [millimètre*]
  mile: [mile, miles]
  foot: [pied, pieds]
  inch: [pouce, pouces]
  square_metre: [mètres carrés]
  square_kilometre: [kilomètres carrés]
  hectare: [hectare*]
  acre: [acre, acres]
  kilogram: [kilogramme*, kilo, kilos]
  gram: [gramme*]
  milligram: [milligramme*]
  tonne: [tonne, tonnes]
  pound: [livre, livres]
  ounce: [once, onces]
  litre: [litre*]
  gallon: [gallon*]
  celsius: [degré, degrés, degrés celsius]
  fahrenheit: [degré, degrés, degrés fahrenheit]
  second: [seconde, secondes]
  minute: [minute*]
  hour: [heure, heures, h]
  day: [jour, jours, journée*]
  week: [semaine*]
  month: [mois]
  year: [an, ans, année*]
  decade: [décennie*]
  century: [siècle*]
  percent: [pour cent]
  dollar: [dollar*]
  euro: [euro, euros]
  sterling: [livre, livres]
  won: [won, wons]
  yen: [yen, yens]
  yuan: [yuan*]
  real: [réaux, reais]
  rouble: [rouble*]
  rupee: [roupie*]
  dong: [dong, dongs]
  rupiah: [roupie*, rupiah*]
  cent: [centime*]
  oclock: [h, heure, heures]
months: [janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre,
  décembre]
weekdays: [lundi*, mardi*, mercredi*, jeudi*, vendredi*, samedi*, dimanche*]

grammar:
  starts:
    sounds:
      vowel: '(?i)^([aeiouàâäéèêëîïôöùûüœæ]|y[^aeiouàâéèêëîïôöùûü]|h[aeiouàâéèêëîïôöùûüy])'
      # Words with an aspirated h, by their starts, and the few others that refuse elision.
      aspirated: '(?i)^(h(ach|ack|agard|aie|aillon|ai[nrs]|aï[kr]|al(l[^u]|te|o($|s)|et|al)|âl|am[abemps]|an[cdgnost]|ap|ar[acdegilnp]|asard|asch|ât|au[bst]|av[aer]|aye|[eé]nn|ér(a[ur]|iss|on|os)|ern|ers|êtr|eurt|ez|ibou|ic|ideu|i[eé]r|ind|ip-|ippi|iss|it|obb|oc|ol[dàl]|omard|on[dgnt]|oo|oqu|or(d|mis|s)|ot[t-]|ou|ubl|uch|u[eé]|ugu|uit|ul|um(er|mu)|un|upp|ur[lo]|uss|utt)|onz|oui($| |st))'
  articles:
    - {forms: {plural: les, m aspirated: le, f aspirated: la, vowel: "l'", m: le, f: la}, definite: true}
    - forms: {plural: des, m: un, f: une}
    - forms: {plural: ces, m aspirated: ce, m vowel: cet, m: ce, f: cette}
    - forms: {plural: mes, f aspirated: ma, vowel: mon, m: mon, f: ma}
    - forms: {plural: ses, f aspirated: sa, vowel: son, m: son, f: sa}
    - forms: {aspirated: de, vowel: "d'", any: de}
    - forms: {aspirated: que, vowel: "qu'", any: que}
  contractions: {de le: du, de les: des, à le: au, à les: aux}
  contracts_names: true
  locatives:
    en:
      forms: {definite plural: aux, definite m aspirated: au, definite m vowel: en, definite m: au,
        definite f: en, any: à}
      mistaken_for: à
  before_nouns: [premier, première, premiers, premières, deuxième, troisième, dernier, dernière, derniers,
    dernières, prochain, prochaine, grand, grande, petit, petite, bon, bonne, mauvais, mauvaise, meilleur,
    meilleure, nouveau, nouvel, nouvelle, vieux, vieille, ancien, ancienne, principal, principale, seul, seule]
  determiners: [chaque, leur, leurs, nos, notre, ta, tes, ton, vos, votre]
  noun_endings:
    '(tions|sions|ités|ances|ences|ures|ies|ettes|esses|ières|ées)$': f plural
    '(tion|sion|ité|ance|ence|ure|ie|ette|esse|ière|ée)$': f singular
    '(ments|ismes|ages|eaux|iers|ens|ants|ats)$': m plural
    '(ment|isme|age|eau|ier|en|ant|at)$': m singular
    '[^sxz]$': singular
  inflections:
    adjective:
      columns: [m, f, mp, fp]
      rules: &gender_and_number
        - {match: '^([^ ]*[gG]rec)$', to: ['\1', '\1que', '\1s', '\1ques']}
        - {match: '^([^ ]+)c$', to: ['\1c', '\1que', '\1cs', '\1ques']}
        - {match: '^([^ ]+e)$', to: ['\1', '\1', '\1s', '\1s']}
        - {match: '^([^ ]+(en|on))$', to: ['\1', '\1ne', '\1s', '\1nes']}
        - {match: '^([^ ]+s)$', to: ['\1', '\1e', '\1', '\1es']}
        - {match: '^([^ ]+)al$', to: ['\1al', '\1ale', '\1aux', '\1ales']}
        - {match: '^([^ ]+(in|an|nd|ol|[iéu]))$', to: ['\1', '\1e', '\1s', '\1es']}
    person: {columns: [m, f, mp, fp], rules: *gender_and_number}

punctuation:
  spaced_marks: ["?", "!", ";"]
