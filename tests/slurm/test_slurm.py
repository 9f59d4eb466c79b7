"""The manual's recipe on a real Slurm. It needs root, slurmctld, slurmd, slurm-client and munge."""

import os
import re
import shlex
import shutil
import subprocess

import pytest


@pytest.mark.parametrize("array", ["1-4", "2,5,9,10", "0-9:3 --exclusive"])
def test_a_job_array_gives_the_bytes_of_one_job(biotope, array):
    folder = biotope.folder
    manual = (biotope.source / "man/biotope-recipes.7").read_text().replace(r"\-", "-")
    recipe = re.search(r"\.SS A sweep on Slurm.*?\.EX\n(.*?)\.EE", manual, re.S)[1]
    recipe = recipe.replace("--array=1-4", f"--array={array}")
    shutil.copy(biotope.source / "share/sweep.sbatch", folder)
    (folder / "biotope").write_text(f'#!/bin/sh\necho "$@" >>calls\nexec {biotope.path} "$@"\n')
    (folder / "biotope").chmod(0o755)

    unshare = ["unshare", "--net", "--uts", "--pid", "--fork", "--kill-child", "--mount-proc"]
    done = subprocess.run(
        [*unshare, "sh", biotope.source / "tests/slurm/cluster", "sh", "-ec", recipe],
        cwd=folder,
        env={**biotope.env, "BIOTOPE": "biotope", "PATH": f"{folder}:{os.environ['PATH']}"},
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert done.returncode == 0, done.stderr
    assert "made 0 of the 6 runs" in done.stderr
    assert len(list(folder.glob("slurm-*_*.out"))) == 4
    jobs = 2 if "--exclusive" in array else 1
    assert (folder / "calls").read_text().count(f"--jobs {jobs} ") == 4

    biotope("sweep", *shlex.split(recipe.splitlines()[0].replace("wide", "one"))[2:], "--jobs", 1)
    for name in ("runs.csv", "stats.csv"):
        assert (folder / "wide" / name).read_bytes() == (folder / "one" / name).read_bytes()
