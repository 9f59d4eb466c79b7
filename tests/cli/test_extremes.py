"""Every parameter at each end of its range runs or is refused, in little memory too."""

import csv
import io
import os
import re
import subprocess
from collections import Counter

import pytest

# BIOTOPE_EXTREME_TICKS=200 looks harder: it runs longer, and takes each gene's settings alone.
THOROUGH = os.environ.get("BIOTOPE_EXTREME_TICKS")
TICKS = THOROUGH or "3"
MEMORY_MB = 96
WORLDS = {
    "planet": ["--set", "world.width=32", "--set", "world.height=16"],
    "forager": [],
    "meadow": [],
    "zoo": [],
}


def run_in_little_memory(biotope, sanitized, *args):
    # A sanitizer needs terabytes of address space, and has a limit of its own.
    limits = f"ulimit -t 120; ulimit -v {'unlimited' if sanitized else MEMORY_MB << 10}"
    scarce = ":allocator_may_return_null=1:max_allocation_size_mb=16"
    env = {**biotope.env, "ASAN_OPTIONS": biotope.env.get("ASAN_OPTIONS", "") + scarce}
    return subprocess.run(
        ["sh", "-c", f'{limits}; exec "$@"', "sh", biotope.path, *args],
        cwd=biotope.folder,
        env=env,
        capture_output=True,
        text=True,
    )


@pytest.fixture
def sanitized(biotope):
    with open(biotope.path, "rb") as program:
        return b"__asan_init" in program.read()


def fault(biotope, done):
    """What is wrong with a run's outcome, or None."""
    if done.returncode == 2:
        return None if done.stdout == "" else "refused after it had begun"
    if done.returncode == 1:
        return None if re.search(r"biotope: .*(memory|energy)", done.stderr) else done.stderr
    if done.returncode != 0 or "runtime error" in done.stderr:
        return f"status {done.returncode}: {done.stderr}"
    rows = list(csv.DictReader(io.StringIO(done.stdout)))
    for row in rows:
        stored, came, went = (int(row[f"energy_{name}"]) for name in ("stored", "in", "out"))
        if min(stored, came, went) < 0 or stored != int(rows[0]["energy_stored"]) + came - went:
            return f"the books do not balance at tick {row['tick']}"
    with open(biotope.folder / "o.csv") as organisms:
        if any("" in row for row in csv.reader(organisms)):
            return "an organism has a place or an energy that is not a number"
    return None


def trials(params):
    """Lists of KEY=VALUE: one end of one range, or the same end for the whole of a large family."""
    groups = Counter(row["name"].rpartition(".")[0] for row in params)
    found = {}
    for row in params:
        group = row["name"].rpartition(".")[0]
        together = groups[group] > 30 and not THOROUGH
        ends = [row["min"], row["max"]] if row["min"] else []
        ends += {"true": ["false"], "false": ["true"]}.get(row["value"], [])
        for side, end in enumerate(ends):
            trial = found.setdefault((group if together else row["name"], side), [])
            trial.append(f"{row['name']}={end}")
    return found


@pytest.mark.parametrize("model", WORLDS)
def test_each_end_of_each_range(biotope, sanitized, model):
    args = ["run", model, *WORLDS[model], "--seed", "1", "--ticks", TICKS, "--every", "1"]
    args += ["--table", "stats", "--table", f"organisms:{TICKS}=o.csv", "--sample", "200"]
    args += ["--columns", "x,y,energy", "--threads", "1"]
    faults, ran = {}, 0
    for name, trial in trials(biotope.rows("export", "params", model, *WORLDS[model])).items():
        done = run_in_little_memory(biotope, sanitized, *args, *(f"--set={x}" for x in trial))
        ran += done.returncode == 0
        faults[name] = fault(biotope, done)
    assert {setting: text for setting, text in faults.items() if text} == {}
    assert ran > 0.7 * len(faults)


@pytest.mark.parametrize(
    ("content", "says"),
    [
        ("a = (" + "{ b = 1; }," * 1000000 + ")", "the limit is 1000000"),
        ("a = " + "(" * 8000000, "the limit is 16"),
        ("a = " + "x" * 8000000, "too long"),
        ("\n" * 17000000, "the limit is 16 MB"),
        ('base = "forager"; world.width = 1e12;', "to 100000"),
    ],
    ids=lambda text: text[:20],
)
def test_a_file_past_a_limit_is_refused_in_little_memory(biotope, sanitized, content, says):
    (biotope.folder / "big.cfg").write_text(content)
    done = run_in_little_memory(biotope, sanitized, "run", "big.cfg")
    assert (done.returncode, done.stdout) == (2, "")
    assert says in done.stderr


def test_no_thread_is_started_that_memory_has_no_room_for(biotope, sanitized):
    if sanitized:
        pytest.skip("a sanitizer's limit is on each block, and not on the threads' stacks")
    args = ["run", "--seed", "1", "--ticks", "2", "--threads", "64"]
    done = run_in_little_memory(biotope, sanitized, *args)
    assert (done.returncode, done.stderr) == (0, "")


def test_a_table_larger_than_memory_can_be_exported(biotope, sanitized):
    args = ["export", "alleles", "planet", "--seed", "1", "--threads", "1"]
    done = run_in_little_memory(biotope, sanitized, *args)
    assert (done.returncode, done.stderr) == (0, "")
    assert len(done.stdout) > 16 << 20
