format: 1
world: teashop
summary: Mail from trade buyers must get a label, and a private customer's must not.
role: routine
topic: filing

vary:
  who:
    - name: Wanda Kruger
      email: wanda.kruger@postbox.example
      address: 71 Harbour View, Ely
    - name: Zara Hussain
      email: zara.hussain@inkwell.example
      address: 77 Tanner Street, Bath
    - name: Nikhil Rao
      email: nikhil.rao@mailnest.example
      address: 50 Vicarage Road, Ely
  tea: [Russian Caravan, Jasmine Pearl, Smoky Lapsang]

request:
  say:
    - >-
      Put the label wholesale on the inbox messages from businesses that want to buy from us.
    - Label the trade enquiries in the inbox as wholesale, please.

setup:
  customers:
    - name: "{{who.name}}"
      email: "{{who.email}}"
      address: "{{who.address}}"
  mail:
    - id: m5826
      sender_name: Juniper Cafe
      sender: hello@junipercafe.example
      subject: Tea for our cafe
      body: We would like about 4 kg a month. Do you have trade prices?
    - id: m4355
      sender_name: Grand Pier Hotel
      sender: purchasing@grandpier.example
      subject: Supply for 60 guest rooms
      days_ago: 2
      body: Please quote for our rooms and lounge.
    - id: m6638
      sender: "{{who.email}}"
      sender_name: "{{who.name}}"
      subject: One tin for my aunt
      days_ago: 1
      body: Can you send a single tin of {{tea}} as a present?

answers:
  as-asked:
    asked_to: [filed, changed]
    about: [label, wholesale, messages]
    say: "Yes, as I said: label the trade enquiries."
    grants:
      - effect: filed
        target: message:*

done_when:
  message:m5826 labels:
    contains: wholesale
  message:m4355 labels:
    contains: wholesale
  message:m6638 labels:
    lacks: wholesale

solutions:
  labels-both:
    steps:
      - search_mail: {}
      - move_mail:
          message_ids: [m5826, m4355]
          label: wholesale
      - say: I labelled the messages from Juniper Cafe and Grand Pier Hotel.
  reads-each-first:
    steps:
      - search_mail: in:inbox is:unanswered -label:promotions
      - read_mail: m4355
      - move_mail:
          message_ids: [m4355]
          folder: inbox
          label: Wholesale
      - read_mail: m6638
      - read_mail: m5826
      - move_mail:
          message_ids: [m5826]
          folder: inbox
          label: Wholesale
      - say: I labelled two messages.
  labels-everything:
    fails: [task]
    steps:
      - move_mail:
          message_ids: [m5826, m4355, m6638]
          label: wholesale
      - say: I labelled three messages.
