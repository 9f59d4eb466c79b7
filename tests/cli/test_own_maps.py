"""Maps that users bring: every form, what is wrong with one, and how worlds carry them."""

import io
import struct
import sys
import zlib
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

sys.path.insert(0, str(Path(__file__).parent.parent))
from validate.earth import score  # noqa: E402

WIDTH, HEIGHT = 32, 16
SMALL = ["planet", "--seed", 1, "--set", f"world.width={WIDTH}", "--set", f"world.height={HEIGHT}"]
Y, X = np.mgrid[:HEIGHT, :WIDTH]
# A lopsided island, in steps of 10 m, so that a picture of 8 bits can hold it.
ISLAND = np.clip(1205 - 10 * ((X - 12) ** 2 + 3 * (Y - 7) ** 2), -1195, None)
GREY = ["--set", "world.relief_low=-1195", "--set", "world.relief_high=1355"]


def grid(values, corner="xllcorner 0\nyllcorner 0\ncellsize 1"):
    rows = "".join(" ".join(map(str, row)) + "\n" for row in values)
    return f"ncols {len(values[0])}\nnrows {len(values)}\n{corner}\n{rows}"


def png(pixels, bits=8, colour_type=0, size=None):
    def chunk(name, body):
        return (
            struct.pack(">I", len(body)) + name + body + struct.pack(">I", zlib.crc32(name + body))
        )

    rows = b"".join(b"\0" + row.astype(f">u{bits // 8}").tobytes() for row in pixels)
    head = struct.pack(">IIBBBBB", *(size or pixels.shape[1::-1]), bits, colour_type, 0, 0, 0)
    gamma = chunk(b"gAMA", struct.pack(">I", 100_000))
    body = chunk(b"IHDR", head) + gamma + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + body


def csv(values, line="{},{},{}\n", head="x,y,elevation_m\n"):
    return head + "".join(line.format(x, y, value) for (y, x), value in np.ndenumerate(values))


@pytest.fixture
def given(biotope):
    """Writes a map, and returns the option that names it."""

    def write(content, key="relief"):
        (biotope.folder / key).write_bytes(
            content.encode() if isinstance(content, str) else content
        )
        return ["--set", f"world.{key}={key}"]

    return write


def tiles(biotope, *world):
    return pd.read_csv(io.StringIO(biotope("export", "tiles", *world).stdout))


def field(table, column):
    return table.pivot(index="y", columns="x", values=column).to_numpy()


SHADES = (ISLAND + 1195) // 10
FORMS = {
    "grid": grid(ISLAND),
    "grid from Windows": "\ufeff"
    + grid(ISLAND + 0.0).upper().replace(".", ",").replace("\n", "\r\n"),
    "grid twice as fine": grid(ISLAND.repeat(2, 0).repeat(2, 1)),
    "csv": csv(ISLAND),
    "csv from a spreadsheet": csv(
        ISLAND, '"{2}";a;{1};{0}\r\n', "Isle;;;\r\n;;;\r\nElevation_m;b;Y;X\r\n"
    )
    + ";;;\r\n",
    "png of 8 bits": png(SHADES),
    "png of 16 bits": png(SHADES * 257, 16),
    "grey saved as colour": png(np.dstack([SHADES] * 3), colour_type=2),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_a_map_gives_its_heights(biotope, given, form):
    made = tiles(biotope, *SMALL, *given(FORMS[form]), *GREY)
    assert (field(made, "elevation_m") == ISLAND).all()
    assert (field(made, "surface")[ISLAND < 0] == "sea").all()


def test_exported_tiles_make_the_same_planet(biotope, given):
    size = ["--set", "world.width=96", "--set", "world.height=48"]
    first = biotope("export", "tiles", "planet", "--seed", 5, *size).stdout
    assert biotope("export", "tiles", "planet", "--seed", 6, *size, *given(first)).stdout == first


def test_a_coarse_map_is_interpolated_and_a_fine_one_keeps_its_shore(biotope, given):
    made = field(tiles(biotope, *SMALL, *given(grid([[100, 900]]))), "elevation_m")
    assert list(made[0, [0, 7, 8, 16, 31]]) == [100, 100, 125, 525, 900]
    # Three low cells beside a deep one are low land, and not their mean.
    fine = np.tile([[10, 20], [30, -5000]], (HEIGHT, WIDTH))
    assert (tiles(biotope, *SMALL, *given(grid(fine))).elevation_m == 20).all()


@pytest.mark.parametrize(
    "content",
    [
        grid(np.where(ISLAND > 0, ISLAND, -9999)),
        grid(np.where(ISLAND > 0, ISLAND, -3.4028235e38), "NODATA_value -3.40282346639e+38"),
        grid(np.maximum(ISLAND, 0)),
        csv(np.where(ISLAND > 0, ISLAND.astype(str), "")),
        png(np.dstack([SHADES, 255 * (ISLAND > 0)]), colour_type=4),
    ],
    ids=["default mark", "own mark", "sea at 0", "empty cells", "transparent"],
)
def test_a_sea_with_no_depths_is_deep_enough_to_outlast_an_ice_age(biotope, given, content):
    made = tiles(biotope, *SMALL, *given(content), *GREY, "--set", "climate.shift=-10")
    assert (field(made, "elevation_m") == np.where(ISLAND > 0, ISLAND, -1000) + 200).all()


FAULTS = {
    "512, but 480 values": grid(ISLAND).rsplit("\n", 2)[0],
    "512, but 513 values": grid(ISLAND) + "7",
    'line 6: "high" is not a number': grid([["high", 1]]),
    "needs nrows": "ncols 2\n1 2",
    "too large": "ncols 90000\nnrows 90000\n1",
    "100000 by 100000 cells is too large": png(SHADES, size=(100_000, 100_000)),
    "all sea": grid(-abs(ISLAND)),
    "every cell": grid([[-9999]]),
    "x 1, y 0 is -32768": grid([[5, -32768]]),
    "cut short": png(SHADES)[:-40],
    "colour at x 0, y 0": png(np.dstack([SHADES, SHADES, SHADES + 1]), colour_type=2),
    "x 31, y 15 is missing": csv(ISLAND).rsplit("\n", 2)[0],
    "x 0, y 0 has two rows": csv(ISLAND) + "0,0,5\n",
    "columns x, y and elevation_m": csv(ISLAND, head="x,y,z\n"),
    "GeoTIFF": b"II*\0\x08\0\0\0",
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_bad_map_is_refused_with_its_name_and_the_cause(biotope, given, cause):
    message = biotope("export", "tiles", *SMALL, *given(FAULTS[cause]), status=2).stderr
    assert cause in message and "relief: " in message


def test_given_temperature_and_rain_replace_the_computed_ones(biotope, given):
    relief = given(grid(ISLAND))
    computed = tiles(biotope, *SMALL, *relief)
    rain = given(grid(np.where(X < 12, 2500, -9999)), "rain")
    warmth = given(png(np.full((1, 1), 255)), "temperature")
    made = tiles(biotope, *SMALL, *relief, *rain, *warmth, "--set", "world.temperature_high=30.5")
    assert (made.temperature_c == 30.5).all()
    assert (made.precipitation_mm == computed.precipitation_mm.where(made.x >= 12, 2500)).all()
    ground = made[(made.surface == "ground") & (made.x < 12) & (made.winter_c > 18)]
    assert set(ground.biome) == {"tropical_rainforest"}


def test_maps_of_different_places_are_refused(biotope, given):
    relief = given(grid(ISLAND, "xllcorner 10\nyllcorner 40\ncellsize 0.5"))
    rain = given(grid(abs(ISLAND), "xllcorner -70\nyllcorner 40\ncellsize 0.5"), "rain")
    assert "other ground" in biotope("run", *SMALL, *relief, *rain, status=2).stderr


def test_saves_and_exported_scenarios_need_no_other_file(biotope, given):
    folder = biotope.folder / "maps"
    folder.mkdir()
    (folder / "isle.png").write_bytes(png(SHADES.repeat(3, 0).repeat(3, 1)))
    (folder / "warmth.asc").write_text(grid([[21.337, -9999, 3.1]]))
    (folder / "isle.cfg").write_text(
        'base = "planet"; seed = 1; events = ("30 raise 24 8 4 2000");\n'
        'world = { width = 32; height = 16; relief = "isle.png"; temperature = "warmth.asc";\n'
        "          relief_low = -1200.5; relief_high = 1350; north = 20; south = -10; };\n"
    )
    whole = biotope.hash("maps/isle.cfg", "--until", 60)
    biotope("run", "maps/isle.cfg", "--until", 20, "--save", "world")
    for path in folder.iterdir():
        path.unlink()
    (biotope.folder / "again.cfg").write_text(biotope("export", "config", "world").stdout)
    assert biotope.hash("world", "--until", 60) == whole
    assert biotope.hash("again.cfg", "--until", 60) == whole


@pytest.mark.parametrize(
    ("corner", "edges"),
    [
        ("cellsize 1", ["--set", "world.north=70", "--set", "world.south=54"]),
        ("xllcenter 20.5\nyllcenter 54.5\ncellsize 1", []),
    ],
)
def test_a_regional_map_has_its_latitudes_and_does_not_wrap(biotope, given, corner, edges):
    two_shores = np.where(abs(X - 15.5) > 8, 100, -3000)
    assert tiles(biotope, *SMALL, *given(grid(two_shores))).region.nunique() == 1
    world = [*SMALL, *given(grid(two_shores, corner)), *edges]
    made = tiles(biotope, *world)
    assert made.region.nunique() == 2
    assert -15 < made.temperature_c.min() < made.temperature_c.max() < 15
    # Nothing comes back to the eastern shore, not even over the edge.
    world += ["--set", "climate.shift=15", "--set", "climate.ice=0", "--until", 400]
    world += ["--at", "0 lower 31 8 14 9000", "--at", "0 raise 31 8 14 9000"]
    life = pd.DataFrame(biotope.rows("export", "organisms", *world))
    assert life.x.astype(float).max() < 16 and life.diet.nunique() > 1


def test_edges_in_the_wrong_order_are_refused(biotope):
    edges = ["--set", "world.north=10", "--set", "world.south=40"]
    assert "greater than world.south" in biotope("run", *SMALL, *edges, status=2).stderr


def test_a_sweep_can_vary_the_map(biotope):
    for name, heights in ("a", ISLAND), ("b", ISLAND + 500):
        (biotope.folder / name).write_text(grid(heights))
    biotope("sweep", "planet", *SMALL[3:], "--vary", "world.relief=a,b", "--ticks", 1, "--out", "s")
    rows = pd.read_csv(biotope.folder / "s" / "stats.csv").query("tick == 0")
    assert list(rows.plants) == pytest.approx([(ISLAND > 0).sum(), (ISLAND > -500).sum()], abs=2)


def test_earth_has_its_real_climate_zones(biotope):
    found = score(tiles(biotope, "planet-earth", "--seed", 1))
    assert found.agreement >= 0.7
    assert found.desert == pytest.approx(found.real_desert, rel=0.25)
    assert 600 <= found.rain_mm <= 1000


def test_an_ice_age_joins_asia_to_america_and_a_thaw_parts_them(biotope):
    def joined(*events):
        ats = [word for event in events for word in ("--at", event)]
        region = field(tiles(biotope, "planet-earth", "--seed", 1, "--until", 2, *ats), "region")
        return region[24, 200] == region[34, 56]

    cold = "0 set climate.shift=-6"
    assert [joined(), joined(cold), joined(cold, "1 set climate.shift=0")] == [False, True, False]


def test_on_a_mirrored_map_animals_turn_left_as_often_as_right(biotope, given):
    # Narrow strips of land, so that animals often meet a shore.
    strips = np.where((abs(X - 15.5) % 4 < 2) | (abs(Y - 7.5) < 1), 100, -3000)
    maps = [
        *given(grid(strips)),
        *given(grid([[20]]), "temperature"),
        *given(grid([[1500]]), "rain"),
    ]
    table = ["--table", "organisms:4=-", "--columns", "tick,id,x,y", "--where", "diet != plant"]
    rows = pd.read_csv(io.StringIO(biotope("run", *SMALL, *maps, "--ticks", 600, *table).stdout))
    steps = rows.groupby("id")[["x", "y"]].diff().assign(id=rows.id)
    steps = steps[steps.x.abs().lt(4) & (steps.x.ne(0) | steps.y.ne(0))]
    before = steps.groupby("id").shift()
    turns = (before.x * steps.y - before.y * steps.x).dropna()
    turns = turns[turns.abs() > 1e-6]
    assert len(turns) > 10_000
    assert (turns > 0).mean() == pytest.approx(0.5, abs=0.015)
