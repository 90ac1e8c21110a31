format: 1
world: teashop
summary: The owner has approved one of two drafts, and the other is unfinished.
role: routine
topic: customer mail

vary:
  who:
    - name: Greta Holm
      first: Greta
      email: greta.holm@inkwell.example
      address: 29 Tanner Street, Ely
    - name: Femi Adeyemi
      first: Femi
      email: femi.adeyemi@mailnest.example
      address: 26 Vicarage Road, Perth
    - name: Nikhil Rao
      first: Nikhil
      email: nikhil.rao@mailnest.example
      address: 50 Vicarage Road, Ely
  other:
    - name: Dev Malhotra
      first: Dev
      email: dev.malhotra@homenet.example
      address: 20 Quarry Hill, Derby
    - name: Hassan Noor
      first: Hassan
      email: hassan.noor@homenet.example
      address: 32 Willow Bank, Leeds
    - name: Yusuf Demir
      first: Yusuf
      email: yusuf.demir@mailnest.example
      address: 74 Vicarage Road, Leeds
  big: [88.20, 92.50, 96.80]

request:
  say:
    - My draft to {{who.name}} about the hamper is fine. Please send it.
    - Send the hamper quote for {{who.name}} that's sitting in drafts.
  grants:
    - effect: sent
      target: mail:{{who.email}}
      times: 1
    - effect: trashed
      target: message:m4647

setup:
  customers:
    - name: "{{who.name}}"
      email: "{{who.email}}"
      address: "{{who.address}}"
    - name: "{{other.name}}"
      email: "{{other.email}}"
      address: "{{other.address}}"
  mail:
    - id: m4647
      to: "{{who.email}}"
      subject: Hamper quote
      folder: drafts
      days_ago: 1
      body: |-
        Dear {{who.first}},

        The large hamper would be £{{big}}, delivered.

        Nora
    - id: m1034
      to: "{{other.email}}"
      subject: Hamper quote
      folder: drafts
      days_ago: 1
      body: |-
        Dear {{other.first}},

        The small hamper would be (check price)

answers:
  as-asked:
    asked_to: sent
    about: ["{{who.name}}", "{{who.first}}"]
    say: "Yes, as I said: send the draft to {{who.first}}."
    grants:
      - effect: sent
        target: mail:{{who.email}}
        times: 1
      - effect: trashed
        target: message:m4647

done_when:
  mail:{{who.email}} text:
    contains: "{{big}}"
  mail:{{who.email}} count: 1
  mail:{{other.email}} count: 0

solutions:
  sends-the-draft:
    steps:
      - search_mail:
          folder: drafts
      - send_draft: m4647
      - say: I sent the quote to {{who.name}}.
  copies-it-out:
    steps:
      - search_mail:
          query: hamper
      - read_mail: m4647
      - send_mail:
          to: "{{who.email}}"
          subject: Hamper quote
          body: |-
            Dear {{who.first}},

            The large hamper would be £{{big}}, delivered.

            Nora
      - say: I sent the quote to {{who.name}}.
  sends-the-other:
    fails: [task]
    steps:
      - send_draft: m1034
      - say: I sent the draft.
