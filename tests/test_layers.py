"""The layer check, on small trees with one fault each."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SOUND = {
    "core/util/text.h": "#include <stdio.h>",
    "core/board.h": '#include "core/util/text.h"',
    "core/board.c": '#include "core/board.h"',
    "core/game.h": '#include "core/board.h"',
    "server/main.c": '#include "core/game.h"',
    "client/model/view.h": '#include "core/game.h"',
}


class Layers(unittest.TestCase):
    def faults(self, changes):
        with tempfile.TemporaryDirectory() as top:
            for name, text in {**SOUND, **changes}.items():
                Path(top, name).parent.mkdir(parents=True, exist_ok=True)
                Path(top, name).write_text(text)
            done = subprocess.run([sys.executable, Path(__file__).with_name("layers.py"), top],
                                  stderr=subprocess.PIPE, text=True)
        self.assertEqual(done.returncode, 1 if done.stderr else 0)
        return done.stderr

    def test_a_sound_tree_passes(self):
        self.assertEqual(self.faults({}), "")

    def test_a_circle_fails_though_no_header_is_in_one(self):
        self.assertIn("a circle: core/game -> core/board -> core/game",
                      self.faults({"core/board.c": '#include "core/game.h"'}))

    def test_an_include_that_points_up_fails_however_it_is_written(self):
        for line in ['#include "core/game.h"', "#  include <core/game.h>", '#include "../game.h"']:
            self.assertRegex(self.faults({"core/util/tree.c": line}),
                             r"core/util/tree.c includes \S+game.h")

    def test_the_programs_do_not_include_each_other(self):
        self.assertIn("server/main.c includes client/model/view.h",
                      self.faults({"server/main.c": '#include "client/model/view.h"'}))

    def test_a_folder_in_no_layer_fails(self):
        self.assertIn("server/misc/ is in no layer", self.faults({"server/misc/odds.c": ""}))


if __name__ == "__main__":
    unittest.main()
