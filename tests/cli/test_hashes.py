"""One seed, one history: every built-in scenario against the known hashes of its state and record.

When a model's rules change on purpose, raise its rules_version and run `make new-hashes`. A change
to the record alone (species, tree, plots or log) needs `make new-hashes` but no new version.
"""

import hashlib
import os
import re
from pathlib import Path

import pytest

KNOWN = Path(__file__).parent.parent / "data" / "hashes.txt"


def size(width, height):
    return ["--set", f"world.width={width}", "--set", f"world.height={height}"]


RUNS = {
    "planet": ["--ticks", 400, *size(96, 48)],
    "forager": ["--ticks", 20000],
    "meadow": ["--ticks", 400],
    "zoo": ["--ticks", 400],
}

# These differ from another scenario only in their length, or in events that come late.
OWN_RUNS = {
    "meadow-cascade": ["--seed", 1, "--ticks", 5100],
    "planet-eons": ["--seed", 1, "--ticks", 40000, *size(24, 16)],
    "planet-earth-ice-age": ["--seed", 1, "--ticks", 1600, *size(64, 32)],
    "planet-ice-age": ["--seed", 1, "--ticks", 31100, *size(24, 16)],
    "planet-warming": ["--seed", 1, "--ticks", 40100, *size(24, 16)],
}

# A long run of each model: its scenario and options, a live setting, and a gene to edit.
LONG_RUNS = {
    "planet": (["planet", "--ticks", 9000, *size(96, 48)], "animals.thirst=0.02", "size=0.5"),
    "forager": (["forager-evolving", "--ticks", 60000], "food.rate=0.15", "size=5"),
    "meadow": (["meadow", "--ticks", 1500], "sites.field.yield=0.9", "radius=1.5"),
    "zoo": (["zoo-radioactive", "--ticks", 6000], "world.friction=0.9", "cells=G"),
}
PLANET_ACTIONS = [
    "3000 wall 48 0 48 48",
    "4000 meteor 30 24 4",
    "5000 lower 70 24 6 3000",
    "5500 raise 20 30 5 3000",
    "6000 set climate.shift=-2",
    "7000 unwall",
]

# The columns are named, so that a table can gain others without a change to the hashes.
RECORD = {
    "stats": "tick species births deaths energy_stored energy_in energy_out",
    "species": "species name parent origin_tick population biomass diet",
    "organisms": "id species parent1 parent2 generation age",
    "deaths": "tick id species parent1 parent2 birth_tick cause offspring",
    "events": "tick kind species detail",
    "lineage": "id ancestor_list origin_time destruction_time name diet population peak",
    "history": "tick series value",
}


def model_of(scenario):
    return scenario.split("-")[0]


def rules_version(biotope, model):
    sources = (biotope.source / "src" / "models" / model).rglob("*.c")
    (version,) = re.findall(r"\.rules_version = (\d+)", "".join(p.read_text() for p in sources))
    return version


def run_and_hash(biotope, model, *arguments):
    """Leaves the world in the file `world`, and returns a line of hashes.txt less its name."""
    (biotope.folder / "world").unlink(missing_ok=True)
    biotope("run", *arguments, "--threads", 1, "--save", "world")
    record = hashlib.sha256()
    for table, columns in RECORD.items():
        for row in biotope.rows("export", table, "world"):
            cells = ["" if row[column] == "none" else row[column] for column in columns.split()]
            record.update(",".join(cells).encode() + b"\n")
    return [rules_version(biotope, model), biotope.hash("world"), record.hexdigest()[:16]]


def every_intervention(biotope, model):
    """The arguments of a long run, with each intervention that the model has."""
    (scenario, *options), setting, gene = LONG_RUNS[model]
    start = [scenario, "--seed", 1, *options]
    *_, edited, killed = biotope.rows("export", "organisms", *start, "--ticks", 0)
    genome = biotope("export", "genome", *start, "--ticks", 0, "--id", killed["id"]).stdout
    (biotope.folder / "guest.cfg").write_text(genome)
    actions = [
        f"0 edit {edited['id']} {gene}",
        f"0 kill {killed['id']}",
        f"200 release guest.cfg 3 {killed['x']} {killed['y']}",
        "300 cull 0.2",
        f"400 set {setting}",
        "500 seed 7",
        *(PLANET_ACTIONS if model == "planet" else []),
    ]
    return [*start, *(word for action in actions for word in ("--at", action))], len(actions)


def check_long_run(biotope, model, action_count):
    events = biotope.rows("export", "events", "world")
    actions = [event["detail"] for event in events if event["kind"] == "intervention"]
    assert len(actions) == action_count
    assert not any("not done" in action for action in actions), actions
    (stats,) = biotope.rows("export", "stats", "world")
    assert int(stats["species"]) > 0
    if model in ("planet", "zoo"):  # In the other two, no species ever splits.
        tree = biotope.rows("export", "lineage", "world")
        assert any(species["ancestor_list"] != "[none]" for species in tree)
    if model == "planet":
        mechanisms = [c for c in stats if c.startswith(("turns_", "deaths_", "rooted_", "kills_"))]
        assert len(mechanisms) >= 26
        assert [name for name in mechanisms if stats[name] == "0"] == []


def test_histories_are_the_known_ones(biotope):
    known = {line.split()[0]: line.split()[1:] for line in KNOWN.read_text().splitlines()}
    now = {}
    for line in biotope("list").stdout.splitlines():
        scenario = line.split()[0]
        model = model_of(scenario)
        options = OWN_RUNS.get(scenario, ["--seed", 1, *RUNS[model]])
        now[scenario] = run_and_hash(biotope, model, scenario, *options)
    for model in LONG_RUNS:
        arguments, action_count = every_intervention(biotope, model)
        now[f"{model}:long"] = run_and_hash(biotope, model, *arguments)
        check_long_run(biotope, model, action_count)
    assert len({state for _, state, _ in now.values()}) == len(now), "two runs share a history"

    if os.environ.get("BIOTOPE_NEW_HASHES"):
        stale = [s for s in now if s in known and known[s][0] == now[s][0]]
        stale = [s for s in stale if known[s][1] != now[s][1]]
        assert stale == [], "these histories changed, but their rules_version did not"
        KNOWN.write_text("".join(f"{name} {' '.join(now[name])}\n" for name in sorted(now)))
    else:
        assert now == known


@pytest.mark.parametrize("scenario", RUNS)
def test_threads_vectors_and_the_order_of_rows_change_nothing(biotope, scenario):
    def outcome(*more):
        short = [*RUNS[scenario], "--ticks", 120] if scenario == "planet" else RUNS[scenario]
        arguments = [scenario, "--seed", 2, *short, *more]
        return biotope("run", *arguments).stdout, biotope.hash(*arguments)

    plain = outcome("--threads", 1)
    assert outcome("--threads", 3, "--shuffle-rows") == plain
    assert outcome("--threads", 2) == plain
    biotope.env["GLIBC_TUNABLES"] = "glibc.cpu.hwcaps=-AVX2"
    assert outcome("--threads", 8) == plain


@pytest.mark.parametrize("scenario", RUNS)
def test_the_energy_books_balance_in_every_row(biotope, scenario):
    rows = biotope.rows("run", scenario, "--seed", 3, "--every", 1, *RUNS[scenario])
    opening = int(rows[0]["energy_stored"])
    assert len(rows) > 400
    assert opening > 0
    for row in rows:
        assert int(row["energy_stored"]) == opening + int(row["energy_in"]) - int(row["energy_out"])
