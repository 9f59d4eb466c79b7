"""Options, exit statuses, pipes, signals and the progress bar."""

import os
import pty
import re
import select
import signal
import subprocess
import time

import pytest

POND = ["forager", "--seed", "1"]
SWEEP = ["sweep", "forager", "--out", "d"]


@pytest.mark.parametrize(
    ("args", "says"),
    [
        (["run", "--tiks", "5"], "did you mean --ticks?"),
        (["run", "-seed", "5"], "did you mean --seed?"),
        (["run", "\u2014seed", "5"], "did you mean --seed?"),
        (["sweep", "forager", "-out", "d"], "did you mean --out?"),
        (["sweep", "forager", "-o"], "--out needs a value"),
        (["run", "-qx"], "no such option -qx"),
        (["run", "--se", "5"], "no such option --se"),
        (["rnu"], "did you mean run?"),
        (["run", "forrager"], "did you mean forager?"),
        (["run", "no/such.cfg"], "no/such.cfg"),
        (["run", "forager", "meadow"], '"meadow" is one word too many'),
        (["run", "--ticks"], "--ticks needs a value"),
        (["run", "--save", "--ticks", "5"], "--save needs a value"),
        (["run", "--ticks", "-1"], "--ticks takes a whole number from 0"),
        (["run", "--ticks", "2.5"], "--ticks takes a whole number"),
        (["run", "--seed", 2**63], f"from 0 to {2**63 - 1}"),
        (["run", "--every", "0"], "from 1"),
        (["run", "--speed", "0,5"], "write 0.5"),
        (["run", "--forever=no"], "takes no value"),
        (["run", "--ticks", "5", "--until", "9"], "one end"),
        (["run", "--vary", "a=1"], "it is for sweep"),
        (["run", "--continue"], "--save"),
        (["run", *POND, "--autosave", "60"], "add --save FILE"),
        (["run", *POND, "--at", "5", "cull", "0.5"], "--at takes 'TICK ACTION', in quotes"),
        (["run", *POND, "--where", "food < none"], "an empty cell has no order"),
        (["export", "params", *POND, "--where", "value > 20"], "value is text"),
        (["export", "forager", "stats"], "export WHAT forager"),
        (["export", "map", *POND, "--forever", "--png", "."], "it is a folder"),
        (["run", *POND, "--set", "food.raet=1"], "did you mean food.rate?"),
        (["run", *POND, "--set", "food.rate"], "KEY=VALUE"),
        (["run", *POND, "--set", "seed=3"], "--seed 3"),
        (["run", *POND, "--table", "stat"], "did you mean stats?"),
        (["run", *POND, "--table", "stats:0"], "interval"),
        (["run", *POND, "--columns", "tick,fod"], "did you mean food?"),
        (["run", *POND, "--columns", "tick,tick"], "twice"),
        (["run", *POND, "--where", "food"], "COLUMN == VALUE"),
        (["run", *POND, "--where", "food > 1,5"], "write 1.5"),
        (["run", *POND, "--where", "food > 1", "--where", "food < 9"], '"and"'),
        (["run", *POND, "--stop-when", "creature == 0"], "did you mean creatures?"),
        (["export", "species", *POND, "--where", "diet == herbivor"], "did you mean herbivore?"),
        (["export"], "export WHAT"),
        (["export", "tre", *POND], "did you mean tree?"),
        (["export", "hash", *POND, "--sample", "1"], "not a table"),
        (["export", "genome", *POND], "--id"),
        (["export", "genome", *POND, "--id", "99999"], "no organism 99999"),
        (["export", "stats", *POND, "--png", "a.png"], "for export map"),
        (["export", "map", *POND, "--layer", "zzz"], "no layer or gene is called 'zzz'"),
        (["export", "map", *POND, "--forever", "--png", "no/a.png"], "cannot write no/a.png"),
        (["sweep", "forager"], "--out DIR"),
    ],
)
def test_bad_usage_names_its_cause(biotope, args, says):
    done = biotope(*args, status=2)
    assert done.stdout == ""
    assert done.stderr.startswith("biotope: ")
    assert says in done.stderr


def test_an_error_passes_on_no_control_character(biotope):
    assert "\x1b" not in biotope("run", "--\x1b[2J", status=2).stderr


def test_options_stand_anywhere_and_a_pipe_means_run(biotope):
    plain = biotope("run", *POND, "--ticks", 300).stdout
    assert len(plain.splitlines()) == 5
    assert biotope("--ticks=3e2", "--SEED", 1, "run", "--", "Forager").stdout == plain
    assert biotope(*POND, "--until", 300, "--paused", stdin=subprocess.DEVNULL).stdout == plain


def test_short_options_may_be_joined_and_long_ones_cut_short(biotope):
    commands = biotope("sweep", "forager", "-j=2", "-qod", "--Shuffle_rows", "--comm").stdout
    assert commands.endswith(" sweep forager -qod --shuffle-rows --quiet --shard 1/1\n")
    assert (biotope.folder / "d").is_dir()


@pytest.mark.parametrize(("asked", "cores", "threads"), [("3", None, 3), ("", 1, 1)])
def test_the_default_threads_follow_the_environment(biotope, asked, cores, threads):
    biotope.env["OMP_NUM_THREADS"] = asked
    allowed = sorted(os.sched_getaffinity(0))[:cores]
    args = ["run", "--seed", "1", "--speed", "0.01"]
    with start(biotope, *args, preexec_fn=lambda: os.sched_setaffinity(0, allowed)) as run:
        run.stdout.readline()
        found = len(os.listdir(f"/proc/{run.pid}/task"))
        run.kill()
    assert found == threads


def test_a_value_may_stand_in_typographic_quotes(biotope):
    plain = biotope("run", *POND, "--set", "food.rate=2", "--stop-when", "food>300").stdout
    pasted = ["--set", "\u201cfood.rate=2\u201d", "--stop-when=\u2018food>300\u2019"]
    assert biotope("run", *POND, *pasted).stdout == plain


def test_a_drawn_seed_is_shown_and_repeats_the_run(biotope):
    first = biotope("run", "forager", "--ticks", 500)
    seed = int(re.fullmatch(r"biotope: seed (\d+)\n", first.stderr)[1])
    again = biotope("run", "forager", "--ticks", 500, "--seed", seed)
    assert (again.stdout, again.stderr) == (first.stdout, "")
    assert seed < 2**31


def test_list_names_every_scenario(biotope):
    lines = [line.split(maxsplit=1) for line in biotope("list").stdout.splitlines()]
    assert {name for name, _ in lines} == {path.stem for path in biotope.source.glob("etc/*.cfg")}
    names = [name for name, _ in lines]
    models = list(dict.fromkeys(name.split("-")[0] for name in names))
    assert names == sorted(names, key=lambda name: (models.index(name.split("-")[0]), name))


def test_help_and_version(biotope):
    assert re.fullmatch(r"biotope \d+(\.\d+)+\n", biotope("--version").stdout)
    assert "--vary" in biotope("--help").stdout
    assert "--vary" in biotope("help", "sweep").stdout
    assert "--vary" not in biotope("run", "-h").stdout


def test_an_extinction_is_a_result(biotope):
    done = biotope("run", *POND, "--set", "food.rate=0", "--set", "start.food=0")
    assert done.stdout.splitlines()[-1].startswith("500,")
    assert "all life has ended at tick 500" in done.stderr


def test_profile_goes_to_standard_error(biotope):
    done = biotope("run", *POND, "--ticks", 200, "--profile", "--shuffle-rows")
    assert done.stdout == biotope("run", *POND, "--ticks", 200).stdout
    assert len(re.findall(r"^\S.* \d+\.\d+ s", done.stderr, re.M)) > 2


def start(biotope, *args, **streams):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **streams}
    return subprocess.Popen([biotope.path, *args], cwd=biotope.folder, env=biotope.env, **streams)


@pytest.mark.parametrize(
    "args",
    [["run", "--every", "1"], ["run", "--every", "1e12"], ["export", "deaths"]],
    ids=["many rows", "no more rows", "export"],
)
def test_a_closed_pipe_is_a_quiet_end(biotope, args):
    with start(biotope, *args, *POND, "--set", "food.rate=1", "--forever") as run:
        assert run.stdout.readline().startswith(b"tick,")
        run.stdout.close()
        assert (run.wait(120), run.stderr.read()) == (0, b"")


@pytest.mark.parametrize(
    "args",
    [["run", *POND, "--forever"], ["export", "config", *POND], ["list"], [*SWEEP, "--commands"]],
)
def test_a_full_disk_is_a_failure(biotope, args):
    with open("/dev/full", "w") as full, start(biotope, *args, stdout=full) as run:
        assert b"No space left on device" in run.stderr.read()
    assert run.returncode == 1


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_slow_run_sends_rows_as_it_goes_and_heeds_a_signal(biotope, number):
    args = ["run", *POND, "--speed", "0.01", "--forever"]
    with start(biotope, *args) as run:
        assert run.stdout.readline().startswith(b"tick,")
        assert run.stdout.readline().startswith(b"0,")
        run.send_signal(number)
        assert run.wait(60) == (-number if number == signal.SIGINT else 128 + number)
        assert run.stdout.read() == b""


def test_a_signal_ends_the_wait_for_a_world_from_a_pipe(biotope):
    os.mkfifo(biotope.folder / "pipe")
    with start(biotope, "run", "pipe") as run, open(biotope.folder / "pipe", "w"):
        # A signal that comes just before the read cannot break it off.
        while run.poll() is None:
            run.terminate()
            time.sleep(0.05)
        assert (run.returncode, run.stderr.read()) == (128 + signal.SIGTERM, b"")


def test_a_reader_that_has_stalled_does_not_hold_up_a_signal(biotope):
    with start(biotope, "export", "organisms", *POND, "--set", "start.creatures=1e5") as run:
        assert run.stdout.readline().startswith(b"tick,")
        run.terminate()
        assert run.wait(120) == 128 + signal.SIGTERM
        assert run.stdout.read().endswith(b"\n")


def watch_terminal(biotope, args, until):
    """What a run writes to a terminal that is its standard output and error, up to a pattern."""
    reader, terminal = pty.openpty()
    biotope.env["TERM"] = "xterm"
    seen = b""
    with start(biotope, *args, stdout=terminal, stderr=terminal) as run:
        while not re.search(until, seen) and select.select([reader], [], [], 120)[0]:
            seen += os.read(reader, 4096)
        run.kill()
    os.close(reader)
    os.close(terminal)
    assert re.search(until, seen)
    return seen


def test_the_bar_shows_on_a_terminal_and_keeps_clear_of_the_rows(biotope):
    args = ["run", *POND, "--speed", "200", "--every", "20", "--ticks", "1e6"]
    bar = rb"\[[#.]+\] +\d+% +tick \d+ +[\d.]+ ticks/s +\d+:\d\d:\d\d left\x1b\[K\r"
    seen = watch_terminal(biotope, args, bar + rb"\r\x1b\[K\d+,")
    assert not re.search(bar + rb"\d", seen)
    assert b"ticks/s" not in watch_terminal(biotope, [*args, "--quiet"], rb"\n120,")


def test_a_table_may_not_spoil_the_screen(biotope):
    watch_terminal(biotope, [*POND, "--table", "stats"], rb"would spoil the screen")
