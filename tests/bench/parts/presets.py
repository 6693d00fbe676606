"""Whether speed or care wins in each preset."""

import subprocess

from measure import BUILD, report

RACES = 1000


def duel(style: str, most: float | None = None) -> None:
    for preset in ("classic", "sprint", "survival"):
        wins, seconds = map(int, subprocess.check_output(
            [BUILD / "tests/bench/bench_presets", preset, str(RACES), style]).split())
        report(preset, f"{wins / RACES:.1%}; a race takes {seconds // 60}:{seconds % 60:02}",
               f"under {most:.0%}" if most else "", not most or wins / RACES < most)


def run() -> None:
    print(f"Races of {RACES:,} that blind tapping, 12 keys a second, wins from the normal bot at 2")
    duel("blind", 0.1)
    print("The same for a hasty player: 3.5 moves a second, half of them the easy bot's")
    duel("hasty")
