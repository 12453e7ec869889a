culture: KR
entities:
  tax-agency:
    type: agency
    names: {en: [National Tax Service, NTS], ko: [국세청], es: [Servicio Nacional de Impuestos]}
    gender: {es: m}
    article: true
  post-office:
    type: agency
    names: {en: [Korean Postal Service], ko: [우정사업본부], es: [Servicio Postal de Corea]}
    gender: {es: m}
    article: true
  pension-agency:
    type: agency
    names: {en: [National Pension Service, NPS], ko: [국민연금공단], es: [Servicio Nacional de Pensiones]}
    gender: {es: m}
    article: true
  big-subway:
    type: transit
    names: {en: [Seoul Metro], ko: [서울 지하철], es: [Metro de Seúl]}
    gender: {es: m}
    article: true
  city-buses:
    type: transit
    names: {en: [Busan Transportation Corporation], ko: [부산교통공사], es: [Corporación de Transporte de Busan]}
    gender: {es: f}
    article: true
  capital: {type: city, names: {en: [Seoul], ko: [서울], es: [Seúl]}, article: false}
  port-city: {type: city, names: {en: [Busan], ko: [부산], es: [Busan]}, article: false}
  old-city: {type: city, names: {en: [Gyeongju], ko: [경주], es: [Gyeongju]}, article: false}
  county-fair: {type: event, no_counterpart: true}
  small-refund: {type: money, value: 30000 KRW}
