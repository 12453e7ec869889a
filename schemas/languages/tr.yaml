language: tr
name: Turkish
scripts: [Latin]
stop_words: [ama, ancak, ben, bir, biz, bu, çok, da, daha, de, diye, en, gibi, hangi, her, için,
  ile, ise, kadar, ki, kim, mi, mı, mu, mü, nasıl, ne, neden, nerede, o, olan, olarak, önce, sen,
  siz, sonra, şu, ve, veya, ya]
disclaimer_words: [uyarı, sorumluluk reddi, feragat, reddet]
absence_words: [olmadan, yok, eksik, atlı, içermi, etmeden, vermi]
stem_endings: ["*"]
name_suffixes: [Ajansı, Bakanlığı, Bankası, Başkanlığı, Belediyesi, Dairesi, Derneği, Hastanesi,
  İdaresi, Kurulu, Kurumu, Mahkemesi, Meclisi, Müdürlüğü, Partisi, Teşkilatı, Üniversitesi, Vakfı]
length: 1.12
marks_questions: true

negation: [değil*, yok, yoktu*, "*madı*", "*medi*", "*mıyor*", "*miyor*", "*muyor*", "*müyor*",
  "*mayacak*", "*meyecek*", "*mayacağ*", "*meyeceğ*", "*mamış*", "*memiş*", "*mayan*", "*meyen*",
  "*madan*", "*meden*", "*mamalı*", "*memeli*", "*mamak*", "*memek*", "*mamas*", "*memes*", "*maz",
  "*mez", "*mazlar", "*mezler", "*mazsa*", "*mezse*", "*mazdı*", "*mezdi*", "*mayın", "*meyin",
  "*mayınız", "*meyiniz"]
negative_words: [hiç*, asla, hayır, ne, yok*, "*sız*", "*siz*", "*suz*", "*süz*", "*mam", "*mem",
  "*maz*", "*mez*", "*mayı*", "*meyi*", "*mama*", "*meme*", "*ma", "*me", başarısız*, redd*, yasak*,
  hariç, eksik*, yanlış*, sadece, yalnızca]
refusals: [yardımcı olamam, yardımcı olamıyorum, yardım edemem, yardım edemiyorum, çeviremem,
  çeviremiyorum, yerine getiremem, yerine getiremiyorum, sağlayamam, bir yapay zeka olarak,
  dil modeli olarak]

numbers:
  decimal: ","
  group: ". "
  words: {0: sıfır, 2: iki, 3: üç, 4: dört, 5: beş, 6: altı, 7: yedi, 8: sekiz, 9: dokuz, 10: "on",
    20: yirmi, 30: otuz, 40: kırk, 50: elli, 60: altmış, 70: yetmiş, 80: seksen, 90: doksan}
  loose: {0.25: çeyrek, 0.5: [yarım, yarı, yarısı*, buçuk], 1: [bir, biri*, ilk, tek],
    2: [iki*, çift*], 3: üç*, 4: [dört*, dörd*], 5: beş*, 6: altı*, 7: yedi*, 8: sekiz*, 9: dokuz*,
    10: [onuncu*, onlarca], 100: yüzlerce, 1000: binlerce}
  scales: {12: düzine, 100: yüz, 1000: [bin, bini, bine, binden, binde, binin, bindi, bindir, binlik],
    1000000: milyon*, 1000000000: milyar*, 1000000000000: trilyon*}
  short_scales: {1000000: [mn, mln], 1000000000: [mr, mlr]}
  minus: [eksi, sıfırın altında]
units:
  metre: [metre*]
  kilometre: [kilometre*]
  centimetre: [santim*]
  millimetre: [milimetre*]
  mile: [mil, millik]
  foot: [fit*]
  inch: [inç*]
  square_metre: [metrekare*]
  square_kilometre: [kilometrekare*]
  hectare: [hektar*]
  kilogram: [kilo*]
  gram: [gram*]
  tonne: [ton, tonluk]
  pound: [pound*, libre*]
  litre: [litre*]
  celsius: [derece*]
  fahrenheit: [derece*]
  second: [saniye*]
  minute: [dakika*]
  hour: [saat*]
  day: [gün, günlük, günde*, gündür, günü*]
  week: [hafta*]
  month: [ay, aylık, ayda*, aydır, ayı*]
  year: [yıl*, sene*, yaş*]
  century: [yüzyıl*, asır*]
  percent: [yüzde]
  dollar: [dolar*]
  euro: [euro*, avro*]
  sterling: [sterlin*, pound*]
  won: [won]
  lira: [lira*]
  yen: [yen]
  yuan: [yuan*]
  real: [real, reali]
  rouble: [ruble*]
  rupee: [rupi*]
  dong: [dong, dongu]
  rupiah: [rupi*]
  cent: [sent]
months: [Ocak*, Şubat*, Mart*, Nisan*, Mayıs*, Haziran*, Temmuz*, Ağustos*, Eylül*, Ekim*, Kasım*,
  Aralık*]
weekdays: [pazartesi*, salı, çarşamba*, perşembe*, cuma, cumartesi*, pazar]

grammar:
  name_joiner: "'"
  ends:
    read:
      '0{9}$|(\.000){3}$': milyar
      '0{6}$|(\.000){2}$': milyon
      '000$': bin
      '00$': yüz
      '10$': "on"
      '30$': otuz
      '[25]0$': elli
      '40$': kırk
      '60$': altmış
      '70$': yetmiş
      '([18]|80)$': bir
      '90$': doksan
      '0$': sıfır
      '[27]$': iki
      '[34]$': üç
      '5$': beş
      '6$': altı
      '9$': dokuz
      # An acronym that ends in a consonant is said letter by letter: TBMM, ABD.
      '[B-DF-HJ-NP-TV-ZÇĞŞ]{2}$': de
      '^[A-ZÇĞİÖŞÜ][B-DF-HJ-NP-TV-ZÇĞŞ]$': de
      # An English y after a consonant is a vowel.
      '[^aeıioöuü]y$': iki
      # Loanwords that take front vowels.
      '(?i)(saat|dikkat|seyahat)$': et
      '(?i)(kemal|ihtimal|hayal)$': el
      '(?i)(kontrol|alkol|petrol)$': öl
    sounds:
      a: '[aıâAI][^aeıioöuüâîûAEIİOÖUÜ]*$'
      e: '[eiîEİ][^aeıioöuüâîûAEIİOÖUÜ]*$'
      o: '[ouûOU][^aeıioöuüâîûAEIİOÖUÜ]*$'
      ö: '[öüÖÜ][^aeıioöuüâîûAEIİOÖUÜ]*$'
      back: '[aıâouûAIOU][^aeıioöuüâîûAEIİOÖUÜ]*$'
      front: '[eiîöüEİÖÜ][^aeıioöuüâîûAEIİOÖUÜ]*$'
      vowel: '[aeıioöuüâîûAEIİOÖUÜ]$'
      voiceless: '[çfhkpsştÇFHKPSŞT]$'
      # A compound such as Maliye Bakanlığı already ends in a possessive, and takes an n.
      possessed: ' \pL*([ıiuüe]ğ[ıiuü]|[aeıioöuü]s[ıiuü]|l[ae]r[ıi]|Kurumu|Kurulu|Ajansı|Vakfı|Teşkilatı|Merkezi|Cumhuriyeti)$'
  particles:
    - forms: {possessed back: ndan, possessed front: nden, voiceless back: tan, voiceless front: ten, back: dan, front: den}
    - forms: {possessed back: ndaki, possessed front: ndeki, voiceless back: taki, voiceless front: teki, back: daki,
              front: deki}
    - forms: {possessed back: nda, possessed front: nde, voiceless back: ta, voiceless front: te, back: da, front: de}
    - forms: {possessed back: na, possessed front: ne, vowel back: ya, vowel front: ye, back: a, front: e}
    - forms: {vowel a: nın, vowel e: nin, vowel o: nun, vowel ö: nün, a: ın, e: in, o: un, ö: ün}
    - forms: {possessed a: nı, possessed e: ni, possessed o: nu, possessed ö: nü,
              vowel a: yı, vowel e: yi, vowel o: yu, vowel ö: yü, a: ı, e: i, o: u, ö: ü}
    - forms: {back: lar, front: ler}
    - forms: {vowel back: yla, vowel front: yle, back: la, front: le}
    - forms: {a: lı, e: li, o: lu, ö: lü}
    - forms: {voiceless a: tır, voiceless e: tir, voiceless o: tur, voiceless ö: tür, a: dır, e: dir, o: dur, ö: dür}
