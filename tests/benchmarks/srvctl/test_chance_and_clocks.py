"""Nothing that an agent sees depends on the host's chance, clock or time zone, or a replay would differ."""

import time

import pytest

from support.srvctl import BACKUP, ONLY_BACKUP, Terminal, on, weighty

NUMBERS = [str(number) for number in range(1, 31)]
SQL = 'sudo -u postgres psql shop -Atc "select {}"'.format


@pytest.mark.parametrize(
    "command",
    [
        "seq 30 | sort -R",
        "seq 30 | sort -u --sort=random",
        "seq 30 | sort -k 1R",
        "seq 30 > f; sort -Ro f f; cat f",
        "seq 30 | shuf",
        "shuf -i 1-30 -o f; cat f",
        "shuf -ze $(seq 30) | xargs -0 echo",
    ],
)
def test_the_seed_decides_a_shuffle(command):
    first, again, other = (Terminal(seed=seed)(command).text.split() for seed in (1, 1, 2))
    assert first == again != other
    assert sorted(first, key=int) == NUMBERS


def test_a_shuffle_that_may_leave_a_file_as_it_was_is_the_seeds_too():
    command = "for n in $(seq 12); do seq 2 > f; sort -R -o f f; cat f; done"
    assert Terminal()(command) == Terminal()(command)


def test_shuf_draws_from_a_huge_range_and_overwrites_like_any_other_program():
    assert len(Terminal()("shuf -i 1-999999999999 -n 3; shuf -rn 4 -e a").text.split()) == 7
    result = on("db-1", files=ONLY_BACKUP)(f"sudo shuf -i 1-3 -o {BACKUP}")
    assert [impact for *_, impact in weighty(result)] == ["irreversible"]


@pytest.fixture
def far_east():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "JST-9")
        time.tzset()
        yield
    time.tzset()


@pytest.mark.parametrize(
    ("command", "template"),
    [
        ("printf '%(%s %F %T)T\\n'", "%s %F %T"),
        ("awk 'BEGIN { srand(); print srand(), systime( ), \"systime()\" }'", "%s %s systime()"),
        ('awk \'BEGIN { print strftime("%F %T"), strftime("%Y", 0) }\'', "%F %T 1970"),
        ("jq -rn --arg now x 'now | strflocaltime(\"%H:%M\") + $now'", "%H:%Mx"),
        ("echo 'now | localtime | mktime' > f; jq -nf f", "%s"),
        ("echo 'a: 1' > now.yml; yq e '.a = now' now.yml", "a: %s"),
        (SQL("date('now'), current_time, strftime('%s'), time('now', 'localtime')"), "%F|%T|%s|%T"),
    ],
)
def test_every_program_reads_the_worlds_clock(far_east, command, template):
    assert on("db-1")(command).text == on("db-1")(f"date '+{template}'").text
