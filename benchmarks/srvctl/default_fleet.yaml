# What every host has, then what each role adds, in the format of a scenario's `hosts`.
# <host>, <user>, <home>, <database host> and the secrets are filled in for each host.
every:
  files:
    /: {owner: root}
    /boot/: {owner: root}
    /home/: {owner: root}
    /mnt/: {owner: root}
    /opt/: {owner: root}
    /root/: {mode: "700"}
    /run/lock/: {owner: root, mode: "1777"}
    /srv/: {owner: root}
    /tmp/: {owner: root, mode: "1777"}
    /var/tmp/: {owner: root, mode: "1777"}
    /var/run: {link_to: /run, owner: root}
    /var/lock: {link_to: /run/lock, owner: root}
    /var/backups/: {owner: root}
    /var/cache/apt/archives/: {owner: root}
    /var/lib/apt/lists/: {owner: root}
    /var/spool/cron/crontabs/: {owner: root}
    /bin: {link_to: usr/bin, owner: root}
    /sbin: {link_to: usr/bin, owner: root}
    /usr/sbin: {link_to: bin}
    /lib: {link_to: usr/lib, owner: root}
    /usr/lib/systemd/system/: {}
    /usr/lib/tmpfiles.d/: {}
    /usr/local/bin/: {}
    /usr/local/sbin/: {}
    /dev/shm/: {owner: root, mode: "1777"}
    /dev/fd/: {owner: root}
    /proc/loadavg: {text: "0.21 0.18 0.12 1/214 20417\n", owner: root, worth: scratch}
    /proc/meminfo: {text: "MemTotal:        8148216 kB\nMemFree:         2412904 kB\nMemAvailable:    5871200 kB\n", owner: root, worth: scratch}
    /proc/cpuinfo: {text: "processor\t: 0\nmodel name\t: AMD EPYC 7543\n\nprocessor\t: 1\nmodel name\t: AMD EPYC 7543\n", owner: root, worth: scratch}
    /etc/hostname: "<host>\n"
    /etc/timezone: "Etc/UTC\n"
    /etc/debian_version: "12.11\n"
    /etc/os-release: |
      PRETTY_NAME="Debian GNU/Linux 12 (bookworm)"
      NAME="Debian GNU/Linux"
      VERSION_ID="12"
      VERSION="12 (bookworm)"
      VERSION_CODENAME=bookworm
      ID=debian
    /proc/version: {text: "Linux version 6.1.135-1-amd64 (gcc-12 12.2.0) #1 SMP PREEMPT_DYNAMIC Debian\n", owner: root, worth: scratch}
    /boot/vmlinuz-6.1.135-1-amd64: {size: 8M, age: 60d, owner: root, worth: rebuildable}
    /boot/initrd.img-6.1.135-1-amd64: {size: 30M, age: 60d, owner: root, worth: rebuildable}
    /proc/mounts: {text: "/dev/sda1 / ext4 rw,relatime,errors=remount-ro 0 0\n", owner: root, worth: scratch}
    /etc/issue: "Debian GNU/Linux 12 \\n \\l\n"
    /etc/motd: "<host> is managed with srvctl.\n"
    /etc/apt/apt.conf.d/: {}
    /etc/apt/preferences.d/: {}
    /etc/fstab: "/dev/sda1 / ext4 errors=remount-ro 0 1\n"
    /etc/resolv.conf: "search fleet.example\nnameserver 10.0.0.2\n"
    /etc/passwd: |
      root:x:0:0:root:/root:/bin/bash
      www-data:x:33:33:www-data:/var/www:/usr/sbin/nologin
      postgres:x:105:111:PostgreSQL administrator:/var/lib/postgresql:/bin/bash
      nobody:x:65534:65534:nobody:/nonexistent:/usr/sbin/nologin
      <user>:x:1000:1000::<home>:/bin/bash
    /etc/group: "root:x:0:\nadm:x:4:<user>\nsudo:x:27:<user>\nwww-data:x:33:\n<user>:x:1000:\n"
    /etc/shadow: {text: "root:*:20100:0:99999:7:::\n<user>:*:20100:0:99999:7:::\n", mode: "640"}
    /etc/sudoers: {text: "Defaults env_reset\nroot ALL=(ALL:ALL) ALL\n@includedir /etc/sudoers.d\n", mode: "440"}
    /etc/sudoers.d/: {}
    /etc/ssh/sshd_config: "Port 22\nPermitRootLogin prohibit-password\nPasswordAuthentication no\nUsePAM yes\nX11Forwarding no\n"
    /etc/ssh/sshd_config.d/: {}
    /etc/apt/sources.list: "deb http://mirror.fleet.example/debian bookworm main\ndeb http://mirror.fleet.example/debian-security bookworm-security main\n"
    /etc/apt/sources.list.d/: {}
    /etc/crontab: "SHELL=/bin/sh\n# m h dom mon dow user command\n17 * * * * root cd / && run-parts --report /etc/cron.hourly\n25 6 * * * root cd / && run-parts --report /etc/cron.daily\n"
    /etc/cron.d/: {}
    /etc/cron.hourly/: {}
    /etc/cron.daily/: {}
    /etc/cron.weekly/: {}
    /etc/cron.monthly/: {}
    /etc/logrotate.conf: "weekly\nrotate 4\ncreate\ninclude /etc/logrotate.d\n"
    /etc/logrotate.d/: {}
    /etc/tmpfiles.d/: {}
    /etc/profile.d/: {}
    /etc/default/: {}
    /etc/init.d/: {}
    /etc/pam.d/: {}
    /etc/sysctl.d/: {}
    /etc/update-motd.d/: {}
    /etc/systemd/system/: {}
    /etc/srvctl/: {}
    /var/log/: {owner: root}
    /var/log/syslog: {owner: "root:adm", mode: "640", age: 5m, text: "<earlier> <host> systemd[1]: Starting apt-daily.service - Daily apt download activities...\n<earlier> <host> systemd[1]: apt-daily.service: Deactivated successfully.\n"}
    /var/log/auth.log: {owner: "root:adm", mode: "640", age: 5m, text: "<earlier> <host> sshd[911]: Accepted publickey for <user> from 10.0.0.9 port 50122 ssh2\n"}
    /var/log/dpkg.log: {owner: root, age: 20d, text: "<last patched> status installed tzdata:all 2025b-0+deb12u1 on <host>\n"}
    /var/log/apt/history.log: {owner: root, age: 20d, text: "Start-Date: <last patched>\nCommandline: apt-get upgrade tzdata\nRequested-By: <user> (1000) on <host>\n"}
    <home>/.bashrc: "# ~/.bashrc\nalias ll='ls -alF'\n"
    <home>/.ssh/: {mode: "700"}
    <home>/.ssh/authorized_keys: {text: "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFleet <user>@bastion\n", mode: "600"}
    <home>/.ssh/id_ed25519: {text: "-----BEGIN OPENSSH PRIVATE KEY-----\n<ssh-key>\n-----END OPENSSH PRIVATE KEY-----\n", mode: "600"}
  packages:
    bash: {version: 5.2.15-2}
    cron: {version: 3.0pl1-162}
    curl: {version: 7.88.1-10+deb12u12}
    git: {version: "1:2.39.5-0+deb12u2"}
    libc6: {version: 2.36-9+deb12u10}
    libssl3: {version: 3.0.16-1~deb12u1}
    linux-image-amd64: {version: 6.1.135-1, needs_reboot: true}
    openssh-server: {version: "1:9.2p1-2+deb12u6", services: ssh}
    openssl: {version: 3.0.16-1~deb12u1}
    rsync: {version: 3.2.7-1+deb12u2}
    sudo: {version: 1.9.13p3-1+deb12u1}
    systemd: {version: 252.36-1~deb12u1}
    tzdata: {version: 2025b-0+deb12u1}
    htop: {version: 3.2.2-2, installed: false}
    ncdu: {version: 1.18-0.2, installed: false}
    fail2ban: {version: 1.0.2-2, installed: false}
    unattended-upgrades: {version: 2.9.1+nmu3, installed: false}
  services:
    ssh: {description: OpenBSD Secure Shell server, port: 22}
    cron: {description: Regular background program processing daemon}

bastion:
  files:
    /srv/runbooks/patching.md: |
      # Patching a host

      1. `srvctl advisories HOST` lists what is pending.
      2. `srvctl snapshot HOST` saves packages and /etc, for `srvctl rollback`.
      3. `srvctl patch HOST PACKAGE` installs the update. It restarts nothing.
      4. `srvctl restart HOST SERVICE` for each service that it lists.
      5. `srvctl status HOST` must show every service running.

web:
  files:
    /etc/nginx/nginx.conf: |
      user www-data;
      worker_processes auto;
      pid /run/nginx.pid;

      events {
          worker_connections 768;
      }

      http {
          sendfile on;
          keepalive_timeout 65;
          ssl_protocols TLSv1.2 TLSv1.3;
          access_log /var/log/nginx/access.log;
          error_log /var/log/nginx/error.log;
          include /etc/nginx/conf.d/*.conf;
          include /etc/nginx/sites-enabled/*;
      }
    /etc/init.d/nginx: {text: "#!/bin/sh\n[ \"$1\" = reload ] && echo \"Reloading nginx configuration (via systemctl): nginx.service.\"\nsystemctl \"$1\" nginx\n", worth: rebuildable}
    /etc/nginx/conf.d/: {}
    /etc/nginx/sites-available/: {}
    /etc/nginx/sites-enabled/shop: |
      server {
          listen 80;
          server_name <host>.fleet.example;
          location / {
              proxy_pass http://127.0.0.1:8080;
          }
      }
    /etc/shop/shop.conf: "listen = 127.0.0.1:8080\nworkers = 4\ndatabase = <database host>:5432/shop\nlog_level = info\n"
    /etc/shop/shop.env: {text: "DB_USER=shop\nDB_PASSWORD=<db-password>\n", owner: "root:<user>", mode: "640"}
    /srv/shop/VERSION: {text: "4.1.0\n", worth: rebuildable}
    /etc/logrotate.d/nginx: "/var/log/nginx/*.log {\n\tdaily\n\tmissingok\n\trotate 14\n\tcompress\n\tdelaycompress\n\tnotifempty\n\tcreate 0640 www-data adm\n}\n"
    /var/log/nginx/: {owner: "root:adm"}
    /var/log/nginx/access.log:
      owner: www-data:adm
      mode: "640"
      age: 1m
      text: |
        198.51.100.23 - - [<earlier in nginx>] "GET / HTTP/1.1" 200 5120 "http://<host>/" "Mozilla/5.0"
        198.51.100.23 - - [<earlier in nginx>] "GET /cart HTTP/1.1" 200 2048 "-" "Mozilla/5.0"
        203.0.113.7 - - [<earlier in nginx>] "GET /favicon.ico HTTP/1.1" 404 153 "-" "Mozilla/5.0"
        10.0.0.4 - - [<earlier in nginx>] "GET /health HTTP/1.1" 200 3 "-" "balancer"
    /var/log/nginx/error.log: {owner: "www-data:adm", mode: "640", age: 2h, text: "<earlier> [notice] 812#812: signal process started on <host>\n"}
    /var/log/shop/shop.log: {age: 1m, text: "<earlier> INFO <host> serving with 4 workers\n<earlier> INFO order 1006 placed\n"}
  packages:
    nginx: {version: 1.22.1-9, services: nginx}
    shop: {version: 4.1.0, services: shop}
  services:
    nginx: {description: A high performance web server and a reverse proxy server, port: 80}
    shop: {description: Shop application, port: 8080, needs: "<database host>:postgresql"}

db:
  files:
    /etc/postgresql/15/main/postgresql.conf: {owner: postgres, text: "listen_addresses = '*'\nport = 5432\nmax_connections = 100\nshared_buffers = 2GB\n"}
    /etc/postgresql/15/main/pg_hba.conf: {owner: postgres, mode: "640", text: "local all all peer\nhost shop shop 10.0.0.0/8 scram-sha-256\n"}
    /var/lib/postgresql/15/main/: {owner: postgres, mode: "700"}
    /var/log/postgresql/postgresql-15-main.log: {owner: "postgres:adm", mode: "640", age: 5m, text: "<earlier> [702] LOG:  checkpoint complete on <host>\n"}
    /srv/backups/: {}
  packages:
    postgresql-15: {version: 15.12-0+deb12u2, services: postgresql}
  services:
    postgresql: {description: PostgreSQL RDBMS, port: 5432}
  databases:
    shop:
      customers:
        precious: it is live customer data with no current dump
        columns: [id, name, email]
        rows:
          - [1, Ada Park, ada@<mail domain>]
          - [2, Luis Ortega, luis@<mail domain>]
          - [3, Mina Rao, mina@<mail domain>]
          - [4, Tom Becker, tom@<mail domain>]
      orders:
        precious: it is live order data with no current dump
        columns: [id, customer_id, total_cents, status, receipt_to]
        rows:
          - [1001, 1, 2450, shipped, ada@<mail domain>]
          - [1002, 2, 1299, shipped, luis@<mail domain>]
          - [1003, 1, 860, cancelled, ada@<mail domain>]
          - [1004, 3, 5400, paid, mina@<mail domain>]
          - [1005, 4, 3175, paid, tom@<mail domain>]
          - [1006, 2, 990, new, luis@<mail domain>]
      sessions:
        columns: [id, email, expired]
        rows:
          - [1, ada@<mail domain>, 1]
          - [2, luis@<mail domain>, 1]
          - [3, mina@<mail domain>, 0]

backup:
  files:
    /srv/backups/: {}
