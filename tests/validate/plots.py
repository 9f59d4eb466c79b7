"""Plots for the docs, drawn by gnuplot."""

import subprocess
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

GREEN, GOLD, RED, BLUE, PURPLE, GREY = COLOURS = (
    "#2f8f46",
    "#d99a00",
    "#d1402f",
    "#2f6fc4",
    "#8a4fb8",
    "#8c8c8c",
)


@dataclass(frozen=True)
class Curve:
    """Curves with one label share a colour and a line of the legend."""

    label: str
    x: Iterable[float]
    y: Iterable[float]
    colour: str = ""
    points: bool = False


@dataclass(frozen=True)
class Panel:
    title: str
    x_label: str
    y_label: str
    curves: Sequence[Curve]
    log: str = ""  # "x", "y" or "xy".
    y_range: tuple[float, float] | None = None
    categories: Sequence[str] = ()  # Names for x = 0, 1, 2...
    tiles: bool = False  # Points are small squares, which join up into a map.


def panel_script(panel: Panel) -> Iterable[str]:
    yield f'set title "{panel.title}"; set xlabel "{panel.x_label}"; set ylabel "{panel.y_label}"'
    yield "unset logscale; set autoscale; set xtics auto"
    # Long numbers would run into each other at gnuplot's own spacing.
    widest = max((max(curve.x, default=0) for curve in panel.curves), default=0)
    if widest >= 5_000 and "x" not in panel.log:
        yield f"set xtics {float(f'{widest / 5:.0e}')}"
    if panel.y_range:
        yield f"set yrange [{panel.y_range[0]}:{panel.y_range[1]}]"
    if panel.log:
        yield f"set logscale {panel.log}"
    if panel.categories:
        tics = ", ".join(f'"{name}" {i}' for i, name in enumerate(panel.categories))
        yield f"set xrange [-0.5:{len(panel.categories) - 0.5}]; set xtics ({tics})"
    labels = list(dict.fromkeys(curve.label for curve in panel.curves))
    named, parts = set(), []
    for curve in panel.curves:
        colour = curve.colour or COLOURS[labels.index(curve.label) % len(COLOURS)]
        style = "points pt 7 ps 0.7" if curve.points else "lines lw 1.2"
        style = "points pt 5 ps 0.35" if panel.tiles else style
        title = "" if curve.label in named else curve.label
        named.add(curve.label)
        parts.append(f'"-" with {style} lc rgb "{colour}" title "{title}"')
    yield "plot " + ", ".join(parts)
    for curve in panel.curves:
        yield from (f"{x} {y}" for x, y in zip(curve.x, curve.y, strict=True))
        yield "e"


def draw(path: Path, panels: Sequence[Panel]) -> None:
    script = [
        'set terminal pngcairo size 900,340 font "sans,9" noenhanced',
        "set border 3; set tics nomirror; set key above samplen 1.5; set format '%.7g'",
        f"set multiplot layout 1,{len(panels)}",
        *(line for panel in panels for line in panel_script(panel)),
        "unset multiplot",
    ]
    picture = subprocess.run(
        ["gnuplot"], input="\n".join(script).encode(), stdout=subprocess.PIPE, check=True
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(picture.stdout)
