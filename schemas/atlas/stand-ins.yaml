# What an engine is shown in place of a slot, by the slot's type; see docs/slots.md. Model-written.
# They are names that engines translate in one way, and genders take turns in most languages.

# A state goes as a country, since French puts the same prepositions before both.
- types: [country, region, state, province]
  names: [BO, EC, CO, PE, BG, PT, RO, UY]

# Names in other scripts come from GeoNames.
- types: [city, town, place]
  names: [{en: Oslo}, {en: Toronto}, {en: Nairobi}, {en: Helsinki}, {en: Montevideo}, {en: Caracas}]

- types: [person]
  names:
    - {en: Daniel (m), ko: 다니엘; 대니얼, ja: ダニエル, zh: 丹尼尔, ru: Даниэль (m), ar: دانيال, th: แดเนียล, hi: डैनियल; डेनियल}
    - {en: Laura (f), ko: 로라; 라우라, ja: ローラ; ラウラ, zh: 劳拉, ru: Лаура (f), ar: لورا, th: ลอร่า, hi: लौरा; लॉरा}
    - {en: David (m), ko: 데이비드, ja: デビッド; デイビッド, zh: 大卫; 戴维, ru: Дэвид (m), ar: ديفيد, th: เดวิด, hi: डेविड}
    - {en: Sandra (f), ko: 산드라; 샌드라, ja: サンドラ, zh: 桑德拉, ru: Сандра (f), ar: ساندرا, th: แซนดรา, hi: सैंड्रा}

- types: [company, media, brand, product]
  names:
    - {en: Nokia, ko: 노키아, ja: ノキア, zh: 诺基亚, ru: Nokia, ar: نوكيا, hi: नोकिया}
    - {en: Siemens, ko: 지멘스, ja: シーメンス, zh: 西门子, ru: Siemens, ar: سيمنز, hi: सीमेंस}
    - {en: Volvo, ko: 볼보, ja: ボルボ, zh: 沃尔沃, ru: Volvo, ar: فولفو, hi: वोल्वो}

- types: [office, role, title]
  names:
    - {en: inspector, en.plural: inspectors, es: inspector (m), es.plural: inspectores, fr: inspecteur (m),
       fr.plural: inspecteurs, de: Inspektor (m), de.plural: Inspektoren, pt: inspetor (m), pt.plural: inspetores,
       it: ispettore (m), it.plural: ispettori, ru: инспектор (m), ru.plural: инспекторы}
    - {en: architect, en.plural: architects, es: arquitecto (m), es.plural: arquitectos, fr: architecte (m),
       fr.plural: architectes, de: Architekt (m), de.plural: Architekten, pt: arquiteto; arquitecto (m),
       pt.plural: arquitetos; arquitectos, it: architetto (m), it.plural: architetti, ru: архитектор (m),
       ru.plural: архитекторы}

- types: [currency]
  names:
    - {en: euro, en.plural: euros, es: euro (m), es.plural: euros, fr: euro (m), fr.plural: euros, de: Euro (m),
       de.plural: Euros, pt: euro (m), pt.plural: euros}
    - {en: rupee, en.plural: rupees, es: rupia (f), es.plural: rupias, fr: roupie (f), fr.plural: roupies,
       de: Rupie (f), de.plural: Rupien, pt: rupia; rúpia (f), pt.plural: rupias; rúpias}

- types: [law, document, identifier, tax, scheme, exam]
  names:
    - {en: Treaty (the), es: Tratado (m the), fr: Traité (m the), de: Vertrag (m the), pt: Tratado (m the),
       it: Trattato (m the), ru: Договор (m), ko: 조약, ja: 条約, zh: 条约, vi: Hiệp ước, id: Perjanjian}
    - {en: Declaration (the), es: Declaración (f the), fr: Déclaration (f the), de: Erklärung (f the),
       pt: Declaração (f the), it: Dichiarazione (f the), ru: Декларация (f), ko: 선언, ja: 宣言, zh: 宣言,
       vi: Tuyên bố, id: Deklarasi}
    - {en: Protocol (the), es: Protocolo (m the), fr: Protocole (m the), de: Protokoll (n the),
       pt: Protocolo (m the), it: Protocollo (m the), ru: Протокол (m)}
    - {en: Convention (the), es: Convención (f the), fr: Convention (f the), de: Konvention (f the),
       pt: Convenção (f the), it: Convenzione (f the), ru: Конвенция (f)}

- types: [event, holiday, league, award, lottery]
  names:
    - {en: Festival (the), es: Festival (m the), fr: Festival (m the), de: Festival (n the), pt: Festival (m the),
       it: Festival (m the), ru: Фестиваль (m), ko: 축제; 페스티벌, ja: フェスティバル, id: Festival}
    - {en: Conference (the), es: Conferencia (f the), fr: Conférence (f the), de: Konferenz (f the),
       pt: Conferência (f the), it: Conferenza (f the), ru: Конференция (f), ko: 컨퍼런스; 회의, id: Konferensi}
    - {en: Tournament (the), es: Torneo (m the), fr: Tournoi (m the), de: Turnier (n the), pt: Torneio (m the),
       it: Torneo (m the), ru: Турнир (m)}

- types: [agency]
  names:
    - {en: Council (the), es: Consejo (m the), fr: Conseil (m the), de: Rat (m the), pt: Conselho (m the),
       it: Consiglio (m the), ru: Совет (m), tr: Konsey, ko: 협의회; 의회; 이사회, ja: 評議会; 理事会, zh: 理事会,
       ar: المجلس (m), hi: परिषद (f), vi: Hội đồng, id: Dewan}
    - {en: Academy (the), es: Academia (f the), fr: Académie (f the), de: Akademie (f the), pt: Academia (f the),
       it: Accademia (f the), ru: Академия (f), tr: Akademi, ko: 아카데미, ja: アカデミー, zh: 学院,
       ar: الأكاديمية (f), hi: अकादमी (f), vi: Học viện, id: Akademi}
    - {en: Museum (the), es: Museo (m the), fr: Musée (m the), de: Museum (n the), pt: Museu (m the),
       it: Museo (m the), ru: Музей (m), tr: Müze, ko: 박물관, ja: 博物館, zh: 博物馆, ar: المتحف (m),
       hi: संग्रहालय (m), vi: Bảo tàng, id: Museum}
    - {en: Federation (the), es: Federación (f the), fr: Fédération (f the), de: Föderation (f the),
       pt: Federação (f the), it: Federazione (f the), ru: Федерация (f), tr: Federasyon, id: Federasi}
    - {en: Institute (the), es: Instituto (m the), fr: Institut (m the), de: Institut (n the),
       pt: Instituto (m the), it: Istituto (m the), ru: Институт (m), tr: Enstitü, id: Institut}
    - {en: Foundation (the), es: Fundación (f the), fr: Fondation (f the), de: Stiftung (f the),
       pt: Fundação (f the), it: Fondazione (f the), ru: Фонд (m), tr: Vakıf, ko: 재단, ja: 財団, zh: 基金会}
