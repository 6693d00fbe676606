"""What the page costs a phone and a projector, against releases. Each serves its own page."""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

from measure import BUILD, Runs, alternate, compare, report

TESTS = Path(__file__).resolve().parents[2]
sys.path.append(str(TESTS / "e2e"))
import releases  # noqa: E402

BASELINE, TRAFFIC_BASELINE = "8ab0413", "172e09a"
# What the browser's bars leave of a small phone and of a large one.
SIZES = ["360x640", "412x780"]


def build_with_page(commit: str) -> Path:
    """The tests' build of a release has no page, so this makes another beside it."""
    source = releases.build(commit).example_bot.parents[1]
    releases.shell('''cmake -S "$1" -B "$1/build-web" -DBUILD_TESTING=OFF
                      cmake --build "$1/build-web" --target race2048-server --parallel "$2"''',
                   source, str(os.cpu_count()))
    return source / "build-web"


def measure(build: Path, *work: str) -> Any:
    return json.loads(subprocess.check_output(["node", TESTS / "web/phone.js", build, *work]))


def opening(baseline: Path) -> None:
    """The counts hardly vary, so one is enough."""
    ours, theirs = measure(BUILD, "opening"), measure(baseline, "opening")
    print(f"Opening the page with an empty cache and 160 ms a request, against {BASELINE}")
    for what, key, most in [("round trips", "trips", 3), ("bytes", "bytes", 45000),
                            ("requests", "requests", None), ("ms", "ms", None)]:
        report(what, f"{ours[key] / theirs[key]:.2f}  {ours[key]:.0f} / {theirs[key]:.0f}",
               f"at most {most}" if most else "", not most or ours[key] <= most)


def drawing(baseline: Path) -> None:
    ours, theirs = alternate(lambda: measure(BUILD, "drawing"),
                             lambda: measure(baseline, "drawing"))
    print(f"The main thread's time a second, with 30 players, against {BASELINE}")
    compare("a phone at 3 moves a second", ours, theirs, "race_ms", 0.7)
    # A page that draws nothing still has its link to keep alive.
    compare("a phone in an idle lobby", ours, theirs, "lobby_ms", 0.1)
    compare("the projector with 30 boards", ours, theirs, "projector_ms", 0.5)


def traffic(baseline: Path) -> None:
    """The server's pace sets these, not the machine's, so one round is enough."""
    phones = (measure(build, "traffic", *SIZES) for build in (BUILD, baseline))
    for size, ours, theirs in zip(SIZES, *phones):
        print(f"A phone of {size} in a race of 30 at 3 moves a second, against {TRAFFIC_BASELINE}")
        compare("bytes a second", Runs([ours]), Runs([theirs]), "bytes", 0.5)
        for what, key in ("rows on its screen", "rows"), ("standings a second", "standings"):
            report(what, f"{ours[key]:.1f} / {theirs[key]:.1f}")


def run() -> None:
    baseline = build_with_page(BASELINE)
    opening(baseline)
    drawing(baseline)
    traffic(build_with_page(TRAFFIC_BASELINE))
