culture: US
entities:
  capital: {type: city, names: {en: [Washington], ko: [워싱턴], es: [Washington]}}
  port: {type: city, names: {en: [Seattle], ko: [시애틀], es: [Seattle]}}
