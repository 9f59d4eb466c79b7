"""Compiler flags that would change histories are refused."""

import shutil
import subprocess

import pytest


@pytest.mark.parametrize("compiler", ["gcc", "clang"])
@pytest.mark.parametrize(
    ("flag", "builds"),
    [
        ("-O3", True),
        ("-Ofast", False),
        ("-funsafe-math-optimizations", False),
        ("-freciprocal-math", False),
        ("-ffinite-math-only", False),
    ],
)
def test_unsafe_maths_does_not_compile(biotope, compiler, flag, builds):
    if not shutil.which(compiler):
        pytest.skip(f"needs {compiler}")
    command = [compiler, "-std=c11", flag, "-Isrc", "-fsyntax-only", "src/base/maths.c"]
    done = subprocess.run(command, cwd=biotope.source, capture_output=True, text=True)
    assert (done.returncode == 0, "unsafe maths" in done.stderr) == (builds, not builds)
