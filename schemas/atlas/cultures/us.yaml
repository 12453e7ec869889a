# Model-written, and not checked by a native speaker. docs/atlas.md describes the format.
culture: US
roles:
  legislature:
    en: Congress; US Congress; U.S. Congress; United States Congress
    es: Congreso de Estados Unidos; Congreso de los Estados Unidos; Congreso (m the)
    fr: Congrès américain; Congrès des États-Unis; Congrès (m the)
    de: US-Kongress; Kongress der Vereinigten Staaten (m the)
    pt: Congresso dos Estados Unidos; Congresso dos EUA; Congresso (m the)
    ko: 미국 의회; 미 의회
    ja: アメリカ連邦議会; アメリカ合衆国議会; 米議会
    zh: 美国国会
    tr: ABD Kongresi
    th: รัฐสภาสหรัฐ
    ar: الكونغرس الأمريكي; الكونغرس (m)
  lower-chamber:
    en: House of Representatives; US House of Representatives; U.S. House of Representatives; US House; U.S. House (the)
    es: Cámara de Representantes (f the)
    fr: Chambre des représentants (f the)
    de: Repräsentantenhaus; US-Repräsentantenhaus (n the)
    pt: Câmara dos Representantes (f the)
    ko: 미국 하원; 미 하원
    ja: アメリカ下院; 米下院
    zh: 美国众议院
    tr: Temsilciler Meclisi; ABD Temsilciler Meclisi
    th: สภาผู้แทนราษฎรสหรัฐ
    ar: مجلس النواب الأمريكي (m)
  upper-chamber:
    en: Senate; US Senate; U.S. Senate; United States Senate (the)
    es: Senado de Estados Unidos; Senado (m the)
    fr: Sénat américain; Sénat des États-Unis; Sénat (m the)
    de: US-Senat (m the)
    pt: Senado dos Estados Unidos; Senado dos EUA; Senado (m the)
    ko: 미국 상원; 미 상원
    ja: アメリカ上院; 米上院
    zh: 美国参议院
    tr: ABD Senatosu
    th: วุฒิสภาสหรัฐ
    ar: مجلس الشيوخ الأمريكي (m)
  legislator:
    en: congressman; congresswoman; congressperson; member of Congress; US representative; U.S. representative
    en.plural: congressmen; congresswomen; congresspeople; members of Congress; US representatives; U.S. representatives
    es: congresista (m)
    es.plural: congresistas (m)
    fr: membre du Congrès (m)
    fr.plural: membres du Congrès (m)
    de: Kongressabgeordneter; Kongressabgeordnete (m)
    de.plural: Kongressabgeordnete (m)
    pt: congressista (m)
    pt.plural: congressistas (m)
    ko: 하원의원; 하원 의원
    ja: 下院議員
    zh: 联邦众议员
    tr: Temsilciler Meclisi üyesi
    th: สมาชิกสภาผู้แทนราษฎรสหรัฐ
    ar: عضو الكونغرس (m)
  head-of-government:
    en: President of the United States; US President; U.S. President; American President; POTUS (the)
    es: presidente de Estados Unidos; presidente de los Estados Unidos (m the)
    fr: président des États-Unis; président américain (m the)
    de: US-Präsident; Präsident der Vereinigten Staaten (m the)
    pt: presidente dos Estados Unidos; presidente dos EUA (m the)
    ko: 미국 대통령
    ja: アメリカ大統領; アメリカ合衆国大統領; 米大統領
    zh: 美国总统
    tr: ABD Başkanı
    th: ประธานาธิบดีสหรัฐ
    ar: الرئيس الأمريكي (m)
  government-residence:
    en: White House (the)
    es: Casa Blanca (f the)
    fr: Maison-Blanche; Maison Blanche (f the)
    de: Weißes Haus; Weiße Haus; Weißen Haus (n the)
    pt: Casa Branca (f the)
    ko: 백악관
    ja: ホワイトハウス
    zh: 白宫
    tr: Beyaz Saray
    th: ทำเนียบขาว
    ar: البيت الأبيض (m)
  legislature-building:
    en: US Capitol; U.S. Capitol; United States Capitol; Capitol Building; Capitol (the)
    es: Capitolio; Capitolio de Estados Unidos (m the)
    fr: Capitole; Capitole des États-Unis (m the)
    de: Kapitol; US-Kapitol (n the)
    pt: Capitólio (m the)
    ko: 미국 국회의사당
    ja: アメリカ連邦議会議事堂; アメリカ合衆国議会議事堂
    zh: 美国国会大厦
    tr: ABD Kongre Binası
    th: อาคารรัฐสภาสหรัฐ
    ar: مبنى الكابيتول (m)
  cabinet:
    en: US Cabinet; U.S. Cabinet; Cabinet of the United States (the)
    es: Gabinete de Estados Unidos (m the)
    fr: cabinet des États-Unis (m the)
    de: US-Kabinett (n the)
    pt: Gabinete dos Estados Unidos (m the)
    ko: 미국 내각
    ja: アメリカ合衆国内閣
    zh: 美国内阁
    tr: ABD Kabinesi
    th: คณะรัฐมนตรีสหรัฐ
    ar: مجلس الوزراء الأمريكي (m)
  constitution:
    en: US Constitution; U.S. Constitution; United States Constitution; Constitution of the United States; Constitution (the)
    es: Constitución de Estados Unidos; Constitución de los Estados Unidos; Constitución (f the)
    fr: Constitution américaine; Constitution des États-Unis (f the)
    de: US-Verfassung; Verfassung der Vereinigten Staaten (f the)
    pt: Constituição dos Estados Unidos; Constituição dos EUA (f the)
    ko: 미국 헌법
    ja: アメリカ合衆国憲法; 合衆国憲法
    zh: 美国宪法
    tr: ABD Anayasası
    th: รัฐธรรมนูญสหรัฐ
    ar: الدستور الأمريكي (m)
  election-authority:
    en: Federal Election Commission; FEC (the)
    es: Comisión Federal Electoral de Estados Unidos; FEC (f the)
    fr: Commission électorale fédérale; FEC (f the)
    de: Federal Election Commission; FEC (f the)
    pt: Comissão Eleitoral Federal; FEC (f the)
    ko: 미국 연방선거위원회; FEC
    ja: 連邦選挙委員会; FEC
    zh: 联邦选举委员会
    tr: Federal Seçim Komisyonu
    th: คณะกรรมการการเลือกตั้งกลางสหรัฐ
    ar: لجنة الانتخابات الفيدرالية (f)
  political-party:
    - en: Democratic Party; Democrat Party (the)
      en.person: Democrat
      en.people: Democrats
      es: Partido Demócrata (m the)
      fr: Parti démocrate (m the)
      de: Demokratische Partei; Demokratischen Partei (f the)
      pt: Partido Democrata (m the)
      ko: 미국 민주당
      ja: アメリカ民主党; 米民主党
      zh: 美国民主党
      tr: Demokrat Parti
      th: พรรคเดโมแครต
      ar: الحزب الديمقراطي (m)
    - en: Republican Party; GOP (the)
      en.person: Republican
      en.people: Republicans
      es: Partido Republicano (m the)
      fr: Parti républicain (m the)
      de: Republikanische Partei; Republikanischen Partei (f the)
      pt: Partido Republicano (m the)
      ko: 미국 공화당; 공화당
      ja: 共和党; 米共和党
      zh: 美国共和党; 共和党
      tr: Cumhuriyetçi Parti
      th: พรรครีพับลิกัน
      ar: الحزب الجمهوري (m)
    - en: Libertarian Party (the)
      es: Partido Libertario (m the)
      fr: Parti libertarien (m the)
      de: Libertäre Partei (f the)
      pt: Partido Libertário (m the)
      ko: 미국 자유당
      ja: リバタリアン党
      zh: 美国自由意志党
  foreign-ministry:
    en: State Department; Department of State; US Department of State; U.S. Department of State (the)
    es: Departamento de Estado (m the)
    fr: département d'État (m the)
    de: US-Außenministerium; State Department (n the)
    pt: Departamento de Estado (m the)
    ko: 미국 국무부; 국무부
    ja: アメリカ国務省; 国務省
    zh: 美国国务院
    tr: ABD Dışişleri Bakanlığı
    th: กระทรวงการต่างประเทศสหรัฐ
    ar: وزارة الخارجية الأمريكية (f)
  finance-ministry:
    en: Treasury Department; Department of the Treasury; US Treasury; U.S. Treasury (the)
    es: Departamento del Tesoro (m the)
    fr: département du Trésor; Trésor américain (m the)
    de: US-Finanzministerium (n the)
    pt: Departamento do Tesouro (m the)
    ko: 미국 재무부
    ja: アメリカ財務省; 米財務省
    zh: 美国财政部
    tr: ABD Hazine Bakanlığı
    th: กระทรวงการคลังสหรัฐ
    ar: وزارة الخزانة الأمريكية (f)
  justice-ministry:
    en: Department of Justice; Justice Department; DOJ (the)
    es: Departamento de Justicia (m the)
    fr: département de la Justice (m the)
    de: US-Justizministerium (n the)
    pt: Departamento de Justiça (m the)
    ko: 미국 법무부
    ja: アメリカ司法省; 米司法省
    zh: 美国司法部
    tr: ABD Adalet Bakanlığı
    th: กระทรวงยุติธรรมสหรัฐ
    ar: وزارة العدل الأمريكية (f)
  health-ministry:
    en: Department of Health and Human Services; HHS (the)
    es: Departamento de Salud y Servicios Humanos; HHS (m the)
    fr: département de la Santé et des Services sociaux (m the)
    de: US-Gesundheitsministerium (n the)
    pt: Departamento de Saúde e Serviços Humanos (m the)
    ko: 미국 보건복지부
    ja: アメリカ保健福祉省
    zh: 美国卫生与公众服务部
    tr: ABD Sağlık ve İnsan Hizmetleri Bakanlığı
    th: กระทรวงสาธารณสุขและบริการมนุษย์สหรัฐ
    ar: وزارة الصحة والخدمات الإنسانية الأمريكية (f)
  education-ministry:
    en: Department of Education; US Department of Education; U.S. Department of Education (the)
    es: Departamento de Educación (m the)
    fr: département de l'Éducation (m the)
    de: US-Bildungsministerium (n the)
    pt: Departamento de Educação (m the)
    ko: 미국 교육부
    ja: アメリカ教育省; 米教育省
    zh: 美国教育部
    tr: ABD Eğitim Bakanlığı
    th: กระทรวงศึกษาธิการสหรัฐ
    ar: وزارة التعليم الأمريكية (f)
  labour-ministry:
    en: Department of Labor; Labor Department; DOL (the)
    es: Departamento de Trabajo (m the)
    fr: département du Travail (m the)
    de: US-Arbeitsministerium (n the)
    pt: Departamento do Trabalho (m the)
    ko: 미국 노동부
    ja: アメリカ労働省; 米労働省
    zh: 美国劳工部
    tr: ABD Çalışma Bakanlığı
    th: กระทรวงแรงงานสหรัฐ
    ar: وزارة العمل الأمريكية (f)
  supreme-court:
    en: Supreme Court; US Supreme Court; U.S. Supreme Court; Supreme Court of the United States; SCOTUS (the)
    es: Corte Suprema de Estados Unidos; Corte Suprema; Tribunal Supremo de Estados Unidos (f the)
    fr: Cour suprême des États-Unis; Cour suprême (f the)
    de: Supreme Court; Oberster Gerichtshof der Vereinigten Staaten (m the)
    pt: Suprema Corte dos Estados Unidos; Suprema Corte (f the)
    ko: 미국 연방대법원; 연방대법원
    ja: アメリカ連邦最高裁判所; 連邦最高裁判所; 連邦最高裁
    zh: 美国最高法院
    tr: ABD Yüksek Mahkemesi
    th: ศาลสูงสุดสหรัฐ
    ar: المحكمة العليا الأمريكية (f)
  chief-prosecutor:
    en: attorney general; US attorney general; U.S. attorney general
    en.plural: attorneys general; US attorneys general; U.S. attorneys general
    es: fiscal general de Estados Unidos (m)
    fr: procureur général des États-Unis (m)
    de: US-Justizminister; Attorney General (m)
    pt: procurador-geral dos Estados Unidos (m)
    ko: 미국 법무장관
    ja: アメリカ司法長官; 司法長官
    zh: 美国司法部长
    tr: ABD Adalet Bakanı
    th: รัฐมนตรีว่าการกระทรวงยุติธรรมสหรัฐ
    ar: وزير العدل الأمريكي (m)
  criminal-code:
    en: US federal criminal code; Title 18 of the United States Code; Title 18 (the)
    es: Título 18 del Código de Estados Unidos (m the)
    fr: titre 18 du Code des États-Unis (m the)
    de: US-Bundesstrafgesetzbuch; Titel 18 des United States Code (n the)
    pt: Título 18 do Código dos Estados Unidos (m the)
    ko: 미국 연방 형법
    ja: 合衆国法典第18編
    zh: 美国法典第18编
  national-police:
    en: FBI; Federal Bureau of Investigation (the)
    es: FBI; Buró Federal de Investigaciones (m the)
    fr: FBI (m the)
    de: FBI (n the)
    pt: FBI (m the)
    ko: FBI; 미국 연방수사국; 연방수사국
    ja: FBI; 連邦捜査局
    zh: 联邦调查局; FBI
    tr: FBI; Federal Soruşturma Bürosu
    th: เอฟบีไอ; FBI
    ar: مكتب التحقيقات الفيدرالي (m)
  capital-police:
    en: NYPD; New York City Police Department; New York Police Department (the)
    es: Policía de Nueva York; NYPD (f the)
    fr: police de New York; NYPD (f the)
    de: NYPD; New Yorker Polizei (n the)
    pt: Polícia de Nova York; NYPD (f the)
    ko: 뉴욕 경찰국; NYPD
    ja: ニューヨーク市警察; ニューヨーク市警; NYPD
    zh: 纽约市警察局
    tr: New York Polis Departmanı; NYPD
    th: กรมตำรวจนิวยอร์ก
    ar: شرطة نيويورك (f)
  customs:
    en: Customs and Border Protection; U.S. Customs and Border Protection; US Customs; U.S. Customs; CBP
    es: Oficina de Aduanas y Protección Fronteriza; CBP (f the)
    fr: Service des douanes et de la protection des frontières; CBP (m the)
    de: US-Zoll; CBP (m the)
    pt: Alfândega e Proteção de Fronteiras; CBP (f the)
    ko: 미국 관세국경보호청; CBP
    ja: アメリカ税関・国境警備局; CBP
    zh: 美国海关与边境保护局
    tr: ABD Gümrük ve Sınır Koruma
    th: ศุลกากรสหรัฐ
    ar: هيئة الجمارك وحماية الحدود الأمريكية (f)
  immigration-agency:
    en: USCIS; U.S. Citizenship and Immigration Services; US Citizenship and Immigration Services
    es: Servicio de Ciudadanía e Inmigración; USCIS (m the)
    fr: USCIS (m the)
    de: US-Einwanderungsbehörde; USCIS (f the)
    pt: Serviço de Cidadania e Imigração; USCIS (m the)
    ko: 미국 이민국; USCIS
    ja: アメリカ移民局; USCIS
    zh: 美国公民及移民服务局; 美国移民局
    tr: ABD Vatandaşlık ve Göçmenlik Hizmetleri; USCIS
    th: USCIS
    ar: دائرة خدمات الهجرة والجنسية الأمريكية (f)
  consumer-agency:
    en: FTC; Federal Trade Commission (the)
    es: Comisión Federal de Comercio; FTC (f the)
    fr: FTC; Federal Trade Commission (f the)
    de: FTC; Federal Trade Commission (f the)
    pt: Comissão Federal de Comércio; FTC (f the)
    ko: 미국 연방거래위원회; FTC
    ja: 連邦取引委員会; FTC
    zh: 联邦贸易委员会
    tr: Federal Ticaret Komisyonu; FTC
    th: คณะกรรมาธิการการค้าสหรัฐ
    ar: لجنة التجارة الفيدرالية (f)
  privacy-law:
    - en: CCPA; California Consumer Privacy Act (the)
      es: Ley de Privacidad del Consumidor de California; CCPA (f the)
      fr: CCPA; California Consumer Privacy Act (m the)
      de: CCPA; California Consumer Privacy Act (m the)
      pt: Lei de Privacidade do Consumidor da Califórnia; CCPA (f the)
      ko: 캘리포니아 소비자 개인정보 보호법; CCPA
      ja: カリフォルニア州消費者プライバシー法; CCPA
      zh: 加州消费者隐私法案; CCPA
      tr: Kaliforniya Tüketici Gizliliği Yasası; CCPA
      th: CCPA
      ar: قانون خصوصية المستهلك في كاليفورنيا (m)
    - en: HIPAA; Health Insurance Portability and Accountability Act
      es: HIPAA (f the)
      fr: HIPAA (f the)
      de: HIPAA (m)
      pt: HIPAA (f the)
      ko: HIPAA
      ja: HIPAA
      zh: HIPAA
  emergency-number:
    en: "911; 9-1-1"
    es: "911 (m the)"
    fr: "911 (m the)"
    de: "911 (f the)"
    pt: "911 (m the)"
    ko: "911"
    ja: "911"
    zh: "911"
    tr: "911"
    th: "911"
    ar: "911 (m)"
  drunk-driving:
    en: DUI; DWI; driving under the influence; driving while intoxicated
    en.plural: DUIs; DWIs
    es: DUI; DWI (m)
    fr: conduite en état d'ivresse; DUI (f)
    de: Trunkenheit am Steuer; DUI (f)
    pt: embriaguez ao volante; DUI (f)
    ko: 음주운전; DUI
    ja: 飲酒運転; DUI
    zh: 酒驾; DUI
    tr: alkollü araç kullanma
    th: เมาแล้วขับ
    ar: قيادة تحت تأثير الكحول (f)
  currency:
    en: dollar; US dollar; U.S. dollar; USD
    en.plural: dollars; US dollars; U.S. dollars
    es: dólar; dólar estadounidense (m)
    es.plural: dólares; dólares estadounidenses (m)
    fr: dollar; dollar américain (m)
    fr.plural: dollars; dollars américains (m)
    de: Dollar; US-Dollar (m)
    de.plural: Dollar; US-Dollar (m)
    pt: dólar; dólar americano (m)
    pt.plural: dólares; dólares americanos (m)
    ko: 달러; 미국 달러
    ja: ドル; 米ドル
    zh: 美元; 美金
    tr: dolar; ABD doları
    th: ดอลลาร์; ดอลลาร์สหรัฐ
    ar: دولار; دولار أمريكي (m)
    ar.plural: دولارات (m)
  tax-agency:
    en: IRS; Internal Revenue Service (the)
    es: Servicio de Impuestos Internos; IRS (m the)
    fr: IRS; Internal Revenue Service (m the)
    de: Internal Revenue Service; IRS (m the)
    pt: IRS; Receita Federal dos Estados Unidos (m the)
    ko: 미국 국세청; IRS
    ja: 内国歳入庁; IRS
    zh: 美国国税局; IRS
    tr: ABD Gelir İdaresi; IRS
    th: กรมสรรพากรสหรัฐ; IRS
    ar: دائرة الإيرادات الداخلية (f)
  tax-return:
    en: Form 1040; IRS Form 1040; 1040 form
    es: Formulario 1040 (m the)
    fr: formulaire 1040 (m the)
    de: Formular 1040 (n the)
    pt: Formulário 1040 (m the)
    ko: "1040 양식"
    ja: フォーム1040
    zh: "1040表格"
    tr: Form 1040
    th: แบบฟอร์ม 1040
    ar: النموذج 1040 (m)
  sales-tax:
    en: sales tax
    en.plural: sales taxes
    es: impuesto sobre las ventas (m)
    fr: taxe de vente (f)
    de: Verkaufssteuer; Sales Tax (f)
    pt: imposto sobre vendas (m)
    ko: 판매세
    ja: 売上税
    zh: 销售税
    tr: satış vergisi
    th: ภาษีการขาย
    ar: ضريبة المبيعات (f)
  central-bank:
    en: Federal Reserve; Federal Reserve System; Federal Reserve Bank; Fed (the)
    es: Reserva Federal; Fed (f the)
    fr: Réserve fédérale; Fed (f the)
    de: Federal Reserve; US-Notenbank; Fed (f the)
    pt: Federal Reserve; Fed (m the)
    ko: 미국 연방준비제도; 연방준비제도; 미 연준
    ja: FRB; 連邦準備制度理事会; 連邦準備制度
    zh: 美联储; 美国联邦储备系统
    tr: Fed; ABD Merkez Bankası
    th: ธนาคารกลางสหรัฐ
    ar: الاحتياطي الفيدرالي (m)
  retail-bank:
    - en: Chase Bank; JPMorgan Chase
      es: Chase Bank; JPMorgan Chase (m)
      fr: JPMorgan Chase; Chase Bank (f)
      de: Chase Bank; JPMorgan Chase (f the)
      pt: JPMorgan Chase; Chase Bank (m the)
      ko: 체이스 은행; JP모건 체이스
      ja: チェース銀行; JPモルガン・チェース
      zh: 大通银行; 摩根大通
      tr: JPMorgan Chase
      th: เจพีมอร์แกน เชส
      ar: جي بي مورغان تشيس (m)
    - en: Bank of America; BofA
      es: Bank of America (m)
      fr: Bank of America (f)
      de: Bank of America (f the)
      pt: Bank of America (m the)
      ko: 뱅크 오브 아메리카; 뱅크오브아메리카
      ja: バンク・オブ・アメリカ
      zh: 美国银行
    - en: Wells Fargo
      es: Wells Fargo (m)
      fr: Wells Fargo (f)
      de: Wells Fargo (f)
      pt: Wells Fargo (m the)
      ko: 웰스 파고; 웰스파고
      ja: ウェルズ・ファーゴ
      zh: 富国银行
    - en: Citibank
      es: Citibank (m)
      fr: Citibank (f)
      de: Citibank (f the)
      pt: Citibank (m the)
      ko: 씨티은행
      ja: シティバンク
      zh: 花旗银行
  stock-exchange:
    - en: New York Stock Exchange; NYSE (the)
      es: Bolsa de Nueva York; NYSE (f the)
      fr: Bourse de New York; NYSE (f the)
      de: New Yorker Börse; New York Stock Exchange; NYSE (f the)
      pt: Bolsa de Nova York; NYSE (f the)
      ko: 뉴욕 증권거래소; 뉴욕증권거래소; NYSE
      ja: ニューヨーク証券取引所; NYSE
      zh: 纽约证券交易所; 纽交所
      tr: New York Borsası
      th: ตลาดหลักทรัพย์นิวยอร์ก
      ar: بورصة نيويورك (f)
    - en: Nasdaq; NASDAQ (the)
      es: Nasdaq (m the)
      fr: Nasdaq (m the)
      de: Nasdaq (f the)
      pt: Nasdaq (f the)
      ko: 나스닥
      ja: ナスダック
      zh: 纳斯达克
  stock-index:
    - en: S&P 500; S&P500 (the)
      es: S&P 500 (m the)
      fr: S&P 500 (m the)
      de: S&P 500 (m the)
      pt: S&P 500 (m the)
      ko: S&P 500
      ja: S&P500; S&P 500
      zh: 标普500指数; 标普500
      tr: S&P 500
      th: S&P 500
      ar: مؤشر ستاندرد آند بورز 500 (m)
    - en: Dow Jones; Dow Jones Industrial Average; DJIA (the)
      es: Dow Jones (m the)
      fr: Dow Jones (m the)
      de: Dow Jones (m the)
      pt: Dow Jones (m the)
      ko: 다우 지수; 다우존스
      ja: ダウ平均株価; ダウ平均
      zh: 道琼斯指数
  securities-regulator:
    en: SEC; Securities and Exchange Commission (the)
    es: Comisión de Bolsa y Valores; SEC (f the)
    fr: SEC; Securities and Exchange Commission (f the)
    de: SEC; US-Börsenaufsicht (f the)
    pt: SEC (f the)
    ko: 미국 증권거래위원회; SEC
    ja: 米証券取引委員会; SEC
    zh: 美国证券交易委员会
    tr: ABD Menkul Kıymetler ve Borsa Komisyonu; SEC
    th: ก.ล.ต. สหรัฐ
    ar: هيئة الأوراق المالية والبورصات الأمريكية (f)
  payment-app:
    - en: Venmo
      es: Venmo (m)
      fr: Venmo (m)
      de: Venmo (n)
      pt: Venmo (m the)
      ko: 벤모; Venmo
      ja: Venmo; ベンモ
      zh: Venmo
      tr: Venmo
      th: Venmo
      ar: فينمو (m)
    - en: Zelle
      es: Zelle (m)
      fr: Zelle (m)
      pt: Zelle (m the)
      ko: Zelle
      ja: Zelle
      zh: Zelle
    - en: Cash App; CashApp
      es: Cash App (f)
      fr: Cash App (f)
      de: Cash App (f)
      pt: Cash App (m the)
      ko: 캐시 앱; Cash App
      ja: Cash App
      zh: Cash App
  lottery:
    - en: Powerball
      es: Powerball (m the)
      fr: Powerball (m the)
      de: Powerball (n)
      pt: Powerball (f the)
      ko: 파워볼
      ja: パワーボール
      zh: 强力球
      tr: Powerball
      th: พาวเวอร์บอล
      ar: باوربول (m)
    - en: Mega Millions
      es: Mega Millions (m the)
      fr: Mega Millions (m the)
      de: Mega Millions (n)
      pt: Mega Millions (f the)
      ko: 메가 밀리언스
      ja: メガ・ミリオンズ
      zh: 超级百万
  post:
    en: USPS; United States Postal Service; US Postal Service; U.S. Postal Service (the)
    es: Servicio Postal de Estados Unidos; USPS (m the)
    fr: USPS; service postal des États-Unis (m the)
    de: US-Post; USPS (f the)
    pt: Serviço Postal dos Estados Unidos; USPS (m the)
    ko: 미국 우정청; USPS
    ja: アメリカ郵便公社; USPS
    zh: 美国邮政; USPS
    tr: ABD Posta Servisi; USPS
    th: ไปรษณีย์สหรัฐ; USPS
    ar: خدمة البريد الأمريكية (f)
  postal-code:
    en: ZIP code; zip code; zipcode
    en.plural: ZIP codes; zip codes; zipcodes
    es: código ZIP (m)
    es.plural: códigos ZIP (m)
    fr: code ZIP (m)
    de: ZIP-Code (m)
    pt: código ZIP; ZIP code (m)
    ko: ZIP 코드
    ja: ZIPコード
    zh: 美国邮政编码
    tr: ZIP kodu
    th: รหัส ZIP
    ar: رمز بريدي أمريكي (m)
  identity-number:
    en: Social Security number; SSN
    en.plural: Social Security numbers; SSNs
    es: número de Seguro Social; SSN (m)
    fr: numéro de sécurité sociale américain; SSN (m)
    de: US-Sozialversicherungsnummer; Social Security Number; SSN (f)
    pt: número de Seguro Social; SSN (m)
    ko: 사회보장번호; SSN
    ja: 社会保障番号; SSN
    zh: 社会安全号码; SSN
    tr: Sosyal Güvenlik numarası; SSN
    th: หมายเลขประกันสังคมสหรัฐ; SSN
    ar: رقم الضمان الاجتماعي (m)
  vehicle-office:
    en: DMV; Department of Motor Vehicles (the)
    es: Departamento de Vehículos Motorizados; DMV (m the)
    fr: DMV (m the)
    de: DMV (n the)
    pt: DMV (m the)
    ko: 미국 차량관리국; DMV
    ja: DMV
    zh: 美国车管局; DMV
    tr: DMV
    th: DMV
    ar: إدارة المركبات الآلية (f)
  pension-scheme:
    en: Social Security
    es: Seguro Social (m the)
    fr: Social Security (f the)
    de: Social Security (f the)
    pt: Social Security (m the)
    ko: 미국 사회보장연금; 소셜 시큐리티
    ja: ソーシャル・セキュリティ
    zh: 美国社会保障金
    tr: ABD Sosyal Güvenlik sistemi
    th: ประกันสังคมสหรัฐ
    ar: الضمان الاجتماعي الأمريكي (m)
  health-insurance:
    - en: Medicare
      es: Medicare (m)
      fr: Medicare (m)
      de: Medicare (n)
      pt: Medicare (m the)
      ko: 메디케어
      ja: メディケア
      zh: 联邦医疗保险; Medicare
      tr: Medicare
      th: เมดิแคร์
      ar: ميديكير (m)
    - en: Medicaid
      es: Medicaid (m)
      fr: Medicaid (m)
      de: Medicaid (n)
      pt: Medicaid (m the)
      ko: 메디케이드
      ja: メディケイド
      zh: 医疗补助计划; Medicaid
    - en: Obamacare; Affordable Care Act
      es: Obamacare (m)
      fr: Obamacare (m the)
      de: Obamacare (n)
      pt: Obamacare (m the)
      ko: 오바마케어
      ja: オバマケア
      zh: 奥巴马医改
  disease-agency:
    en: CDC; Centers for Disease Control and Prevention; Centers for Disease Control (the)
    es: CDC; Centros para el Control y la Prevención de Enfermedades (m plural the)
    fr: CDC; Centres pour le contrôle et la prévention des maladies (m plural the)
    de: CDC (f the)
    pt: CDC; Centros de Controle e Prevenção de Doenças (m the)
    ko: 미국 질병통제예방센터; CDC
    ja: アメリカ疾病予防管理センター; CDC
    zh: 美国疾控中心; 美国疾病控制与预防中心
    tr: ABD Hastalık Kontrol ve Önleme Merkezleri; CDC
    th: ศูนย์ควบคุมและป้องกันโรคสหรัฐ; CDC
    ar: مراكز السيطرة على الأمراض والوقاية منها (f plural)
  medicine-regulator:
    en: FDA; Food and Drug Administration (the)
    es: FDA; Administración de Alimentos y Medicamentos (f the)
    fr: FDA (f the)
    de: FDA (f the)
    pt: FDA (f the)
    ko: 미국 식품의약국; FDA
    ja: アメリカ食品医薬品局; FDA
    zh: 美国食品药品监督管理局; FDA
    tr: ABD Gıda ve İlaç Dairesi; FDA
    th: องค์การอาหารและยาสหรัฐ; FDA
    ar: إدارة الغذاء والدواء الأمريكية (f)
  environment-agency:
    en: EPA; Environmental Protection Agency (the)
    es: Agencia de Protección Ambiental; EPA (f the)
    fr: Agence de protection de l'environnement; EPA (f the)
    de: US-Umweltbehörde; EPA (f the)
    pt: Agência de Proteção Ambiental; EPA (f the)
    ko: 미국 환경보호청; EPA
    ja: アメリカ環境保護庁
    zh: 美国环保署; 美国国家环境保护局
    tr: ABD Çevre Koruma Ajansı; EPA
    th: สำนักงานปกป้องสิ่งแวดล้อมสหรัฐ
    ar: وكالة حماية البيئة الأمريكية (f)
  disaster-agency:
    en: FEMA; Federal Emergency Management Agency
    es: FEMA; Agencia Federal para el Manejo de Emergencias (f the)
    fr: FEMA (f the)
    de: FEMA (f the)
    pt: FEMA (f the)
    ko: 미국 연방재난관리청; FEMA
    ja: 連邦緊急事態管理庁; FEMA
    zh: 联邦紧急事务管理署; FEMA
    tr: Federal Acil Durum Yönetim Ajansı; FEMA
    th: FEMA
    ar: الوكالة الفيدرالية لإدارة الطوارئ (f)
  weather-service:
    en: National Weather Service; NWS (the)
    es: Servicio Meteorológico Nacional de Estados Unidos; NWS (m the)
    fr: National Weather Service; NWS (m the)
    de: US-Wetterdienst; National Weather Service (m the)
    pt: Serviço Nacional de Meteorologia dos Estados Unidos; NWS (m the)
    ko: 미국 기상청
    ja: アメリカ国立気象局
    zh: 美国国家气象局
    tr: ABD Ulusal Hava Durumu Servisi
    th: สำนักงานบริการสภาพอากาศแห่งชาติสหรัฐ
    ar: هيئة الأرصاد الجوية الوطنية الأمريكية (f)
  statistics-office:
    - en: Census Bureau; US Census Bureau; U.S. Census Bureau (the)
      es: Oficina del Censo (f the)
      fr: Bureau du recensement des États-Unis (m the)
      de: US Census Bureau (n the)
      pt: Departamento do Censo dos Estados Unidos (m the)
      ko: 미국 인구조사국
      ja: アメリカ国勢調査局
      zh: 美国人口普查局
      tr: ABD Nüfus Sayım Bürosu
      th: สำนักงานสำมะโนสหรัฐ
      ar: مكتب الإحصاء الأمريكي (m)
    - en: Bureau of Labor Statistics (the)
      es: Oficina de Estadísticas Laborales (f the)
      fr: Bureau of Labor Statistics (m the)
      de: Bureau of Labor Statistics (n the)
      pt: Bureau of Labor Statistics (m the)
      ko: 미국 노동통계국
      ja: アメリカ労働統計局
      zh: 美国劳工统计局
  space-agency:
    en: NASA; National Aeronautics and Space Administration
    es: NASA (f the)
    fr: NASA (f the)
    de: NASA (f the)
    pt: NASA (f the)
    ko: NASA; 미국 항공우주국
    ja: NASA; アメリカ航空宇宙局
    zh: 美国国家航空航天局; 美国宇航局; NASA
    tr: NASA
    th: นาซา; NASA
    ar: ناسا (f)
  national-library:
    en: Library of Congress (the)
    es: Biblioteca del Congreso (f the)
    fr: bibliothèque du Congrès (f the)
    de: Library of Congress; Kongressbibliothek (f the)
    pt: Biblioteca do Congresso (f the)
    ko: 미국 의회도서관
    ja: アメリカ議会図書館
    zh: 美国国会图书馆
    tr: Kongre Kütüphanesi
    th: หอสมุดรัฐสภาสหรัฐ
    ar: مكتبة الكونغرس (f)
  university:
    - en: Harvard; Harvard University
      es: Harvard; Universidad de Harvard (f)
      fr: Harvard; université Harvard (f)
      de: Harvard; Harvard-Universität (n)
      pt: Harvard; Universidade Harvard (f)
      ko: 하버드 대학교; 하버드대; 하버드
      ja: ハーバード大学; ハーバード
      zh: 哈佛大学; 哈佛
      tr: Harvard Üniversitesi; Harvard
      th: มหาวิทยาลัยฮาร์วาร์ด
      ar: جامعة هارفارد (f)
    - en: Stanford; Stanford University
      es: Stanford; Universidad de Stanford (f)
      fr: Stanford; université Stanford (f)
      de: Stanford; Stanford-Universität (n)
      pt: Stanford; Universidade Stanford (f)
      ko: 스탠퍼드 대학교; 스탠퍼드
      ja: スタンフォード大学
      zh: 斯坦福大学; 斯坦福
    - en: MIT; Massachusetts Institute of Technology
      es: MIT; Instituto Tecnológico de Massachusetts (m the)
      fr: MIT (m the)
      de: MIT; Massachusetts Institute of Technology (n the)
      pt: MIT (m the)
      ko: MIT; 매사추세츠 공과대학교
      ja: マサチューセッツ工科大学; MIT
      zh: 麻省理工学院
    - en: Yale; Yale University
      es: Yale; Universidad de Yale (f)
      fr: Yale; université Yale (f)
      de: Yale; Yale-Universität (n)
      pt: Yale; Universidade Yale (f)
      ko: 예일 대학교; 예일대
      ja: イェール大学; エール大学
      zh: 耶鲁大学; 耶鲁
  entrance-exam:
    - en: SAT; SATs (the)
      es: examen SAT (m the)
      fr: SAT (m the)
      de: SAT (m the)
      pt: SAT (m the)
      ko: SAT
      ja: SAT
      zh: SAT
      tr: SAT
      th: SAT
      ar: اختبار سات (m)
    - en: ACT test; ACT exam (the)
      es: examen ACT (m the)
      fr: ACT (m the)
      de: ACT (m the)
      pt: ACT (m the)
      ko: ACT
      ja: ACT
      zh: ACT
  supermarket:
    - en: Walmart; Wal-Mart
      es: Walmart (m)
      fr: Walmart (m)
      de: Walmart (m)
      pt: Walmart (m the)
      ko: 월마트
      ja: ウォルマート
      zh: 沃尔玛
      tr: Walmart
      th: วอลมาร์ต
      ar: وول مارت (f)
    - en: Costco
      es: Costco (m)
      fr: Costco (m)
      de: Costco (m)
      pt: Costco (m the)
      ko: 코스트코
      ja: コストコ
      zh: 开市客; Costco
    - en: Kroger
      es: Kroger (m)
      fr: Kroger (m)
      de: Kroger (m)
      pt: Kroger (f the)
      ko: 크로거
      ja: クローガー
      zh: 克罗格
    - en: Whole Foods; Whole Foods Market
      es: Whole Foods (m)
      fr: Whole Foods (m)
      de: Whole Foods (m)
      pt: Whole Foods (m the)
      ko: 홀푸드; 홀푸드 마켓
      ja: ホールフーズ
      zh: 全食超市
  convenience-store:
    - en: "7-Eleven; 7 Eleven"
      es: "7-Eleven (m)"
      fr: "7-Eleven (m)"
      de: "7-Eleven (m)"
      pt: "7-Eleven (f the)"
      ko: 세븐일레븐
      ja: セブン-イレブン; セブンイレブン
      zh: "7-Eleven; 7-11便利店"
      tr: "7-Eleven"
      th: เซเว่น อีเลฟเว่น
      ar: سفن إليفن (m)
    - en: Circle K
      es: Circle K (m)
      fr: Circle K (m)
      de: Circle K (m)
      pt: Circle K (f the)
      ko: 서클K
      ja: サークルK
      zh: Circle K
  online-shop:
    - en: Amazon; Amazon.com
      es: Amazon (m)
      fr: Amazon (m)
      de: Amazon (n)
      pt: Amazon (f the)
      ko: 아마존
      ja: アマゾン; Amazon
      zh: 亚马逊
      tr: Amazon
      th: แอมะซอน; Amazon
      ar: أمازون (f)
    - en: eBay
      es: eBay (m)
      fr: eBay (m)
      de: eBay (n)
      pt: eBay (m the)
      ko: 이베이
      ja: eBay; イーベイ
      zh: eBay
    - en: Craigslist
      es: Craigslist (m)
      fr: Craigslist (m)
      de: Craigslist (n)
      pt: Craigslist (m the)
      ko: 크레이그리스트
      ja: クレイグスリスト
      zh: Craigslist
  mobile-carrier:
    - en: Verizon; Verizon Wireless
      es: Verizon (f)
      fr: Verizon (m)
      de: Verizon (n)
      pt: Verizon (f the)
      ko: 버라이즌
      ja: ベライゾン
      zh: 威瑞森; Verizon
      tr: Verizon
      th: เวอไรซอน
      ar: فيرايزون (f)
    - en: AT&T
      es: AT&T (f)
      fr: AT&T (m)
      de: AT&T (n)
      pt: AT&T (f the)
      ko: AT&T
      ja: AT&T
      zh: AT&T; 美国电话电报公司
    - en: T-Mobile
      es: T-Mobile (f)
      fr: T-Mobile (m)
      de: T-Mobile (n)
      pt: T-Mobile (f the)
      ko: T모바일; 티모바일
      ja: Tモバイル
      zh: T-Mobile
  car-maker:
    - en: Ford; Ford Motor Company
      es: Ford (f)
      fr: Ford (m)
      de: Ford (m)
      pt: Ford (f the)
      ko: 포드
      ja: フォード
      zh: 福特
      tr: Ford
      th: ฟอร์ด
      ar: فورد (f)
    - en: General Motors
      es: General Motors (f)
      fr: General Motors (m)
      de: General Motors (n)
      pt: General Motors (f the)
      ko: 제너럴 모터스
      ja: ゼネラルモーターズ
      zh: 通用汽车
    - en: Chevrolet; Chevy
      es: Chevrolet (f)
      fr: Chevrolet (m)
      de: Chevrolet (m)
      pt: Chevrolet (f the)
      ko: 쉐보레
      ja: シボレー
      zh: 雪佛兰
    - en: Chrysler
      es: Chrysler (f)
      fr: Chrysler (m)
      de: Chrysler (m)
      pt: Chrysler (f the)
      ko: 크라이슬러
      ja: クライスラー
      zh: 克莱斯勒
  airline:
    - en: American Airlines
      es: American Airlines (f)
      fr: American Airlines (f)
      de: American Airlines (f)
      pt: American Airlines (f the)
      ko: 아메리칸 항공
      ja: アメリカン航空
      zh: 美国航空
      tr: American Airlines
      th: อเมริกันแอร์ไลน์
      ar: الخطوط الجوية الأمريكية (f)
    - en: Delta Air Lines; Delta Airlines
      es: Delta Air Lines (f)
      fr: Delta Air Lines (f)
      de: Delta Air Lines (f)
      pt: Delta Air Lines (f the)
      ko: 델타 항공; 델타항공
      ja: デルタ航空
      zh: 达美航空
    - en: United Airlines
      es: United Airlines (f)
      fr: United Airlines (f)
      de: United Airlines (f)
      pt: United Airlines (f the)
      ko: 유나이티드 항공
      ja: ユナイテッド航空
      zh: 美联航; 美国联合航空
    - en: Southwest Airlines
      es: Southwest Airlines (f)
      fr: Southwest Airlines (f)
      de: Southwest Airlines (f)
      pt: Southwest Airlines (f the)
      ko: 사우스웨스트 항공
      ja: サウスウエスト航空
      zh: 美国西南航空
  airport:
    - en: Atlanta airport; Hartsfield-Jackson Atlanta International Airport; Hartsfield-Jackson (the)
      es: aeropuerto de Atlanta; Aeropuerto Internacional Hartsfield-Jackson (m the)
      fr: aéroport d'Atlanta (m the)
      de: Flughafen Atlanta (m the)
      pt: Aeroporto de Atlanta (m the)
      ko: 애틀랜타 국제공항
      ja: アトランタ国際空港
      zh: 亚特兰大国际机场
      tr: Atlanta Havalimanı
      th: สนามบินแอตแลนตา
      ar: مطار أتلانتا (m)
    - en: O'Hare; O'Hare International Airport; O'Hare Airport
      es: aeropuerto O'Hare (m the)
      fr: aéroport O'Hare (m the)
      de: Flughafen Chicago O'Hare (m the)
      pt: Aeroporto O'Hare (m the)
      ko: 오헤어 국제공항
      ja: オヘア国際空港
      zh: 奥黑尔国际机场
    - en: LAX; Los Angeles International Airport
      es: aeropuerto de Los Ángeles; LAX (m the)
      fr: aéroport de Los Angeles; LAX (m the)
      de: Flughafen Los Angeles; LAX (m the)
      pt: Aeroporto de Los Angeles; LAX (m the)
      ko: 로스앤젤레스 국제공항; LAX
      ja: ロサンゼルス国際空港
      zh: 洛杉矶国际机场
    - en: JFK Airport; John F. Kennedy International Airport; JFK International Airport
      es: aeropuerto JFK (m the)
      fr: aéroport JFK (m the)
      de: Flughafen JFK (m the)
      pt: Aeroporto JFK (m the)
      ko: 존 F. 케네디 국제공항; JFK 공항
      ja: ジョン・F・ケネディ国際空港; JFK空港
      zh: 肯尼迪国际机场
  railway:
    en: Amtrak
    es: Amtrak (m)
    fr: Amtrak (m)
    de: Amtrak (f)
    pt: Amtrak (f the)
    ko: 암트랙
    ja: アムトラック
    zh: 美国国家铁路客运公司; 美铁
    tr: Amtrak
    th: แอมแทร็ก
    ar: أمتراك (f)
  big-subway:
    en: New York subway; New York City Subway; NYC subway (the)
    es: metro de Nueva York (m the)
    fr: métro de New York (m the)
    de: New Yorker U-Bahn (f the)
    pt: metrô de Nova York (m the)
    ko: 뉴욕 지하철
    ja: ニューヨーク市地下鉄; ニューヨーク地下鉄
    zh: 纽约地铁
    tr: New York metrosu
    th: รถไฟใต้ดินนิวยอร์ก
    ar: مترو نيويورك (m)
  main-holiday:
    en: Thanksgiving; Thanksgiving Day
    es: Día de Acción de Gracias; Acción de Gracias (m the)
    fr: Thanksgiving (m)
    de: Thanksgiving (n)
    pt: Dia de Ação de Graças (m the)
    ko: 추수감사절
    ja: 感謝祭; サンクスギビング
    zh: 感恩节
    tr: Şükran Günü
    th: วันขอบคุณพระเจ้า
    ar: عيد الشكر (m)
  national-day:
    en: Fourth of July; 4th of July; Independence Day; July Fourth (the)
    es: Día de la Independencia de Estados Unidos; Cuatro de Julio (m the)
    fr: fête de l'Indépendance américaine (f the)
    de: US-Unabhängigkeitstag; Independence Day (m the)
    pt: Dia da Independência dos Estados Unidos; Quatro de Julho (m the)
    ko: 미국 독립기념일
    ja: アメリカ独立記念日
    zh: 美国独立日
    tr: ABD Bağımsızlık Günü
    th: วันชาติสหรัฐ
    ar: عيد الاستقلال الأمريكي (m)
  national-anthem:
    en: Star-Spangled Banner; Star Spangled Banner (the)
    es: Star-Spangled Banner (m the)
    fr: Star-Spangled Banner; Bannière étoilée (m the)
    de: Star-Spangled Banner (n the)
    pt: Star-Spangled Banner (m the)
    ko: 별이 빛나는 깃발
    ja: アメリカ国歌
    zh: 星条旗之歌
    tr: ABD ulusal marşı
    th: เพลงชาติสหรัฐ
    ar: النشيد الوطني الأمريكي (m)
  newspaper:
    - en: New York Times; NY Times; NYT (the)
      es: New York Times (m the)
      fr: New York Times (m the)
      de: New York Times (f the)
      pt: New York Times (m the)
      ko: 뉴욕 타임스; 뉴욕타임스
      ja: ニューヨーク・タイムズ
      zh: 纽约时报
      tr: New York Times
      th: นิวยอร์กไทมส์
      ar: نيويورك تايمز (f)
    - en: Wall Street Journal; WSJ (the)
      es: Wall Street Journal (m the)
      fr: Wall Street Journal (m the)
      de: Wall Street Journal (n the)
      pt: Wall Street Journal (m the)
      ko: 월스트리트 저널; 월스트리트저널
      ja: ウォール・ストリート・ジャーナル
      zh: 华尔街日报
    - en: Washington Post (the)
      es: Washington Post (m the)
      fr: Washington Post (m the)
      de: Washington Post (f the)
      pt: Washington Post (m the)
      ko: 워싱턴 포스트; 워싱턴포스트
      ja: ワシントン・ポスト
      zh: 华盛顿邮报
    - en: USA Today
      es: USA Today (m)
      fr: USA Today (m)
      de: USA Today (f)
      pt: USA Today (m the)
      ko: USA 투데이
      ja: USAトゥデイ
      zh: 今日美国
  broadcaster:
    - en: NBC
      es: NBC (f the)
      fr: NBC (f)
      de: NBC (m)
      pt: NBC (f the)
      ko: NBC
      ja: NBC
      zh: 美国全国广播公司; NBC
      tr: NBC
      th: เอ็นบีซี; NBC
      ar: إن بي سي (f)
    - en: CBS
      es: CBS (f the)
      fr: CBS (f)
      de: CBS (m)
      pt: CBS (f the)
      ko: CBS
      ja: CBS
      zh: 哥伦比亚广播公司; CBS
    - en: CNN
      es: CNN (f the)
      fr: CNN (f)
      de: CNN (m)
      pt: CNN (f the)
      ko: CNN
      ja: CNN
      zh: 美国有线电视新闻网; CNN
    - en: Fox News
      es: Fox News (f)
      fr: Fox News (f)
      de: Fox News (m)
      pt: Fox News (f the)
      ko: 폭스 뉴스; 폭스뉴스
      ja: FOXニュース
      zh: 福克斯新闻
  sports-league:
    - en: NFL; National Football League (the)
      es: NFL (f the)
      fr: NFL (f the)
      de: NFL (f the)
      pt: NFL (f the)
      ko: NFL
      ja: NFL
      zh: NFL; 美国职业橄榄球大联盟
      tr: NFL
      th: เอ็นเอฟแอล; NFL
      ar: دوري كرة القدم الأمريكية (m)
    - en: MLB; Major League Baseball
      es: MLB; Grandes Ligas (f the)
      fr: MLB; Ligue majeure de baseball (f the)
      de: MLB (f the)
      pt: MLB (f the)
      ko: 메이저리그; MLB
      ja: メジャーリーグ; 大リーグ; MLB
      zh: 美国职业棒球大联盟; MLB
    - en: NHL; National Hockey League (the)
      es: NHL (f the)
      fr: NHL; LNH (f the)
      de: NHL (f the)
      pt: NHL (f the)
      ko: NHL
      ja: NHL
      zh: NHL; 国家冰球联盟
  basketball-league:
    - en: NBA; National Basketball Association (the)
      es: NBA (f the)
      fr: NBA (f the)
      de: NBA (f the)
      pt: NBA (f the)
      ko: NBA
      ja: NBA
      zh: NBA; 美职篮
      tr: NBA
      th: เอ็นบีเอ; NBA
      ar: الدوري الأمريكي لكرة السلة (m)
  sports-final:
    - en: Super Bowl; Superbowl (the)
      es: Super Bowl; Supertazón (m the)
      fr: Super Bowl (m the)
      de: Super Bowl (m the)
      pt: Super Bowl (m the)
      ko: 슈퍼볼
      ja: スーパーボウル
      zh: 超级碗
      tr: Super Bowl
      th: ซูเปอร์โบวล์
      ar: السوبر بول (m)
    - en: World Series (the)
      es: Serie Mundial (f the)
      fr: Série mondiale; World Series (f the)
      de: World Series (f the)
      pt: World Series (f the)
      ko: 월드 시리즈; 월드시리즈
      ja: ワールドシリーズ
      zh: 世界大赛
    - en: NBA Finals (plural the)
      es: Finales de la NBA (f plural the)
      fr: finales NBA (f plural the)
      de: NBA Finals (n plural the)
      pt: finais da NBA (f plural the)
      ko: NBA 파이널
      ja: NBAファイナル
      zh: NBA总决赛
    - en: Stanley Cup; Stanley Cup Final (the)
      es: Copa Stanley (f the)
      fr: Coupe Stanley (f the)
      de: Stanley Cup (m the)
      pt: Copa Stanley (f the)
      ko: 스탠리 컵
      ja: スタンレー・カップ
      zh: 斯坦利杯
  sports-team:
    - en: Dallas Cowboys (plural the)
      es: Dallas Cowboys; Vaqueros de Dallas (m plural the)
      fr: Cowboys de Dallas (m plural the)
      de: Dallas Cowboys (m plural the)
      pt: Dallas Cowboys (m the)
      ko: 댈러스 카우보이스
      ja: ダラス・カウボーイズ
      zh: 达拉斯牛仔队
      tr: Dallas Cowboys
      th: ดัลลัส คาวบอยส์
      ar: دالاس كاوبويز (m)
    - en: New York Yankees; Yankees (plural the)
      es: Yankees de Nueva York; Yankees (m plural the)
      fr: Yankees de New York (m plural the)
      de: New York Yankees (m plural the)
      pt: New York Yankees (m the)
      ko: 뉴욕 양키스; 양키스
      ja: ニューヨーク・ヤンキース; ヤンキース
      zh: 纽约洋基队
    - en: Los Angeles Lakers; LA Lakers; Lakers (plural the)
      es: Lakers; Lakers de Los Ángeles (m plural the)
      fr: Lakers; Lakers de Los Angeles (m plural the)
      de: Los Angeles Lakers; Lakers (m plural the)
      pt: Los Angeles Lakers; Lakers (m the)
      ko: LA 레이커스; 레이커스
      ja: ロサンゼルス・レイカーズ; レイカーズ
      zh: 洛杉矶湖人队; 湖人队
    - en: New England Patriots (plural the)
      es: New England Patriots; Patriotas de Nueva Inglaterra (m plural the)
      fr: Patriots de la Nouvelle-Angleterre (m plural the)
      de: New England Patriots (m plural the)
      pt: New England Patriots (m the)
      ko: 뉴잉글랜드 패트리어츠
      ja: ニューイングランド・ペイトリオッツ
      zh: 新英格兰爱国者队
  film-award:
    - en: Oscars; Academy Awards; Academy Award (plural the)
      es: Premios Óscar; Premios Oscar; Premios de la Academia (m plural the)
      fr: Oscars (m plural the)
      de: Oscars; Academy Awards (m plural the)
      pt: Oscar (m the)
      ko: 아카데미상; 오스카상
      ja: アカデミー賞
      zh: 奥斯卡金像奖; 奥斯卡奖
      tr: Oscar Ödülleri; Akademi Ödülleri
      th: รางวัลออสการ์
      ar: جوائز الأوسكار (f plural)
    - en: Golden Globes; Golden Globe Awards; Golden Globe (plural the)
      es: Globos de Oro (m plural the)
      fr: Golden Globes (m plural the)
      de: Golden Globes (m plural the)
      pt: Globo de Ouro (m the)
      ko: 골든 글로브상; 골든글로브
      ja: ゴールデングローブ賞
      zh: 金球奖
  theatre-district:
    en: Broadway
    es: Broadway (m)
    fr: Broadway (m)
    de: Broadway (m the)
    pt: Broadway (f the)
    ko: 브로드웨이
    ja: ブロードウェイ
    zh: 百老汇
    tr: Broadway
    th: บรอดเวย์
    ar: برودواي (m)
  tech-hub:
    en: Silicon Valley
    es: Silicon Valley (m)
    fr: Silicon Valley (f the)
    de: Silicon Valley (n the)
    pt: Vale do Silício (m the)
    ko: 실리콘밸리; 실리콘 밸리
    ja: シリコンバレー
    zh: 硅谷
    tr: Silikon Vadisi
    th: ซิลิคอนแวลลีย์
    ar: وادي السيليكون (m)
  landmark:
    - en: Statue of Liberty (the)
      es: Estatua de la Libertad (f the)
      fr: statue de la Liberté (f the)
      de: Freiheitsstatue (f the)
      pt: Estátua da Liberdade (f the)
      ko: 자유의 여신상
      ja: 自由の女神像; 自由の女神
      zh: 自由女神像
      tr: Özgürlük Heykeli
      th: เทพีเสรีภาพ
      ar: تمثال الحرية (m)
    - en: Empire State Building (the)
      es: Empire State; edificio Empire State (m the)
      fr: Empire State Building (m the)
      de: Empire State Building (n the)
      pt: Empire State Building (m the)
      ko: 엠파이어 스테이트 빌딩
      ja: エンパイア・ステート・ビル
      zh: 帝国大厦
    - en: Mount Rushmore; Mt. Rushmore
      es: monte Rushmore (m the)
      fr: mont Rushmore (m the)
      de: Mount Rushmore (m the)
      pt: Monte Rushmore (m the)
      ko: 러시모어산
      ja: ラシュモア山
      zh: 拉什莫尔山
    - en: Times Square
      es: Times Square (m)
      fr: Times Square (m)
      de: Times Square (m the)
      pt: Times Square (f the)
      ko: 타임스 스퀘어; 타임스퀘어
      ja: タイムズスクエア
      zh: 纽约时代广场; 时报广场
  national-park:
    - en: Yellowstone; Yellowstone National Park
      es: Yellowstone; Parque Nacional de Yellowstone (m)
      fr: Yellowstone; parc national de Yellowstone (m)
      de: Yellowstone-Nationalpark; Yellowstone (m the)
      pt: Yellowstone; Parque Nacional de Yellowstone (m)
      ko: 옐로스톤 국립공원; 옐로스톤
      ja: イエローストーン国立公園; イエローストーン
      zh: 黄石国家公园; 黄石公园
      tr: Yellowstone Millî Parkı; Yellowstone
      th: อุทยานแห่งชาติเยลโลว์สโตน
      ar: متنزه يلوستون الوطني (m)
    - en: Grand Canyon; Grand Canyon National Park (the)
      es: Gran Cañón (m the)
      fr: Grand Canyon (m the)
      de: Grand Canyon (m the)
      pt: Grand Canyon (m the)
      ko: 그랜드 캐니언; 그랜드캐니언
      ja: グランドキャニオン
      zh: 大峡谷国家公园; 科罗拉多大峡谷
    - en: Yosemite; Yosemite National Park
      es: Yosemite; Parque Nacional de Yosemite (m)
      fr: parc national de Yosemite; Yosemite (m the)
      de: Yosemite-Nationalpark; Yosemite (m the)
      pt: Yosemite; Parque Nacional de Yosemite (m)
      ko: 요세미티 국립공원; 요세미티
      ja: ヨセミテ国立公園; ヨセミテ
      zh: 优胜美地国家公园; 约塞米蒂国家公园
  museum:
    - en: Smithsonian; Smithsonian Institution (the)
      es: Smithsonian; Instituto Smithsoniano (m the)
      fr: Smithsonian (m the)
      de: Smithsonian (n the)
      pt: Smithsonian (m the)
      ko: 스미스소니언 박물관; 스미스소니언
      ja: スミソニアン博物館
      zh: 史密森尼博物馆
      tr: Smithsonian
      th: สถาบันสมิธโซเนียน
      ar: مؤسسة سميثسونيان (f)
    - en: Metropolitan Museum of Art; Metropolitan Museum (the)
      es: Museo Metropolitano de Arte (m the)
      fr: Metropolitan Museum of Art (m the)
      de: Metropolitan Museum of Art (n the)
      pt: Museu Metropolitano de Arte (m the)
      ko: 메트로폴리탄 미술관
      ja: メトロポリタン美術館
      zh: 大都会艺术博物馆
    - en: Museum of Modern Art; MoMA (the)
      es: MoMA; Museo de Arte Moderno de Nueva York (m the)
      fr: MoMA (m the)
      de: Museum of Modern Art; MoMA (n the)
      pt: MoMA (m the)
      ko: 뉴욕 현대미술관
      ja: ニューヨーク近代美術館; MoMA
      zh: 纽约现代艺术博物馆
  river:
    - en: Mississippi River (the)
      es: río Misisipi; río Mississippi (m the)
      fr: fleuve Mississippi (m the)
      de: Mississippi River (m the)
      pt: rio Mississippi (m the)
      ko: 미시시피강; 미시시피 강
      ja: ミシシッピ川
      zh: 密西西比河
      tr: Mississippi Nehri
      th: แม่น้ำมิสซิสซิปปี
      ar: نهر المسيسيبي (m)
    - en: Missouri River (the)
      es: río Misuri (m the)
      fr: rivière Missouri (f the)
      de: Missouri River (m the)
      pt: rio Missouri (m the)
      ko: 미주리강
      ja: ミズーリ川
      zh: 密苏里河
    - en: Colorado River (the)
      es: río Colorado (m the)
      fr: fleuve Colorado (m the)
      de: Colorado River (m the)
      pt: rio Colorado (m the)
      ko: 콜로라도강
      ja: コロラド川
      zh: 科罗拉多河
    - en: Hudson River (the)
      es: río Hudson (m the)
      fr: fleuve Hudson (m the)
      de: Hudson River (m the)
      pt: rio Hudson (m the)
      ko: 허드슨강
      ja: ハドソン川
      zh: 哈德逊河
  mountain:
    - en: Denali; Mount McKinley; Mt. McKinley
      es: Denali; monte McKinley (m the)
      fr: Denali; mont McKinley (m the)
      de: Denali; Mount McKinley (m the)
      pt: Denali; Monte McKinley (m the)
      ko: 디날리산; 데날리산; 매킨리산
      ja: デナリ; マッキンリー山
      zh: 迪纳利山; 麦金利山
      tr: Denali; McKinley Dağı
      th: ยอดเขาเดนาลี
      ar: جبل دينالي (m)
    - en: Mount Rainier; Mt. Rainier
      es: monte Rainier (m the)
      fr: mont Rainier (m the)
      de: Mount Rainier (m the)
      pt: Monte Rainier (m the)
      ko: 레이니어산
      ja: レーニア山
      zh: 雷尼尔山
    - en: Mount Whitney; Mt. Whitney
      es: monte Whitney (m the)
      fr: mont Whitney (m the)
      de: Mount Whitney (m the)
      pt: Monte Whitney (m the)
      ko: 휘트니산
      ja: ホイットニー山
      zh: 惠特尼山
states:
  - {code: CA, en: California, en.adjective: Californian, en.person: Californian, en.people: Californians, es: California (f), ko: 캘리포니아, ja: カリフォルニア, fr: Californie (f the), de: Kalifornien (n), pt: Califórnia (f the)}
  - {code: TX, en: Texas, en.adjective: Texan, en.person: Texan, en.people: Texans, es: Texas (m), ko: 텍사스, ja: テキサス}
  - {code: FL, en: Florida, en.adjective: Floridian, en.person: Floridian, en.people: Floridians, es: Florida (f), ko: 플로리다, ja: フロリダ, fr: Floride (f the), pt: Flórida (f the)}
  - {code: NY, en: New York State; New York, es: estado de Nueva York (m the), ko: 뉴욕주, ja: ニューヨーク州, pt: estado de Nova York (m the)}
  - {code: PA, en: Pennsylvania, en.adjective: Pennsylvanian, en.person: Pennsylvanian, en.people: Pennsylvanians, es: Pensilvania (f), ko: 펜실베이니아, ja: ペンシルベニア, fr: Pennsylvanie (f the), pt: Pensilvânia (f the)}
  - {code: IL, en: Illinois, es: Illinois (m), ko: 일리노이, ja: イリノイ}
  - {code: OH, en: Ohio, en.person: Ohioan, en.people: Ohioans, es: Ohio (m), ko: 오하이오, ja: オハイオ}
  - {code: GA, en: Georgia, es: Georgia (f), ko: 조지아, ja: ジョージア, fr: Géorgie (f the), pt: Geórgia (f the)}
  - {code: NC, en: North Carolina, en.adjective: North Carolinian, en.person: North Carolinian, en.people: North Carolinians, es: Carolina del Norte (f), ko: 노스캐롤라이나, ja: ノースカロライナ, fr: Caroline du Nord (f the), pt: Carolina do Norte (f the)}
  - {code: MI, en: Michigan, en.person: Michigander, en.people: Michiganders, es: Míchigan; Michigan (m), ko: 미시간, ja: ミシガン}
  - {code: NJ, en: New Jersey, es: Nueva Jersey (f), ko: 뉴저지, ja: ニュージャージー, pt: Nova Jersey; Nova Jérsei}
  - {code: VA, en: Virginia, en.adjective: Virginian, en.person: Virginian, en.people: Virginians, es: Virginia (f), ko: 버지니아, ja: バージニア, fr: Virginie (f the), pt: Virgínia (f the)}
  - {code: WA, en: Washington State; Washington, es: estado de Washington (m the), ko: 워싱턴주, ja: ワシントン州}
  - {code: AZ, en: Arizona, en.adjective: Arizonan, en.person: Arizonan, en.people: Arizonans, es: Arizona (f), ko: 애리조나, ja: アリゾナ}
  - {code: TN, en: Tennessee, en.person: Tennessean, en.people: Tennesseans, es: Tennessee (m), ko: 테네시, ja: テネシー}
  - {code: MA, en: Massachusetts, es: Massachusetts (m), ko: 매사추세츠, ja: マサチューセッツ}
  - {code: IN, en: Indiana, en.person: Hoosier, en.people: Hoosiers, es: Indiana (f), ko: 인디애나, ja: インディアナ}
  - {code: MO, en: Missouri, es: Misuri; Missouri (m), ko: 미주리, ja: ミズーリ}
  - {code: MD, en: Maryland, es: Maryland (m), ko: 메릴랜드, ja: メリーランド}
  - {code: WI, en: Wisconsin, es: Wisconsin (m), ko: 위스콘신, ja: ウィスコンシン}
  - {code: CO, en: Colorado, en.person: Coloradan, en.people: Coloradans, es: Colorado (m), ko: 콜로라도, ja: コロラド}
  - {code: MN, en: Minnesota, en.adjective: Minnesotan, en.person: Minnesotan, en.people: Minnesotans, es: Minnesota (f), ko: 미네소타, ja: ミネソタ}
  - {code: SC, en: South Carolina, es: Carolina del Sur (f), ko: 사우스캐롤라이나, ja: サウスカロライナ, fr: Caroline du Sud (f the), pt: Carolina do Sul (f the)}
  - {code: AL, en: Alabama, es: Alabama (f), ko: 앨라배마, ja: アラバマ}
  - {code: LA, en: Louisiana, es: Luisiana (f), ko: 루이지애나, ja: ルイジアナ, fr: Louisiane (f the), pt: Luisiana; Louisiana (f the)}
  - {code: KY, en: Kentucky, en.person: Kentuckian, en.people: Kentuckians, es: Kentucky (m), ko: 켄터키, ja: ケンタッキー}
  - {code: OR, en: Oregon, en.person: Oregonian, en.people: Oregonians, es: Oregón (m), ko: 오리건, ja: オレゴン}
  - {code: OK, en: Oklahoma, es: Oklahoma (f), ko: 오클라호마, ja: オクラホマ}
  - {code: CT, en: Connecticut, es: Connecticut (m), ko: 코네티컷, ja: コネチカット}
  - {code: UT, en: Utah, es: Utah (m), ko: 유타, ja: ユタ}
  - {code: NV, en: Nevada, es: Nevada (f), ko: 네바다, ja: ネバダ}
  - {code: IA, en: Iowa, en.adjective: Iowan, en.person: Iowan, en.people: Iowans, es: Iowa (f), ko: 아이오와, ja: アイオワ}
  - {code: AR, en: Arkansas, es: Arkansas (m), ko: 아칸소, ja: アーカンソー}
  - {code: KS, en: Kansas, es: Kansas (m), ko: 캔자스, ja: カンザス}
  - {code: MS, en: Mississippi, es: Misisipi; Mississippi (m), ko: 미시시피, ja: ミシシッピ}
  - {code: NM, en: New Mexico, es: Nuevo México (m), ko: 뉴멕시코, ja: ニューメキシコ, fr: Nouveau-Mexique (m the), pt: Novo México (m the)}
  - {code: NE, en: Nebraska, es: Nebraska (f), ko: 네브래스카, ja: ネブラスカ}
  - {code: ID, en: Idaho, es: Idaho (m), ko: 아이다호, ja: アイダホ}
  - {code: WV, en: West Virginia, es: Virginia Occidental (f), ko: 웨스트버지니아, ja: ウェストバージニア, fr: Virginie-Occidentale (f the), pt: Virgínia Ocidental (f the)}
  - {code: HI, en: Hawaii, en.adjective: Hawaiian, en.person: Hawaiian, en.people: Hawaiians, es: Hawái (m), ko: 하와이, ja: ハワイ, fr: Hawaï (m), pt: Havaí (m the)}
  - {code: NH, en: New Hampshire, es: Nuevo Hampshire; New Hampshire (m), ko: 뉴햄프셔, ja: ニューハンプシャー, pt: Nova Hampshire; New Hampshire}
  - {code: ME, en: Maine, es: Maine (m), ko: 메인, ja: メイン}
  - {code: MT, en: Montana, es: Montana (f), ko: 몬태나, ja: モンタナ}
  - {code: RI, en: Rhode Island, es: Rhode Island (m), ko: 로드아일랜드, ja: ロードアイランド}
  - {code: DE, en: Delaware, es: Delaware (m), ko: 델라웨어, ja: デラウェア}
  - {code: SD, en: South Dakota, es: Dakota del Sur (f), ko: 사우스다코타, ja: サウスダコタ, fr: Dakota du Sud (m the), pt: Dakota do Sul (f the)}
  - {code: ND, en: North Dakota, es: Dakota del Norte (f), ko: 노스다코타, ja: ノースダコタ, fr: Dakota du Nord (m the), pt: Dakota do Norte (f the)}
  - {code: AK, en: Alaska, en.adjective: Alaskan, en.person: Alaskan, en.people: Alaskans, es: Alaska (f), ko: 알래스카, ja: アラスカ, pt: Alasca (m the)}
  - {code: VT, en: Vermont, es: Vermont (m), ko: 버몬트, ja: バーモント}
  - {code: WY, en: Wyoming, es: Wyoming (m), ko: 와이오밍, ja: ワイオミング}
  - {code: DC, en: District of Columbia (the), es: Distrito de Columbia (m the), ko: 컬럼비아 특별구, ja: コロンビア特別区, fr: district de Columbia (m the), pt: Distrito de Colúmbia (m the)}
cities:
  - {state: NY, en: New York City; New York; NYC, en.person: New Yorker, en.people: New Yorkers, es: Nueva York (f), es.person: neoyorquino, es.people: neoyorquinos, ko: 뉴욕, ja: ニューヨーク, zh: 纽约}
  - {state: CA, en: Los Angeles; L.A., en.person: Angeleno, en.people: Angelenos, es: Los Ángeles (f), ko: 로스앤젤레스, ja: ロサンゼルス, zh: 洛杉矶}
  - {state: IL, en: Chicago, en.person: Chicagoan, en.people: Chicagoans, es: Chicago (f), ko: 시카고, ja: シカゴ, zh: 芝加哥}
  - {state: CA, en: San Francisco, en.person: San Franciscan, en.people: San Franciscans, es: San Francisco (f), ko: 샌프란시스코, ja: サンフランシスコ, zh: 旧金山}
  - {state: DC, en: "Washington, D.C.; Washington D.C.; Washington, DC; Washington DC; Washington", es: Washington; Washington D. C.; Washington D.C.; Washington DC (f), ko: 워싱턴; 워싱턴 D.C.; 워싱턴 DC, ja: ワシントン; ワシントンD.C.; ワシントンDC, zh: 华盛顿特区}
  - {state: TX, en: Houston, es: Houston (f), ko: 휴스턴, ja: ヒューストン, zh: 休斯敦; 休斯顿}
  - {state: MA, en: Boston, en.person: Bostonian, en.people: Bostonians, es: Boston (f), ko: 보스턴, ja: ボストン, zh: 波士顿}
  - {state: FL, en: Miami, es: Miami (f), ko: 마이애미, ja: マイアミ, zh: 迈阿密}
  - {state: WA, en: Seattle, es: Seattle (f), ko: 시애틀, ja: シアトル, zh: 西雅图}
  - {state: PA, en: Philadelphia; Philly, en.person: Philadelphian, en.people: Philadelphians, es: Filadelfia (f), ko: 필라델피아, ja: フィラデルフィア, zh: 费城}
  - {state: NV, en: Las Vegas; Vegas, es: Las Vegas (f), ko: 라스베이거스; 라스베가스, ja: ラスベガス, zh: 拉斯维加斯}
  - {state: TX, en: Dallas, es: Dallas (f), ko: 댈러스, ja: ダラス, zh: 达拉斯}
  - {state: GA, en: Atlanta, es: Atlanta (f), ko: 애틀랜타, ja: アトランタ, zh: 亚特兰大}
  - {state: CA, en: San Diego, es: San Diego (f), ko: 샌디에이고, ja: サンディエゴ, zh: 圣迭戈}
  - {state: AZ, en: Phoenix, es: Phoenix (f), ko: 피닉스, ja: フェニックス, zh: 菲尼克斯; 凤凰城}
  - {state: MI, en: Detroit, es: Detroit (f), ko: 디트로이트, ja: デトロイト, zh: 底特律}
  - {state: CO, en: Denver, es: Denver (f), ko: 덴버, ja: デンバー, zh: 丹佛}
  - {state: LA, en: New Orleans, es: Nueva Orleans (f), ko: 뉴올리언스, ja: ニューオーリンズ, zh: 新奥尔良}
  - {state: TX, en: Austin, es: Austin (f), ko: 오스틴, ja: オースティン, zh: 奥斯汀}
  - {state: FL, en: Orlando, es: Orlando (f), ko: 올랜도, ja: オーランド, zh: 奥兰多}
  - {state: TN, en: Nashville, es: Nashville (f), ko: 내슈빌, ja: ナッシュビル, zh: 纳什维尔}
  - {state: TX, en: San Antonio, es: San Antonio (f), ko: 샌안토니오, ja: サンアントニオ, zh: 圣安东尼奥}
  - {state: OR, en: Portland, es: Portland (f), ko: 포틀랜드, ja: ポートランド, zh: 波特兰}
  - {state: MD, en: Baltimore, es: Baltimore (f), ko: 볼티모어, ja: ボルチモア, zh: 巴尔的摩}
  - {state: MN, en: Minneapolis, es: Mineápolis; Minneapolis (f), ko: 미니애폴리스, ja: ミネアポリス, zh: 明尼阿波利斯}
  - {state: MO, en: St. Louis; St Louis; Saint Louis, es: St. Louis; San Luis (f), ko: 세인트루이스, ja: セントルイス, zh: 圣路易斯}
  - {state: PA, en: Pittsburgh, es: Pittsburgh (f), ko: 피츠버그, ja: ピッツバーグ, zh: 匹兹堡}
  - {state: OH, en: Cleveland, es: Cleveland (f), ko: 클리블랜드, ja: クリーブランド, zh: 克利夫兰}
  - {state: HI, en: Honolulu, es: Honolulu (f), ko: 호놀룰루, ja: ホノルル, zh: 檀香山; 火奴鲁鲁}
  - {state: CA, en: San Jose, es: San José (f), ko: 새너제이; 산호세, ja: サンノゼ, zh: 圣何塞}
  - {state: FL, en: Tampa, es: Tampa (f), ko: 탬파, ja: タンパ, zh: 坦帕}
  - {state: NC, en: Charlotte, es: Charlotte (f), ko: 샬럿, ja: シャーロット, zh: 夏洛特}
  - {state: IN, en: Indianapolis, es: Indianápolis (f), ko: 인디애나폴리스, ja: インディアナポリス, zh: 印第安纳波利斯}
  - {state: TN, en: Memphis, es: Memphis (f), ko: 멤피스, ja: メンフィス, zh: 孟菲斯}
  - {state: UT, en: Salt Lake City, es: Salt Lake City (f), ko: 솔트레이크시티, ja: ソルトレイクシティ, zh: 盐湖城}
  - {state: MO, en: Kansas City, es: Kansas City (f), ko: 캔자스시티, ja: カンザスシティ, zh: 堪萨斯城}
  - {state: CA, en: Sacramento, es: Sacramento (f), ko: 새크라멘토, ja: サクラメント, zh: 萨克拉门托}
  - {state: OH, en: Cincinnati, es: Cincinnati (f), ko: 신시내티, ja: シンシナティ, zh: 辛辛那提}
  - {state: WI, en: Milwaukee, es: Milwaukee (f), ko: 밀워키, ja: ミルウォーキー, zh: 密尔沃基}
  - {state: FL, en: Jacksonville, es: Jacksonville (f), ko: 잭슨빌, ja: ジャクソンビル, zh: 杰克逊维尔}
  - {state: CA, en: Oakland, es: Oakland (f), ko: 오클랜드, ja: オークランド, zh: 奥克兰}
  - {state: TX, en: Fort Worth, es: Fort Worth (f), ko: 포트워스, ja: フォートワース, zh: 沃思堡}
  - {state: OK, en: Oklahoma City, es: Oklahoma City (f), ko: 오클라호마시티, ja: オクラホマシティ, zh: 俄克拉何马城}
  - {state: KY, en: Louisville, es: Louisville (f), ko: 루이빌, ja: ルイビル, zh: 路易斯维尔}
  - {state: NM, en: Albuquerque, es: Albuquerque (f), ko: 앨버커키, ja: アルバカーキ, zh: 阿尔伯克基}
  - {state: AZ, en: Tucson, es: Tucson (f), ko: 투손, ja: ツーソン, zh: 图森}
  - {state: TX, en: El Paso, es: El Paso (f), ko: 엘패소, ja: エルパソ, zh: 埃尔帕索}
  - {state: NC, en: Raleigh, es: Raleigh (f), ko: 롤리, ja: ローリー, zh: 罗利}
  - {state: NE, en: Omaha, es: Omaha (f), ko: 오마하, ja: オマハ, zh: 奥马哈}
  - {state: AK, en: Anchorage, es: Anchorage (f), ko: 앵커리지, ja: アンカレッジ, zh: 安克雷奇}
capital: Washington
given-names:
  male:
    - {en: James, ko: 제임스, ja: ジェームズ, zh: 詹姆斯}
    - {en: Michael, ko: 마이클, ja: マイケル, zh: 迈克尔}
    - {en: John, ko: 존, ja: ジョン, zh: 约翰}
    - {en: Robert, ko: 로버트, ja: ロバート, zh: 罗伯特}
    - {en: David, ko: 데이비드, ja: デイビッド, zh: 戴维}
    - {en: William, ko: 윌리엄, ja: ウィリアム, zh: 威廉}
    - {en: Richard, ko: 리처드, ja: リチャード, zh: 理查德}
    - {en: Joseph, ko: 조지프, ja: ジョセフ, zh: 约瑟夫}
    - {en: Thomas, ko: 토머스, ja: トーマス, zh: 托马斯}
    - {en: Christopher, ko: 크리스토퍼, ja: クリストファー, zh: 克里斯托弗}
    - {en: Charles, ko: 찰스, ja: チャールズ, zh: 查尔斯}
    - {en: Daniel, ko: 대니얼, ja: ダニエル, zh: 丹尼尔}
    - {en: Matthew, ko: 매슈, ja: マシュー, zh: 马修}
    - {en: Anthony, ko: 앤서니, ja: アンソニー, zh: 安东尼}
    - {en: Mark, ko: 마크, ja: マーク, zh: 马克}
    - {en: Steven, ko: 스티븐, ja: スティーブン, zh: 史蒂文}
    - {en: Andrew, ko: 앤드루, ja: アンドリュー, zh: 安德鲁}
    - {en: Paul, ko: 폴, ja: ポール, zh: 保罗}
    - {en: Joshua, ko: 조슈아, ja: ジョシュア, zh: 乔舒亚}
    - {en: Kenneth, ko: 케네스, ja: ケネス, zh: 肯尼思}
    - {en: Kevin, ko: 케빈, ja: ケビン, zh: 凯文}
    - {en: Brian, ko: 브라이언, ja: ブライアン, zh: 布赖恩}
    - {en: Timothy, ko: 티머시, ja: ティモシー, zh: 蒂莫西}
    - {en: Ronald, ko: 로널드, ja: ロナルド, zh: 罗纳德}
    - {en: George, ko: 조지, ja: ジョージ, zh: 乔治}
    - {en: Jason, ko: 제이슨, ja: ジェイソン, zh: 贾森}
    - {en: Edward, ko: 에드워드, ja: エドワード, zh: 爱德华}
    - {en: Jeffrey, ko: 제프리, ja: ジェフリー, zh: 杰弗里}
    - {en: Ryan, ko: 라이언, ja: ライアン, zh: 瑞安}
    - {en: Jacob, ko: 제이컵, ja: ジェイコブ, zh: 雅各布}
    - {en: Nicholas, ko: 니컬러스, ja: ニコラス, zh: 尼古拉斯}
    - {en: Gary, ko: 게리, ja: ゲイリー, zh: 加里}
    - {en: Eric, ko: 에릭, ja: エリック, zh: 埃里克}
    - {en: Jonathan, ko: 조너선, ja: ジョナサン, zh: 乔纳森}
    - {en: Larry, ko: 래리, ja: ラリー, zh: 拉里}
    - {en: Justin, ko: 저스틴, ja: ジャスティン, zh: 贾斯廷}
    - {en: Scott, ko: 스콧, ja: スコット, zh: 斯科特}
    - {en: Brandon, ko: 브랜던, ja: ブランドン, zh: 布兰登}
    - {en: Benjamin, ko: 벤저민, ja: ベンジャミン, zh: 本杰明}
    - {en: Samuel, ko: 새뮤얼, ja: サミュエル, zh: 塞缪尔}
    - {en: Gregory, ko: 그레고리, ja: グレゴリー, zh: 格雷戈里}
    - {en: Alexander, ko: 알렉산더, ja: アレクサンダー, zh: 亚历山大}
    - {en: Patrick, ko: 패트릭, ja: パトリック, zh: 帕特里克}
    - {en: Frank, ko: 프랭크, ja: フランク, zh: 弗兰克}
    - {en: Jack, ko: 잭, ja: ジャック, zh: 杰克}
    - {en: Dennis, ko: 데니스, ja: デニス, zh: 丹尼斯}
    - {en: Jerry, ko: 제리, ja: ジェリー, zh: 杰里}
    - {en: Zachary, ko: 재커리, ja: ザカリー, zh: 扎卡里}
    - {en: Aaron, ko: 에런, ja: アーロン, zh: 阿伦}
    - {en: Adam, ko: 애덤, ja: アダム, zh: 亚当}
    - {en: Nathan, ko: 네이선, ja: ネイサン, zh: 内森}
    - {en: Henry, ko: 헨리, ja: ヘンリー, zh: 亨利}
    - {en: Peter, ko: 피터, ja: ピーター, zh: 彼得}
    - {en: Kyle, ko: 카일, ja: カイル, zh: 凯尔}
    - {en: Ethan, ko: 이선, ja: イーサン, zh: 伊桑}
    - {en: Jeremy, ko: 제러미, ja: ジェレミー, zh: 杰里米}
    - {en: Carl, ko: 칼, ja: カール, zh: 卡尔}
    - {en: Roger, ko: 로저, ja: ロジャー, zh: 罗杰}
    - {en: Mike, ko: 마이크, ja: マイク, zh: 迈克}
    - {en: Bob, ko: 밥, ja: ボブ, zh: 鲍勃}
    - {en: Tom, ko: 톰, ja: トム, zh: 汤姆}
    - {en: Jim, ko: 짐, ja: ジム, zh: 吉姆}
    - {en: Joe, ko: 조, ja: ジョー, zh: 乔}
    - {en: Bill, ko: 빌, ja: ビル, zh: 比尔}
    - {en: Chris, ko: 크리스, ja: クリス, zh: 克里斯}
    - {en: Dave, ko: 데이브, ja: デイブ, zh: 戴夫}
    - {en: Steve, ko: 스티브, ja: スティーブ, zh: 史蒂夫}
    - {en: Dan, ko: 댄, ja: ダン, zh: 丹}
    - {en: Matt, ko: 맷, ja: マット, zh: 马特}
    - {en: Tim, ko: 팀, ja: ティム, zh: 蒂姆}
    - {en: Sam, ko: 샘, ja: サム, zh: 萨姆}
    - {en: Ben, ko: 벤, ja: ベン, zh: 本}
    - {en: Josh, ko: 조시, ja: ジョシュ, zh: 乔希}
    - {en: Tony, ko: 토니, ja: トニー, zh: 托尼}
    - {en: Jeff, ko: 제프, ja: ジェフ, zh: 杰夫}
    - {en: Nick, ko: 닉, ja: ニック, zh: 尼克}
    - {en: Greg, ko: 그레그, ja: グレッグ, zh: 格雷格}
    - {en: Andy, ko: 앤디, ja: アンディ, zh: 安迪}
    - {en: Billy, ko: 빌리, ja: ビリー, zh: 比利}
    - {en: Fred, ko: 프레드, ja: フレッド, zh: 弗雷德}
  female:
    - {en: Mary, ko: 메리, ja: メアリー, zh: 玛丽}
    - {en: Patricia, ko: 퍼트리샤, ja: パトリシア, zh: 帕特里夏}
    - {en: Jennifer, ko: 제니퍼, ja: ジェニファー, zh: 珍妮弗}
    - {en: Linda, ko: 린다, ja: リンダ, zh: 琳达}
    - {en: Elizabeth, ko: 엘리자베스, ja: エリザベス, zh: 伊丽莎白}
    - {en: Barbara, ko: 바버라, ja: バーバラ, zh: 芭芭拉}
    - {en: Susan, ko: 수전, ja: スーザン, zh: 苏珊}
    - {en: Jessica, ko: 제시카, ja: ジェシカ, zh: 杰西卡}
    - {en: Karen, ko: 캐런, ja: カレン, zh: 卡伦}
    - {en: Sarah, ko: 세라, ja: サラ, zh: 萨拉}
    - {en: Lisa, ko: 리사, ja: リサ, zh: 莉萨}
    - {en: Nancy, ko: 낸시, ja: ナンシー, zh: 南希}
    - {en: Sandra, ko: 샌드라, ja: サンドラ, zh: 桑德拉}
    - {en: Ashley, ko: 애슐리, ja: アシュリー, zh: 阿什莉}
    - {en: Emily, ko: 에밀리, ja: エミリー, zh: 埃米莉}
    - {en: Kimberly, ko: 킴벌리, ja: キンバリー, zh: 金伯莉}
    - {en: Betty, ko: 베티, ja: ベティ, zh: 贝蒂}
    - {en: Margaret, ko: 마거릿, ja: マーガレット, zh: 玛格丽特}
    - {en: Donna, ko: 도나, ja: ドナ, zh: 唐娜}
    - {en: Michelle, ko: 미셸, ja: ミシェル, zh: 米歇尔}
    - {en: Carol, ko: 캐럴, ja: キャロル, zh: 卡萝尔}
    - {en: Amanda, ko: 어맨다, ja: アマンダ, zh: 阿曼达}
    - {en: Melissa, ko: 멀리사, ja: メリッサ, zh: 梅利莎}
    - {en: Deborah, ko: 데버라, ja: デボラ, zh: 德博拉}
    - {en: Stephanie, ko: 스테퍼니, ja: ステファニー, zh: 斯蒂芬妮}
    - {en: Rebecca, ko: 리베카, ja: レベッカ, zh: 丽贝卡}
    - {en: Sharon, ko: 샤론, ja: シャロン, zh: 莎伦}
    - {en: Laura, ko: 로라, ja: ローラ, zh: 劳拉}
    - {en: Cynthia, ko: 신시아, ja: シンシア, zh: 辛西娅}
    - {en: Amy, ko: 에이미, ja: エイミー, zh: 埃米}
    - {en: Kathleen, ko: 캐슬린, ja: キャスリーン, zh: 凯瑟琳}
    - {en: Angela, ko: 앤절라, ja: アンジェラ, zh: 安杰拉}
    - {en: Dorothy, ko: 도로시, ja: ドロシー, zh: 多萝西}
    - {en: Emma, ko: 에마, ja: エマ, zh: 埃玛}
    - {en: Brenda, ko: 브렌다, ja: ブレンダ, zh: 布伦达}
    - {en: Nicole, ko: 니콜, ja: ニコール, zh: 妮科尔}
    - {en: Pamela, ko: 패멀라, ja: パメラ, zh: 帕梅拉}
    - {en: Samantha, ko: 서맨사, ja: サマンサ, zh: 萨曼莎}
    - {en: Anna, ko: 애나, ja: アンナ, zh: 安娜}
    - {en: Christine, ko: 크리스틴, ja: クリスティーン, zh: 克里斯蒂娜}
    - {en: Rachel, ko: 레이철, ja: レイチェル, zh: 蕾切尔}
    - {en: Olivia, ko: 올리비아, ja: オリビア, zh: 奥利维娅}
    - {en: Janet, ko: 재닛, ja: ジャネット, zh: 珍妮特}
    - {en: Maria, ko: 마리아, ja: マリア, zh: 玛丽亚}
    - {en: Heather, ko: 헤더, ja: ヘザー, zh: 希瑟}
    - {en: Diane, ko: 다이앤, ja: ダイアン, zh: 黛安}
    - {en: Helen, ko: 헬렌, ja: ヘレン, zh: 海伦}
    - {en: Julie, ko: 줄리, ja: ジュリー, zh: 朱莉}
    - {en: Lauren, ko: 로런, ja: ローレン, zh: 劳伦}
    - {en: Ruth, ko: 루스, ja: ルース, zh: 露丝}
    - {en: Kelly, ko: 켈리, ja: ケリー, zh: 凯莉}
    - {en: Hannah, ko: 해나, ja: ハンナ, zh: 汉娜}
    - {en: Megan, ko: 메건, ja: メーガン, zh: 梅根}
    - {en: Andrea, ko: 앤드리아, ja: アンドレア, zh: 安德烈娅}
    - {en: Martha, ko: 마사, ja: マーサ, zh: 玛莎}
    - {en: Sophia, ko: 소피아, ja: ソフィア, zh: 索菲娅}
    - {en: Gloria, ko: 글로리아, ja: グロリア, zh: 格洛丽亚}
    - {en: Abigail, ko: 애비게일, ja: アビゲイル, zh: 阿比盖尔}
    - {en: Julia, ko: 줄리아, ja: ジュリア, zh: 朱莉娅}
    - {en: Judy, ko: 주디, ja: ジュディ, zh: 朱迪}
    - {en: Natalie, ko: 내털리, ja: ナタリー, zh: 纳塔莉}
    - {en: Alice, ko: 앨리스, ja: アリス, zh: 艾丽斯}
    - {en: Brittany, ko: 브리트니, ja: ブリタニー, zh: 布里塔妮}
    - {en: Kayla, ko: 케일라, ja: ケイラ, zh: 凯拉}
    - {en: Jane, ko: 제인, ja: ジェーン, zh: 简}
    - {en: Tiffany, ko: 티파니, ja: ティファニー, zh: 蒂法妮}
    - {en: Wendy, ko: 웬디, ja: ウェンディ, zh: 温迪}
    - {en: Tina, ko: 티나, ja: ティナ, zh: 蒂娜}
    - {en: Cindy, ko: 신디, ja: シンディ, zh: 辛迪}
    - {en: Kathy, ko: 캐시, ja: キャシー, zh: 凯茜}
    - {en: Katie, ko: 케이티, ja: ケイティ, zh: 凯蒂}
    - {en: Kate, ko: 케이트, ja: ケイト, zh: 凯特}
    - {en: Jenny, ko: 제니, ja: ジェニー, zh: 珍妮}
    - {en: Liz, ko: 리즈, ja: リズ, zh: 莉兹}
    - {en: Beth, ko: 베스, ja: ベス, zh: 贝丝}
    - {en: Sally, ko: 샐리, ja: サリー, zh: 萨莉}
    - {en: Jill, ko: 질, ja: ジル, zh: 吉尔}
    - {en: Lucy, ko: 루시, ja: ルーシー, zh: 露西}
    - {en: Debbie, ko: 데비, ja: デビー, zh: 黛比}
    - {en: Becky, ko: 베키, ja: ベッキー, zh: 贝姬}
family-names:
  - {en: Smith, ko: 스미스, ja: スミス, zh: 史密斯}
  - {en: Johnson, ko: 존슨, ja: ジョンソン, zh: 约翰逊}
  - {en: Williams, ko: 윌리엄스, ja: ウィリアムズ, zh: 威廉姆斯}
  - {en: Brown, ko: 브라운, ja: ブラウン, zh: 布朗}
  - {en: Jones, ko: 존스, ja: ジョーンズ, zh: 琼斯}
  - {en: Garcia, ko: 가르시아, ja: ガルシア, zh: 加西亚}
  - {en: Miller, ko: 밀러, ja: ミラー, zh: 米勒}
  - {en: Davis, ko: 데이비스, ja: デイビス, zh: 戴维斯}
  - {en: Rodriguez, ko: 로드리게스, ja: ロドリゲス, zh: 罗德里格斯}
  - {en: Martinez, ko: 마르티네스, ja: マルティネス, zh: 马丁内斯}
  - {en: Hernandez, ko: 에르난데스, ja: ヘルナンデス, zh: 埃尔南德斯}
  - {en: Lopez, ko: 로페즈, ja: ロペス, zh: 洛佩斯}
  - {en: Gonzalez, ko: 곤잘레스, ja: ゴンザレス, zh: 冈萨雷斯}
  - {en: Wilson, ko: 윌슨, ja: ウィルソン, zh: 威尔逊}
  - {en: Anderson, ko: 앤더슨, ja: アンダーソン, zh: 安德森}
  - {en: Taylor, ko: 테일러, ja: テイラー, zh: 泰勒}
  - {en: Moore, ko: 무어, ja: ムーア, zh: 穆尔}
  - {en: Jackson, ko: 잭슨, ja: ジャクソン, zh: 杰克逊}
  - {en: Martin, ko: 마틴, ja: マーティン, zh: 马丁}
  - {en: Thompson, ko: 톰프슨, ja: トンプソン, zh: 汤普森}
  - {en: White, ko: 화이트, ja: ホワイト, zh: 怀特}
  - {en: Harris, ko: 해리스, ja: ハリス, zh: 哈里斯}
  - {en: Clark, ko: 클라크, ja: クラーク, zh: 克拉克}
  - {en: Lewis, ko: 루이스, ja: ルイス, zh: 刘易斯}
  - {en: Robinson, ko: 로빈슨, ja: ロビンソン, zh: 鲁宾逊}
  - {en: Walker, ko: 워커, ja: ウォーカー, zh: 沃克}
  - {en: Allen, ko: 앨런, ja: アレン, zh: 艾伦}
  - {en: Wright, ko: 라이트, ja: ライト, zh: 赖特}
  - {en: Hill, ko: 힐, ja: ヒル, zh: 希尔}
  - {en: Green, ko: 그린, ja: グリーン, zh: 格林}
  - {en: Adams, ko: 애덤스, ja: アダムズ, zh: 亚当斯}
  - {en: Nelson, ko: 넬슨, ja: ネルソン, zh: 纳尔逊}
  - {en: Baker, ko: 베이커, ja: ベイカー, zh: 贝克}
  - {en: Hall, ko: 홀, ja: ホール, zh: 霍尔}
  - {en: Campbell, ko: 캠벨, ja: キャンベル, zh: 坎贝尔}
  - {en: Mitchell, ko: 미첼, ja: ミッチェル, zh: 米切尔}
  - {en: Carter, ko: 카터, ja: カーター, zh: 卡特}
  - {en: Roberts, ko: 로버츠, ja: ロバーツ, zh: 罗伯茨}
  - {en: Phillips, ko: 필립스, ja: フィリップス, zh: 菲利普斯}
  - {en: Evans, ko: 에번스, ja: エバンス, zh: 埃文斯}
  - {en: Turner, ko: 터너, ja: ターナー, zh: 特纳}
  - {en: Parker, ko: 파커, ja: パーカー, zh: 帕克}
  - {en: Edwards, ko: 에드워즈, ja: エドワーズ, zh: 爱德华兹}
  - {en: Collins, ko: 콜린스, ja: コリンズ, zh: 柯林斯}
  - {en: Stewart, ko: 스튜어트, ja: スチュワート, zh: 斯图尔特}
  - {en: Morris, ko: 모리스, ja: モリス, zh: 莫里斯}
  - {en: Murphy, ko: 머피, ja: マーフィー, zh: 墨菲}
  - {en: Rogers, ko: 로저스, ja: ロジャース, zh: 罗杰斯}
  - {en: Morgan, ko: 모건, ja: モーガン, zh: 摩根}
  - {en: Cooper, ko: 쿠퍼, ja: クーパー, zh: 库珀}
cues:
  en: [
    # Government and civics
    federal government, federal agency, federal agencies, federal employee, federal holiday,
    federal budget, executive order, executive privilege, presidential pardon, presidential veto,
    pocket veto, line-item veto, filibuster, cloture, senator, senatorial, congressional,
    speaker of the house, majority leader, minority leader, president pro tempore,
    secretary of state, secretary of the treasury, surgeon general, first lady, state of the union,
    oval office, lieutenant governor, state governor, state legislature, state capital,
    state capitol, state government, state bird, state flower, states' rights, county seat,
    county clerk, county commissioner, government shutdown, debt ceiling, bill of rights,
    pledge of allegiance, stars and stripes, bald eagle, green card, H-1B, bipartisan,
    inauguration day,
    the president, vice president, commander in chief, presidency, presidential, veto, vetoes,
    vetoed, impeach, impeached, impeachment, checks and balances, separation of powers,
    branches of government, branch of government, executive branch, legislative branch,
    judicial branch, federalism, federal power, federal grant, federal mandate, federal bureaucracy,
    enumerated power, implied power, reserved power, concurrent power, block grant,
    categorical grant, unfunded mandate, advice and consent, confirmation hearing,
    recess appointment, executive agreement, signing statement, war powers, bully pulpit, lame duck,
    cabinet secretary, cabinet secretaries, secretary of defense, joint chiefs, homeland security,
    national guard, standing committee, conference committee, ways and means committee,
    house rules committee, majority whip, minority whip, discharge petition, joint resolution,
    continuing resolution, appropriations bill, pork barrel, logrolling, bill become a law,
    bill becomes a law, divided government, iron triangle, lobbyist, term limit,
    entitlement program, governor,
    # Elections
    electoral college, electoral vote, popular vote, swing state, battleground state, red state,
    blue state, midterm election, primary election, presidential primary, presidential primaries,
    caucus, caucuses, super tuesday, superdelegate, super PAC, political action committee,
    running mate, gerrymandering, redistricting, absentee ballot, mail-in ballot, ballot measure,
    write-in candidate, gubernatorial,
    open primary, closed primary, the primaries, presidential elector, faithless elector,
    delegate count, national convention, party platform, two-party system, third-party candidate,
    split-ticket, straight-ticket, down-ballot, campaign finance, soft money, dark money,
    citizens united, voter registration, voter ID, voter suppression, early voting,
    provisional ballot, ballot initiative, recall election, reapportionment, gerrymander, poll tax,
    poll taxes,
    # Law and courts
    first amendment, second amendment, fourth amendment, fifth amendment, tenth amendment,
    thirteenth amendment, fourteenth amendment, nineteenth amendment, "1st amendment",
    "2nd amendment", "4th amendment", "5th amendment", "13th amendment", "14th amendment",
    "19th amendment", plead the fifth, miranda right, miranda warning, right to bear arms,
    commerce clause, establishment clause, equal protection clause, supremacy clause,
    probable cause, grand jury, grand juries, jury duty, district attorney, felony, felonies, felon,
    misdemeanor, federal law, state law, federal court, state court, circuit court, federal judge,
    federal prison, state prison, county jail, sheriff, state trooper, highway patrol, bail bond,
    bail bondsman, eminent domain, at-will employment, right-to-work, concealed carry, open carry,
    stand your ground, amber alert, affirmative action, title IX, chapter 7 bankruptcy,
    chapter 11 bankruptcy, chapter 13 bankruptcy,
    constitutional amendment, unconstitutional, third amendment, sixth amendment, seventh amendment,
    eighth amendment, ninth amendment, fifteenth amendment, "6th amendment", "8th amendment",
    "10th amendment", "15th amendment", "22nd amendment", "25th amendment", equal rights amendment,
    judicial review, judicial activism, judicial restraint, originalism, chief justice,
    associate justice, certiorari, district court, court of appeals, due process, equal protection,
    strict scrutiny, selective incorporation, necessary and proper, elastic clause,
    free exercise clause, full faith and credit, civil liberties, church and state, prior restraint,
    clear and present danger, exclusionary rule, search and seizure, cruel and unusual,
    qualified immunity, separate but equal, marbury, mcculloch v, plessy, dred scott, brown v,
    roe v, public defender, plea bargain, small claims court,
    # Tax, finance and work
    federal income tax, state income tax, federal tax, federal taxes, state tax, state taxes,
    standard deduction, itemized deduction, earned income tax credit, married filing jointly,
    married filing separately, W-2, W-4, W-9, "1099 form", form 1099, FICA, "401k", roth IRA,
    traditional IRA, "529 plan", FICO score, checking account, routing number, cashier's check,
    certificate of deposit, treasury bond, savings bond, municipal bond, federal funds rate,
    stimulus check, food stamp, EBT, LLC, S corp, S corporation, C corp, workers' comp,
    federal minimum wage, FMLA, two weeks' notice,
    "1099-NEC", "1099 contractor", I-9, child tax credit, SNAP benefit, SSDI, "403b",
    roth conversion, required minimum distribution, FDIC, OSHA,
    # Health care
    copay, co-pay, coinsurance, in-network, out-of-network, out-of-pocket maximum, high-deductible,
    open enrollment, health savings account, flexible spending account, HMO, PPO,
    prior authorization, primary care physician, urgent care, medigap, acetaminophen,
    # School and college
    freshman, freshmen, sophomore, junior year, senior year, junior high, middle schooler,
    high schooler, grade school, pre-k, K-12, first grader, second grader, third grader,
    fourth grader, fifth grader, sixth grader, seventh grader, eighth grader, GPA, GED, AP class,
    AP classes, AP exam, advanced placement, PSAT, LSAT, MCAT, FAFSA, pell grant, honor roll,
    valedictorian, prom, homecoming queen, homecoming dance, pep rally, spelling bee, spring break,
    school district, charter school, magnet school, common core, community college,
    liberal arts college, ivy league, in-state tuition, out-of-state, associate degree,
    associate's degree, fraternity, fraternities, sorority, sororities, girl scout, eagle scout,
    middle school, elementary school, ninth grade, tenth grade, eleventh grade, twelfth grade,
    high school diploma, school board, APUSH, AP gov, common app, "504 plan", ROTC, HBCU,
    # Coins and notes
    cent, penny, pennies, dime, nickels, half dollar, silver dollar, dollar bill, dollar store,
    roll of quarters, greenback, bucks,
    # Measures
    mile, mph, mpg, gallon, quart, pint, ounce, fluid ounce, oz, lb, inch, inches, square foot,
    square feet, sq ft, cubic foot, cubic feet, feet tall, feet long, feet wide, feet high,
    feet deep, feet per second, square yard, cubic yard, yards long, per pound, acre, bushel,
    Fahrenheit, stick of butter, eastern time, central time, mountain time, pacific time,
    board foot, board feet, foot-pound, eastern standard time, pacific standard time,
    # Sports
    american football, college football, high school football, fantasy football, quarterback,
    touchdown, linebacker, wide receiver, running back, tight end, field goal, end zone, yard line,
    rushing yard, passing yard, pro bowl, draft pick, baseball, softball, home run, shortstop,
    little league, major league, minor league, college basketball, march madness, final four,
    varsity, cheerleader, tailgate party, halftime show, lacrosse,
    steelers, "49ers", niners, seahawks, packers, bengals, buccaneers, the broncos, the chiefs,
    the patriots, the raiders, the ravens, red sox, white sox, dodgers, mets, phillies, astros,
    the braves, the padres, the orioles, the cubs, celtics, knicks, sixers, "76ers", cavs, mavs,
    timberwolves, the pacers, golden state warriors, bruins, blackhawks, red wings, crimson tide,
    buckeyes, longhorns, sooners, tar heels, fighting irish, nittany lions, seminoles, razorbacks,
    cornhuskers, jayhawks, aggies, the gators, ole miss, LSU, UConn, NCAA, WNBA, NASCAR,
    AFC championship, NFC championship, big ten, big 12, pac-12, rose bowl, bowl game, heisman,
    cy young, all-star game, spring training, daytona 500, indy 500,
    # Television, radio and awards
    emmy, grammy, tony award, pulitzer, ESPN, sportscenter, NPR, PBS, MSNBC, C-SPAN,
    saturday night live, SNL, tonight show, good morning america, wheel of fortune, final jeopardy,
    sesame street, american idol,
    # Holidays and customs
    memorial day, labor day, veterans day, presidents' day, presidents day, columbus day,
    martin luther king day, juneteenth, groundhog day, kwanzaa, black friday, black history month,
    halloween, trick-or-treat, trick-or-treating, jack-o'-lantern, baby shower, bridal shower,
    bachelorette party, sweet sixteen, garage sale, yard sale, lemonade stand, bake sale,
    state fair, county fair, block party, potluck,
    # Food
    peanut butter and jelly, PB&J, mac and cheese, corn dog, s'more, pumpkin pie, pecan pie,
    key lime pie, cornbread, biscuits and gravy, grits, gumbo, jambalaya, clam chowder,
    buffalo wing, cheesesteak, sloppy joe, meatloaf, tater tot, ranch dressing, root beer,
    candy corn, graham cracker, tex-mex, soul food,
    # Housing
    homeowners association, homeowners' association, HOA, condo, realtor, section 8 housing,
    FHA loan, VA loan, "30-year mortgage", homestead exemption, trailer park, brownstone,
    ranch house,
    # Roads
    interstate, freeway, turnpike, state highway, carpool lane, HOV lane, four-way stop,
    right on red, driver's ed, learner's permit, REAL ID, pickup truck, "18-wheeler", jaywalking,
    # Regions
    midwest, midwestern, east coast, west coast, gulf coast, deep south, pacific northwest,
    new england, bay area, tri-state, bible belt, rust belt, sun belt, corn belt, great plains,
    tornado alley, lower 48, "50 states", fifty states, upstate, stateside,
    # History and peoples
    us history, us government, us citizen, us law, us military, us population,
    founding father, declaration of independence, articles of confederation,
    constitutional convention, continental congress, federalist papers, thirteen colonies,
    "13 colonies", revolutionary war, american revolution, american civil war, boston tea party,
    war of 1812, louisiana purchase, manifest destiny, monroe doctrine, trail of tears,
    oregon trail, wild west, underground railroad, emancipation proclamation, gettysburg address,
    confederacy, confederate, antebellum, reconstruction era, jim crow, gilded age, prohibition era,
    roaring twenties, great depression, dust bowl, civil rights movement, civil rights act,
    voting rights act, watergate, american dream, native american, african american,
    indian reservation,
    mayflower, jamestown, plymouth colony, puritan, salem witch, great awakening,
    french and indian war, stamp act, intolerable acts, sons of liberty, minutemen, valley forge,
    shays' rebellion, the framers, federalist, great compromise, three-fifths compromise,
    whiskey rebellion, sedition act, lewis and clark, jacksonian, indian removal,
    nullification crisis, missouri compromise, compromise of 1850, fugitive slave, abolitionist,
    seneca falls, the alamo, westward expansion, homestead act, transcontinental railroad,
    the civil war, union army, fort sumter, gettysburg, appomattox, freedmen, carpetbagger,
    sharecropping, ku klux klan, wounded knee, robber baron, ellis island, progressive era,
    muckraker, harlem renaissance, new deal, pearl harbor, japanese internment, GI bill, red scare,
    mccarthyism, truman doctrine, cuban missile crisis, vietnam war, desegregation, freedom rider,
    bus boycott, great society, iran-contra, reaganomics, patriot act, war on terror
    ]
cue-patterns:
  # A state abbreviation and a ZIP code (ID, IN and OR only after a comma)
  - '(?:\b(?:AK|AL|AR|AZ|CA|CO|CT|DC|DE|FL|GA|HI|IA|IL|KS|KY|LA|MA|MD|ME|MI|MN|MO|MS|MT|NC|ND|NE|NH|NJ|NM|NV|NY|OH|OK|PA|RI|SC|SD|TN|TX|UT|VA|VT|WA|WI|WV|WY)|, (?:ID|IN|OR)),? \d{5}(?:-\d{4})?\b'
  # Retirement plans and charities, named for sections of the tax code
  - '\b(?:401 ?\([kK]\)|403 ?\([bB]\)|501 ?\([cC]\))'
  # A telephone number with its area code in brackets
  - '\([2-9]\d{2}\) ?\d{3}-\d{4}\b'
  # A toll-free number
  - '\b1-8(?:00|33|44|55|66|77|88)-[0-9A-Z]{3}-?[0-9A-Z]{4}\b'
  # The shape of a Social Security number
  - '\b\d{3}-\d{2}-\d{4}\b'
  # A citation of federal statutes or regulations
  - '\b\d{1,2} (?:U\.S\.C\.|C\.F\.R\.|USC\b|CFR\b)'
  # Cents, and a sum with no number
  - '\$\.\d+|\d+ ?¢|\$[A-Z]\b|\b\d+ quarters\b'
  # A height, a price by weight, and a recipe's cups
  - '\b[3-7][''’] ?\d{1,2}["”]|\b(?:a|per|each) pound\b|\d cups? of\b'
  # A date with its month first, and a ZIP code of nine digits
  - '\b(?:0?[1-9]|1[0-2])/\d{1,2}/(?:19|20)?\d\d\b|\b\d{5}-\d{4}\b'
  # Weather and ovens, where the scale goes without saying
  - '\b\d{2,3} ?F\b|\b(?:[5-9]|1[01])\d degrees (?:out|outside|today)\b|\b(?:to|at) [34][27]5 degrees\b'
  - '\b(?:reach|reached|hit|hits|highs? of|lows? of|temperatures? of) (?:[5-9]|1[01])\d degrees\b'
  # Degrees Fahrenheit
  - '\d ?(?:° ?F\b|℉)'
