"""Time, memory and the pace of the standings with 10,000 players."""

from measure import alternate, compare, report
from servers import CROWD_LOAD, load


def report_memory(what, runs, most):
    report(f"memory a player, {what}", f"{runs.median('bytes'):.0f} bytes", f"at most {most}",
           runs.median("bytes") <= most)


def report_standings(what, runs, wanted):
    report(f"standings a second, {what}",
           f"{runs.median('standings'):.2f}, longest gap {runs.median('gap_s'):.2f} s",
           f"about {wanted}", runs.median("standings") >= 0.95 * wanted)


def run():
    print("10,000 players, 3 moves a second each; every move must be answered")
    race, floor, rooms, web = alternate(
        load("race", **CROWD_LOAD), load("floor", 1000, **CROWD_LOAD),
        load("race", room=4, **CROWD_LOAD), load("web", **CROWD_LOAD))
    compare("CPU a move / floor", race, floor, "cpu_us", 1)
    compare("p99 / floor", race, floor, "p99_us", 1.5)
    compare("CPU a move, 2,500 rooms / one", rooms, race, "cpu_us", 1.25)
    compare("CPU a move, browsers / terminals", web, race, "cpu_us", 1.25)
    report_standings("one room", race, 1)
    report_standings("2,500 rooms", rooms, 1)
    report_memory("one room", race, 1400)
    report_memory("2,500 rooms", rooms, 1400)
    report_memory("browsers", web, 3000)

    print("Smaller rooms, in which something is always changing")
    party, beside = alternate(load("race", players=500, rate=3, seconds=2),
                              load("race", players=4, rate=10, seconds=2, watchers=5000))
    report_standings("500 players", party, 10)
    report_standings("4 beside 5,000", beside, 10)
