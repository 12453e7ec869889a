# Laid over es.yaml.
language: es-MX
name: Mexican Spanish
numbers: {decimal: ".", group: ", "}
# By what to write instead. In Mexico coger is vulgar, and no one says vosotros.
avoid:
  tomar or agarrar: [coger, cogerlo, cogerla, cogerlos, cogerlas, cogerse, cogerá, cogerán, cogería, coge, coges,
    cogen, cogemos, cogí, cogiste, cogió, cogimos, cogieron, cogía, cogían, cogiendo, cogido, cogida, cogidos,
    cogidas, cojan, cojamos]
  ustedes and su: [vosotros, vosotras, vuestro, vuestra, vuestros, vuestras, os, sois, estáis, tenéis, podéis,
    habéis, queréis, sabéis, hacéis]
  computadora: [ordenador, ordenadores]
  celular: [teléfono móvil, teléfonos móviles]
  jugo: [zumo, zumos]
  papa: [patata, patatas]
  estacionar: [aparcar, aparcamiento, aparcamientos]
  lentes: [gafas]
  durazno: [melocotón, melocotones]
