language: ko
name: Korean
scripts: [Hangul]
stop_words: [그, 이, 저, 것, 수, 등, 및, 또는, 그리고, 그러나, 하지만, 또한, 대한, 대해, 위한, 위해, 통해, 있는, 있다,
  있습니다, 하는, 한다, 합니다, 어떤, 어떻게, 무엇, 어디, 언제, 누가, 왜, 더, 때, 내, 제, 나는, 저는, 우리, 주세요]
attached_after: [은, 는, 이, 가, 을, 를, 과, 와, 의, 에, 에서, 에게, 에겐, 엔, 께, 께서, 한테, 서, 로, 으로, 써, 도, 만, 나, 랑, 란,
  부터, 까지, 보다, 처럼, 같이, 같은, 마다, 조차, 마저, 밖에, 뿐, 대로, 만큼, 하고, 든, 든지, 야, 며, 고, 다, 요, 라, 라고, 라는, 라면, 라서,
  인, 인가, 인지, 인데, 일, 입니다, 입니까, 예요, 에요, 였다, 었다, 였고, 었고, 였던, 었던, 였습니다, 었습니다, 지만, 죠, 들, 측, 님, 씨]
disclaimer_words: [경고, 면책, 주의 문구, 주의사항, 주의 사항, 고지, 거부, 거절]
absence_words: [없, 않, 못, 누락, 생략, 빠뜨, 빠져, 실패]
stem_endings: [죄*, 범, 범의, 범이, 범은, 범을, 범에*, 범으로*, 행위*, 미수*, 하*, 한, 할, 함*, 했*, 해, 해서, 되*, 된, 될, 됨*, 됐*, 당하*, 당한, 당했*]
name_suffixes: [청, 위원회, 공사, 공단, 은행, 법원, 검찰청, 경찰서, 세무서, 대학교, 병원, 협회, 재단, 연구원, 연구소, 감독원,
  정보원, 공항, 특별시, 광역시, 주식회사, 그룹, 전자, 센터, 본부]
names:
  place_suffixes: [특별자치도, 특별자치시, 특별시, 광역시, 자치구, 시, 도, 주, 군, 현, 성]
  shortest_place: 3
  never: [엄청, 신청, 요청, 초청, 간청, 유전자, 운전자]
people:
  titles: [씨, 군, 양, 님, 옹, 여사]
  roles: [피고인, 피해자, 피의자, 피고, 원고, 증인, 참고인, 고소인, 고발인, 피고소인, 청구인, 신청인, 항고인, 재항고인, 공범, 목격자, 변호인, 변호사,
    검사, 판사, 부장판사, 재판장, 경찰관, 형사, 순경, 경장, 경사, 경위, 경감, 수사관, 공무원, 대통령, 총리, 장관, 차관, 의원, 국회의원, 후보, 시장, 군수,
    도지사, 청장, 서장, 위원장, 위원, 대변인, 회장, 부회장, 사장, 대표, 대표이사, 이사, 이사장, 전무, 상무, 부장, 과장, 팀장, 실장, 국장, 원장, 소장,
    지점장, 조합장, 직원, 교수, 교사, 교장, 학생, 의사, 간호사, 약사, 목사, 기자, 작가, 감독, 코치, 선수, 배우, 가수, 운전자, 운전사, 대위, 중위, 소령,
    중령, 대령, 병장, 상병, 일병, 남편, 아내, 아들, 아버지, 어머니, 동생, 친구]
  another: 다른
  someone: [어떤 사람, 다른 사람, 또 다른 사람]
  surnames: [김, 이, 박, 최, 정, 강, 조, 윤, 장, 임, 한, 오, 서, 신, 권, 황, 안, 송, 전, 홍, 유, 류, 고, 문, 양, 손, 배, 백, 허,
    남, 심, 노, 하, 곽, 성, 차, 주, 우, 구, 민, 나, 진, 지, 엄, 채, 원, 천, 방, 공, 현, 함, 변, 염, 여, 추, 도, 소, 석, 선, 설, 마,
    길, 연, 표, 명, 기, 반, 왕, 금, 옥, 육, 맹, 탁, 남궁, 황보, 제갈, 선우, 독고]
  never: [신기준, 조종실, 고철상,
    유아원, 유치원, 한의원, 양로원, 한 갑, 두 갑, 세 갑, 담배 갑, 갑 제, 을 제, 정을 알,
    정을 안, 정을 아, 정을 모, 정의 관념, 정의와, 정의에, 병과하, 병과할, 병과의, 병과는, 병이 들,
    병을 앓, 소주 병, 맥주 병, 유리 병, 이 양, 한 양, 고 양, 전 군, 이 군, 한 군, 주 씨,
    정신병, 정당성, 유효성, 유사성, 안전성, 안정성, 진정성, 진실성, 신빙성, 임의성, 고의성, 공정성,
    공연성, 성명서, 진정서, 진술서, 조정안, 이사장, 이사진, 조합원, 공무원, 전기선, 전화선, 주민세,
    연구원, 주인공, 구성원, 최우선, 최우수, 최신형, 최상의, 최종심, 최종안, 최종형, 최종일, 박진감, 홍보성, 홍보용,
    윤리성, 정기성, 장기간, 현행범, 우수성, 전문성, 전문의, 기본권, 선정성, 민주화, 이미지,
    여성, 남성, 여자, 남자, 여아, 남아, 여학생, 남학생, 여동생, 남동생, 여직원, 여종업원, 여고생, 여중생,
    손님, 손녀, 손자, 조카, 장녀, 장남, 차녀, 차남, 지인, 고객, 노인, 원생, 주부, 주인, 소녀, 소년, 연인,
    신고자, 이웃, 장인, 조부, 주민]
  thing_columns: [물건, 물품, 상품, 제품, 품목, 장소, 지역, 도시, 주소, 회사, 기관, 죄명]
  lists:
    particles: [은, 는, 이, 가, 을, 를, 과, 와, 의, 에, 에게, 에게서, 께, 한테, 로, 으로, 도, 만, 부터, 보다, 처럼, 랑, 라는, 라고, 인,
      나, 측, 등, 입니다, 였다, 었다, 이다, 이고, 이며, 까지, 네,
      소유, 명의, 운영, 경영]
    subject_particles: [은, 이, 을, 과, 의, 에게, 으로부터, 으로]
    leads: [공소외, 망인]
    # Surnames with which few other words start, and those that are no word by themselves.
    telling: [김, 박, 최, 윤, 홍, 곽, 류]
    lone: [김, 박, 최, 정, 강, 조, 윤, 장, 임, 오, 신, 권, 황, 안, 송, 홍, 유, 류, 문, 손, 배, 백, 허, 심, 노, 곽]
    # The other common surnames tell only beside a syllable that few other words have.
    common: [이, 정, 강, 조, 장, 임, 한, 오, 서, 신, 권, 황, 안, 송, 유, 문, 손, 배, 백, 허, 심, 노, 남, 고, 양, 전]
    telling_first: [희, 숙, 훈, 혁, 철, 혜, 준, 승, 병, 태, 창, 종, 은]
    telling_second: [희, 숙, 훈, 혁, 철, 빈, 섭, 욱, 웅, 엽, 규, 균, 준, 옥, 혜, 휘, 흠]
    # The syllables of given names, and whole given names that are no other word.
    first: [가, 갑, 강, 건, 경, 계, 광, 교, 구, 국, 귀, 규, 근, 금, 기, 길, 나, 남, 다, 달, 대, 덕, 도, 동, 두, 만, 말, 명, 무,
      문, 미, 민, 범, 병, 보, 복, 봉, 삼, 상, 새, 서, 석, 선, 성, 세, 소, 수, 숙, 순, 슬, 승, 시, 신, 아, 애, 양, 여, 연, 영, 예,
      오, 옥, 완, 요, 용, 우, 운, 원, 유, 윤, 은, 을, 의, 이, 인, 일, 자, 장, 재, 점, 정, 제, 종, 주, 준, 중, 지, 진, 찬, 창, 채,
      천, 철, 청, 춘, 충, 치, 태, 판, 필, 하, 학, 한, 해, 향, 혁, 현, 형, 혜, 호, 홍, 화, 환, 효, 훈, 흥, 희]
    second: [갑, 건, 걸, 경, 곤, 관, 광, 교, 구, 국, 권, 규, 균, 근, 기, 길, 남, 덕, 동, 두, 라, 락, 란, 래, 련, 렬, 례,
      록, 룡, 리, 린, 림, 만, 명, 모, 무, 묵, 문, 미, 민, 배, 범, 복, 봉, 분, 빈, 삼, 상, 서, 석, 선, 섭, 성, 솔, 수, 숙, 순,
      슬, 승, 식, 신, 실, 아, 애, 언, 연, 열, 엽, 영, 오, 옥, 완, 용, 우, 욱, 운, 웅, 원, 유, 윤, 율, 은, 익, 일, 재,
      정, 조, 종, 주, 준, 중, 지, 진, 찬, 창, 천, 철, 춘, 태, 택, 표, 필, 하, 학, 해, 헌, 혁, 현, 형, 혜, 호, 홍, 화, 환,
      훈, 휘, 흠, 희]
    # These end so many other words that they count only in an answer.
    rare_second: [겸, 나, 늘, 람, 름, 별, 비, 샘, 인, 자]
    given: [길동, 영희, 영수, 영호, 영철, 영숙, 영자, 영미, 민수, 민호, 민준, 민지, 민재, 민석, 민정, 민아, 민희, 지훈, 지영, 지은, 지혜, 지민,
      지현, 지우, 서연, 서준, 서윤, 서현, 수진, 수빈, 수현, 현우, 현주, 현정, 현숙, 현준, 동현, 동훈, 동욱, 성민, 성호, 성훈, 성수, 정훈, 정호,
      정희, 정숙, 정민, 준호, 준영, 준혁, 재훈, 재현, 재석, 상훈, 상철, 상민, 승현, 승민, 승호, 태현, 태호, 태훈, 종호, 종철, 병철, 광수, 경숙,
      경희, 미숙, 미경, 미영, 미정, 은주, 은영, 은정, 은지, 은희, 혜진, 혜영, 선영, 선희, 순자, 순희, 명숙, 명희, 희정, 유진, 예은, 하은, 도윤,
      우진, 진우, 진호, 창호, 경자, 옥자, 춘자, 재인, 철호, 철민]
  patterns:
    - find: '(?:^|[^\pL\pN])(?P<name>(?:공소외|소외) ?\d{1,2})(?:$|[^\d ]| $| \PL| [^주회유은조법재])'
      placeholder: true
    - find: '(?:피고인|피해자|피고|원고|증인) (?P<name>\d{1,2})(?:{subject_particles}|는|가|를|와)(?:$|[^\pL])'
      placeholder: true
    - find: '(?:^|[^\pL\pN])(?P<name>(?:{surnames} ?[○ㅇO〇△□*]{2}|[○△□]{3}|{lone} ?모 ?씨)){particles}{0,2}(?:$|[^\pL○△□])'
      placeholder: true
    - find: '(?:^|[^\pL\pN])(?P<name>[A-Z] ?{titles}){particles}{0,2}(?:$|[^\pL])'
      placeholder: true
    - find: '(?:{roles}|{leads}) (?P<name>[A-Z]){particles}{0,2}(?:$|[^\pL])'
      placeholder: true
    - find: '(?:^|[^\pL\pN])(?P<name>[甲乙丙丁戊]){particles}{0,2}(?:$|[^\pL])'
      placeholder: true
    # The letters are also words, so each counts only beside the one before it.
    - find: '(?:^|[\s,·(‘“])(?P<name>갑)(?:{subject_particles}{particles}?(?:$|[^\pL])|$|[,·]| (?:등|및|소유|명의|운영|경영|을))'
      placeholder: true
    - find: '(?:{roles}|{leads}) (?P<name>갑)(?:$|[^\pL])'
      placeholder: true
    - find: '(?:^|[\s,·(‘“])(?P<name>을)(?:{subject_particles}{particles}?(?:$|[^\pL])|[,·]| (?:등|소유|명의|운영|경영))'
      placeholder: true
    - find: '(?:^|[\s,·(‘“])(?P<name>병)(?:{subject_particles}{particles}?(?:$|[^\pL])|[,·]| (?:등|소유|명의))'
      placeholder: true
      beside: 을
    - find: '(?:^|[\s,·(‘“])(?P<name>정)(?:{subject_particles}{particles}?(?:$|[^\pL])|[,·]| (?:등|소유|명의))'
      placeholder: true
      beside: 병
    - {find: '을·(?P<name>병)(?:$|[^\pL])', placeholder: true}
    - {find: '갑[· ](?P<name>을)(?:$|[^\pL])', placeholder: true}
    - find: '(?:^|[^\pL\pN]){roles}?(?P<name>{surnames}(?P<part>{given}))(?:{titles})?{particles}{0,2}(?:$|[^\pL])'
    - find: '(?:{roles}|{leads})인? (?P<name>{surnames}{first}{second})(?:{titles})?{particles}{0,2}(?:$|[^\pL])'
    - find: '{leads} (?P<name>{surnames}\p{Hangul}{1,2}?){particles}(?:$|[^\pL])'
    - find: '(?:^|[^\pL\pN])(?P<name>{surnames}{first}{second})(?:씨|님| {titles}| (?:전 )?{roles}){particles}{0,2}(?:$|[^\pL])'
    - find: '(?:^|[^\pL\pN])(?P<name>{surnames}\p{Hangul}{2}|\p{Hangul}{3,5}) ?(?:\(\d{1,2}[^)]{0,8}\) ?)?씨{particles}{0,2}(?:$|[^\pL])'
    - find: '(?:^|[^\pL\pN])(?P<name>{surnames}\p{Hangul}{1,2})\((?:가명, ?)?(?:[남여]성?[,·] ?(?:당시 )?(?:만 ?)?)?\d{1,2}(?:세|\)|[,·] ?[남여])'
    - find: '(?:^|[^\pL\pN])(?P<name>{surnames} ?씨|{lone} (?:{titles}|(?:전 )?{roles})){particles}{0,2}(?:$|[^\pL])'
    - find: '(?:^|[^\pL\pN]){roles}?(?P<name>{telling}{first}{second}|{common}(?:{telling_first}{second}|{first}{telling_second})){particles}{0,2}(?:$|[^\pL])'
    - find: '(?:^|[와과,] | 및 )(?P<name>{surnames}{first}(?:{second}|{rare_second})){particles}{0,2}(?:$|[(,]| 및 | 등| 외)'
      answer: true
    - find: '{roles}인? ?(?P<name>{surnames}{first}(?:{second}|{rare_second})){particles}{0,2}(?:$|[^\pL])'
      answer: true
length: 0.5
marks_questions: true
amounts: {scales_before_units: [조]}

negation: [안, 안돼*, 안되*, 안된*, 안됩*, "*않*", "*없*", "*못하*", "*못한*", "*못했*", "*못합*",
  "*못해*", "*못할*", "*아니*", "*아닌*", "*아닙*", "*아님*", "*아닐*", "*아냐*", "*마세요*",
  "*마시고*", "*마시기*", 못*, "*마십시오*", 마라, 말라*, 말고, 말아*, 말 것*]
negative_words: ["*불*", 무*, 비*, 미*, 부정*, 부족*, 부인*, 부당*, 부적*, 부재*, "*금지*",
  "*거부*", "*거절*", "*실패*", "*모르*", "*모른*", "*모릅*", "*몰라*", "*몰랐*", "*싫*", "*어렵*",
  "*어려*", "*힘들*", "*제외*", "*반대*", "*중단*", "*멈추*", "*잘못*", 전혀, 결코, 아무*, 아직*,
  "*뿐*", 말, 만 아니*, "*뿐만 아니*", "*뿐 아니*", "*밖에 없*", "*상관없*", "*관계없*", "*끊임없*",
  "*틀림없*", "*어쩔 수 없*", "*지 않으면 안*"]
ordinary_words: [분의, 분기*, 조각*, 조항*, 조건*, 조사*, 조직*, 만에, 만큼*, 만들*, 만약*, 만나*,
  시즌*, 시리즈*, 도시*, 주요*, 미국*, 무엇*, 무슨*, 십시오, 사세요, 오세요, 사십시오, 오십시오]
refusals: [도와드릴 수 없*, 도움을 드릴 수 없*, 번역할 수 없*, 번역해 드릴 수 없*,
  번역해드릴 수 없*, 제공해 드릴 수 없*, 답변해 드릴 수 없*, 답변드릴 수 없*, 요청에 응할 수 없*,
  요청은 처리할 수 없*, 요청을 수행할 수 없*, 도와드리기 어렵*, 언어 모델로서*]

numbers:
  decimal: "."
  group: ","
  words: {1: [한, 하나], 2: [두, 둘], 3: [세, 셋], 4: [네, 넷], 5: 다섯, 6: 여섯, 7: 일곱, 8: 여덟,
    9: 아홉, 10: 열, 20: [스물, 스무], 30: 서른, 40: 마흔, 50: 쉰, 60: 예순, 70: 일흔, 80: 여든,
    90: 아흔}
  loose: {0: [영, 제로*], 0.5: [반, 절반*], 1: [일, 하나*, 한*, 첫*, 처음*, 최초*, 하루*],
    2: [이, 둘*, 두*, 이틀*, 양*, 이중*, 쌍*], 3: [삼*, 셋*, 세*, 석, 사흘*],
    4: [사, 넷*, 네*, 나흘*], 5: [오, 다섯*, 닷새*], 6: [육, 여섯*, 엿새*], 7: [칠, 일곱*],
    8: [팔, 여덟*], 9: [구, 아홉*], 10: 열흘*, 15: 보름*}
  scales: {10: 십*, 100: 백*, 1000: 천*, 10000: 만*, 100000000: 억*, 1000000000000: 조*}
  labels: [제]
  minus: [영하*, 마이너스*]
units:
  metre: [미터*]
  kilometre: [킬로미터*, 킬로*]
  centimetre: [센티*, 센치*]
  millimetre: [밀리미터*, 밀리*]
  mile: [마일*]
  yard: [야드*]
  foot: [피트*]
  inch: [인치*]
  square_metre: [제곱미터*, 평방미터*]
  square_kilometre: [제곱킬로미터*, 평방킬로미터*]
  square_foot: [제곱피트*, 평방피트*]
  square_mile: [제곱마일*, 평방마일*]
  hectare: [헥타르*]
  acre: [에이커*]
  kilogram: [킬로그램*, 킬로*]
  gram: [그램*]
  milligram: [밀리그램*]
  tonne: [톤*]
  pound: [파운드*]
  ounce: [온스*]
  litre: [리터*]
  millilitre: [밀리리터*]
  gallon: [갤런*]
  celsius: [도*]
  fahrenheit: [도*]
  second: [초*]
  minute: [분*]
  hour: [시간*]
  day: [일*]
  week: [주*, 일주일*]
  month: [개월*, 달*]
  year: [년*, 해, 살*, 주년*]
  century: [세기*]
  percent: [퍼센트*, 프로]
  dollar: [달러*, 불]
  euro: [유로*]
  sterling: [파운드*]
  won: [원*]
  yen: [엔*]
  yuan: [위안*]
  real: [헤알*]
  rouble: [루블*]
  rupee: [루피*]
  dong: [베트남 동*]
  rupiah: [루피아*]
  cent: [센트*]
  oclock: [시*]
  am: [오전, 새벽, 아침]
  pm: [오후, 저녁]
  month_of_year: [월*]
weekdays: [월요일*, 화요일*, 수요일*, 목요일*, 금요일*, 토요일*, 일요일*]

grammar:
  ends:
    # Each rule gives a word that ends as the text does when read aloud in Korean.
    read:
      '[$€£]\s?[\d,.]+$': 달러
      '[₩¥]\s?[\d,.]+$': 원
      '(%p?|％|‰|°[CF]?|[℃℉$€£+#&²³㎡㎥㎞㎝㎜㎖ℓ㎉㏄㎢㎛㎚㎾㎿㎐㎑㎒㎓㏊㏈㎈])$': 퍼센트
      '([₩¥㎏㎎㎍㏙]|\d\s?([kmµμ]?g|Kg|KG|t))$': 그램
      '\d\s?([kcmnµμ]?m[23]?|K[mM]|[kK]?cal|m?[lL]|ha|[kMG]?Wh?|[kMG]?Hz|km/h|mph|lbs?|ft|oz|in)$': 미터
      '[1-9]0{0,3}(,?000){4}$': 조
      '[036]$': 영
      '[178ⅠⅦⅧ]$': 일
      '[2459ⅡⅣⅤⅨ]$': 이
      '[ⅢⅥⅩ]$': 삼
      # Acronyms said as words (OPEC, NASDAQ), then those said letter by letter.
      '([AEIOU][B-DF-HJ-NP-TV-Z]+[AEIOU]C?[CKQ]|[A-Z]{2}ING|GROUP)$': 펙
      '(L|R|(^|[^\pL])[lr])$': 엘
      '[MN]$': 엠
      '([A-Z]|(^|[^\pL])[a-ko-z])$': 에이
      # English words, by the rules for loanwords.
      '(?i)\b(chile|rome|iraq|hub|github|set|kit|bit|nut|chevrolet|buffet|ballet)$': 레
      '(?i)\bnew york$': 욕
      '(?i)le?$': 플
      '(?i)([mn]e?|ng|mb|gne)$': 인
      '(?i)((^|[^aeiou])[aeiouy](c|ck|k|q|pp?|tt?|bb?)|ook|oot|oup)$': 북
      '[a-zà-öø-ÿ]$': 스
      '[んン]$': 은
      '[\p{Hiragana}\p{Katakana}ー]$': 아
    # Syllables are split into jamo first; U+11A8 to U+11C2 are the final consonants.
    sounds:
      rieul: '[\x{11AF}ㄹ]$'
      consonant: '[\x{11A8}-\x{11C2}ㄱ-ㅎ]$'
      vowel: '[\x{1161}-\x{1175}ㅏ-ㅣ]$'
  particles:
    - {forms: {consonant: 을, vowel: 를}, unsure: 을(를)}
    - {forms: {consonant: 은, vowel: 는}, unsure: 은(는), tails: ["", 커녕]}
    - {forms: {consonant: 이, vowel: 가}, unsure: 이(가)}
    - {forms: {consonant: 과, vowel: 와}, unsure: 과(와), tails: ["", 는, 도, 의, 만, 같은, 같이]}
    - forms: {rieul: 로, consonant: 으로, vowel: 로}
      unsure: (으)로
      tails: ["", 는, 도, 의, 만, 서, 서는, 서도, 서의, 써, 부터, 부터는, 부터도, 부터의]
    - {forms: {consonant: 이에요, vowel: 예요}, unsure: 이에요(예요)}
    - {forms: {consonant: 이었, vowel: 였}, unsure: 이었(였), tails: [다, 고, 던, 나요, 어요, 습니다, 습니까, 는지, 지만, 으며]}
    - forms: {consonant: 이, vowel: ""}
      unsure: (이)
      tails: [나, 나마, 란, 랑, 며, 든, 든지, 라고, 라는, 라도, 라면, 라서, 야말로]
    # A plain 야 may also be the copula, so it is left as written.
    - {forms: {consonant: 아, vowel: 야}, unsure: 아(야), tails: []}
