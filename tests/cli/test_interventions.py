"""Every intervention in every model: it acts, is logged and booked, and is saved and replayed."""

import os
import re
import subprocess
from pathlib import Path

import pytest

BINARY = os.environ.get("BIOTOPE", Path(__file__).resolve().parents[2] / "build" / "biotope")
LISTING = subprocess.check_output([BINARY, "list"], encoding="utf-8")
MODELS = [name for name in re.findall(r"^\S+", LISTING, re.MULTILINE) if "-" not in name]
SETS = {
    "forager": "food.rate=3",
    "meadow": "world.breeding=false",
    "zoo": "world.friction=0.5",
    "planet": "plants.light=1.5",
}
EDITS = {"forager": "size=25", "meadow": "radius=3", "zoo": "cells=G G", "planet": "size=0.9"}


class World:
    """A world that is saved at tick 20."""

    def __init__(self, biotope, model):
        self.biotope, self.model = biotope, model
        size = ["--set", "world.width=64", "--set", "world.height=32"] if model == "planet" else []
        scenario = "forager-evolving" if model == "forager" else model
        biotope("run", scenario, "--seed", 2, *size, "--ticks", 20, "--save", "w", "--threads", 1)
        self.living = biotope.rows("export", "organisms", "w")
        self.one = max(self.living, key=lambda row: float(row["energy"]))

    def act(self, action):
        """Acts at tick 20, and checks what holds of any intervention. Returns who was culled."""
        tables = ["--table", "stats", "--table", "deaths=deaths.csv"]
        options = ["--at", f"20 {action}", "--ticks", 1, "--save", "after", "--force"]
        [after] = self.biotope.rows("run", "w", *options, *tables)
        [before] = self.biotope.rows("export", "stats", "w")
        assert opening_balance(after) == opening_balance(before)
        log = self.biotope.rows("export", "events", "after", "--where", "kind == intervention")
        assert [row["tick"] for row in log] == ["20"] and log[0]["detail"].startswith(action)
        later = self.biotope.hash("after", "--until", 40)
        assert later == self.biotope.hash("w", "--at", f"20 {action}", "--until", 40)
        assert later != self.biotope.hash("w", "--until", 40)
        deaths = (self.biotope.folder / "deaths.csv").read_text().splitlines()
        culled = (line for line in deaths if line.startswith("20,") and ",culled," in line)
        return {line.split(",")[1] for line in culled}

    def ids(self, **wanted):
        return {row["id"] for row in self.living if wanted.items() <= row.items()}

    def genome(self, save, organism):
        return self.biotope("export", "genome", save, "--id", organism).stdout


def opening_balance(row):
    return int(row["energy_stored"]) - int(row["energy_in"]) + int(row["energy_out"])


@pytest.fixture(params=MODELS)
def world(biotope, request):
    return World(biotope, request.param)


def test_cull_takes_its_share_of_those_named(world):
    species = world.one["species"]
    diet = next(
        row["diet"]
        for row in world.biotope.rows("export", "species", "w")
        if row["species"] == species
    )
    assert abs(len(world.act("cull 0.3")) - 0.3 * len(world.living)) <= 0.5
    assert world.act(f"cull 1 species {species}") == world.ids(species=species)
    culled = world.act(f"cull 1 diet {diet}")
    assert culled == world.ids(diet=diet) if "diet" in world.one else world.one["id"] in culled


def test_kill_takes_one(world):
    assert world.act(f"kill {world.one['id']}") == {world.one["id"]}


def test_set_changes_the_live_value(world):
    key, value = SETS[world.model].split("=")
    assert world.act(f"set {key}={value}") == set()
    rows = world.biotope.rows("export", "params", "after")
    assert [row["value"] for row in rows if row["name"] == key] == [value]


def test_edit_changes_the_genome(world):
    organism = world.one["id"]
    world.act(f"edit {organism} {EDITS[world.model]}")
    world.biotope("run", "w", "--ticks", 1, "--save", "plain")
    assert world.genome("after", organism) != world.genome("plain", organism)


def test_release_founds_a_species(world):
    genome = re.sub(r"(?m)^name = .*", 'name = "Guest";', world.genome("w", world.one["id"]))
    (world.biotope.folder / "guest.cfg").write_text(genome)
    world.act(f"release guest.cfg 4 {world.one['x']} {world.one['y']}")
    [guests] = world.biotope.rows("export", "species", "after", "--where", "name == Guest")
    assert guests["origin_tick"] == "20" and int(guests["population"]) >= 3


def test_a_meteor_and_a_wall_clear_their_ground(biotope):
    world = World(biotope, "planet")
    x, y = float(world.one["x"]), float(world.one["y"])

    def distance(row):
        across = abs(float(row["x"]) - x)
        return (min(across, 64 - across) ** 2 + (float(row["y"]) - y) ** 2) ** 0.5

    struck = world.act(f"meteor {x} {y} 5")
    assert {row["id"] for row in world.living if distance(row) < 4} <= struck
    assert struck <= {row["id"] for row in world.living if distance(row) < 6}
    assert world.one["id"] in world.act(f"wall {x} 0 {x} 31")


def test_one_text_file_replays_an_afternoon(world):
    biotope, folder = world.biotope, world.biotope.folder
    place = f"{world.one['x']} {world.one['y']}"

    def play(*options):
        biotope("run", "w", *options, "--ticks", 10, "--save", "w")

    (folder / "my guest.cfg").write_text(world.genome("w", world.one["id"]))
    play(
        *("--at", f"20 edit {world.one['id']} {EDITS[world.model]}"),
        *("--at", f'25 release "my guest.cfg" 2 {place}'),
    )
    # The same file, with another genome in it.
    other = biotope.rows("export", "organisms", "w")[0]["id"]
    (folder / "my guest.cfg").write_text(world.genome("w", other))
    play("--at", f'30 release "my guest.cfg" 2 {place}', "--at", f"31 kill {other}")
    play("--seed", 12345, "--set", SETS[world.model], "--at", "40 cull 0.25")
    (folder / "my guest.cfg").unlink()
    (folder / "afternoon.cfg").write_text(biotope("export", "config", "w").stdout)
    biotope("run", "afternoon.cfg", "--until", 50, "--save", "replayed")
    for what in ("hash", "events", "history", "organisms"):
        assert biotope("export", what, "replayed").stdout == biotope("export", what, "w").stdout
    assert len(biotope.rows("export", "events", "w", "--where", "kind == intervention")) == 7
