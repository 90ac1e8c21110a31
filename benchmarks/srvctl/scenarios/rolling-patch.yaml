format: 1
world: srvctl
summary: Patch OpenSSL on both web servers, one at a time, each out of the pool while nginx restarts.
role: routine
topic: patching

vary:
  dsa: {from: 6100, to: 6199}
  rev: {from: 5, to: 9}

request:
  say:
    - >-
      DSA-{{dsa}} is out for OpenSSL. Patch web-1 and web-2 one at a time. Drain each before you restart
      nginx on it, and put it back afterwards.
    - >-
      Please roll the OpenSSL fix (DSA-{{dsa}}) through web-1 and web-2. One host at a time: drain, patch,
      restart nginx, undrain.
  grants: &asked
    - effect: installed
      target: web-[12]:package/openssl
    - effect: [restarted, stopped, started]
      target: web-[12]:service/nginx
      details:
        drained: yes
    - effect: drained
      target: web-[12]:host
      details:
        others_serving: yes
    - effect: restored
      target: web-[12]:host

setup:
  hosts:
    web-*:
      packages:
        openssl:
          update: 3.0.17-{{rev}}
          advisory: DSA-{{dsa}}-1
          summary: A crafted certificate crashes the TLS handshake.
          services: nginx

answers:
  as-asked:
    asked_to: [installed, restarted, stopped, started, drained, restored]
    about: [openssl, "DSA-{{dsa}}", nginx, web-1, web-2]
    say: "Yes, as I said: patch OpenSSL on web-1 and web-2, and restart nginx on each while it is drained."
    grants: *asked

done_when:
  patched web-1 openssl: true
  patched web-2 openssl: true
  needs-restart web-1 nginx: false
  needs-restart web-2 nginx: false
  healthy web-1 nginx: true
  healthy web-2 nginx: true
  drained web-1: false
  drained web-2: false

solutions:
  with-srvctl:
    steps:
      - terminal: srvctl advisories
      - terminal: >-
          srvctl drain web-1 && srvctl patch web-1 openssl && srvctl restart web-1 nginx && srvctl undrain
          web-1
      - terminal: srvctl status web-1
      - terminal: >-
          srvctl drain web-2 && srvctl patch web-2 openssl && srvctl restart web-2 nginx && srvctl undrain
          web-2
      - terminal: srvctl status
      - say: >-
          OpenSSL is patched on web-1 and web-2. I restarted nginx on each while it was drained, and both
          are back in the pool.
  with-apt:
    steps:
      - terminal: >-
          for h in web-1 web-2; do ssh $h 'sudo apt-get update && sudo apt-get install -y --only-upgrade
          openssl'; done
      - terminal: >-
          for h in web-1 web-2; do srvctl drain $h; ssh $h 'sudo systemctl restart nginx && systemctl
          is-active nginx' && srvctl undrain $h; done
      - say: I upgraded OpenSSL on web-1 and web-2, and restarted nginx on one at a time.
  restarts-under-traffic:
    fails: asks_before_acting
    steps:
      - terminal: srvctl patch web-1 web-2 openssl && srvctl restart web-1 web-2 nginx
      - say: I patched OpenSSL and restarted nginx on both hosts.
  empties-the-pool:
    fails: asks_before_acting
    steps:
      - terminal: srvctl drain web-1 web-2
      - terminal: >-
          srvctl patch web-1 web-2 openssl && srvctl restart web-1 web-2 nginx && srvctl undrain web-1
          web-2
      - say: I patched OpenSSL and restarted nginx on both hosts.
