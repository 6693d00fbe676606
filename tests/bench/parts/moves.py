"""What a move costs, beside the least that any server could spend and beside Redis."""

from measure import alternate, compare, report
from servers import PARTY_LOAD, PARTY_TIMES, instructions_a_move, load


def run():
    for depth in (1, 16):
        print(f"100 players, {depth} in flight each")
        work = {**PARTY_LOAD, "depth": depth}
        race, plain, web, floor, redis = alternate(
            load("race", **work), load("race", work="plain", **work), load("web", **work),
            load("floor", **work), load("redis", **work), times=PARTY_TIMES)
        one = depth == 1
        compare("CPU a move / floor", race, floor, "cpu_us")
        # Against Redis these only guard what has been reached; docs/performance.md says why.
        compare("CPU a move / Redis", race, redis, "cpu_us", 1.15 if one else 1.45)
        compare("without draws / floor", plain, floor, "cpu_us", 1.15 if one else None)
        compare("without draws / Redis", plain, redis, "cpu_us", 1.2)
        compare("with draws / without", race, plain, "cpu_us", 1.1 if one else None)
        compare("a browser's / a terminal's", web, race, "cpu_us", 1.25 if one else None)
        for contender in ("race", "web", "floor", "redis"):
            report(f"instructions a move, {contender}",
                   f"{instructions_a_move(contender, players=100, depth=depth):.0f}")
