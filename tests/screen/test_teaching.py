"""Lessons, and the commands that change only the view."""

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


def test_the_options_override_a_lesson(biotope, watch):
    (biotope.folder / "a.cfg").write_text(LESSON)
    screen = watch("a.cfg", "--speed", "900")
    screen.expect_tick(0)
    screen.expect("Watch the food")
    screen.press("Space")
    screen.expect_tick(130)
    screen.expect(r"paused +900/s")
