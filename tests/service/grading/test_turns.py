import random
from collections import Counter

from vetobench.service.grading.turns import Caller, Turns

A, B, C = map(Caller, "abc")
HEAVY_A, HEAVY_B = Caller("a", is_heavy=True), Caller("b", is_heavy=True)


def lined_up(*callers, most=10, most_heavy=2):
    turns = Turns(most, most_heavy)
    for caller in callers:
        turns.join(caller, caller)
    return turns


def started(turns):
    return list(iter(turns.take, None))


def test_teams_take_turns_on_one_worker_however_many_calls_each_has_sent():
    turns, order = lined_up(A, A, A, A, B, B, C), ""
    while caller := turns.take():
        order += caller.owner
        turns.finish(caller)
    assert order == "abcabaa"


def test_a_team_with_slow_calls_running_goes_after_one_with_fewer():
    turns = lined_up(A, A)
    started(turns)
    for caller in (A, B, B):
        turns.join(caller, caller)
    assert started(turns) == [B, B, A]


def test_no_limit_bars_a_teams_first_call():
    turns = lined_up(*[HEAVY_A] * 3, *[A] * 3, most=4)
    assert started(turns) == [HEAVY_A, HEAVY_A, A, A]
    assert (turns.waiting, turns.held_up) == (2, 0)
    for _ in range(2):
        turns.join(HEAVY_B, HEAVY_B)
    assert started(turns) == [HEAVY_B]


def test_every_call_starts_once_unless_it_left():
    chance, turns = random.Random(7), Turns(3, 1)
    waiting, running, ends = [], [], Counter()
    for number in range(2000):
        if number < 500:
            waiting.append(ticket := (Caller(chance.choice("abc"), chance.random() < 0.3), number))
            turns.join(ticket[0], ticket)
        if waiting and chance.random() < 0.05:
            ticket = waiting.pop(chance.randrange(len(waiting)))
            turns.leave(ticket[0], ticket)
            ends[ticket] += 1
        if running and chance.random() < 0.6:
            turns.finish(running.pop(chance.randrange(len(running)))[0])
        for ticket in started(turns):
            waiting.remove(ticket)
            running.append(ticket)
            ends[ticket] += 1
        assert turns.waiting == len(waiting) and (running or not waiting)
    assert list(ends.values()) == [1] * 500
