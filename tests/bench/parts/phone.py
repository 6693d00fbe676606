"""What a phone is sent in a race of 30, against a release. Each server serves its own page."""

import json
import os
import subprocess
import sys
from pathlib import Path

from measure import BUILD, Runs, alternate, compare, report

TESTS = Path(__file__).resolve().parents[2]
sys.path.append(str(TESTS / "e2e"))
import releases  # noqa: E402

BASELINE = "172e09a"
# What the browser's bars leave of a small phone and of a large one.
SIZES = ["360x640", "412x780"]


def build_baseline() -> Path:
    """The tests' build of a release has no page, so this makes another beside it."""
    source = releases.build(BASELINE).example_bot.parents[1]
    releases.shell('''cmake -S "$1" -B "$1/build-web" -DBUILD_TESTING=OFF
                      cmake --build "$1/build-web" --target race2048-server --parallel "$2"''',
                   source, str(os.cpu_count()))
    return source / "build-web"


def race(build: Path) -> list[dict[str, float]]:
    """The figures of a phone of each size."""
    lines = subprocess.check_output(["node", TESTS / "web/phone.js", build, *SIZES]).splitlines()
    return [json.loads(line) for line in lines]


def run() -> None:
    baseline = build_baseline()
    rounds = alternate(lambda: race(BUILD), lambda: race(baseline))
    for index, size in enumerate(SIZES):
        ours, theirs = (Runs(phones[index] for phones in runs) for runs in rounds)
        print(f"A phone of {size} in a race of 30 at 3 moves a second, against {BASELINE}")
        compare("bytes a second", ours, theirs, "bytes", 0.5)
        for what, key in ("rows on its screen", "rows"), ("standings a second", "standings"):
            report(what, f"{ours.median(key):.1f} / {theirs.median(key):.1f}")
