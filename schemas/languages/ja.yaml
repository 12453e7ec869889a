language: ja
name: Japanese
scripts: [Hiragana, Katakana, Han]
stop_words: [の, に, は, を, が, と, で, も, へ, や, から, まで, より, こと, もの, これ, それ, この,
  その, どの, する, した, して, いる, ある, なる, です, ます, ください, ため, について, また,
  そして, しかし]
disclaimer_words: [警告, 免責, 注意書き, 注意喚起, 拒否]
absence_words: [ない, なく, なし, ません, 欠, 省略, せず]
stem_endings: [罪*, 犯*]
name_suffixes: [省, 庁, 局, 委員会, 銀行, 裁判所, 警察署, 税務署, 大学, 病院, 協会, 財団, 機構,
  研究所, 空港, 駅, 県, 市, 区, 党, 株式会社]
names:
  place_suffixes: [特別市, 広域市, 自治区, 都, 府, 県, 州, 省, 市]
  shortest_place: 2
  never: [都市, 結局, 反省, 帰省, 地区]
people:
  titles: [さん, 氏, 様, 君, くん, ちゃん]
  roles: [被告人, 被告, 原告, 被害者, 容疑者, 証人, 弁護士, 裁判官, 検察官, 警察官, 巡査, 社長, 会長, 部長, 課長, 教授, 医師, 議員, 知事, 市長, 大臣,
    首相, 監督, 選手]
  someone: [ある人, 別の人, さらに別の人]
  surnames: [佐藤, 鈴木, 高橋, 田中, 伊藤, 渡辺, 山本, 中村, 小林, 加藤, 吉田, 山田, 佐々木, 松本, 井上, 木村, 斎藤, 清水, 山崎, 池田, 橋本,
    阿部, 山下, 中島, 石井, 小川, 前田, 岡田, 長谷川, 藤田, 後藤, 近藤, 村上, 遠藤, 青木, 坂本, 斉藤, 福田, 太田, 西村, 藤井, 金子, 岡本, 藤原, 三浦,
    中川, 原田, 松田, 竹内, 小野, 田村, 中山, 和田, 石田, 森田, 上田, 内田, 柴田, 酒井, 横山, 高木, 安藤, 宮本, 大野, 小島, 工藤, 谷口, 今井, 高田,
    丸山, 増田, 杉山, 村田, 大塚, 小山, 平野, 藤本, 河野, 武田, 野口, 松井, 菊地, 木下, 佐野, 野村, 渡部]
  patterns:
    - find: '(?:{roles})(?P<name>[A-ZＡ-Ｚ甲乙丙])(?:$|[^A-Za-z\p{Han}])'
      placeholder: true
    - find: '(?:^|\P{Han}|{roles})(?P<name>(?P<part>{surnames})\p{Han}{0,3}?)(?:{titles}|{roles})'
    - find: '(?:^|\P{Han}|{roles})(?P<name>(?P<part>{surnames})\p{Han}{1,2})(?:$|\P{Han})'
      doubtful: true
    - find: '{roles}(?P<name>(?P<part>{surnames})\p{Han}{0,3})(?:$|\P{Han})'
    - find: '(?P<name>[\p{Katakana}ー・]{2,})(?:{titles}|容疑者|被告)'
length: 0.5

negation: [ない, なかっ, ません, なく, ずに, ず、, 無い, 無く, 無し, なし]
negative_words: [不, 無, 非, 未, 否, 禁, 拒, ず, ぬ, まい, るな, 失敗, 困難, 難し, 反対, 除, 欠, 止,
  だめ, ダメ, 決して, 全く, なければな, なくてはな, なければいけ, なくてはいけ, なければなりません,
  なければならない, かもしれない, かもしれません, だけでなく, だけではなく, しかない, に違いない,
  間違いなく, 少ない, 少なく, 危ない, まもなく, 間もなく, ませんか, ないでしょうか]
ordinary_words: [分の, 十分, 度目, 日本, 万一, 非常, 未来, 持参]
refusals: [お手伝いできません, お手伝いすることはできません, 翻訳できません,
  翻訳することはできません, お答えできません, お応えできません, お答えすることはできません,
  協力できません, リクエストには対応できません, aiとして, 言語モデルとして]

numbers:
  decimal: "."
  group: ","
  words: {0: [〇, 零], 1: [一, 壱, 壹], 2: [二, 弐, 貳], 3: [三, 参, 參], 4: 四, 5: [五, 伍],
    6: 六, 7: 七, 8: 八, 9: 九}
  loose: {0: [ゼロ, ○], 0.5: 半, 1: [初, ひとつ, ひとり],
    2: [両, 双, ふたつ, ふたり, ダブル, ペア, 倍, 再], 3: [みっつ, トリプル]}
  scales: {10: [十, 拾], 100: [百, 佰], 1000: [千, 阡, 仟], 10000: [万, 萬],
    100000000: 億, 1000000000000: 兆}
  formal: [壱, 壹, 弐, 貳, 参, 參, 伍, 拾, 佰, 阡, 仟]
  minus: [マイナス, 氷点下, 零下]
units:
  metre: [メートル]
  kilometre: [キロメートル, キロ]
  centimetre: [センチメートル, センチ]
  millimetre: [ミリメートル, ミリ]
  mile: [マイル]
  yard: [ヤード]
  foot: [フィート]
  inch: [インチ]
  square_metre: [平方メートル]
  square_kilometre: [平方キロ]
  square_foot: [平方フィート]
  square_mile: [平方マイル]
  hectare: [ヘクタール]
  acre: [エーカー]
  kilogram: [キログラム, キロ]
  gram: [グラム]
  milligram: [ミリグラム]
  tonne: [トン]
  pound: [ポンド]
  ounce: [オンス]
  litre: [リットル]
  millilitre: [ミリリットル]
  gallon: [ガロン]
  celsius: [度]
  fahrenheit: [度]
  second: [秒]
  minute: [分]
  hour: [時間]
  day: [日]
  week: [週]
  month: [か月, ヶ月, カ月, ヵ月, ケ月, 箇月]
  year: [年, 歳, 周年]
  century: [世紀]
  count: [人, 名, 個, 件, 台, 回, 社, 枚, 冊]
  percent: [パーセント]
  dollar: [ドル, 米ドル]
  euro: [ユーロ]
  sterling: [ポンド]
  won: [ウォン]
  yen: [円]
  yuan: [元, 人民元]
  real: [レアル]
  rouble: [ルーブル]
  rupee: [ルピー]
  dong: [ベトナムドン]
  rupiah: [ルピア]
  cent: [セント]
  oclock: [時]
  am: [午前]
  pm: [午後]
  month_of_year: [月]
weekdays: [月曜, 火曜, 水曜, 木曜, 金曜, 土曜, 日曜]

punctuation:
  own_marks: {",": 、}
