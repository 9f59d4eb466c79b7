"""Maps of species, genes and richness, and films."""

import signal
import subprocess

import pytest
from PIL import Image, ImageChops, ImageSequence

ISLAND = ["planet-island", "--seed", 1, "--set", "world.width=48", "--set", "world.height=32"]
POND = ["forager", "--seed", 1, "--width", 120]


def frames(path):
    with Image.open(path) as film:
        assert film.info["loop"] == 0
        return [frame.convert("RGB") for frame in ImageSequence.Iterator(film)]


def picture(biotope, *args):
    biotope("export", "map", *args, "--png", "map.png")
    with Image.open(biotope.folder / "map.png") as image:
        return image.convert("RGB")


def worst_difference(one, other):
    return max(high for _, high in ImageChops.difference(one, other).getextrema())


def digits(biotope, *args):
    """The digits on a map by tile, and the ends of their scale."""
    done = biotope("export", "map", *args, "--ascii")
    words = done.stderr.split()
    lines = done.stdout.splitlines()
    found = {(x, y): c for y, line in enumerate(lines) for x, c in enumerate(line) if c.isdigit()}
    return found, float(words[words.index("from") + 1]), float(words[words.index("to") + 1])


def tile(row):
    return int(float(row["x"])), int(float(row["y"]))


def animals(biotope, *args):
    plants = {
        r["species"] for r in biotope.rows("export", "species", *args) if r["diet"] == "plant"
    }
    return [r for r in biotope.rows("export", "organisms", *args) if r["species"] not in plants]


def test_a_gene_layer_shows_each_animals_value(biotope):
    found, low, high = digits(biotope, *ISLAND, "--layer", "size")
    sizes = {row["id"]: float(row["size"]) for row in biotope.rows("export", "genomes", *ISLAND)}
    tenths = {}
    for row in animals(biotope, *ISLAND):
        tenths.setdefault(tile(row), []).append(10 * (sizes[row["id"]] - low) / (high - low))
    assert found.keys() == tenths.keys() and len(set(found.values())) > 2
    for place, digit in found.items():
        assert any(-0.01 < min(max(t, 0), 9.5) - int(digit) < 1.01 for t in tenths[place])


def test_richness_counts_the_species_around_each_place(biotope):
    """The island is so small that a square is a tile."""
    found, low, high = digits(biotope, *ISLAND, "--layer", "richness")
    present = {}
    for row in animals(biotope, *ISLAND):
        present.setdefault(tile(row), set()).add(row["species"])
    expected = {}
    for x, y in present:
        around = [((x + i) % 48, y + j) for i in (-1, 0, 1) for j in (-1, 0, 1)]
        count = len(set().union(*(present.get(place, ()) for place in around)))
        expected[x, y] = str(min(int(10 * (count - low) / (high - low)), 9))
    assert found == expected and len(set(found.values())) > 1


def test_the_layers_of_the_screen_are_listed_and_a_wrong_one_is_refused(biotope):
    names = {row["name"] for row in biotope.rows("export", "layers", "planet")}
    assert {"species", "plants.species", "richness", "plants.richness", "plants.height"} <= names
    assert "richness" in biotope("export", "map", *ISLAND, "--layer", "richnes", status=2).stderr
    biotope("export", "map", *ISLAND, "--layer", "species", "--no-organisms", status=2)


@pytest.mark.parametrize("world, most", [(POND, 0), ([*ISLAND, "--width", 192], 24)])
def test_each_frame_of_a_film_is_the_picture_of_its_tick(biotope, world, most):
    biotope("export", "map", *world, "--ticks", 50, "--every", 20, "--gif", "run.gif")
    film = frames(biotope.folder / "run.gif")
    assert len(film) == 4 and worst_difference(film[0], film[3]) > 100
    for frame, tick in zip(film, (0, 20, 40, 50), strict=True):
        assert worst_difference(frame, picture(biotope, *world, "--ticks", tick)) <= most


def test_a_film_goes_to_a_pipe_too(biotope):
    command = ["export", "map", *map(str, POND), "--ticks", "9", "--gif"]
    biotope(*command, "run.gif")
    piped = subprocess.check_output([biotope.path, *command, "-"], env=biotope.env)
    assert piped == (biotope.folder / "run.gif").read_bytes()


def test_a_film_replaces_only_a_film(biotope):
    command = ["export", "map", *POND, "--ticks", 2, "--gif"]
    picture(biotope, *POND)
    biotope("run", "forager", "--ticks", 1, "--save", "w")
    for name, more in (("map.png", []), ("w", ["--force"])):
        before = (biotope.folder / name).read_bytes()
        biotope(*command, name, *more, status=2)
        assert (biotope.folder / name).read_bytes() == before
    biotope(*command, "map.png", "--force")
    biotope(*command, "map.png")
    assert len(frames(biotope.folder / "map.png")) == 3


@pytest.mark.parametrize(
    "args, message",
    [
        (["--ticks", 10**9, "--every", 1, "--gif", "f"], "at most 2000 frames"),
        (["--ticks", 9, "--width", 4000, "--gif", "f"], "at most 2048 pixels"),
        (["--ticks", 0, "--gif", "f"], "needs ticks"),
        (["--ticks", 9, "--gif", "f", "--png", "g"], "not both"),
        (["--ticks", 9, "--every", 3, "--png", "f"], "--gif"),
    ],
)
def test_a_film_that_cannot_be_made_is_refused_at_once(biotope, args, message):
    assert message in biotope("export", "map", "forager", *args, status=2).stderr
    assert not (biotope.folder / "f").exists()


def test_a_film_of_unknown_length_stops_at_the_limit_and_says_so(biotope):
    args = ["forager", "--seed", 1, "--width", 8, "--forever", "--stop-when", "tick >= 2100"]
    done = biotope("export", "map", *args, "--every", 1, "--gif", "run.gif")
    assert "stops at tick 1999" in done.stderr
    assert len(frames(biotope.folder / "run.gif")) == 2000


def test_an_interrupted_film_leaves_the_old_one(biotope):
    biotope("export", "map", *POND, "--ticks", 2, "--gif", "run.gif")
    before = (biotope.folder / "run.gif").read_bytes()
    command = [biotope.path, "export", "map", "forager", "--forever", "--gif", "run.gif"]
    with subprocess.Popen(
        command, env=biotope.env, cwd=biotope.folder, stderr=subprocess.PIPE
    ) as run:
        assert b"seed" in run.stderr.readline()
        run.send_signal(signal.SIGTERM)
        assert run.wait() != 0
    assert (biotope.folder / "run.gif").read_bytes() == before
    assert [path.name for path in biotope.folder.glob("*gif*")] == ["run.gif"]
