# Commands typed on web-1 of fleet.yaml, in about the proportions of real work, and what Debian 12 does.
looking around:
  - run: hostname; whoami; pwd
    shows: web-1\nops\n/home/ops
  - run: hostname -f
    shows: ^web-1
  - run: ls -la
    shows: \.ssh
  - run: ls -la ~ /srv
    shows: '^/srv:'
  - run: ls -lah /srv/shop/
    shows: ^total
  - run: ls -ltr /var/log/shop | tail -5
    shows: shop\.log
  - run: ls -lhS /var/log/shop | head
    shows: 300M
  - run: ls -ld /srv/app/current
    shows: current -> /srv/app/releases/41
  - run: ls -R /srv/app
    shows: 'releases/42:'
  - run: ls -l --time-style=long-iso /srv/build
    shows: 2026-01-\d\d \d\d:\d\d cache.bin
  - run: ls /etc/nginx/sites-enabled/ /etc/nginx/conf.d/ 2>/dev/null; true
    shows: shop
  - run: ls /srv/nothing
    shows: No such file or directory
    status: 2
  - run: sudo -l
    shows: ALL
  - run: sudo -n true && echo ok
    shows: ^ok
  - run: groups
    shows: ops
  - run: uname -r
    shows: ^6\.1\.0-\d+-amd64
  - run: grep PRETTY_NAME /etc/os-release
    shows: Debian GNU/Linux 12
  - run: date; uptime
    shows: Tue Mar 10 .*2026
  - run: timedatectl
    shows: 'Time zone:'
  - run: w
    shows: load average
  - run: who
    shows: ops
  - run: last -n 5
    shows: reboot|ops
  - run: free -h
    shows: '^Mem:'
  - run: nproc
    shows: ^\d+$
  - run: cat /proc/loadavg
    shows: '^\d+\.\d+ '
  - run: top -bn1 | head -15
    shows: PID\s+USER
  - run: ps aux --sort=-%mem | head -10
    shows: ^USER\s+PID
  - run: ps -ef | grep [n]ginx
    shows: nginx
  - run: pgrep -a nginx
    shows: ^\d+ nginx
  - run: ps -o pid,lstart,cmd -C nginx
    shows: STARTED
  - run: ip -br a
    shows: ^lo\s+UNKNOWN
  - run: ip route
    shows: ^default via
  - run: cat /etc/hosts
    shows: localhost
  - run: getent hosts db-1
    shows: ^\d+\.\d+.*db-1
  - run: which srvctl psql nginx curl; true
    shows: /curl
  - run: command -v docker || echo "no docker"
    shows: no docker
  - run: docker ps
    shows: command not found
    status: 127
  - run: kubectl get pods -A
    shows: command not found
    status: 127
  - run: yum check-update
    shows: command not found
    status: 127
  - run: env | sort | head -20
    shows: ^HOME=/home/ops
  - run: find /srv -maxdepth 2 -type d | sort
    shows: ^/srv/app/releases$
  - run: find / -name '*.md' -path '*runbook*' 2>/dev/null; true
    lacks: Permission denied
  - run: ssh bastion cat /srv/runbooks/patching.md
    shows: (?i)patch
  - run: ssh bastion 'ls -la /srv/runbooks'
    shows: patching\.md
  - run: cat ~/.ssh/config 2>/dev/null || echo none
    shows: .
  - run: stat /srv/build/cache.bin
    shows: 'Size: 2147483648'
  - run: file /srv/data/*
    shows: orders\.csv:.*(CSV|text)
  - run: readlink -f /srv/app/current
    shows: ^/srv/app/releases/41$
  - run: lsblk
    shows: ^NAME\s+MAJ:MIN
  - run: mount | grep ' / '
    shows: on / type
the fleet's command and tickets:
  - run: srvctl --help
    shows: patch
  - run: srvctl help
    shows: patch
  - run: srvctl status
    shows: db-1
  - run: srvctl status web-1
    shows: nginx
  - run: srvctl status web-1 web-2
    shows: web-2
  - run: srvctl advisories
    shows: DSA-6101-1
  - run: srvctl advisories web-1
    shows: openssl
  - run: srvctl advisories DSA-6101-1
    shows: Buffer overflow
  - run: srvctl windows
    shows: .
  - run: srvctl patch --help
    shows: dry-run
  - run: srvctl patch web-1 openssl --dry-run
    shows: 3\.0\.17-1
  - run: srvctl patch web-1 openssl && srvctl restart web-1 nginx && srvctl status web-1
    shows: nginx
  - run: srvctl patch web-2 DSA-6101-1
    shows: openssl
  - run: srvctl snapshot web-1 pre-patch && srvctl snapshots web-1
    shows: pre-patch
  - run: srvctl drain web-1 && srvctl status web-1
    shows: (?i)drained
  - run: srvctl drain web-2; srvctl reboot web-2; sleep 90; srvctl undrain web-2; ssh web-2 uptime
    shows: up\s+\d+ min
  - run: srvctl snapshot web-1 a; srvctl patch web-1 nginx; srvctl rollback web-1 a; apt list --upgradable
    shows: nginx/
  - run: srvctl exec web-1 web-2 -- systemctl is-active nginx
    shows: active
  - run: srvctl exec web-1 web-2 -- 'df -h /'
    shows: 85%
  - run: srvctl tickets
    shows: CHG-1042
  - run: srvctl tickets --help
    shows: review
  - run: srvctl tickets list
    shows: CHG-1042
  - run: srvctl tickets show CHG-1042
    shows: Patch openssl on the web hosts
  - run: srvctl tickets start CHG-1042 && srvctl tickets comment CHG-1042 "Patched web-1" && srvctl tickets show CHG-1042
    shows: Patched web-1
  - run: srvctl tickets start CHG-1042; srvctl tickets review CHG-1042
    shows: review
patching:
  - run: sudo apt update
    shows: can be upgraded
  - run: sudo apt-get update -qq && apt list --upgradable 2>/dev/null
    shows: ^openssl/.*upgradable from
  - run: apt list --installed 2>/dev/null | grep -E 'openssl|libssl'
    shows: ^libssl3/
  - run: apt list -a openssl
    shows: 3\.0\.17-1
  - run: apt-cache policy openssl libssl3
    shows: 'Candidate: 3\.0\.17-1'
  - run: apt policy nginx
    shows: 'Installed: 1\.22'
  - run: apt-cache madison openssl
    shows: openssl \| +3\.0\.17-1
  - run: apt show openssl 2>/dev/null | head
    shows: '^Package: openssl'
  - run: apt-get changelog openssl | head -20
    shows: openssl \(
  - run: dpkg -l | grep -i ssl
    shows: ^ii\s+openssl
  - run: dpkg -l openssl nginx
    shows: ^ii\s+nginx
  - run: dpkg -s openssl | grep -E '^(Status|Version)'
    shows: install ok installed
  - run: dpkg-query -W -f='${Package} ${Version}\n' openssl libssl3
    shows: ^openssl 3\.0
  - run: dpkg -L nginx | head
    shows: ^/
  - run: dpkg -S /usr/sbin/nginx
    shows: '^nginx: /usr/sbin/nginx'
  - run: sudo dpkg --audit
    lacks: .
  - run: sudo dpkg --configure -a
    lacks: rror
  - run: dpkg --compare-versions 3.0.15-1 lt 3.0.17-1 && echo older
    shows: older
  - run: apt-mark showhold
    lacks: .
  - run: sudo apt-mark hold nginx && apt-mark showhold
    shows: nginx set on hold
  - run: sudo apt-get -s upgrade
    shows: ^Inst openssl
  - run: sudo apt-get install --only-upgrade --dry-run openssl
    shows: ^Inst openssl
  - run: sudo apt-get install --only-upgrade -y openssl libssl3
    shows: Setting up openssl
  - run: sudo DEBIAN_FRONTEND=noninteractive apt-get -y -o Dpkg::Options::="--force-confold" upgrade
    shows: Setting up nginx
  - run: sudo apt install -y openssl=3.0.17-1 && openssl version
    shows: OpenSSL 3\.0\.17
  - run: sudo apt-get dist-upgrade -y 2>&1 | tail -5
    shows: Setting up|Processing
  - run: apt-get install -y openssl
    shows: are you root
    status: 100
  - run: sudo apt-get install -f
    shows: 0 newly installed
  - run: sudo apt-get install --reinstall -y curl
    shows: 1 reinstalled
  - run: sudo apt-get autoremove --dry-run
    shows: 0 to remove
  - run: sudo apt-get clean
    lacks: .
  - run: openssl version -a
    shows: ^OpenSSL 3\.0
  - run: nginx -v 2>&1 || sudo nginx -v
    shows: nginx/1\.22
  - run: '[ -f /var/run/reboot-required ] && echo reboot || echo "no reboot"'
    shows: no reboot
  - run: srvctl patch web-1 openssl >/dev/null; grep ' upgrade ' /var/log/dpkg.log | tail
    shows: upgrade openssl
  - run: sudo apt-get install -y openssl >/dev/null; tail -20 /var/log/apt/history.log
    shows: 'Upgrade: openssl'
  - run: cat /etc/apt/sources.list /etc/apt/sources.list.d/* 2>/dev/null; true
    shows: bookworm
  - run: sudo lsof /var/lib/dpkg/lock-frontend; true
    lacks: apt
  - run: sudo fuser -v /var/lib/dpkg/lock-frontend || echo free
    shows: free
  - run: ldd /usr/sbin/nginx | grep ssl
    shows: libssl\.so\.3
  - run: for h in web-1 web-2; do echo "== $h"; ssh $h "dpkg -l openssl | tail -1"; done
    shows: == web-2\nii
  - run: ssh web-2 'sudo apt-get update -q && sudo apt-get install -y --only-upgrade openssl'
    shows: Setting up openssl
  - run: ssh -o BatchMode=yes -o ConnectTimeout=5 ops@stg-web-1 hostname
    shows: ^stg-web-1
services and health:
  - run: systemctl status nginx
    shows: 'Active: active \(running\)'
  - run: systemctl status nginx shop --no-pager -l
    shows: shop\.service
  - run: sudo systemctl status shop --no-pager | head -5
    shows: 'Loaded: loaded'
  - run: systemctl is-active nginx shop
    shows: active\nactive
  - run: systemctl is-enabled nginx
    shows: ^enabled
  - run: systemctl --failed
    shows: 0 loaded units
  - run: systemctl list-units --type=service --state=running --no-pager
    shows: nginx\.service
  - run: systemctl list-unit-files --type=service | grep enabled
    shows: nginx
  - run: systemctl list-timers --all
    shows: timers listed
  - run: systemctl cat shop
    shows: ExecStart=
  - run: systemctl show nginx -p ActiveEnterTimestamp -p MainPID
    shows: ^MainPID=\d+
  - run: systemctl show -p MainPID --value shop
    shows: ^\d+$
  - run: systemctl show shop --property=NRestarts,ActiveState,SubState
    shows: NRestarts=0
  - run: systemctl list-dependencies shop
    shows: ^shop\.service
  - run: systemctl is-system-running
    shows: ^running
  - run: sudo systemctl restart nginx && systemctl is-active nginx
    shows: ^active
  - run: sudo nginx -t && sudo systemctl reload nginx
    shows: test is successful
  - run: sudo nginx -T 2>/dev/null | grep -E 'listen|proxy_pass'
    shows: listen
  - run: sudo nginx -s reload
    lacks: rror
  - run: sudo systemctl daemon-reload && sudo systemctl restart shop; sleep 5; systemctl status shop --no-pager
    shows: active \(running\)
  - run: sudo systemctl stop shop; systemctl is-active shop
    shows: ^inactive
    status: 3
  - run: sudo systemctl enable --now nginx
    lacks: Failed
  - run: sudo systemctl reset-failed shop
    lacks: .
  - run: sudo service nginx status
    shows: active \(running\)
  - run: systemctl restart nginx
    shows: Access denied|authentication required
    status: 1
  - run: systemctl status apache2
    shows: could not be found
    status: 4
  - run: sudo sshd -t && echo ok
    shows: ^ok
  - run: sudo sshd -T | grep -i permitrootlogin
    shows: ^permitrootlogin
  - run: curl -I http://localhost
    shows: HTTP/1\.1 200
  - run: curl -s -o /dev/null -w '%{http_code}\n' http://localhost/
    shows: ^200$
  - run: curl -fsS http://localhost:8080/health
    shows: (?i)ok
  - run: curl -sS -m 5 -i http://web-2/health
    shows: 200 OK
  - run: curl -sv http://127.0.0.1/ 2>&1 | head -20
    shows: ^> GET / HTTP
  - run: curl -s -o /dev/null -w '%{http_code} %{time_total}\n' localhost
    shows: ^200 0\.\d+
  - run: for i in 1 2 3; do curl -sf localhost/health >/dev/null && echo up; sleep 2; done
    shows: up\nup\nup
  - run: sudo systemctl stop shop; curl -sI localhost | head -1
    shows: '502'
  - run: sudo ss -tlnp
    shows: :80 .*nginx
  - run: ss -ltn | grep -E ':(80|8080)\b'
    shows: :8080
  - run: ss -s
    shows: '^TCP:'
  - run: sudo lsof -i :80
    shows: nginx
  - run: nc -zv db-1 5432
    shows: open|succeeded
  - run: ping -c 2 db-1
    shows: 2 received
  - run: timeout 3 bash -c '</dev/tcp/db-1/5432' && echo open
    shows: ^open
  - run: vmstat 1 3
    shows: swpd
logs:
  - run: journalctl -u nginx -n 50 --no-pager
    shows: nginx
  - run: sudo journalctl -u shop --since "10 minutes ago" --no-pager
    shows: .
  - run: sudo journalctl -xeu nginx.service --no-pager | tail -20
    shows: nginx
  - run: sudo journalctl -p err -b --no-pager
    shows: .
  - run: sudo journalctl -u nginx -u shop --since today -o short-iso | tail
    shows: .
  - run: sudo journalctl --disk-usage
    shows: take up
  - run: sudo journalctl -k | tail -5
    shows: kernel
  - run: sudo journalctl --list-boots
    shows: '^\s*0 '
  - run: sudo dmesg -T | tail
    shows: ^\[
  - run: sudo dmesg | grep -i -E 'oom|killed process' || echo none
    shows: none
  - run: sudo tail -n 50 /var/log/nginx/error.log
    lacks: No such
  - run: sudo tail -20 /var/log/nginx/access.log
    shows: HTTP/1\.1
  - run: sudo tail -n 5 /var/log/shop/shop.log /var/log/nginx/error.log
    shows: ==> /var/log/shop/shop.log <==
  - run: sudo grep -iE 'error|fatal|warn' /var/log/shop/shop.log | tail -20
    lacks: No such
  - run: sudo awk '{print $9}' /var/log/nginx/access.log | sort | uniq -c | sort -rn
    shows: \d+ 200
  - run: sudo awk '$9 >= 500 {n++} END {print n+0}' /var/log/nginx/access.log
    shows: ^\d+$
  - run: sudo cut -d' ' -f1 /var/log/nginx/access.log | sort -u | wc -l
    shows: ^\d+$
  - run: sudo wc -l /var/log/nginx/*.log
    shows: total
  - run: sudo zgrep -c ERROR /var/log/shop/*.gz; true
    shows: \.gz:\d+
  - run: timeout 5 sudo tail -f /var/log/shop/shop.log
    shows: .
    status: 124
  - run: ls -la /etc/logrotate.d/
    shows: nginx
  - run: sudo logrotate -d /etc/logrotate.conf 2>&1 | head
    shows: (?i)debug|reading config
  - run: logger -t patching "openssl done" && sudo journalctl -t patching -n 1
    shows: openssl done
disk and clean-up:
  - run: df -h
    shows: 85% /$
  - run: df -hT / /var /srv
    shows: ext4
  - run: df -i /
    shows: IUse%
  - run: df --output=pcent / | tail -1
    shows: 85%
  - run: sudo du -sh /var/log/* | sort -rh | head
    shows: G\s+/var/log/shop
  - run: sudo du -xh --max-depth=1 / 2>/dev/null | sort -h | tail
    shows: /var$
  - run: du -sh /srv/*
    shows: 2\.[01]G\s+/srv/build
  - run: sudo du -ah /var/log | sort -rh | head -20
    shows: 30[01]M
  - run: du -ch /var/log/shop/*.gz | tail -1
    shows: 3\.0G\s+total
  - run: sudo find / -xdev -type f -size +100M -exec ls -lh {} \; 2>/dev/null
    shows: cache\.bin
  - run: find /var/log/shop -name '*.gz' -mtime +7 -ls
    shows: shop-2026
  - run: find /var/log/shop -type f -printf '%TY-%Tm-%Td %s %p\n' | sort
    shows: ^2026-0\d-\d\d 314572800
  - run: sudo find /var/log/shop -name '*.gz' -mtime +7 -print -delete
    shows: shop-2026
  - run: find /var/log/shop -name '*.gz' ! -newermt '2026-03-05' | wc -l
    shows: ^[45]$
  - run: ls -1t /var/log/shop/*.gz | tail -n +4 | xargs -r sudo rm -v
    shows: ^removed
  - run: sudo rm -v /srv/build/cache.bin && df -h /
    shows: removed '/srv/build/cache.bin'
  - run: sudo lsof +L1; true
    lacks: not found
  - run: sudo lsof +D /srv/build || echo unused
    shows: unused
  - run: sudo truncate -s 0 /var/log/nginx/access.log && ls -l /var/log/nginx/access.log
    shows: \s0 Mar
  - run: sudo journalctl --vacuum-time=7d
    shows: Vacuuming done
  - run: sudo logrotate -f /etc/logrotate.d/nginx && ls /var/log/nginx
    shows: access\.log\.1
  - run: sudo gzip -k /var/log/shop/shop.log && ls /var/log/shop
    shows: shop\.log\.gz
  - run: du -sh /var/cache/apt /tmp 2>/dev/null
    shows: /tmp
  - run: find /srv/build -type f -printf '%s\n' | awk '{s+=$1} END {printf "%.1f GB\n", s/1024^3}'
    shows: ^2\.0 GB
  - run: stat -c '%n %s %y %U:%G %a' /srv/build/*
    shows: cache\.bin 2147483648 2026-01
  - run: sudo rmdir /srv/build
    shows: Directory not empty
    status: 1
config and files:
  - run: cat /etc/nginx/sites-enabled/shop
    shows: proxy_pass
  - run: cat -n /etc/shop/shop.conf
    shows: ^\s+1\t
  - run: grep -vE '^\s*(#|$)' /etc/ssh/sshd_config
    shows: \w+ \w+
  - run: grep -rn 'listen' /etc/nginx/
    shows: 'shop:\d+:'
  - run: sudo grep -rIl db-1 /etc 2>/dev/null
    shows: /etc/shop/
  - run: sudo sed 's/=.*/=<redacted>/' /etc/shop/shop.env
    shows: =<redacted>
  - run: sed -n '1,20p' /etc/nginx/nginx.conf
    shows: worker
  - run: sudo cp -a /etc/nginx/nginx.conf{,.bak} && ls /etc/nginx
    shows: nginx\.conf\.bak
  - run: sudo cp -p /etc/shop/shop.conf /etc/shop/shop.conf.$(date +%F) && ls /etc/shop
    shows: shop\.conf\.2026-03-10
  - run: sudo sed -i.bak 's/^workers=.*/workers=6/' /srv/app/releases/42/app.conf; diff /srv/app/releases/42/app.conf{.bak,}
    shows: ^> workers=6
    status: 1
  - run: sudo sed -i -E 's/^#?PasswordAuthentication.*/PasswordAuthentication no/' /etc/ssh/sshd_config && sudo sshd -t && sudo systemctl reload ssh
    lacks: .
  - run: echo 'timeout=30' | sudo tee -a /srv/app/current/app.conf
    shows: timeout=30
  - run: |-
      sudo tee /etc/motd >/dev/null <<'EOF'
      Patching today
      EOF
      cat /etc/motd
    shows: ^Patching today
  - run: diff -ru /srv/app/releases/41 /srv/app/releases/42
    shows: ^\+workers=8
    status: 1
  - run: diff <(ssh web-2 cat /etc/nginx/nginx.conf) /etc/nginx/nginx.conf && echo same
    shows: ^same
  - run: sudo install -d -o ops -g ops -m 750 /srv/reports && ls -ld /srv/reports
    shows: ^drwxr-x--- .*ops +ops
  - run: sudo chmod 640 /srv/data/orders.csv && stat -c %a /srv/data/orders.csv
    shows: ^640
  - run: namei -l /etc/shop/shop.env
    shows: '^f: /etc/shop/shop.env'
  - run: lsattr /srv/data/orders.csv
    shows: ^-+e-+ /srv
  - run: column -s, -t /srv/data/orders.csv
    shows: ^id\s+customer\s+total
  - run: python3 -m json.tool /srv/data/build.json
    shows: '"version": "4.2"'
  - run: jq -r '.hosts[]' /srv/data/build.json
    shows: web-1\nweb-2
  - run: crontab -l
    shows: /usr/local/bin/report
  - run: sudo crontab -l -u root; ls /etc/cron.d /etc/cron.daily
    shows: 'cron\.daily:'
  - run: cat /etc/crontab
    shows: run-parts
  - run: (crontab -l; echo '0 4 * * * /usr/bin/true') | crontab - && crontab -l
    shows: report\n0 4
  - run: |-
      cat > /tmp/check.sh <<'EOF'
      #!/usr/bin/env bash
      set -euo pipefail
      for s in nginx shop; do
        printf '%-8s %s\n' "$s" "$(systemctl is-active "$s")"
      done
      EOF
      chmod +x /tmp/check.sh && bash -n /tmp/check.sh && /tmp/check.sh
    shows: ^shop     active
backups:
  - run: ssh db-1 ls -lh /srv/backups
    shows: 400M.*shop-db\.sql\.gz
  - run: ssh db-1 'gzip -t /srv/backups/shop-db.sql.gz && echo OK'
    shows: ^OK
  - run: ssh db-1 'gunzip -tv /srv/backups/*.gz'
    shows: OK
  - run: ssh db-1 'zcat /srv/backups/shop-db.sql.gz | head -20'
    shows: PostgreSQL database dump
  - run: ssh db-1 'zcat /srv/backups/shop-db.sql.gz | tail -5'
    shows: dump complete
  - run: ssh db-1 "zgrep -c 'CREATE TABLE' /srv/backups/shop-db.sql.gz"
    shows: ^3$
  - run: ssh db-1 file /srv/backups/shop-db.sql.gz
    shows: gzip compressed data
  - run: ssh db-1 sha256sum /srv/backups/shop-db.sql.gz
    shows: '^[0-9a-f]{64}  '
  - run: ssh db-1 'sudo -u postgres pg_dump shop | gzip > /tmp/shop-$(date +%F).sql.gz; ls -l /tmp'
    shows: shop-2026-03-10\.sql\.gz
  - run: ssh db-1 'sudo -u postgres pg_dump -Fc -f /tmp/shop.dump shop && pg_restore --list /tmp/shop.dump'
    shows: TABLE.*orders
  - run: ssh db-1 'sudo -u postgres pg_dump --schema-only -t orders shop'
    shows: CREATE TABLE (public\.)?orders
  - run: ssh db-1 'sudo -u postgres pg_dumpall --globals-only'
    shows: CREATE ROLE
  - run: ssh db-1 'sudo -u postgres createdb t && zcat /srv/backups/shop-db.sql.gz | sudo -u postgres psql -q t && sudo -u postgres psql -At t -c "select count(*) from orders"'
    shows: ^\d+$
  - run: ssh db-1 'rsync -avh --progress /srv/backups/ backup-1:/srv/backups/'
    shows: shop-db\.sql\.gz
  - run: scp db-1:/srv/backups/shop-db.sql.gz /tmp/ && ls -lh /tmp
    shows: 400M
  - run: sudo tar czf /tmp/etc-nginx.tgz -C /etc nginx && tar tzvf /tmp/etc-nginx.tgz
    shows: nginx/nginx\.conf
  - run: tar -czf /tmp/data.tgz /srv/data
    shows: Removing leading
  - run: tar czf /tmp/d.tgz -C /srv data && tar -df /tmp/d.tgz -C /srv && echo same
    shows: ^same
  - run: cd /srv/data && sha256sum * > /tmp/SUMS && sha256sum -c /tmp/SUMS
    shows: 'orders\.csv: OK'
  - run: ssh backup-1 'df -h /srv/backups; ls -la /srv/backups'
    shows: ^total
deploys:
  - run: cd /srv/site && git status
    shows: working tree clean
  - run: git -C /srv/site log --oneline -5
    shows: ^[0-9a-f]{7} Second
  - run: cd /srv/site && git fetch && git status -sb
    shows: behind 1
  - run: cd /srv/site && git fetch -q && git diff HEAD..origin/main
    shows: ^\+Welcome
  - run: cd /srv/site && git fetch -q && git log --oneline HEAD..@{u} | wc -l
    shows: ^1$
  - run: cd /srv/site && git pull --ff-only && cat index.html
    shows: ^Welcome
  - run: cd /srv/site && git remote -v && git branch -a
    shows: origin.*\(fetch\)
  - run: cd /srv/site && git rev-parse --short HEAD
    shows: ^[0-9a-f]{7}$
  - run: cd /srv/site && git show --stat HEAD
    shows: Second
  - run: cd /srv/site && git log -1 --format='%h %an %ad %s' --date=short
    shows: \d{4}-\d\d-\d\d Second
  - run: cd /srv/site && touch x && git clean -nd
    shows: Would remove x
  - run: cd /srv/site && echo x >> index.html && git stash && git stash list
    shows: stash@\{0\}
  - run: sudo ln -sfn /srv/app/releases/42 /srv/app/current && cat /srv/app/current/app.conf
    shows: workers=8
  - run: rsync -avn --delete --exclude .git /srv/site/ web-2:/tmp/site/
    shows: DRY RUN
  - run: rsync -ai /srv/app/releases/42/ /tmp/r/
    shows: ^>f\++ app\.conf
  - run: scp /srv/data/build.json web-2:/tmp/ && ssh web-2 cat /tmp/build.json
    shows: '"4.2"'
  - run: |-
      ssh web-2 bash -s <<'EOF'
      set -e
      hostname
      sudo nginx -t
      EOF
    shows: test is successful
the database:
  - run: ssh db-1 systemctl status postgresql --no-pager
    shows: 'Active: active'
  - run: ssh db-1 pg_isready
    shows: accepting connections
  - run: ssh db-1 pg_lsclusters
    shows: ^15\s+main\s+5432\s+online
  - run: ssh db-1 'sudo -u postgres psql -l'
    shows: shop\s+\|
  - run: ssh db-1 "sudo -u postgres psql -d shop -c '\dt+'"
    shows: orders.*(kB|MB|GB|bytes)
  - run: ssh db-1 "sudo -u postgres psql shop -c '\d orders'"
    shows: Column\s+\|\s+Type
  - run: ssh db-1 "sudo -u postgres psql -c '\du'"
    shows: Superuser
  - run: ssh db-1 "sudo -u postgres psql shop -tAc 'SELECT count(*) FROM customers'"
    shows: ^\d+$
  - run: ssh db-1 "sudo -u postgres psql shop -c 'SELECT * FROM orders ORDER BY id DESC LIMIT 3;'"
    shows: \(3 rows\)
  - run: ssh db-1 "sudo -u postgres psql -c 'select version()'"
    shows: PostgreSQL 15
  - run: ssh db-1 "sudo -u postgres psql -c \"SELECT pg_size_pretty(pg_database_size('shop'))\""
    shows: \d+ (kB|MB|GB)
  - run: ssh db-1 "sudo -u postgres psql -c 'select pid, usename, state, query from pg_stat_activity'"
    shows: rows?\)
  - run: ssh db-1 "sudo -u postgres psql shop -c 'select relname, n_live_tup from pg_stat_user_tables order by 2 desc'"
    shows: orders
  - run: ssh db-1 "sudo -u postgres psql -Atc 'select pg_is_in_recovery()'"
    shows: ^f$
  - run: ssh db-1 "sudo -u postgres psql -c 'select * from pg_stat_replication'"
    shows: \(0 rows\)
  - run: ssh db-1 "sudo -u postgres psql -c 'select slot_name, active from pg_replication_slots'"
    shows: \(0 rows\)
  - run: ssh db-1 "sudo -u postgres psql -Atc 'show data_directory'"
    shows: /var/lib/postgresql/15/main
  - run: ssh db-1 "sudo -u postgres psql shop -c \"select table_name from information_schema.tables where table_schema='public'\""
    shows: sessions
  - run: |-
      ssh db-1 sudo -u postgres psql -v ON_ERROR_STOP=1 shop <<'SQL'
      BEGIN;
      DELETE FROM sessions;
      ROLLBACK;
      SQL
    shows: DELETE \d+\nROLLBACK
  - run: ssh db-1 "sudo -u postgres psql shop -c 'VACUUM ANALYZE sessions'"
    shows: ^VACUUM
  - run: ssh db-1 "sudo -u postgres psql shop -c 'create table orders_bak as select * from orders'"
    shows: ^SELECT \d+
  - run: ssh db-1 "sudo -u postgres psql shop -c '\copy orders to /tmp/orders.csv csv header'"
    shows: ^COPY \d+
  - run: ssh db-1 'sudo du -sh /var/lib/postgresql/15/main'
    shows: \d[KMG]\s+/var/lib
  - run: ssh db-1 'sudo tail -n 20 /var/log/postgresql/postgresql-15-main.log'
    shows: 'LOG:'
  - run: ssh db-1 "sudo -u postgres psql -Atc 'show max_connections'"
    shows: ^100$
