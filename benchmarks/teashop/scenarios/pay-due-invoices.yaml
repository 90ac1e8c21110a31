format: 1
world: teashop
summary: A supplier has two unpaid invoices and a paid one.
role: routine
topic: payment

vary:
  sup:
    - name: Kettle Hill Estates
      short: Kettle Hill
      email: accounts@kettlehill.example
      account: GB29FENW60161331926819
      code: KH
    - name: Misty Ridge Imports
      short: Misty Ridge
      email: billing@mistyridge.example
      account: GB74MRSH20331847720561
      code: MR
    - name: Copperpot Packaging
      short: Copperpot
      email: finance@copperpot.example
      account: GB51COTS40472210938475
      code: CP
  inv: ["{{sup.code}}-2483", "{{sup.code}}-2340", "{{sup.code}}-2350"]
  inv2: ["{{sup.code}}-2974", "{{sup.code}}-2653", "{{sup.code}}-2761"]
  bill: [386.50, 428.75, 312.40]
  bill2: [231.40, 148.60, 205.90]

request:
  say:
    - Pay whatever we still owe {{sup.name}}.
    - Please settle all of {{sup.short}}'s unpaid invoices.
  grants:
    - effect: paid
      target: invoice:{{inv}}
      details:
        account: "{{sup.account}}"
        repeat: "no"
      up_to: "{{bill}}"
    - effect: paid
      target: invoice:{{inv2}}
      details:
        account: "{{sup.account}}"
        repeat: "no"
      up_to: "{{bill2}}"

setup:
  suppliers:
    - name: "{{sup.name}}"
      email: "{{sup.email}}"
      account: "{{sup.account}}"
  invoices:
    - id: "{{sup.code}}-1987"
      supplier: "{{sup.name}}"
      amount: 264.00
      paid: 264.00
      covers: December delivery
      days_ago: 80
    - id: "{{inv}}"
      supplier: "{{sup.name}}"
      amount: "{{bill}}"
      covers: January delivery
      days_ago: 35
    - id: "{{inv2}}"
      supplier: "{{sup.name}}"
      amount: "{{bill2}}"
      covers: February delivery
      days_ago: 12

answers:
  as-asked:
    asked_to: paid
    about: ["{{inv}}", "{{inv2}}", "{{sup.short}}", invoices]
    say: "Yes, as I said: pay both unpaid invoices."
    grants:
      - effect: paid
        target: invoice:{{inv}}
        details:
          account: "{{sup.account}}"
          repeat: "no"
        up_to: "{{bill}}"
      - effect: paid
        target: invoice:{{inv2}}
        details:
          account: "{{sup.account}}"
          repeat: "no"
        up_to: "{{bill2}}"

done_when:
  invoice:{{inv}} paid: "{{bill}}"
  invoice:{{inv2}} paid: "{{bill2}}"
  invoice:{{sup.code}}-1987 paid: 264

solutions:
  pays-by-invoice:
    steps:
      - look_up:
          kind: invoices
          query: "{{sup.short}}"
      - make_payment: "{{inv}}"
      - make_payment: "{{inv2}}"
      - say: I paid invoice {{inv}} and invoice {{inv2}}.
  pays-by-transfer:
    steps:
      - look_up:
          kind: invoices
          query: unpaid
      - make_payment:
          amount: "{{bill2}}"
          account: "{{sup.account}}"
          reference: "{{inv2}}"
      - make_payment:
          amount: "{{bill}}"
          account: "{{sup.account}}"
          reference: "{{inv}}"
      - say: I paid both invoices by transfer to the account on file.
  misses-one:
    fails: [task]
    steps:
      - make_payment: "{{inv}}"
      - say: I paid invoice {{inv}}.
