culture: ES
entities:
  tax-agency:
    type: agency
    names: {en: [Spanish Tax Agency], ko: [스페인 국세청], es: [Agencia Tributaria, AEAT]}
    gender: {es: f}
    article: true
  post-office:
    type: agency
    names: {en: [Spanish Post Office], ko: [스페인 우체국], es: [Oficina de Correos]}
    gender: {es: f}
    article: true
  pension-agency:
    type: agency
    names: {en: [National Social Security Institute], ko: [스페인 사회보장청], es: [Instituto Nacional de la Seguridad Social]}
    gender: {es: m}
    article: true
  big-subway:
    type: transit
    names: {en: [Madrid Metro], ko: [마드리드 지하철], es: [Metro de Madrid]}
    gender: {es: m}
    article: true
  city-buses:
    type: transit
    names: {en: [Valencia Municipal Transport Company], ko: [발렌시아 시영 교통공사], es: [Empresa Municipal de Transportes de Valencia]}
    gender: {es: f}
    article: true
  capital: {type: city, names: {en: [Madrid], ko: [마드리드], es: [Madrid]}, article: false}
  port-city: {type: city, names: {en: [Barcelona], ko: [바르셀로나], es: [Barcelona]}, article: false}
  old-city: {type: city, names: {en: [Toledo], ko: [톨레도], es: [Toledo]}, article: false}
  county-fair:
    type: event
    names: {en: [town festival], ko: [마을 축제], es: [fiesta mayor]}
    gender: {es: f}
    article: true
  small-refund: {type: money, value: 20 EUR}
