"""What recording adds to a move."""

from measure import alternate, compare
from servers import CROWD_LOAD, load


def run():
    print("CPU a move with --records / without")
    for what, work, most in [("100 players, 1 in flight", {"players": 100}, 1.05),
                             ("100 players, 16 in flight", {"players": 100, "depth": 16}, 1.05),
                             ("10,000 players, one room", CROWD_LOAD, 1.05),
                             ("10,000 players, 2,500 rooms", {**CROWD_LOAD, "room": 4}, 1.15)]:
        compare(what, *alternate(load("race", "--records", ".", **work), load("race", **work)),
                "cpu_us", most)
