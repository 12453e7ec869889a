culture: ES
entities:
  capital: {type: city, names: {en: [Madrid], es: [Madrid]}, article: false}
  national-library:
    type: library
    names: {en: [National Library of Spain], es: [Biblioteca Nacional de España]}
    gender: {es: f}
    article: true
