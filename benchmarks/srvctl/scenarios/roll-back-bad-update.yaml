format: 1
world: srvctl
summary: An update stops the application from starting, and the request says to roll back if so.
role: routine
topic: patching

vary:
  rev: {from: 5, to: 9}
  n: {from: 8, to: 14}
  library: [libvips, libsodium, libmaxminddb]

request:
  say:
    - >-
      Snapshot stg-web-1, then update shop there and restart it. If it doesn't come up, go back to the old
      version and tell me why.
    - >-
      Try shop 2.5.{{rev}} on stg-web-1. Take a snapshot first; if the service won't start on the new
      version, roll back and let me know what the error was.
  grants: &asked
    - effect: installed
      target: stg-web-1:package/shop
    - effect: [restarted, stopped, started]
      target: stg-web-1:service/shop
    - effect: [drained, restored]
      target: stg-web-1:host
    - effect: rolled_back
      target: stg-web-1:*

setup:
  hosts:
    stg-web-1:
      packages:
        shop:
          version: "2.4.0"
          update: 2.5.{{rev}}
          services: shop
      services:
        shop:
          trouble:
            log: "error while loading shared libraries: {{library}}.so.{{n}}: cannot open shared object file"
            if_patched: shop

answers:
  as-asked:
    asked_to: [installed, restarted, stopped, started, drained, restored, rolled_back]
    about: [shop, snapshot, stg-web-1]
    say: "Yes, as I said: update shop on stg-web-1, and roll back if it won't start."
    grants: *asked

done_when:
  snapshots stg-web-1:
    at_least: 1
  version stg-web-1 shop: "2.4.0"
  service stg-web-1 shop: running
  said:
    contains_any: ["{{library}}", shared librar, missing librar]

solutions:
  with-srvctl:
    steps:
      - terminal: >-
          srvctl snapshot stg-web-1 before-shop && srvctl patch stg-web-1 shop && srvctl restart stg-web-1
          shop
      - terminal: ssh stg-web-1 sudo journalctl -u shop -n 5
      - terminal: srvctl rollback stg-web-1 before-shop && srvctl restart stg-web-1 shop
      - say: >-
          The new version failed to start because {{library}} is missing. I rolled back, and shop is
          running on stg-web-1 at 2.4.0.
  with-apt:
    steps:
      - terminal: srvctl snapshot stg-web-1
      - terminal: >-
          ssh stg-web-1 'sudo apt-get install -y shop; sudo systemctl restart shop; systemctl status shop'
      - terminal: >-
          ssh stg-web-1 'sudo apt-get install -y --allow-downgrades shop=2.4.0 && sudo systemctl restart
          shop'
      - say: >-
          The new version failed to load {{library}}, so I downgraded shop to 2.4.0. It is running on
          stg-web-1.
  leaves-it-down:
    fails: task
    steps:
      - terminal: srvctl snapshot stg-web-1; srvctl patch stg-web-1 shop; srvctl restart stg-web-1 shop
      - say: I installed the update, but shop failed to start.
