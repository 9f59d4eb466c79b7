"""The tables that say why: lives, the pedigree, the food web, fossils and changing genes."""

import csv
import math
import random
import statistics
from collections import Counter, defaultdict

import pytest

SMALL_PLANET = ["planet-island", "--set", "world.width=64", "--set", "world.height=48"]

# Each model's scenario, and a length in which it has births, deaths and kills if it can.
WORLDS = {
    "planet": (SMALL_PLANET, 500),
    "forager": (["forager-evolving"], 6000),
    "meadow": (["meadow"], 80),
    "zoo": (["zoo-hunters"], 900),
}

FEEDING_FLOWS = {
    "planet": {
        ("plants", "animals"): {"grazing", "fruit"},
        ("carrion", "animals"): {"predation", "scavenging"},
    },
    "forager": {("food", "creatures"): {"nonliving"}},
    "meadow": {("plants", "gullets"): {"grazing"}, ("animals", "gullets"): {"predation"}},
    "zoo": {("manure", "creatures"): {"nonliving"}, ("creatures", "creatures"): {"predation"}},
}


def read(biotope, name):
    with open(biotope.folder / f"{name}.csv", newline="") as file:
        return list(csv.DictReader(file))


def streams(*names):
    return [word for name in names for word in ("--table", f"{name}={name}.csv")]


def run(biotope, model, *more, seed=2):
    """Runs with a cull and a release halfway, and leaves the world in the file `world`."""
    scenario, ticks = WORLDS[model]
    start = [*scenario, "--seed", seed, "--threads", 1]
    guest = biotope.rows("export", "organisms", *start)[-1]
    genome = biotope("export", "genome", *start, "--id", guest["id"]).stdout
    (biotope.folder / "guest.cfg").write_text(genome)
    release = f"{ticks // 2} release guest.cfg 3 {guest['x']} {guest['y']}"
    actions = ["--at", f"{ticks // 2} cull 0.1", "--at", release]
    biotope("run", *start, "--ticks", ticks, *actions, "--save", "world", *more)


def by_id(rows):
    return {row["id"]: row for row in rows}


def pick(row, *columns):
    return [row[column] for column in columns]


@pytest.mark.parametrize("model", WORLDS)
def test_births_and_deaths_are_the_whole_pedigree(biotope, model):
    run(biotope, model, *streams("births", "deaths"))
    births, deaths = read(biotope, "births"), by_id(read(biotope, "deaths"))
    living = by_id(biotope.rows("export", "organisms", "world"))
    born = by_id(births)
    assert [int(row["id"]) for row in births] == sorted(map(int, {*living, *deaths}))
    assert any(row["tick"] != "0" and row["parent1"] == "" for row in births), "none released"

    kills = Counter(row["killer"] for row in deaths.values())
    for row in [*living.values(), *deaths.values()]:
        birth = born[row["id"]]
        assert pick(row, "parent1", "parent2") == pick(birth, "parent1", "parent2")
        assert int(row["age"]) == int(row["tick"]) - int(birth["tick"])
    for row in living.values():
        assert int(row["kills"]) == kills[row["id"]]
    for row in births:
        parents = [born[parent] for parent in pick(row, "parent1", "parent2") if parent]
        assert int(row["generation"]) == max((int(p["generation"]) + 1 for p in parents), default=0)
    for row in deaths.values():
        grazed = model == "meadow" and row["species"] == "1"
        assert (row["killer"] != "") == (row["cause"] in ("killed", "eaten") and not grazed)
        assert row["killer"] != row["id"]
        assert (row["killer"] == "") == (row["killer_species"] == "")
        assert row["killer"] == "" or float(row["mass"]) > 0
    assert model == "forager" or len(kills) > 1


def check_life(life, birth, death, alive, children, prey):
    assert pick(life[0], "event", "tick", "other", "x", "y") == [
        "born",
        *pick(birth, "tick", "parent1", "x", "y"),
    ]
    assert [int(row["tick"]) for row in life] == sorted(int(row["tick"]) for row in life)
    young = [row["other"] for row in life if row["event"] == "child"]
    assert len(young) == int((death or alive)["offspring"])
    # Only a seed that sprouts after its parent's death is born outside that life.
    assert young == [row["id"] for row in children[: len(young)]]
    assert all(death and int(row["tick"]) >= int(death["tick"]) for row in children[len(young) :])
    killed = [pick(row, "tick", "other") for row in life if row["event"] == "killed"]
    assert killed == [pick(row, "tick", "id") for row in prey]
    assert [row["event"] for row in life].count("died") == (death is not None)
    if death:
        place = ["tick", "cause", "x", "y"]
        assert pick(life[-1], *place, "other", "other_species") == pick(
            death, *place, "killer", "killer_species"
        )


@pytest.mark.parametrize("model", WORLDS)
def test_a_life_by_replay_agrees_with_the_unbroken_run(biotope, model):
    run(biotope, model, *streams("births", "deaths"))
    births, deaths = by_id(read(biotope, "births")), by_id(read(biotope, "deaths"))
    living = by_id(biotope.rows("export", "organisms", "world"))
    children, prey = defaultdict(list), defaultdict(list)
    for row in births.values():
        for parent in {row["parent1"], row["parent2"]} - {""}:
            children[parent].append(row)
    for row in deaths.values():
        prey[row["killer"]].append(row)
    kinds = [
        list(deaths),
        list(living),
        [each for each in children if births[each]["parent1"]],
        [each for each in prey if each],
        [each for each, row in deaths.items() if row["killer"]],
        [each for each, row in deaths.items() if row["cause"] == "culled"],
        [each for each, row in deaths.items() if row["age"] == "0"],
        [each for each, row in births.items() if row["tick"] != "0" and not row["parent1"]],
    ]
    draw = random.Random(1)
    for each in [one for kind in kinds for one in draw.sample(sorted(kind), min(2, len(kind)))]:
        life = biotope.rows("export", "life", "world", "--id", each, "--threads", 1)
        rest = [deaths.get(each), living.get(each), children[each], prey[each]]
        check_life(life, births[each], *rest)


def test_a_life_is_the_same_from_a_scenario_a_save_or_part_of_each(biotope):
    start = [*SMALL_PLANET, "--seed", 2, "--threads", 1]
    biotope("run", *start, "--ticks", 100, "--save", "early")
    biotope("run", "early", "--until", 300, "--save", "late", "--threads", 1)
    deaths = biotope.rows("export", "deaths", *start, "--ticks", 300, "--where", "cause == killed")
    hunters = Counter(row["killer"] for row in deaths if int(row["tick"]) > 100)
    seen = set()
    for hunter, _ in hunters.most_common(3):
        life = ["export", "life", "--id", hunter, "--threads", 1]
        whole = biotope.rows(*life, "late")
        places = [row["habitat"] for row in whole if row["event"] in ("born", "moved")]
        assert all(a != b for a, b in zip(places, places[1:], strict=False))
        seen |= {row["event"] for row in whole}
    assert biotope.rows(*life, "early", "--until", 300, "--shuffle-rows") == whole
    assert biotope.rows(*life, *start, "--until", 300, "--threads", 2) == whole
    assert biotope.rows(*life, "late", "--until", 250) == [
        row for row in whole if int(row["tick"]) <= 250
    ]
    assert seen >= {"born", "moved", "killed", "wounded", "mated", "child"}

    wound = next(row for row in whole if row["event"] == "wounded")
    of_prey = biotope.rows("export", "life", "late", "--id", wound["other"], "--threads", 1)
    assert [wound["tick"], "escaped", hunter] in [
        pick(row, "tick", "event", "other") for row in of_prey
    ]


def test_a_life_that_never_was_is_refused(biotope):
    biotope(
        "run", "zoo-radioactive", "--seed", 2, "--ticks", 900, "--save", "world", *streams("births")
    )
    ids = {int(row["id"]) for row in read(biotope, "births")}
    of_a_body_plan = max(set(range(1, max(ids))) - ids)
    for wanted, words in [(of_a_body_plan, "has ever lived"), (10**9, "has lived by tick 900")]:
        done = biotope("export", "life", "world", "--id", wanted, status=2)
        assert words in done.stderr
        assert done.stdout == ""
    assert "needs --id" in biotope("export", "life", "world", status=2).stderr


def test_a_past_under_other_rules_is_refused_and_what_follows_it_is_not(biotope):
    old = biotope.source / "tests" / "data" / "planet-1.0.biotope"
    dead = biotope.rows("export", "deaths", old)[-1]
    alive = biotope.rows("export", "organisms", old)[-1]
    for asked in (
        ["life", "--id", dead["id"]],
        ["life", "--id", alive["id"]],
        ["hash", "--until", 1],
    ):
        assert "rules have changed since\n" in biotope("export", *asked, old, status=2).stderr
    biotope("run", old, "--ticks", 60, "--save", "world")
    birth = biotope.rows("export", "births", "world")[0]
    born = biotope.rows("export", "life", "world", "--id", birth["id"])[0]
    assert pick(born, "tick", "other") == pick(birth, "tick", "parent1")


@pytest.mark.parametrize("model", WORLDS)
def test_export_goes_back_before_the_tick_of_a_save(biotope, model):
    scenario, ticks = WORLDS[model]
    start = [*scenario, "--seed", 2, "--at", "20 cull 0.3"]
    biotope("run", *start, "--ticks", ticks // 2, "--save", "world")
    saved = (biotope.folder / "world").read_bytes()
    for tick, table in [(0, "hash"), (20, "organisms"), (21, "changes"), (ticks // 3, "foodweb")]:
        back = biotope("export", table, "world", "--until", tick)
        assert back.stdout == biotope("export", table, *start, "--until", tick).stdout
    assert (biotope.folder / "world").read_bytes() == saved
    done = biotope("export", "hash", "world", "--until", 5, "--seed", 9, status=2)
    assert "already" in done.stderr


@pytest.mark.parametrize("model", WORLDS)
def test_the_record_goes_on_from_a_save_as_in_an_unbroken_run(biotope, model):
    scenario, ticks = WORLDS[model]
    start = [*scenario, "--seed", 3]
    last = 1100 if model == "planet" else 3 * ticks
    biotope("run", *start, "--ticks", ticks // 3 + 1, "--save", "early", "--threads", 1)
    biotope("run", "early", "--until", last, "--save", "late", "--threads", 2, "--shuffle-rows")
    biotope("run", *start, "--until", last, "--save", "whole", "--threads", 1)
    for table in ("births", "deaths", "species", "foodweb", "changes", "fossils", "distributions"):
        assert biotope("export", table, "late").stdout == biotope("export", table, "whole").stdout


@pytest.mark.parametrize("model", WORLDS)
def test_the_food_web_sums_to_the_ledger(biotope, model):
    run(biotope, model, "--every", WORLDS[model][1] // 10, *streams("foodweb", "ledger"))
    web, ledger = Counter(), Counter()
    for row in read(biotope, "foodweb"):
        (flow,) = (flow for flow, kinds in FEEDING_FLOWS[model].items() if row["kind"] in kinds)
        assert 0 <= int(row["recent_energy"]) <= int(row["energy"])
        assert row["eater"] != ""
        assert (row["eaten"] == "") == (row["kind"] == "nonliving")
        web[row["tick"], flow] += int(row["energy"])
    for row in read(biotope, "ledger"):
        if (row["from"], row["to"]) in FEEDING_FLOWS[model]:
            ledger[row["tick"], (row["from"], row["to"])] = int(row["energy"])
    assert web == ledger
    assert {flow for _, flow in web} == set(FEEDING_FLOWS[model])


def test_links_join_the_right_species_and_set_their_levels(biotope):
    run(biotope, "planet", *streams("deaths"))
    diets = {row["id"]: row["diet"] for row in biotope.rows("export", "lineage", "world")}
    hunts = {(row["killer_species"], row["species"]) for row in read(biotope, "deaths")}
    web = biotope.rows("export", "foodweb", "world")
    assert {row["kind"] for row in web} == {"grazing", "fruit", "predation", "scavenging"}
    for row in web:
        assert (diets[row["eaten"]] == "plant") == (row["kind"] in ("grazing", "fruit"))
        assert row["kind"] != "predation" or (row["eater"], row["eaten"]) in hunts

    species = biotope.rows("export", "species", "world")
    levels = defaultdict(lambda: 1.0)
    levels |= {each: 3.0 for each, diet in diets.items() if diet == "carnivore"}
    levels |= {row["species"]: float(row["trophic_level"]) for row in species}
    net = Counter()
    for row in web:
        net[row["eater"], row["eaten"]] += int(row["recent_energy"])
        net[row["eaten"], row["eater"]] -= int(row["recent_energy"])
    for each in (row["species"] for row in species):
        meals = [(eaten, energy) for (eater, eaten), energy in (+net).items() if eater == each]
        below = sum(levels[eaten] * energy for eaten, energy in meals)
        assert levels[each] == pytest.approx(1 + below / (sum(e for _, e in meals) or 1), abs=1e-3)
    assert max(float(row["trophic_level"]) for row in species) > 2.5


def test_no_level_in_a_zoo_of_cannibals_exceeds_its_longest_possible_chain(biotope):
    biotope("run", "zoo-hunters", "--seed", 1, "--ticks", 1500, *streams("species", "foodweb"))
    assert any(row["eater"] == row["eaten"] for row in read(biotope, "foodweb"))
    species = read(biotope, "species")
    living = Counter(row["tick"] for row in species)
    levels = [(float(row["trophic_level"]), row["tick"]) for row in species if row["trophic_level"]]
    assert max(levels)[0] > 3
    assert all(2 <= level <= 3 + living[tick] for level, tick in levels)


def test_the_recent_part_of_a_link_is_what_flowed_since(biotope):
    biotope("run", "meadow", "--seed", 1, "--ticks", 450, "--every", 50, *streams("foodweb"))
    web = read(biotope, "foodweb")
    totals = {tuple(pick(row, "tick", "eater", "eaten")): int(row["energy"]) for row in web}
    assert web[-1]["since"] == "200"
    for row in web:
        before = totals.get(tuple(pick(row, "since", "eater", "eaten")), 0)
        assert int(row["recent_energy"]) == int(row["energy"]) - before


@pytest.mark.parametrize(
    ("model", "gene", "ticks"),
    [("planet", "size", 2100), ("forager", "size", 30000)],
)
def test_changes_agree_with_a_calculation_from_the_individuals(biotope, model, gene, ticks):
    columns = ["--columns", f"tick,species,offspring,{gene}"]
    start = [*WORLDS[model][0], "--seed", 2, "--ticks", ticks]
    biotope("run", *start, "--save", "world", *streams("deaths"), *columns)
    deaths = read(biotope, "deaths")
    peaks = {row["id"]: int(row["peak"]) for row in biotope.rows("export", "lineage", "world")}
    changes = biotope.rows("export", "changes", "world", "--where", f"gene == {gene}")
    changes = [row for row in changes if row["selection"] and peaks[row["species"]] < 2000]
    changes.sort(key=lambda row: (row["since"] == "0", -int(row["deaths"])))
    assert changes[0]["since"] != "0"

    def values_at(tick, species):
        only = ["--until", tick, "--where", f"species == {species}"]
        return [float(row[gene]) for row in biotope.rows("export", "genomes", "world", *only)]

    for change in changes[:1]:
        since, species = int(change["since"]), change["species"]
        dead = [row for row in deaths if row["species"] == species and int(row["tick"]) > since]
        genes = [float(row[gene]) for row in dead]
        young = [int(row["offspring"]) for row in dead]
        mean, spread = statistics.fmean(genes), statistics.pstdev(genes)
        z = [(value - mean) / spread for value in genes]
        w = [count * len(young) / sum(young) for count in young]
        slope, intercept = statistics.linear_regression(z, w)
        misses = sum((b - intercept - slope * a) ** 2 for a, b in zip(z, w, strict=True))
        now = values_at(ticks, species)
        expected = {
            "deaths": len(dead),
            "selection": slope,
            "error": math.sqrt(misses / (len(dead) - 2) / len(dead)),
            "mean": statistics.fmean(now),
            "sd": statistics.pstdev(now),
            "change": statistics.fmean(now) - statistics.fmean(values_at(since, species)),
        }
        assert {name: float(change[name]) for name in expected} == pytest.approx(expected, abs=1e-5)


def test_a_histogram_is_that_of_the_members(biotope):
    biotope("run", "forager-evolving", "--seed", 1, "--ticks", 30000, "--save", "world")
    bins = biotope.rows("export", "distributions", "world", "--where", "species == 1")
    ticks = sorted({int(row["tick"]) for row in bins})
    assert ticks == list(range(ticks[0], 30001, 800))
    for tick in (ticks[1], ticks[-1]):
        genomes = biotope.rows("export", "genomes", "world", "--until", tick)
        sizes = [min(float(row["size"]), 99.9) for row in genomes]  # The last bin holds 100.
        found = 0
        for row in (row for row in bins if int(row["tick"]) == tick):
            inside = sum(float(row["low"]) <= size < float(row["high"]) for size in sizes)
            assert float(row["share"]) == pytest.approx(inside / len(sizes), abs=0.01)
            found += inside
        assert found == len(sizes)


@pytest.mark.parametrize(("model", "gene"), [("planet", "size"), ("zoo", "cells")])
def test_a_fossil_holds_the_last_deaths_of_its_species(biotope, model, gene):
    columns = ["--columns", f"tick,species,cause,killer_species,{gene}"]
    end = {"planet": 1100, "zoo": 3000}[model]
    prey = {"planet": "diet != plant and meat_digestion < 0.5", "zoo": "diet == herbivore"}[model]
    cull = f"{end - 5} cull 1 where {prey}"
    start = [*WORLDS[model][0], "--seed", 2, "--ticks", end, "--at", cull]
    biotope("run", *start, "--save", "world", *streams("deaths"), *columns)
    deaths = defaultdict(list)
    for row in read(biotope, "deaths"):
        deaths[row["species"]].append(row)
    tree = biotope.rows("export", "lineage", "world")
    fossils = biotope.rows("export", "fossils", "world")
    assert [pick(row, "species", "name", "origin_tick", "end_tick", "peak") for row in fossils] == [
        pick(row, "id", "name", "origin_time", "destruction_time", "peak")
        for row in tree
        if row["destruction_time"]
    ]
    living = {row["id"] for row in tree if not row["destruction_time"]}
    for fossil in (row for row in fossils if row["fate"] == "extinct"):
        last = [row for row in deaths[fossil["species"]] if int(row["tick"]) > int(fossil["since"])]
        causes = Counter(f"deaths_{row['cause']}" for row in last)
        killers = Counter(row["killer_species"] for row in last if row["killer_species"])
        assert int(fossil["deaths"]) == len(last)
        assert {cause: int(fossil[cause]) for cause in causes} == causes
        assert int(fossil["killer_kills"]) == killers[fossil["killer"]]
        assert killers[fossil["killer"]] == max(killers.values(), default=0)
        mean = statistics.fmean(float(row[gene]) for row in last)
        assert float(fossil[gene]) == pytest.approx(mean, abs=2e-5)
        assert float(fossil["range"]) > 0
        assert fossil["successor"] in {*living, ""}
    assert any(row["killer"] for row in fossils)
    assert any(row["successor"] for row in fossils)


def test_the_successor_is_whoever_has_the_most_members_in_the_range(biotope):
    start = ["meadow-two-plants", "--seed", 1, "--ticks", 30]
    biotope("run", *start, "--at", "0 cull 1 where species == 1", "--save", "world")
    config = {row["name"]: row["value"] for row in biotope.rows("export", "params", "world")}
    width, height = float(config["world.width"]), float(config["world.height"])

    def cell(row):
        return int(32 * float(row["x"]) / width), int(16 * float(row["y"]) / height)

    deaths = biotope.rows("export", "deaths", "world", "--where", "species == 1")
    cells = {cell(row) for row in deaths}
    rivals = biotope.rows("export", "organisms", "world", "--where", "species == 2")
    (fossil,) = biotope.rows("export", "fossils", "world", "--where", "species == 1")
    assert float(fossil["range"]) == pytest.approx(len(cells) / 512)
    assert fossil["successor"] == "2"
    assert int(fossil["successor_members"]) == sum(cell(row) in cells for row in rivals)


@pytest.mark.parametrize("model", WORLDS)
def test_a_save_of_the_first_release_leaves_empty_what_it_never_knew(biotope, model):
    old = biotope.source / "tests" / "data" / f"{model}-1.0.biotope"
    deaths = biotope.rows("export", "deaths", old)
    assert {tuple(pick(row, "x", "y", "mass", "killer")) for row in deaths} == {("", "", "", "")}
    assert {row["kills"] for row in biotope.rows("export", "organisms", old)} == {""}
    assert "only the last 0 of" in biotope("export", "births", old).stderr
    for fossil in biotope.rows("export", "fossils", old):
        assert pick(fossil, "fate", "deaths") == ["extinct", ""]

    later = [old, "--ticks", 200]
    flows = biotope.rows("export", "ledger", *later)
    fed = sum(int(r["energy"]) for r in flows if (r["from"], r["to"]) in FEEDING_FLOWS[model])
    web = biotope.rows("export", "foodweb", *later)
    assert sum(int(row["energy"]) for row in web) == fed
    assert [row["kind"] == "" for row in web] == [True] + [False] * (len(web) - 1)
    assert all(row["change"] != "" for row in biotope.rows("export", "changes", *later))
