"""A scenario's `about` and `screen`: read, checked, kept, and with no effect on the history."""

import pytest

LESSON = """base = "forager";
seed = 1;
About = ("Famine: \\"watch\\"   the", "créatures. %s");
screen = (":view plots", "plot creatures food",
          "at 50 say Here it comes");
"""


def lesson_of(config):
    return config[config.index("about = ") :]


def test_a_lesson_travels_through_config_and_saves_and_changes_no_history(biotope):
    (biotope.folder / "a.cfg").write_text(LESSON)
    config = biotope("export", "config", "a.cfg").stdout
    assert '"Famine: \\"watch\\" the créatures. %s"' in config
    assert '"view plots",\n    "plot creatures food",\n    "at 50 say Here it comes"' in config
    (biotope.folder / "b.cfg").write_text(config)
    biotope("run", "b.cfg", "--ticks", 100, "--save", "b.biotope")
    assert lesson_of(biotope("export", "config", "b.biotope").stdout) == lesson_of(config)
    assert biotope.hash("b.biotope") == biotope.hash("forager", "--seed", 1, "--until", 100)


def test_each_of_the_two_is_inherited_until_it_is_replaced(biotope):
    (biotope.folder / "a.cfg").write_text(LESSON)
    (biotope.folder / "b.cfg").write_text('base = "a"; screen = "speed 7";')
    (biotope.folder / "c.cfg").write_text('base = "b"; about = ""; screen = ();')
    second, third = (biotope("export", "config", name).stdout for name in ("b.cfg", "c.cfg"))
    assert "Famine" in second and "speed 7" in second and "view plots" not in second
    assert "about =" not in third and "screen =" not in third


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("cull 0.5", "change only the view"),
        ("save! x", "change only the view"),
        ("goto 100", "change only the view"),
        ("leave", "change only the view"),
        ("at 5 export stats x", "change only the view"),
        ("at 5 at 6 speed 1", "another at"),
        ("at soon speed 1", "soon"),
        ("layre species", "did you mean layer"),
        ("layer specis", "did you mean species"),
        ("plot creaturs", "did you mean creatures"),
        ("plot-style lgo", "did you mean log"),
        ("view plot", "did you mean plots"),
        ("speed 0", "at least"),
        ("paused", "the form is"),
        ("paused soon", "soon"),
        ("pause-on birth", "cannot pause on"),
        ("zoom close 3", "both X and Y"),
        ("say " + "x" * 1000, "the limit is 1000"),
    ],
    ids=lambda text: text[:20],
)
def test_a_wrong_command_is_refused_with_its_line_before_any_file_is_made(biotope, command, said):
    (biotope.folder / "a.cfg").write_text(f'base = "forager";\nscreen = ("speed 5",\n"{command}");')
    done = biotope("run", "a.cfg", "--table", "stats=x", status=2)
    assert "a.cfg:3: " in done.stderr and said in done.stderr
    assert not (biotope.folder / "x").exists()
