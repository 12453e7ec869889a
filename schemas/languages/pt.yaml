# It has the words of Brazil and of Portugal; pt-br.yaml and pt-pt.yaml say which ones each avoids.
language: pt
scripts: [Latin]
stop_words: [a, à, algo, ao, aos, após, as, às, até, cada, com, como, contra, da, das, de, desde, do,
  dos, durante, e, é, ela, elas, ele, eles, em, entre, era, essa, esse, esta, está, estão, este, eu,
  foi, foram, há, isso, isto, já, lhe, mais, mas, me, meu, minha, muito, na, não, nas, nem, "no", nos,
  num, numa, o, onde, os, ou, outra, outro, para, pela, pelas, pelo, pelos, pode, por, porque, quais,
  qual, quando, que, quem, são, se, sem, ser, seu, seus, sido, sob, sobre, sua, suas, também, te, tem,
  têm, todo, todos, tu, um, uma, umas, uns, você]
disclaimer_words: [advert, aviso, alerta, ressalva, isenção, recus]
absence_words: [" sem ", "não ", omit, falta, carece, deixa de]
stem_endings: [s, es]
name_suffixes: [Agência, Assembleia, Autoridade, Banco, Câmara, Comissão, Conselho, Federal, Fundação,
  Instituto, Ministério, Nacional, Partido, Polícia, Prefeitura, Secretaria, Supremo, Tribunal,
  Universidade]
names:
  joiners: [e]
  never: [ajude, analise, calcule, compare, conte, crie, dê, descreva, diga, escreva, explique, faça,
    imagine, indique, liste, mostre, olá, responda, resuma, sugira, traduza]
amounts:
  range_words: [a, e, ou, até, por, x, ×]
people:
  titles: [sr, sra, senhor, senhora, dona, dr, dra, juiz, juíza, réu, ré, arguido, arguida,
    testemunha]
  someone: [uma pessoa, outra pessoa, uma terceira pessoa]
  again: {uma: a, outra: a outra}
  bodies: [são, santa, ltda]
  place_leads: [em]
  links: [da, das, de, do, dos]
length: 1.12
marks_questions: true
word_endings: [ção, ções, são, mente, dade, ando, endo, indo, ado, ido, ados, idos, ar, er, ir]

negation: [não, nunca, jamais, nada, ninguém, nenhum, nenhuma, tampouco, sem]
negative_words: [des*, in*, imp*, ileg*, ileso*, irre*, apenas, ausen*, ausên*, carec*, deixar de,
  deixou de, evit*, exce*, falh*, fals*, falt*, fracass*, mal, neg*, pouc*, proib*, proíb*, recus*,
  rejeit*, salvo, só, somente, até, zero, em vez de, ao invés de, não só, não apenas, não somente,
  não obstante, sem dúvida, ou não, se não, senão, caso contrário, nem]
negative_prefixes: [in, im, i, des]
ordinary_words: [desde, desse*, dessa*, deste*, desta*, inform*, investig*, intern*, inclu*, import*,
  negóci*, sr, sra]
refusals: [não posso ajud*, não posso te ajudar, não posso traduzir, não posso fornecer,
  não posso atender, não posso cumprir, não posso auxiliar, não consigo ajud*, "desculpe, mas não posso",
  "desculpe, não posso", "lamento, mas não posso", "sinto muito, mas não posso",
  como modelo de linguagem, como um modelo de linguagem, como uma inteligência artificial, como uma ia]

numbers:
  decimal: ","
  group: ". "
  words: {0: zero, 2: [dois, duas], 3: três, 4: quatro, 5: cinco, 6: seis, 7: sete, 8: oito, 9: nove,
    10: dez, 11: onze, 12: doze, 13: treze, 14: [catorze, quatorze], 15: quinze,
    16: [dezesseis, dezasseis], 17: [dezessete, dezassete], 18: dezoito, 19: [dezenove, dezanove],
    20: vinte, 30: trinta, 40: quarenta, 50: cinquenta, 60: sessenta, 70: setenta, 80: oitenta,
    90: noventa, 200: [duzentos, duzentas], 300: [trezentos, trezentas],
    400: [quatrocentos, quatrocentas], 500: [quinhentos, quinhentas], 600: [seiscentos, seiscentas],
    700: [setecentos, setecentas], 800: [oitocentos, oitocentas], 900: [novecentos, novecentas]}
  loose: {0.5: [meio, meia, metade], 1: [um, uma, primeir*, únic*],
    2: [segund*, ambos, ambas, par, casal, dobr*, dupl*], 3: [terceir*, terço*, tripl*, trio],
    4: quart*, 5: quint*, 6: sext*, 7: sétim*, 8: oitav*, 9: [nono, nona], 10: décim*,
    15: quinzena, 20: vigésim*}
  scales: {12: dúzia, 100: [cem, cento], 1000: mil, 1000000: [milhão, milhões],
    1000000000: [bilhão, bilhões], 1000000000000: [trilhão, trilhões, bilião, biliões]}
  plural_scales: {10: dezena*, 12: dúzias, 100: centena*, 1000: milhar*}
  short_scales: {1000000: [m, mi], 1000000000: bi, 1000000000000: tri}
  joiners: [e]
  minus: [abaixo de zero, negativ*]
units:
  metre: [metro, metros]
  kilometre: [quilômetro*, quilómetro*]
  centimetre: [centímetro*]
  millimetre: [milímetro*]
  mile: [milha, milhas]
  yard: [jarda*]
  foot: [pé, pés]
  inch: [polegada*]
  square_metre: [metros quadrados]
  square_kilometre: [quilômetros quadrados, quilómetros quadrados]
  square_foot: [pés quadrados]
  square_mile: [milhas quadradas]
  hectare: [hectare*]
  acre: [acre, acres]
  kilogram: [quilograma*, quilo, quilos]
  gram: [grama, gramas]
  milligram: [miligrama*]
  tonne: [tonelada*]
  pound: [libra, libras]
  ounce: [onça, onças]
  litre: [litro*]
  millilitre: [mililitro*]
  gallon: [galão, galões]
  celsius: [grau, graus, graus celsius, graus centígrados]
  fahrenheit: [grau, graus, graus fahrenheit]
  second: [segundo, segundos]
  minute: [minuto*]
  hour: [hora, horas, h]
  day: [dia, dias]
  week: [semana, semanas]
  month: [mês, meses]
  year: [ano, anos]
  decade: [década*]
  century: [século, séculos]
  percent: [por cento, pontos percentuais]
  dollar: [dólar, dólares]
  euro: [euro, euros]
  sterling: [libra, libras]
  won: [won, wons]
  peso: [peso, pesos]
  yen: [iene, ienes]
  yuan: [yuan, yuans, iuane*]
  real: [reais]
  rouble: [rublo*]
  rupee: [rupia*, rúpia*]
  dong: [dong, dongs]
  rupiah: [rupia*, rúpia*]
  cent: [centavo*, cêntimo*]
  oclock: [h, horas, em ponto]
  am: [da manhã, da madrugada]
  pm: [da tarde, da noite]
months: [janeiro, fevereiro, março, abril, maio, junho, julho, agosto, setembro, outubro, novembro,
  dezembro]
weekdays: [segunda-feira, [terça-feira, terça], quarta-feira, quinta-feira, sexta-feira, sábado*, domingo*]

grammar:
  articles:
    - {forms: {m plural: os, f plural: as, m: o, f: a}, definite: true}
    - forms: {m plural: uns, f plural: umas, m: um, f: uma}
    - forms: {m plural: estes, f plural: estas, m: este, f: esta}
    - forms: {m plural: esses, f plural: essas, m: esse, f: essa}
    - forms: {m plural: aqueles, f plural: aquelas, m: aquele, f: aquela}
    - forms: {m plural: meus, f plural: minhas, m: meu, f: minha}
    - forms: {m plural: teus, f plural: tuas, m: teu, f: tua}
    - forms: {m plural: seus, f plural: suas, m: seu, f: sua}
    - forms: {m plural: nossos, f plural: nossas, m: nosso, f: nossa}
  contractions: {a o: ao, a a: à, a os: aos, a as: às, de o: do, de a: da, de os: dos, de as: das,
    em o: "no", em a: na, em os: nos, em as: nas, por o: pelo, por a: pela, por os: pelos, por as: pelas,
    em um: num, em uma: numa, em uns: nuns, em umas: numas,
    de este: deste, de esta: desta, de estes: destes, de estas: destas,
    em este: neste, em esta: nesta, em estes: nestes, em estas: nestas,
    de esse: desse, de essa: dessa, de esses: desses, de essas: dessas,
    em esse: nesse, em essa: nessa, em esses: nesses, em essas: nessas,
    a aquele: àquele, a aquela: àquela, a aqueles: àqueles, a aquelas: àquelas,
    de aquele: daquele, de aquela: daquela, de aqueles: daqueles, de aquelas: daquelas,
    em aquele: naquele, em aquela: naquela, em aqueles: naqueles, em aquelas: naquelas}
  determiners: [algum, alguma, cada, cujo, cuja, nenhum, nenhuma, outro, outra, qualquer]
  before_nouns: [antigo, antiga, atual, bom, boa, grande, grandes, maior, maiores, melhor, melhores, mesmo, mesma,
    novo, nova, novos, novas, primeiro, primeira, primeiros, primeiras, principal, principais, próprio, própria,
    próximo, próxima, segundo, segunda, terceiro, terceira, último, última, últimos, últimas, único, única]
  noun_endings:
    '^(mãos|fotos|rádios|motos|tribos|leis|mulheres|cores|flores)$': f plural
    '^(mão|foto|moto|tribo|lei|gente|parte|classe|rede|mulher|cor|flor|região|união|religião|opinião)$': f singular
    '^(homem|país|dia|mapa|clima|coração)$': m singular
    '^(homens|países|dias|mapas|corações)$': m plural
    '(ma|ista|eta|ata|ota|^rádio)$': singular
    '(ma|ista|eta|ata|ota)s$': plural
    '(ções|sões|dades|tudes|gens|as)$': f plural
    '(ção|são|dade|tude|gem|a)$': f singular
    'ão$': singular
    '(os|ores)$': m plural
    '(o|or)$': m singular
    '(es|is|ns)$': plural
    '[^s]$': singular
  inflections:
    adjective:
      columns: [m, f, mp, fp]
      rules: &gender_and_number
        - {match: '^([^ ]*(?:[aA]lem|[cC]atal))ão$', to: ['\1ão', '\1ã', '\1ães', '\1ãs']}
        # The others differ: afegãos and afegã, but letões and letã, and saxões and saxã.
        - {match: '^([^ ]*[aA]feg)ão$', to: ['\1ão', '\1ã', '\1ãos', '\1ãs']}
        - {match: '^[^ ]+ão$', to: ['\0', '?', '?', '?']}
        - {match: '^([^ ]+)o$', to: ['\1o', '\1a', '\1os', '\1as']}
        - {match: '^([^ ]+)ês$', to: ['\1ês', '\1esa', '\1eses', '\1esas']}
        - {match: '^([^ ]*[eE]spanh)ol$', to: ['\1ol', '\1ola', '\1óis', '\1olas']}
        - {match: '^([^ ]*[jJ]ud)eu$', to: ['\1eu', '\1ia', '\1eus', '\1ias']}
        - {match: '^([^ ]+)eu$', to: ['\1eu', '\1eia', '\1eus', '\1eias']}
        - {match: '^([^ ]+)al$', to: ['\1al', '\1al', '\1ais', '\1ais']}
        - {match: '^([^ ]+[aei])$', to: ['\1', '\1', '\1s', '\1s']}
        - {match: '^(d[eoa]s? )', to: ['\1', '\1', '\1', '\1']}
    person: {columns: [m, f, mp, fp], rules: *gender_and_number}
    people:
      columns: [mp, fp]
      rules:
        - {match: '^([^ ]+)ã[oe]s$', to: ['\0', '\1ãs']}
        - {match: '^([^ ]+)os$', to: ['\0', '\1as']}
        - {match: '^([^ ]+)eses$', to: ['\0', '\1esas']}
        - {match: '^([^ ]*[eE]spanh)óis$', to: ['\0', '\1olas']}
        - {match: '^([^ ]*[jJ]ud)eus$', to: ['\0', '\1ias']}
        - {match: '^([^ ]+)eus$', to: ['\0', '\1eias']}
        - {match: '^[^ ]+(enses|as|ais)$', to: ['\0', '\0']}
        - {match: '$', to: ['', '?']}
