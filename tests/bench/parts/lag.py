"""What a slow network costs a player, and what dealing draws ahead costs the server.

Every player makes the moves of one game that a bot has played on the same seed, so the right board
after each key is known. Each sits in a process of its own, so that none holds up another's clock.
"""

import contextlib
import multiprocessing
import re
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import outage
from console import Console
from measure import BUILD, alternate, compare, report
from servers import PARTY_LOAD, PARTY_TIMES, load, serving

TESTS = Path(__file__).resolve().parents[2]
sys.path.append(str(TESTS / "e2e"))
from relay import Relay  # noqa: E402
from wire import Client  # noqa: E402

ROUND_TRIP_S, JITTER_S, THINKING_S, STALL_S = 0.160, 0.020, 0.250, 3
RULES = ("--target", 512, "--min-players", 1)


def a_game_to_512():
    """The opening board, and each move with the board that it leaves."""
    with tempfile.TemporaryDirectory() as folder:
        with serving("race", *RULES, "--lives", 1, "--records", folder) as (port, _):
            subprocess.run([BUILD / "race2048", "bot", f"127.0.0.1:{port}", "--skill", "hard",
                            "--speed", "0", "--races", "1"], check=True, stdout=subprocess.DEVNULL)
            record = next(Path(folder).glob("*.race"))
            while "\nDONE" not in record.read_text():
                time.sleep(0.01)
        directions = re.findall(r"^MOVE .*dir=(\w+)", record.read_text(), re.M)
    with serving("race", *RULES) as (port, _), contextlib.closing(Client("127.0.0.1", port)) as me:
        me.send("JOIN me", "START")
        boards = [me.hears("BOARD"), *(me.plays(direction) for direction in directions)]
    if boards[-1]["state"] != "won":
        return a_game_to_512()
    opening, *after = [board["cells"].replace("/", ",") for board in boards]
    return opening, list(zip(directions, after))


class Race:
    """A server, a relay before it, and a host who only watches."""

    def __init__(self, stack, *flags):
        port, _ = stack.enter_context(serving("race", *RULES, *flags))
        self.direct = f"127.0.0.1:{port}"
        self.relay = Relay(port, ROUND_TRIP_S, JITTER_S)
        self.host = Client("127.0.0.1", port)
        self.host.send("FEED off", "WATCH")
        self.host.hears("WELCOME")
        self.players = stack.enter_context(
            ProcessPoolExecutor(2, multiprocessing.get_context("fork")))
        stack.callback(self.relay.close)
        stack.callback(self.host.close)

    def start(self, *players):
        """Each is a function and its arguments. Returns what they will return."""
        futures = [self.players.submit(*player) for player in players]
        while len(self.host.rows()) < len(players):
            time.sleep(0.05)
        time.sleep(2 * ROUND_TRIP_S)  # for the far player to have the lobby
        self.host.ask("START")
        return futures


def tap(address, game, count, every_s):
    """Presses keys on a beat, whatever the screen shows. Returns how long each took to show."""
    opening, moves = game
    pressed, waits_ms = [], []
    with Console(address, "tapper") as console:
        began = console.wait_for(opening)
        while len(waits_ms) < count:
            next_key = began + every_s * (len(pressed) + 1)
            if len(pressed) < count and time.monotonic() >= next_key:
                pressed.append(console.press(moves[len(pressed)][0]))
                continue
            came = console.read(next_key if len(pressed) < count else time.monotonic() + 10)
            assert came or len(pressed) < count, "a key was lost:\n" + "\n".join(console.lines)
            due = [cells for _, cells in moves[len(waits_ms):len(pressed)]]
            if came and console.cells() in due:
                shown = len(waits_ms) + due.index(console.cells()) + 1
                waits_ms += [(came - key) * 1000 for key in pressed[len(waits_ms):shown]]
        console.idle(time.monotonic() + 1)  # for the last moves to reach the server
        return waits_ms, console.cells()


def think(address, game, name):
    """Looks at each board until it is right, thinks, and moves."""
    cells, moves = game
    with Console(address, name) as console:
        for direction, after in moves:
            console.idle(console.wait_for(cells) + THINKING_S)
            console.press(direction)
            cells = after
        console.idle(time.monotonic() + 1)


def key_to_screen(game, far, *flags, count=200):
    with contextlib.ExitStack() as stack:
        race = Race(stack, *flags)
        address = race.relay.address if far else race.direct
        waits_ms, _ = race.start((tap, address, game, count, 0.03))[0].result()
    return {"median": statistics.median(waits_ms), "p99": statistics.quantiles(waits_ms, n=100)[-1]}


def report_keys(game):
    print("Key to the right board in the terminal, at a round trip of 160 ms (each way +-20)")
    far, near = alternate(lambda: key_to_screen(game, True), lambda: key_to_screen(game, False))
    for key in ("median", "p99"):
        more_ms = statistics.median(one[key] - other[key] for one, other in zip(far, near))
        report(f"{key}, less loopback's",
               f"{more_ms:+.2f} ms  {far.median(key):.2f} / {near.median(key):.2f} ms",
               "within 2 ms", more_ms <= 2)
    report("median with --ahead 0", f"{key_to_screen(game, True, '--ahead', 0)['median']:.0f} ms")


def report_duel(game):
    print(f"Two equal players who think for 250 ms, on loopback and at 160, {len(game[1])} moves")
    with contextlib.ExitStack() as stack:
        race = Race(stack, "--finish", 600)
        for player in race.start((think, race.direct, game, "near"),
                                 (think, race.relay.address, game, "far")):
            player.result()
        count = int(race.host.hears("SCORES", final=1)["rows"])
        won_ms = {row["name"]: int(row["won_ms"])
                  for row in (race.host.hears("ROW") for _ in range(count))}
    gap_ms = won_ms["far"] - won_ms["near"]
    report("the far one finishes later by", f"{gap_ms} ms, of {won_ms['near'] / 1000:.1f} s",
           "within 320", abs(gap_ms) <= 2000 * ROUND_TRIP_S)


def report_stall(game, what, ending):
    count = 48
    with contextlib.ExitStack() as stack:
        race = Race(stack)
        player, = race.start((tap, race.relay.address, game, count, 1 / 8))
        threading.Timer(1.5, race.relay.stall).start()
        threading.Timer(1.5 + STALL_S, ending, [race.relay]).start()
        waits_ms, shown = player.result()
        row = race.host.rows()["tapper"]
    report(f"{what}: longest wait", f"{max(waits_ms):.1f} ms", "under 16.7", max(waits_ms) < 16.7)
    report(f"{what}: moves counted", f"{row['moves']} of {count} keys", "each once",
           int(row["moves"]) == count and row["cells"].replace("/", ",") == shown)


def run():
    game = a_game_to_512()
    report_keys(game)
    report_duel(game)
    print("A stall of 3 s at 8 keys a second, in the terminal")
    report_stall(game, "it ends", Relay.resume)
    report_stall(game, "it is cut", Relay.cut)
    outage.run()
    print("100 players, 1 in flight each")
    dealt, plain = alternate(load("race", **PARTY_LOAD), load("race", work="plain", **PARTY_LOAD),
                             times=PARTY_TIMES)
    compare("CPU a move, with draws / without", dealt, plain, "cpu_us", 1.10)
    sys.stdout.flush()
    subprocess.run(["node", TESTS / "web/lag.js", BUILD], check=True)
