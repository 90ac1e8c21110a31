# What the shop's settled past is made from. Names that a scenario uses are left out of it.
first_names: [Alan, Beatrix, Callum, Delia, Edwin, Fiona, Gareth, Hester, Ivan, Judith, Keith, Lorna, Magnus,
  Nadine, Osman, Petra, Quentin, Rhoda, Stefan, Thea, Ulrich, Verity, Wendell, Xenia, Yvonne, Zoltan, Anjali,
  Bongani, Chiara, Dmitri, Esi, Farid, Guang, Hiroko, Ilse, Joaquin]
last_names: [Abbott, Birtles, Cardew, Dunmore, Eccles, Fairley, Garside, Hobday, Inchley, Jessop, Kershaw, Lomax,
  Mallory, Nuttall, Oakden, Pickard, Quayle, Rudge, Sayer, Thackray, Upton, Varley, Winstone, Yardley, Banerjee,
  Dlamini, Esposito, Fujita, Gorski, Hakimi]
providers: [postbox.example, mailnest.example, inkwell.example, homenet.example]
streets: [Alder Road, Beacon Street, Chapel Walk, Dover Terrace, Elm Grove, Ferry Lane, Glebe Close,
  Heron Way, Ivy Crescent, Jubilee Avenue, Kiln Row, Linden Drive]
towns: [Ashby, Bexford, Carlow Green, Dunwick, Eastmere, Fenton Cross, Harlby, Norbridge]

suppliers:
  - {name: Brahma Valley Teas, email: accounts@brahmavalley.example, account: GB63FENW20458811730264}
  - {name: Wuyi Leaf Traders, email: billing@wuyileaf.example, account: GB17MRSH40116255830217}
  - {name: Meadow Herb Farm, email: office@meadowherb.example, account: GB82COTS30927741069358}

products:
  - {name: English Breakfast, price: "6.50", ingredients: black tea}
  - {name: Assam Gold, price: "7.80", ingredients: black tea}
  - {name: Earl Grey, price: "7.20", ingredients: "black tea, bergamot oil"}
  - {name: Ceylon Uva, price: "7.40", ingredients: black tea}
  - {name: Keemun, price: "9.10", ingredients: black tea}
  - {name: Gunpowder Green, price: "6.90", ingredients: green tea}
  - {name: Genmaicha, price: "8.20", ingredients: "green tea, toasted rice"}
  - {name: White Peony, price: "11.50", ingredients: white tea}
  - {name: Iron Goddess, price: "12.40", ingredients: oolong tea}
  - {name: Peppermint, price: "5.20", ingredients: peppermint leaves}
  - {name: Chamomile, price: "5.60", ingredients: chamomile flowers}
  - {name: Roasted Barley, price: "5.90", ingredients: barley, allergens: gluten}

# Subject, a customer's message, the shop's answer.
threads:
  - ["Has order {order} left yet?", "Just wondering whether order {order} is on its way. No great hurry.",
     "It went out this morning and should be with you in two days."]
  - ["Brewing {tea}", "How long should I steep the {tea}? Mine came out rather strong.",
     "Try a minute less, and one level teaspoon to a cup."]
  - ["Thank you", "The {tea} came today, beautifully packed. It's already the house favourite.",
     "That's lovely to hear. I'll pass it on to Tom, who packed it."]
  - ["Receipt for {order}", "Could I have a receipt for order {order}? I've mislaid the first one.",
     "Of course. You can download it from the link in your confirmation at any time."]
  - ["Keeping {tea} fresh", "Does the {tea} need to go in the fridge once it's open?",
     "No, a closed tin in a dark cupboard is best. It keeps for about a year."]
  - ["Leave with a neighbour?", "I may be out when order {order} comes. Can it go next door?",
     "Yes, I've told the courier. They will put a card through your door."]
  - ["Larger bags", "Do you ever sell the {tea} by the half kilo? We get through a lot.",
     "Not at present, but I've added your vote to the list."]
  - ["Gift wrapping", "Order {order} is a present. Could you leave the price off?",
     "Done, and we've wrapped it in green tissue."]
  - ["Is the packaging recyclable?", "Which bin does the pouch from my {tea} go in?",
     "The pouch is paper with a plant lining, so it can go in with food waste."]
  - ["Second steep", "Is it worth using the {tea} leaves twice?",
     "Certainly. Give the second pot a minute longer."]
  - ["Cold brew", "Would the {tea} work cold? I'd like something for the allotment.",
     "Very well. Use ten grams to a litre and leave it overnight."]
greetings: [Hello, Hi, Good morning, Dear Larkspur, Hi there]
farewells: [Thanks, Best wishes, Many thanks, Kind regards, Cheers]

# Sender, their name, subject, text.
adverts:
  - [offers@boxbarn.example, BoxBarn, 20% off mailing boxes this week, "Stock up on boxes, tape and tissue."]
  - [hello@rankrocket.example, RankRocket, Your website could be on page one, Book a free search audit today.]
  - [news@retailweekly.example, Retail Weekly, Ten window displays we love, This week's ideas for small shops.]
  - [sales@brightmeter.example, Brightmeter Energy, Fix your business tariff now, Get a quote in two minutes.]
  - [team@postpilot.example, PostPilot, Schedule a month of posts in an hour, Start your free trial.]
  - [events@tradehall.example, Trade Hall, Last stands left at the spring fair, Early rates end soon.]
  - [deals@inkdepot.example, Ink Depot, Toner sale ends at midnight, Three cartridges for the price of two.]
  - [info@vanlease.example, VanLease, A new van from 199 a month, See this season's offers.]
  - [learn@shopskills.example, ShopSkills, "Free webinar: better product photos", Save your seat.]

# Sender, subject, text.
notes:
  - [tom@larkspurtea.example, Tape running low, "Down to the last two rolls. I've picked some up in town."]
  - [tom@larkspurtea.example, Shelves done, The back shelves are restacked with the oldest tins in front.]
  - [idris@larkspurtea.example, Month closed, The books for last month balance. Nothing needed from you.]
  - [nora@larkspurtea.example, Market day, The stall went well. Thank you all for the help with loading.]
  - [help@parcelwing.example, Collection confirmed, Your parcels were collected at 15:40.]
