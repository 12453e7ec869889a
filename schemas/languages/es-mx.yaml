# Laid over es.yaml and es-419.yaml.
language: es-MX
name: Mexican Spanish
numbers: {decimal: ".", group: ", "}
# By what to write instead. In Mexico coger is vulgar.
avoid:
  tomar or agarrar: [coger, cogerlo, cogerla, cogerlos, cogerlas, cogerse, cogerá, cogerán, cogería, coge, coges,
    cogen, cogemos, cogí, cogiste, cogió, cogimos, cogieron, cogía, cogían, cogiendo, cogido, cogida, cogidos,
    cogidas, cojan, cojamos]
  celular: [teléfono móvil, teléfonos móviles]
  lentes: [gafas]
  durazno: [melocotón, melocotones]
