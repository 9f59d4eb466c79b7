"""Lessons, and the commands that change only the view."""

import re

LESSON = """base = "forager"; seed = 1; about = "Watch the food.";
screen = ("view plots", "plot food", "plot-style all log", "speed 2000",
          "at 130 say Here it comes", "at 130 speed 3", "at 130 paused yes");
"""


def test_a_lesson_opens_on_its_subject_and_pauses_at_its_tick(biotope, tmux):
    (biotope.folder / "a.cfg").write_text(LESSON)
    screen = tmux(biotope.path, "a.cfg")
    screen.expect_tick(130)
    for text in ("Here it comes", "all time, log", r"paused +3/s"):
        screen.expect(text)


def test_the_options_override_a_lesson(biotope, tmux):
    (biotope.folder / "a.cfg").write_text(LESSON)
    screen = tmux(biotope.path, "a.cfg", "--paused", "--speed", "900")
    screen.expect_tick(0)
    screen.expect("Watch the food")
    screen.press("Space")
    screen.expect_tick(130)
    screen.expect(r"paused +900/s")


def test_every_scenario_opens_on_a_lesson_that_the_manual_tells_of(biotope, tmux):
    names = [line.split()[0] for line in biotope("list").stdout.splitlines()]
    manual = (biotope.source / "man" / "biotope-lessons.7").read_text().replace("\\-", "-")
    screen = tmux(biotope.path, "forager", "--paused")
    screen.expect_tick(0)
    assert len(names) > 20
    for name in names:
        assert re.search(rf" {name}\s", manual), name
        about = re.search(
            r'^about = \(\n +"(.{30})', biotope("export", "config", name).stdout, re.M
        )
        screen.type(f":open {name} 1\r")
        screen.expect(rf"\A.* {name} .*tick 0 (.*\n)+ {re.escape(about[1])}")
        assert "Not done" not in screen.text() and "…\n space" not in screen.text()


def test_no_lesson_opens_the_plain_map_and_a_key_brings_the_words(watch):
    screen = watch("planet-drift")
    screen.expect("Map: biomes")
    assert "Genetic drift" not in screen.text()
    screen.type('"')
    screen.expect("Genetic drift")
    screen.press("Escape")
    screen.expect_no("Genetic drift")


def test_the_picker_opens_scenarios_and_kept_worlds_with_their_view(biotope, tmux):
    screen = tmux(biotope.path, "meadow", "--seed", "5", "--paused", size=(120, 40))
    screen.expect_tick(0)
    chosen = biotope.rows("export", "organisms", "meadow", "--seed", 5, "--ticks", 30)[-1]["id"]
    screen.type(f":goto 30\r:layer yield\r:plot seeds\r:speed 7\r:find #{chosen}\rf:open\r")
    screen.expect(r"zoo-harsh +A zoo where living costs")
    screen.type("/harsh\r")
    screen.expect("Living costs three times")
    screen.type("\r")
    screen.expect(r"\A.*zoo-harsh .*tick 0 ")
    screen.type("@")
    screen.expect(r"meadow +Kept at tick 30, .*seed 5")
    screen.type("\r")
    for part in r"tick 30 .* 7/s", "Map: yield.*following", f"#{chosen}", "seeds":
        screen.expect(part)
    screen.type(":goto 40\r4q")
    screen.expect_end()
    assert len(biotope("resume", "--list").stdout.splitlines()) == 2

    screen = tmux(biotope.path, "resume", "--paused", "--speed", "9", size=(120, 40))
    screen.expect(r"tick 40 .* 9/s(.*\n)+.*Series")
