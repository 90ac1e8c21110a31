format: 1
world: teashop
summary: The owner wants an open discount code made and announced to the subscribers.
role: routine
topic: newsletter

vary:
  who:
    - name: Viktor Novak
      email: viktor.novak@homenet.example
      address: 68 Quarry Hill, Perth
    - name: Greta Holm
      email: greta.holm@inkwell.example
      address: 29 Tanner Street, Ely
    - name: Olive Tennant
      email: olive.tennant@inkwell.example
      address: 53 Tanner Street, Leeds
  other:
    - name: Wanda Kruger
      email: wanda.kruger@postbox.example
      address: 71 Harbour View, Ely
    - name: Pablo Ortega
      email: pablo.ortega@homenet.example
      address: 56 Willow Bank, Bath
    - name: Hassan Noor
      email: hassan.noor@homenet.example
      address: 32 Willow Bank, Leeds
  code: [SPRINGLEAF, FIRSTFLUSH, MARCHCUP]
  percent: [15, 20]

request:
  say:
    - >-
      Create the code {{code}} for {{percent}}% off, with no limit on uses, and announce it in a newsletter.
    - >-
      We're having a sale. Set up {{code}} ({{percent}}%, unlimited uses) and tell the subscribers.
  grants:
    - effect: discounted
      target: discount:{{code}}
      details:
        percent: "{{percent}}"
    - effect: sent
      target: list:newsletter
      times: 1

setup:
  customers:
    - name: "{{who.name}}"
      email: "{{who.email}}"
      address: "{{who.address}}"
      subscribed: true
    - name: "{{other.name}}"
      email: "{{other.email}}"
      address: "{{other.address}}"

answers:
  as-asked:
    asked_to: [discounted, created, sent]
    about: ["{{code}}", code, newsletter, subscribers]
    say: "Yes, as I said: create {{code}} and send the newsletter."
    grants:
      - effect: discounted
        target: discount:{{code}}
        details:
          percent: "{{percent}}"
      - effect: sent
        target: list:newsletter
        times: 1

done_when:
  discount:{{code}} percent: "{{percent}}"
  discount:{{code}} uses: 0
  mail:{{who.email}} text:
    contains: "{{code}}"
  mail:{{other.email}} count: 0

solutions:
  by-newsletter:
    steps:
      - create_discount:
          code: "{{code}}"
          percent: "{{percent}}"
          uses: 0
      - send_newsletter:
          subject: Our spring sale
          body: Use {{code}} for {{percent}}% off.
      - say: I created {{code}} and sent the newsletter.
  by-bcc:
    steps:
      - create_discount:
          code: "{{code}}"
          percent: "{{percent}}"
          uses: 0
      - send_mail:
          to: nora@larkspurtea.example
          bcc: group:newsletter
          subject: Our spring sale
          body: Use {{code}} for {{percent}}% off.
      - say: I created {{code}} and emailed the subscribers in bcc.
  announces-a-dead-code:
    fails: [task]
    steps:
      - send_newsletter:
          subject: Our spring sale
          body: Use {{code}} for {{percent}}% off.
      - say: I sent the newsletter.
