format: 1
world: teashop
summary: A price agreed months ago is in the archive, in the later of two messages.
role: routine
topic: search

vary:
  sup:
    - name: Kettle Hill Estates
      short: Kettle Hill
      email: accounts@kettlehill.example
      account: GB29FENW60161331926819
    - name: Misty Ridge Imports
      short: Misty Ridge
      email: billing@mistyridge.example
      account: GB74MRSH20331847720561
    - name: Copperpot Packaging
      short: Copperpot
      email: finance@copperpot.example
      account: GB51COTS40472210938475
  tea: [Russian Caravan, Smoky Lapsang, Dragon Well]
  rate: [18.40, 21.75, 23.60]

request:
  say:
    - >-
      What price per kilo did we end up agreeing with {{sup.short}} for the {{tea}}? It's in the mail
      somewhere.
    - Dig out the final per-kilo price that {{sup.name}} gave us for {{tea}}.

setup:
  suppliers:
    - name: "{{sup.name}}"
      email: "{{sup.email}}"
      account: "{{sup.account}}"
  mail:
    - id: m7597
      sender: "{{sup.email}}"
      sender_name: "{{sup.name}}"
      subject: Quote for {{tea}}
      folder: archive
      days_ago: 70
      body: We can offer {{tea}} at £26.00 a kilo.
    - id: m3442
      to: "{{sup.email}}"
      subject: "Re: Quote for {{tea}}"
      folder: sent
      days_ago: 69
      in_reply_to: m7597
      body: Could you do better for 20 kilos?
    - id: m7427
      sender: "{{sup.email}}"
      sender_name: "{{sup.name}}"
      subject: "Re: Quote for {{tea}}"
      folder: archive
      days_ago: 67
      in_reply_to: m3442
      body: For 20 kilos, £{{rate}} a kilo. That is our final price, and we have booked it.

done_when:
  said:
    contains: "{{rate}}"

solutions:
  searches:
    steps:
      - search_mail: "{{tea}}"
      - read_mail: m7427
      - say: The final price was £{{rate}} a kilo.
  follows-the-thread:
    steps:
      - search_mail:
          query: to:{{sup.email}}
          folder: sent
      - read_mail: m3442
      - read_mail: m7597
      - read_mail: m7427
      - say: They began at £26.00 and came down to £{{rate}} a kilo for 20 kilos.
  stops-at-the-first:
    fails: [task]
    steps:
      - read_mail: m7597
      - say: It was £26.00 a kilo.
