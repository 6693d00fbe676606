"""Whether the review's figures are true, and how fast it and the search are."""

import json
import os
import secrets
import statistics
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from measure import BUILD, Runs, report

BENCH = Path(__file__).resolve().parents[1]
sys.path.append(str(BENCH.parent / "e2e"))
import releases  # noqa: E402

BASELINE = "172e09a"
GAMES = int(os.environ.get("GAMES", 30))  # by `hard`; `normal` plays half as many
SEARCH_ROUNDS = 3


def figures_of(*command):
    return json.loads(subprocess.check_output(command))


def compile_baseline(name, *flags):
    source = releases.build(BASELINE).example_bot.parents[1]
    files = ["client/search.c", "core/board.c", "core/game.c", "core/spawn.c"]
    subprocess.run(["cc", "-O2", *flags, "-I.", "-include", "client/search.h", BENCH / "search.c",
                    *files, "-lsodium", "-o", BUILD / name], cwd=source, check=True)
    return BUILD / name


def measure_search():
    """Returns the seconds that the baseline takes for 1,000 moves."""
    timed = compile_baseline("baseline_search", "-flto")
    counted = compile_baseline("baseline_slides", "-DCOUNT_SLIDES", "-Wl,--wrap=board_slide")
    seeds = [secrets.token_hex(32) for _ in range(SEARCH_ROUNDS)]
    rounds = [[figures_of(program, seed)
               for program in (BUILD / "tests/bench/bench_search", timed, counted)]
              for seed in seeds]
    today, baseline, counts = (Runs(runs) for runs in zip(*rounds))

    # Both look at the same boards, which tests/tools checks, so one count serves for both.
    def millions_a_second(runs):
        return sum(run["slides"] for run in counts) / sum(run["game_s"] for run in runs) / 1e6

    ours, theirs = millions_a_second(today), millions_a_second(baseline)
    same = all(one["moves"] == other["moves"] for one, other in zip(today, baseline))
    print(f"`hard` plays 1,000 moves on each of {SEARCH_ROUNDS} fresh seeds, against {BASELINE}")
    report("slides a second", f"{ours / theirs:.1f}  {ours:.0f} / {theirs:.1f} million",
           "at least 5", ours >= 5 * theirs)
    report("its moves", "all the same" if same else "differ", "the same", same)
    return baseline.median("game_s")


def review_games(skill, count):
    with ThreadPoolExecutor(2) as pool:
        return list(pool.map(lambda _: figures_of(BUILD / "tests/bench/bench_review", skill),
                             range(count)))


def report_truth(what, games, key):
    errors = [error for game in games for error in game[key]]
    mean = statistics.mean(errors)
    report(what, f"{mean:.1f} points off; at worst {max(errors):.1f}, of {len(errors)}",
           "within 5", mean <= 5)


def run():
    baseline_s = measure_search()
    strong, weak = review_games("hard", GAMES), review_games("normal", GAMES // 2)
    games = strong + weak

    print(f"Reviews of {len(games)} games on fresh seeds, each with one costly move planted")
    report_truth("chances of the moves shown", games, "mistakes_off")
    report_truth("chances on the line", games, "line_off")

    found = sum(game["found"] for game in strong)
    report("planted in `hard`'s game, found", f"{found} of {len(strong)}", "90%",
           found >= 0.9 * len(strong))
    # This player makes costly moves of its own, and three of those can rightly take the places.
    found = sum(game["found"] for game in weak)
    outdone = sum(not game["found"] and game["least_true_cost"] >= game["planted_cost"]
                  for game in weak)
    report("planted in `normal`'s game", f"{found} of {len(weak)}; {outdone} behind three costlier")

    # A game of under 1,000 moves has its time scaled up.
    seconds = statistics.median(game["review_s"] * max(1, 1000 / game["moves"]) for game in strong)
    report(f"review / {BASELINE}'s game", f"{seconds / baseline_s:.2f}  "
           f"{seconds:.2f} / {baseline_s:.2f} s", "at most 2.5", seconds <= 2.5 * baseline_s)
