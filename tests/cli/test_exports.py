"""Tables, trees and pictures, as other programs read them."""

import csv
import io
import json
import re
import subprocess
from collections import Counter

import dendropy
import pytest
from PIL import Image

SMALL_PLANET = ["planet", "--set", "world.width=48", "--set", "world.height=24"]
WORLDS = {"planet": SMALL_PLANET, "forager": ["forager"], "meadow": ["meadow"], "zoo": ["zoo"]}
POND = ["forager-steady", "--seed", "1"]
NAMES = ["a, b", 'say "hi"', "it's (x:1)[2];", "\u00c9l\u00e9phant_2", "=1+1", "@A1", "-cmd"]


@pytest.fixture(params=WORLDS)
def world(request):
    return [*WORLDS[request.param], "--seed", "1", "--threads", "1"]


@pytest.fixture(scope="module")
def german(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locale")
    subprocess.run(["localedef", "-i", "de_DE", "-f", "ISO-8859-1", folder / "de_DE"], check=True)
    variables = {"LOCPATH": str(folder), "LC_ALL": "de_DE"}
    assert output(["/usr/bin/printf", "%.1f", "1"], env=variables) == "1,0"
    return variables


def output(command, **options):
    return subprocess.run(command, capture_output=True, check=True, **options).stdout.decode()


def releases(biotope):
    args = []
    for number, name in enumerate(NAMES):
        (biotope.folder / f"g{number}").write_text(
            f"name = {json.dumps(name, ensure_ascii=False)};"
        )
        args += ["--at", f"{10 * number} release g{number} 3 50 50"]
    return args


def test_every_table_is_explained_and_read_by_other_programs(biotope, world, german):
    # A guest species that is soon wiped out leaves a fossil, and after 600 ticks all have eaten.
    one = biotope.rows("export", "organisms", *world, "--ticks", 0)[-1]
    genome = biotope("export", "genome", *world, "--ticks", 0, "--id", one["id"]).stdout
    (biotope.folder / "guest").write_text(re.sub(r"(?m)^name = .*", 'name = "Guest";', genome))
    guest = len(biotope.rows("export", "lineage", *world, "--ticks", 0)) + 1
    visit = [f"0 release guest 1 {one['x']} {one['y']}", f"1 cull 1 where species == {guest}"]
    biotope("run", *world, "--ticks", 600, "--at", visit[0], "--at", visit[1], "--save", "w")
    explained = biotope.rows("export", "columns", "w")
    assert all(column["help"] for column in explained)
    in_german = {**biotope.env, **german}
    for table in dict.fromkeys(column["table"] for column in explained):
        columns = [column for column in explained if column["table"] == table]
        which = ["--id", one["id"]] if table == "life" else ["--sample", 30]
        text = biotope("export", table, "w", *which, env=in_german).stdout
        path = biotope.folder / "table.csv"
        path.write_text(text)
        header, *rows = csv.reader(io.StringIO(text), strict=True)
        assert header == [column["column"] for column in columns]
        assert rows, table
        for column, cells in zip(columns, zip(*rows, strict=True), strict=True):
            read = {"whole": int, "real": float, "text": str}[column["type"]]
            [read(cell) for cell in cells if cell not in ("", "none")]

        by_miller = output(["mlr", "--icsv", "--ojson", "-S", "--no-auto-unflatten", "cat", path])
        assert [list(record.values()) for record in json.loads(by_miller)] == rows

        numbers = [i for i, column in enumerate(columns) if column["type"] != "text"]
        for place in [i for i in numbers if all(row[i] not in ("", "none") for row in rows)][-1:]:
            script = (
                "set datafile separator comma; set datafile columnheaders; set print '-';"
                f"stats '{path}' using '{header[place]}' nooutput; print STATS_sum"
            )
            total = float(output(["gnuplot", "-e", script], env=in_german))
            assert total == pytest.approx(sum(float(row[place]) for row in rows))


def test_the_locale_changes_no_byte(biotope, german):
    args = ["run", *POND, "--set", "food.rate=0.5", "--table", "organisms", "--ticks", 10]
    assert biotope(*args, env={**biotope.env, **german}).stdout == biotope(*args).stdout


def test_tables_go_to_files_each_with_its_own_interval_and_query(biotope):
    biotope(
        *["run", *POND, "--ticks", 250, "--every", 125, "--columns", "food,tick"],
        *["--table", "stats=s.csv", "--table", "organisms:100=o.csv", "--sample", 3],
    )
    stats, organisms = (
        list(csv.DictReader(io.StringIO((biotope.folder / name).read_text())))
        for name in ("s.csv", "o.csv")
    )
    assert [list(row) for row in stats] == [["food", "tick"]] * 3
    assert [row["tick"] for row in stats] == ["0", "125", "250"]
    assert Counter(row["tick"] for row in organisms) == {"0": 3, "100": 3, "200": 3, "250": 3}


@pytest.mark.parametrize(
    ("where", "holds"),
    [
        ("x<300", lambda row: row["x"] < 300),
        ("X >= 3e2 AND y > x", lambda row: row["x"] >= 300 and row["y"] > row["x"]),
        ("id = 3 or id > 20 && id <= 30", lambda row: row["id"] == 3 or 20 < row["id"] <= 30),
        ("parent1 == ''", lambda row: row["parent1"] is None),
        ("parent1 != none || id < 5", lambda row: row["parent1"] is not None or row["id"] < 5),
        ("parent1 < 1e9", lambda row: row["parent1"] is not None),
    ],
)
def test_where_keeps_the_rows_that_pass(biotope, where, holds):
    args = ["export", "organisms", *POND, "--ticks", 400]
    everyone = biotope.rows(*args)
    expected = [r for r in everyone if holds({k: float(v) if v else None for k, v in r.items()})]
    assert 0 < len(expected) < len(everyone)
    assert biotope.rows(*args, "--where", where) == expected


def test_a_sample_is_fair_and_the_same_in_every_table(biotope):
    args = ["run", *POND, "--ticks", 300, "--every", 1, "--sample", 5, "--columns", "tick,id"]
    rows = biotope.rows(*args, "--table", "organisms", "--where", "id <= 20")
    assert rows == biotope.rows(
        *args, "--table", "genomes", "--where", "id <= 20", "--shuffle-rows"
    )
    assert set(Counter(row["tick"] for row in rows).values()) == {5}
    drawn = Counter(row["id"] for row in rows)
    assert len(drawn) == 20 and min(drawn.values()) > 45 and max(drawn.values()) < 110


def test_a_row_of_one_empty_cell_is_not_lost(biotope):
    assert len(biotope.rows("export", "organisms", *POND, "--columns", "parent2")) == 50


def test_export_holds_every_death_of_its_run(biotope):
    args = [*POND, "--set", "start.creatures=9000", "--set", "start.energy=20", "--ticks", 600]
    deaths = biotope("export", "deaths", *args).stdout
    assert deaths == biotope("run", *args, "--table", "deaths").stdout
    assert deaths.count("\n") - 1 == int(biotope.rows("export", "stats", *args)[0]["deaths"]) > 8000


def test_stop_when_stops_at_the_first_tick_that_passes(biotope):
    rows = biotope.rows("run", *POND, "--ticks", 3000, "--every", 1)
    first = next(row for row in rows if int(row["births"]) >= 7)
    assert biotope.rows("run", *POND, "--stop-when", "births >= 7")[-1] == first
    assert biotope.rows("export", "stats", *POND, "--stop-when", "births >= 7") == [first]


def test_names_stay_text(biotope):
    args = [*POND, *releases(biotope), "--ticks", 100]
    guarded = ["'" + name if name[0] in "=@-" else name for name in NAMES]
    for table in ("species", "lineage"):
        assert [row["name"] for row in biotope.rows("export", table, *args)][1:] == guarded
    tree = dendropy.Tree.get(data=biotope("export", "tree", *args).stdout, schema="newick")
    typeset = [name.replace("'", "\u2019") for name in NAMES]
    assert [tip.taxon.label for tip in tree.leaf_nodes()][1:] == typeset
    (biotope.folder / "again.cfg").write_text(biotope("export", "config", *args).stdout)
    assert biotope.rows("export", "species", "again.cfg", "--ticks", 100) == biotope.rows(
        "export", "species", *args
    )


def test_the_tree_agrees_with_the_tables(biotope):
    biotope("run", "zoo-radioactive", "--seed", 1, "--ticks", 3000, "--save", "w")
    lineage = {row["id"]: row for row in biotope.rows("export", "lineage", "w")}
    events = biotope.rows("export", "events", "w")
    ends = {row["species"]: int(row["tick"]) for row in events if row["kind"] == "extinction"}
    splits = {row["species"]: int(row["tick"]) for row in events if row["kind"] == "speciation"}
    living = {row["species"]: 3000 for row in biotope.rows("export", "species", "w")}
    assert ends and splits and living

    tree = dendropy.Tree.get(
        data=biotope("export", "tree", "w").stdout, schema="newick", rooting="force-rooted"
    )
    tree.calc_node_root_distances(return_leaf_distances_only=False)
    depths = {tip.taxon.label: tip.root_distance for tip in tree.leaf_nodes()}
    assert depths == {lineage[id]["name"]: tick for id, tick in (ends | living).items()}
    for id, row in lineage.items():
        assert row["destruction_time"] == str(ends.get(id, ""))
        if row["ancestor_list"] != "[none]":
            pair = [row["name"], lineage[row["ancestor_list"].strip("[]")]["name"]]
            assert tree.mrca(taxon_labels=pair).root_distance == splits[id]


def contrasts_in_ape(biotope, *world):
    """Joins the tree and the tables in R as they are, and returns the shortest tip's length."""
    for what in ("tree", "species", "fossils", "lineage"):
        (biotope.folder / what).write_text(biotope("export", what, *world).stdout)
    script = """
        tree <- ape::read.tree("tree")
        all <- read.csv("lineage", row.names = "label")
        living <- read.csv("species")$label
        stopifnot(setequal(tree$tip.label, rownames(all)))
        stopifnot(setequal(tree$tip.label, c(living, read.csv("fossils")$label)))
        stopifnot(is.finite(ape::pic(setNames(all$peak, rownames(all)), tree)))
        stopifnot(ape::is.ultrametric(ape::keep.tip(tree, living)))
        cat(min(tree$edge.length[tree$edge[, 2] <= nrow(all)]))
    """
    return float(output(["Rscript", "-e", script], cwd=biotope.folder))


def test_ape_matches_odd_names_and_takes_contrasts(biotope):
    ends_at_once = ["--at", "0 cull 1 species 2"]
    assert contrasts_in_ape(biotope, *POND, *releases(biotope), *ends_at_once, "--ticks", 99) == 0.5


def test_ape_takes_contrasts_in_the_tick_of_a_split(biotope):
    world = ["zoo-radioactive", "--seed", 1]
    splits = biotope.rows("export", "events", *world, "--ticks", 1500, "--where", "kind=speciation")
    assert contrasts_in_ape(biotope, *world, "--ticks", splits[-1]["tick"]) == 0.5


def test_history_holds_the_values_of_stats(biotope):
    args = [*POND, "--ticks", 30000]
    points = biotope.rows("export", "history", *args, "--where", "series == food")
    food = {row["tick"]: row["food"] for row in biotope.rows("run", *args, "--every", 5)}
    ticks = [int(point["tick"]) for point in points]
    assert ticks == sorted(set(ticks)) and (ticks[0], ticks[-1]) == (0, 30000)
    assert all(point["value"] == food[point["tick"]] for point in points)


def test_an_exported_genome_can_be_released(biotope, world):
    last = biotope.rows("export", "organisms", *world)[-1]
    genome = biotope("export", "genome", *world, "--id", last["id"]).stdout
    (biotope.folder / "g").write_text(genome)
    release = ["--at", f"0 release g 1 {last['x']} {last['y']}", "--ticks", 1]
    biotope("run", *world, *release, "--save", "w")
    species = biotope.rows("export", "species", "w")[-1]["species"]
    assert species != last["species"]
    clone = biotope.rows("export", "organisms", "w", "--where", f"species == {species}")[0]
    copied = biotope("export", "genome", "w", "--id", clone["id"]).stdout
    changed = set(copied.splitlines()) ^ set(genome.splitlines())
    # A sphere of the meadow has grown since.
    assert {line.split()[0] for line in changed} <= {"name", "radius"}


def picture(biotope, *args):
    biotope("export", "map", *args, "--png", "map.png")
    with Image.open(biotope.folder / "map.png") as image:
        return image.convert("RGB")


def test_every_layer_can_be_drawn(biotope, world):
    biotope("run", *world, "--ticks", 5, "--save", "w")
    names = [layer["name"] for layer in biotope.rows("export", "layers", "w")]
    # The genes come last, and all are drawn alike.
    for name in [*names[: names.index("richness") + 3], names[-1]]:
        assert picture(biotope, "w", "--layer", name, "--width", 96).width == 96
    args = ["w", "--layer", names[0], "--width", 96]
    assert picture(biotope, *args).tobytes() != picture(biotope, *args, "--no-organisms").tobytes()
    lines = biotope("export", "map", *args, "--ascii").stdout.splitlines()
    assert {len(line) for line in lines} == {96} and "".join(lines).isascii()


def test_a_map_shows_each_organism_at_its_place(biotope):
    args = [*POND, "--set", "start.food=0", "--width", 600]
    image, bare = picture(biotope, *args), picture(biotope, *args, "--no-organisms")
    lines = biotope("export", "map", *args).stdout.splitlines()
    assert image.size == (600, 400) and len(lines) == 200
    for row in biotope.rows("export", "organisms", *POND, "--set", "start.food=0"):
        x, y = int(float(row["x"])), int(float(row["y"]))
        assert image.getpixel((x, y)) != bare.getpixel((x, y))
        assert lines[y // 2][x] != " "
    assert "".join(lines).count(" ") > 0.98 * 600 * 200


def test_a_picture_never_replaces_a_world(biotope):
    biotope("run", *POND, "--ticks", 1, "--save", "w")
    (biotope.folder / "a.cfg").write_text('base = "forager";')
    for world, path in (("forager", "w"), ("a.cfg", "./a.cfg")):
        before = (biotope.folder / path).read_bytes()
        assert (
            "overwrite a world" in biotope("export", "map", world, "--png", path, status=2).stderr
        )
        assert (biotope.folder / path).read_bytes() == before
