"""Whether joining, starting, winning and leaving cost each player more in a larger crowd."""

from measure import alternate, compare
from servers import CROWD, load


def run():
    print("CPU a player for each step, in a crowd of 10,000 / of 1,000")
    flags = ("--start", "1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,0", "--min-players", 2 * CROWD)
    large, small, floor = alternate(load("race", *flags, players=CROWD, work="steps"),
                                    load("race", *flags, players=CROWD // 10, work="steps"),
                                    load("floor", players=CROWD, work="steps"))
    for step in ("join", "ready", "start", "winner", "leave"):
        compare(step, large, small, f"{step}_us")
    compare("winner to all / floor broadcast", large, floor, "reach_ms", 1.5)
