"""A condition on a column of names takes every name that the column can hold, and no other."""

from collections import defaultdict

import pytest

WORLDS = {
    "planet": ["planet", "--set", "world.width=48", "--set", "world.height=24", "--ticks", 200],
    "forager": ["forager", "--ticks", 1000],
    "meadow": ["meadow", "--ticks", 50],
    "zoo": ["zoo", "--ticks", 500],
}
FREE_TEXT = """help unit detail value default ancestor_list cells tuned mutation effect cost glyph
    ascii colour description text label"""
SPECIES_NAMES = {("species", "name"), ("lineage", "name"), ("fossils", "name")}


@pytest.mark.parametrize("model", WORLDS)
def test_every_column_of_names_knows_its_names(biotope, model):
    biotope("run", *WORLDS[model], "--seed", 1, "--threads", 1, "--at", "1 cull 0.1", "--save", "w")
    columns = defaultdict(list)
    for row in biotope.rows("export", "columns", "w", "--where", "type == text"):
        is_free = row["column"] in FREE_TEXT.split()
        if not is_free and (row["table"], row["column"]) not in SPECIES_NAMES:
            columns[row["table"]].append(row["column"])
    assert len(columns) >= 8
    one = biotope.rows("export", "organisms", "w")[-1]
    for table, names in columns.items():
        export = ["export", table, "w", *(["--id", one["id"]] if table == "life" else [])]
        rows = biotope.rows(*export)
        for column in names:
            held = sorted({row[column] for row in rows} - {""})
            some = held[:: len(held) // 12 + 1]
            if some:
                where = " or ".join(f'{column} == "{value.upper()}"' for value in some)
                found = biotope.rows(*export, "--where", where)
                assert found == [row for row in rows if row[column] in some], (table, column)
            longest = max(held, key=len, default="")
            wrong = f'{column} != "{longest}q"'
            refusal = biotope(*export, "--where", wrong, status=2).stderr
            assert ("did you mean" if held else "it can be") in refusal, (table, column)


def test_a_stream_refuses_a_wrong_name_before_the_run(biotope):
    args = ["run", "zoo", "--table", "deaths=d.csv", "--where", "cause == old"]
    assert "it can be starved, eaten, culled" in biotope(*args, status=2).stderr
    assert not (biotope.folder / "d.csv").exists()


def test_a_column_of_names_is_compared_with_none_or_another_column(biotope):
    world = [*WORLDS["planet"], "--seed", 1]
    species = biotope.rows("export", "species", *world, "--where", "weapon == none")
    assert {row["diet"] for row in species} == {"plant"}
    flows = biotope.rows("export", "ledger", *world)
    assert biotope.rows("export", "ledger", *world, "--where", "from != to") == [
        row for row in flows if row["from"] != row["to"]
    ]


def test_a_species_that_never_lived_is_remarked_on(biotope):
    args = ["export", "species", "meadow", "--seed", 1, "--where"]
    assert "did you mean spider?" in biotope(*args, "name == spidr").stderr
    assert biotope(*args, "name == Spider").stderr == ""
