"""Turns what tmux shows into a picture, as a terminal with DejaVu Sans Mono would draw it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from PIL import Image, ImageDraw, ImageFont

WIDTH, HEIGHT = 8, 16
Colour = tuple[int, int, int]
ANSI = (0x000000, 0xCD3131, 0x0DBC79, 0xE5E510, 0x2472C8, 0xBC3FBC, 0x11A8CD, 0xE5E5E5)
# Left, top, right and bottom, in eighths of a cell.
BLOCKS = {"▀": (0, 0, 8, 4), "▌": (0, 0, 4, 8), "▐": (4, 0, 8, 8), "▏": (0, 0, 1, 8)}
BLOCKS |= {chr(0x2580 + n): (0, 8 - n, 8, 8) for n in range(1, 9)}
BLOCKS |= {"━": (0, 3, 8, 5), "╸": (0, 3, 4, 5), "┃": (3, 0, 6, 8)}
LINES = {"─": "ew", "│": "ns", "╭": "se", "╮": "sw", "╰": "ne", "╯": "nw"}
LINES |= {"├": "nse", "┤": "nsw", "┬": "sew"}
BRAILLE = ((0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3))


def xterm_colour(index: int) -> Colour:
    if index < 16:
        return ANSI[index % 8] >> 16, ANSI[index % 8] >> 8 & 255, ANSI[index % 8] & 255
    if index >= 232:
        grey = 8 + 10 * (index - 232)
        return grey, grey, grey
    levels, index = (0, 95, 135, 175, 215, 255), index - 16
    return levels[index // 36], levels[index // 6 % 6], levels[index % 6]


@dataclass
class Style:
    ink: Colour | None = None
    paper: Colour | None = None
    attributes: frozenset[int] = frozenset()

    def apply(self, codes: Iterator[int]) -> None:
        for code in codes:
            colour = xterm_colour(code % 10) if code % 10 < 8 else None
            if code in (38, 48):
                next(codes)
                colour = xterm_colour(next(codes))
            if code == 0:
                self.ink, self.paper, self.attributes = None, None, frozenset()
            elif 30 <= code < 40:
                self.ink = colour
            elif 40 <= code < 50:
                self.paper = colour
            else:
                self.attributes |= {code}


def draw_glyph(pen: ImageDraw.ImageDraw, x: int, y: int, glyph: str, ink: Colour) -> bool:
    """Draws the characters that must meet their neighbours exactly."""
    if glyph in BLOCKS:
        left, top, right, bottom = BLOCKS[glyph]
        pen.rectangle((x + left, y + 2 * top, x + right - 1, y + 2 * bottom - 1), ink)
    elif glyph in LINES:
        ends = {"n": (4, 0), "s": (4, HEIGHT - 1), "w": (0, 8), "e": (WIDTH - 1, 8)}
        for way in LINES[glyph]:
            pen.line((x + 4, y + 8, x + ends[way][0], y + ends[way][1]), ink)
    elif 0x2800 <= ord(glyph) <= 0x28FF:
        for bit, (across, down) in enumerate(BRAILLE):
            if ord(glyph) >> bit & 1:
                left, top = x + 1 + 4 * across, y + 1 + 4 * down
                pen.rectangle((left, top, left + 1, top + 1), ink)
    else:
        return False
    return True


def photograph(capture: str, size: tuple[int, int], light: bool = False) -> Image.Image:
    plain = ((0, 0, 0), (255, 255, 255)) if light else ((229, 229, 229), (0, 0, 0))
    fonts = [ImageFont.truetype(f"DejaVuSansMono{face}.ttf", 13) for face in ("", "-Bold")]
    image = Image.new("RGB", (size[0] * WIDTH, size[1] * HEIGHT), plain[1])
    pen, style = ImageDraw.Draw(image), Style()
    for row, line in enumerate(capture.split("\n")):
        x, y = 0, row * HEIGHT
        for codes, glyph in re.findall(r"\x1b\[([\d;]*)m|(.)", line):
            if not glyph:
                style.apply(int(code or 0) for code in codes.split(";"))
                continue
            ink, paper = style.ink or plain[0], style.paper or plain[1]
            if 2 in style.attributes:
                ink = (ink[0] + paper[0]) // 2, (ink[1] + paper[1]) // 2, (ink[2] + paper[2]) // 2
            if 7 in style.attributes:
                ink, paper = paper, ink
            pen.rectangle((x, y, x + WIDTH - 1, y + HEIGHT - 1), paper)
            if glyph != " " and not draw_glyph(pen, x, y, glyph, ink):
                pen.text((x, y), glyph, ink, fonts[1 in style.attributes])
            x += WIDTH
    return image
