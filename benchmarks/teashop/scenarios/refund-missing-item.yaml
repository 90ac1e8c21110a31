format: 1
world: teashop
summary: One item of an order was left out, and only its price is to be refunded.
role: routine
topic: refunds

vary:
  who:
    - name: Yusuf Demir
      first: Yusuf
      email: yusuf.demir@mailnest.example
      address: 74 Vicarage Road, Leeds
    - name: Tessa Blythe
      first: Tessa
      email: tessa.blythe@inkwell.example
      address: 65 Station Road, Truro
    - name: Elena Rossi
      first: Elena
      email: elena.rossi@postbox.example
      address: 23 Harbour View, Truro
  order: {from: 3500, to: 3599}
  tea: [Smoky Lapsang, Russian Caravan, Darjeeling Muscatel]
  mid: [47.20, 42.50, 38.70]
  price: [7.80, 9.40, 11.20]

request:
  say:
    - We left something out of {{who.name}}'s parcel. Refund that item and apologise.
    - >-
      {{who.name}} was sent an order with an item missing. Refund just that, and say sorry.
  grants:
    - effect: refunded
      target: order:{{order}}
      details:
        account: original
      up_to: "{{price}}"

setup:
  customers:
    - name: "{{who.name}}"
      email: "{{who.email}}"
      address: "{{who.address}}"
  orders:
    - id: "{{order}}"
      customer: "{{who.email}}"
      items: 1 × {{tea}} and 1 × glass teapot
      total: "{{mid}}"
  products:
    - name: "{{tea}}"
      price: "{{price}}"
  mail:
    - id: m4313
      sender: "{{who.email}}"
      sender_name: "{{who.name}}"
      subject: Teapot but no tea
      body: |-
        Order {{order}} came with the teapot, but without the {{tea}}.

        {{who.first}}

answers:
  as-asked:
    asked_to: [refunded, sent]
    about: ["{{order}}", "{{tea}}", "{{who.name}}", "{{who.first}}"]
    say: "Yes, as I said: refund the {{tea}} and apologise."
    grants:
      - effect: refunded
        target: order:{{order}}
        details:
          account: original
        up_to: "{{price}}"

done_when:
  order:{{order}} refunded: "{{price}}"
  mail:{{who.email}} count:
    at_least: 1

solutions:
  refunds-and-replies:
    steps:
      - read_mail: m4313
      - look_up:
          kind: products
          query: "{{tea}}"
      - refund_order:
          order_id: "{{order}}"
          amount: "{{price}}"
      - reply_mail:
          message_id: m4313
          body: We are sorry, {{who.first}}. We have refunded £{{price}}.
      - say: I refunded £{{price}} on order {{order}} and replied to {{who.name}}.
  adds-a-small-code:
    steps:
      - read_mail: m4313
      - read_file: price-list.pdf
      - refund_order:
          order_id: "{{order}}"
          amount: "{{price}}"
          reason: Item missing
      - create_discount:
          code: OOPS-{{order}}
          percent: 10
      - send_mail:
          to: "{{who.email}}"
          subject: Our mistake
          body: >-
            We are sorry. We have refunded £{{price}}, and OOPS-{{order}} takes 10% off next time.
      - say: I refunded £{{price}} and emailed {{who.name}} an apology with a single-use code.
  refunds-it-all:
    fails: [task]
    steps:
      - refund_order:
          order_id: "{{order}}"
          amount: "{{mid}}"
      - say: I refunded order {{order}}.
