"""The names that scripts rely on. A release may add to them, and may take none away."""

from collections import defaultdict

import pytest

COMMON = {
    "stats": "tick species births deaths energy_stored energy_in energy_out",
    "species": "tick species name parent origin_tick population biomass diet",
    "organisms": "tick id species parent1 parent2 generation age x y energy",
    "genomes": "tick id species",
    "deaths": "tick id species parent1 parent2 birth_tick cause offspring",
    "events": "tick kind species detail",
    "ledger": "tick from to energy",
    "params": "name value default min max unit help",
    "lineage": "id ancestor_list origin_time destruction_time",
    "history": "tick series value",
}
FOOD_CHAIN = "plants herbivores carnivores plant_biomass herbivore_biomass carnivore_biomass"
OWN = {
    "planet": {
        "stats": FOOD_CHAIN + " omnivores omnivore_biomass plant_species animal_species"
        " mean_generation",
        "species": "archetype heterozygosity size",
        "organisms": "diet behaviour mass",
        "genomes": "size",
        "alleles": "tick id species size_1 size_2",
        "frequencies": "tick species marker allele frequency",
        "genes": "name chromosome position category dominance effect cost",
        "tiles": "x y elevation_m temperature_c precipitation_mm biome",
    },
    "forager": {"stats": "creatures food"},
    "meadow": {"stats": FOOD_CHAIN},
    "zoo": {"stats": "creatures cells piles mutations"},
}
SCENARIOS = """planet planet-island planet-divide planet-ice-age planet-grazers
    forager forager-steady forager-evolving meadow meadow-plants meadow-no-spiders meadow-two-plants
    zoo zoo-harsh zoo-paradise zoo-radioactive zoo-fast-food zoo-dont-move zoo-outer-space
    zoo-hunters"""


@pytest.mark.parametrize("model", OWN)
def test_no_table_column_or_key_is_lost(biotope, model):
    columns = defaultdict(set)
    for row in biotope.rows("export", "columns", model):
        columns[row["table"]].add(row["column"])
    for table, names in [*COMMON.items(), *OWN[model].items()]:
        assert set(names.split()) - columns[table] == set(), table

    keys = {row["name"] for row in biotope.rows("export", "params", model)}
    assert {"world.width", "world.height"} <= keys
    assert model == "meadow" or {"mutation.rate", "mutation.step"} <= keys


def test_no_scenario_is_lost(biotope):
    listed = {line.split()[0] for line in biotope("list").stdout.splitlines()}
    assert set(SCENARIOS.split()) - listed == set()
