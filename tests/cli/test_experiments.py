"""Sweeps that answer a question: treatments, summary.csv, the main effects, and hypercubes."""

import os
import re
import shutil
import signal
import subprocess
import time

import pandas
import pytest
from scipy import stats

TREATMENTS = {
    "famine": ["200 set food.rate=0", "900 set food.rate=0.3"],
    "giants, 2": ["0 release giant 5 50 50", "100 cull 0.2"],
    "cull": [
        "100 cull 0.5",
        "100 every 50 until 900 cull 0.2 where size > 40",
        "150 set food.rate=0.6 over 700",
        "300 move 5 to 20 20 where x > 100",
    ],
}
TREAT = [f"--treatment={name}={line}" for name, lines in TREATMENTS.items() for line in lines]
SHARED = ["--at", "100 cull 0.1", "--table", "deaths", "--table", "organisms:10", "--ticks", "1200"]
SWEEP = ["sweep", "forager-evolving", "--set", "start.creatures=30", *SHARED, *TREAT]
SWEEP += ["--seeds", "1-2", "--vary", "food.energy=300,400"]
TINY = ["sweep", "forager", "--ticks", "9", "--out", "d"]


@pytest.fixture(autouse=True)
def giant(biotope):
    (biotope.folder / "giant").write_text("size = 60;")


def results(folder):
    files = {path.name: path.read_bytes() for path in folder.glob("*.csv")}
    assert {"runs.csv", "stats.csv", "summary.csv"} <= set(files)
    return files


def assert_same_as_separate_runs(biotope, treatments, world, tables=("stats",)):
    """Each run in d/ has the rows of `biotope run` with its treatment as --at."""
    runs = pandas.read_csv(biotope.folder / "d/runs.csv", dtype=str)
    keys = list(runs.columns[3 : runs.columns.get_loc("ending")])
    assert set(runs.treatment) == {"control", *treatments}
    for _, run in runs.iterrows():
        args = [*world, "--seed", run.seed, *(f"--set={key}={run[key]}" for key in keys)]
        args += [f"--at={line}" for line in treatments.get(run.treatment, [])]
        biotope("run", *args, *(f"--table={t}={t.split(':')[0]}.csv" for t in tables), "--force")
        name = f'"{run.treatment}"' if "," in run.treatment else run.treatment
        lead = ",".join([run.run, run.seed, name, *run[keys], ""])
        for file in (table.split(":")[0] + ".csv" for table in tables):
            lines = (biotope.folder / "d" / file).read_text().splitlines()
            alone = (biotope.folder / file).read_text().splitlines()[1:]
            assert [line for line in lines if line.startswith(lead)] == [lead + x for x in alone]
    return runs


def test_a_treated_run_has_the_bytes_of_a_separate_run(biotope):
    biotope(*SWEEP, "--out", "d")
    world = ["forager-evolving", "--set", "start.creatures=30", *SHARED[:2], *SHARED[-2:]]
    runs = assert_same_as_separate_runs(
        biotope, TREATMENTS, world, ("stats", "deaths", "organisms:10")
    )
    assert len(runs) == 16
    assert runs.births.nunique() > 8


@pytest.mark.parametrize(
    "world",
    [
        ["planet", "--set", "world.width=48", "--set", "world.height=32", "--threads", "2"],
        ["meadow"],
        ["zoo"],
    ],
    ids=lambda world: world[0],
)
@pytest.mark.parametrize("saved", [False, True], ids=["new", "saved"])
def test_every_model_branches_exactly(biotope, world, saved):
    if saved:
        biotope("run", *world, "--seed", 5, "--ticks", 10, "--save", "w")
        world = ["w"]
    world = [*world, "--until", 30, "--every", 5]
    treatments = {"early": ["10 cull 0.5"], "late": ["20 cull 0.3", "22 seed 9"]}
    treat = [f"--treatment={name}={line}" for name, lines in treatments.items() for line in lines]
    biotope("sweep", *world, *treat, "--seed", 3, "--out", "d", "--jobs", 3, "--table=events")
    assert_same_as_separate_runs(biotope, treatments, world, ("stats", "events"))


def test_a_release_revives_a_world_whose_control_has_died_out(biotope):
    world = ["forager", "--set", "food.rate=0", "--set", "start.food=0", "--ticks", 700]
    treatments = {"restock": ["600 release giant 3 9 9"], "cull": ["600 cull 0.5"]}
    treat = [f"--treatment={name}={line}" for name, (line,) in treatments.items()]
    said = biotope("sweep", *world, *treat, "--out", "d").stderr
    runs = assert_same_as_separate_runs(biotope, treatments, world)
    assert list(runs.tick.astype(int) > 600) == [False, True, False]
    assert 'in run 3 (seed 1, cull): "600 cull 0.5" did not happen' in said


def test_the_bytes_are_the_same_however_the_runs_are_spread(biotope):
    biotope(*SWEEP, "--out", "one", "--jobs", 1)
    expected = results(biotope.folder / "one")
    biotope(*SWEEP, "--out", "many", "--jobs", 11)
    assert results(biotope.folder / "many") == expected

    assert "made 8 of" in biotope(*SWEEP, "--out", "d", "--shard", "1/3").stderr
    commands = biotope(*SWEEP, "--out", "d", "--commands").stdout
    assert len(commands.splitlines()) == 2
    subprocess.run(commands, shell=True, cwd=biotope.folder, check=True)
    # One block loses its control, one two treatments, and one everything.
    for run in (1, 6, 8, 9, 10, 11, 12):
        (biotope.folder / f"d/parts/{run}").unlink()
    assert "made 7 of" in biotope(*SWEEP, "--out", "d").stderr
    assert results(biotope.folder / "d") == expected
    assert len(os.listdir(biotope.folder / "d/parts")) == 16

    (biotope.folder / "giant").write_text("size = 61;")
    assert "different sweep (treatment: giants" in biotope(*SWEEP, "--out", "d", status=2).stderr


def children(process):
    found = subprocess.run(["pgrep", "-P", str(process)], capture_output=True, text=True)
    return [int(word) for word in found.stdout.split()]


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.005)
    return found


def start_endless(biotope, *args):
    """A sweep of one seed that never ends, and its worker."""
    command = [biotope.path, "sweep", "forager-steady", "--set", "food.rate=1", "--out", "d", *args]
    sweep = subprocess.Popen([*command, "--forever"], cwd=biotope.folder, stderr=subprocess.PIPE)
    return sweep, wait_for(lambda: children(sweep.pid))[0]


def test_one_process_makes_the_ticks_before_the_first_difference(biotope):
    late = ["--treatment=a=1e14 cull 0.5", "--treatment=b=1e14 cull 0.6", "--jobs=3", "--every=1"]
    sweep, worker = start_endless(biotope, *late)
    wait_for(lambda: sum(p.stat().st_size > 0 for p in biotope.folder.glob("d/parts/*")) == 3)
    processes = children(sweep.pid) + children(worker)
    sweep.terminate()
    sweep.communicate()
    assert processes == [worker]


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGKILL])
def test_no_branch_outlives_its_sweep(biotope, number):
    sweep, worker = start_endless(biotope, "--treatment=a=5 cull 0.1", "--jobs=1", "--every=1e9")
    wait_for(lambda: children(worker))
    sweep.send_signal(number)
    sweep.communicate(timeout=120)
    assert os.listdir(biotope.folder / "d/parts") == []


def test_a_branch_that_crashes_is_counted_and_takes_no_other_along(biotope):
    treat = ["--treatment=spared=5 set food.rate=1", "--treatment=late=7 cull 0.1"]
    treat += ["--treatment=late=20 cull 1", "--treatment=spared=6 set food.energy=400"]
    # The control and "late" starve; "spared" is fed, and goes on until it is killed.
    starve = ["--at", "1 set food.rate=0", "--jobs=1", "--every=1e9"]
    sweep, worker = start_endless(biotope, *treat, *starve)
    os.kill(wait_for(lambda: children(worker))[0], signal.SIGKILL)
    assert b"run 2 (seed 1, spared) failed: its process ended" in sweep.communicate()[1]
    assert sweep.returncode == 1
    summary = pandas.read_csv(biotope.folder / "d/summary.csv").query("column == 'creatures'")
    assert summary[["treatment", "n", "extinct", "failed"]].values.tolist() == [
        ["control", 1, 1, 0],
        ["spared", 0, 0, 1],
        ["late", 1, 1, 0],
    ]


def interval(values):
    if len(values) < 2:
        return [float("nan")] * 2
    margin = stats.t.ppf(0.975, len(values) - 1) * stats.sem(values)
    return [values.mean() - margin, values.mean() + margin]


@pytest.mark.parametrize("seeds", [1, 2, 3, 8, 201, 202])
def test_the_summary_agrees_with_scipy(biotope, seeds):
    args = ["sweep", "forager-evolving", "--set", "start.creatures=4", "--ticks", 700]
    args += ["--treatment", "cull=50 cull 0.7", "--vary", "start.food=30,100"]
    biotope(*args, "--seeds", f"1-{seeds}", "--out", "d")
    runs = pandas.read_csv(biotope.folder / "d/runs.csv")
    groups = dict(list(runs.set_index("seed").groupby(["treatment", "start.food"])))
    summary = pandas.read_csv(biotope.folder / "d/summary.csv")
    assert len(summary) == 4 * (len(runs.columns) - 5)
    for _, row in summary.iterrows():
        group = groups[row.treatment, row["start.food"]]
        values = group[row.column].dropna()
        changes = (values - groups["control", row["start.food"]][row.column]).dropna()
        changes = changes[:0] if row.treatment == "control" else changes
        expected = [len(values), values.mean(), values.std(), *interval(values)]
        expected += [changes.mean(), *interval(changes), sum(group.ending == "extinct"), 0]
        names = ["n", "mean", "sd", "low", "high", "difference", "difference_low"]
        found = list(row[[*names, "difference_high", "extinct", "failed"]])
        assert found == pytest.approx(expected, rel=1e-6, abs=1e-6, nan_ok=True), row
        assert row.treatment == "control" or row.pairs == len(changes)
    assert seeds < 200 or (summary.extinct.max() > 0 and summary.n.min() < seeds)


def test_the_summary_groups_a_plan_by_its_values_and_counts_no_run_twice(biotope):
    (biotope.folder / "p.csv").write_text("start.food,seed\n9,1\n5,1\n9,2\n9,1\n5,7\n9,3\n")
    assert "over 4 seeds" in biotope(*TINY, "--plan", "p.csv").stderr
    summary = pandas.read_csv(biotope.folder / "d/summary.csv").query("column == 'food'")
    assert summary[["start.food", "n"]].values.tolist() == [[9, 3], [5, 2]]


@pytest.mark.parametrize(("locale", "marks"), [("C.UTF-8", "├●┤±"), ("C", ["|", "o", "|", "+/-"])])
def test_the_main_effects_are_drawn(biotope, locale, marks):
    biotope.env["LC_ALL"] = locale
    args = ["sweep", "forager-steady", "--treatment", "cull=250 cull 0.5", "--seeds", "1-5"]
    args += ["--vary", "start.creatures=20,40", "--ticks", 300, "--out", "d"]
    assert biotope(*args, "--quiet").stderr == ""
    drawn = biotope(*args, "--effects", "creatures,tick").stderr
    lines = {line.split()[0]: line for line in drawn.splitlines() if line}
    assert max(map(len, lines.values())) <= 80
    assert lines["tick"] == "tick is 300 in every run"

    runs = pandas.read_csv(biotope.folder / "d/runs.csv")
    means = runs.pivot_table("creatures", index="seed", columns="treatment")
    low, high = interval(means.cull - means.control)
    mean, change, margin = map(float, re.findall(r"(?<= )[-+]?[\d.]+", lines["cull"]))
    assert [mean, change, margin] == pytest.approx(
        [means.cull.mean(), (low + high) / 2, (high - low) / 2], rel=0.05
    )
    assert all(mark in lines["cull"] for mark in marks)
    point = {name: line.rindex(marks[1]) for name, line in lines.items() if line.startswith(" ")}
    assert point["cull"] < point["control"]
    assert point["start.creatures=20"] < point["start.creatures=40"]


def draw(biotope, *args):
    shutil.rmtree(biotope.folder / "d", ignore_errors=True)
    biotope(*TINY, *args)
    return pandas.read_csv(biotope.folder / "d/runs.csv")


def test_a_hypercube_has_one_draw_in_each_stratum_of_each_key(biotope):
    cube = ["--vary", "food.rate=0.1..0.5", "--vary", "world.wrap=no,yes", "--draws", 40]
    cube += ["--vary", "start.food=1..120", "--vary", "start.creatures=1..4"]
    runs = draw(biotope, *cube, "--seeds", "4-5")
    assert len(runs) == 160
    assert set(runs.groupby(["food.rate", "start.food", "start.creatures"]).size()) == {4}
    draws = runs.drop_duplicates("food.rate")
    assert sorted((draws["food.rate"] - 0.1) // 0.01) == list(range(40))
    assert sorted((draws["start.food"] - 1) // 3) == list(range(40))
    assert draws["start.creatures"].value_counts().to_dict() == {1: 10, 2: 10, 3: 10, 4: 10}
    assert abs(draws["food.rate"].corr(draws["start.food"])) < 0.5
    assert list(draw(biotope, *cube, "--seed", 4)["food.rate"].unique()) == list(draws["food.rate"])
    assert not set(draw(biotope, *cube, "--seed", 5)["food.rate"]) >= set(draws["food.rate"])


@pytest.mark.parametrize(
    ("args", "says"),
    [
        (["--treatment", "5 cull 0.5"], "NAME='TICK ACTION'"),
        (["--treatment", "5 set food.rate=1"], "it has no name"),
        (["--treatment", "a=cull 0.5"], "tick"),
        (["--treatment", "a=5 cul 0.5"], "did you mean cull?"),
        (["--treatment", "a=5 set food.raet=1"], "did you mean food.rate?"),
        (["--treatment", "a=5 release gone 1 1 1"], "gone"),
        (["--treatment", "a=9 cull 0.5"], "would never happen"),
        (["--treatment", "Control=5 cull 0.5"], "the control is always there"),
        (["--treatment", "a=5", "cull", "0.5"], "in quotes"),
        ([f"--treatment=t{i}=5 cull 0.5" for i in range(64)], "the limit is 63"),
        (
            ["--treatment", "a=1 release giant 1 500 1", "--vary", "world.width=600,100"],
            "with world.width=100: --treatment a: ",
        ),
        (["--vary", "food.rate=0..1"], "add --draws N"),
        (["--vary", "food.rate=0,1", "--draws", 3], "nothing to sample"),
        (["--vary", "food.rate=1..0", "--draws", 3], "LOW must be less"),
        (["--vary", "food.rate=-1..1", "--draws", 3], "too small"),
        (["--vary", "food.rate=0,1..0,5", "--draws", 3], "a fraction has a point"),
        (["--vary", "start.food=0.5..9", "--draws", 3], "whole number"),
        (["--vary", "world.wrap=0..1", "--draws", 3], "is a number"),
        (["--treatment", "a=1 every 2 cull 0.5 where siz > 1"], "did you mean size?"),
        (["--effects", "fod"], "did you mean food?"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_design_is_refused_before_any_run(biotope, args, says):
    assert says in biotope(*TINY, *args, status=2).stderr
    assert not (biotope.folder / "d").exists()
