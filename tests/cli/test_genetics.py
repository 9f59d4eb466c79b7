"""The neutral markers, as the tools of population genetics read them."""

import io
import re
import subprocess

import pandas
import pytest

SMALL = ["planet", "--seed", 1, "--set", "world.width=48", "--set", "world.height=32"]
SMALL += ["--set", "founders.hunters=0"]  # On so small a planet they can eat every grazer.
ANIMALS = "diet != plant"


def tool(biotope, *command):
    done = subprocess.run(command, cwd=biotope.folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


def table(biotope, *args):
    return pandas.read_csv(io.StringIO(biotope("export", *args).stdout))


def export_vcf(biotope, *args):
    done = biotope("export", "vcf", *args)
    (biotope.folder / "m.vcf").write_text(done.stdout)
    return done.stderr


def samples(biotope):
    return [int(id) for id in tool(biotope, "bcftools", "query", "-l", "m.vcf").stdout.split()]


def fst_of_vcftools(biotope, one, other):
    for name, ids in (("one", one), ("other", other)):
        (biotope.folder / name).write_text("".join(f"{id}\n" for id in ids))
    sides = ["--weir-fst-pop", "one", "--weir-fst-pop", "other"]
    log = tool(biotope, "vcftools", "--vcf", "m.vcf", *sides).stderr
    return float(re.search(r"weighted Fst estimate: (\S+)", log)[1])


def save(biotope, ticks, markers):
    biotope("run", *SMALL, "--set", f"markers.count={markers}", "--ticks", ticks, "--save", "w")


@pytest.mark.parametrize(
    ("ticks", "markers", "narrowing"),
    [(0, 8, []), (600, 21, []), (100, 1000, ["--sample", 60]), (0, 1, ["--sample", 1])],
)
def test_the_tools_read_it_as_it_is(biotope, ticks, markers, narrowing):
    save(biotope, ticks, markers)
    remark = export_vcf(biotope, "w", *narrowing)
    ids = list(table(biotope, "organisms", "w", *narrowing).id)
    assert ("pooled" in remark) == (not narrowing)
    assert samples(biotope) == ids

    assert tool(biotope, "bcftools", "view", "-Ob", "-o", "m.bcf", "m.vcf").stderr == ""
    tool(biotope, "bcftools", "index", "m.bcf")  # It refuses records that are out of order.
    sites = tool(biotope, "bcftools", "query", "-f", "%CHROM %POS %CM\n", "m.bcf").stdout
    sites = pandas.read_csv(io.StringIO(sites), sep=" ", names=["chromosome", "position", "cm"])
    assert len(sites.drop_duplicates()) == markers
    assert sites.chromosome.nunique() == min(markers, 8)
    assert list(sites.position) == pytest.approx(list(1 + 1e6 * sites.cm), rel=1e-5)

    log = tool(biotope, "vcftools", "--vcf", "m.vcf", "--freq").stderr
    assert f"kept {len(ids)} out of {len(ids)} Individuals" in log and "Warning" not in log
    assert f"kept {markers} out of a possible {markers} Sites" in log

    log = tool(biotope, "plink2", "--vcf", "m.vcf", "--make-pgen", "--freq").stdout
    assert f"{len(ids)} sample" in log and f"{markers} variant" in log and "Warning" not in log


def test_the_genotypes_are_those_of_the_table_of_alleles(biotope):
    save(biotope, 600, 20)
    narrowing = ["--where", "size > 0.3 and x < 30", "--sample", 100]
    assert export_vcf(biotope, "w", *narrowing) == ""
    alleles = table(biotope, "alleles", "w", *narrowing).set_index("id")
    calls = tool(biotope, "bcftools", "query", "-f", "[%SAMPLE %ID %REF,%ALT %GT\n]", "m.vcf")
    unlike = dict.fromkeys(alleles.index, 0)
    for id, marker, bases, genotype in map(str.split, calls.stdout.splitlines()):
        digits = bases.translate(str.maketrans("ACGT", "0123")).split(",")
        labels = [int(digits[int(allele)], 4) for allele in genotype.split("|")]
        unlike[int(id)] += labels[0] != labels[1]
        if f"{marker}_1" in alleles:
            assert labels == [alleles[f"{marker}_{copy}"][int(id)] for copy in (1, 2)]
    reported = table(biotope, "organisms", "w", *narrowing).heterozygosity
    assert len(reported) == 100
    assert [count / 20 for count in unlike.values()] == pytest.approx(list(reported))


def test_the_count_of_markers_changes_nothing_else(biotope):
    def outcome(count):
        world = [*SMALL, "--set", f"markers.count={count}", "--set", "mutation.markers=0.5"]
        biotope("run", *world, "--ticks", 150, "--save", f"{count}", "--shuffle-rows")
        biotope("run", f"{count}", "--ticks", 150, "--save", f"{count}")
        alleles = table(biotope, "alleles", f"{count}").filter(regex="^(?!marker[4-8])")
        return biotope.hash(f"{count}"), alleles.to_csv()

    assert outcome(3) == outcome(8) == outcome(77)


def test_a_save_keeps_every_marker(biotope):
    save(biotope, 100, 50)
    unbroken = [*SMALL, "--set", "markers.count=50", "--ticks", 300, "--threads", 3]
    resumed = biotope("export", "vcf", "w", "--ticks", 200, "--sample", 200).stdout
    assert resumed == biotope("export", "vcf", *unbroken, "--sample", 200).stdout


def test_a_save_of_the_first_release_has_its_eight_markers(biotope):
    world = biotope.source / "tests/data/planet-1.0.biotope"
    export_vcf(biotope, world, "--sample", 100)
    assert len(tool(biotope, "bcftools", "view", "-H", "m.vcf").stdout.splitlines()) == 8
    assert table(biotope, "organisms", world).heterozygosity.mean() > 0.9


def test_divergence_agrees_with_vcftools(biotope):
    save(biotope, 1200, 16)
    organisms = table(biotope, "organisms", "w")
    assert "pooled" in export_vcf(biotope, "w")

    pairs = table(biotope, "divergence", "w")
    counts = (organisms.diet == "plant").groupby(organisms.species).first().value_counts()
    assert len(pairs) == sum(count * (count - 1) // 2 for count in counts)
    assert pairs.fst.max() > 0.2
    for pair in pairs.dropna().sample(12, random_state=1).itertuples():
        one, other = (organisms.id[organisms.species == s] for s in (pair.species1, pair.species2))
        assert (pair.n1, pair.n2) == (len(one), len(other))
        assert pair.fst == pytest.approx(fst_of_vcftools(biotope, one, other), abs=0.01)

    sides = table(biotope, "divergence", "w", "--between", "y < 16").set_index("kingdom")
    for kingdom, members in (("plants", "diet == 'plant'"), ("animals", "diet != 'plant'")):
        one, other = (organisms.query(f"{members} and y {side} 16").id for side in ("<", ">="))
        assert sides.fst[kingdom] == pytest.approx(fst_of_vcftools(biotope, one, other), abs=0.01)


def test_divergence_is_exact_on_a_sample(biotope):
    save(biotope, 1500, 16)
    narrowing = ["--where", ANIMALS, "--sample", 90]
    assert export_vcf(biotope, "w", *narrowing) == ""
    organisms = table(biotope, "organisms", "w", *narrowing)
    middle = organisms.x.quantile(0.3)
    (row,) = table(
        biotope, "divergence", "w", *narrowing, "--between", f"x < {middle}"
    ).itertuples()
    one, other = organisms.id[organisms.x < middle], organisms.id[organisms.x >= middle]
    assert (row.n1, row.n2) == (len(one), len(other))
    assert row.fst == pytest.approx(fst_of_vcftools(biotope, one, other), rel=1e-4)


def test_divergence_builds_up_across_a_barrier_and_is_plotted(biotope):
    world = ["planet-divide", *SMALL[1:], "--ticks", 3000]
    stream = ["--table", "divergence:1500", "--where", ANIMALS, "--between", "x < 24"]
    fst = [float(row["fst"]) for row in biotope.rows("run", *world, *stream, "--save", "w")]
    assert abs(fst[0]) < 0.01 < fst[1] < fst[2]

    history = table(biotope, "history", "w").pivot(index="tick", columns="series", values="value")
    assert history["animals.fst_west_east"][3000] == pytest.approx(fst[2], abs=0.03)
    drift = history.filter(regex=r"^animals\.marker\d$")
    assert drift.shape[1] == 8
    assert (drift.loc[0] - 0.5).abs().mean() < (drift.loc[3000] - 0.5).abs().mean()


def test_where_also_picks_rows_of_divergence(biotope):
    save(biotope, 300, 8)
    pairs = table(biotope, "divergence", "w")
    least = pairs.fst.median()
    picked = table(biotope, "divergence", "w", "--where", f"fst > {least + 1e-7}")
    assert list(picked.fst) == list(pairs.fst[pairs.fst > least + 1e-7]) != []


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("export vcf forager", "forager has no neutral markers"),
        ("export divergence zoo", "zoo has no neutral markers"),
        ("run meadow --table frequencies", "meadow has no neutral markers"),
        ("export vcf planet --set markers.count=1001", "1 to 1000"),
        ("export vcf planet --where sise>1", "did you mean size"),
        ("export vcf planet --columns id", "--columns"),
        ("export divergence planet --between sise>1", "did you mean size"),
        ("export divergence planet --where fts>1", "did you mean fst"),
        ("export divergence planet --where sise>1", "did you mean size"),
        ("export species planet --between x<1", "--between is for the table divergence"),
        ("export tree planet --between x<1", "--between is for the table divergence"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(biotope, command, cause):
    size = SMALL[3:] if "planet" in command else []
    assert cause in biotope(*command.split(), *size, "--forever", status=2).stderr


def test_a_vcf_of_nobody_says_so(biotope):
    assert "no organism" in export_vcf(biotope, *SMALL, "--where", "x < 0")
    assert samples(biotope) == []
