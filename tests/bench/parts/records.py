"""What recording adds to a move."""

from measure import alternate, compare
from servers import CROWD_LOAD, PARTY_LOAD, PARTY_TIMES, load


def report_cost(what, work, most, times=1):
    runs = alternate(load("race", "--records", ".", **work), load("race", **work), times=times)
    compare(what, *runs, "cpu_us", most)


def run():
    print("CPU a move with --records / without")
    report_cost("100 players, 1 in flight", PARTY_LOAD, 1.05, PARTY_TIMES)
    report_cost("100 players, 16 in flight", {**PARTY_LOAD, "depth": 16}, 1.05, PARTY_TIMES)
    report_cost("10,000 players, one room", CROWD_LOAD, 1.05)
    report_cost("10,000 players, 2,500 rooms", {**CROWD_LOAD, "room": 4}, 1.15)
