# Laid over es.yaml for every region of Latin America, and for the United States.
language: es-419
# By what to write instead. Only what no part of Latin America says; es-mx.yaml has more.
avoid:
  ustedes and su: [vosotros, vosotras, vuestro, vuestra, vuestros, vuestras, os, sois, estáis, tenéis, podéis,
    habéis, queréis, sabéis, hacéis]
  computadora: [ordenador, ordenadores]
  jugo: [zumo, zumos]
  papa: [patata, patatas]
  estacionar: [aparcar, aparcamiento, aparcamientos]
