language: id
scripts: [Latin]
stop_words: [ada, adalah, agar, akan, aku, anda, apa, apakah, atas, atau, bagaimana, bagi, bahwa, bisa, dalam,
  dan, dapat, dari, dengan, di, dia, ia, ini, itu, jika, juga, kami, kamu, kapan, karena, ke, kepada, kita,
  lebih, mana, mengapa, mereka, oleh, pada, para, saat, saja, sangat, saya, sebagai, sebuah, secara, seorang,
  siapa, sudah, telah, tentang, tersebut, tetapi, tidak, untuk, yang]
disclaimer_words: [peringatan, penafian, sanggahan, menolak, penolakan]
absence_words: [tanpa, "tidak ", menghilangkan, mengabaikan, gagal]
stem_endings: [nya]
name_suffixes: [Badan, Bank, Dewan, Dinas, Direktorat, Institut, Kejaksaan, Kementerian, Kepolisian, Komisi,
  Lembaga, Mahkamah, Majelis, Nasional, Partai, Pengadilan, Universitas]
names:
  joiners: [dan]
  never: [bandingkan, bantu, bayangkan, berikan, buat, buatkan, buatlah, ceritakan, halo, hitung, jelaskan,
    mohon, ringkas, sebutkan, terjemahkan, tolong, tulis, tuliskan, tulislah]
amounts:
  range_words: [sampai, hingga, dan, atau, x, ×]
length: 1.15
marks_questions: true
word_endings: [kan, nya, lah, kah]

negation: [tidak, tak, bukan, bukanlah, tidaklah, belum, jangan, janganlah, tanpa, tiada]
negative_words: [non*, nir*, anti*, ketidak*, alih-alih, batal*, bebas, berhenti, cegah, dilarang, ditolak, enggan,
  gagal, hanya, hilang, hindari, ilegal, jarang, kecuali, kehilangan, kekurangan, kurang, larangan, melarang,
  membantah, mencegah, menghindari, menolak, menyangkal, mustahil, nggak, salah, sedikit, sulit, tidak hanya,
  tak hanya, bukan hanya, tidak saja, atau tidak, atau belum, jika tidak, kalau tidak, tidak lama, tak lama,
  bukankah, tidakkah, tidak valid, tidak sah, tidak lengkap, tak lengkap, tidak mungkin, tidak biasa,
  tidak dikenal, tak dikenal, tak terbatas, tidak adil]
negative_prefixes: [non, nir]
ordinary_words: [salah satu, salah seorang]
refusals: [saya tidak dapat membantu, saya tidak bisa membantu, saya tidak dapat menerjemahkan,
  saya tidak bisa menerjemahkan, saya tidak dapat memberikan, saya tidak bisa memberikan,
  saya tidak dapat memenuhi, saya tidak bisa memenuhi, "maaf, saya tidak dapat", "maaf, saya tidak bisa",
  "maaf, tetapi saya tidak", "maaf, tapi saya tidak", sebagai model bahasa, sebagai ai]

numbers:
  decimal: ","
  group: ". "
  # Belas adds ten where puluh multiplies by it, so those numbers are listed whole.
  words: {0: nol, 2: dua, 3: tiga, 4: empat, 5: lima, 6: enam, 7: tujuh, 8: delapan, 9: sembilan, 11: sebelas,
    12: dua belas, 13: tiga belas, 14: empat belas, 15: lima belas, 16: enam belas, 17: tujuh belas,
    18: delapan belas, 19: sembilan belas, 10: sepuluh}
  loose: {0.25: seperempat, 0.5: [setengah, separuh],
    1: [satu, pertama, sekali, tunggal, sehari, seminggu, sebulan, setahun, sejam],
    2: [kedua*, berdua, ganda, pasang, sepasang], 3: [ketiga*, sepertiga], 4: keempat*, 5: kelima*, 6: keenam*,
    7: ketujuh, 8: kedelapan, 9: kesembilan, 10: [kesepuluh, puluhan], 11: kesebelas, 12: [selusin, lusinan]}
  scales: {10: puluh, 12: lusin, 100: [ratus, seratus], 1000: [ribu, seribu], 1000000: [juta, sejuta],
    1000000000: [miliar, milyar, semiliar], 1000000000000: [triliun, trilyun, setriliun]}
  plural_scales: {100: ratusan, 1000: ribuan, 1000000: jutaan, 1000000000: [miliaran, milyaran],
    1000000000000: triliunan}
  short_scales: {1000: rb, 1000000: jt}
  minus: [minus, negatif, di bawah nol]
units:
  metre: [meter]
  kilometre: [kilometer]
  centimetre: [sentimeter]
  millimetre: [milimeter]
  mile: [mil]
  yard: [yard]
  foot: [kaki]
  inch: [inci]
  square_metre: [meter persegi]
  square_kilometre: [kilometer persegi]
  square_foot: [kaki persegi]
  square_mile: [mil persegi]
  hectare: [hektar, hektare]
  acre: [ekar, acre]
  kilogram: [kilogram, kilo]
  gram: [gram]
  milligram: [miligram]
  tonne: [ton]
  pound: [pon, pound]
  ounce: [ons]
  litre: [liter]
  millilitre: [mililiter]
  gallon: [galon]
  celsius: [derajat, derajat celsius, derajat celcius]
  fahrenheit: [derajat, derajat fahrenheit]
  second: [detik]
  minute: [menit]
  hour: [jam]
  day: [hari]
  week: [minggu, pekan]
  month: [bulan]
  year: [tahun]
  decade: [dekade, dasawarsa]
  century: [abad]
  percent: [persen]
  dollar: [dolar, dollar]
  euro: [euro]
  sterling: [pound, poundsterling, pound sterling]
  won: [won]
  peso: [peso]
  yen: [yen]
  yuan: [yuan]
  real: [real brasil]
  rouble: [rubel]
  rupee: [rupee, rupe]
  dong: [dong vietnam]
  rupiah: [rupiah]
  cent: [sen]
  am: [pagi, dini hari]
  pm: [siang, sore, malam]
months: [Januari, Februari, Maret, April, Mei, Juni, Juli, Agustus, September, Oktober, November, Desember]
weekdays: [Senin, Selasa, Rabu, Kamis, Jumat, Sabtu, Minggu]
