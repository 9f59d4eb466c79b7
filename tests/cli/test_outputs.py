"""No output destroys what is not its own, and what did not happen is said."""

import os
import shlex
import signal
import subprocess
import time

import pytest

POND = ("forager-steady", "--seed", 1)
PNG = b"\x89PNG\r\n\x1a\n"


def shell(biotope, line):
    return subprocess.run(
        ["bash", "-c", f'b() {{ {shlex.quote(biotope.path)} "$@"; }}; {line}'],
        cwd=biotope.folder,
        env=biotope.env,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.fixture
def slow_run(biotope):
    """A run that is writing t.csv and holds w.save."""
    table = biotope.folder / "t.csv"
    words = "run forager-steady --forever --speed 50 --table stats=t.csv --save w.save"
    run = subprocess.Popen([biotope.path, *words.split()], cwd=biotope.folder, env=biotope.env)
    wait_for(lambda: table.exists() and table.stat().st_size > 0)
    yield run
    run.kill()
    run.wait()


@pytest.mark.parametrize("table", ["stats", "deaths", "organisms"])
@pytest.mark.parametrize("save", [("--save", "a.save"), ("--save", "b.save"), ()])
def test_going_on_from_a_save_extends_the_table(biotope, tmp_path, table, save):
    biotope("run", *POND, "--ticks", 2000, "--save", "a.save", "--table", f"{table}:500=t.csv")
    biotope("run", "a.save", "--ticks", 500, *save, "--table", f"{table}:500=t.csv")
    unbroken = biotope("run", *POND, "--ticks", 2500, "--table", f"{table}:500").stdout
    assert (tmp_path / "t.csv").read_text() == unbroken


@pytest.mark.parametrize("change", ["columns", "name", "bytes", "gap"])
def test_earlier_rows_that_cannot_be_extended_are_not_wiped(biotope, tmp_path, change):
    biotope("run", *POND, "--ticks", 1000, "--save", "a.save", "--table", "stats=t.csv")
    table, more = tmp_path / "t.csv", []
    if change == "columns":
        more = ["--columns", "tick,food"]
    elif change == "name":
        table = table.rename(tmp_path / "moved.csv")
    elif change == "bytes":
        table.write_text(table.read_text()[:-20])
    else:
        biotope("run", "a.save", "--ticks", 500, "--save", "b.save")
        (tmp_path / "b.save").replace(tmp_path / "a.save")
    before = table.read_text()
    command = ("run", "a.save", "--ticks", 500, "--table", f"stats={table.name}", *more)
    assert "cannot be extended" in biotope(*command, status=2).stderr
    assert table.read_text() == before
    biotope(*command, "--force")
    assert table.read_text() != before


@pytest.mark.parametrize("table", ["stats", "deaths", "organisms"])
@pytest.mark.parametrize("between", [0, 1000])
def test_a_table_that_one_run_left_out_is_filled_in_by_the_next(biotope, tmp_path, table, between):
    job = ("run", *POND, "--save", "a.save", "--continue", "--every", 500)
    biotope(*job, "--until", 2000, "--table", f"{table}=t.csv")
    assert "does not extend t.csv" in biotope(*job, "--ticks", between).stderr
    biotope(*job, "--until", 4000, "--table", f"{table}=t.csv")
    unbroken = biotope("run", *POND, "--ticks", 4000, "--table", f"{table}:500").stdout
    assert (tmp_path / "t.csv").read_text() == unbroken


def test_a_file_with_the_fewer_columns_of_an_earlier_release_goes_on(biotope, tmp_path):
    job = ("run", *POND, "--save", "a.save", "--continue", "--table", "species=t.csv")
    few = ("--columns", "tick,name,population")
    biotope(*job, *few, "--until", 200)
    assert "the columns that it has" in biotope(*job, "--until", 400).stderr
    unbroken = biotope("run", *POND, "--ticks", 400, "--table", "species", *few).stdout
    assert (tmp_path / "t.csv").read_text() == unbroken


def test_plants_released_on_barren_ground_are_remarked_on(biotope, tmp_path):
    (tmp_path / "strip.cfg").write_text(
        'model = "meadow"; seed = 1; sites = ( { name = "west"; width = 100; } );'
        'species = ( { name = "grass"; eats = "sunwater"; made_of = "carbos"; } );'
    )
    (tmp_path / "grass").write_text(biotope("export", "genome", "strip.cfg", "--id", 1).stdout)
    for x, barren in ((50, False), (200, True)):
        done = biotope("run", "strip.cfg", "--ticks", 2, "--at", f"1 release grass 3 {x} 50")
        assert ("barren ground" in done.stderr) == barren


def test_releases_in_a_row_act_as_they_do_apart(biotope, tmp_path):
    world = ("planet-island", "--seed", 1)
    ids = [row["id"] for row in biotope.rows("export", "organisms", *world, "--columns", "id")]
    releases = []
    for id in (ids[0], ids[-1]) * 3:
        (tmp_path / id).write_text(biotope("export", "genome", *world, "--id", id).stdout)
        releases += ["--at", f"1 release {id} 2 40 30"]
    # A table that needs a witness of births has the caches rebuilt after each release.
    table = ("--table", "deaths=d.csv", "--columns", "id,x")
    biotope("run", *world, *releases, "--ticks", 20, *table, "--save", "apart")
    biotope("run", *world, *releases, "--ticks", 20, "--save", "together")
    for what in ("hash", "species", "births", "fossils"):
        assert biotope("export", what, "together").stdout == biotope("export", what, "apart").stdout


def test_a_table_cannot_take_the_name_that_saving_needs(biotope, tmp_path):
    biotope("run", *POND, "--ticks", 1, "--save", "w", "--table", "stats=w.part", status=2)
    assert list(tmp_path.iterdir()) == []


def test_a_save_never_replaces_its_own_scenario(biotope, tmp_path):
    (tmp_path / "s.cfg").write_text('base = "forager";')
    (tmp_path / "link").symlink_to("s.cfg")
    biotope("run", "s.cfg", "--ticks", 1, "--save", "link", "--force", status=2)
    assert (tmp_path / "s.cfg").read_text() == 'base = "forager";'


def test_a_sweep_given_again_spares_a_summary_that_is_not_its_own(biotope, tmp_path):
    sweep = ("sweep", "forager", "--out", "out", "--ticks", 10, "--quiet")
    biotope(*sweep)
    biotope(*sweep)
    (tmp_path / "out/summary.csv").write_text("food.rate,creatures_mean\n")
    assert "would be lost" in biotope(*sweep, status=2).stderr
    assert (tmp_path / "out/summary.csv").read_text() == "food.rate,creatures_mean\n"


def test_a_branch_from_a_save_can_be_made_again(biotope, tmp_path):
    biotope("run", *POND, "--ticks", 1000, "--save", "a.save")
    for seed in (1, 2):
        branch = ("run", "a.save", "--ticks", 500, "--seed", seed)
        biotope(*branch, "--table", "stats=branch.csv")
        assert (tmp_path / "branch.csv").read_text() == biotope(*branch).stdout


@pytest.mark.parametrize(
    "text",
    [
        'base = "forager";\n',
        "size = 80;\n",
        "my notes",
        "a,b\n1,2\n",
        "tick,food,notes\n",
        "food\n",
    ],
)
def test_a_table_or_picture_replaces_no_other_kind_of_file(biotope, tmp_path, text):
    mine = tmp_path / "mine"
    for command in (
        ("run", *POND, "--ticks", 1, "--table", "stats=mine"),
        ("export", "map", *POND, "--png", "mine"),
    ):
        mine.write_text(text)
        assert "--force" in biotope(*command, status=2).stderr
        assert mine.read_text() == text
        biotope(*command, "--force")
        assert mine.read_bytes() != text.encode()
        biotope(*command)


def test_a_table_replaces_its_own_kind_from_any_model_and_no_other_table(biotope):
    biotope("run", "meadow", "--ticks", 1, "--table", "stats=t.csv")
    biotope("run", *POND, "--ticks", 1, "--table", "stats=t.csv", "--columns", "food,tick")
    biotope("run", *POND, "--ticks", 1, "--table", "stats=t.csv")
    biotope("run", *POND, "--ticks", 1, "--table", "deaths=t.csv", status=2)


def test_a_refusal_leaves_the_other_files_as_they_were(biotope, tmp_path):
    biotope("run", *POND, "--ticks", 10, "--table", "stats=old.csv")
    old = (tmp_path / "old.csv").read_text()
    (tmp_path / "notes").write_text("notes")
    tables = ("--table", "stats=old.csv", "--table", "events=new.csv", "--table", "deaths=notes")
    biotope("run", *POND, *tables, status=2)
    assert (tmp_path / "old.csv").read_text() == old
    assert not (tmp_path / "new.csv").exists()


@pytest.mark.parametrize(
    "output",
    [
        ("run", "--table", "stats=t.csv"),
        ("run", "--table", "stats=w.save"),
        ("run", "--save", "t.csv"),
        ("export", "map", "--png", "t.csv"),
        ("export", "map", "--png", "w.save"),
    ],
)
def test_not_even_force_takes_a_file_that_a_run_is_using(biotope, tmp_path, slow_run, output):
    biotope(*output, *POND, "--ticks", 1, "--force", status=2)
    assert (tmp_path / "t.csv").read_text().startswith("tick,")
    assert not (tmp_path / "w.save").exists()


@pytest.mark.parametrize("name", ["/dev/stdout", "/dev/stderr", "/dev/fd/3", "link"])
def test_a_stream_is_appended_to_and_never_replaced(biotope, tmp_path, name):
    (tmp_path / "link").symlink_to("/dev/stdout")
    log = tmp_path / "log"
    for command, start in (
        (f"run forager --seed 1 --ticks 1 --table stats={name}", b"tick,"),
        (f"export map forager --seed 1 --png {name}", PNG),
    ):
        log.write_text("precious\n")
        assert shell(biotope, f"b {command} >>log 2>>log 3>>log").returncode == 0
        assert log.read_bytes().startswith(b"precious\n" + start)


def test_a_picture_follows_a_link_and_a_save_keeps_its_group(biotope, tmp_path):
    (tmp_path / "link.png").symlink_to("real.png")
    for _ in range(2):
        biotope("export", "map", *POND, "--png", "link.png")
        assert (tmp_path / "link.png").is_symlink()
        assert (tmp_path / "real.png").read_bytes().startswith(PNG)
    save = tmp_path / "a.save"
    biotope("run", *POND, "--ticks", 1, "--save", save)
    group = 4321 if os.geteuid() == 0 else os.getgroups()[-1]
    os.chown(save, -1, group)
    biotope("run", save, "--ticks", 1, "--save", save)
    assert save.stat().st_gid == group


FAILING_CLOSE = r"""
#define _GNU_SOURCE
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>
int close(int descriptor)
{
    char link[64], name[4096] = "";
    snprintf(link, sizeof link, "/proc/self/fd/%d", descriptor);
    const int is_full = readlink(link, name, sizeof name - 1) > 0 && strstr(name, "/quota.out");
    const int result = (int)syscall(SYS_close, descriptor);
    return is_full ? (errno = EDQUOT, -1) : result;
}
"""


def test_a_write_that_fails_only_at_close_is_an_error(biotope, tmp_path):
    (tmp_path / "close.c").write_text(FAILING_CLOSE)
    subprocess.run(
        ["cc", "-shared", "-fPIC", "-o", "close.so", "close.c"], cwd=tmp_path, check=True
    )
    preload = "export LD_PRELOAD=./close.so ASAN_OPTIONS=verify_asan_link_order=0; b"
    for command in (
        "run forager --seed 1 --ticks 1 >quota.out",
        "run forager --seed 1 --ticks 1 --table stats=quota.out",
        "export hash forager --seed 1 >quota.out",
        "export map forager --seed 1 --png quota.out --force",
        "list >quota.out",
    ):
        done = shell(biotope, f"{preload} {command}")
        assert (done.returncode, "quota exceeded" in done.stderr) == (1, True), command


@pytest.mark.parametrize("other", ["--table species:1000=sp.csv", "--save w.save"])
def test_a_closed_pipe_does_not_cut_the_other_outputs_short(biotope, tmp_path, other):
    run = "b run forager-steady --seed 1 --ticks 100000 --every 10 --table stats"
    done = shell(biotope, f"{run} {other} | head -n 2; exit ${{PIPESTATUS[0]}}")
    assert done.returncode == 0
    assert done.stderr.count("nobody reads standard output") == 1
    if "--save" in other:
        assert "tick 100000\n" in biotope("status", "w.save").stdout
    else:
        assert (tmp_path / "sp.csv").read_text().splitlines()[-1].startswith("100000,")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGXCPU])
def test_a_signal_saves_and_an_interrupt_is_died_of(biotope, slow_run, number):
    slow_run.send_signal(number)
    assert slow_run.wait() == (-number if number == signal.SIGINT else 128 + number)
    assert "not running" in biotope("status", "w.save").stdout


@pytest.mark.parametrize(
    ("at", "said"),
    [
        ("50 kill 99999", "was not done"),
        ("50 edit 99999 size=5", "was not done"),
        ("50 cull 0.5 species 99", "was not done"),
        ("50 cull 0.5 diet carnivore", "was not done"),
        ("100 cull 0.5", "did not happen"),
        ("5000 cull 0.5", "did not happen"),
    ],
)
@pytest.mark.parametrize("command", [("run",), ("export", "stats")])
def test_an_intervention_that_does_nothing_is_said_once(biotope, command, at, said):
    (line,) = biotope(*command, *POND, "--ticks", 100, "--at", at).stderr.splitlines()
    assert f'"{at}" {said}' in line


def test_an_intervention_that_acts_or_is_exported_draws_no_remark(biotope):
    assert biotope("run", *POND, "--ticks", 100, "--at", "99 cull 0.5").stderr == ""
    assert biotope("export", "config", *POND, "--at", "99 cull 0.5").stderr == ""
    assert biotope("export", "params", "planet-ice-age", "--seed", 1).stderr == ""


def test_many_remarks_are_counted(biotope):
    ats = [word for tick in range(25) for word in ("--at", f"{tick} kill 99999")]
    lines = biotope("run", *POND, "--ticks", 100, *ats).stderr.splitlines()
    assert len(lines) == 11 and "15 more" in lines[-1]


def test_a_stop_condition_that_is_never_met_is_said(biotope):
    run = ("run", *POND, "--ticks", 100, "--stop-when")
    assert "never met" in biotope(*run, "creatures > 99999").stderr
    assert "never met" not in biotope(*run, "tick == 100").stderr


def test_continue_keeps_the_events_in_step_with_the_scenario(biotope, tmp_path):
    def write(name, *events):
        listed = ", ".join(f'"{event}"' for event in events)
        (tmp_path / name).write_text(f'base = "forager-steady"; seed = 4; events = ({listed});')

    def go_on(until):
        return biotope("run", "p.cfg", "--until", until, "--save", "p.save", "--continue").stderr

    write("p.cfg", "100 cull 0.1", "1200 cull 0.2")
    go_on(1000)
    write("p.cfg", "100 cull 0.1", "500 cull 0.3", "1500 cull 0.4", "1500 cull 0.4")
    said = go_on(1600)
    assert '"500 cull 0.3" is new in the scenario, but comes too late' in said
    assert '"1200 cull 0.2" is no longer in the scenario, and is dropped' in said
    go_on(2000)
    write("true.cfg", "100 cull 0.1", "1500 cull 0.4", "1500 cull 0.4")
    assert biotope.hash("p.save") == biotope.hash("true.cfg", "--until", 2000)


def test_resume_lists_the_kept_worlds(biotope, tmp_path):
    assert biotope("resume", "--list").stdout == ""
    folder = tmp_path / "state" / "biotope"
    folder.mkdir(parents=True)
    biotope("run", *POND, "--ticks", 123, "--save", folder / "pond-20260101-000000.biotope")
    _, line = biotope("resume", "--list").stdout.splitlines()
    assert line.split()[2:5] == ["forager-steady", "1", "123"]
    assert "no saved world" in biotope("resume", "nothing", status=2).stderr


def test_a_sweep_says_that_vary_overrides_set(biotope):
    sweep = ("sweep", *POND, "--ticks", 1, "--vary", "food.rate=0.1,0.2", "--quiet", "--set")
    assert "no effect" in biotope(*sweep, "food.rate=0.5", "--out", "a").stderr
    assert biotope(*sweep, "start.food=5", "--out", "b").stderr == ""
