# Languages that have several written standards in one script, so that a text in one is wrong for
# readers of another. The first is what the language's plain tag means, and each region follows the
# standard that CLDR puts nearest. Regions that write another script need no entry.
pt: [pt-BR, pt-PT]
