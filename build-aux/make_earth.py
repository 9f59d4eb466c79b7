#!/usr/bin/python3
"""make_earth.py [ETOPO20.CDF] >etc/earth.asc

Writes Earth's relief as an ESRI ASCII grid of 256 by 128, with 180 W at the left. The source is the
ETOPO relief at 20 minutes of arc, by NOAA's National Geophysical Data Center. It is a work of the
US government, in the public domain, and Debian ships it in the package ferret-datasets.
"""

import sys

import numpy as np
from numpy.typing import NDArray
from scipy.io import netcdf_file

WIDTH, HEIGHT = 256, 128
SOURCE = "/usr/share/ferret-vis/data/etopo20.cdf"


def overlaps(tiles: int, cells: int) -> NDArray[np.float64]:
    """For each tile along one axis, the share of it that each of the source's cells covers."""
    tile_edges, cell_edges = np.linspace(0, 1, tiles + 1), np.linspace(0, 1, cells + 1)
    shared = np.minimum(tile_edges[1:, None], cell_edges[None, 1:]) - np.maximum(
        tile_edges[:-1, None], cell_edges[None, :-1]
    )
    return np.asarray(np.maximum(shared, 0) * tiles)


def main() -> None:
    with netcdf_file(sys.argv[1] if sys.argv[1:] else SOURCE, mmap=False) as source:
        # The source runs from the south and from 20 E, and its last column repeats the first.
        metres = np.array(source.variables["ROSE"][::-1, :-1], dtype=float)
    metres = np.roll(metres, -metres.shape[1] * 160 // 360, axis=1)
    down, across = overlaps(HEIGHT, metres.shape[0]), overlaps(WIDTH, metres.shape[1]).T
    dry = metres >= 0
    land_share = down @ dry @ across
    # A tile is land if half of it is, and has the mean height of its land or else of its sea.
    height = down @ (metres * dry) @ across / np.maximum(land_share, 1e-9)
    depth = down @ (metres * ~dry) @ across / np.maximum(1 - land_share, 1e-9)
    tiles = np.where(
        land_share >= 0.5, np.maximum(height.round(), 1), np.minimum(depth.round(), -1)
    ).astype(int)
    print(f"ncols {WIDTH}\nnrows {HEIGHT}\nxllcorner -180\nyllcorner -90\ncellsize {360 / WIDTH}")
    for row in tiles:
        print(*row)


if __name__ == "__main__":
    main()
