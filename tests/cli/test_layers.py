"""The direction of includes, and what the simulation may take from the C library."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

LAYERS = ["base", "engine", "io", "runner", "ui", "cli"]
LIBRARY_OWNERS = {"curses": "ui", "libconfig": "io", "png": "io", "zstd": "io", "pthread": "base"}
UNPORTABLE = re.compile(
    r"(exp2?|expm1|log(2|10|1p)?|pow|a?(sin|cos|tan)h?|sincos|atan2|cbrt|hypot|erfc?|fma)f?"
    r"|s?rand(om)?|drand48"
)


def includes(source):
    """Each (file, included name), with the file relative to src/."""
    for path in sorted((source / "src").rglob("*.[ch]")):
        for name in re.findall(r'^\s*#\s*include\s+["<](.+?)[">]', path.read_text(), re.M):
            yield path.relative_to(source / "src"), name


def may_include(path, name):
    layer, target = path.parts[0], name.split("/")[0]
    if target == "models":
        in_same_model = path.parts[:2] == Path(name).parts[:2]
        takes_registry = layer in ("cli", "main.c") and name == "models/registry.h"
        return in_same_model or takes_registry or path == Path("models/registry.c")
    if target in LAYERS and layer != "main.c":
        return LAYERS.index(target) <= LAYERS.index("engine" if layer == "models" else layer)
    library = re.sub(r"^n|\.h$", "", Path(name).name)
    return LIBRARY_OWNERS.get(library, layer) == layer


def test_includes_run_one_way(biotope):
    found = list(includes(biotope.source))
    assert len(found) > 100
    assert [(str(path), name) for path, name in found if not may_include(path, name)] == []


def test_only_the_registry_and_the_command_line_name_a_model(biotope):
    name = re.compile(r'"(planet|forager|meadow|zoo)"|\b(planet|forager|meadow|zoo)_model\b')
    for layer in ("base", "engine", "io", "runner", "ui"):
        for path in (biotope.source / "src" / layer).rglob("*.[ch]"):
            assert not name.search(path.read_text()), path


def test_the_simulation_calls_no_function_that_differs_between_machines(biotope):
    built = Path(biotope.path).parent / "src"
    objects = [o for part in ("base", "engine", "models") for o in (built / part).rglob("*.o")]
    if not objects or not shutil.which("nm"):
        pytest.skip("needs the build's object files and nm")
    called = subprocess.run(["nm", "-u", *objects], capture_output=True, text=True, check=True)
    assert "memcpy" in called.stdout
    assert {word for word in called.stdout.split() if UNPORTABLE.fullmatch(word)} == set()
