"""Whether skill wins in each preset."""

import subprocess

from measure import BUILD, report

RACES = 1000


def run():
    print(f"Races of {RACES:,} that blind tapping, 12 keys a second, wins from the normal bot at 2")
    for preset in ("classic", "sprint", "survival"):
        wins, seconds = map(int, subprocess.check_output(
            [BUILD / "tests/bench/bench_presets", preset, str(RACES)]).split())
        report(preset, f"{wins / RACES:.1%}; a race takes {seconds // 60}:{seconds % 60:02}",
               "under 10%", wins < RACES / 10)
