"""What a move costs, beside the least that any server could spend and beside Redis."""

from measure import alternate, compare
from servers import load


def run():
    for depth in (1, 16):
        print(f"100 players, {depth} in flight each")
        race, floor, redis = alternate(*(load(contender, players=100, depth=depth)
                                         for contender in ("race", "floor", "redis")))
        compare("CPU a move / floor", race, floor, "cpu_us", 1.15 if depth == 1 else None)
        compare("CPU a move / Redis", race, redis, "cpu_us", 1)
