"""Sweeps: the same bytes however the runs are spread, and whatever interrupts them."""

import csv
import io
import os
import resource
import shutil
import signal
import subprocess
import time
from pathlib import Path

import pytest

DESIGN = ["--vary", "food.rate=0.1:0.3:0.1", "--vary", "world.wrap=yes,no", "--seeds", "1-2"]
SWEEP = ["sweep", "forager-steady", *DESIGN, "--ticks", "600", "--table", "deaths"]
TINY = ["sweep", "forager", "--ticks", "1", "--out", "d"]


def results(folder):
    files = {path.name: path.read_bytes() for path in folder.glob("*.csv")}
    assert {"runs.csv", "stats.csv"} <= set(files)
    return files


def table(biotope, name):
    return list(csv.DictReader(io.StringIO((biotope.folder / name).read_text())))


@pytest.fixture
def expected(biotope):
    biotope(*SWEEP, "--out", "one", "--jobs", 1)
    return results(biotope.folder / "one")


def test_each_run_is_that_of_biotope_run(biotope, expected):
    runs = table(biotope, "one/runs.csv")
    leads = [[row.pop(key) for key in ("run", "seed", "food.rate", "world.wrap")] for row in runs]
    assert [lead[1:] for lead in leads] == [
        [seed, rate, wrap]
        for rate in ("0.1", "0.2", "0.3")
        for wrap in ("true", "false")
        for seed in "12"
    ]
    for (run, seed, rate, wrap), row in zip(leads, runs, strict=True):
        args = ["run", "forager-steady", "--seed", seed, "--ticks", 600]
        args += ["--set", f"food.rate={rate}", "--set", f"world.wrap={wrap}"]
        assert row == {"ending": "done", **biotope.rows(*args)[-1]}
        for name in ("stats", "deaths"):
            lead = f"{run},{seed},{rate},{wrap},"
            lines = expected[f"{name}.csv"].decode().splitlines()
            alone = biotope(*args, "--table", name).stdout.splitlines()[1:]
            assert [line for line in lines if line.startswith(lead)] == [lead + x for x in alone]


def test_the_folder_records_how_to_do_it_again(biotope, expected):
    folder = biotope.folder / "one"
    assert biotope("--version").stdout.strip() in (folder / "sweep.txt").read_text()
    assert biotope.hash("one/scenario.cfg") == biotope.hash("forager-steady", "--seed", 1)
    command = (folder / "command.txt").read_text()
    shutil.rmtree(folder)
    subprocess.run(command, shell=True, cwd=biotope.folder, check=True)
    assert results(folder) == expected


def test_two_jobs(biotope, expected):
    biotope(*SWEEP, "--out", "deep/two", "--jobs", 2, "--threads", 2)
    assert results(biotope.folder / "deep/two") == expected


def test_shards_that_share_a_folder(biotope, expected):
    commands = [[biotope.path, *SWEEP, "--out", "d", "--shard", f"{i}/3"] for i in (1, 2, 3)]
    shards = [subprocess.Popen(command, cwd=biotope.folder) for command in commands]
    assert [shard.wait() for shard in shards] == [0, 0, 0]
    assert "made 0 of the 12" in biotope(*SWEEP, "--out", "d").stderr
    assert results(biotope.folder / "d") == expected


def test_shards_that_are_copied_together(biotope, expected):
    for i in (1, 2, 3):
        assert "made 4 of" in biotope(*SWEEP, "--out", f"d{i}", "--shard", f"{i}/3").stderr
        shutil.copytree(biotope.folder / f"d{i}", biotope.folder / "d", dirs_exist_ok=True)
    os.truncate(biotope.folder / "d/parts/5", 200)
    assert "made 1 of the 12" in biotope(*SWEEP, "--out", "d").stderr
    assert results(biotope.folder / "d") == expected


@pytest.mark.parametrize(("tasks", "step"), [([2, 5, 9], 1), ([0, 4, 8], 4), ([7], 1)])
def test_the_tasks_of_any_slurm_array_make_every_run(biotope, expected, tasks, step):
    array = {"JOB_ID": 1, "TASK_MIN": tasks[0], "TASK_MAX": tasks[-1], "TASK_STEP": step}
    script = ["sh", biotope.source / "share/sweep.sbatch", *SWEEP[1:], "--out", "d"]
    for task in [tasks[-1], *tasks]:
        given = {**array, "TASK_COUNT": len(tasks), "TASK_ID": task}
        env = {f"SLURM_ARRAY_{name}": str(value) for name, value in given.items()}
        env = {**biotope.env, **env, "BIOTOPE": biotope.path}
        subprocess.run(script, cwd=biotope.folder, env=env, check=True)
    assert "made 0 of the 12" in biotope(*SWEEP, "--out", "d").stderr
    assert results(biotope.folder / "d") == expected


def test_commands_through_gnu_parallel(biotope, expected):
    folder = 'it\'s $(touch oops) `x` "{}" *;\\'
    commands = biotope(*SWEEP, "--out", folder, "--commands").stdout
    assert len(commands.splitlines()) == 12
    home = {**biotope.env, "HOME": str(biotope.folder)}
    subprocess.run(
        ["parallel"], input=commands, text=True, cwd=biotope.folder, env=home, check=True
    )
    assert biotope(*SWEEP, "--out", folder, "--commands").stdout == ""
    assert "made 0 of" in biotope(*SWEEP, "--out", folder).stderr
    assert results(biotope.folder / folder) == expected
    assert not (biotope.folder / "oops").exists()


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.002)


LONG = ["sweep", "forager-steady", "--vary", "food.rate=0,1", "--forever", "--every", "1e9"]
LONG += ["--jobs", "1", "--out", "d"]


def start_endless(biotope):
    """A sweep whose first run dies out and whose second never ends, and that run's process."""
    sweep = subprocess.Popen([biotope.path, *LONG], cwd=biotope.folder, stderr=subprocess.PIPE)
    wait_for(lambda: list(biotope.folder.glob("d/parts/2.*")))
    draft = next(biotope.folder.glob("d/parts/2.*"))
    return sweep, int(draft.name.split(".")[1].split("-")[0])


@pytest.mark.parametrize(("number", "status"), [(signal.SIGTERM, 143), (signal.SIGINT, -2)])
def test_a_signal_keeps_the_runs_that_are_done(biotope, number, status):
    sweep, worker = start_endless(biotope)
    sweep.send_signal(number)
    assert b"1 runs to go" in sweep.communicate()[1]
    assert sweep.returncode == status
    assert os.listdir(biotope.folder / "d/parts") == ["1"]
    assert not Path(f"/proc/{worker}").exists()


def test_no_worker_outlives_its_sweep(biotope):
    sweep, _ = start_endless(biotope)
    sweep.kill()
    assert sweep.communicate(timeout=120)[1] == b""


def test_a_run_that_crashes_is_reported(biotope):
    sweep, worker = start_endless(biotope)
    os.kill(worker, signal.SIGKILL)
    assert b"run 2 (seed 1, food.rate=1) failed" in sweep.communicate()[1]
    assert sweep.returncode == 1
    runs = table(biotope, "d/runs.csv")
    assert [run["ending"] for run in runs] == ["extinct", "failed"]
    assert set(list(runs[1].values())[4:]) == {""}


def test_the_rest_go_on_after_a_failure_and_a_rerun_mends_it(biotope):
    def small_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (20000, 20000))

    args = ["sweep", "forager", "--vary", "start.creatures=5,3000,7", "--table", "organisms"]
    args += ["--ticks", 1, "--jobs", 1]
    failed = biotope(*args, "--out", "d", preexec_fn=small_files, status=1)
    assert "run 2 (seed 1, start.creatures=3000) failed: cannot write" in failed.stderr
    assert [run["ending"] for run in table(biotope, "d/runs.csv")] == ["done", "failed", "done"]
    assert "made 1 of" in biotope(*args, "--out", "d").stderr
    biotope(*args, "--out", "whole")
    assert results(biotope.folder / "d") == results(biotope.folder / "whole")


def test_kill_9_and_a_rerun(biotope):
    args = ["sweep", "forager-steady", "--seeds", "1-60", "--ticks", "1500", "--jobs", "2"]
    parts = biotope.folder / "d/parts"
    for run in (3, 20, 40):
        command = [biotope.path, *args, "--out", "d"]
        with subprocess.Popen(command, cwd=biotope.folder, process_group=0) as sweep:
            wait_for((parts / str(run)).exists)
            os.killpg(sweep.pid, signal.SIGKILL)
    first = (parts / "3").stat()
    biotope(*args, "--out", "d")
    biotope(*args, "--out", "whole")
    assert results(biotope.folder / "d") == results(biotope.folder / "whole")
    assert (parts / "3").stat().st_mtime_ns == first.st_mtime_ns
    assert len(os.listdir(parts)) == 60


@pytest.mark.parametrize(
    "change",
    [
        ["--ticks", "601"],
        ["--set", "food.energy=1"],
        ["--at", "5 cull 0.1"],
        ["--vary", "food.energy=1"],
        ["--every", "7"],
        ["--sample", "1"],
        ["--table", "species"],
        ["--stop-when", "food > 1"],
    ],
)
def test_a_different_sweep_is_refused(biotope, expected, change):
    assert "a different sweep" in biotope(*SWEEP, *change, "--out", "one", status=2).stderr
    assert results(biotope.folder / "one") == expected


def test_no_file_of_another_is_lost(biotope, expected):
    biotope(*TINY, "--commands")
    shutil.copy(biotope.folder / "one/parts/1", biotope.folder / "d/parts")
    assert "from a different sweep" in biotope(*TINY, status=2).stderr
    (biotope.folder / "runs.csv").write_text("mine")
    assert "would be lost" in biotope(*SWEEP, "--out", ".", status=2).stderr


@pytest.mark.parametrize(
    ("args", "says"),
    [
        (["--vary", "food.raet=1"], "did you mean food.rate?"),
        (["--vary", "food.rate=1,2,-3"], "-3 is too small"),
        (["--vary", "food.rate=0,1,0,2"], "comes twice"),
        (["--vary", "food.rate=1,,2"], "not a number"),
        (["--vary", "food.rate=2:1:1"], "FROM:TO:STEP"),
        (["--vary", "food.rate=1:2:0"], "FROM:TO:STEP"),
        (["--vary", "food.rate=0.1:0.5"], "needs a step"),
        (["--vary", "food.rate=0.5:3"], "needs a step"),
        (["--vary", "food.rate=0.1:0.1:0.5"], "would give one value"),
        (["--vary", "food.rate=0:2:10"], "would give one value"),
        (["--vary", "start.food=1:2:0.5"], "whole number"),
        (["--vary", "food.rate=1", "--vary", "Food.Rate=2"], "varied twice"),
        (["--vary", "food.rate=0:1:1e-12"], "the limit is 1000000"),
        (["--vary", "food.rate=0:1000", "--seeds", "1-1000"], "the limit is 1000000"),
        (["--seeds", f"0-{2**63 - 1}"], "the limit is 1000000"),
        (["--seeds", "5-1"], "backwards"),
        (["--seeds", "1-5,3"], "twice"),
        (["--seeds", "1-5", "--seed", "3"], "not both"),
        (["--shard", "0/3"], "from 1 to N"),
        (["--table", "stats=mine.csv"], "names its own files"),
        (["--columns", "fod"], "did you mean food?"),
        (["--stop-when", "fod > 1"], "did you mean food?"),
        (["--vary", "world.width=600,100", "--at", "1 release g 1 500 1"], "world.width=100"),
    ],
)
def test_all_is_checked_before_the_first_run(biotope, args, says):
    (biotope.folder / "g").write_text("size = 9;")
    assert says in biotope(*TINY, *args, status=2).stderr
    assert not (biotope.folder / "d").exists()


@pytest.mark.parametrize(
    ("values", "meant"),
    [
        ("0.1:0.7:0.2", ["0.1", "0.3", "0.5", "0.7"]),
        ("1:0:-0.4", ["1", "0.6", "0.2"]),
        ("1e-7:3e-7:1e-7, 5", ["1e-07", "2e-07", "3e-07", "5"]),
    ],
)
def test_a_range_counts_in_exact_decimals(biotope, values, meant):
    biotope(*TINY, "--vary", f"food.rate={values}")
    assert [run["food.rate"] for run in table(biotope, "d/runs.csv")] == meant


PLANS = {
    "plain": b"food.rate,world.wrap\n0.25,true\n2,false\n",
    "German": "\ufeffFood.Rate;World.Wrap;\r\n0,25;TRUE;\r\n2,0;FALSE;\r\n;;\r\n".encode(),
    "tabs": b"food.rate\tworld.wrap\r\n.25\t1\r\n2\t0",
    "Latin-1 notes": b"Gr\xf6\xdfe\nfood.rate,world.wrap,notes\n# \xff\n0.25,1,\xe9\n2,0,\n",
    "# labels": b'label,food.rate,world.wrap\n# 1,0.25,1\n# a "comment\n#2,2,0\n',
    "stray quotes": b'label,food.rate,world.wrap\n"big" pond,0.25,1\n5" pot,2,0\n',
    "totals": b"label;food.rate;world.wrap\nlow;0,25;1\nhigh;2;0\n;;\nTotal:;2,25;\n",
    "title": b'sep=,\n"My plan, 3",\n\n food.rate , "world.wrap"\n"0,25", yes\n\n# no\n2,no\n',
    "from R": b'"","food.rate","world.wrap"\n"1",0.25,TRUE\n"2",2,FALSE\n',
    "notes": b'food.rate,Notes,world.wrap\n0.25,"low,\nlean",on\n2,,off\n',
    "empty cell": b"food.rate,world.wrap\r0.25,\r2,false\r",
}


@pytest.mark.parametrize("plan", PLANS.values(), ids=PLANS)
def test_a_plan_as_a_spreadsheet_saves_it(biotope, plan):
    (biotope.folder / "plan.csv").write_bytes(plan)
    biotope(*TINY, "--plan", "plan.csv", "--vary", "start.food=1,2")
    assert [list(run.values())[2:5] for run in table(biotope, "d/runs.csv")] == [
        ["0.25", "true", "1"],
        ["0.25", "true", "2"],
        ["2", "false", "1"],
        ["2", "false", "2"],
    ]


def test_a_plan_may_give_the_seeds(biotope):
    (biotope.folder / "plan.csv").write_text("food.rate,seed\n1,8\n2,5\n")
    biotope(*TINY, "--plan", "plan.csv")
    assert [list(run.values())[:4] for run in table(biotope, "d/runs.csv")] == [
        ["1", "8", "1", "done"],
        ["2", "5", "2", "done"],
    ]


@pytest.mark.parametrize(
    ("plan", "says"),
    [
        ("", ":1: the plan is empty"),
        ("food.rate\n", "no rows"),
        ("food.rate\n1\n#DIV/0!\n", ':3: food.rate: "#DIV/0!" is not a number'),
        ("food.raet\n1\n", ":1: no such setting: food.raet; did you mean food.rate?"),
        ("food.rate,food.energy\n1,2\n1\n", ":3: the row has 1 of the header's 2 cells"),
        ("food.rate,food.energy\n0,5,2\n", ':2: "2" stands under no key'),
        ('food.rate,food.energy\n1,"1,500"\n', ":2: food.energy"),
        ("food.rate;food.energy\n1;1.500\n", ':2: "1.500" could be thousands'),
        ("food.rate\n1\xa0\n", ":2: this line is not UTF-8"),
        ("label,food.rate\na,1\nb,2\nSum,3.1\n", ":4: the label says that this is a row of totals"),
        ("food.rate,food.energy\n1,4\n3,6\n4,10\n,\n", ":4: the last row is the sum"),
        ("label,food.rate\n# 0,\nb,2\n", ":2: this could be a comment"),
        ('food.rate\n"1\n2\n', ":2: the quote is never closed"),
    ],
)
def test_a_bad_plan_is_refused(biotope, plan, says):
    (biotope.folder / "plan.csv").write_text(plan, encoding="latin-1")
    assert says in biotope(*TINY, "--plan", "plan.csv", status=2).stderr


@pytest.mark.parametrize(
    ("plan", "remark"),
    [("food.rate,food.energy\n1,100\n2,200\n3,300\n", False), ("food.rate\n1\n3\n4\n", True)],
)
def test_a_last_row_that_is_a_sum_by_chance_is_run(biotope, plan, remark):
    (biotope.folder / "plan.csv").write_text(plan)
    assert ("the sum" in biotope(*TINY, "--plan", "plan.csv").stderr) == remark
    assert len(table(biotope, "d/runs.csv")) == 3


def test_what_did_not_happen_is_said_once(biotope):
    args = ["sweep", "forager", "--ticks", 20, "--seeds", "1-3", "--vary", "start.food=0,900"]
    args += ["--at", "50 cull 0.5", "--stop-when", "food > 800", "--out", "d", "--quiet"]
    first = biotope(*args).stderr
    assert first.count("cull 0.5") == 1
    assert len(first.splitlines()) == 2
    (unmet,) = [line for line in first.splitlines() if "food > 800" in line]
    assert "in 3 of 6 runs, such as run 1 (seed 1, start.food=0): " in unmet
    assert biotope(*args).stderr == first


def test_a_sweep_from_a_saved_world(biotope):
    biotope("run", "forager-steady", "--seed", 9, "--ticks", 300, "--save", "w")
    args = ["sweep", "w", "--ticks", 2000, "--stop-when", "food > 600", "--out", "d"]
    assert "world.width" in biotope(*args, "--vary", "world.width=99", status=2).stderr
    biotope(*args, "--vary", "food.rate=0.1,2", "--seeds", "1,2")
    runs = table(biotope, "d/runs.csv")
    assert [run["ending"] for run in runs] == ["done", "done", "stopped", "stopped"]
    for run in runs:
        alone = ["--seed", run["seed"], "--set", f"food.rate={run['food.rate']}"]
        assert biotope.rows("run", *args[1:-2], *alone)[-1].items() <= run.items()
