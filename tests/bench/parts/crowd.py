"""Time, memory and the pace of the standings with 10,000 players."""

from measure import alternate, compare, report
from servers import CROWD_LOAD, load


def run():
    print("10,000 players, 3 moves a second each; every move must be answered")
    race, floor, rooms = alternate(load("race", **CROWD_LOAD), load("floor", 1000, **CROWD_LOAD),
                                   load("race", room=4, **CROWD_LOAD))
    compare("CPU a move / floor", race, floor, "cpu_us", 1.25)
    compare("p99 / floor", race, floor, "p99_us", 1.5)
    compare("CPU a move, 2,500 rooms / one", rooms, race, "cpu_us", 1.25)
    for name, runs in [("one room", race), ("2,500 rooms", rooms)]:
        report(f"standings a second, {name}",
               f"{runs.median('standings'):.2f}, longest gap {runs.median('gap_s'):.2f} s",
               "about 1", runs.median("standings") >= 0.95)
    report("memory a player, one room", f"{race.median('bytes'):.0f} bytes", "at most 1400",
           race.median("bytes") <= 1400)
    report("memory a player, 2,500 rooms", f"{rooms.median('bytes'):.0f} bytes")
    party, = alternate(load("race", players=500, rate=3, seconds=2))
    report("standings a second, 500 players", f"{party.median('standings'):.2f}", "about 10",
           party.median("standings") >= 9.5)
