"""Saving, resuming and continuing, through the real binary."""

import fcntl
import hashlib
import os
import random
import re
import resource
import shutil
import signal
import struct
import subprocess
import termios
import time
import zlib
from contextlib import contextmanager
from pathlib import Path

import pytest

SOURCE = Path(__file__).resolve().parents[2]
BINARY = os.environ.get("BIOTOPE", SOURCE / "build" / "biotope")
LISTING = subprocess.check_output([BINARY, "list"], encoding="utf-8")
SCENARIOS = [line.split()[0] for line in LISTING.splitlines()]
MODELS = [name for name in SCENARIOS if "-" not in name]
KEPT = sorted(path.stem for path in (SOURCE / "tests" / "data").glob("*.biotope"))
KILLS = int(os.environ.get("BIOTOPE_KILLS", "12"))
STEADY = ["forager-steady", "--seed", 5]
TABLES = ["stats", "deaths", "events", "organisms"]


def small(scenario):
    size = ["--set", "world.width=64", "--set", "world.height=32"]
    return [scenario, "--seed", 3, *(size if scenario.startswith("planet") else [])]


def tables(prefix):
    every = {"organisms": ":1000"}
    return [f"--table={name}{every.get(name, '')}={prefix}-{name}.csv" for name in TABLES]


def assert_same_tables(folder, one, other):
    for name in TABLES:
        a, b = (folder / f"{prefix}-{name}.csv" for prefix in (one, other))
        assert a.read_bytes().splitlines() == b.read_bytes().splitlines(), name


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.002)


def identity(path):
    """Changes with each save."""
    return path.read_bytes()[:32] if path.exists() else None


def saved_tick(biotope, path):
    return int(biotope.rows("export", "stats", path)[0]["tick"])


@contextmanager
def running(biotope, *args, stdout=subprocess.DEVNULL):
    command = [biotope.path, "run", *map(str, args)]
    with subprocess.Popen(
        command, cwd=biotope.folder, env=biotope.env, stdout=stdout, stderr=subprocess.PIPE
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def limit(kind, size):
    return lambda: resource.setrlimit(kind, (size, size))


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_resumed_run_is_the_unbroken_run(biotope, scenario):
    draws = random.Random(scenario + os.environ.get("BIOTOPE_TEST_SEED", ""))
    end = 150
    stop = draws.randrange(1, end)
    world = [*small(scenario), "--at", f"{draws.randrange(end)} cull 0.1"]
    common = ["--every", 7, "--table", "stats"]

    def run(name, *args):
        logs = [f"--table={table}={name}-{table}.csv" for table in ("deaths", "events")]
        lines = biotope("run", *args, *common, *logs, "--save", name).stdout.splitlines()
        texts = [(biotope.folder / log.split("=")[2]).read_text() for log in logs]
        return [lines[1:], *(text.splitlines()[1:] for text in texts)]

    whole = run("whole", *world, "--until", end, "--threads", 1)
    first = run("first", *world, "--until", stop, "--threads", 2)
    rest = run("rest", "first", "--until", end, "--threads", 3)
    if stop % 7:
        assert first[0].pop().startswith(f"{stop},")
    assert [a + b for a, b in zip(first, rest, strict=True)] == whole
    for what in ("hash", "history", "lineage", "organisms", "config"):
        assert biotope("export", what, "rest").stdout == biotope("export", what, "whole").stdout


def test_kill_9_while_autosaving_loses_nothing(biotope):
    draws = random.Random(9)
    save = biotope.folder / "w"
    world = [*STEADY, "--set", "food.rate=0.2", "--at", "300 cull 0.2", "--every", 13]
    again = [*world, *tables("cut"), "--save", "w", "--continue", "--autosave", 0.001]
    ticks = []
    for _ in range(KILLS):
        before = identity(save)
        with running(biotope, *again, "--forever") as process:
            wait_for(lambda before=before: identity(save) != before or process.poll() is not None)
            time.sleep(draws.uniform(0, 0.02))
            assert process.poll() is None, process.stderr.read()
        ticks.append(saved_tick(biotope, save))
    assert ticks == sorted(set(ticks))
    end = ticks[-1] + 1000
    biotope("run", *again, "--until", end)
    biotope("run", *world, *tables("whole"), "--until", end, "--save", "whole")
    assert_same_tables(biotope.folder, "cut", "whole")
    assert biotope.hash("w") == biotope.hash("whole")
    assert sorted(path.name for path in biotope.folder.glob("w*") if "-" not in path.name) == [
        "w",
        "whole",
    ]


@pytest.mark.parametrize("number", [signal.SIGHUP, signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_on_a_whole_row_and_saves(biotope, number):
    stats = biotope.folder / "cut-stats.csv"
    with running(biotope, *STEADY, *tables("cut"), "--forever", "--save", "w") as process:
        wait_for(lambda: stats.exists() and stats.read_text().count("\n") > 2)
        process.send_signal(number)
        assert process.wait() == (-number if number == signal.SIGINT else 128 + number)
    tick = saved_tick(biotope, "w")
    assert (
        stats.read_text().splitlines(keepends=True)[-1]
        == (biotope("export", "stats", "w").stdout.splitlines(keepends=True)[-1])
    )
    biotope("run", *tables("cut"), "--until", tick + 500, "--save", "w", "--continue")
    biotope("run", *STEADY, *tables("whole"), "--until", tick + 500)
    assert_same_tables(biotope.folder, "cut", "whole")


def test_a_stalled_reader_cannot_keep_a_run_from_saving(biotope):
    args = [*STEADY, "--forever", "--every", 1, "--save", "w"]
    with running(biotope, *args, stdout=subprocess.PIPE) as process:
        room = fcntl.fcntl(process.stdout, fcntl.F_GETPIPE_SZ)
        wait_for(lambda: waiting_bytes(process.stdout) > room // 2)
        process.terminate()
        assert process.wait(timeout=120) == 128 + signal.SIGTERM
        assert process.stdout.read().endswith(b"\n")
    assert saved_tick(biotope, "w") > 0


def waiting_bytes(pipe):
    return struct.unpack("i", fcntl.ioctl(pipe, termios.FIONREAD, bytes(4)))[0]


def test_sigusr1_saves_and_status_tells_that_it_runs(biotope):
    save, stats = biotope.folder / "w", biotope.folder / "stats.csv"
    args = [*STEADY, "--forever", "--speed", 2000, "--at", "0 cull 0.1", "--save", "w"]
    with running(biotope, *args, "--table", "stats=stats.csv") as process:
        wait_for(lambda: stats.exists() and stats.read_text().count("\n") > 2)
        assert "no save yet" in biotope("status", "w").stdout
        for _ in range(2):
            process.send_signal(signal.SIGUSR1)
            said = process.stderr.readline().decode()
            assert f"saved tick {saved_tick(biotope, save)} in " in said
        assert f"running, as process {process.pid}" in biotope("status", "w").stdout
        for more in (["--continue"], ["--force"]):
            assert "using it" in biotope("run", *STEADY, "--save", "w", *more, status=2).stderr
    status = biotope("status", "w").stdout
    row = biotope.rows("export", "stats", "w")[0]
    assert f"tick {row['tick']}\n" in status and "not running" in status and "cull 0.1" in status
    assert ["creatures", row["creatures"]] in [line.split() for line in status.splitlines()]


def test_a_command_that_was_cut_off_ends_where_it_would_have(biotope):
    args = [*STEADY, "--ticks", 30000, "--save", "w", "--continue"]
    with running(biotope, *args, "--speed", 100, "--autosave", 0.01):
        wait_for((biotope.folder / "w").exists)
    biotope("run", *args)
    assert saved_tick(biotope, "w") == 30000
    biotope("run", *args)
    assert saved_tick(biotope, "w") == 60000


def test_continue_counts_the_scenarios_ticks_from_the_start(biotope):
    (biotope.folder / "a.cfg").write_text('base = "forager"; ticks = 300; seed = 1;\n')
    biotope("run", "a.cfg", "--ticks", 100, "--save", "w")
    for _ in range(2):
        done = biotope("run", "a.cfg", "--save", "w", "--continue")
        assert saved_tick(biotope, "w") == 300
    assert "go further" in done.stderr
    (biotope.folder / "a.cfg").write_text('base = "forager"; food = { rate = 0.7; };\n')
    assert "food.rate" in biotope("run", "a.cfg", "--save", "w", "--continue").stderr


def test_continue_takes_each_option_once(biotope):
    def go(*args):
        biotope("run", *STEADY, "--ticks", 10, "--save", "w", "--continue", *args)

    start = ["--set", "world.width=500", "--set", "food.rate=0.2", "--at", "15 cull 0.1"]
    for _ in range(3):
        go(*start)
    go("--set", "food.rate=0.3")
    go("--set", "food.rate=0.3")
    go(*start)
    log = [(row["tick"], row["detail"]) for row in biotope.rows("export", "events", "w")]
    assert [tick for tick, _ in log] == ["15", "30", "50"]
    assert "food.rate=0.3" in log[1][1] and "food.rate=0.2" in log[2][1]


def test_continue_extends_standard_output_that_is_appended_to(biotope):
    for until in (200, 400):
        with (biotope.folder / "out.csv").open("a") as out:
            args = [*STEADY, "--every", 50, "--until", until, "--save", "w", "--continue"]
            with running(biotope, *args, stdout=out) as process:
                assert process.wait() == 0
    whole = biotope("run", *STEADY, "--every", 50, "--until", 400).stdout
    assert (biotope.folder / "out.csv").read_text() == whole


def test_continue_leaves_a_file_that_is_not_its_table(biotope):
    args = ["run", *STEADY, "--ticks", 100, "--every", 50, "--save", "w", "--continue"]
    biotope(*args, "--table", "stats=s.csv")
    stats = biotope.folder / "s.csv"
    good = stats.read_text()
    for text, more in ((good[:-9], []), (good.replace("1", "2"), []), (good, ["--columns=tick"])):
        stats.write_text(text)
        new = ["--table", "deaths=new.csv"] if not more else []
        assert "s.csv" in biotope(*args, *new, "--table", "stats=s.csv", *more, status=2).stderr
        assert stats.read_text() == text and not (biotope.folder / "new.csv").exists()
    biotope(*args, "--table", "stats=s.csv", "--columns", "tick", "--force")
    assert stats.read_text() == "tick\n150\n200\n"


def test_a_path_that_must_not_be_written_is_refused_before_the_run(biotope):
    biotope("run", *STEADY, "--ticks", 10, "--save", "w")
    (biotope.folder / "notes").write_text("mine")
    before = (biotope.folder / "w").read_bytes()
    for args, reason in [
        ([*STEADY, "--save", "w"], "another world"),
        (["forager-steady", "--seed", 6, "--save", "w", "--continue"], "another world"),
        (["forager", "--save", "w", "--continue"], "another world"),
        ([*STEADY, "--save", "notes"], "not a saved world"),
        ([*STEADY, "--save", "notes", "--continue"], "not a saved world"),
        ([*STEADY, "--save", "no/such/w"], "No such file"),
        ([*STEADY, "--save", "."], "folder"),
        ([*STEADY, "--save", "/dev/null", "--force"], "not a regular file"),
        ([*STEADY, "--table", "stats=w"], "overwrite a world"),
        ([*STEADY, "--table", "stats=x", "--save", "x"], "overwrite a world"),
        ([*STEADY, "--table", "stats=t", "--table", "deaths=./t"], "its own file"),
        (["w", "--until", 5], "tick 10 already"),
        (["w", "--at", "5 cull 0.5"], "tick 10 already"),
        (["w", "--set", "world.width=700", "--table", "stats=notes"], "world.width"),
    ]:
        done = biotope("run", *args, status=2)
        assert reason in done.stderr and done.stdout == ""
    assert (biotope.folder / "w").read_bytes() == before
    assert (biotope.folder / "notes").read_text() == "mine"
    assert sorted(os.listdir(biotope.folder)) == ["notes", "w"]


def test_a_save_replaces_the_world_it_came_from_or_any_by_force(biotope):
    (biotope.folder / "w").touch(mode=0o600)
    (biotope.folder / "link").symlink_to("w")
    biotope("run", *STEADY, "--ticks", 10, "--save", "link")
    biotope("run", "w", "--ticks", 10, "--save", "link")
    biotope("run", "w", "--ticks", 10, "--save", "later")
    biotope("run", "w", "--ticks", 5, "--save", "later", status=2)
    assert [saved_tick(biotope, name) for name in ("w", "later")] == [20, 30]
    biotope("run", "forager", "--ticks", 7, "--save", "link", "--force")
    assert saved_tick(biotope, "w") == 7 and (biotope.folder / "link").is_symlink()
    assert (biotope.folder / "w").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("more", [[], ["--autosave", 0.001, "--forever"]])
def test_a_full_disk_leaves_the_old_save(biotope, more):
    biotope("run", *STEADY, "--ticks", 10, "--save", "w")
    before = (biotope.folder / "w").read_bytes()
    full = limit(resource.RLIMIT_FSIZE, 300)
    done = biotope("run", "w", "--save", "w", *(more or ["--ticks", 10]), status=1, preexec_fn=full)
    assert "File too large" in done.stderr
    assert (biotope.folder / "w").read_bytes() == before and os.listdir(biotope.folder) == ["w"]


def test_a_table_that_fills_the_disk_can_be_completed(biotope):
    args = ["run", *STEADY, "--every", 1, "--save", "w", "--continue", *tables("cut")]
    biotope(*args, "--until", 100)
    biotope(*args, "--forever", status=1, preexec_fn=limit(resource.RLIMIT_FSIZE, 200_000))
    assert (biotope.folder / "cut-stats.csv").read_text().endswith("\n")
    biotope(*args, "--until", 9000)
    biotope("run", *STEADY, "--every", 1, *tables("whole"), "--until", 9000)
    whole, cut = (biotope.folder / f"{name}-stats.csv" for name in ("whole", "cut"))
    assert whole.read_bytes() == cut.read_bytes()


needs_address_limit = pytest.mark.skipif(
    b"__asan_init" in Path(BINARY).read_bytes(),
    reason="AddressSanitizer cannot start under a limit on address space",
)


@needs_address_limit
def test_a_world_that_only_just_fits_in_memory_is_saved(biotope):
    command = [biotope.path, "run", *map(str, small("planet")), "--ticks=2", "--threads=1"]
    for megabytes in range(8, 400):
        done = subprocess.run(
            [*command, f"--save={megabytes}"],
            cwd=biotope.folder,
            capture_output=True,
            preexec_fn=limit(resource.RLIMIT_AS, megabytes << 20),
        )
        assert bool(done.stdout) == (biotope.folder / str(megabytes)).exists(), done.stderr
        if done.returncode == 0:
            break
    assert done.returncode == 0


@needs_address_limit
def test_running_out_of_memory_saves_the_world(biotope):
    world = ["forager", "--seed", 1, "--set", "food.rate=20000"]
    done = biotope(
        "run", *world, "--forever", "--threads", 1, status=1,
        preexec_fn=limit(resource.RLIMIT_AS, 48 << 20),
    )  # fmt: skip
    [save] = (biotope.folder / "state" / "biotope").iterdir()
    tick = saved_tick(biotope, save)
    assert f"out of memory at tick {tick}" in done.stderr and str(save) in done.stderr
    assert biotope.hash(save, "--ticks", 2) == biotope.hash(*world, "--until", tick + 2)


@needs_address_limit
def test_a_release_without_memory_stops_the_run_and_is_still_to_come(biotope):
    (biotope.folder / "g").write_text('model = "planet"; size = 0.3;')
    world = [*small("planet"), "--at", "3 release g 100000 20 20", "--threads", 1]
    done = biotope(
        "run", *world, "--ticks", 4, "--save", "w", status=1,
        preexec_fn=limit(resource.RLIMIT_AS, 64 << 20),
    )  # fmt: skip
    assert "out of memory at tick 3" in done.stderr
    assert biotope.hash("w", "--until", 4) == biotope.hash(*world, "--until", 4)


def test_a_damaged_save_is_refused_with_the_reason(biotope):
    biotope("run", *STEADY, "--ticks", 500, "--save", "w")
    good = (biotope.folder / "w").read_bytes()
    assert struct.unpack("<8sQQQ", good[:32]) == (
        (b"\x89biotope", 1, len(good) - 32, zlib.crc32(good[32:]))
    )

    def sealed(body):
        return good[:16] + struct.pack("<QQ", len(body), zlib.crc32(body)) + body

    def flipped(at):
        return good[:at] + bytes([good[at] ^ 0x10]) + good[at + 1 :]

    draws = random.Random(1)
    cases = [(good[:size], "cut short") for size in (1, 8, 31, 32, len(good) // 2, len(good) - 1)]
    cases += [(flipped(at), "the save") for at in range(32)]
    cases += [(flipped(at), "checksum") for at in draws.sample(range(32, len(good)), 20)]
    cases += [
        (good + b"\n", "longer"),
        (good[:8] + struct.pack("<Q", 2) + good[16:], "newer"),
        (sealed(good[32:-5]), "damaged"),
        (sealed(b""), "damaged"),
        (sealed(good[32:] + b"x"), "damaged"),
    ]
    for data, reason in cases:
        (biotope.folder / "bad").write_bytes(data)
        assert reason in biotope("run", "bad", status=2).stderr
    (biotope.folder / "bad").write_bytes(draws.randbytes(4000))
    biotope("run", "bad", status=2)
    assert "not a saved world" in biotope("status", "bad", status=2).stderr


def test_a_world_may_come_down_a_pipe(biotope):
    biotope("run", *STEADY, "--ticks", 50, "--save", "w")
    config = biotope("export", "config", "w").stdout.encode()
    for data in ((biotope.folder / "w").read_bytes(), config):
        command = [biotope.path, "export", "hash", "/dev/stdin", "--until", "50"]
        assert subprocess.check_output(command, input=data).decode().strip() == biotope.hash("w")


@pytest.mark.parametrize("model", MODELS)
def test_another_seed_gives_a_saved_world_other_luck(biotope, model):
    biotope("run", *small(model), "--ticks", 20, "--save", "w")
    biotope("run", "w", "--seed", 77, "--ticks", 100, "--save", "other")
    assert biotope.hash("other") == biotope.hash("w", "--seed", 77, "--ticks", 100)
    assert biotope.hash("other") == biotope.hash(*small(model), "--at=20 seed 77", "--ticks=120")
    organisms = [biotope.rows("export", "organisms", w, "--until", 120) for w in ("w", "other")]
    assert organisms[0] != organisms[1]
    log = biotope.rows("export", "events", "other")
    assert [row["tick"] for row in log if "seed 77" in row["detail"]] == ["20"]


def test_every_model_has_a_kept_save_of_this_version(biotope):
    """tests/data/make-saves makes them."""
    version = biotope("--version").stdout.split()[1]
    assert {f"{model}-{version}" for model in MODELS} <= set(KEPT)


@pytest.mark.parametrize("name", KEPT)
def test_the_kept_saves_open(biotope, name):
    kept = SOURCE / "tests" / "data" / f"{name}.biotope"
    expected = kept.with_suffix(".csv").read_text().splitlines()
    if name == "planet-1.0":  # 1.0 put a plant a quarter of a tile from the middle.
        expected = [re.sub(r"\.[27]5,", ".5,", line) for line in expected]
    shutil.copyfile(kept, biotope.folder / "w")
    columns = expected[0]
    found = biotope("export", "organisms", "w", "--columns", columns).stdout.splitlines()
    assert found[: len(expected)] == expected and len(expected) > 5
    tick = saved_tick(biotope, "w")
    assert f"tick {tick}" in biotope("status", "w").stdout
    biotope("run", "w", "--ticks", 20, "--save", "w")
    assert saved_tick(biotope, "w") == tick + 20


def test_a_link_is_followed_to_a_save_that_is_not_there_yet(biotope):
    (biotope.folder / "scratch").mkdir()
    (biotope.folder / "scratch/latest").symlink_to("w")
    (biotope.folder / "link").symlink_to("scratch/latest")
    biotope("run", *STEADY, "--ticks", 10, "--save", "link")
    assert (biotope.folder / "link").is_symlink() and saved_tick(biotope, "scratch/w") == 10
    (biotope.folder / "loop").symlink_to("loop")
    assert "symbolic links" in biotope("run", *STEADY, "--save", "loop", status=2).stderr


def test_a_planet_of_the_first_release_keeps_its_relief_and_life_and_lives_on(biotope):
    def digest(table, columns):
        text = biotope("export", table, "w", "--columns", columns).stdout
        return hashlib.sha256(text.encode()).hexdigest()[:16]

    shutil.copyfile(SOURCE / "tests" / "data" / "planet-1.0.biotope", biotope.folder / "w")
    # These are the digests of what 1.0 exports.
    assert digest("tiles", "x,y,elevation_m,surface") == "ec9e66ea66207980"
    assert digest("organisms", "id,species,age,energy") == "697609cdd3dc7f04"
    species = biotope.rows("export", "species", "w", "--where", "diet != plant")
    masses = [float(row["adult_mass"]) for row in species]
    assert masses == pytest.approx([1.00414, 1.53266, 1.4479], rel=1e-3)
    params = {row["name"]: row for row in biotope.rows("export", "params", "w")}
    assert params["animals.upkeep"]["value"] == params["animals.upkeep"]["default"]
    assert params["hunting.cover"]["value"] == "13", "the save has a value of its own"
    last = biotope.rows("run", "w", "--ticks", 2000)[-1]
    assert last["tick"] == "2100" and int(last["plants"]) > 100 and int(last["herbivores"]) > 30
