"""Interventions that say who and when, populations in files, and the joined columns of tables."""

import io
import math
import re

import pandas
import pytest

SMALL_PLANET = ["--set", "world.width=64", "--set", "world.height=32"]
# Each model's scenario, a gene that varies in it, and a live parameter with a new value.
MODELS = {
    "forager": (["forager-evolving"], "size", "food.rate", 3),
    "meadow": (["meadow"], "breeding_radius", "species.grasshopper.speed", 1),
    "zoo": (["zoo"], "cells", "world.friction", 0.5),
    "planet": (["planet", *SMALL_PLANET], "size", "climate.shift", -8),
}


def frame(done):
    return pandas.read_csv(io.StringIO(done.stdout))


class World:
    """A world that is saved as w at tick 20, and all that its tables say of the living."""

    def __init__(self, biotope, model):
        self.biotope, self.model = biotope, model
        self.scenario, self.gene, self.key, self.value = MODELS[model]
        biotope("run", *self.scenario, "--seed", 2, "--ticks", 20, "--save", "w", "--threads", 1)
        self.living = self.joined("w")
        self.place = "{0.x} {0.y}".format(self.living.iloc[-1])

    def table(self, *args):
        return frame(self.biotope("export", *args))

    def joined(self, *world):
        organisms, genomes = (self.table(name, *world) for name in ("organisms", "genomes"))
        return organisms.merge(genomes[["id", *genomes.columns.difference(organisms.columns)]])

    def culled(self, *args):
        return self.table("deaths", "w", *args, "--where", "cause == culled")


@pytest.fixture(params=MODELS)
def world(biotope, request):
    return World(biotope, request.param)


def test_a_cull_takes_its_share_of_those_that_meet_the_condition(world):
    living = world.living
    gene, x = living[world.gene].median() - 1e-6, living.x.mean()
    matching = set(living.id[(living[world.gene] > gene) & (living.x < x)])
    action = f"20 cull 0.8 where {world.gene} > {gene} and x < {x}"
    culled = set(world.culled("--at", action, "--ticks", 1).id)
    assert 0 < len(matching) < len(living)
    assert culled <= matching and len(culled) == math.floor(0.8 * len(matching) + 0.5)


def test_a_repeat_acts_at_each_of_its_ticks_and_is_logged_twice(world):
    repeat = ["--at", "22 every 3 until 31 cull 0.3 where age >= 0", "--until", 40]
    culled = world.culled(*repeat)
    assert sorted(set(culled.tick)) == [22, 25, 28, 31]
    log = world.table("events", "w", *repeat, "--where", "kind == intervention")
    assert list(log.tick) == [22, 31]
    assert log.detail[1].endswith(f"(ended after 4 times, {len(culled)} died)")


def test_a_repeat_takes_its_true_share_however_small(biotope):
    still = ["forager", "--seed", 1, "--set", "start.creatures=100", "--ticks", 300]
    deaths = biotope.rows("export", "deaths", *still, "--at", "0 every 1 cull 0.001")
    assert 12 < sum(row["cause"] == "culled" for row in deaths) < 45


def test_a_ramp_goes_in_a_straight_line_to_its_value(world):
    def value_at(tick):
        ramp = f"20 set {world.key}={world.value} over 12"
        params = world.table("params", "w", "--at", ramp, "--until", tick)
        return float(params.value[params.name == world.key].item())

    start = value_at(20)
    assert value_at(23) == pytest.approx(start + (world.value - start) / 4)
    assert value_at(32) == world.value != start


def test_a_long_ramp_of_the_planet_is_true_at_every_tenth_tick(biotope):
    ramp = ["--at", "10 set climate.shift=-8 over 200", "--ticks", 230, "--every", 10]
    stats = frame(biotope("run", "planet", *SMALL_PLANET, "--seed", 1, *ramp))
    assert list(stats.climate_shift) == pytest.approx(
        list(-8 * (stats.tick - 10).clip(0, 200) / 200)
    )


def test_a_later_set_ends_a_ramp_and_says_so(biotope):
    actions = ["--at", "0 set food.rate=9 over 100", "--at", "50 set food.rate=2"]
    done = biotope("export", "params", "forager", "--seed", 1, "--ticks", 200, *actions)
    assert "\nfood.rate,2," in done.stdout
    assert done.stderr.count("was cut short at tick 50: its parameter was set again") == 1


def test_a_move_carries_those_that_it_names_and_keeps_them_whole(world):
    place = world.living.iloc[-1]
    far = world.living[(world.living.x - place.x).abs() > world.living.x.max() / 4].iloc[[0, -1]]
    action = f"20 move 2 to {world.place} where id == {far.id.iloc[0]} or id == {far.id.iloc[1]}"
    moved = world.joined("w", "--at", action, "--ticks", 1).merge(far, on="id", suffixes=("", "0"))
    assert len(moved) == 2 and (moved[world.gene] == moved[world.gene + "0"]).all()
    assert (moved.age == moved.age0 + 1).all()
    assert ((moved.x - place.x).abs() < world.living.x.max() / 8).all()


def test_an_edit_reaches_all_that_meet_its_condition(biotope):
    world = World(biotope, "forager")
    after = world.joined("w", "--at", "20 edit size=100 where x < 300", "--ticks", 1)
    west = after.id.isin(world.living.id[world.living.x < 300])
    assert (after["size"][west] == 100).all() and (after["size"][~west] < 100).any()


def test_creatures_that_one_edit_gives_another_kind_are_one_species(biotope):
    edit = ["--at", "0 edit kind=spider where diet == herbivore", "--ticks", 1]
    log = biotope.rows("export", "events", "meadow", "--seed", 1, *edit)
    assert sum(row["kind"] == "speciation" for row in log) == 1


def test_one_history_whatever_the_saves_threads_and_rows(world):
    biotope = world.biotope
    (biotope.folder / "p").write_text(biotope("export", "population", "w", "--sample", 9).stdout)
    lines = [
        f"5 every 4 until 50 cull 0.1 where {world.gene} >= {world.living[world.gene].median()}",
        f"8 set {world.key}={world.value} over 33",
        f"11 every 9 move 5 to {world.place} where species != 0 and y > 3",
        f"13 every 20 until 55 release p 7 {world.place}",
    ]
    run = [*world.scenario, "--seed", 2, *(f"--at={line}" for line in lines)]
    biotope("run", *run, "--until", 60, "--save", "whole", "--threads", 1)
    biotope("run", *run, "--until", 60, "--save", "mixed", "--threads", 2, "--shuffle-rows")
    for tick in (13, 21, 40, 60):
        biotope("run", *run, "--until", tick, "--save", "parts", "--continue")
    (biotope.folder / "p").unlink()
    (biotope.folder / "c.cfg").write_text(biotope("export", "config", "parts").stdout)
    biotope("run", "c.cfg", "--save", "replayed")
    for what in ("hash", "events", "organisms", "params"):
        saves = ("whole", "mixed", "parts", "replayed")
        assert len({biotope("export", what, save).stdout for save in saves}) == 1


@pytest.mark.parametrize(
    ("line", "remark"),
    [
        ("5 cull 1 where x < 0", "was not done: no living organism meets the condition"),
        ("5 every 1 until 90 cull 1 where id == 1", "was not done at tick 6: no living"),
        ("5 move 500 to 1 1", r"fell short: it found only \d+ to move"),
        ("5 every 40 until 500 cull 0", "ended at tick 100, after 3 of its 13 times"),
        ("50 set food.energy=0 over 500", "ended at tick 100, with food.energy at"),
    ],
)
def test_what_did_not_happen_is_said_once(biotope, line, remark):
    done = biotope("run", "forager", "--seed", 1, "--ticks", 100, "--at", line, "--table", "events")
    assert re.search(remark, done.stderr) and done.stderr.count("\n") == 1
    assert len(frame(done)) <= 3


def test_a_move_to_the_open_sea_is_not_done(biotope):
    tiles = frame(biotope("export", "organisms", "planet", "--seed", 1, "--columns", "x,y"))
    x, y = max(
        ((x, y) for x in range(20, int(tiles.x.max()) - 20, 8) for y in range(0, 100, 8)),
        key=lambda at: ((tiles.x - at[0]) ** 2 + (tiles.y - at[1]) ** 2).min(),
    )
    done = biotope("run", "planet", "--seed", 1, "--ticks", 1, "--at", f"0 move 3 to {x} {y}")
    assert "was not done: there is no ground" in done.stderr


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ("cull 0.5 where siz > 1", "did you mean size?"),
        ("cull 0.5 where diet == herbivor", "did you mean herbivore?"),
        ("cull 0.5 where biome == savana", "did you mean savanna?"),
        ("cull 0.5 where size", "write COLUMN == VALUE"),
        ("cull 0.5 size > 1", 'a condition starts with "where"'),
        ("every 10 until 5 cull 0.5", "before its start"),
        ("every 10 untl 50 cull 0.5", "did you mean until?"),
        ("every 5 every 5 cull 0.5", "cannot be repeated"),
        ("move 3 to 9999 1", "outside the world"),
        ("meteor 1 1 1 where size > 0", "only cull, kill, move and edit"),
        ("set observer.on=false over 10", "is not a number"),
        ("set genes.freeze.size=0.5 over 10", "cannot start at none"),
    ],
)
def test_a_bad_action_is_refused_before_the_run(biotope, action, cause):
    done = biotope("run", "planet", "--at", f"20 {action}", status=2)
    assert cause in done.stderr and not done.stdout


def released_into_a_void(world, *actions):
    """The living at tick 21, by which time only those released at tick 20 are left."""
    lines = ["20 cull 1", *(f"20 release {action} {world.place}" for action in actions)]
    return ["w", *(f"--at={line}" for line in lines), "--ticks", 1]


def test_a_population_is_released_with_its_variation_as_one_species(world):
    biotope = world.biotope
    query = ["--where", "diet != plant" if world.model != "meadow" else "diet == herbivore"]
    query += ["--sample", 8]
    text = biotope("export", "population", "w", *query).stdout
    (biotope.folder / "p").write_text(text)
    again = released_into_a_void(world, "p 8", "p 16")
    founders = world.table("births", *again, "--where", "tick >= 20 and parent1 == none")
    assert len(founders) == 24 and founders.species.nunique() == 1
    table = "alleles" if world.model == "planet" else "genomes"
    names = world.table(table, "w", *query).columns[3:]
    names = ["radius"] if world.model == "meadow" else list(names)
    sample = world.table(table, "w", *query, "--columns", ",".join(names))
    if world.model == "planet":
        copies = world.table(table, *again, *query[:2])[names]
    else:
        where = ["--where", "tick >= 20 and parent1 == none"]
        copies = world.table("births", *again, *where, "--columns", ",".join(names))
    assert len(sample.drop_duplicates()) > 1
    assert sorted(copies.round(4).values.tolist()) == sorted(3 * sample.round(4).values.tolist())


def test_a_file_founds_a_new_species_only_when_it_has_none_alive(biotope):
    (biotope.folder / "g").write_text("size = 50;")
    (biotope.folder / "apart").write_text("size = 50; one_species = false;")
    lines = ["0 every 1 until 2 release g 2 9 9", "3 cull 1 species 2", "4 release g 2 9 9"]
    lines += ["5 every 1 until 6 release apart 2 9 9"]
    run = ["forager-evolving", "--seed", 1, "--ticks", 9, *(f"--at={line}" for line in lines)]
    lineage = biotope.rows("export", "lineage", *run)
    assert [row["name"] for row in lineage] == ["Forager", "g", "g 2", "apart", "apart 2"]


def test_members_take_the_genes_that_stand_outside_their_list(biotope):
    (biotope.folder / "p").write_text("size = 7; members = ( {}, { size = 9; } );")
    run = ["forager-evolving", "--seed", 1, "--ticks", 1, "--at", "0 release p 2 9 9"]
    rows = biotope.rows("export", "genomes", *run, "--where", "species == 2")
    assert sorted(row["size"] for row in rows) == ["7", "9"]


def test_a_population_that_could_not_be_read_back_is_refused(biotope):
    export = ["export", "population", "planet", "--seed", 1]
    assert "no such organism" in biotope(*export, "--where", "x < 0", status=2).stderr
    done = biotope(*export, status=2)
    assert re.search(r"give --sample \d+ or less", done.stderr) and not done.stdout


def test_tables_of_the_living_need_no_join(world):
    living, gene = world.living, world.gene
    wanted = living[(living[gene] >= living[gene].median() - 1e-6) & (living.age > 3)]
    where = f"{gene} >= {living[gene].median() - 1e-6} and age > 3"
    for table in ["organisms", "genomes"] + ["alleles"] * (world.model == "planet"):
        found = world.table(table, "w", "--columns", f"id,{gene},x", "--where", where)
        assert found.values.tolist() == wanted[["id", gene, "x"]].values.tolist() != []


def test_births_and_deaths_give_the_values_of_their_moment(world):
    columns = ["id", world.gene, "generation", "energy"]
    query = ["--columns", ",".join(columns), "--at", "20 cull 0.5", "--ticks", 1]
    culled = world.table("deaths", "w", *query, "--where", "cause == culled")
    expected = world.living[world.living.id.isin(culled.id)][columns]
    assert culled.values.tolist() == expected.values.tolist() != []
    for table in ("births", "deaths"):
        run = [*world.scenario, "--seed", 2, "--ticks", 20, "--table", table]
        rows = frame(world.biotope("run", *run, "--columns", ",".join(columns)))
        assert rows.notna().all().all()
        known = rows.merge(world.living, on="id")
        assert (known[world.gene + "_x"] == known[world.gene + "_y"]).all()
        assert len(known) == (len(world.living) if table == "births" else 0)


def test_a_save_says_that_it_lacks_the_genes_of_its_dead(biotope):
    biotope("run", "forager-evolving", "--seed", 1, "--ticks", 5, "--at", "1 kill 1", "--save", "w")
    done = biotope("export", "deaths", "w", "--columns", "id,size")
    assert done.stdout == "id,size\n1,\n" and "replay it" in done.stderr
