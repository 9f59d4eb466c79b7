"""Earth's real climate zones, and how well a planet's biomes agree with them.

earth_zones.csv gives the zone of each land tile of Africa and Eurasia on the map of planet-earth.
It is made from the Koppen-Geiger map of Kottek, Grieser, Beck, Rudolf and Rubel (2006), as the R
package kgc ships it (BSD 2-clause; copyright 2017 Bryant, Wheeler, Rubel and French). Their classes
are merged into six: tropical (A), desert (BW), semi-arid (BS, Cs), polar (E), boreal (D with c or
d), and temperate (the rest).
"""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

ROWS = 128
BIOMES = {
    "tropical": "tropical_rainforest tropical_seasonal_forest savanna",
    "desert": "hot_desert cold_desert",
    "semi-arid": "steppe temperate_grassland shrubland",
    "temperate": "temperate_forest temperate_rainforest",
    "boreal": "taiga boreal_forest",
    "polar": "tundra ice_sheet glacier alpine_meadow alpine_tundra bare_mountain",
}
ZONE_OF = {biome: zone for zone, biomes in BIOMES.items() for biome in biomes.split()}


def with_zones(tiles: pd.DataFrame) -> pd.DataFrame:
    """Adds the columns real, made and area. Water has no made zone, and neither has a river."""
    real = pd.read_csv(Path(__file__).with_name("earth_zones.csv")).rename(columns={"zone": "real"})
    return tiles.merge(real, on=["x", "y"], how="left").assign(
        made=lambda rows: rows.biome.map(ZONE_OF),
        area=lambda rows: np.sin(np.pi * (rows.y + 0.5) / ROWS),
    )


@dataclass(frozen=True)
class Score:
    """Shares and means by area, over the tiles that have both zones."""

    agreement: float
    by_latitude: float  # The agreement of the best rule that knows only the row.
    desert: float
    real_desert: float
    rain_mm: float


def score(tiles: pd.DataFrame) -> Score:
    both = with_zones(tiles).dropna(subset=["real", "made"])
    share = both.area / both.area.sum()
    return Score(
        agreement=share[both.made == both.real].sum(),
        by_latitude=share.groupby([both.y, both.real]).sum().groupby("y").max().sum(),
        desert=share[both.made == "desert"].sum(),
        real_desert=share[both.real == "desert"].sum(),
        rain_mm=(share * both.precipitation_mm).sum(),
    )
