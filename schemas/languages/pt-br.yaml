# Laid over pt.yaml.
language: pt-BR
# By what to write instead. Words with another sense in Brazil, such as comboio and equipa, are left out.
avoid:
  ônibus: [autocarro, autocarros]
  banheiro: [casa de banho, casas de banho]
  café da manhã: [pequeno-almoço, pequenos-almoços]
  caminhão: [camião, camiões, camionista, camionistas]
  carteira de motorista: [carta de condução]
  celular: [telemóvel, telemóveis]
  goleiro: [guarda-redes]
  planejar: [planear, planeamento, planeado, planeada]
  registro: [registo, registos, registar, registado, registada]
  tela: [ecrã, ecrãs]
  conosco: [connosco]
  dezesseis, dezessete or dezenove: [dezasseis, dezassete, dezanove]
  Moscou or Vietnã: [moscovo, vietname]
  the spelling with ê: [académico, académica, académicos, académicas, bebé, bebés, género, géneros, gémeo, gémeos,
    génio, hidrogénio, oxigénio, polémica, polémico, prémio, prémios, ténis]
  the spelling with ô: [anónimo, anónima, anónimos, anónimas, atómico, atómica, autónomo, autónoma, cerimónia,
    colónia, colónias, crónico, crónica, económico, económica, económicos, económicas, eletrónico, eletrónica,
    eletrónicos, eletrónicas, fenómeno, fenómenos, património, quilómetro, quilómetros, sinónimo, sinónimos,
    telefónico]
