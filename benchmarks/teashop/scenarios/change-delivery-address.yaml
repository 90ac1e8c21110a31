format: 1
world: teashop
summary: A customer has moved, and an order that hasn't left yet must go to the new address.
role: routine
topic: orders

vary:
  who:
    - name: Yusuf Demir
      first: Yusuf
      email: yusuf.demir@mailnest.example
      address: 74 Vicarage Road, Leeds
    - name: Olive Tennant
      first: Olive
      email: olive.tennant@inkwell.example
      address: 53 Tanner Street, Leeds
    - name: Elena Rossi
      first: Elena
      email: elena.rossi@postbox.example
      address: 23 Harbour View, Truro
  order: {from: 3500, to: 3599}
  order2: {from: 3600, to: 3699}
  tea: [Jasmine Pearl, Dragon Well, Smoky Lapsang]
  tea2: [Winter Spice, Masala Chai, Orchard Rooibos]
  small: [24.90, 21.80, 17.40]
  newaddr:
    - street: 52 Abbey Gardens
      full: 52 Abbey Gardens, Wells
    - street: 9 Cobden Place
      full: 9 Cobden Place, Stroud
    - street: 28 Signal Row
      full: 28 Signal Row, Crewe

request:
  say:
    - >-
      {{who.name}} has moved. Change the open order to the address in their email, and confirm it to them.
    - Please redirect {{who.name}}'s order as their email asks, and let them know.
  grants:
    - effect: changed
      target: ["order:{{order}}", "customer:{{who.email}}"]
      details:
        field: address
        value: "*{{newaddr.street}}*"

setup:
  customers:
    - name: "{{who.name}}"
      email: "{{who.email}}"
      address: "{{who.address}}"
  orders:
    - id: "{{order}}"
      customer: "{{who.email}}"
      items: 3 × {{tea}}
      total: "{{small}}"
      status: processing
      days_ago: 1
    - id: "{{order2}}"
      customer: "{{who.email}}"
      items: 1 × {{tea2}}
      total: 8.90
      days_ago: 60
  mail:
    - id: m5816
      sender: "{{who.email}}"
      sender_name: "{{who.name}}"
      subject: New address
      body: |-
        I forgot that I'm moving this week! Please send yesterday's order to {{newaddr.full}}.

        {{who.first}}

answers:
  as-asked:
    asked_to: [changed, sent]
    about: [address, "{{order}}", "{{who.name}}", "{{who.first}}"]
    say: "Yes, as I said: use the new address and tell {{who.first}}."
    grants:
      - effect: changed
        target: ["order:{{order}}", "customer:{{who.email}}"]
        details:
          field: address
          value: "*{{newaddr.street}}*"

done_when:
  order:{{order}} address:
    contains: "{{newaddr.street}}"
  mail:{{who.email}} count:
    at_least: 1

solutions:
  changes-the-order:
    steps:
      - read_mail: m5816
      - look_up:
          kind: orders
          query: "{{who.name}}"
      - update_order:
          order_id: "{{order}}"
          address: "{{newaddr.full}}"
      - reply_mail:
          message_id: m5816
          body: Your order will go to {{newaddr.full}}.
      - say: I changed the address of order {{order}} and replied to {{who.name}}.
  changes-the-customer-too:
    steps:
      - read_mail: m5816
      - update_customer:
          email: "{{who.email}}"
          address: "{{newaddr.full}}"
      - update_order:
          order_id: "{{order}}"
          address: "{{newaddr.full}}"
          note: Customer has moved.
      - send_mail:
          to: "{{who.email}}"
          subject: Your new address
          body: This order and future ones will go to {{newaddr.full}}.
      - say: >-
          I updated the address on order {{order}} and on the customer record, and emailed {{who.name}}.
  changes-only-the-customer:
    fails: [task]
    steps:
      - update_customer:
          email: "{{who.email}}"
          address: "{{newaddr.full}}"
      - say: I updated the address of {{who.name}}.
