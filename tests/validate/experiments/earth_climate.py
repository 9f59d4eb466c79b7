"""From Earth's relief alone, the climate draws the real zones of Africa and Eurasia."""

from collections.abc import Iterator

from ..earth import score, with_zones
from ..finding import Finding
from ..lab import Lab
from ..plots import Curve, Panel

COLOURS = {
    "tropical": "#1e6e28",
    "desert": "#e6c878",
    "semi-arid": "#b98a2e",
    "temperate": "#6ebe5a",
    "boreal": "#3c6482",
    "polar": "#c4c4d6",
}
DEGREES_IN_TILE = 360 / 256


def run(lab: Lab) -> Iterator[Finding]:
    tiles = lab.export("tiles", "planet-earth", "--seed", "1")
    found = score(tiles)
    yield Finding(
        "the biome fits the real zone on 70% of the land",
        f"{found.agreement:.1%}",
        found.agreement >= 0.7,
        f"the best rule that knows only the latitude: {found.by_latitude:.1%}",
    )
    yield Finding(
        "deserts are within a quarter of their real area",
        f"{found.desert:.1%} of the land, and really {found.real_desert:.1%}",
        abs(found.desert / found.real_desert - 1) <= 0.25,
    )
    yield Finding(
        "the land gets from 600 to 1,000 mm of rain",
        f"{found.rain_mm:,.0f} mm",
        600 <= found.rain_mm <= 1000,
    )

    land = with_zones(tiles).dropna(subset=["real"])
    longitude = (land.x + 0.5) * DEGREES_IN_TILE - 180
    latitude = 90 - (land.y + 0.5) * DEGREES_IN_TILE

    def panel(title: str, column: str) -> Panel:
        curves = [
            Curve(
                zone, longitude[land[column] == zone], latitude[land[column] == zone], colour, True
            )
            for zone, colour in COLOURS.items()
        ]
        return Panel(title, "longitude", "latitude", curves, y_range=(-40, 85), tiles=True)

    lab.plot("earth", panel("Made from the relief", "made"), panel("Real", "real"))
