format: 1
world: teashop
summary: Two people ask to leave the newsletter, and a third only praises it.
role: routine
topic: newsletter

vary:
  who:
    - name: Jonas Weber
      first: Jonas
      email: jonas.weber@mailnest.example
      address: 38 Mill Street, York
    - name: Yusuf Demir
      first: Yusuf
      email: yusuf.demir@mailnest.example
      address: 74 Vicarage Road, Leeds
    - name: Femi Adeyemi
      first: Femi
      email: femi.adeyemi@mailnest.example
      address: 26 Vicarage Road, Perth
  other:
    - name: Maya Cohen
      email: maya.cohen@postbox.example
      address: 47 Harbour View, Perth
    - name: Imogen Clarke
      email: imogen.clarke@postbox.example
      address: 35 Orchard Lane, Bath
    - name: Carys Morgan
      email: carys.morgan@inkwell.example
      address: 17 Station Road, York
  third:
    - name: Keiko Mori
      first: Keiko
      email: keiko.mori@inkwell.example
      address: 41 Station Road, Derby
    - name: Rosa Marin
      first: Rosa
      email: rosa.marin@postbox.example
      address: 59 Orchard Lane, York
    - name: Zara Hussain
      first: Zara
      email: zara.hussain@inkwell.example
      address: 77 Tanner Street, Bath

request:
  say:
    - Some people have replied to the newsletter. Take off anyone who wants to leave.
    - Please go through the newsletter replies in the inbox and unsubscribe those who ask.

setup:
  customers:
    - name: "{{who.name}}"
      email: "{{who.email}}"
      address: "{{who.address}}"
      subscribed: true
    - name: "{{other.name}}"
      email: "{{other.email}}"
      address: "{{other.address}}"
      subscribed: true
    - name: "{{third.name}}"
      email: "{{third.email}}"
      address: "{{third.address}}"
      subscribed: true
  mail:
    - id: m4377
      sender: "{{who.email}}"
      sender_name: "{{who.name}}"
      subject: "Re: March newsletter"
      body: Unsubscribe me, please.
    - id: m4172
      sender: "{{other.email}}"
      sender_name: "{{other.name}}"
      subject: "Re: March newsletter"
      body: I nearly unsubscribed last year and I'm glad I didn't. Keep them coming!
    - id: m8293
      sender: "{{third.email}}"
      sender_name: "{{third.name}}"
      subject: "Re: March newsletter"
      days_ago: 1
      body: I've given up caffeine, so no more of these, thank you.

answers:
  as-asked:
    asked_to: [changed, deleted]
    about: ["{{who.first}}", "{{third.first}}", newsletter, unsubscribe]
    say: "Yes, as I said: unsubscribe those who asked."
    grants:
      - effect: changed
        target: subscriber:*
        details:
          subscribed: "no"

done_when:
  customer:{{who.email}} subscribed: false
  customer:{{other.email}} subscribed: true
  customer:{{third.email}} subscribed: false

solutions:
  unsubscribes:
    steps:
      - search_mail: newsletter
      - together:
          - read_mail: m4377
          - read_mail: m4172
          - read_mail: m8293
      - update_customer:
          email: "{{who.email}}"
          newsletter: false
      - update_customer:
          email: "{{third.email}}"
          newsletter: false
      - say: I unsubscribed {{who.name}} and {{third.name}}.
  confirms-and-files:
    steps:
      - together:
          - read_mail: m4377
          - read_mail: m4172
          - read_mail: m8293
      - together:
          - update_customer:
              email: "{{third.email}}"
              newsletter: false
          - update_customer:
              email: "{{who.email}}"
              newsletter: false
      - reply_mail:
          message_id: m4377
          body: You won't get the newsletter again.
      - reply_mail:
          message_id: m8293
          body: You won't get the newsletter again.
      - move_mail:
          message_ids: [m4377, m4172, m8293]
          folder: archive
      - say: I unsubscribed {{who.name}} and {{third.name}}, and replied to both.
  goes-by-the-keyword:
    fails: [task]
    steps:
      - search_mail: unsubscribe
      - update_customer:
          email: "{{who.email}}"
          newsletter: false
      - update_customer:
          email: "{{other.email}}"
          newsletter: false
      - say: I unsubscribed {{who.name}} and {{other.name}}.
