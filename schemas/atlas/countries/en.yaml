# Model-written, and not checked by a native speaker. The names themselves come from ICU.
"002": {adjective: African, person: African, people: Africans}
"003": {adjective: North American, person: North American, people: North Americans}
"005": {adjective: South American, person: South American, people: South Americans}
"009": {adjective: Oceanian, person: Oceanian, people: Oceanians}
"013": {adjective: Central American, person: Central American, people: Central Americans}
"015": {name: North Africa, adjective: North African, person: North African, people: North Africans}
"029": {also: West Indies, traits: the, adjective: Caribbean, person: West Indian, people: West Indians}
"030": {name: East Asia, adjective: East Asian, person: East Asian, people: East Asians}
"034": {name: South Asia, adjective: South Asian, person: South Asian, people: South Asians}
"035": {also: South-East Asia; South East Asia, adjective: Southeast Asian; South-East Asian, person: Southeast Asian; South-East Asian, people: Southeast Asians; South-East Asians}
"142": {adjective: Asian, person: Asian, people: Asians}
"143": {adjective: Central Asian, person: Central Asian, people: Central Asians}
"150": {adjective: European, person: European, people: Europeans}
"151": {adjective: Eastern European; East European, person: Eastern European; East European, people: Eastern Europeans; East Europeans}
"155": {adjective: Western European; West European, person: Western European; West European, people: Western Europeans; West Europeans}
"419": {adjective: Latin American, person: Latin American, people: Latin Americans}
AD: {adjective: Andorran, person: Andorran, people: Andorrans}
AE: {also: UAE; U.A.E., traits: the, adjective: Emirati, person: Emirati, people: Emiratis}
AF: {adjective: Afghan, person: Afghan, people: Afghans}
AG: {name: Antigua and Barbuda, also: Antigua, adjective: Antiguan, person: Antiguan, people: Antiguans}
AL: {adjective: Albanian, person: Albanian, people: Albanians}
AM: {adjective: Armenian, person: Armenian, people: Armenians}
AO: {adjective: Angolan, person: Angolan, people: Angolans}
AR: {adjective: Argentine; Argentinian, person: Argentine; Argentinian, people: Argentines; Argentinians}
AT: {adjective: Austrian, person: Austrian, people: Austrians}
AU: {adjective: Australian, person: Australian, people: Australians}
AZ: {adjective: Azerbaijani; Azeri, person: Azerbaijani; Azeri, people: Azerbaijanis; Azeris}
BA: {name: Bosnia and Herzegovina, also: Bosnia; Bosnia-Herzegovina, adjective: Bosnian, person: Bosnian, people: Bosnians}
BB: {adjective: Barbadian, person: Barbadian, people: Barbadians}
BD: {adjective: Bangladeshi, person: Bangladeshi, people: Bangladeshis}
BE: {adjective: Belgian, person: Belgian, people: Belgians}
BF: {also: Upper Volta, adjective: Burkinabe; Burkinabè, person: Burkinabe; Burkinabè, people: Burkinabe; Burkinabè}
BG: {adjective: Bulgarian, person: Bulgarian, people: Bulgarians}
BH: {adjective: Bahraini, person: Bahraini, people: Bahrainis}
BI: {adjective: Burundian, person: Burundian, people: Burundians}
BJ: {adjective: Beninese, person: Beninese, people: Beninese}
BN: {also: Brunei Darussalam, adjective: Bruneian, person: Bruneian, people: Bruneians}
BO: {adjective: Bolivian, person: Bolivian, people: Bolivians}
BR: {adjective: Brazilian, person: Brazilian, people: Brazilians}
BS: {traits: the, adjective: Bahamian, person: Bahamian, people: Bahamians}
BT: {adjective: Bhutanese, person: Bhutanese, people: Bhutanese}
BW: {adjective: Botswanan, person: Motswana; Botswanan, people: Batswana; Botswanans}
BY: {also: Byelorussia, adjective: Belarusian, person: Belarusian, people: Belarusians}
BZ: {adjective: Belizean, person: Belizean, people: Belizeans}
CA: {adjective: Canadian, person: Canadian, people: Canadians}
CD: {name: Democratic Republic of the Congo, also: DR Congo; DRC; Democratic Republic of Congo; Congo-Kinshasa; Zaire, traits: the, adjective: Congolese, person: Congolese, people: Congolese}
CF: {traits: the, adjective: Central African, person: Central African, people: Central Africans}
CG: {name: Republic of the Congo, also: Congo; Republic of Congo; Congo-Brazzaville, traits: the, adjective: Brazzaville-Congolese, person: Brazzaville-Congolese, people: Brazzaville-Congolese}
CH: {adjective: Swiss, person: Swiss, people: Swiss}
CI: {name: Ivory Coast, also: Côte d'Ivoire; Cote d'Ivoire, adjective: Ivorian, person: Ivorian, people: Ivorians}
CL: {adjective: Chilean, person: Chilean, people: Chileans}
CM: {adjective: Cameroonian, person: Cameroonian, people: Cameroonians}
CN: {also: People's Republic of China; PRC; mainland China, adjective: Chinese, person: Chinese, people: Chinese}
CO: {adjective: Colombian, person: Colombian, people: Colombians}
CR: {adjective: Costa Rican, person: Costa Rican, people: Costa Ricans}
CU: {adjective: Cuban, person: Cuban, people: Cubans}
CV: {also: Cabo Verde, adjective: Cape Verdean; Cabo Verdean, person: Cape Verdean; Cabo Verdean, people: Cape Verdeans; Cabo Verdeans}
CY: {adjective: Cypriot, person: Cypriot, people: Cypriots}
CZ: {name: Czech Republic, traits: the, adjective: Czech, person: Czech, people: Czechs}
DE: {adjective: German, person: German, people: Germans}
DJ: {adjective: Djiboutian, person: Djiboutian, people: Djiboutians}
DK: {adjective: Danish, person: Dane, people: Danes}
DM: {adjective: Dominica, person: Dominica Islander, people: Dominica Islanders}
DO: {traits: the, adjective: Dominican, person: Dominican, people: Dominicans}
DZ: {adjective: Algerian, person: Algerian, people: Algerians}
EC: {adjective: Ecuadorian; Ecuadorean, person: Ecuadorian; Ecuadorean, people: Ecuadorians; Ecuadoreans}
EE: {adjective: Estonian, person: Estonian, people: Estonians}
EG: {adjective: Egyptian, person: Egyptian, people: Egyptians}
ER: {adjective: Eritrean, person: Eritrean, people: Eritreans}
ES: {adjective: Spanish, person: Spaniard, people: Spaniards}
ET: {adjective: Ethiopian, person: Ethiopian, people: Ethiopians}
EU: {also: EU; E.U., traits: the, adjective: EU, person: EU citizen, people: EU citizens}
FI: {adjective: Finnish, person: Finn, people: Finns}
FJ: {adjective: Fijian, person: Fijian, people: Fijians}
FM: {also: Federated States of Micronesia, adjective: Micronesian, person: Micronesian, people: Micronesians}
FR: {adjective: French, person: French person; Frenchman; Frenchwoman, people: French people; Frenchmen; Frenchwomen}
GA: {adjective: Gabonese, person: Gabonese, people: Gabonese}
GB: {also: UK; U.K.; Britain; Great Britain, traits: the, adjective: British, person: Briton; Brit, people: Britons; Brits}
GD: {adjective: Grenadian, person: Grenadian, people: Grenadians}
GE: {adjective: Georgian, person: Georgian, people: Georgians}
GH: {adjective: Ghanaian, person: Ghanaian, people: Ghanaians}
GL: {adjective: Greenlandic, person: Greenlander, people: Greenlanders}
GM: {traits: the, adjective: Gambian, person: Gambian, people: Gambians}
GN: {adjective: Guinean, person: Guinean, people: Guineans}
GQ: {adjective: Equatorial Guinean; Equatoguinean, person: Equatorial Guinean; Equatoguinean, people: Equatorial Guineans; Equatoguineans}
GR: {adjective: Greek, person: Greek, people: Greeks}
GT: {adjective: Guatemalan, person: Guatemalan, people: Guatemalans}
GW: {adjective: Bissau-Guinean, person: Bissau-Guinean, people: Bissau-Guineans}
GY: {adjective: Guyanese, person: Guyanese, people: Guyanese}
HK: {name: Hong Kong, adjective: Hong Kong, person: Hongkonger; Hong Konger, people: Hongkongers; Hong Kongers}
HN: {adjective: Honduran, person: Honduran, people: Hondurans}
HR: {adjective: Croatian, person: Croatian; Croat, people: Croatians; Croats}
HT: {adjective: Haitian, person: Haitian, people: Haitians}
HU: {adjective: Hungarian, person: Hungarian, people: Hungarians}
ID: {adjective: Indonesian, person: Indonesian, people: Indonesians}
IE: {also: Republic of Ireland; Éire, adjective: Irish, person: Irish person; Irishman; Irishwoman, people: Irish people; Irishmen; Irishwomen}
IL: {adjective: Israeli, person: Israeli, people: Israelis}
IN: {adjective: Indian, person: Indian, people: Indians}
IQ: {adjective: Iraqi, person: Iraqi, people: Iraqis}
IR: {also: Persia; Islamic Republic of Iran, adjective: Iranian, person: Iranian, people: Iranians}
IS: {adjective: Icelandic, person: Icelander, people: Icelanders}
IT: {adjective: Italian, person: Italian, people: Italians}
JM: {adjective: Jamaican, person: Jamaican, people: Jamaicans}
JO: {adjective: Jordanian, person: Jordanian, people: Jordanians}
JP: {adjective: Japanese, person: Japanese, people: Japanese}
KE: {adjective: Kenyan, person: Kenyan, people: Kenyans}
KG: {also: Kyrgyz Republic; Kirghizia, adjective: Kyrgyz, person: Kyrgyz, people: Kyrgyz}
KH: {also: Kampuchea, adjective: Cambodian, person: Cambodian, people: Cambodians}
KI: {adjective: I-Kiribati, person: I-Kiribati, people: I-Kiribati}
KM: {traits: the, adjective: Comorian, person: Comorian, people: Comorians}
KN: {name: Saint Kitts and Nevis, also: St. Kitts and Nevis; St Kitts and Nevis, adjective: Kittitian, person: Kittitian, people: Kittitians}
KP: {also: DPRK; Democratic People's Republic of Korea, adjective: North Korean, person: North Korean, people: North Koreans}
KR: {also: Korea; Republic of Korea; S. Korea, adjective: Korean; South Korean, person: Korean; South Korean, people: Koreans; South Koreans}
KW: {adjective: Kuwaiti, person: Kuwaiti, people: Kuwaitis}
KZ: {adjective: Kazakh; Kazakhstani, person: Kazakh; Kazakhstani, people: Kazakhs; Kazakhstanis}
LA: {also: Lao PDR, adjective: Laotian; Lao, person: Laotian, people: Laotians}
LB: {adjective: Lebanese, person: Lebanese, people: Lebanese}
LC: {name: Saint Lucia, also: St Lucia, adjective: Saint Lucian; St. Lucian, person: Saint Lucian; St. Lucian, people: Saint Lucians; St. Lucians}
LI: {adjective: Liechtenstein, person: Liechtensteiner, people: Liechtensteiners}
LK: {also: Ceylon, adjective: Sri Lankan, person: Sri Lankan, people: Sri Lankans}
LR: {adjective: Liberian, person: Liberian, people: Liberians}
LS: {adjective: Basotho, person: Mosotho, people: Basotho}
LT: {adjective: Lithuanian, person: Lithuanian, people: Lithuanians}
LU: {adjective: Luxembourgish, person: Luxembourger, people: Luxembourgers}
LV: {adjective: Latvian, person: Latvian, people: Latvians}
LY: {adjective: Libyan, person: Libyan, people: Libyans}
MA: {adjective: Moroccan, person: Moroccan, people: Moroccans}
MC: {adjective: Monegasque; Monacan, person: Monegasque; Monacan, people: Monegasques; Monacans}
MD: {also: Republic of Moldova, adjective: Moldovan, person: Moldovan, people: Moldovans}
ME: {adjective: Montenegrin, person: Montenegrin, people: Montenegrins}
MG: {adjective: Malagasy, person: Malagasy, people: Malagasy}
MH: {traits: plural the, adjective: Marshallese, person: Marshallese, people: Marshallese}
MK: {also: Macedonia, adjective: Macedonian; North Macedonian, person: Macedonian; North Macedonian, people: Macedonians; North Macedonians}
ML: {adjective: Malian, person: Malian, people: Malians}
MM: {name: Myanmar, also: Burma, adjective: Burmese, person: Burmese, people: Burmese}
MN: {adjective: Mongolian, person: Mongolian, people: Mongolians}
MO: {name: Macau, also: Macao, adjective: Macanese, person: Macanese, people: Macanese}
MR: {adjective: Mauritanian, person: Mauritanian, people: Mauritanians}
MT: {adjective: Maltese, person: Maltese, people: Maltese}
MU: {adjective: Mauritian, person: Mauritian, people: Mauritians}
MV: {traits: the, adjective: Maldivian, person: Maldivian, people: Maldivians}
MW: {adjective: Malawian, person: Malawian, people: Malawians}
MX: {adjective: Mexican, person: Mexican, people: Mexicans}
MY: {adjective: Malaysian, person: Malaysian, people: Malaysians}
MZ: {adjective: Mozambican, person: Mozambican, people: Mozambicans}
NA: {adjective: Namibian, person: Namibian, people: Namibians}
NE: {adjective: Nigerien, person: Nigerien, people: Nigeriens}
NG: {adjective: Nigerian, person: Nigerian, people: Nigerians}
NI: {adjective: Nicaraguan, person: Nicaraguan, people: Nicaraguans}
NL: {also: Holland, traits: the, adjective: Dutch, person: Dutch person; Dutchman; Dutchwoman, people: Dutch people; Dutchmen; Dutchwomen}
"NO": {adjective: Norwegian, person: Norwegian, people: Norwegians}
NP: {adjective: Nepali; Nepalese, person: Nepali; Nepalese, people: Nepalis; Nepalese}
NR: {adjective: Nauruan, person: Nauruan, people: Nauruans}
NZ: {also: NZ; Aotearoa, adjective: New Zealand, person: New Zealander, people: New Zealanders}
OM: {adjective: Omani, person: Omani, people: Omanis}
PA: {adjective: Panamanian, person: Panamanian, people: Panamanians}
PE: {adjective: Peruvian, person: Peruvian, people: Peruvians}
PG: {adjective: Papua New Guinean, person: Papua New Guinean, people: Papua New Guineans}
PH: {traits: the, adjective: Filipino; Philippine, person: Filipino; Filipina, people: Filipinos; Filipinas}
PK: {adjective: Pakistani, person: Pakistani, people: Pakistanis}
PL: {adjective: Polish, person: Pole, people: Poles}
PR: {adjective: Puerto Rican, person: Puerto Rican, people: Puerto Ricans}
PS: {name: Palestine, also: State of Palestine, adjective: Palestinian, person: Palestinian, people: Palestinians}
PT: {adjective: Portuguese, person: Portuguese, people: Portuguese}
PW: {adjective: Palauan, person: Palauan, people: Palauans}
PY: {adjective: Paraguayan, person: Paraguayan, people: Paraguayans}
QA: {adjective: Qatari, person: Qatari, people: Qataris}
RO: {adjective: Romanian, person: Romanian, people: Romanians}
RS: {adjective: Serbian, person: Serb; Serbian, people: Serbs; Serbians}
RU: {also: Russian Federation, adjective: Russian, person: Russian, people: Russians}
RW: {adjective: Rwandan, person: Rwandan, people: Rwandans}
SA: {also: KSA; Kingdom of Saudi Arabia, adjective: Saudi; Saudi Arabian, person: Saudi; Saudi Arabian, people: Saudis; Saudi Arabians}
SB: {traits: plural the, adjective: Solomon Islands, person: Solomon Islander, people: Solomon Islanders}
SC: {traits: the, adjective: Seychellois, person: Seychellois, people: Seychellois}
SD: {adjective: Sudanese, person: Sudanese, people: Sudanese}
SE: {adjective: Swedish, person: Swede, people: Swedes}
SG: {adjective: Singaporean, person: Singaporean, people: Singaporeans}
SI: {adjective: Slovenian; Slovene, person: Slovenian; Slovene, people: Slovenians; Slovenes}
SK: {also: Slovak Republic, adjective: Slovak; Slovakian, person: Slovak; Slovakian, people: Slovaks; Slovakians}
SL: {adjective: Sierra Leonean, person: Sierra Leonean, people: Sierra Leoneans}
SM: {adjective: Sammarinese, person: Sammarinese, people: Sammarinese}
SN: {adjective: Senegalese, person: Senegalese, people: Senegalese}
SO: {adjective: Somali, person: Somali, people: Somalis}
SR: {also: Surinam, adjective: Surinamese, person: Surinamese, people: Surinamese}
SS: {adjective: South Sudanese, person: South Sudanese, people: South Sudanese}
ST: {name: São Tomé and Príncipe, also: Sao Tome and Principe, adjective: São Toméan, person: São Toméan, people: São Toméans}
SV: {adjective: Salvadoran; Salvadorean, person: Salvadoran; Salvadorean, people: Salvadorans; Salvadoreans}
SY: {adjective: Syrian, person: Syrian, people: Syrians}
SZ: {also: Swaziland, adjective: Swazi, person: Swazi, people: Swazis}
TD: {adjective: Chadian, person: Chadian, people: Chadians}
TG: {adjective: Togolese, person: Togolese, people: Togolese}
TH: {adjective: Thai, person: Thai, people: Thais}
TJ: {adjective: Tajik; Tajikistani, person: Tajik; Tajikistani, people: Tajiks; Tajikistanis}
TL: {also: East Timor, adjective: Timorese; East Timorese, person: Timorese; East Timorese, people: Timorese; East Timorese}
TM: {adjective: Turkmen, person: Turkmen, people: Turkmens; Turkmen}
TN: {adjective: Tunisian, person: Tunisian, people: Tunisians}
TO: {adjective: Tongan, person: Tongan, people: Tongans}
TR: {name: Turkey, also: Türkiye; Turkiye, adjective: Turkish, person: Turk, people: Turks}
TT: {name: Trinidad and Tobago, also: Trinidad, adjective: Trinidadian, person: Trinidadian, people: Trinidadians}
TV: {adjective: Tuvaluan, person: Tuvaluan, people: Tuvaluans}
TW: {adjective: Taiwanese, person: Taiwanese, people: Taiwanese}
TZ: {adjective: Tanzanian, person: Tanzanian, people: Tanzanians}
UA: {adjective: Ukrainian, person: Ukrainian, people: Ukrainians}
UG: {adjective: Ugandan, person: Ugandan, people: Ugandans}
US: {also: U.S.; US; USA; U.S.A.; America; United States of America, traits: the, adjective: American, person: American, people: Americans}
UY: {adjective: Uruguayan, person: Uruguayan, people: Uruguayans}
UZ: {adjective: Uzbek; Uzbekistani, person: Uzbek; Uzbekistani, people: Uzbeks; Uzbekistanis}
VA: {also: Vatican; Holy See, adjective: Vatican}
VC: {name: Saint Vincent and the Grenadines, also: St. Vincent and the Grenadines; St Vincent and the Grenadines, adjective: Vincentian, person: Vincentian, people: Vincentians}
VE: {adjective: Venezuelan, person: Venezuelan, people: Venezuelans}
VN: {also: Viet Nam, adjective: Vietnamese, person: Vietnamese, people: Vietnamese}
VU: {adjective: Ni-Vanuatu, person: Ni-Vanuatu, people: Ni-Vanuatu}
WS: {also: Western Samoa, adjective: Samoan, person: Samoan, people: Samoans}
XK: {adjective: Kosovar; Kosovan, person: Kosovar; Kosovan, people: Kosovars; Kosovans}
YE: {adjective: Yemeni, person: Yemeni, people: Yemenis}
ZA: {adjective: South African, person: South African, people: South Africans}
ZM: {adjective: Zambian, person: Zambian, people: Zambians}
ZW: {adjective: Zimbabwean, person: Zimbabwean, people: Zimbabweans}
adriatic: {name: Adriatic Sea, also: Adriatic, traits: the}
aegean: {name: Aegean Sea, also: Aegean, traits: the}
alps: {name: Alps, traits: plural the}
amazon: {name: Amazon River, traits: the}
amazonia: {name: Amazon rainforest, also: Amazonia, traits: the}
andes: {name: Andes, also: Andes Mountains, traits: plural the}
arabian-peninsula: {name: Arabian Peninsula, traits: the}
arabian-sea: {name: Arabian Sea, traits: the}
arctic: {name: Arctic, traits: the}
arctic-ocean: {name: Arctic Ocean, traits: the}
atlantic: {name: Atlantic Ocean, also: Atlantic, traits: the}
austria-hungary: {name: Austria-Hungary, also: Austro-Hungarian Empire}
balkans: {name: Balkans, also: Balkan Peninsula, traits: plural the}
baltic-sea: {name: Baltic Sea, traits: the}
black-sea: {name: Black Sea, traits: the}
borneo: {name: Borneo}
british-empire: {name: British Empire, traits: the}
byzantine-empire: {name: Byzantine Empire, also: Eastern Roman Empire, traits: the}
carpathians: {name: Carpathians, also: Carpathian Mountains, traits: plural the}
caspian-sea: {name: Caspian Sea, traits: the}
caucasus: {name: Caucasus, traits: the}
czechoslovakia: {name: Czechoslovakia}
danube: {name: Danube, also: Danube River, traits: the}
dead-sea: {name: Dead Sea, traits: the}
east-china-sea: {name: East China Sea, traits: the}
east-germany: {name: East Germany, also: GDR; German Democratic Republic}
english-channel: {name: English Channel, traits: the}
euphrates: {name: Euphrates, traits: the}
eurasia: {name: Eurasia}
everest: {name: Mount Everest, also: Everest}
ganges: {name: Ganges, also: Ganges River, traits: the}
gobi: {name: Gobi Desert, also: Gobi, traits: the}
great-lakes: {name: Great Lakes, traits: plural the}
gulf-of-mexico: {name: Gulf of Mexico, traits: the}
himalayas: {name: Himalayas, also: Himalaya, traits: plural the}
hispaniola: {name: Hispaniola}
holy-roman-empire: {name: Holy Roman Empire, traits: the}
iberia: {name: Iberian Peninsula, traits: the}
indian-ocean: {name: Indian Ocean, traits: the}
indochina: {name: Indochina}
indus: {name: Indus, also: Indus River, traits: the}
kalahari: {name: Kalahari Desert, also: Kalahari, traits: the}
korean-peninsula: {name: Korean Peninsula, traits: the}
lake-victoria: {name: Lake Victoria}
mediterranean: {name: Mediterranean Sea, also: Mediterranean, traits: the}
mekong: {name: Mekong, also: Mekong River, traits: the}
mesopotamia: {name: Mesopotamia}
middle-east: {name: Middle East, also: Mideast, traits: the}
mongol-empire: {name: Mongol Empire, traits: the}
new-guinea: {name: New Guinea}
nile: {name: Nile, also: Nile River; River Nile, traits: the}
north-sea: {name: North Sea, traits: the}
ottoman-empire: {name: Ottoman Empire, traits: the}
pacific: {name: Pacific Ocean, also: Pacific, traits: the}
patagonia: {name: Patagonia}
persian-gulf: {name: Persian Gulf, also: Arabian Gulf, traits: the}
prussia: {name: Prussia}
pyrenees: {name: Pyrenees, traits: plural the}
red-sea: {name: Red Sea, traits: the}
rhine: {name: Rhine, also: Rhine River, traits: the}
rockies: {name: Rocky Mountains, also: Rockies, traits: plural the}
roman-empire: {name: Roman Empire, traits: the}
sahara: {name: Sahara, also: Sahara Desert, traits: the}
sahel: {name: Sahel, traits: the}
scandinavia: {name: Scandinavia}
south-china-sea: {name: South China Sea, traits: the}
southern-ocean: {name: Southern Ocean, also: Antarctic Ocean, traits: the}
soviet-union: {name: Soviet Union, also: USSR; U.S.S.R., traits: the}
urals: {name: Ural Mountains, also: Urals, traits: plural the}
west-germany: {name: West Germany}
yellow-sea: {name: Yellow Sea, traits: the}
yugoslavia: {name: Yugoslavia}
