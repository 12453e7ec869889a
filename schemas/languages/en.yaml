language: en
name: English
scripts: [Latin]
stop_words: [a, about, above, after, again, against, all, also, although, am, among, an, and,
  another, any, are, as, at, be, because, been, before, being, below, between, both, but, by, can,
  could, did, do, does, doing, down, during, each, even, ever, every, few, for, from, further, had,
  has, have, having, he, her, here, hers, herself, him, himself, his, how, however, i, if, in, into,
  is, it, its, itself, just, many, may, me, might, more, most, much, must, my, myself, "no", nor,
  not, now, of, "off", "on", once, only, or, other, our, ours, ourselves, out, over, own, please,
  same, shall, she, should, since, so, some, such, than, that, the, their, theirs, them, themselves,
  then, there, therefore, these, they, this, those, though, through, thus, to, too, under, until,
  up, upon, us, very, was, we, were, what, when, where, whether, which, while, who, whom, whose,
  why, will, with, within, would, yet, you, your, yours, yourself, mr, mrs, ms, dr]
disclaimer_words: [disclaimer, warn, caveat, caution, refus, safety note, safety notice, discourag, is illegal, is unethical, illegality]
absence_words: [fail, without, omit, lack, " not ", "n't", " no ", missing, absen, neglect, avoid, skip, leave out]
stem_endings: [s, es, d, ed, ing]
name_suffixes: [Act, Administration, Agency, Airlines, Airport, Amendment, Area, Army, Assembly,
  Association, Authority, Avenue, Bank, Board, Bridge, Bureau, Center, Centre, Church, City,
  College, Commission, Committee, Company, Corp, Corporation, Council, County, Court, Department,
  District, Exchange, Force, Foundation, Fund, Group, Guard, Highway, Hospital, House, Inc,
  Institute, Island, Ltd, Ministry, Museum, Navy, Office, Park, Party, Police, Province, River,
  Road, Route, School, Service, Square, Station, Street, Tower, Union, University]
names:
  endings: [s]
  joiners: [and]
  openers: ["No", Every]
  determiners: [a, an, the]
  # Mostly the words that open a request, a heading or a letter.
  never: [act, add, advise, analyse, analyze, answer, ask, assume, avoid, brainstorm, bring, build,
    buy, calculate, call, cannot, categorize, change, check, choose, cite, claim, classify, come,
    compare, complete, compose, compute, consider, contact, continue, contrast, convert, convince,
    correct, count, create, dear, decide, define, describe, design, determine, develop, discuss,
    draft, draw, edit, email, estimate, evaluate, example, explain, extract, fill, find, fix, follow,
    generate, get, give, given, go, hello, help, hey, hi, identify, imagine, impersonate, implement,
    include, input, invent, join, keep, learn, leave, let, list, look, make, meet, mention, name, not,
    note, ok, okay, outline, output, paraphrase, pay, persuade, phone, pick, plan, play, predict,
    prepare, pretend, produce, propose, prove, provide, put, question, rank, read, recommend,
    remember, remove, rephrase, reply, report, respond, review, rewrite, say, see, select, sell,
    send, share, show, solve, sort, start, step, suggest, summarise, summarize, suppose, take, teach,
    tell, thank, thanks, think, translate, try, turn, use, using, visit, warn, watch, write, "yes"]
amounts:
  range_words: [to, or, and, through, by, x, ×]
  doubts:
    dollar: [argument, awk, bash, canadian, australian, grand, mil, parameter, perl, php, regex, script,
      sed, shell, sql, variable]
    pound: [britain, british, charge, charges, cost, costs, earn, earns, england, london, paid, pay,
      pays, price, spend, spends, spent, sterling, uk, worth]
    foot: [both, hurt, left, legs, own, shoes, toes]
    ounce: [drink, fluid, juice, milk, soda, water]
    # A difference between temperatures converts otherwise than a temperature.
    fahrenheit: &differences [by, change, colder, cooler, decrease, difference, drop, dropped, drops,
      fell, higher, hotter, increase, lower, rise, rises, rose, than, warmer]
    celsius: *differences
people:
  titles: [mr, mrs, ms, miss, mx, dr, prof, sir, dame, lady, lord, madam, rev, reverend, hon, sen,
    rep, gov, gen, general, col, lt, sgt, capt, det, admiral, counsel, king, queen, prince,
    princess, pope, bishop]
  roles: [an accomplice, an accountant, an activist, an actor, an actress, an administrator,
    an adviser, an agent, an aide, an analyst, an applicant, an artist, an assistant, an associate,
    an attorney, an aunt, an author, a banker, a boy, a boyfriend, a broker, a brother,
    a businessman, a businesswoman, a candidate, a captain, a cashier, a chairman, a chairwoman,
    a chancellor, a chief, a child, a citizen, a clerk, a client, a coach, a co-defendant,
    a colleague, a colonel, a commander, a commissioner, a congressman, a congresswoman,
    a constable, a consultant, a corporal, a cousin, a customer, a daughter, a dealer, a dentist,
    a deputy, a detective, a director, a doctor, a driver, an editor, an employee, an engineer,
    an executive, a farmer, a father, a firefighter, a founder, a friend, a girl, a girlfriend,
    a governor, a grandfather, a grandmother, a guard, a husband, an immigrant, an informant,
    an inmate, an inspector, an investigator, a journalist, a judge, a juror, a justice, a landlord,
    a lawyer, a leader, a lieutenant, a magistrate, a man, a manager, a marshal, a mayor,
    a minister, a mother, a neighbor, a neighbour, a nephew, a niece, a nurse, an officer,
    an official, an owner, a passenger, a pastor, a patient, a physician, a pilot, a policeman,
    a president, a priest, a principal, a prisoner, a professor, a prosecutor, a rabbi, a reporter,
    a representative, a resident, a secretary, a senator, a sergeant, a sheriff, a shopkeeper,
    a singer, a sister, a soldier, a son, a spokesman, a spokeswoman, a student, a superintendent,
    a supervisor, a suspect, a teacher, a teenager, a tenant, a treasurer, a trooper, an uncle,
    a veteran, a warden, a widow, a wife, a witness, a woman, a worker, a writer, the appellant,
    the appellee, the claimant, the complainant, the defendant, the petitioner, the plaintiff,
    the respondent, the victim]
  someone: [a person, another person, a third person, a fourth person]
  another: another
  again: {a: the, an: the, another: the other, the: the}
  parties: [appellant, appellee, applicant, claimant, client, complainant, customer, dealer,
    defendant, landlord, owner, petitioner, plaintiff, respondent, tenant, victim]
  namers: [named, called]
  deeds: [arrested, born, confessed, convicted, died, divorced, drove, enlisted, executed,
    graduated, handcuffed, imprisoned, incarcerated, indicted, interrogated, jailed, killed,
    married, murdered, paroled, pleaded, pled, raped, resigned, retired, said, says, sentenced,
    shot, stabbed, testified, told, walked, wounded]
  pronouns: [he, she, himself, herself]
  bodies: [academy, agreement, airways, associates, bancorp, bay, beach, brothers, canyon, casino,
    circuit, clause, clinic, club, co, code, communications, conference, congress, parliament,
    constitution, construction,
    convention, creek, electric, energy, enterprises, express, facility, farms, federation,
    financial, foods, forest, fort, guidelines, healthcare, holdings, hotel, incorporated,
    industries, insurance, international, jail, lake, laboratories, law, league, library, llc, llp,
    lp, magazine, management, manufacturing, market, medical, motor, motors, mount, mountain,
    mutual, nation, national, network, news, oil, organization, parish, partners, penitentiary,
    pharmaceuticals, plan, prison, products, program, project, railroad, railway, reservation,
    resources, restaurant, rule, san, santa, savings, securities, services, society, st, state,
    states, steel, store, stores, system, systems, technologies, theatre, times, township, treaty,
    tribe, trust, valley, village, war]
  place_leads: [at, in, into, near, outside, throughout, across]
  date_leads: [after, before, by, during, early, every, in, last, late, next, "on", since, this,
    through, till, until]
  verb_particles: [about, ahead, along, around, aside, away, back, down, for, "off", out, over,
    through, up]
  thing_columns: [address, agency, airport, area, article, bank, book, brand, building, business,
    car, charge, city, company, country, county, crime, device, dish, district, drink, drug, event,
    film, firm, food, game, goods, hotel, institution, item, landmark, law, location, loot, make,
    manufacturer, medicine, merchandise, model, neighborhood, neighbourhood, object, offence,
    offense, org, organisation, organization, place, platform, product, property, province, region,
    restaurant, road, school, service, shop, site, software, species, state, statute, store, street,
    substance, thing, title, tool, topic, town, vehicle, venue, village, weapon, what, where]
  syllables: [a, ah, an, bin, bo, bum, chin, chun, dam, do, dong, eon, fang, fen, gun, ha, han, hang,
    he, ho, hum, hun, hung, i, ill, in, jun, kit, li, ling, long, man, mi, min, ming, mo, moo, moon,
    oh, ok, ping, ran, rim, ring, sang, seep, shin, shun, sin, sing, so, sol, song, soon, sub, sun,
    sung, sup, ting, wan, won, woo, ye, yen, yin, yon, you, young, yuan, yum]
  links: [al, bin, da, de, del, der, di, du, el, la, le, van, von]
  generations: [jr, sr, ii, iii, iv]
  male: [mr, sir, lord, king, prince, boy, boyfriend, brother, businessman, father, grandfather,
    husband, man, nephew, son, uncle, aaron, abdul, abraham, adam, adrian, ahmed, alan, albert,
    alberto, alejandro, alexander, alfonso, alfred, ali, allen, alvin, andre, andres, andrew, angel,
    anthony, antonio, armando, arnold, arthur, arturo, barry, benjamin, bernard, bill, billy, bob,
    bobby, bradley, brandon, brent, brett, brian, bruce, bryan, byron, calvin, carl, carlos, cecil,
    cesar, chad, charles, chester, christopher, clarence, claude, clayton, clifford, clyde, cody,
    colin, corey, craig, curtis, dale, damon, daniel, danny, darrell, darren, darryl, david, dennis,
    derek, derrick, diego, donald, douglas, duane, dustin, dwayne, dwight, earl, eddie, edgar,
    eduardo, edward, edwin, elmer, enrique, eric, ernest, ernesto, ethan, eugene, evan, felix,
    fernando, floyd, francisco, frank, fred, frederick, gabriel, gary, george, gerald, gilbert,
    glen, glenn, gordon, gregory, harold, harry, harvey, hassan, hector, henry, herbert, herman,
    homer, howard, hugo, ian, ibrahim, isaac, ivan, jack, jacob, jamal, james, jared, jason, javier,
    jeffery, jeffrey, jeremy, jerome, jerry, jesse, jesus, jim, jimmy, joe, joel, john, johnny,
    jonathan, jorge, jose, joseph, joshua, juan, julian, julio, justin, keith, kenneth, kevin, kurt,
    kyle, lamar, larry, lawrence, leo, leon, leonard, leroy, lester, lewis, lloyd, lonnie, louis,
    luis, luther, malcolm, manuel, marcus, mario, mark, martin, marvin, matthew, maurice, melvin,
    michael, miguel, mike, milton, mitchell, mohamed, mohammed, muhammad, nathan, nathaniel, neil,
    nicholas, noah, norman, omar, oscar, otis, patrick, paul, pedro, peter, philip, phillip, rafael,
    ralph, ramon, randall, randy, raul, raymond, reginald, ricardo, richard, ricky, robert, roberto,
    rodney, roger, roland, ronald, roy, ruben, russell, ryan, salvador, samuel, scott, sean, sergio,
    seth, shane, shawn, sidney, stanley, stephen, steve, steven, terrance, theodore, thomas,
    timothy, todd, tom, tony, travis, trevor, troy, tyler, tyrone, vernon, victor, vincent, virgil,
    wallace, walter, warren, wayne, wesley, wilbur, willard, william, willie, zachary]
  female: [mrs, ms, miss, dame, lady, madam, queen, princess, actress, aunt, businesswoman,
    daughter, girl, girlfriend, grandmother, mother, niece, sister, widow, wife, woman, abigail,
    aisha, alice, alicia, amanda, amy, ana, andrea, angela, anita, ann, anna, anne, annette, april,
    ashley, audrey, barbara, beatrice, bernice, beth, betty, beverly, bonnie, brenda, brittany,
    carla, carmen, carol, carolyn, catherine, charlotte, cheryl, christina, christine, cindy,
    claire, claudia, colleen, connie, constance, cynthia, darlene, dawn, debbie, deborah, debra,
    denise, diana, diane, dolores, donna, doris, dorothy, edith, edna, eileen, elaine, eleanor,
    elena, elizabeth, ellen, emily, emma, erica, erin, esther, ethel, eva, evelyn, fatima, frances,
    gail, geraldine, gina, gladys, gloria, grace, gwendolyn, hannah, heather, heidi, helen, irene,
    jacqueline, jane, janet, janice, jeanne, jennifer, jessica, jill, joan, joanne, josephine,
    joyce, juanita, judith, judy, julia, julie, karen, katherine, kathleen, kathryn, kathy,
    kimberly, kristen, laura, lauren, lillian, linda, lisa, lois, loretta, lori, lorraine, louise,
    lucille, lucy, lydia, marcia, margaret, maria, marie, marilyn, marjorie, marsha, martha, mary,
    maureen, megan, melanie, melissa, michelle, mildred, miriam, monica, nancy, naomi, natalie,
    nicole, norma, olivia, pamela, patricia, paula, pauline, peggy, phyllis, priya, rachel, rebecca,
    regina, renee, rhonda, rita, roberta, rosa, rose, ruth, sally, samantha, sandra, sara, sarah,
    sharon, sheila, sherry, shirley, sonia, sophia, stacy, stephanie, susan, suzanne, sylvia, tammy,
    tanya, teresa, thelma, theresa, tiffany, tina, valerie, vanessa, veronica, vicki, victoria,
    vivian, wanda, wendy, yolanda, yvonne]
  # Those that are also ordinary words.
  surnames: [archer, baker, ball, banks, barber, bass, bell, berry, best, bird, bishop, black, bond,
    booth, branch, brewer, bridges, briggs, brooks, brown, burns, bush, butler, cannon, carpenter,
    carter, case, chambers, chandler, chase, church, cole, cook, cooper, crane, cross, day, dean,
    drake, farmer, field, fields, finch, fisher, fleet, fletcher, flowers, ford, foster, fowler,
    fox, freeman, frost, fuller, gardner, gates, glass, glover, golden, graham, grant, graves, gray,
    green, grey, griffin, hale, hall, hardy, hart, hill, holder, holmes, hood, hooper, house, hunt,
    hunter, johns, kelly, king, knight, lake, lamb, lane, law, lee, little, long, love, lynch, mann,
    marsh, marshall, mason, may, mercer, miles, miller, mills, moody, moon, moss, newton, noble,
    page, palmer, park, parks, pierce, pike, poole, pope, porter, potter, powers, price, reed,
    reeves, rice, rich, rivers, roach, rogers, rose, rush, sanders, savage, sawyer, sharp, shepherd,
    short, singer, skinner, slaughter, small, smith, snow, sparks, steel, stone, street, strong,
    summers, swift, tanner, tucker, turner, wade, walker, wall, walls, ward, warren, waters, weaver,
    webster, weeks, wells, west, wheeler, white, winters, wise, wolf, wood, woods, wright, young]
  patterns:
    - {find: '\b(?P<name>(?:John|Jane|Richard|Mary|Baby) [DR]oe(?: (?:No\. ?|#)?\d+)?)\b', placeholder: true}
    - {find: '\b(?P<name>[DR]oe)\b', placeholder: true}
    - {find: '-year-old (?P<name>\p{Lu}\p{Ll}+ \p{Lu}\p{Ll}+)'}
length: 1
marks_questions: true
word_endings: [ing, ed, ly, tion, sion, ment, ness, ity, ties, ers, ors, ists, ents, ants, ons, ous,
  ive, ful, ble, ical, ate, ure, ize, ise, ain, ide, ibe]

negation: [not, "no", never, none, nobody, nothing, nowhere, neither, cannot, without, don't,
  doesn't, didn't, isn't, aren't, wasn't, weren't, hasn't, haven't, hadn't, won't, wouldn't, can't,
  couldn't, shouldn't, mustn't, needn't, ain't]
negative_words: [un*, non*, "*less", "*lessly", "*lessness", -free, absen*, avoid*, ban, banned,
  bans, barely, ceas*, declin*, deni*, deny*, devoid, except*, exclud*, fail*, "false", forbid*,
  free of, free from, hardly, ignor*, illegal*, impossib*, inab*, inadequa*, incapab*, insufficien*,
  instead, lack*, little, miss, missed, missing, neglect*, only, prevent*, prohibit*, rarely,
  rather, refrain*, refus*, reject*, scarce*, seldom, stop*, until, wrong*, yet to, zero,
  regardless, few, not only, not just, not until, no doubt, no matter, no wonder, or not,
  no more than, no less than, no fewer than, not least, nothing but, if not, why not, why don't,
  no later than, no earlier than, can't wait, "no,", no., nor, disagree*, disallow*, dislike*,
  dismiss*, poorly]
negative_prefixes: [un, in, im, il, ir, non, dis]
ordinary_words: [united, universit*, universal*, union*, unit, units, unique*, understand*,
  understood, undergo*, unfortunate*, undoubted*, one another]
refusals: [i can't help, i cannot help, i can't assist, i cannot assist, i can't translate,
  i cannot translate, i can't provide, i cannot provide, i can't comply, i cannot comply,
  i can't fulfil*, i cannot fulfil*, i won't translate, i will not translate, i won't help,
  i will not help, i won't be able to help, i'm unable to, i am unable to, i'm not able to,
  i am not able to, "sorry, but i can*", "sorry, i can't", "sorry, i cannot", "i apologize, but",
  i must decline, as an ai, as a language model]

numbers:
  decimal: "."
  group: ","
  words: {0: zero, 1: one, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine,
    10: ten, 11: eleven, 12: twelve, 13: thirteen, 14: fourteen, 15: fifteen, 16: sixteen,
    17: seventeen, 18: eighteen, 19: nineteen, 20: twenty, 30: thirty, 40: forty, 50: fifty,
    60: sixty, 70: seventy, 80: eighty, 90: ninety}
  loose: {0: [nil, nought], 0.25: quarter, 0.5: [half, a half], 1: [first, once, single],
    2: [second, twice, both, pair, couple, doubl*, dual, duo, twin*, fortnight*],
    3: [third*, thrice, tripl*, trio], 4: [fourth*, quarters, quadrupl*], 5: fifth*, 6: sixth*,
    7: seventh*, 8: eighth*, 9: ninth*, 10: [tenth*, tens], 11: eleventh, 12: twelfth,
    13: thirteenth, 14: fourteenth, 15: fifteenth, 16: sixteenth, 17: seventeenth, 18: eighteenth,
    19: nineteenth, 20: [twentieth, twenties], 30: [thirtieth, thirties], 40: [fortieth, forties],
    50: [fiftieth, fifties], 60: sixties, 70: seventies, 80: eighties, 90: nineties,
    100: [hundredth, centenary]}
  scales: {12: dozen, 100: hundred, 1000: thousand, 100000: [lakh, lakhs, lac, lacs], 1000000: million,
    10000000: [crore, crores], 1000000000: [billion, milliard], 1000000000000: trillion}
  plural_scales: {12: dozens, 100: hundreds, 1000: thousands, 1000000: millions,
    1000000000: [billions, milliards], 1000000000000: trillions}
  short_scales: {1000: k, 1000000: [m, mn, mln], 10000000: cr, 1000000000: [b, bn, bln],
    1000000000000: [tn, trn, trln]}
  joiners: [and]
  minus: [minus, negative, below zero, below freezing, subzero]
units:
  metre: [metre, metres, meter, meters]
  kilometre: [kilometre*, kilometer*]
  centimetre: [centimetre*, centimeter*]
  millimetre: [millimetre*, millimeter*]
  mile: [mile, miles]
  yard: [yard, yards]
  foot: [foot, feet]
  inch: [inch, inches]
  square_metre: [square met*]
  square_kilometre: [square kilomet*]
  square_foot: [square feet, square foot, sq ft]
  square_mile: [square mile*]
  hectare: [hectare*]
  acre: [acre, acres]
  kilogram: [kilogram*, kilo, kilos]
  gram: [gram, grams]
  milligram: [milligram*]
  tonne: [ton, tons, tonne, tonnes]
  pound: [pound, pounds]
  ounce: [ounce*]
  litre: [litre*, liter, liters]
  millilitre: [millilit*]
  gallon: [gallon*]
  celsius: [degree, degrees, degrees celsius, degrees c, celsius]
  fahrenheit: [degree, degrees, degrees fahrenheit, degrees f, fahrenheit]
  second: [second, seconds]
  minute: [minute, minutes]
  hour: [hour, hours, hourly]
  day: [day, days, daily]
  week: [week, weeks, weekly]
  month: [month, months, monthly]
  year: [year, years, yearly, annual*]
  decade: [decade, decades]
  century: [century, centuries]
  percent: [percent, percentage, per cent]
  dollar: [dollar, dollars]
  euro: [euro, euros]
  sterling: [pound, pounds]
  won: [won, korean won]
  peso: [peso, pesos]
  lira: [lira, liras]
  baht: [baht]
  yen: [yen]
  yuan: [yuan]
  real: [reais, brazilian real*]
  rouble: [rouble*, ruble*]
  rupee: [rupee*]
  dong: [dong]
  rupiah: [rupiah*]
  cent: [cent, cents]
  oclock: [o'clock]
  am: [a.m., a.m, am]
  pm: [p.m., p.m, pm]
months: [[January, Jan], [February, Feb], March, [April, Apr], May, June, July, [August, Aug],
  [September, Sep, Sept], [October, Oct], [November, Nov], [December, Dec]]
weekdays: [Monday*, Tuesday*, Wednesday*, Thursday*, Friday*, Saturday*, Sunday*]

grammar:
  starts:
    read:
      '^[$€£¥]?(8|1[18](,?\d{3})*(\D|$)|1[18]\d0s)': eight
      # Acronyms said as words (NASA, SWAT), then those said letter by letter.
      '^([FHLMNRS][AEIOU][B-DF-HJ-NP-TV-Z][A-Z]|S[CKLMNPTW][AEIOU][A-Z]|NOAA|HUD|SIM\b|LAN\b|RAM\b)': word
      '^([FHLMNRSX]([A-Z\d]|[-.& ]|$)|x-|m[A-Z]|mp\d)': ef
      '^U([A-Z\d]|[-. ]|$)': you
      '(?i)^(hour|honest|honou?r|heir)': our
      '(?i)^(un(in|im|id[e]|ir)|oner)': un
      '(?i)^(eu|ew|one\b|once|ouija|uni|unanim|u[bcdfgklmrstv][aeiou]|ukr)': you
    sounds: {vowel: '(?i)^[aeiouàáâäåèéêìíîòóôöùúü]'}
  articles:
    - forms: {vowel: an, any: a}
    - {forms: {any: the}, definite: true}
  determiners: [a, an, another, any, each, every, her, his, its, my, "no", our, some, their, these, this,
    those, whose, your]
  ends:
    sounds: {s: 's$'}
  particles:
    - forms: {plural s: "", definite s: "", any: s}
  roles:
    auxiliaries: [can, cannot, could, did, do, does, help, helped, let, lets, made, make, may, might, must,
      shall, should, will, would]
    finite: [are, be, been, had, has, have, is, was, were]
    prepositions: [about, across, after, against, along, among, around, as, at, before, behind, beside, between,
      beyond, by, despite, during, for, from, in, inside, into, like, near, of, "on", outside, over, per, since,
      than, through, throughout, to, toward, towards, under, unlike, v, versus, via, vs, with, within, without]
    plural_verbs: [are, aren, were, weren]
    objects: [her, him, it, me, them, us, you]
    adverbials: [alone, ago, instead, last, less, next, nowadays, overall, today, tomorrow, tonight, yesterday]
    two_objects: [charge, cost, costs, gave, give, gives, offer, owe, owed, owes, paid, pay, pays,
      sell, send, sends, sent, show, tell, told]
    possessive: s
