# The sections and four-digit codes of the UN's International Classification of Crime for Statistical
# Purposes, and the longer codes that the samples and starters use, described in our own words
# (model-written). The official titles are not openly licensed; a project gets them by naming its own
# copy under `taxonomy:`.
codes:
  "01": Killing and attempts to kill
  "0101": Murder and other deliberate killing
  "0102": Trying to kill someone
  "0103": Killing without meaning to
  "01031": Death from violence not meant to kill
  "01032": Death through carelessness
  "010321": Death caused by a driver
  "010322": Careless killing, not by a driver
  "0104": Helping or urging a suicide
  "0105": Mercy killing
  "0106": Forbidden abortion
  "0107": Killing against the laws of war
  "0109": Killing of any further kind
  "02": Hurting or endangering people
  "0201": Attacking or threatening someone
  "02011": Hitting or injuring someone
  "020111": Attack with grave injury or a weapon
  "020112": Attack with slight or no injury
  "02012": Threatening someone
  "020121": Threat of grave harm
  "0202": Taking away someone's freedom
  "02021": Taking a child away
  "02022": Seizing or holding a person
  "020221": Carrying off a person or taking a hostage
  "020222": Locking someone up
  "020223": Seizing an aircraft, ship or vehicle
  "0203": Enslaving people or forcing them to work
  "02032": Making someone work against their will
  "0204": Trade in human beings
  "02041": Trade in people for sex
  "02042": Trade in people for their work
  "02043": Trade in people for their organs
  "0205": Forcing someone to act
  "02051": Demanding money with threats
  "02059": Forcing someone in any further way
  "0206": Harm through carelessness or neglect
  "02061": Neglecting or abandoning a dependant
  "020611": Neglecting or abandoning a child
  "02062": Carelessness in one's work
  "02063": Careless driving that hurts someone
  "0207": Putting people in danger
  "02071": Risking people's health, as with unsafe food
  "02072": Driving while drunk or drugged
  "020721": Drunk driving
  "0208": Frightening or distressing someone
  "02081": Pestering or bullying someone
  "02082": Following or contacting someone persistently
  "0209": Libel, slander and insults
  "0210": Treating people unequally for who they are
  "0211": Intruding on someone's private life
  "02111": Spying on someone or exposing their secrets
  "0219": Harm to people of any further kind
  "03": Sexual offences
  "0301": Sexual acts without consent
  "03011": Intercourse without consent
  "030111": Intercourse forced by violence or threat
  "030112": Intercourse by deceit, pressure or with a helpless person
  "030113": Intercourse with someone under the age of consent
  "03012": Sexual abuse short of intercourse
  "030121": Unwanted sexual touching
  "030122": Sexual abuse without touching
  "0302": Using others sexually for gain
  "03021": Pimping and procuring adults
  "03022": Using children sexually
  "030221": Sexual abuse images of children
  "030222": Buying or selling sex with a child
  "030223": Luring a child for sex
  "0309": Sexual harm of any further kind
  "04": Taking property by force or threat
  "0401": Mugging, hold-ups and other stealing by force
  "0409": Force against people over property, of any further kind
  "05": Theft and damage to property
  "0501": Breaking in to steal
  "0502": Stealing
  "05021": Stealing a motor vehicle or its parts
  "050211": Stealing a car, lorry or motorcycle
  "050212": Taking a vehicle for a ride without leave
  "050213": Stealing parts off a vehicle
  "05022": Stealing what a person owns
  "050221": Picking pockets and snatching bags
  "050222": Stealing out of a car
  "050229": Stealing a person's things elsewhere
  "05023": Stealing from a business
  "050231": Shoplifting
  "050239": Stealing from a business, not a shop
  "05024": Stealing what the public owns
  "05026": Using a service without paying
  "05029": Stealing of any further kind
  "0503": Infringing copyright, patents, marks or trade secrets
  "0504": Vandalism
  "05041": Vandalising what the public owns
  "05042": Vandalising what a person owns
  "05043": Vandalising a business
  "05049": Vandalism of any further kind
  "0509": Trespass and further wrongs to property
  "06": Drugs, alcohol and tobacco
  "0601": Narcotics offences
  "06011": Drugs for one's own use
  "060111": Having or taking drugs
  "06012": Dealing in, making or growing drugs
  "06019": Drug equipment and further narcotics offences
  "0602": Breaking the rules on drink, tobacco and the like
  "06021": Breaking liquor laws
  "06022": Breaking tobacco laws
  "0609": Offences with intoxicants of any further kind
  "07": Fraud, forgery and corruption
  "0701": Gain by deceit
  "07011": Cheating someone of money
  "070111": Cheating the government of money
  "070112": Cheating people or firms of money
  "07019": Deceit of any further kind
  "0702": Making fakes
  "07021": Fake money, cards and cheques
  "070211": Fake coins and banknotes
  "070212": Fake cards, cheques and securities
  "07022": Fake goods
  "07023": Fake papers
  "07029": Fakes of any further kind
  "0703": Misusing a position for gain
  "07031": Giving or taking bribes
  "070311": Offering or paying a bribe
  "070312": Asking for or taking a bribe
  "07032": Taking money held in trust
  "07033": Misusing an office
  "07034": Selling one's influence over officials
  "07039": Misuse of a position of any further kind
  "0704": Handling what was gained by crime
  "07041": Disguising criminal money
  "07042": Illegal trade in heritage objects
  "07049": Receiving stolen goods and the like
  "0709": Dishonesty of any further kind
  "08": Offences against order and the authorities
  "0801": Disorderly behaviour
  "08011": Riots and brawls
  "08012": Nuisance, drunkenness and offending custom or worship
  "0802": Offences against sexual morals
  "08021": Buying or selling sex
  "08022": Obscene material
  "08029": Indecency and further offences against sexual morals
  "0803": Suppressing speech, or forbidden speech
  "0804": Breaking tax rules or regulations
  "08041": Evading taxes and duties
  "08042": Breaking the rules of trade and finance
  "08043": Illegal gambling
  "08044": Moving goods past customs
  "08045": Rigging markets or trading on inside knowledge
  "08049": Breaking administrative rules of any further kind
  "0805": Immigration offences
  "08051": Bringing people over a border illegally
  "0806": Offences against courts and law enforcement
  "08061": Perjury, hiding evidence and hindering the law
  "08062": Escaping custody or defying a court order
  "0807": Election offences
  "08071": Buying or pressuring voters
  "0808": Breaking employment law
  "08081": Offences over unions and strikes
  "08082": Unpaid wages and other wrongs to an employee
  "0809": Offences against the authorities of any further kind
  "09": Threats to public and national security
  "0901": Weapons and explosives offences
  "09011": Having or using a weapon or explosive
  "09012": Dealing in weapons or explosives
  "0902": Breaking safety and public health rules
  "09021": Unsafe workplaces
  "09029": Breaking safety or health rules outside work
  "0903": Computer misuse
  "09031": Getting into a system without leave
  "09032": Tampering with computers
  "090321": Disrupting a system
  "090322": Altering or deleting data
  "09033": Reading or copying data without leave
  "09039": Computer misuse of any further kind
  "0904": Treason, spying and insurrection
  "0905": Gangs and organised crime
  "09051": Forming or joining a criminal gang
  "0906": Terrorist offences
  "09062": Funding terrorists
  "0907": Road offences in which nobody is hurt
  "0909": Threats to public safety of any further kind
  "10": Harm to nature
  "1001": Polluting
  "10011": Polluting the air
  "10012": Polluting water
  "10013": Polluting land
  "1002": Illegal disposal or shipping of waste
  "1003": Dealing in or keeping protected wildlife
  "1004": Plundering natural resources
  "10041": Felling trees without leave
  "10042": Poaching and unlawful fishing
  "10043": Digging minerals without leave
  "1009": Harm to nature of any further kind
  "10091": Cruelty to animals
  "11": All remaining offences
  "1101": War crimes, genocide and other international crimes
  "11012": Seizing or robbing ships at sea
  "1102": Breaking rules that protect or bind the young
  "11021": Acts forbidden only to minors
  "11029": Supplying or exposing minors to what is barred to them
  "1109": Offences that fit nowhere else
