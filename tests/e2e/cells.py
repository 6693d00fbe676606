"""A captured screen as coloured cells, the way a terminal with a given theme would show it."""

import re
import unicodedata
from collections import namedtuple

Theme = namedtuple("Theme", "fore back")
Cell = namedtuple("Cell", "x y character fore back bold underline")

DARK, LIGHT = Theme((229,) * 3, (0,) * 3), Theme((0,) * 3, (255,) * 3)
SLATE, CREAM = Theme((220, 223, 228), (40, 44, 52)), Theme((60, 56, 54), (253, 246, 227))

# The first sixteen are xterm's. The rest are the same in every terminal.
PALETTE = [tuple(bytes.fromhex(colour)) for colour in (
    "000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5 "
    "7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff").split()]
LEVELS = (0, 95, 135, 175, 215, 255)
PALETTE += [(red, green, blue) for red in LEVELS for green in LEVELS for blue in LEVELS]
PALETTE += [(8 + 10 * step,) * 3 for step in range(24)]

BOLD, FAINT, UNDERLINE, REVERSE = 1, 2, 4, 7


def columns(text):
    return sum(0 if unicodedata.combining(c) else 1 + (unicodedata.east_asian_width(c) in "WF")
               for c in text)


def contrast(one, other):
    """The ratio as WCAG defines it: from 1 to 21."""
    def luminance(colour):
        linear = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
                  for part in (byte / 255 for byte in colour)]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


class Pen:
    def __init__(self):
        self.fore, self.back, self.marks = None, None, set()

    def change(self, parameters):
        codes = iter(int(code or 0) for code in parameters.split(";"))
        for code in codes:
            if code == 0:
                self.__init__()
            elif code < 10:
                self.marks.add(code)
            else:
                colour = {8: lambda: next(codes) and next(codes), 9: lambda: None}.get(
                    code % 10, lambda: code % 10)()
                setattr(self, {3: "fore", 4: "back"}[code // 10], colour)

    def colours(self, theme):
        """Bold makes the first eight colours bright, as in xterm, and faint fades by half."""
        bright = BOLD in self.marks and self.fore is not None and self.fore < 8
        fore = theme.fore if self.fore is None else PALETTE[self.fore + 8 * bright]
        back = theme.back if self.back is None else PALETTE[self.back]
        if FAINT in self.marks:
            fore = tuple((one + other) // 2 for one, other in zip(fore, back))
        return (back, fore) if REVERSE in self.marks else (fore, back)


def cells_of(window, theme):
    pen = Pen()
    for y, line in enumerate(window.tmux("capture-pane", "-p", "-e", "-N").splitlines()):
        x = 0
        for parameters, character in re.findall(r"\033\[([\d;]*)m|([^\016\017])", line):
            if not character:
                pen.change(parameters)
                continue
            yield Cell(x, y, character, *pen.colours(theme), BOLD in pen.marks,
                       UNDERLINE in pen.marks)
            x += columns(character)
