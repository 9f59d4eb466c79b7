"""The menu of interventions."""

import re

import pytest


def choose(screen, words):
    screen.press("I")
    screen.expect("Enter aims")
    screen.type(f"/{words}\r")
    screen.press("Enter")


def aimed(screen, verb):
    """The action in the map's last line."""
    return screen.expect(rf"^. ({verb} [^│|]*?) *[│|].*\n.*Esc cancel")[1]


def done(biotope, screen):
    screen.type(":export! events e.csv\r")
    screen.expect("Wrote")
    return (biotope.folder / "e.csv").read_text()


@pytest.mark.parametrize("words", ["cull $N where", "cull $N species", "kill", "move", "release"])
def test_each_entry_acts_as_it_was_shown_and_can_be_undone(biotope, watch, world, words):
    screen = watch(*world, size=(160, 48))
    screen.press("n")
    choose(screen, words)
    action = aimed(screen, words.split()[0])
    screen.press("Enter")
    screen.expect_no("Esc cancel")
    log = done(biotope, screen)
    assert action in log and "not done" not in log
    choose(screen, "undo")
    screen.expect("took back")
    screen.type(":export hash h\r")
    screen.until((biotope.folder / "h").exists)
    assert (biotope.folder / "h").read_text().strip() == biotope.hash(*world)


def test_the_reach_is_drawn_first_and_cancelling_does_nothing(biotope, watch, planet):
    screen = watch(*planet)
    choose(screen, "meteor")
    small = int(screen.expect(r"(\d+) organisms in reach")[1])
    before = screen.coloured_text().splitlines()[3:-8]
    screen.press("+", "+", "+")
    screen.until(lambda: int(screen.expect(r"(\d+) organisms in reach")[1]) > small)
    assert screen.coloured_text().splitlines()[3:-8] != before
    screen.press("b")
    screen.expect_no("in reach")
    assert "meteor" not in done(biotope, screen)


def click(screen, x, y):
    screen.type(f"\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m")


@pytest.mark.parametrize("mouse", [False, True])
def test_a_line_is_given_with_the_cursor_or_the_mouse(biotope, watch, planet, mouse):
    screen = watch(*planet, size=(160, 48))
    choose(screen, "wall")
    screen.expect("start here")
    if mouse:
        click(screen, 50, 10)
        screen.expect("Enter act")
        click(screen, 55, 25)
        click(screen, 55, 25)
    else:
        screen.press("K", "Enter", "J", "J", "L", "Enter")
    screen.expect_no("Esc cancel")
    ends = re.search(r"wall (\S+) (\S+) (\S+) ([\d.]+)", done(biotope, screen))
    x1, y1, x2, y2 = map(float, ends.groups())
    assert x2 > x1 and y2 > y1 + 5


def test_a_live_number_is_stepped_or_typed(biotope, watch):
    screen = watch("forager", "--seed", "1", "--set", "food.rate=0.4")
    choose(screen, "food.rate")
    screen.press("+", "+")
    screen.expect(r"set food.rate=0\.6 ")
    screen.type(":5\r")
    assert "set food.rate=0.65" in done(biotope, screen)


@pytest.mark.parametrize(
    ("words", "keys"), [("raise", ""), ("lower", ""), ("world.sea_level", "++"), ("unwall", "\rl")]
)
def test_the_land_can_be_changed_and_changed_back(biotope, watch, planet, words, keys):
    world = (*planet, "--set", "world.divide=true")
    screen = watch(*world, size=(160, 48))
    choose(screen, words)
    screen.expect("Esc cancel")
    screen.type(keys + "\r")
    screen.expect_no("Esc cancel")
    log = done(biotope, screen)
    assert words in log and "not done" not in log
    choose(screen, "undo")
    screen.expect("took back")
    screen.type(":export hash h\r")
    screen.until((biotope.folder / "h").exists)
    assert (biotope.folder / "h").read_text().strip() == biotope.hash(*world)
