"""How well each skill of bot plays."""

import subprocess

from measure import BUILD, report


def run():
    print("First lives that reach 2048, of 100, on fresh seeds")
    for skill in ("easy", "normal", "hard"):
        halves = [subprocess.Popen([BUILD / "tests/bench/bench_strength", skill, "50"],
                                   stdout=subprocess.PIPE) for _ in range(2)]
        wins = sum(int(half.communicate()[0]) for half in halves)
        report(skill, str(wins), "at least 95" if skill == "hard" else "", wins >= 95)
