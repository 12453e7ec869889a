# MODEL-WRITTEN, and not checked by a lawyer. The Group A and B offences of the FBI's National
# Incident-Based Reporting System, present and former, by name and NIBRS code, with their ICCS codes.
# docs/crosswalk.md describes the format.

spellings:
  '[–—:.]': ''
  '/|&|and|or': ','   # also inside words, which does no harm since both sides are spelt so
  'offence': offense
  'from(an?|the)': from
  's(,|$)': '\1'

affixes:
  - '^attempt(ed)?[:–—]?'
  - '[,:–—]?attempt(ed)?$'
  - '^[0-9]{2}[0-9a-z][:–—]?'   # a NIBRS code beside the name
  - '[:–—]?[0-9]{2}[0-9a-z]$'
  - '^(first|second|third|fourth|1st|2nd|3rd|4th)degree'
  - ',?(inthe)?(first|second|third|fourth|1st|2nd|3rd|4th)degree$'
  # The heading of its group before the name.
  - '^(assault|homicide|larceny/?theft|drug/narcotic|fraud|sex|prostitution|gambling|fugitive)offenses[:–—]?'
  - '^(commerce|immigration|weaponlaw)violations[:–—]?'
  - '^(larceny/?theft|larceny|theft|fraud|assault)[:–—]?'

attempts:
  pattern: attempt
  codes: {"0101": "0102"}

offences:
  "01": [Homicide, Homicide Offenses, Criminal Homicide, Manslaughter]
  "0101": ["09A", Murder and Nonnegligent Manslaughter, Murder, Nonnegligent Manslaughter,
    Voluntary Manslaughter, Murder/Nonneg Manslaughter, Murder/Manslaughter,
    "Manslaughter, Nonnegligent"]
  "0102": [Attempted Homicide, "Homicide, Attempted"]
  "0103": [Involuntary Manslaughter]
  "01032": ["09B", Negligent Manslaughter, Manslaughter by Negligence, Negligent Homicide,
    "Manslaughter, Negligent", "Homicide, Negligent"]
  "010321": [Vehicular Manslaughter, Vehicular Homicide, Negligent Vehicular Manslaughter]
  "02": ["90F", "Family Offenses, Nonviolent", Nonviolent Family Offenses, Family Offenses,
    Offenses Against the Family and Children]
  "0201": [Assault Offenses]
  "02011": [Assault, Battery, Assault and Battery]
  "020111": ["13A", Aggravated Assault, "Assault, Aggravated", Agg Assault, Aggravated Battery,
    Assault with a Deadly Weapon, Assault with a Dangerous Weapon]
  "020112": ["13B", Simple Assault, "Assault, Simple", Simple Battery, Other Assaults]
  "02012": ["13C", Intimidation, "Assault, Intimidation", Threats]
  "0202": ["100", Kidnapping/Abduction, Kidnaping/Abduction, Kidnapping, Abduction]
  "0204": [Human Trafficking]
  "02041": ["64A", "Human Trafficking, Commercial Sex Acts", Commercial Sex Acts]
  "02042": ["64B", "Human Trafficking, Involuntary Servitude", Involuntary Servitude]
  "02051": ["210", Extortion/Blackmail, Extortion, Blackmail]
  "02061": [Child Neglect]
  "02072": ["90D", Driving Under the Influence, DUI, DWI, OWI, Driving While Intoxicated]
  "02082": [Stalking]
  "02111": ["90H", Peeping Tom]
  "03": [Sex Offenses, "Sex Offenses, Nonforcible", Nonforcible Sex Offenses]
  "0301": ["Sex Offenses, Forcible", Forcible Sex Offenses, Sexual Assault]
  "03011": ["11A", "11B", "11C", Rape, Forcible Rape, "Rape, Forcible", Sodomy, Forcible Sodomy,
    "Sodomy, Forcible", Sexual Assault With An Object, Sexual Assault With Object,
    Sexual Assault w/ Object]
  "030113": ["36B", Statutory Rape, "Rape, Statutory"]
  "030121": ["11D", Fondling, Forcible Fondling, "Fondling, Forcible", Criminal Sexual Contact]
  "03021": ["40B", Assisting or Promoting Prostitution, Promoting Prostitution,
    "Prostitution, Assisting or Promoting"]
  "030221": [Child Pornography]
  "0401": ["120", Robbery, Armed Robbery, Aggravated Robbery, Carjacking]
  "0501": ["220", Burglary/Breaking & Entering, Burglary, Breaking & Entering, Burglary/B&E, B&E]
  "0502": ["23D", "23E", "23H", Theft From Building, Theft From Coin-Operated Machine or Device,
    Theft From Coin-Operated Machine, All Other Larceny, Other Larceny, "Larceny, All Other",
    All Other Theft, Larceny/Theft Offenses, Larceny/Theft, Larceny, Theft, Larceny From Building,
    Grand Larceny, Petit Larceny, Grand Theft, Petty Theft]
  "05021": ["240", Motor Vehicle Theft, Theft of Motor Vehicle, Auto Theft, Vehicle Theft,
    Stolen Vehicle, "Theft, Motor Vehicle", Grand Theft Auto]
  "050213": ["23G", Theft of Motor Vehicle Parts or Accessories, Theft of Motor Vehicle Parts,
    Theft of Vehicle Parts, Theft From Motor Vehicle Parts/Accessories]
  "050221": ["23A", "23B", Pocket-picking, Purse-snatching, Pickpocketing, Pickpocket,
    Theft From Person]
  "050222": ["23F", Theft From Motor Vehicle, Theft From Vehicle, Theft From Auto,
    Larceny From Motor Vehicle, Larceny From Auto]
  "050231": ["23C", Shoplifting, Retail Theft]
  "0504": ["200", "290", Arson, Destruction/Damage/Vandalism of Property,
    Destruction/Damage/Vandalism, Vandalism, Destruction of Property, Criminal Mischief,
    Criminal Damage, Property Damage]
  "0509": ["90J", Trespass of Real Property, Trespass, Trespassing, Criminal Trespass]
  "0601": ["35A", Drug/Narcotic Violations, Drug/Narcotic Offenses, Drugs/Narcotics,
    Drug Violations, Drug Offenses, Drug Abuse Violations, Narcotics]
  "06019": ["35B", Drug Equipment Violations, Drug Paraphernalia]
  "06021": ["90G", "61A", Liquor Law Violations, Liquor Laws, Federal Liquor Offenses]
  "06022": ["61B", Federal Tobacco Offenses]
  "0701": ["26A", "26E", "90A", False Pretenses/Swindle/Confidence Game, False Pretenses, Swindle,
    Confidence Game, Wire Fraud, Fraud, Fraud Offenses, Bad Checks, Worthless Checks]
  "07011": ["26B", Credit Card/Automated Teller Machine Fraud,
    Credit Card/Automatic Teller Machine Fraud, Credit Card/ATM Fraud, Credit Card Fraud, ATM Fraud]
  "070111": ["26D", Welfare Fraud]
  "07019": ["26C", "26F", Impersonation, Identity Theft, "Theft, Identity", Identity Fraud,
    Theft of Identity]
  "0702": ["250", Counterfeiting/Forgery, Forgery/Counterfeiting, Counterfeiting, Forgery]
  "07031": ["510", Bribery]
  "07032": ["270", Embezzlement]
  "0704": ["280", Stolen Property Offenses, Stolen Property, Receiving Stolen Property,
    Possession of Stolen Property]
  "07041": ["26H", Money Laundering]
  "0801": ["90B", "90C", Curfew/Loitering/Vagrancy Violations, Curfew/Loitering/Vagrancy,
    Curfew Violations, Loitering, Vagrancy, Disorderly Conduct]
  "08012": ["90E", Drunkenness, Public Intoxication]
  "08021": ["40A", "40C", Prostitution, Purchasing Prostitution, Prostitution Offenses]
  "08022": ["370", Pornography/Obscene Material, Pornography, Obscene Material]
  "08029": ["36A", Incest]
  "0804": ["58A", "58B", Import Violations, Export Violations]
  "08043": ["39A", "39B", "39C", "39D", Betting/Wagering, Operating/Promoting/Assisting Gambling,
    Gambling Equipment Violations, Sports Tampering, Gambling, Gambling Offenses]
  "0805": [Immigration Violations, "30A", "30B", "30D", "49C", Illegal Entry into the United States,
    False Citizenship, Re-entry after Deportation, Flight to Avoid Deportation]
  "08051": ["30C", Smuggling Aliens]
  "0806": ["49B", Flight to Avoid Prosecution, Fugitive Offenses]
  "08061": ["49A", "90M", Harboring Escapee/Concealing from Arrest, Perjury]
  "08062": ["360", "90K", Failure to Register as a Sex Offender, Failure to Appear,
    Bond Default/Failure to Appear, Bond Default]
  "0901": ["520", "521", "522", "526", Weapon Law Violations, Weapons Violations, Weapons Offenses,
    Violation of National Firearm Act of 1934, Weapons of Mass Destruction, Explosives,
    Explosives Violation]
  "0903": ["26G", Hacking/Computer Invasion, Hacking, Computer Invasion]
  "0904": ["101", "103", Treason, Espionage]
  "10": ["90L", Federal Resource Violations]
  "1003": ["620", Wildlife Trafficking]
  "10091": ["720", Animal Cruelty, Cruelty to Animals]
  "11021": ["90I", Runaway]
  "1109": ["90Z", All Other Offenses]

# These have no code: the first is no crime, and the second covers unlike offences.
umbrellas:
  - names: ["09C", Justifiable Homicide, "Homicide, Justifiable"]
  - names: [Commerce Violations]
