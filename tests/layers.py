"""Checks that the source keeps to its layers. docs/architecture.md says what each is for.

    python3 tests/layers.py [TOP_FOLDER]
"""

import graphlib
import re
import sys
from pathlib import Path, PurePosixPath

# Lowest first. A file may include from its own folder, and from those before it in its program.
SHARED = ["core/util", "core", "proto", "proto/record", "proto/files"]
PROGRAMS = [
    [*SHARED, "server/base", "server/session", "server/state", "server/tell", "server/flow",
     "server/commands", "server/system", "server/net", "server/disk", "server/web", "server"],
    [*SHARED, "client/keys", "client/board", "client/local", "client/model", "client/controls",
     "client/paint", "client/screen", "client/system", "client/commands", "client/static",
     "client/tools", "client/tools/records", "client/tools/bot", "client/tools/review",
     "client/tools/replay", "client/tools/solo", "client/tools/results", "client"],
]
NOT_THE_PRODUCT = {"build", "tests"}


def folder_of(path):
    return str(path.parent)


def module_of(path):
    """A .c file and its .h are one module."""
    return path.with_suffix("")


def read_includes(top):
    """Gives, for each source file, the project's files that it includes."""
    includes = {}
    for entry in sorted(top.iterdir()):
        if entry.name in NOT_THE_PRODUCT or (entry / "CMakeCache.txt").exists():
            continue
        for file in sorted(entry.rglob("*.[ch]")):
            found = re.findall(r'^\s*#\s*include\s*(["<])(.+?)[">]', file.read_text(), re.M)
            includes[PurePosixPath(file.relative_to(top))] = [
                PurePosixPath(name) for mark, name in found
                if mark == '"' or (top / name).exists()]
    return includes


def reach_of(folder):
    """The folders that this one may include from; none if it is in no layer."""
    for layers in PROGRAMS:
        if folder in layers:
            return layers[:layers.index(folder) + 1]
    return []


def folder_faults(includes):
    for folder in sorted(set(map(folder_of, includes))):
        if not reach_of(folder):
            yield f"{folder}/ is in no layer; give it a place in tests/layers.py"


def direction_faults(includes):
    for file, headers in includes.items():
        reach = reach_of(folder_of(file))
        for header in headers:
            if reach and folder_of(header) not in reach:
                yield f"{file} includes {header}, which is not in or below its layer"


def circle_faults(includes):
    uses = {module_of(file): set() for file in includes}
    for file, headers in includes.items():
        uses[module_of(file)] |= set(map(module_of, headers)) - {module_of(file)}
    while True:
        try:
            graphlib.TopologicalSorter({user: sorted(uses[user]) for user in uses}).prepare()
            return
        except graphlib.CycleError as error:
            circle = error.args[1][::-1]
        yield "a circle: " + " -> ".join(map(str, circle))
        uses[circle[0]].remove(circle[1])  # so that the next search finds another


def main():
    top = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).resolve().parents[1]
    includes = read_includes(top)
    if not includes:
        sys.exit(f"layers: there is no source in {top}")
    faults = [*folder_faults(includes), *direction_faults(includes), *circle_faults(includes)]
    if faults:
        sys.exit("\n".join(f"layers: {fault}" for fault in faults))


if __name__ == "__main__":
    main()
