"""The planet's tables agree with each other, and its manual with them."""

import io
import shutil
import subprocess
import sys

import pandas as pd
import pytest

SMALL = ["--seed", 1, "--set", "world.width=48", "--set", "world.height=32"]


@pytest.fixture
def table(biotope):
    biotope("run", "planet", *SMALL, "--ticks", 300, "--save", "world")
    return lambda name: pd.read_csv(io.StringIO(biotope("export", name, "world").stdout))


def test_stats_and_species_sum_up_the_organisms(table):
    stats, organisms = table("stats").iloc[0], table("organisms")
    species, genomes = table("species").set_index("species"), table("genomes")
    for diet in "plant", "herbivore", "carnivore":
        members = organisms[organisms.diet == diet]
        assert stats[diet + "s"] == len(members) > 0
        assert stats[diet + "_biomass"] == pytest.approx(members.energy.sum(), abs=0.01)
    animals = organisms[organisms.diet != "plant"]
    assert stats.mean_generation == pytest.approx(animals.generation.mean(), abs=1e-4)
    assert stats.plant_species == (species.diet == "plant").sum()
    assert stats.generalists == len(animals)
    assert species.name.is_unique

    genes = list(table("genes").name)
    assert len(genes) == 90
    assert (genomes.groupby("species")[genes].mean() - species[genes]).abs().max().max() < 1e-4


def test_alleles_give_the_expressed_values_and_the_frequencies(table):
    genes, alleles, genomes = table("genes"), table("alleles"), table("genomes")
    for gene in genes.itertuples():
        both = alleles[[gene.name + "_1", gene.name + "_2"]]
        excess = genomes[gene.name] - both.agg("max" if gene.dominance == "complete" else "mean", 1)
        assert (excess if gene.dominance == "epistatic" else excess.abs()).max() < 1e-9

    frequencies = table("frequencies").query("marker == 3").set_index(["species", "allele"])
    copies = alleles.melt("species", ["marker3_1", "marker3_2"], value_name="allele")
    counted = copies.groupby("species").allele.value_counts(normalize=True)
    assert frequencies.frequency.to_dict() == pytest.approx(counted.to_dict())

    unlike = sum(alleles[f"marker{k}_1"] != alleles[f"marker{k}_2"] for k in range(1, 9)) / 8
    reported = table("species").set_index("species").heterozygosity
    assert (unlike.groupby(alleles.species).mean() - reported).abs().max() < 1e-4


def test_pairs_measure_what_the_alleles_say(table):
    pairs, alleles = table("pairs"), table("alleles").set_index("id")
    means = pd.DataFrame(
        {name: (alleles[name + "_1"] + alleles[name + "_2"]) / 2 for name in table("genes").name}
    )
    distance = abs(means.loc[pairs.id].values - means.loc[pairs.other_id].values).mean(axis=1)
    assert (pairs.genetic_distance - distance).abs().max() < 0.003
    assert (pairs.id != pairs.other_id).all()
    assert ((pairs.diet == "plant") == (pairs.other_diet == "plant")).all()
    farthest = pairs.groupby("pairing").tiles_apart.max()
    assert farthest["near"] <= 8 < farthest["any"]
    fertile = pairs[pairs.can_breed == 1]
    assert 0 < len(fertile) < len(pairs)
    assert (fertile.species == fertile.other_species).mean() > 0.95


def test_organisms_stand_on_the_tiles_that_they_report(table):
    tiles, organisms = table("tiles").set_index(["x", "y"]), table("organisms")
    assert len(tiles) == 48 * 32
    under = tiles.loc[list(zip(organisms.x.astype(int), organisms.y.astype(int), strict=True))]
    assert list(under.biome) == list(organisms.biome)
    assert table("biomes").query("tiles > 0").set_index("name").tiles.to_dict() == dict(
        tiles.biome.value_counts()
    )


def test_a_generation_follows_both_parents_even_if_the_mother_died_first(biotope):
    columns = "id,parent1,parent2,generation,arrival"
    options = ["--ticks", 1000, "--table", "organisms:16", "--columns", columns]
    text = biotope("run", "planet", *SMALL, *options).stdout
    lives = pd.read_csv(io.StringIO(text)).drop_duplicates("id").set_index("id")
    mothers, fathers = (lives[parent].map(lives.generation) for parent in ("parent1", "parent2"))
    known = mothers.notna() & fathers.notna()
    assert (known & (fathers > mothers) & (lives.arrival == "fruit")).sum() > 20
    assert (lives.generation == pd.concat([mothers, fathers], axis=1).max(axis=1) + 1)[known].all()


def test_the_traits_give_the_phenotype(table):
    genes, traits = table("genes").set_index("name"), table("traits")
    chief = traits.drop_duplicates("gene").set_index("gene")
    columns = ["trait", "unit", "low", "high", "curve"]
    assert list(chief.index) == list(genes.index)
    assert chief[columns].equals(genes[columns])

    size = genes.loc["size"]
    assert (size.unit, size.curve) == ("mass", "exponential")
    animals = table("organisms").query("diet != 'plant'").set_index("id")
    founders = animals[animals.generation == 0]
    values = table("phenotypes").set_index("id").size_body[founders.index]
    assert len(founders) > 0
    assert list(founders.mass) == pytest.approx(size.low * (size.high / size.low) ** values, 1e-4)
    noise = values - table("genomes").set_index("id")["size"][founders.index]
    assert noise.std() == pytest.approx(0.05, abs=0.015)


def test_the_manual_lists_what_the_tables_hold(biotope, tmp_path):
    shutil.copytree(biotope.source / "man", tmp_path / "man", copy_function=shutil.copyfile)
    script = biotope.source / "build-aux" / "planet_manual.py"
    subprocess.run([sys.executable, script, biotope.path, tmp_path / "man"], check=True)
    for page, entries in ("genes", 90), ("biomes", 22), ("species", 13):
        written = (tmp_path / "man" / f"biotope-{page}.7").read_text()
        assert written.partition("planet_manual.py")[2].count(".TP") == entries
        kept = (biotope.source / "man" / f"biotope-{page}.7").read_text()
        assert kept == written, "run build-aux/planet_manual.py build/biotope man"
