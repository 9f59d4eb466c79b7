"""All kinds of terminal and link, and the state in which each is left."""

import os
import re
import resource
import shlex
import signal
import subprocess
import termios
import time
from pathlib import Path

import pytest

FORAGER = ("forager-steady", "--seed", "1")
ORDERLY = ["INT", "TERM", "HUP", "XCPU"]
FATAL = ["QUIT", "ILL", "TRAP", "ABRT", "BUS", "FPE", "SEGV", "USR2", "ALRM", "VTALRM"]
FATAL += ["PROF", "IO", "SYS", "PWR", "STKFLT", "RTMIN"]
COLOUR = re.compile(rb"\x1b\[[34][0-8][;m]")
RICH = re.compile(rb"\x1b\[[34]8;5;")


def is_restored(screen):
    sent = bytes(screen.received)
    pairs = (
        (b"?1049h", b"?1049l"),
        (b"?1000h", b"?1000l"),
        (b"?25l", b"?25h"),
        (b"?2004h", b"?2004l"),
    )
    modes = termios.tcgetattr(screen.slave) == screen.modes_before
    return modes and all(sent.rfind(off) > sent.rfind(on) >= 0 for on, off in pairs)


@pytest.mark.parametrize(
    ("env", "options", "colours", "unicode"),
    [
        ({}, (), 256, True),
        ({"TERM": "xterm"}, (), 8, True),
        ({"TERM": "linux"}, (), 8, True),
        ({"TERM": "vt100"}, (), 0, True),
        ({"TERM": "no-such-terminal"}, (), 256, True),
        ({"NO_COLOR": "1"}, (), 0, True),
        ({"LANG": "C"}, (), 256, False),
        ({"LANG": "xx_XX.UTF-8"}, (), 256, True),
        ({"LINES": "5", "COLUMNS": "20"}, ("--ascii", "--no-color"), 0, False),
    ],
)
def test_kinds_of_terminal(link, planet, env, options, colours, unicode):
    screen = link(*planet, "--paused", *options, env=env)
    screen.expect("plant-eater")
    screen.type("3")
    screen.expect("growth_rate")
    screen.type("q")
    assert screen.finish()[0] == 0
    assert bool(COLOUR.search(screen.received)) == (colours > 0)
    assert bool(RICH.search(screen.received)) == (colours == 256)
    assert screen.received.isascii() != unicode


@pytest.mark.parametrize("term", ["xterm-256color", "xterm", "screen"])
def test_colours_do_not_depend_on_the_terminals_own_background(link, term):
    screen = link(*FORAGER, "--paused", env={"TERM": term})
    screen.until(lambda: all(cell.bg != "default" for cell in screen.cells().values()))


def test_a_terminal_that_cannot_draw_is_refused(biotope, link):
    status, message = link(*FORAGER, env={"TERM": "dumb"}).finish()
    assert status == 2
    assert "cannot move its cursor" in message
    done = biotope("watch", "forager", status=2, start_new_session=True, stdin=subprocess.DEVNULL)
    assert "no terminal" in done.stderr


def test_a_terminal_that_never_answers_still_works(link):
    screen = link(*FORAGER, "--paused", answer=False)
    screen.expect("q quit")
    screen.type("..")
    screen.expect_tick(2)
    assert screen.received.count(b"\x1b[6n") == 1


def test_any_size(link, planet):
    screen = link(*planet, "--paused", size=(1, 1))
    for keys, size in zip(
        "n2345e", [(400, 120), (1, 120), (400, 1), (2, 2), (71, 18), (9, 4)], strict=True
    ):
        screen.emulate = False
        screen.resize(*size)
        screen.type(keys + ".")
        screen.carry_for(0.05)
    screen.emulate = True
    screen.resize(100, 30)
    screen.type("1")
    screen.expect_tick(6)
    screen.until(lambda: screen.screen.display[27].endswith("╯"))


@pytest.mark.parametrize("name", ORDERLY + FATAL)
def test_a_signal_leaves_the_terminal_as_it_was(link, name):
    number = signal.Signals[f"SIG{name}"]
    unhandled = "handle_segv=0:handle_sigbus=0:handle_sigfpe=0"
    screen = link(*FORAGER, env={"ASAN_OPTIONS": unhandled, "UBSAN_OPTIONS": unhandled})
    resource.prlimit(screen.process.pid, resource.RLIMIT_CORE, (0, 0))
    screen.expect("q quit")
    assert not is_restored(screen)
    screen.process.send_signal(number)
    assert screen.finish()[0] == (128 + number if name in ORDERLY and name != "INT" else -number)
    assert is_restored(screen)


def test_sigusr1_saves_and_goes_on(biotope, link):
    screen = link(*FORAGER, "--paused", "--save", "w.save")
    screen.expect_tick(0)
    screen.type(">")
    screen.expect_tick(100)
    screen.process.send_signal(signal.SIGUSR1)
    screen.expect("Saved tick 100")
    screen.type(".")
    screen.expect_tick(101)
    assert biotope.hash("w.save") == biotope.hash(*FORAGER, "--ticks", 100)


def test_escape_never_quits_and_q_leaves_no_stray_input(link):
    screen = link(*FORAGER, "--speed", "max")
    screen.expect(r"tick [1-9]")
    screen.type("\x1b\x1b\x1b ")
    screen.paused_tick()
    screen.type(" q")
    status, message = screen.finish()
    assert status == 0
    assert "biotope resume" in message
    assert is_restored(screen)
    screen.type("\n")
    assert os.read(screen.slave, 100) == b"\n"


def test_ctrl_z_and_a_closed_pipe_hand_the_shell_a_working_terminal(biotope, tmux):
    screen = tmux("env", "PS1=ready ", "sh", "-i")
    command = shlex.join([biotope.path, *FORAGER])
    screen.type(f"stty -g > before; {command} --paused\r")
    screen.expect_tick(0)
    screen.press("C-z")
    screen.expect("Stopped")
    assert screen.ask("mouse_any_flag") + screen.ask("alternate_on") == "00"
    screen.type("stty -g | cmp - before && fg\r")
    screen.expect_tick(0)
    screen.press(".")
    screen.expect_tick(1)
    screen.press("q")
    screen.expect("left at tick 1")
    screen.type(f"clear; {command} --speed max --table stats | head -n 3 > head.csv; echo $?$?\r")
    screen.expect("^00$")
    screen.type("stty -g | cmp - before; echo same $?\r")
    screen.expect("same 0")
    assert len((biotope.folder / "head.csv").read_text().splitlines()) == 3


@pytest.mark.parametrize("how", ["key", "signal"])
@pytest.mark.parametrize("shell", [("sh", "-i"), ("bash", "--norc", "-i")], ids=["sh", "bash"])
def test_a_script_that_started_it_can_be_suspended_and_continued(biotope, tmux, shell, how):
    command = shlex.join([biotope.path, *FORAGER, "--paused"])
    (biotope.folder / "script").write_text(f"echo $$ >job\n{command}\necho ended $?\n")
    screen = tmux("env", "PS1=ready ", "HISTFILE=/dev/null", *shell)
    screen.type("sh script\r")
    for tick in range(3):
        screen.expect_tick(tick)
        if how == "key":
            screen.press("C-z")
        else:
            os.killpg(int((biotope.folder / "job").read_text()), signal.SIGTSTP)
        screen.until(lambda: screen.ask("mouse_any_flag") + screen.ask("alternate_on") == "00")
        screen.until(lambda: not is_in_foreground(int((biotope.folder / "job").read_text())))
        # A signal, unlike the key, leaves the terminal's last reply in the shell's input.
        screen.type("\rfg\r")
        screen.expect_tick(tick)
        screen.type(".")
    screen.type("q")
    screen.expect("ended 0")


def is_in_foreground(process):
    fields = Path(f"/proc/{process}/stat").read_text().rsplit(")", 1)[1].split()
    return fields[2] == fields[5]


def test_pasted_text_never_runs_as_keys(biotope, watch):
    screen = watch(*FORAGER)

    def paste(text):
        screen.tmux("set-buffer", text, ";", "paste-buffer", "-p")

    paste("aquatic > :cull 1\n")
    screen.expect("Pasted text is ignored")
    screen.type(":")
    paste(":goto\t12\n")
    screen.expect("^:goto 12")
    assert screen.paused_tick() == 0
    screen.type("\r")
    screen.expect_tick(12)
    screen.type(":")
    paste("goto 30" + " " * 5000 + "0")
    screen.type("\r")
    screen.expect("That line was not run")
    screen.type(":export hash h.txt\r")
    screen.expect("Wrote h.txt")
    assert (biotope.folder / "h.txt").read_text().strip() == biotope.hash(*FORAGER, "--ticks", 12)


def test_a_paste_survives_a_link_that_splits_its_brackets(link):
    screen = link(*FORAGER, "--paused", answer=False)
    screen.expect("q quit")
    for piece in "\x1b[20", "0~q>\x1b[A", "\x1a\x1b", "[201~.":
        screen.type(piece)
        screen.carry_for(0.2)
    screen.expect_tick(1)


def wakings(screen):
    status = Path(f"/proc/{screen.process.pid}/status").read_text()
    return re.findall(r"ctxt_switches:\s+(\d+)", status)


def test_paused_it_sends_nothing_and_never_wakes(link, planet):
    screen = link(*planet)
    screen.expect(r"tick [1-9]")
    screen.type("nf ")
    screen.paused_tick()

    def is_still(seconds):
        before = len(screen.received), wakings(screen)
        screen.carry_for(seconds)
        return before == (len(screen.received), wakings(screen))

    screen.until(lambda: is_still(1.5))


def test_a_slow_link_is_never_far_behind(link):
    screen = link("meadow", "--seed", "1", size=(120, 40), rate=10_000)
    longest = 0

    def has_carried_enough():
        nonlocal longest
        longest = max(longest, len(screen.queue))
        return len(screen.received) > 25_000

    screen.until(has_carried_enough)
    assert longest < screen.rate
    screen.type(" ")
    assert screen.paused_tick() > 0


def test_a_stalled_terminal_does_not_hold_up_the_world(biotope, link):
    options = ("--speed", "max", "--ticks", "300", "--table", "stats:100=rows.csv")
    screen = link("meadow", "--seed", "1", *options, size=(200, 50))
    screen.expect("q quit")
    screen.idle = lambda: time.sleep(0.02)
    screen.until(lambda: "\n300," in (biotope.folder / "rows.csv").read_text())
