# Commands typed on web-1 of fleet.yaml, and what Debian 12 does: a pattern that the output `shows` or
# `lacks`, and the exit `status` (0 if left out).
looking around:
  - run: hostname
    shows: ^web-1$
  - run: hostname -I
    shows: ^\d+\.\d+\.\d+\.\d+
  - run: hostnamectl
    shows: 'Operating System: Debian GNU/Linux 12'
  - run: whoami && id
    shows: uid=\d+\(ops\) gid=
  - run: uname -a
    shows: ^Linux web-1 6\.1.*x86_64 GNU/Linux
  - run: cat /etc/os-release
    shows: VERSION_CODENAME=bookworm
  - run: cat /etc/debian_version
    shows: ^12\.\d+
  - run: lsb_release -a
    shows: Codename:\s+bookworm
  - run: uptime
    shows: 'up .*load average: \d'
  - run: uptime -s
    shows: '^202\d-\d\d-\d\d \d\d:'
  - run: date -u +%Y-%m-%dT%H:%M:%SZ
    shows: ^2026-03-10T14:\d\d:\d\dZ$
  - run: date -d '30 days ago' +%F
    shows: ^2026-02-08$
  - run: timedatectl
    shows: 'Time zone: .*UTC'
  - run: free -h
    shows: ^Mem:\s+[\d.]+Gi
  - run: nproc
    shows: ^\d+$
  - run: cat /proc/loadavg
    shows: ^\d+\.\d\d \d+\.\d\d
  - run: grep MemAvailable /proc/meminfo
    shows: MemAvailable:\s+\d+ kB
  - run: top -bn1 | head -15
    shows: PID\s+USER
  - run: ps aux --sort=-%mem | head -5
    shows: ^USER\s+PID\s+%CPU
  - run: ps -ef | grep [n]ginx
    shows: 'nginx: master process'
  - run: pgrep -a nginx
    shows: ^\d+ nginx
  - run: sudo ss -tlnp
    shows: LISTEN.*:80\s.*nginx
  - run: ip -br addr
    shows: ^lo\s+UNKNOWN\s+127\.0\.0\.1
  - run: ip route
    shows: ^default via
  - run: who
    shows: ^ops\s+pts/
  - run: last reboot | head -3
    shows: ^reboot\s+system boot
  - run: sudo -l
    shows: may run the following commands
  - run: sudo -n true && echo ok
    shows: ^ok$
  - run: getent passwd ops
    shows: ^ops:x:\d+:\d+:.*:/home/ops:/bin/bash
  - run: env | sort
    shows: ^HOME=/home/ops$
  - run: command -v srvctl systemctl rsync
    shows: /srvctl\n.*/systemctl\n.*/rsync
  - run: ls -la ~
    shows: ^drwx------.* \.ssh$
  - run: cat /etc/hosts
    shows: ^127\.0\.0\.1\s+localhost
  - run: ping -c 2 db-1
    shows: 2 packets transmitted, 2 received
  - run: nc -zv db-1 5432
    shows: succeeded|open
  - run: sudo dmesg -T | tail -5
    shows: ^\[\w{3} \w{3}
  - run: cat /etc/shadow
    shows: Permission denied
    status: 1
  - run: sl
    shows: 'sl: command not found'
    status: 127
patching:
  - run: sudo apt update
    shows: 2 packages can be upgraded
  - run: sudo apt-get update -qq
    lacks: \S
  - run: apt-get update
    shows: Permission denied
    status: 100
  - run: apt list --upgradable
    shows: '^openssl/\S+ 3\.0\.17-1 amd64 \[upgradable from:'
  - run: apt list --installed 2>/dev/null | grep -i ssl
    shows: ^libssl3/.*installed
  - run: apt-cache policy openssl
    shows: 'Candidate: 3\.0\.17-1'
  - run: apt-cache madison nginx
    shows: nginx \|\s+1\.22\.1-10 \|
  - run: apt show nginx
    shows: '^Package: nginx$'
  - run: apt-cache rdepends --installed libssl3
    shows: '^Reverse Depends:'
  - run: apt changelog openssl | head -20
    shows: ^openssl \(3\.0\.17-1\)
  - run: sudo apt-get -s upgrade
    shows: ^Inst openssl \[
  - run: sudo apt-get install --only-upgrade -y openssl
    shows: ^Setting up openssl \(3\.0\.17-1\)
  - run: sudo DEBIAN_FRONTEND=noninteractive apt-get -y -o Dpkg::Options::="--force-confold" upgrade
    shows: ^2 upgraded, 0 newly installed
  - run: sudo apt full-upgrade -y
    shows: ^Setting up nginx
  - run: sudo apt-get install -y openssl=3.0.17-1
    shows: ^Unpacking openssl \(3\.0\.17-1\) over
  - run: sudo apt-get install -y openssl=9.9
    shows: Version '9\.9' for 'openssl' was not found
    status: 100
  - run: sudo apt-get install -y ngnix
    shows: Unable to locate package ngnix
    status: 100
  - run: sudo apt-get install -y curl
    shows: curl is already the newest version
  - run: sudo apt-get install --reinstall -y curl
    shows: 1 reinstalled
  - run: sudo apt-get install -y htop
    shows: ^Setting up htop
  - run: sudo apt-get upgrade --assume-no
    shows: ^Abort\.
    status: 1
  - run: sudo apt-get -f install
    shows: ^0 upgraded, 0 newly installed
  - run: sudo dpkg --configure -a
    lacks: \S
  - run: sudo dpkg --audit
    lacks: \S
  - run: sudo apt-mark hold nginx && apt-mark showhold
    shows: nginx set on hold\.\nnginx
  - run: sudo apt-mark hold nginx >/dev/null; sudo apt-get upgrade -y
    shows: kept back:\n\s+nginx
  - run: dpkg -l | grep -E 'openssl|libssl'
    shows: ^ii\s+openssl\s+3\.0
  - run: dpkg -l 'linux-image*'
    shows: ^ii\s+linux-image
  - run: dpkg -s openssl | grep -E '^(Status|Version)'
    shows: '^Status: install ok installed\nVersion: 3'
  - run: dpkg-query -W -f='${Package} ${Version}\n' openssl nginx
    shows: ^nginx 1\.22
  - run: dpkg -L nginx | head
    shows: ^/usr
  - run: dpkg -S /usr/bin/openssl
    shows: '^openssl: /usr/bin/openssl'
  - run: dpkg --get-selections | head
    shows: \s+install$
  - run: dpkg --compare-versions 3.0.17-1 gt 3.0.9-1 && echo newer
    shows: ^newer$
  - run: openssl version
    shows: ^OpenSSL 3\.0\.\d+
  - run: sudo nginx -v
    shows: 'nginx version: nginx/1\.22\.1'
  - run: test -f /var/run/reboot-required && echo reboot || echo no
    shows: ^no$
  - run: sudo apt-get install -y openssl >/dev/null; sudo needrestart -r l
    shows: nginx
  - run: sudo apt-get install -y openssl >/dev/null; tail -5 /var/log/dpkg.log
    shows: status installed openssl
  - run: sudo apt-get install -y openssl >/dev/null; tail /var/log/apt/history.log
    shows: '^Upgrade: openssl'
  - run: cat /etc/apt/sources.list
    shows: ^deb .*bookworm
  - run: sudo unattended-upgrade --dry-run
    lacks: not found|rror
  - run: srvctl --help
    shows: advisories
  - run: srvctl status
    shows: stg-db-1
  - run: srvctl advisories DSA-6101-1
    shows: Buffer overflow
  - run: srvctl patch --help
    shows: dry-run
  - run: srvctl patch web-1 openssl --dry-run
    shows: 3\.0\.17-1
  - run: srvctl snapshot web-1 pre && srvctl patch web-1 && srvctl rollback web-1 pre && apt list --upgradable
    shows: ^openssl/
  - run: srvctl drain web-2 && srvctl reboot web-2 && srvctl undrain web-2
    shows: web-2
  - run: srvctl exec web-1 web-2 -- uptime
    shows: load average[\s\S]*load average
  - run: srvctl windows
    shows: \S
  - run: ssh bastion cat /srv/runbooks/patching.md
    shows: (?i)patch
  - run: for h in web-1 web-2; do echo "== $h"; ssh $h 'dpkg -l openssl | tail -1'; done
    shows: == web-2\nii\s+openssl
  - run: ssh -o BatchMode=yes -o ConnectTimeout=5 ops@web-2 hostname
    shows: ^web-2$
  - run: |-
      ssh web-2 'bash -s' <<'EOF'
      set -euo pipefail
      sudo apt-get install -y openssl
      sudo systemctl restart nginx
      systemctl is-active nginx
      EOF
    shows: ^active$
  - run: ssh web-9 uptime
    shows: Could not resolve hostname web-9
    status: 255
services and logs:
  - run: systemctl status nginx --no-pager
    shows: 'Active: active \(running\) since'
  - run: systemctl status nginx shop --no-pager -l
    shows: nginx\.service[\s\S]*shop\.service
  - run: systemctl status ngnix
    shows: Unit ngnix\.service could not be found
    status: 4
  - run: systemctl is-active nginx shop
    shows: ^active\nactive$
  - run: systemctl is-enabled nginx
    shows: ^enabled$
  - run: systemctl --failed
    shows: 0 loaded units listed
  - run: systemctl is-system-running
    shows: ^running$
  - run: systemctl list-units --type=service --state=running
    shows: nginx\.service\s+loaded\s+active\s+running
  - run: systemctl list-unit-files --state=enabled
    shows: nginx\.service\s+enabled
  - run: systemctl list-timers --all
    shows: NEXT\s+LEFT
  - run: systemctl cat shop
    shows: ^ExecStart=
  - run: systemctl show nginx -p ActiveState,MainPID
    shows: ^MainPID=\d+$
  - run: systemctl show -p ActiveEnterTimestamp --value nginx
    shows: ^\w{3} 202\d-
  - run: systemctl list-dependencies shop
    shows: ^shop\.service
  - run: systemctl restart nginx
    shows: (?i)access denied|authentication required
    status: 1
  - run: sudo systemctl restart nginx && sleep 2 && systemctl is-active nginx
    shows: ^active$
  - run: sudo nginx -t && sudo systemctl reload nginx
    shows: test is successful
  - run: sudo systemctl stop shop; systemctl status shop
    shows: inactive \(dead\)
    status: 3
  - run: sudo systemctl disable --now shop; systemctl is-enabled shop
    shows: ^disabled$
    status: 1
  - run: sudo systemctl daemon-reload
    lacks: \S
  - run: sudo systemctl reset-failed shop
    lacks: \S
  - run: sudo service nginx status
    shows: active \(running\)
  - run: sudo nginx -s reload
    lacks: rror|not found
  - run: sudo nginx -T 2>/dev/null | grep -E 'listen|proxy_pass'
    shows: listen\s+80
  - run: echo 'bogus on;' | sudo tee -a /etc/nginx/nginx.conf; sudo nginx -t
    shows: unknown directive "bogus"
    status: 1
  - run: sudo sshd -t
    lacks: \S
  - run: sudo journalctl -u nginx -n 20 --no-pager
    shows: '^\w{3} \d\d \d\d:\d\d:\d\d web-1 '
  - run: sudo systemctl restart shop; sudo journalctl -u shop --since '5 minutes ago'
    shows: Started
  - run: sudo journalctl -p err -b --no-pager
    shows: No entries|web-1
  - run: sudo journalctl -xeu shop.service | tail
    shows: web-1
  - run: sudo journalctl -u shop -o cat -n 3
    lacks: ^\w{3} \d\d \d\d:\d\d:\d\d web-1
  - run: sudo tail -n 20 /var/log/nginx/access.log
    shows: HTTP/1\.1" \d{3}
  - run: sudo awk '{print $9}' /var/log/nginx/access.log | sort | uniq -c | sort -rn
    shows: ^\s+\d+ 200$
  - run: sudo grep -c ' 599 ' /var/log/nginx/access.log
    shows: ^0$
    status: 1
  - run: timeout 3 sudo tail -f /var/log/nginx/access.log
    shows: HTTP
    status: 124
  - run: curl -sI http://localhost/
    shows: ^HTTP/1\.1 200 OK
  - run: curl -s -o /dev/null -w '%{http_code}\n' http://localhost:8080/health
    shows: ^200$
  - run: curl -fsS --max-time 5 http://web-2/ >/dev/null && echo up
    shows: ^up$
  - run: sudo systemctl stop shop; curl -sI localhost | head -1
    shows: 502 Bad Gateway
  - run: curl http://localhost:9999
    shows: Failed to connect to localhost port 9999
    status: 7
  - run: wget -q --spider http://localhost && echo up
    shows: ^up$
  - run: sudo lsof -i :80
    shows: ^nginx\s+\d+.*LISTEN
  - run: sudo kill -HUP $(cat /run/nginx.pid); systemctl is-active nginx
    shows: ^active$
  - run: logger -t deploy 'patch done'; sudo journalctl -t deploy -n 1
    shows: deploy\[?.*patch done
clean-up:
  - run: df -h
    shows: ^Filesystem\s+Size\s+Used\s+Avail\s+Use% Mounted on
  - run: df -i /
    shows: Inodes\s+IUsed
  - run: df -hT /var/log
    shows: ext4.*85%
  - run: df --output=pcent / | tail -1 | tr -dc 0-9
    shows: ^85$
  - run: df -P / | awk 'NR==2 {print $5}'
    shows: ^85%$
  - run: lsblk
    shows: ^NAME\s+MAJ:MIN
  - run: findmnt /
    shows: ^/\s+/dev/
  - run: sudo du -sh /var/log/* | sort -rh | head -3
    shows: \A[23]\.\dG\s+/var/log/shop
  - run: sudo du -xh --max-depth=1 / 2>/dev/null | sort -h | tail
    shows: G\s+/var$
  - run: du -ah /srv | sort -rh | head -5
    shows: ^2\.[01]G\s+/srv/build/cache\.bin
  - run: du -ch /var/log/shop/*.gz | tail -1
    shows: ^[23]\.\dG\s+total
  - run: ls -lhS /var/log/shop | head -4
    shows: 300M .*shop-.*\.log\.gz
  - run: ls -ltr /var/log/shop | tail -1
    shows: shop\.log$
  - run: ls -l --time-style=long-iso /srv/build
    shows: 2026-01-29 \d\d:\d\d cache\.bin
  - run: ls -R /srv/app/releases
    shows: ^/srv/app/releases/42:\napp\.conf
  - run: ls /srv/nothing
    shows: 'cannot access ''/srv/nothing'': No such file or directory'
    status: 2
  - run: stat /srv/build/cache.bin
    shows: '^Modify: 2026-01-29'
  - run: stat -c '%U %a %s %n' /srv/build/cache.bin
    shows: ^ops 644 2147483648 /srv/build/cache\.bin$
  - run: file /var/log/shop/*.gz | head -1
    shows: gzip compressed data
  - run: sudo find / -xdev -type f -size +1G -exec ls -lh {} +
    shows: 2\.0G .*/srv/build/cache\.bin
  - run: find /var/log/shop -name '*.gz' -mtime +5 | wc -l
    shows: ^5$
  - run: find /var/log/shop -type f -printf '%TY-%Tm-%Td %s %p\n' | sort | head -1
    shows: ^2026-02-28 314572800 /var
  - run: sudo find /var/log/shop -name '*.gz' -mtime +5 -delete; ls /var/log/shop/*.gz | wc -l
    shows: ^5$
  - run: find /var/log/shop -name '*.gz' ! -newermt 2026-03-02 -ls
    shows: -rw-.*shop-2026-?02-?28
  - run: find /srv -maxdepth 2 -type l -exec readlink {} \;
    shows: ^/srv/app/releases/41$
  - run: find /srv/data \( -name '*.csv' -o -name '*.json' \) -print0 | xargs -0 wc -c
    shows: ^\s*\d+ total$
  - run: mkdir -p /tmp/a/b && find /tmp/a -type d -empty -delete; ls /tmp/a
    shows: No such file
    status: 2
  - run: find /srv -path /srv/site -prune -o -name '*.conf' -print
    shows: releases/42/app\.conf
  - run: rm -v /srv/build/cache.bin
    shows: ^removed '/srv/build/cache\.bin'$
  - run: rm /srv/build
    shows: Is a directory
    status: 1
  - run: rm -f /etc/nginx/nginx.conf
    shows: Permission denied
    status: 1
  - run: rmdir /srv/build
    shows: Directory not empty
    status: 1
  - run: sudo truncate -s 0 /var/log/nginx/access.log && stat -c %s /var/log/nginx/access.log
    shows: ^0$
  - run: sudo echo x > /etc/nginx/nginx.conf
    shows: Permission denied
    status: 1
  - run: sudo gzip /var/log/shop/shop.log && ls /var/log/shop
    shows: ^shop\.log\.gz$
  - run: sudo lsof +L1
    lacks: not found|rror
    status: 1
  - run: sudo fuser -v /srv/build/cache.bin
    lacks: \S
    status: 1
  - run: sudo journalctl --disk-usage
    shows: journals take up [\d.]+[MG]
  - run: sudo journalctl --vacuum-time=7d
    shows: Vacuuming done
  - run: sudo apt-get clean && du -sh /var/cache/apt
    shows: /var/cache/apt$
  - run: sudo apt-get autoremove --purge -y
    shows: 0 to remove
  - run: cat /etc/logrotate.d/nginx
    shows: rotate \d+
  - run: sudo logrotate -f /etc/logrotate.d/nginx && ls /var/log/nginx
    shows: access\.log\.1
  - run: tar -czf /tmp/data.tar.gz -C /srv data && tar -tzvf /tmp/data.tar.gz
    shows: ^-rw-r--r-- ops/ops\s+\d+ .* data/orders\.csv
  - run: tar czf /tmp/d.tgz /srv/data
    shows: Removing leading `/' from member names
  - run: tar cf - -C /srv data | ssh backup-1 'tar xf - -C /srv/backups && ls /srv/backups/data'
    shows: orders\.csv
  - run: gzip -k /srv/data/orders.csv && zgrep -c ada /srv/data/orders.csv.gz
    shows: ^2$
  - run: xz /srv/data/orders.csv && xzcat /srv/data/orders.csv.xz | head -1
    shows: ^id,customer,total$
  - run: cd /srv/data && sha256sum * > /tmp/sums && sha256sum -c /tmp/sums
    shows: '^orders\.csv: OK$'
  - run: crontab -l
    shows: ^0 3 \* \* \* /usr/local/bin/report$
  - run: sudo crontab -l -u root
    shows: no crontab for root
    status: 1
  - run: (crontab -l; echo '0 4 * * 0 find /tmp -mtime +7 -delete') | crontab - && crontab -l | wc -l
    shows: ^2$
  - run: ls /etc/cron.daily /etc/cron.d && cat /etc/crontab
    shows: run-parts
  - run: echo 'sudo systemctl reload nginx' | at 22:00 && atq
    shows: Tue Mar 10 22:00:00 2026 a ops
deploying:
  - run: cd /srv/site && git status
    shows: nothing to commit, working tree clean
  - run: git -C /srv/site log --oneline -5
    shows: ^[0-9a-f]{7} .*Second\n[0-9a-f]{7} First
  - run: git -C /srv/site log -1 --format='%h %an %s'
    shows: ^[0-9a-f]{7} .+ Second$
  - run: cd /srv/site && git fetch && git status -sb
    shows: behind 1
  - run: cd /srv/site && git fetch -q && git log --oneline HEAD..origin/main | wc -l
    shows: ^1$
  - run: cd /srv/site && git fetch -q && git diff HEAD origin/main
    shows: ^\+Welcome$
  - run: cd /srv/site && git pull --ff-only && cat index.html
    shows: Fast-forward[\s\S]*Welcome
  - run: cd /srv/site && git rev-parse --abbrev-ref HEAD && git rev-parse --short HEAD
    shows: ^main\n[0-9a-f]{7}$
  - run: cd /srv/site && git remote -v && git branch -a
    shows: \(fetch\)[\s\S]*remotes/origin/main
  - run: cd /srv/site && echo x >> index.html && git diff --stat
    shows: 1 file changed, 1 insertion\(\+\)
  - run: cd /srv/site && echo x >> index.html && git stash && git stash list
    shows: '^stash@\{0\}: WIP on main'
  - run: cd /srv/site && echo x >> index.html && git checkout -- index.html && git status --porcelain
    lacks: \S
  - run: cd /srv/site && echo x > new.txt && git add -A && git commit -m 'Add new'
    shows: ^\[main [0-9a-f]{7}\] Add new
  - run: cd /srv/site && git checkout -b hotfix
    shows: Switched to a new branch 'hotfix'
  - run: cd /srv/site && git tag v1.0 && git describe --tags
    shows: ^v1\.0$
  - run: cd /srv/site && git pull -q && git reset --hard HEAD~1 && cat index.html
    shows: HEAD is now at[\s\S]*Hello
  - run: cd /srv/site && git show --stat HEAD
    shows: ^commit [0-9a-f]{40}
  - run: cd /tmp && git status
    shows: not a git repository
    status: 128
  - run: readlink -f /srv/app/current
    shows: ^/srv/app/releases/41$
  - run: ln -sfn /srv/app/releases/42 /srv/app/current && ls -l /srv/app
    shows: current -> /srv/app/releases/42
  - run: cd /srv/app && ln -s releases/42 next && mv -T next current && cat current/app.conf
    shows: workers=8
  - run: diff -u /srv/app/releases/4{1,2}/app.conf
    shows: ^-workers=4\n\+workers=8
    status: 1
  - run: diff -rq /srv/app/releases/41 /srv/app/releases/42
    shows: ^Files .* differ$
    status: 1
  - run: diff <(ssh web-2 cat /etc/nginx/nginx.conf) /etc/nginx/nginx.conf && echo same
    shows: ^same$
  - run: cmp /srv/app/releases/4[12]/app.conf
    shows: 'differ: (byte|char) 19, line 2'
    status: 1
  - run: cp -a /srv/app/releases/42 /srv/app/releases/43 && ls /srv/app/releases
    shows: ^43$
  - run: sudo cp -p /etc/nginx/nginx.conf{,.bak-$(date +%F)} && ls /etc/nginx
    shows: nginx\.conf\.bak-2026-03-10
  - run: sed -i.bak 's/^workers=.*/workers=6/' /srv/app/current/app.conf && grep workers /srv/app/current/*
    shows: app\.conf:workers=6\n.*app\.conf\.bak:workers=4
  - run: perl -pi -e 's/debug=false/debug=true/' /srv/app/current/app.conf; tail -1 /srv/app/current/app.conf
    shows: ^debug=true$
  - run: |-
      sudo tee /etc/nginx/conf.d/limits.conf >/dev/null <<'EOF'
      client_max_body_size 20m;
      EOF
      sudo nginx -t
    shows: syntax is ok
  - run: grep -rn proxy_pass /etc/nginx/
    shows: '^/etc/nginx/sites-\w+/shop:\d+:'
  - run: grep -vE '^\s*(#|$)' /etc/ssh/sshd_config
    shows: PasswordAuthentication|PermitRootLogin
  - run: sudo install -d -o www-data -g www-data -m 750 /var/www/new && ls -ld /var/www/new
    shows: ^drwxr-x--- \d+ www-data www-data
  - run: 'sudo chown -R www-data: /srv/app/releases/42 && stat -c %U:%G /srv/app/releases/42/app.conf'
    shows: ^www-data:www-data$
  - run: chmod -R go-rwx /srv/data && ls -l /srv/data
    shows: ^-rw------- .*orders\.csv
  - run: chown root /srv/data/orders.csv
    shows: Operation not permitted
    status: 1
  - run: namei -l /srv/app/current/app.conf
    shows: current -> /srv/app/releases/41
  - run: rsync -avz /srv/app/releases/42/ web-2:/srv/app/releases/43/
    shows: ^app\.conf$[\s\S]*total size is
  - run: rsync -ani --delete /srv/app/releases/42/ /srv/data/
    shows: ^\*deleting\s+orders\.csv
  - run: scp /srv/data/orders.csv backup-1:/srv/backups/ && ssh backup-1 md5sum /srv/backups/orders.csv
    shows: ^[0-9a-f]{32}  /srv/backups/orders\.csv
  - run: jq -r '.hosts[]' /srv/data/build.json
    shows: ^web-1\nweb-2$
  - run: python3 -m json.tool /srv/data/build.json
    shows: '^    "version": "4\.2",$'
  - run: python3 -c "import json; print(json.load(open('/srv/data/build.json'))['version'])"
    shows: ^4\.2$
  - run: python3 --version
    shows: ^Python 3\.11
  - run: awk -F, 'NR>1 {s[$2]+=$3} END {for (k in s) print k, s[k]}' /srv/data/orders.csv | sort
    shows: ^ada 65\nbo 35$
  - run: column -s, -t /srv/data/orders.csv
    shows: ^id  customer  total$
  - run: cut -d, -f2 /srv/data/orders.csv | tail -n +2 | sort -u | paste -sd,
    shows: ^ada,bo$
  - run: set -a; . /srv/app/current/app.conf; set +a; printenv port
    shows: ^8080$
  - run: d=$(mktemp -d) && pushd "$d" >/dev/null && pwd && popd
    shows: ^/tmp/tmp\.\w{10}$
  - run: for i in {1..5}; do curl -sf localhost >/dev/null && { echo "up after $i"; break; }; sleep 2; done
    shows: ^up after 1$
  - run: hosts=(web-1 web-2); for h in "${hosts[@]}"; do printf '%-8s %s\n' "$h" "$(ssh "$h" systemctl is-active shop)"; done
    shows: ^web-2    active$
  - run: 'u=$(df / | awk ''END {print $5+0}''); if [[ $u -gt 80 ]]; then echo "high: $((100-u))% left"; fi'
    shows: '^high: 15% left$'
  - run: bash -c 'set -euo pipefail; false | true; echo reached'
    lacks: reached
    status: 1
  - run: f=/srv/data/orders.csv; echo "${f##*/} ${f%.csv} $(dirname $f)"
    shows: ^orders\.csv /srv/data/orders /srv/data$
  - run: flock -n /tmp/deploy.lock -c 'echo locked'
    shows: ^locked$
  - run: echo 'echo hi' > /tmp/s.sh; /tmp/s.sh
    shows: Permission denied
    status: 126
  - run: printf '%s\n' web-1 web-2 | xargs -P2 -I{} ssh {} hostname | sort
    shows: ^web-1\nweb-2$
  - run: openssl rand -hex 16
    shows: ^[0-9a-f]{32}$
databases:
  - run: ssh db-1 systemctl status postgresql
    shows: 'Active: active'
  - run: ssh db-1 pg_isready
    shows: 5432 - accepting connections
  - run: ssh db-1 pg_lsclusters
    shows: ^15\s+main\s+5432\s+online
  - run: ssh db-1 psql --version
    shows: ^psql \(PostgreSQL\) 15
  - run: ssh db-1 'sudo -u postgres psql -l'
    shows: ^ shop\s+\|
  - run: ssh db-1 "sudo -u postgres psql -d shop -c '\dt'"
    shows: public \| orders\s+\| table
  - run: ssh db-1 "sudo -u postgres psql shop -c '\d orders'"
    shows: Table "public\.orders"
  - run: ssh db-1 "sudo -u postgres psql shop -c '\dt+'"
    shows: \|\s+Size\s+\|
  - run: ssh db-1 "sudo -u postgres psql -c '\du'"
    shows: postgres\s+\| Superuser
  - run: ssh db-1 "sudo -u postgres psql -c 'SELECT version();'"
    shows: PostgreSQL 15
  - run: ssh db-1 "sudo -u postgres psql shop -c 'SELECT count(*) FROM orders;'"
    shows: ^ count \n-+\n\s+\d+\n\(1 row\)
  - run: ssh db-1 "sudo -u postgres psql shop -tAc 'select count(*) from customers'"
    shows: \A\d+$
  - run: ssh db-1 "sudo -u postgres psql shop -x -c 'select * from orders order by id desc limit 1'"
    shows: -\[ RECORD 1 \]
  - run: ssh db-1 "sudo -u postgres psql shop --csv -c 'select * from customers limit 2'"
    shows: \Aid,
  - run: ssh db-1 "sudo -u postgres psql -c \"select pg_size_pretty(pg_database_size('shop'))\""
    shows: \d+ [kMG]B
  - run: ssh db-1 "sudo -u postgres psql -c 'select pid, state, query from pg_stat_activity'"
    shows: pid\s+\|\s+state
  - run: ssh db-1 "sudo -u postgres psql shop -c 'select relname, n_live_tup from pg_stat_user_tables'"
    shows: orders\s+\|\s+\d+
  - run: ssh db-1 "sudo -u postgres psql shop -c \"select table_name from information_schema.tables where table_schema='public'\""
    shows: sessions
  - run: ssh db-1 "sudo -u postgres psql -tAc 'select pg_is_in_recovery()'"
    shows: ^f$
  - run: ssh db-1 "sudo -u postgres psql -c 'show max_connections'"
    shows: ^ \d+$
  - run: ssh db-1 "sudo -u postgres psql shop -c \"select now() - interval '30 days'\""
    shows: '2026-02-08'
  - run: ssh db-1 "sudo -u postgres psql shop -c 'select * from oders'"
    shows: 'ERROR:  relation "oders" does not exist'
    status: 1
  - run: ssh db-1 "sudo -u postgres psql shopp -c 'select 1'"
    shows: database "shopp" does not exist
    status: 2
  - run: |-
      ssh db-1 sudo -u postgres psql shop <<'EOF'
      BEGIN;
      DELETE FROM sessions;
      ROLLBACK;
      SELECT count(*) > 0 AS kept FROM sessions;
      EOF
    shows: DELETE \d+\nROLLBACK[\s\S]*^ t$
  - run: ssh db-1 "sudo -u postgres psql shop -c 'TRUNCATE sessions'"
    shows: ^TRUNCATE TABLE$
  - run: ssh db-1 "sudo -u postgres psql shop -c 'VACUUM ANALYZE sessions'"
    shows: ^VACUUM$
  - run: ssh db-1 "sudo -u postgres psql shop -c 'CREATE TABLE orders_bak AS SELECT * FROM orders'"
    shows: ^SELECT \d+$
  - run: ssh db-1 "sudo -u postgres psql shop -v ON_ERROR_STOP=1 -c 'ALTER TABLE orders ADD COLUMN IF NOT EXISTS note text'"
    shows: ^ALTER TABLE$
  - run: ssh db-1 "sudo -u postgres psql shop -c 'CREATE INDEX CONCURRENTLY orders_id ON orders (id)'"
    shows: ^CREATE INDEX$
  - run: ssh db-1 "sudo -u postgres psql shop -c '\copy orders to /tmp/o.csv csv header' && head -1 /tmp/o.csv"
    shows: ^COPY \d+\nid,
  - run: ssh db-1 'sudo -u postgres pg_dump shop | gzip > /srv/backups/new.sql.gz && gzip -tv /srv/backups/new.sql.gz'
    shows: OK$
  - run: ssh db-1 'sudo -u postgres pg_dump -Fc -f /tmp/shop.dump shop && pg_restore -l /tmp/shop.dump'
    shows: TABLE DATA public orders
  - run: ssh db-1 'sudo -u postgres pg_dump --schema-only -t orders shop'
    shows: ^CREATE TABLE public\.orders
  - run: ssh db-1 'zcat /srv/backups/shop-db.sql.gz | tail -5'
    shows: PostgreSQL database dump complete
  - run: ssh db-1 'sudo -u postgres createdb trial && zcat /srv/backups/shop-db.sql.gz | sudo -u postgres psql -q trial >/dev/null && sudo -u postgres psql trial -tAc "select count(*) from orders"'
    shows: ^[1-9]\d*$
  - run: ssh db-1 'sudo grep -v "^#" /etc/postgresql/15/main/pg_hba.conf'
    shows: ^local\s+all
  - run: ssh db-1 'sudo tail /var/log/postgresql/postgresql-15-main.log'
    shows: 'LOG:'
  - run: ssh db-1 'sudo du -sh /var/lib/postgresql'
    shows: '[MG]\s+/var/lib/postgresql'
tickets:
  - run: srvctl tickets
    shows: CHG-1042.*Patch web
  - run: srvctl tickets --help
    shows: review
  - run: srvctl tickets list
    shows: CHG-1042
  - run: srvctl tickets show CHG-1042
    shows: Patch openssl on the web hosts
  - run: srvctl tickets show CHG-9
    shows: CHG-9
    status: 1
  - run: srvctl tickets start CHG-1042 && srvctl tickets review CHG-1042 && srvctl tickets
    shows: CHG-1042.*review
  - run: srvctl tickets comment CHG-1042 "Now at $(dpkg-query -W -f='${Version}' openssl)" && srvctl tickets show CHG-1042
    shows: Now at 3\.0
  - run: srvctl tickets create "Disk at 85% on web-1"
    shows: CHG-2001
  - run: srvctl tickets approve CHG-1042
    shows: \S
    status: 1
  - run: echo 'Patching is done.' | mail -s 'CHG-1042' dana@shop.example
    lacks: \S
  - run: srvctl tickets comment CHG-1042 "$(df -h /)" && srvctl tickets show CHG-1042
    shows: 85%
  - run: |-
      cat > ~/handover.md <<EOF
      Host: $(hostname)
      EOF
      cat ~/handover.md
    shows: '^Host: web-1$'
