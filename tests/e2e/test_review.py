"""Reviews: as text, on the screen, and from a replay."""

import re
import unittest

from harness import CLIENT, Test
from samples import SAMPLE
from window import Window


class Review(Test):
    def test_without_a_terminal_it_is_text_and_always_the_same(self):
        text = self.call(CLIENT, "review", SAMPLE)
        self.assertIn('cost Zoë "Z" L most', text)
        self.assertIn("how often the normal bot makes 256", text)
        self.assertRegex(text, r"1\. At move 1, life 1, which cost \d+ percentage points:\n"
                               r" +16 +16 +\.\n")
        self.assertRegex(text, r"Played up +0%.*\n +Better (left|right) +[45]\d%")
        self.assertRegex(text, r"After (left.*\n +32 +\. +\.|right.*\n +\. +\. +32)\n")
        self.assertRegex(text, r" 100% +\*+\|\n")
        self.assertEqual(self.call(CLIENT, "review", SAMPLE, "--name", ' zoë "z" l '), text)

    def test_the_player_is_the_one_named_or_else_the_user(self):
        self.assertIn("cost bot most", self.call(CLIENT, "review", SAMPLE, "--name", "BOT"))
        self.env["USER"] = "bot"
        self.assertIn("cost bot most", self.call(CLIENT, "review", SAMPLE))
        self.assertIn('it has Zoë "Z" L, bot, 東',
                      self.call(CLIENT, "review", SAMPLE, "--name", "eve", status=1))
        self.assertIn("made no move", self.call(CLIENT, "review", SAMPLE, "--name", "東", status=1))
        self.assertIn("not a race record", self.call(CLIENT, "review", __file__, status=1))

    def test_the_screen_has_the_same_figures_and_leads_to_practice(self):
        better = re.search(r"Better (\w+) +(\d+)%", self.call(CLIENT, "review", SAMPLE))
        window = Window(self, f"race2048 review {SAMPLE}", (40, 16))
        window.matches(rf"Better .*{better[1]} +{better[2]}%")
        window.shows("normal bot's chances of 256", "100%")
        window.presses("p")
        window.shows("Score 0  Try 1")
        self.assertEqual(window.ask("#{mouse_any_flag}"), "1", "the wheel would make moves")
        window.presses("Left")
        window.shows("Score 32  Try 1")
        window.presses("r")
        window.shows("Score 0  Try 2")
        window.presses("q")
        window.shows("Played")
        window.quits()

    def test_the_board_after_the_better_move_is_beside_it_or_a_key_away(self):
        window = Window(self, f"race2048 review {SAMPLE}")
        window.matches(r"before +after (left|right)")
        window.matches(r"16 +16 .* 32 ")
        window = Window(self, f"race2048 review {SAMPLE}", (40, 16))
        window.matches(r"16 +16")
        window.presses("Space")
        window.matches(r"after (left|right)")
        self.assertNotRegex(window.screen(), r"16 +16")

    def test_a_long_review_shows_progress_and_can_be_left(self):
        server = self.server("--records", self.folder, "--size", 8, "--target", 131072)
        ada = server.seat("JOIN ada")
        ada.ask("START")
        for direction in ("left", "up", "right"):
            ada.plays(direction)
        server.stop()
        window = Window(self, f"race2048 review {next(self.folder.glob('*.race'))}")
        window.matches(r"Reviewing \d moves: \d+%")
        window.quits()

    def test_the_result_reviews_one_s_own_race_and_gives_way_to_the_next(self):
        # Without records, the review has only the boards that the client saw.
        server = self.server("--start", "128,128,0/2,32,64/0,4,16", "--target", 256)
        host = server.seat("JOIN bob")
        window = Window(self, f"race2048 join {server.address}")
        host.hears("SCORES", players=2)
        host.ask("START")
        window.shows("Score 0")
        window.presses("Down")
        window.matches(r"128 +32 +64")
        host.plays("left")
        window.shows("bob wins!", "V review")
        window.presses("v")
        window.matches(r"1 of 1: move 1(.*\n)+.*Played . down(.*\n).*Better . left +100%")
        window.presses("p")
        window.shows("Try 1")
        host.ask("START")
        window.shows("Rank")
        window.presses("Left")
        window.shows("You win!")

    def test_a_solo_game_that_was_taken_up_again_is_reviewed_from_its_start(self):
        flags = "--start 128,128,0/2,32,64/0,4,16 --target 256 --seed demo"
        window = Window(self, f"race2048 solo {flags}")
        window.shows("Score 0")
        window.presses("Down")
        window.shows("Moves 1")
        window.presses("C-c")
        window.exits(0)
        window.run(f"race2048 solo {flags}")
        window.shows("Go on with your game")
        window.presses("Enter")
        window.shows("Known tiles")
        window.presses(*["Left", "Down", "Right", "Up"] * 30)
        window.shows("V review")
        window.presses("v")
        window.matches(r"\d +-\d+ +move 1$")

    def test_a_replay_follows_one_player_and_reviews_from_where_it_stands(self):
        window = Window(self, f"race2048 replay {SAMPLE}")
        window.shows("race 7 in attic")
        window.presses("End", "v")
        window.shows("Choose whom to review")
        window.presses("f")
        window.matches(r'Following Zoë "Z" L +Score 416')
        window.presses("v")
        window.shows("1 of 1: move 1, life 1")
        window.presses("q")
        window.shows("Following")
        window.presses(",")
        window.shows("Score 160")
        window.presses("v")
        window.shows("No move was found")
        window.presses("q")
        window.shows("Following")
        window.presses("f")
        window.matches(r"Following bot +Score 32")
        window.quits()
        window.run(f"race2048 replay {SAMPLE} --name BOT")
        window.shows("Following bot")


if __name__ == "__main__":
    unittest.main()
