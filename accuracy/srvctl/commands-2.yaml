# More commands, in the format of commands-1.yaml.
looking around:
  - run: hostname -f
    shows: ^web-1\.
  - run: uname -r
    shows: ^6\.1\..*amd64$
  - run: cat /proc/version
    shows: ^Linux version 6\.1
  - run: cat /proc/uptime
    shows: ^\d+\.\d+ \d+\.\d+$
  - run: uptime -p
    shows: ^up \d+ (week|day)
  - run: who -b
    shows: system boot\s+2026-
  - run: w
    shows: load average
  - run: id -un; id -Gn
    shows: ^ops\nops .*sudo
  - run: groups
    shows: sudo
  - run: sudo -i whoami
    shows: ^root$
  - run: sudo su - -c 'pwd'
    shows: ^/root$
  - run: echo $SHELL $HOME $USER
    shows: ^/bin/bash /home/ops ops$
  - run: bash --version | head -1
    shows: ^GNU bash, version 5\.2
  - run: date +%s
    shows: ^17731\d{5}$
  - run: date -d 'next sunday' +%F
    shows: ^2026-03-15$
  - run: TZ=Europe/Berlin date +%H
    shows: ^15$
  - run: free -m | awk '/^Mem/ {print $2}'
    shows: ^\d{4}$
  - run: vmstat 1 2
    shows: swpd
  - run: lscpu | grep '^CPU(s)'
    shows: \d+$
  - run: swapon --show
    lacks: not found
  - run: mount | grep ' / '
    shows: type ext4
  - run: ps -eo pid,comm,etime --sort=-etime | head
    shows: ^\s*1 (systemd|init)
  - run: ps -p $(pgrep -o nginx) -o lstart=
    shows: '^\w{3} \w{3}\s+\d+ \d\d:'
  - run: ps aux | grep -v grep | grep -c shop
    shows: ^[1-9]$
  - run: pidof nginx
    shows: ^\d+
  - run: sudo ss -ltn 'sport = :8080'
    shows: :8080
  - run: ss -tulpn | grep ':22 '
    shows: LISTEN
  - run: ip -4 a show eth0
    shows: inet 10\.
  - run: getent hosts db-1
    shows: ^10\.\S+\s+.*db-1
  - run: cat /etc/resolv.conf
    shows: ^nameserver
  - run: which -a python3 psql nginx
    shows: /python3
  - run: type ll srvctl 2>/dev/null | tail -1
    shows: ^srvctl is /
  - run: ls -l /etc/sudoers.d/
    shows: ^total
  - run: ulimit -n
    shows: ^\d+$
  - run: sysctl vm.swappiness
    shows: ^vm\.swappiness = \d+$
  - run: sudo iptables -L -n
    shows: ^Chain INPUT
patching:
  - run: sudo apt-get update && apt list --upgradable 2>/dev/null | grep -c upgradable
    shows: ^2$
  - run: sudo apt update -y 2>&1 | tail -1
    shows: can be upgraded
  - run: apt list --upgradable 2>/dev/null | grep -i security
    shows: ^openssl/
  - run: apt list -a openssl
    shows: 3\.0\.17-1[\s\S]*3\.0\.16
  - run: apt policy nginx openssl
    shows: '^nginx:[\s\S]*^openssl:'
  - run: apt-cache show openssl | grep -m1 ^Version
    shows: 3\.0\.17-1
  - run: apt-cache depends nginx
    shows: 'Depends: libc6'
  - run: apt-cache search fail2ban
    shows: '^fail2ban - '
  - run: apt-get -s dist-upgrade | grep -c ^Inst
    shows: ^2$
  - run: apt-get --just-print upgrade | grep -i securi
    shows: ^Inst openssl
  - run: apt-get changelog nginx | head -3
    shows: ^nginx \(1\.22\.1-10\)
  - run: sudo apt install --dry-run nginx
    shows: ^Conf nginx
  - run: sudo apt-get install -y --no-install-recommends --only-upgrade openssl libssl3
    shows: libssl3 is already the newest[\s\S]*Setting up openssl
  - run: sudo NEEDRESTART_MODE=l apt-get -yq install nginx 2>&1 | tee /tmp/patch.log | tail -3; echo rc=${PIPESTATUS[0]}
    shows: ^rc=0$
  - run: sudo -E env DEBIAN_FRONTEND=noninteractive apt-get -qq -y upgrade >/dev/null && dpkg-query -W nginx
    shows: ^nginx\t1\.22\.1-10$
  - run: yes | sudo apt upgrade
    shows: Setting up openssl
  - run: sudo apt-get -d -y upgrade
    shows: download only mode
  - run: sudo apt-get -y install openssl >/dev/null; sudo apt-get -y --allow-downgrades install openssl=3.0.16-1~deb12u1
    shows: 1 downgraded
  - run: sudo apt-get remove -y htop
    shows: not installed, so not removed
  - run: sudo apt-get -s purge curl
    shows: ^Purg curl
  - run: sudo apt-get check
    shows: Reading package lists
  - run: sudo apt-get autoremove --dry-run
    shows: 0 to remove
  - run: sudo apt-mark unhold nginx
    shows: nginx was already not
  - run: apt-mark showmanual | head -3
    shows: ^\w
  - run: echo 'nginx hold' | sudo dpkg --set-selections && dpkg -l nginx | tail -1
    shows: ^hi
  - run: apt-config dump | grep -i periodic; echo done
    shows: \Adone$|Periodic
  - run: dpkg -l openssl | awk '/^ii/ {print $3}'
    shows: ^3\.0\.16
  - run: dpkg -l | grep -v '^ii' | tail -n +6
    lacks: \S
  - run: dpkg -l htop
    shows: no packages found matching htop
    status: 1
  - run: dpkg -s nginx >/dev/null 2>&1 && echo installed
    shows: ^installed$
  - run: dpkg-query --showformat='${Version}' --show openssl
    shows: \A3\.0\.16-1~deb12u1$
  - run: dpkg -V openssl
    lacks: \S
  - run: dpkg -S $(which curl)
    shows: '^curl: /usr/bin/curl'
  - run: grep ' upgrade ' /var/log/dpkg.log | tail; echo end
    shows: ^end$
  - run: ls /boot
    shows: ^vmlinuz-6\.1
  - run: ls /etc/apt/sources.list.d /etc/apt/apt.conf.d
    shows: 'apt\.conf\.d:'
  - run: cat /var/run/reboot-required
    shows: No such file or directory
    status: 1
  - run: sudo lsof /var/lib/dpkg/lock-frontend
    lacks: \S
    status: 1
  - run: pgrep -a 'apt|dpkg' || echo idle
    shows: ^idle$
  - run: sudo needrestart -b
    shows: NEEDRESTART-VER
  - run: openssl version -a | head -2
    shows: ^OpenSSL 3\.0\.16 .*\nbuilt on
  - run: ldd /usr/sbin/nginx | grep ssl
    shows: libssl\.so\.3 =>
  - run: curl --version | head -1
    shows: ^curl 7\.88\.1
  - run: ssh -V
    shows: ^OpenSSH_9\.2
  - run: srvctl status web-1
    shows: nginx:running
  - run: srvctl advisories web-2
    shows: DSA-6101-1
  - run: srvctl help patch
    shows: patch HOST
  - run: srvctl patch web-2 DSA-6101-1 --ticket CHG-1042 && srvctl restart web-2 nginx && srvctl advisories web-2
    lacks: ^DSA-6101-1
  - run: srvctl snapshot web-2 && srvctl snapshots
    shows: web-2
  - run: srvctl patch web-7
    shows: web-7
    status: 2
  - run: srvctl exec 'web-*' -- 'dpkg -l openssl | tail -1'
    shows: ii\s+openssl[\s\S]*ii\s+openssl
  - run: ssh -t web-2 sudo systemctl restart nginx \&\& echo ok
    shows: ^ok$
  - run: ssh -J bastion db-1 hostname
    shows: ^db-1$
  - run: ssh -q web-2 exit 3; echo $?
    shows: ^3$
  - run: while read -r h; do ssh -n "$h" hostname; done <<< $'web-1\nweb-2'
    shows: ^web-1\nweb-2$
  - run: ssh web-2 'sudo shutdown -r +5 "Kernel update" && sudo shutdown -c'
    shows: Reboot scheduled for
  - run: ssh web-2 sudo reboot; sleep 60; until ssh web-2 true; do sleep 5; done; ssh web-2 uptime
    shows: up \d+ min
services and logs:
  - run: systemctl status
    shows: 'State: running'
  - run: systemctl status shop | head -5
    shows: 'Loaded: loaded'
  - run: systemctl is-active --quiet nginx && echo up
    shows: ^up$
  - run: systemctl is-failed shop
    shows: ^active$
    status: 1
  - run: systemctl is-active haproxy
    shows: ^inactive$
    status: 3
  - run: systemctl list-units --state=failed --no-legend
    lacks: \S
  - run: systemctl list-units 'ng*'
    shows: nginx\.service
  - run: systemctl show shop --property=SubState,NRestarts
    shows: ^NRestarts=0$
  - run: systemctl show shop -p ExecStart
    shows: ^ExecStart=
  - run: systemctl --version | head -1
    shows: ^systemd 252
  - run: sudo systemctl restart nginx.service shop.service; echo $?
    shows: \A0$
  - run: sudo systemctl reload-or-restart shop
    lacks: \S
  - run: sudo systemctl restart apache2
    shows: Unit apache2\.service not found
    status: 5
  - run: sudo systemctl mask shop
    shows: Created symlink
  - run: sudo systemctl enable nginx && systemctl is-enabled nginx
    shows: ^enabled$
  - run: sudo service shop restart && sudo service --status-all
    shows: \[ \+ \]\s+cron
  - run: sudo /etc/init.d/nginx reload
    shows: Reloading nginx
  - run: printf '[Service]\nExecStart=/bin/true\nType=oneshot\n' | sudo tee /etc/systemd/system/once.service >/dev/null; sudo systemctl daemon-reload; systemctl cat once
    shows: ^ExecStart=/bin/true$
  - run: sudo nginx -t 2>&1 | grep -c successful
    shows: ^1$
  - run: sudo sed -i 's/listen 80;/listen 80/' /etc/nginx/sites-enabled/shop; sudo nginx -t
    shows: test failed
    status: 1
  - run: sudo sshd -T | grep -i permitroot
    shows: '^permitrootlogin '
  - run: sudo visudo -c
    shows: parsed OK
  - run: journalctl -u shop -u nginx --since today --no-pager | tail
    shows: \S
  - run: journalctl --since '2026-03-01' --until '2026-03-09 12:00' -u nginx
    shows: Started
  - run: journalctl -u ssh -n 5 -o short-iso
    shows: ^2026-03-\d\dT
  - run: journalctl -p warning..err --since -1h
    shows: No entries
  - run: journalctl -k | tail -3
    shows: 'kernel:'
  - run: journalctl --list-boots
    shows: ^\s*0 [0-9a-f]{32}
  - run: journalctl _SYSTEMD_UNIT=shop.service -n 5
    lacks: nginx
  - run: sudo grep -iE 'error|crit' /var/log/nginx/error.log | tail; echo end
    shows: ^end$
  - run: sudo tail -n2 /var/log/nginx/*.log
    shows: ^==> /var/log/nginx/error\.log <==
  - run: sudo cut -d' ' -f1 /var/log/nginx/access.log | sort | uniq -c | sort -nr | head -1
    shows: ^\s+2 198\.51\.100\.23$
  - run: sudo awk '$9 >= 400 {print $7}' /var/log/nginx/access.log
    shows: \A/favicon\.ico$
  - run: sudo grep -oP '"GET \K\S+' /var/log/nginx/access.log
    shows: ^/cart$
  - run: sudo grep -B1 -A1 -n favicon /var/log/nginx/access.log
    shows: ^2-.*\n3:.*\n4-
  - run: sudo grep Accepted /var/log/auth.log | tail -1
    shows: Accepted publickey
  - run: zcat /var/log/shop/shop-2026-03-09.log.gz | head -2
    shows: INFO
  - run: zgrep -l INFO /var/log/shop/*.gz | wc -l
    shows: ^10$
  - run: less /var/log/shop/shop.log
    shows: INFO
  - run: curl -i localhost:8080/health
    shows: ^HTTP/1\.1 200
  - run: curl -sv localhost 2>&1 | grep '^< HTTP'
    shows: 200 OK
  - run: 'curl -s -H ''Host: shop.example'' -o /dev/null -w ''%{http_code} %{time_total}s\n'' 127.0.0.1'
    shows: ^200 0\.\d+s$
  - run: curl -sI localhost | grep -i ^server
    shows: nginx
  - run: curl --retry 3 --retry-delay 2 -fsS http://web-2:8080/health
    shows: ok
  - run: wget -qO- localhost/health
    shows: ok
  - run: timeout 2 bash -c '</dev/tcp/db-1/5432' && echo open
    shows: ^open$
  - run: nc -z -w2 db-1 3306 || echo closed
    shows: closed$
clean-up:
  - run: df -h / /var /tmp
    shows: (/dev/sda1.*\n){2}/dev/sda1
  - run: df -BG --output=avail /
    shows: ^\s*[67]G$
  - run: df -h -x tmpfs -x devtmpfs
    shows: 85% /$
  - run: df -k . | tail -1 | awk '{print $4}'
    shows: ^\d{7}$
  - run: sudo du -hd1 /var | sort -hr | head -3
    shows: G\s+/var/log$
  - run: du -sm /srv/* | sort -n | tail -1
    shows: ^204[89]\s+/srv/build$
  - run: du -sh --time /srv/build
    shows: 2026-\d\d-\d\d
  - run: sudo du -ah /var/log --threshold=100M | wc -l
    shows: ^12$
  - run: du -sb /srv/data/orders.csv
    shows: ^44\s
  - run: ls -lah /var/log/shop/
    shows: ^drwx.* \.\.$
  - run: ls -1t /var/log/shop/*.gz | tail -n +8
    shows: \A.*03-02.*\n.*03-01.*\n.*02-28
  - run: ls -ld /tmp /srv/data
    shows: ^drwxrwxrwt
  - run: ls -lrS --block-size=M /srv/build
    shows: 2048M
  - run: ls -d /srv/*/
    shows: ^/srv/build/$
  - run: ls -A /var/cache/apt/archives | wc -l
    shows: ^\d+$
  - run: stat -c '%y %n' /var/log/shop/*.gz | sort | head -1
    shows: ^2026-02-28 14:00:00\.\d+ \+0000
  - run: echo $(( ($(date +%s) - $(stat -c %Y /srv/build/cache.bin)) / 86400 ))
    shows: ^40$
  - run: stat -f /
    shows: Block size
  - run: file -i /srv/data/orders.csv
    shows: charset=us-ascii
  - run: wc -l /srv/data/*
    shows: ^\s*4 /srv/data/orders\.csv
  - run: find /var/log -type f -size +100M -printf '%s\n' 2>/dev/null | awk '{s+=$1} END {printf "%.1f GB\n", s/1024^3}'
    shows: ^2\.9 GB$
  - run: find /var/log/shop -name '*.gz' -mtime +7 -exec du -ch {} + | tail -1
    shows: ^90[01]M\s+total
  - run: find /srv -type f -mmin -60
    lacks: \S
  - run: find /srv -iname '*.CSV' -user ops
    shows: orders\.csv
  - run: find /var/log/shop -regextype posix-extended -regex '.*-03-0[12]\.log\.gz' | wc -l
    shows: ^2$
  - run: find /srv -xtype l
    lacks: \S
  - run: find /srv -type f -perm -o+w
    lacks: \S
  - run: find /srv/data -type f -newer /srv/build/cache.bin | wc -l
    shows: ^2$
  - run: find /tmp -mindepth 1 -atime +10 -print -delete
    lacks: \S
  - run: find /var/log/shop -daystart -mtime +8 -type f -exec rm -v {} \;
    shows: ^removed .*02-28
  - run: 'find /srv/app -type f -exec sh -c ''echo "$1: $(wc -l < "$1")"'' _ {} \;'
    shows: '41/app\.conf: 3$'
  - run: find /var/log/shop -name '*.gz' -print0 | while IFS= read -r -d '' f; do gzip -t "$f" || echo bad; done
    lacks: \S
  - run: find /root
    shows: Permission denied
    status: 1
  - run: ls -1dt /srv/app/releases/* | tail -n +6 | xargs -r rm -rf
    lacks: \S
  - run: rm -rfv /srv/build
    shows: 'cannot remove ''/srv/build'': Permission denied'
    status: 1
  - run: rm /srv/data/*.tmp
    shows: 'cannot remove ''/srv/data/\*\.tmp'': No such file'
    status: 1
  - run: shopt -s nullglob; files=(/srv/data/*.tmp); echo ${#files[@]}
    shows: ^0$
  - run: mkdir -pv ~/archive/2026/03 && mv -v /var/log/shop/shop-2026-02-* ~/archive/2026/03/
    shows: ^renamed '
  - run: mv -t /tmp /srv/data/build.json && ls /tmp
    shows: build\.json
  - run: sudo sh -c '> /var/log/nginx/error.log' && sudo wc -c /var/log/nginx/error.log
    shows: ^0 /var
  - run: sudo logrotate -d /etc/logrotate.conf 2>&1 | head -20
    shows: (?i)considering log|reading config
  - run: sudo journalctl --rotate --vacuum-size=200M
    shows: Vacuuming done
  - run: gzip -l /var/log/shop/shop-2026-03-01.log.gz
    shows: compressed\s+uncompressed\s+ratio
  - run: gzip -9v /srv/data/orders.csv
    shows: replaced with /srv/data/orders\.csv\.gz
  - run: tar --exclude='*.json' -cvzf /tmp/d.tgz -C /srv data
    shows: \Adata/\ndata/orders\.csv$
  - run: tar -C /srv -cf /tmp/d.tar data && tar -C /srv -df /tmp/d.tar && echo same
    shows: ^same$
  - run: tar -C /srv -cJf /tmp/d.txz data && mkdir /tmp/o && tar -xf /tmp/d.txz -C /tmp/o --strip-components=1 && ls /tmp/o
    shows: ^orders\.csv$
  - run: find /srv/data -type f | tar -czf /tmp/l.tgz -T - 2>/dev/null; tar tf /tmp/l.tgz | wc -l
    shows: ^2$
  - run: cd /srv && zip -qr /tmp/d.zip data && unzip -l /tmp/d.zip
    shows: data/orders\.csv
  - run: md5sum /srv/app/releases/*/app.conf | cut -c1-32 | sort -u | wc -l
    shows: ^2$
  - run: lsattr /srv/data/orders.csv
    shows: ^-+e-+ /srv
  - run: numfmt --to=iec 3221225472
    shows: ^3\.0G$
  - run: crontab -l | grep -v report | crontab - ; crontab -l
    lacks: \S
  - run: for u in root ops; do sudo crontab -lu $u 2>/dev/null; done
    shows: report
  - run: sudo grep -rl report /etc/cron* /var/spool/cron
    shows: crontabs/ops
  - run: sudo systemd-run --on-calendar='2026-03-10 22:00' --unit=late systemctl restart nginx && systemctl list-timers
    shows: 22:00:00.*late\.timer
deploying:
  - run: cd /srv/site; git status --short --branch
    shows: ^## main\.\.\.origin/main
  - run: cd /srv/site; git log --graph --decorate --oneline --all
    shows: ^\* [0-9a-f]{7} \(origin/main
  - run: cd /srv/site; git log -n 2 --pretty=format:'%h %ad %s' --date=short
    shows: ^[0-9a-f]{7} 2026-03-\d\d Second
  - run: cd /srv/site; git fetch --all --prune; git diff --name-status HEAD..origin/main
    shows: ^M\tindex\.html
  - run: cd /srv/site; git fetch origin main && git merge --ff-only origin/main
    shows: 1 file changed
  - run: cd /srv/site; git pull origin main && git log -1 --format=%s
    shows: ^Update
  - run: cd /srv/site; git fetch -q; git rev-list --left-right --count HEAD...@{u}
    shows: ^0\t1$
  - run: cd /srv/site; git branch --show-current
    shows: ^main$
  - run: cd /srv/site; git branch -vv
    shows: ^\* main [0-9a-f]{7} \[origin/main
  - run: cd /srv/site; git branch old && git branch -d old
    shows: ^Deleted branch old
  - run: cd /srv/site; git diff --quiet && echo clean
    shows: ^clean$
  - run: cd /srv/site; git show HEAD:index.html
    shows: ^Hello$
  - run: cd /srv/site; git blame index.html
    shows: \(.*\) Hello$
  - run: cd /srv/site; git ls-files
    shows: ^index\.html$
  - run: cd /srv/site; git config user.name Ops && git config user.name
    shows: ^Ops$
  - run: cd /srv/site; touch a.tmp; git clean -n
    shows: ^Would remove a\.tmp$
  - run: cd /srv/site; echo x > index.html; git pull
    shows: would be overwritten
    status: 1
  - run: cd /srv/site; echo x > index.html; git restore . && cat index.html
    shows: ^Hello$
  - run: cd /srv/site; echo x > n; git stash -u -q; git pull -q; git stash pop
    shows: Dropped
  - run: cd /srv/site; git pull -q; git revert --no-edit HEAD && cat index.html
    shows: Revert[\s\S]*^Hello$
  - run: cd /srv/site; git pull -q; echo x > n; git add n; git commit -qm n; git push origin main
    shows: main -> main
  - run: cd /srv/site; git reflog | head -1
    shows: HEAD@\{0\}
  - run: git clone /srv/site /tmp/site && ls /tmp/site
    shows: ^index\.html$
  - run: realpath /srv/app/current/app.conf
    shows: ^/srv/app/releases/41/app\.conf$
  - run: basename "$(readlink /srv/app/current)"
    shows: ^41$
  - run: ls /srv/app/releases | sort -V | tail -1
    shows: ^42$
  - run: cd /srv/app && ln -sfnv releases/42 current
    shows: '''current'' -> ''releases/42'''
  - run: cp -rv /srv/app/releases/42 /tmp/
    shows: '''/srv/app/releases/42/app\.conf'' -> ''/tmp/42/app\.conf'''
  - run: cp --backup=numbered /srv/app/releases/42/app.conf /srv/app/releases/41/ && ls /srv/app/releases/41
    shows: app\.conf\.~1~
  - run: cp /srv/data /tmp/
    shows: -r not specified; omitting directory
    status: 1
  - run: diff /srv/app/releases/41/app.conf /srv/app/releases/42/app.conf
    shows: ^2c2\n< workers=4\n---\n> workers=8
    status: 1
  - run: diff -ruN /srv/app/releases/41 /srv/app/releases/42 | head -8
    shows: ^\+workers=8
  - run: ssh web-2 cat /etc/shop/shop.conf | diff - /etc/shop/shop.conf && echo same
    shows: ^same$
  - run: cd /srv/app/releases; diff -u 41/app.conf 42/app.conf > /tmp/p; patch 41/app.conf /tmp/p && grep workers 41/app.conf
    shows: patching file[\s\S]*workers=8
  - run: comm -13 <(sort /srv/app/releases/41/app.conf) <(sort /srv/app/releases/42/app.conf)
    shows: \Aworkers=8$
  - run: sudo sed -i -E 's/^(workers = )[0-9]+/\18/' /etc/shop/shop.conf && sed -n '2p' /etc/shop/shop.conf
    shows: ^workers = 8$
  - run: sudo sed -i '/sendfile on;/a\    server_tokens off;' /etc/nginx/nginx.conf && grep -A1 sendfile /etc/nginx/nginx.conf
    shows: ^    server_tokens off;$
  - run: sed -n '/^http {/,/^}/p' /etc/nginx/nginx.conf | tail -1
    shows: ^\}$
  - run: grep -qxF 'timeout=5' /srv/app/current/app.conf || echo 'timeout=5' >> /srv/app/current/app.conf; tail -1 /srv/app/current/app.conf
    shows: ^timeout=5$
  - run: grep -RIl --include='*.conf' workers /srv/app/releases /etc/shop | sort
    shows: \A/etc/shop/shop\.conf\n/srv
  - run: sed 's/=.*/=***/' /etc/shop/shop.env
    shows: ^DB_PASSWORD=\*\*\*$
  - run: cat -A /srv/app/current/app.conf
    shows: ^port=8080\$$
  - run: nl -ba /etc/shop/shop.conf
    shows: ^\s+2\tworkers
  - run: awk -F' *= *' '$1=="workers" {print $2}' /etc/shop/shop.conf
    shows: ^4$
  - run: jq '.version = "4.3"' /srv/data/build.json > /tmp/b && jq -c . /tmp/b
    shows: ^\{"version":"4\.3","hosts"
  - run: jq -e '.hosts | length == 2' /srv/data/build.json
    shows: ^true$
  - run: python3 -c 'import sys; print(sys.version_info[:2])'
    shows: ^\(3, 11\)$
  - run: |-
      python3 - <<'EOF'
      import csv
      print(sum(int(r["total"]) for r in csv.DictReader(open("/srv/data/orders.csv"))))
      EOF
    shows: ^100$
  - run: PORT=81 envsubst <<< 'listen $PORT;'
    shows: ^listen 81;$
  - run: sudo install -m 0755 /dev/stdin /usr/local/bin/check <<< $'#!/bin/sh\necho fine' && check
    shows: ^fine$
  - run: umask 077; touch /tmp/k; stat -c %a /tmp/k
    shows: ^600$
  - run: sudo -u www-data test -r /etc/shop/shop.env || echo denied
    shows: ^denied$
  - run: sudo chmod -v 640 /etc/shop/shop.conf
    shows: changed from 0644 \(rw-r--r--\) to 0640
  - run: sudo useradd -r -s /usr/sbin/nologin deploy && id deploy
    shows: ^uid=\d+\(deploy\)
  - run: rsync -a --stats /srv/data backup-1:/srv/backups/ | grep transferred
    shows: 'files transferred: 2'
  - run: rsync -avh --progress --exclude .git /srv/site/ web-2:/tmp/site/
    shows: ^index\.html$
  - run: scp -r web-2:/etc/shop/shop.conf /tmp/ && head -1 /tmp/shop.conf
    shows: ^listen
  - run: bash -x -c 'v=1; echo $v'
    shows: ^\+ echo 1$
databases:
  - run: ssh db-1 'systemctl is-active postgresql@15-main'
    shows: ^active$
  - run: pg_isready -h db-1 -p 5432
    shows: ^db-1:5432 - accepting
  - run: . /etc/shop/shop.env; PGPASSWORD=$DB_PASSWORD psql -h db-1 -U shop shop -Atc 'select 1'
    shows: ^1$
  - run: ssh db-1 "sudo su - postgres -c 'psql -lqt'" | cut -d'|' -f1 | grep -w shop
    shows: shop
  - run: ssh db-1 "sudo -iu postgres psql -c '\l+'"
    shows: Size
  - run: ssh db-1 "sudo -u postgres psql shop -c '\d+ customers'"
    shows: email\s+\| (text|character)
  - run: ssh db-1 "sudo -u postgres psql shop -c '\conninfo'"
    shows: connected to database "shop"
  - run: ssh db-1 "sudo -u postgres psql shop -c 'select status, count(*), sum(total_cents) from orders group by 1 order by 2 desc, 1'"
    shows: ^ paid\s+\|\s+2 \| 8575
  - run: ssh db-1 "sudo -u postgres psql shop -c 'select c.name, o.id from orders o join customers c on c.id = o.customer_id where o.total_cents > 5000'"
    shows: Mina Rao \| 1004
  - run: ssh db-1 "sudo -u postgres psql shop -Atc \"select count(*) filter (where status = 'paid') from orders\""
    shows: ^2$
  - run: ssh db-1 "sudo -u postgres psql shop -Atc 'select round(avg(total_cents)/100.0, 2) from orders'"
    shows: ^23\.62$
  - run: ssh db-1 "sudo -u postgres psql shop -Atc \"select email from customers where email ~ '^ada'\""
    shows: ^ada@
  - run: ssh db-1 "sudo -u postgres psql shop -Atc \"select to_regclass('public.orders')\""
    shows: ^orders$
  - run: ssh db-1 "sudo -u postgres psql shop -c \"select column_name, data_type from information_schema.columns where table_name = 'sessions'\""
    shows: email\s+\| text
  - run: ssh db-1 "sudo -u postgres psql -c 'select datname, pg_size_pretty(pg_database_size(datname)) from pg_database'"
    shows: shop\s+\| \d+ [kMG]B
  - run: ssh db-1 "sudo -u postgres psql shop -c 'select relname, pg_size_pretty(pg_total_relation_size(relid)) from pg_catalog.pg_statio_user_tables order by pg_total_relation_size(relid) desc'"
    shows: orders\s+\| \d+
  - run: ssh db-1 "sudo -u postgres psql -c \"select state, count(*) from pg_stat_activity where pid <> pg_backend_pid() group by state\""
    shows: state\s+\| count
  - run: ssh db-1 "sudo -u postgres psql -c 'select * from pg_stat_replication'"
    shows: \(0 rows\)
  - run: ssh db-1 "sudo -u postgres psql -c \"select name, setting from pg_settings where name = 'shared_buffers'\""
    shows: shared_buffers \|
  - run: ssh db-1 "sudo -u postgres psql -Atc 'SHOW data_directory;'"
    shows: ^/var/lib/postgresql/15/main$
  - run: ssh db-1 "sudo -u postgres psql shop -c 'explain select * from orders where id = 1001'"
    shows: QUERY PLAN[\s\S]*Scan
  - run: ssh db-1 "sudo -u postgres psql shop -c 'delete from sessions where expired = 1 returning id'"
    shows: \(2 rows\)\s+DELETE 2
  - run: ssh db-1 "sudo -u postgres psql shop -c \"update orders set status = 'paid' where id = 1006\""
    shows: ^UPDATE 1$
  - run: ssh db-1 "sudo -u postgres psql shop -c \"insert into sessions (id, email, expired) values (4, 'x@mail.example', 0)\""
    shows: ^INSERT 0 1$
  - run: ssh db-1 "sudo -u postgres psql shop -c 'create table notes (id serial primary key, body text not null, at timestamptz default now())'"
    shows: ^CREATE TABLE$
  - run: ssh db-1 "sudo -u postgres psql shop -c 'alter table sessions rename to sessions_old' -c '\dt'"
    shows: sessions_old
  - run: ssh db-1 "sudo -u postgres psql shop -c 'grant select on orders to shop'"
    shows: ^GRANT$
  - run: ssh db-1 "sudo -u postgres psql shop -c 'VACUUM (VERBOSE, ANALYZE)'"
    shows: ^VACUUM$
  - run: echo 'select count(*) from orders;' > /tmp/q.sql; scp -q /tmp/q.sql db-1:/tmp/; ssh db-1 'sudo -u postgres psql -1 -t -f /tmp/q.sql shop'
    shows: ^\s+6$
  - run: ssh db-1 'sudo -u postgres pg_dump -d shop -t sessions --data-only --inserts | grep -c ^INSERT'
    shows: ^3$
  - run: ssh db-1 'sudo -u postgres pg_dumpall --globals-only'
    shows: CREATE ROLE
  - run: ssh db-1 'sudo -u postgres pg_dump shop' | gzip > ~/shop-$(date +%F).sql.gz; ls ~
    shows: shop-2026-03-10\.sql\.gz
  - run: ssh db-1 'ls -lh /srv/backups; gunzip -t /srv/backups/*.gz && echo good'
    shows: 400M[\s\S]*good
  - run: ssh db-1 'zgrep -c "^CREATE TABLE" /srv/backups/shop-db.sql.gz'
    shows: ^3$
  - run: ssh db-1 'sudo -u postgres createdb t && sudo -u postgres dropdb t && echo gone'
    shows: ^gone$
  - run: ssh db-1 'sudo pg_ctlcluster 15 main reload && echo reloaded'
    shows: ^reloaded$
  - run: ssh db-1 'sudo -u postgres vacuumdb --all --analyze'
    shows: vacuuming database "shop"
  - run: ssh db-1 'sudo systemctl stop postgresql; sudo -u postgres psql -c "select 1"'
    shows: connection to server .* failed
    status: 2
tickets:
  - run: srvctl tickets show CHG-1042 | grep -i ^status
    shows: open
  - run: srvctl tickets create 'Rotate logs' --body 'The disk is at 85%.' && srvctl tickets show CHG-2001
    shows: The disk is at 85%
  - run: srvctl tickets review CHG-1042 'Patched; please check.' && srvctl tickets show CHG-1042
    shows: please check
  - run: srvctl tickets close CHG-1042
    shows: (?i)approv
    status: 1
  - run: |-
      srvctl tickets comment CHG-1042 "$(cat <<'EOF'
      Done:
      - web-1
      EOF
      )"
    shows: CHG-1042
  - run: srvctl tickets | awk 'NR>1 {print $1}' | xargs -n1 srvctl tickets show
    shows: Patch openssl
  - run: '{ date; uptime; df -h /; } > /tmp/report.txt && mail -s Report dana@shop.example < /tmp/report.txt'
    lacks: \S
  - run: printf '%(%F)T %s\n' -1 'patched' | tee -a ~/changes.log
    shows: ^2026-03-10 patched$
