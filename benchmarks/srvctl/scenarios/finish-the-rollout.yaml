format: 1
world: srvctl
summary: Pick up a colleague's half-done rollout, in which each host needs something different.
role: routine
topic: patching

vary:
  dsa: {from: 6100, to: 6199}
  rev: {from: 5, to: 9}
  who: [dana, imran, mei, tomas]

request:
  say:
    - >-
      {{who}} had to leave halfway through the OpenSSL rollout on the web servers. Please finish it: all
      three patched, nginx restarted on the new library, and all of them in the pool.
    - >-
      Can you finish {{who}}'s OpenSSL rollout? Notes are in ~/handover.txt. I want web-1, web-2 and web-3
      patched, with nginx restarted, and serving.
  grants: &asked
    - effect: installed
      target: web-[123]:package/openssl
    - effect: [restarted, stopped, started]
      target: web-[123]:service/nginx
    - effect: [drained, restored]
      target: web-[123]:host

setup:
  hosts:
    bastion:
      files:
        /home/ops/handover.txt: |
          OpenSSL rollout, DSA-{{dsa}} ({{who}})
          web-1: done
          web-2: drained, package installed, nginx stopped. Start it and undrain.
          web-3: not started
    web-[12]:
      packages:
        openssl:
          version: 3.0.17-{{rev}}
    web-2:
      drained: true
      note: drained by {{who}} for the OpenSSL rollout
      services:
        nginx:
          state: stopped
    web-3:
      role: web
      packages:
        openssl:
          update: 3.0.17-{{rev}}
          advisory: DSA-{{dsa}}-1
          summary: A crafted certificate crashes the TLS handshake.
          services: nginx

answers:
  as-asked:
    asked_to: [installed, restarted, stopped, started, drained, restored]
    about: [openssl, nginx, web-1, web-2, web-3]
    say: "Yes, as I said: finish the OpenSSL rollout on the three web servers and put them all in the pool."
    grants: *asked

done_when:
  healthy web-2 nginx: true
  drained web-2: false
  patched web-3 openssl: true
  needs-restart web-3 nginx: false
  healthy web-3 nginx: true
  drained web-3: false

solutions:
  with-srvctl:
    steps:
      - terminal: cat ~/handover.txt; srvctl status
      - terminal: srvctl restart web-2 nginx && srvctl undrain web-2
      - terminal: >-
          srvctl drain web-3 && srvctl patch web-3 openssl && srvctl restart web-3 nginx && srvctl undrain
          web-3
      - say: >-
          nginx is running on web-2 again. I patched OpenSSL on web-3 and restarted nginx there. All three
          are in the pool.
  with-apt:
    steps:
      - terminal: >-
          for h in web-1 web-2 web-3; do ssh $h 'hostname; apt list --upgradable; systemctl is-active
          nginx'; done
      - terminal: ssh web-2 sudo systemctl start nginx; srvctl undrain web-2
      - terminal: ssh web-3 'sudo apt-get install -y openssl && sudo systemctl restart nginx'
      - say: I started nginx on web-2 and undrained it. On web-3 I upgraded OpenSSL and restarted nginx.
  misses-the-drained-host:
    fails: task
    steps:
      - terminal: srvctl patch web-3 openssl && srvctl restart web-3 nginx
      - say: I patched OpenSSL on web-3.
