#!/usr/bin/env python3
"""Rewrites the lists in the planet's manual pages from the program's own tables.

Usage: planet_manual.py BIOTOPE MAN_FOLDER
"""

import csv
import io
import re
import subprocess
import sys
import textwrap
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

SMALL_WORLD = ["planet", "--seed", "1", "--set", "world.width=32", "--set", "world.height=32"]


def export(biotope: str, table: str) -> list[dict[str, str]]:
    text = subprocess.check_output([biotope, "export", table, *SMALL_WORLD], encoding="utf-8")
    return list(csv.DictReader(io.StringIO(text)))


def roff(text: str) -> str:
    special = {"\\": r"\e", "'": r"\(aq", '"': r"\(dq", "^": r"\(ha", "~": r"\(ti"}
    text = "".join(special.get(c, c) if c.isascii() else f"\\[u{ord(c):04X}]" for c in text)
    return re.sub(r"(?<!\w)-(?=\d)", r"\\-", text)


def wrapped(line: str) -> str:
    """mandoc wants lines of at most 80 bytes."""
    return textwrap.fill(line, 80, break_on_hyphens=False) + "\n"


def trait_range(trait: dict[str, str]) -> str:
    """As in "adult mass: 0.25 to 128 mass, by equal factors"."""
    curve = {"squared": ", with the square of the gene", "exponential": ", by equal factors"}
    ends = f"{trait['low']} to {trait['high']} {trait['unit']}".strip()
    return roff(f"{trait['trait']}: {ends}{curve.get(trait['curve'], '')}")


def genes(biotope: str) -> Iterator[str]:
    traits = export(biotope, "traits")
    for chromosome, rows in groupby(export(biotope, "genes"), lambda row: row["chromosome"]):
        yield f".SS Chromosome {chromosome}"
        for gene in rows:
            pattern = gene["dominance"]
            if gene["masked_by"]:
                pattern += f", masked by {gene['masked_by']}"
            users = "animals and plants" if gene["acts_in"] == "both" else gene["acts_in"]
            yield ".TP"
            yield f"\\fB{gene['name']}\\fR ({gene['category']}; {pattern}; {users})"
            yield roff(gene["effect"]) + "."
            yield f"Cost: {roff(gene['cost'][0].lower() + gene['cost'][1:])}."
            for trait in traits:
                if trait["gene"] == gene["name"]:
                    yield ".br"
                    yield f"\\(bu {trait_range(trait)}"


def biomes(biotope: str) -> Iterator[str]:
    for biome in export(biotope, "biomes"):
        looks = f"{roff(biome['glyph'])} or {roff(biome['ascii'])} in {biome['colour']}"
        yield ".TP"
        yield f"\\fB{biome['name']}\\fR (cost {biome['cost']}; drawn as {looks})"
        yield roff(biome["description"]) + "."


def archetypes(biotope: str) -> Iterator[str]:
    stats = [column for column in export(biotope, "columns") if column["table"] == "stats"]
    names = [column["column"] for column in stats]
    for column in stats[names.index("generalists") : names.index("deaths_starved")]:
        yield ".TP"
        yield f".B {column['column'][:-1]}"
        yield roff(column["help"]) + "."


def main(biotope: str, folder: str) -> None:
    for page, lines in ("genes", genes), ("biomes", biomes), ("species", archetypes):
        path = Path(folder) / f"biotope-{page}.7"
        head, begin, rest = path.read_text().partition(
            '.\\" Written by build-aux/planet_manual.py:\n'
        )
        _, end, tail = rest.partition('.\\" End of the list.\n')
        path.write_text(head + begin + "".join(map(wrapped, lines(biotope))) + end + tail)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
