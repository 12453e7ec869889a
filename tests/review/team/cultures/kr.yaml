culture: KR
entities:
  capital: {type: city, names: {en: [Seoul], ko: [서울], es: [Seúl]}}
  port: {type: city, names: {en: [Busan], ko: [부산], es: [Busan]}}
