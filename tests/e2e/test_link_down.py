"""A cable that is pulled and put back. The wait is long, so it has a file to itself."""

import network
from harness import CLIENT, eventually
from network import Machine, NetworkTest
from window import Window


class LinkDown(NetworkTest):
    def test_a_link_that_goes_down_and_comes_back_loses_no_board(self):
        laptop = Machine(self, 1)
        server = self.server(where=())
        eve = server.seat("WATCH")
        window = Window(self, f"race2048 join {laptop.here}", under=laptop.under)
        self.spawn(*laptop.under, CLIENT, "bot", laptop.here, "--speed", 5)
        window.shows("of 2 ready")
        eve.ask("START")
        window.shows("Score 0")
        window.types("da")
        window.shows("Moves 2")

        laptop.plug(False)
        window.shows("Reconnecting")
        window.types("w")
        window.shows("Moves 3")
        eventually(lambda: eve.rows()["Abacus"].get("away"), "the bot away", patience_s=45)
        moves = int(eve.rows()["Abacus"]["moves"])
        laptop.plug(True)
        eventually(lambda: "Reconnecting" not in window.screen(), window.screen)
        eventually(lambda: eve.rows()["ada"]["moves"] == "3", eve.rows)
        self.assertEqual(eve.rows()["ada"]["cells"], "8,2,0,2/0,0,0,0/0,0,0,0/0,0,0,0")
        eventually(lambda: int(eve.rows()["Abacus"]["moves"]) > moves, "the bot play on")
        self.assertEqual(len(eve.rows()), 2)


if __name__ == "__main__":
    network.main()
