"""For tests of playing alone: the game that TWO_MOVES sets up, and the files that are kept."""

from harness import Test


def make_256(window):
    window.shows("Score 0")
    window.presses("Left")
    window.shows("Score 512")


def win(window):
    make_256(window)
    window.presses("Left")
    window.shows("You win!", "R try again")


class SoloTest(Test):
    def archived(self):
        return sorted(self.state.glob("solo/records/*.race"))

    def bests(self):
        return sorted(self.state.glob("solo/bests/*/*.race"))
