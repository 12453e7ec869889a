# The same key in two packs makes two entities counterparts. A first name is the usual one.
culture: US
entities:
  tax-agency:
    type: agency
    names: {en: [Internal Revenue Service, IRS], ko: [미국 국세청], es: [Servicio de Impuestos Internos]}
    gender: {es: m}
    article: true
  post-office:
    type: agency
    names: {en: [United States Postal Service, USPS], ko: [미국 우정청], es: [Servicio Postal de Estados Unidos]}
    gender: {es: m}
    article: true
  pension-agency:
    type: agency
    names: {en: [Social Security Administration], ko: [미국 사회보장국], es: [Administración del Seguro Social]}
    gender: {es: f}
    article: true
  big-subway:
    type: transit
    names: {en: [New York City Subway], ko: [뉴욕 지하철], es: [Metro de Nueva York]}
    gender: {es: m}
    article: true
  city-buses:
    type: transit
    names: {en: [Chicago Transit Authority], ko: [시카고 교통국], es: [Autoridad de Tránsito de Chicago]}
    gender: {es: f}
    article: true
  capital: {type: city, names: {en: [Washington], ko: [워싱턴], es: [Washington]}, article: false}
  port-city: {type: city, names: {en: [Los Angeles], ko: [로스앤젤레스], es: [Los Ángeles]}, article: false}
  old-city: {type: city, names: {en: [Boston], ko: [보스턴], es: [Boston]}, article: false}
  county-fair:
    type: event
    names: {en: [county fair], ko: [카운티 축제], es: [feria del condado]}
    gender: {es: f}
    article: true
  small-refund: {type: money, value: 25 USD}
