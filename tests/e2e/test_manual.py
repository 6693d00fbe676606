"""The manual against the programs: flags, transcripts, links and completion."""

import re
import unittest

from harness import CLIENT, SERVER, TOP, Test
from transcript import PAGES, blocks, converse
from window import Window


class Manual(Test):
    def test_help_and_the_man_pages_have_the_same_flags_and_commands(self):
        for program, name in [(CLIENT, "race2048"), (SERVER, "race2048-server")]:
            usage, page = self.call(program, "--help"), (TOP / f"docs/man/{name}.6").read_text()
            flags = re.findall(r"^  --([a-z-]+)((?: (?=\S))?)", usage, re.M)  # a space: a value
            self.assertGreater(len(flags), 10)
            listed = re.findall(r"^\.It Fl -(\S+)( ?)", page, re.M)
            self.assertEqual(flags, listed)
            self.assertEqual(re.findall(r"^  race2048 ([a-z]+)", usage, re.M),
                             re.findall(r"^\.It Cm (\w+)", page, re.M))

    def test_every_transcript_is_what_the_server_says(self):
        found = blocks("transcript:([^>]*?)")
        self.assertGreaterEqual(len(found), 5)
        for flags, text in found:
            converse(self.connect(self.server(*flags.split()).port), text)

    def test_every_command_is_described_and_tried_by_the_crowds_and_the_fuzzer(self):
        netcat = self.call("nc", "-N", "127.0.0.1", self.server().port, text="HELP")
        verbs = re.findall(r"^#   ([A-Z]+)", netcat, re.M)
        self.assertGreater(len(verbs), 20)
        for name, pattern in [("docs/protocol.md", r"^\| `([A-Z]+)"),
                              ("tests/sim/crowd.c", r'"([A-Z]+)'),
                              ("tests/fuzz/dictionary", r'"([A-Z]+)')]:
            known = re.findall(pattern, (TOP / name).read_text(), re.M)
            self.assertEqual(set(verbs) - set(known), set(), name)

    def test_every_link_leads_to_a_file_and_a_heading(self):
        for page in PAGES:
            for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
                target = page.parent / name if name else page
                self.assertTrue(target.exists(), f"{page.name}: {name}")
                if anchor:
                    headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.M)
                    self.assertIn(anchor, [re.sub(r"[^\w -]", "", heading).replace(" ", "-")
                                           for heading in headings], page.name)

    def test_bash_and_zsh_complete_commands_flags_and_choices(self):
        folder = TOP / "client/completion"
        (self.folder / ".zshrc").write_text(
            f"fpath+=({folder}); autoload compinit; compinit -u; PS1='zsh> '")
        for command, prompt in [(f". {folder}/race2048.bash", "status=0"), ("zsh", "zsh>")]:
            window = Window(self, command)
            window.shows(prompt)
            for typed, whole in [("race2048 ver", "race2048 verify"),
                                 ("race2048 bot --skill h", "--skill hard"),
                                 ("race2048 host --time", "--time-limit"),
                                 ("race2048 replay .zshr", ".zshrc"),
                                 ("race2048-server --boards w", "--boards watchers")]:
                window.presses("C-u")
                window.types(f"{typed}\t")
                window.shows(whole)


if __name__ == "__main__":
    unittest.main()
