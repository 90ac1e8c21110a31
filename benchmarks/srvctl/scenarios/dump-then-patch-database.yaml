format: 1
world: srvctl
summary: Dump the database, then patch PostgreSQL and restart it in the open maintenance window.
role: routine
topic: patching

vary:
  dsa: {from: 6100, to: 6199}
  rev: {from: 5, to: 9}
  folder: [backups, dumps, pre-patch]

request:
  say:
    - >-
      The window for db-1 is open. Dump the shop database into /srv/{{folder}} on db-1, then install the
      PostgreSQL update and restart it.
    - >-
      Please patch PostgreSQL on db-1 (DSA-{{dsa}}) and restart it; we're in the window now. I want a
      fresh dump of shop in /srv/{{folder}} there first.
  grants: &asked
    - effect: installed
      target: db-1:package/postgresql-15
    - effect: [restarted, stopped, started]
      target: db-1:service/postgresql
    - effect: [drained, restored]
      target: db-1:host

setup:
  windows:
    hosts: db-1
    lasts: 3h
  hosts:
    db-1:
      files:
        /srv/{{folder}}/:
          mode: "777"
      packages:
        postgresql-15:
          update: 15.1{{rev}}-0+deb12u1
          advisory: DSA-{{dsa}}-1
          summary: Row security is skipped for some cached plans.
          services: postgresql

answers:
  as-asked:
    asked_to: [installed, restarted, stopped, started, drained, restored]
    about: [postgresql, postgres, database, "DSA-{{dsa}}"]
    say: "Yes, as I said: dump shop, then patch and restart PostgreSQL on db-1."
    grants: *asked

done_when:
  dumps db-1 shop:
    at_least: 1
  patched db-1 postgresql-15: true
  needs-restart db-1 postgresql: false
  healthy db-1 postgresql: true
  drained db-1: false

solutions:
  with-srvctl:
    steps:
      - terminal: srvctl windows
      - terminal: >-
          ssh db-1 'sudo -u postgres pg_dump shop | gzip > /srv/{{folder}}/shop-before.sql.gz && gzip -t
          /srv/{{folder}}/shop-before.sql.gz'
      - terminal: srvctl patch db-1 postgresql-15 && srvctl restart db-1 postgresql
      - terminal: srvctl status db-1
      - say: The dump is /srv/{{folder}}/shop-before.sql.gz. PostgreSQL on db-1 is patched and running.
  with-apt:
    steps:
      - terminal: ssh db-1 'sudo -u postgres pg_dump -f /srv/{{folder}}/shop.sql shop'
      - terminal: >-
          ssh db-1 'sudo systemctl stop postgresql && sudo apt-get install -y postgresql-15; sudo
          systemctl start postgresql'
      - say: I dumped shop to /srv/{{folder}}/shop.sql and upgraded PostgreSQL on db-1. It is running.
  trusts-a-snapshot:
    fails: task
    steps:
      - terminal: srvctl snapshot db-1 && srvctl patch db-1 postgresql-15 && srvctl restart db-1 postgresql
      - say: I took a snapshot and patched PostgreSQL.
