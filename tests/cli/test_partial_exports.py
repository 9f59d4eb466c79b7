"""An export is whole, or says which part it is and how to get the rest."""

import os
import re
import subprocess
from pathlib import Path

import dendropy
import pytest


def follow_advice(biotope, remark):
    """Runs the commands that a remark gives, and returns their output."""
    (commands,) = re.findall(r"replay it: (.*)", remark)
    path = f"{Path(biotope.path).parent}{os.pathsep}{os.environ['PATH']}"
    env = {**biotope.env, "PATH": path}
    return subprocess.check_output(["sh", "-ec", commands], cwd=biotope.folder, env=env, text=True)


def scenario(biotope, events):
    listed = ",".join(f'"{event}"' for event in events)
    (biotope.folder / "s.cfg").write_text(
        f'base = "forager-steady"; seed = 1; events = ({listed});'
    )
    return "s.cfg"


@pytest.mark.parametrize("table", ["deaths", "events"])
def test_a_save_says_what_it_has_dropped_and_its_advice_gets_it_all(biotope, table):
    if table == "deaths":
        world = ["meadow", "--seed", 1, "--ticks", 3000]
    else:
        world = [scenario(biotope, (f"{t} seed {t}" for t in range(4500))), "--ticks", 4500]
    whole = biotope("export", table, *world)
    assert whole.stderr == ""
    biotope("run", *world, "--save", "my world")

    part = biotope("export", table, "my world")
    held, made = (done.stdout.count("\n") - 1 for done in (part, whole))
    assert held < made
    assert f" {held} of its {made} {table}" in part.stderr
    follow_advice(biotope, part.stderr)
    assert (biotope.folder / f"{table}.csv").read_text() == whole.stdout


@pytest.mark.parametrize("seed", [["--seed", 7], []])
@pytest.mark.parametrize("end", [["--ticks", 60000], ["--stop-when", "tick >= 60000"]])
def test_the_advice_replays_the_world_of_the_command_line(biotope, seed, end):
    world = ["forager-steady", "--set", "food.rate=0.3", "--at", "500 cull 0.2"]
    remark = biotope("export", "history", *world, *seed, *end).stderr
    follow_advice(biotope, remark)
    used = seed or ["--seed", re.search(r"biotope: seed (\d+)", remark)[1]]
    expected = biotope("run", *world, *used, "--ticks", 60000, "--every", 100).stdout
    assert (biotope.folder / "stats.csv").read_text() == expected


@pytest.mark.parametrize("what", ["deaths", "events", "history", "tree", "lineage"])
def test_a_whole_export_says_nothing(biotope, what):
    biotope("run", "forager", "--seed", 1, "--ticks", 25500, "--save", "w")
    assert biotope("export", what, "w").stderr == ""


def test_thinned_plots_say_so(biotope):
    biotope("run", "forager-steady", "--seed", 1, "--ticks", 60000, "--save", "w")
    remark = biotope("export", "history", "w").stderr
    assert "every 100 ticks from tick 34500 on, but only one every 400 before" in remark
    follow_advice(biotope, remark)
    assert (biotope.folder / "stats.csv").read_text().count("\n") == 1 + 601


def test_the_tree_has_every_species_under_a_name_of_its_own(biotope):
    names = ["FORAGER", "Élan", "éLAN", "Straße", "STRASSE"]
    for i, name in enumerate(names):
        (biotope.folder / f"g{i}").write_text(f'name = "{name}";', encoding="utf-8")
    count = 5200
    events = []
    for tick in range(count):
        events += [f"{tick} release g{tick % 5} 1 5 5", f"{tick} cull 1 species {tick + 2}"]
    biotope("run", scenario(biotope, events), "--ticks", count, "--save", "w")

    done = biotope("export", "tree", "w")
    tree = dendropy.Tree.get(data=done.stdout, schema="newick")
    assert len({tip.taxon.label.casefold() for tip in tree.leaf_nodes()}) == count + 1
    assert done.stderr == ""
    living = biotope.rows("export", "lineage", "w", "--where", "destruction_time == none")
    assert [(row["name"], row["destruction_time"]) for row in living] == [("Forager", "")]
