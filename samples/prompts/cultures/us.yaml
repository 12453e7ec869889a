culture: US
entities:
  capital: {type: city, names: {en: [Washington], es: [Washington]}, article: false}
  national-library:
    type: library
    names: {en: [Library of Congress], es: [Biblioteca del Congreso]}
    gender: {es: f}
    article: true
  antarctica: {type: place, shared: true, names: {en: [Antarctica], es: [Antártida]}, gender: {es: f},
    article: {en: false, es: true}}
