"""Fixtures that put the real binary on a screen."""

import sys
from pathlib import Path

import pytest

sys.path.insert(0, str(Path(__file__).parent))

from driver import Link, Tmux, terminal_environment  # noqa: E402

SMALL_WORLDS = {
    "planet": ("planet-island", "--set", "world.width=48", "--set", "world.height=32"),
    "forager": ("forager-evolving",),
    "meadow": ("meadow",),
    "zoo": ("zoo-radioactive",),
}


@pytest.fixture
def planet():
    return (*SMALL_WORLDS["planet"], "--seed", "1")


@pytest.fixture(params=SMALL_WORLDS)
def world(request):
    return (*SMALL_WORLDS[request.param], "--seed", "1")


@pytest.fixture
def opened():
    screens = []
    yield screens
    for screen in screens:
        screen.close()


@pytest.fixture
def tmux(biotope, opened):
    def start(*command, size=(80, 24)):
        opened.append(Tmux(command, size, biotope.env, biotope.folder))
        return opened[-1]

    return start


@pytest.fixture
def watch(biotope, tmux):
    """Opens a world in tmux, paused and with no lesson."""

    def start(*args, size=(80, 24)):
        screen = tmux(biotope.path, *args, "--paused", "--no-lesson", size=size)
        screen.paused_tick()
        return screen

    return start


@pytest.fixture
def link(biotope, opened):
    """Opens a world on a bare pseudo-terminal, with no lesson."""

    def start(*args, size=(80, 24), env=None, **options):
        env = {**terminal_environment(biotope.env), **(env or {})}
        opened.append(
            Link([biotope.path, *args, "--no-lesson"], size, env, biotope.folder, **options)
        )
        return opened[-1]

    return start
