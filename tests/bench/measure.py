"""What every part of the benchmark uses: rounds that take turns, ratios, and the report."""

import os
import statistics
from pathlib import Path

BUILD = Path(os.environ["RACE2048_BUILD"])
ROUNDS = int(os.environ.get("ROUNDS", 9))
CORES = sorted(os.sched_getaffinity(0))


class Runs(list):
    def median(self, key):
        return statistics.median(run[key] for run in self)


def alternate(*measures, times=1):
    rounds = [[measure() for measure in measures] for _ in range(ROUNDS * times)]
    return [Runs(runs) for runs in zip(*rounds)]


def report(what, figure, target="", met=True):
    verdict = f"{target}: {'met' if met else 'MISSED'}" if target else ""
    print(f"  {what:<36} {figure:<44} {verdict}".rstrip(), flush=True)


def compare(what, ours, theirs, key, most=None):
    """The median of each round's ratio, since the machine's speed drifts between rounds."""
    ratios = sorted(one[key] / other[key] for one, other in zip(ours, theirs))
    ratio, unit = statistics.median(ratios), key.split("_")[-1]
    quarter = len(ratios) // 4
    report(what, f"{ratio:.2f} ({ratios[quarter]:.2f}-{ratios[-1 - quarter]:.2f})  "
                 f"{ours.median(key):.2f} / {theirs.median(key):.2f} {unit}",
           f"at most {most}" if most else "", not most or ratio <= most)
