"""Whether the automatic handicap brings bots of three speeds close together."""

import random
import statistics
import subprocess
from collections import namedtuple

from measure import BUILD, report

EVENINGS, RACES = 20, 11
RULES = {
    "to 512, all finish": "target=512 finish=600",
    "sprint": "target=512 lives=1 time_limit=180",
    "survival": "target=131072 lives=1 time_limit=300",
}
Race = namedtuple("Race", "winner times_ms")


def races(settings, seeds):
    """Without each evening's first, before which nobody's pace is known."""
    for seed in seeds:
        lines = subprocess.check_output(
            [BUILD / "tests/bench/bench_handicap", f"SET {settings}", str(RACES), str(seed)])
        for line in lines.splitlines()[1:]:
            winner, *times_ms = map(int, line.split())
            yield Race(winner, times_ms)


def shares(played):
    return [sum(race.winner == bot for race in played) / len(played) for bot in (1, 2, 3)]


def gap_s(played):
    return statistics.median(max(race.times_ms) - min(race.times_ms) for race in played) / 1000


def run():
    print("Normal bots at 1.5, 2 and 3 moves a second: without the automatic handicap -> with it")
    seeds = [random.getrandbits(32) for _ in range(EVENINGS)]
    for name, settings in RULES.items():
        plain, evened = (list(races(f"{settings} auto_handicap={on}", seeds)) for on in (0, 1))
        report(f"wins, {name}",
               " -> ".join(" ".join(f"{share:.0%}" for share in shares(played))
                           for played in (plain, evened)),
               "each 15% or more", min(shares(evened)) >= 0.15)
        if "finish" in settings:
            report("first to last, median", f"{gap_s(plain):.0f} s -> {gap_s(evened):.0f} s",
                   "at most half", gap_s(evened) <= gap_s(plain) / 2)
