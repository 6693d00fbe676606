"""Reading the QR code off a window, as a phone would."""

from cells import DARK, cells_of


def photograph(window, theme=DARK):
    """Two square dots to a cell, each light or dark; where there is text, its background."""
    rows = {}
    for cell in cells_of(window, theme):
        for half, blocks in enumerate(("▀█", "▄█")):
            colour = cell.fore if cell.character in blocks else cell.back
            rows.setdefault(2 * cell.y + half, {})[cell.x] = sum(colour) // 3
    width, height = map(int, window.ask("#{pane_width} #{pane_height}").split())
    return [[rows.get(y, {}).get(x, sum(theme.back) // 3) for x in range(width)]
            for y in range(2 * height)]


def scan(window, theme=DARK):
    dots, scale = photograph(window, theme), 4
    path = window.test.folder / "screen.pgm"
    path.write_bytes(b"P5 %d %d 255\n" % (len(dots[0]) * scale, len(dots) * scale) + b"".join(
        bytes(dot for dot in row for _ in range(scale)) * scale for row in dots))
    return window.test.call("zbarimg", "--quiet", "--nodbus", "--raw", path).strip()
