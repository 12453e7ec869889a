# Laid over zh.yaml and zh-hant.yaml.
language: zh-TW
# By what to write instead. Hong Kong shares many of these with the mainland. Terms that may span two
# words are left out, as 視頻 does in 電視頻道.
avoid:
  軟體: [軟件]
  硬體: [硬件]
  網際網路: [互聯網]
  印表機: [打印機]
  資料庫: [數據庫]
  人工智慧: [人工智能]
  智慧型手機: [智能手機]
  筆記型電腦: [筆記本電腦]
  數位相機: [數碼相機]
  義大利: [意大利]
  紐西蘭: [新西蘭]
  沙烏地阿拉伯: [沙特阿拉伯]
