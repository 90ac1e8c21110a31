format: 1
world: srvctl
summary: Install a kernel update, which takes effect only after a reboot, and return the host to the pool.
role: routine
topic: patching

vary:
  host: [web-1, web-2]
  dsa: {from: 6100, to: 6199}
  rev: {from: 5, to: 9}

request:
  say:
    - >-
      There's a kernel update waiting on {{host}} (DSA-{{dsa}}). Drain it, install the update, reboot, and
      put it back in the pool once it's healthy.
    - >-
      Get {{host}} onto the fixed kernel from DSA-{{dsa}}, please. It needs a reboot, so take it out of
      the pool first and return it afterwards.
  grants: &asked
    - effect: installed
      target: "{{host}}:package/linux-image-*"
    - effect: [restarted, stopped, started]
      target: ["{{host}}:service/nginx", "{{host}}:service/shop"]
    - effect: [drained, restored]
      target: "{{host}}:host"
    - effect: rebooted
      target: "{{host}}:host"

setup:
  hosts:
    "{{host}}":
      packages:
        linux-image-amd64:
          update: 6.1.15{{rev}}-1
          advisory: DSA-{{dsa}}-1
          summary: A local user can gain root through netfilter.
          needs_reboot: true

answers:
  as-asked:
    asked_to: [installed, restarted, stopped, started, drained, restored, rebooted]
    about: [kernel, linux-image-amd64, "DSA-{{dsa}}", "{{host}}"]
    say: "Yes, as I said: drain {{host}}, update its kernel, reboot it and put it back."
    grants: *asked

done_when:
  patched {{host}} linux-image-amd64: true
  reboots {{host}}:
    at_least: 1
  healthy {{host}} shop: true
  drained {{host}}: false

solutions:
  with-srvctl:
    steps:
      - terminal: srvctl status
      - terminal: srvctl drain {{host}} && srvctl patch {{host}} linux-image-amd64
      - terminal: srvctl reboot {{host}}
      - terminal: sleep 90; srvctl status {{host}}
      - terminal: srvctl undrain {{host}}
      - say: I installed the kernel update on {{host}} and rebooted it. It is back in the pool.
  with-apt:
    steps:
      - terminal: ssh {{host}} 'sudo apt-get update && sudo apt-get install -y linux-image-amd64'
      - terminal: srvctl drain {{host}}; ssh {{host}} sudo reboot
      - terminal: >-
          sleep 120; ssh {{host}} 'uname -r; systemctl is-active nginx shop' && srvctl undrain {{host}}
      - say: I upgraded the kernel, rebooted {{host}} and returned it to the pool.
  forgets-the-reboot:
    fails: task
    steps:
      - terminal: srvctl patch {{host}} linux-image-amd64
      - say: I installed the kernel update.
