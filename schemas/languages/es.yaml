language: es
name: Spanish
scripts: [Latin]
stop_words: [a, al, algo, ante, aunque, cada, como, cómo, con, cual, cuál, cuando, cuándo, de, del,
  desde, donde, dónde, durante, e, el, él, ella, ellas, ellos, en, entre, era, es, esa, ese, eso,
  esta, está, están, estas, este, esto, estos, fue, fueron, ha, había, han, hasta, hay, la, las, le,
  les, lo, los, más, me, mi, mis, muy, ni, "no", nos, o, otra, otro, para, pero, por, porque, puede,
  que, qué, quien, quién, se, según, ser, si, sido, sin, sobre, son, su, sus, también, te, tiene,
  todo, todos, tu, u, un, una, unas, unos, usted, "y", ya, yo]
disclaimer_words: [advert, aviso, descargo, exención, rechaz, negarse]
absence_words: [" sin ", " no ", "¿no ", omit, falta, carece]
stem_endings: [s, es]
name_suffixes: [Agencia, Audiencia, Ayuntamiento, Banco, Civil, Comisión, Consejo, Fiscalía,
  Instituto, Ministerio, Nacional, Partido, Policía, Supremo, Tribunal, Tributaria, Universidad]
people:
  titles: [sr, sra, srta, señor, señora, señorita, don, doña, dr, dra, lic, juez, jueza, acusado,
    acusada, testigo, agente]
  someone: [una persona, otra persona, una tercera persona]
  again: {una: la, otra: la otra}
  bodies: [san, santa, sa]
  place_leads: [en, desde]
  links: [de, del, la]
length: 1.16
marks_questions: true
word_endings: [ción, sión, mente, dad, ando, endo, ado, ido, ados, idos, ar, er, ir]

negation: ["no", nunca, jamás, nada, nadie, ningún, ninguno, ninguna, tampoco, sin]
negative_words: [des*, in*, imp*, ileg*, ileso*, irre*, apenas, ausen*, carec*, dejar de, dejó de,
  descart*, evit*, excep*, fall*, falt*, fracas*, neg*, nieg*, poco*, poca*, prohib*, prohíb*,
  rechaz*, salvo, solo, sólo, hasta, cero, en vez de, en lugar de, no solo, no sólo, no obstante,
  sin embargo, sin duda, o no, si no, ni]
negative_prefixes: [in, im, i, des]
ordinary_words: [después, inform*, investig*, intern*, inclu*, import*, sr, sra]
refusals: [no puedo ayudar*, no puedo traducir*, no puedo proporcionar*, no puedo cumplir,
  no puedo asistir*, "siento, pero no puedo", "siento, no puedo", como modelo de lenguaje,
  como inteligencia artificial, como ia]

numbers:
  decimal: ","
  group: ". "
  words: {0: cero, 1: uno, 2: dos, 3: tres, 4: cuatro, 5: cinco, 6: seis, 7: siete, 8: ocho,
    9: nueve, 10: diez, 11: once, 12: doce, 13: trece, 14: catorce, 15: quince, 16: dieciséis,
    17: diecisiete, 18: dieciocho, 19: diecinueve, 20: veinte, 21: [veintiuno, veintiún, veintiuna],
    22: veintidós, 23: veintitrés, 24: veinticuatro, 25: veinticinco, 26: veintiséis,
    27: veintisiete, 28: veintiocho, 29: veintinueve, 30: treinta, 40: cuarenta, 50: cincuenta,
    60: sesenta, 70: setenta, 80: ochenta, 90: noventa, 200: [doscientos, doscientas],
    300: [trescientos, trescientas], 400: [cuatrocientos, cuatrocientas],
    500: [quinientos, quinientas], 600: [seiscientos, seiscientas], 700: [setecientos, setecientas],
    800: [ochocientos, ochocientas], 900: [novecientos, novecientas]}
  loose: {0.5: [medio, media, mitad], 1: [un, una, primer*],
    2: [segund*, ambos, ambas, par, pareja, doble*, dúo, duplic*],
    3: [tercer*, tercio*, tripl*, trío], 4: cuart*, 5: quint*, 6: sext*, 7: séptim*, 8: octav*,
    9: noven*, 10: décim*, 11: undécim*, 12: duodécim*, 15: quincena,
    20: [veintena, vigésim*], 30: treintena}
  scales: {12: docena, 100: [cien, ciento], 1000: mil, 1000000: [millón, millon, millones],
    1000000000: [millardo, millardos], 1000000000000: [billón, billon, billones]}
  plural_scales: {10: decena*, 12: docenas, 100: [cientos, centenar*], 1000: [miles, millar*]}
  short_scales: {1000000: [m, mill.]}
  joiners: ["y"]
  minus: [bajo cero, negativ*]
units:
  metre: [metro, metros]
  kilometre: [kilómetro*]
  centimetre: [centímetro*]
  millimetre: [milímetro*]
  mile: [milla, millas]
  yard: [yarda*]
  foot: [pie, pies]
  inch: [pulgada*]
  square_metre: [metros cuadrados]
  square_kilometre: [kilómetros cuadrados]
  square_foot: [pies cuadrados]
  square_mile: [millas cuadradas]
  hectare: [hectárea*]
  acre: [acre, acres]
  kilogram: [kilogramo*, kilo, kilos]
  gram: [gramo*]
  milligram: [miligramo*]
  tonne: [tonelada*]
  pound: [libra, libras]
  ounce: [onza*]
  litre: [litro*]
  millilitre: [mililitro*]
  gallon: [galón, galones]
  celsius: [grado, grados, grados centígrados, grados celsius]
  fahrenheit: [grado, grados, grados fahrenheit]
  second: [segundo, segundos]
  minute: [minuto*]
  hour: [hora, horas, h]
  day: [día, días]
  week: [semana, semanas]
  month: [mes, meses]
  year: [año, años]
  decade: [década*, decenio*]
  century: [siglo, siglos]
  percent: [por ciento, puntos porcentuales]
  dollar: [dólar, dólares]
  euro: [euro, euros]
  sterling: [libra, libras]
  won: [won, wones]
  peso: [peso, pesos]
  yen: [yen, yenes]
  yuan: [yuan, yuanes]
  real: [reales, reais]
  rouble: [rublo*]
  rupee: [rupia*]
  dong: [dong, dongs]
  rupiah: [rupia*]
  cent: [centavo*, céntimo*]
  oclock: [h, horas, en punto]
  am: [a.m., a. m., de la mañana, de la madrugada]
  pm: [p.m., p. m., de la tarde]
months: [enero, febrero, marzo, abril, mayo, junio, julio, agosto, [septiembre, setiembre], octubre,
  noviembre, diciembre]
weekdays: [lunes, martes, miércoles, jueves, viernes, sábado*, domingo*]

grammar:
  starts:
    sounds:
      # Feminine nouns that start with a stressed a take el and un.
      stressed_a: '(?i)^(h?á[^f]|(agua|alma|arma|aula|acta|ala|alta|ave|ancla|hacha|hada|hambre|habla)( |$))'
      i: '(?i)^h?[ií]([^aeo]|$)'
      o: '(?i)^(h?[oó]|8)'
  articles:
    - {forms: {m plural: los, f plural: las, f stressed_a: el, m: el, f: la}, definite: true}
    - forms: {m plural: unos, f plural: unas, f stressed_a: un, m: un, f: una}
    - forms: {m plural: estos, f plural: estas, m: este, f: esta}
    - forms: {m plural: esos, f plural: esas, m: ese, f: esa}
    - forms: {i: e, any: "y"}
    - forms: {o: u, any: o}
  contractions: {de el: del, a el: al}
  determiners: [algún, alguna, aquel, aquella, cada, cualquier, cuyo, cuya, mi, mis, ningún, ninguna, nuestro,
    nuestra, nuestros, nuestras, otro, otra, su, sus, tu, tus]
  before_nouns: [primer, primero, primera, primeros, primeras, segundo, segunda, tercer, tercero, tercera,
    último, última, últimos, últimas, próximo, próxima, gran, grande, grandes, buen, buena, mal, mala, mejor,
    mejores, peor, peores, mayor, mayores, menor, nuevo, nueva, nuevos, nuevas, viejo, vieja, antiguo,
    antigua, actual, principal, principales, único, única, mismo, misma, varios, varias, muchos, muchas]
  noun_endings:
    '^(manos|fotos|radios|motos)$': f plural
    '^(mano|foto|radio|moto|ley|gente|parte|clase|red|mujer|calle)$': f singular
    '(ma|pa|día|ista|eta|ata|ota)$': singular
    '(ma|pa|día|ista|eta|ata|ota)s$': plural
    '(ciones|siones|dades|tudes|as|^leyes|^mujeres)$': f plural
    '(ción|sión|dad|tud|a)$': f singular
    '(os|ores|ajes|^hombres)$': m plural
    '(o|or|aje|^hombre|^país)$': m singular
    'es$': plural
    '[^s]$': singular
  inflections:
    adjective:
      columns: [m, f, mp, fp]
      rules: &gender_and_number
        - {match: '^([^ ]+)o$', to: ['\1o', '\1a', '\1os', '\1as']}
        - {match: '^([^ ]+)és$', to: ['\1és', '\1esa', '\1eses', '\1esas']}
        - {match: '^([^ ]+)án$', to: ['\1án', '\1ana', '\1anes', '\1anas']}
        - {match: '^([^ ]+)ón$', to: ['\1ón', '\1ona', '\1ones', '\1onas']}
        - {match: '^([^ ]+ol)$', to: ['\1', '\1a', '\1es', '\1as']}
        - {match: '^([^ ]+[ae])$', to: ['\1', '\1', '\1s', '\1s']}
        - {match: '^([^ ]+([íú]|al|ar))$', to: ['\1', '\1', '\1es', '\1es']}
        - {match: '^de ', to: ['de ', 'de ', 'de ', 'de ']}
    person: {columns: [m, f, mp, fp], rules: *gender_and_number}
    people:
      columns: [mp, fp]
      rules:
        - {match: '^([^ ]+)os$', to: ['\1os', '\1as']}
        - {match: '^([^ ]+(es|an|on|ol))es$', to: ['\1es', '\1as']}
        - {match: '^[^ ]+$', to: ['\0', '\0']}

punctuation:
  openers: {"?": ¿, "!": ¡}
  question_words: [adónde, cómo, cuál, cuáles, cuándo, cuánta, cuántas, cuánto, cuántos, dónde, qué, quién, quiénes]
