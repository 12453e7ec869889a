# Laid over pt.yaml, also for Angola, Mozambique and the others that follow Portugal's spelling.
language: pt-PT
# By what to write instead. Words with another sense in Portugal, such as trem, fato and time, are left out.
avoid:
  autocarro: [ônibus]
  camião: [caminhão, caminhões, caminhoneiro, caminhoneiros]
  carta de condução: [carteira de motorista, carteira de habilitação]
  contacto: [contato, contatos, contatar]
  desporto: [esporte, esportes, esportivo, esportiva, esportivos, esportivas]
  frigorífico: [geladeira, geladeiras]
  guarda-redes: [goleiro, goleiros]
  hospedeira: [aeromoça, aeromoças]
  aterrar: [aterrissar, aterrissagem, aterrissou]
  planear: [planejar, planejamento, planejado, planejada, planejando]
  portagem: [pedágio, pedágios]
  telemóvel: [telefone celular, telefones celulares]
  connosco: [conosco]
  dezasseis, dezassete or dezanove: [dezesseis, dezessete, dezenove]
  Irão, Moscovo or Vietname: [irã, moscou, vietnã]
  the spelling with é: [acadêmico, acadêmica, acadêmicos, acadêmicas, bebê, bebês, gênero, gêneros, gêmeo, gêmeos,
    gênio, hidrogênio, oxigênio, polêmica, polêmico, prêmio, prêmios, tênis]
  the spelling with ó: [anônimo, anônima, anônimos, anônimas, atômico, atômica, autônomo, autônoma, cerimônia,
    colônia, colônias, crônico, crônica, econômico, econômica, econômicos, econômicas, eletrônico, eletrônica,
    eletrônicos, eletrônicas, fenômeno, fenômenos, patrimônio, quilômetro, quilômetros, sinônimo, sinônimos,
    telefônico, telefônica]
