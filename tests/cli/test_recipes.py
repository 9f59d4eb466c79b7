"""biotope-recipes(7), run from the page's own text, gives the answers that the page promises."""

import getpass
import io
import os
import re
import shlex
import shutil
import subprocess

import pandas
import pytest
from manual import SOURCE, examples, plain, run_script, section

PAGE = plain((SOURCE / "man/biotope-recipes.7").read_text())


def recipe(title):
    return "".join(examples(section(PAGE, title, until=r"\.S[HS]")))


def printed_table(text, **options):
    return pandas.read_csv(io.StringIO(text), sep=r"\s+", index_col=0, **options)


def test_harvest_shrinks_the_body_and_rest_restores_it(biotope):
    size = printed_table(run_script(biotope, recipe("Evolution under harvest")))
    assert size.loc[40000].nunique() == 1
    assert size.control.loc[80000:].between(25, 35).all()
    assert (size.fished.loc[80000:] < 20).all()
    assert size.rested[80000] < size.rested[100000] < size.control[100000] - 2

    summary = pandas.read_csv(biotope.folder / "harvest/summary.csv")
    effect = summary[summary.column == "mean_size"].set_index("treatment")
    assert effect.difference_high["fished"] < 0
    assert abs(effect.difference["rested"]) < abs(effect.difference["fished"]) / 3


def test_the_natives_win_at_both_sites_of_a_transplant(biotope):
    summary = printed_table(run_script(biotope, recipe("A reciprocal transplant")))
    cold, hot = (site["mean"] for _, site in summary.groupby("climate.shift"))
    assert cold.control == hot.control == 0
    assert cold.from_cold > 1.1 * cold.from_hot
    assert hot.from_hot > 1.1 * hot.from_cold > 0


def test_sudden_warming_does_more_harm_than_gradual(biotope):
    printed = run_script(biotope, recipe("Gradual against sudden warming"))
    fewest = printed_table(printed, skiprows=1, names=["treatment", "share"]).share
    assert fewest.control == 1
    assert fewest.sudden < 0.5
    assert fewest.gradual > 1.5 * fewest.sudden


def test_fst_rises_with_distance(biotope):
    lines = run_script(biotope, recipe("Isolation by distance")).splitlines()
    fst = printed_table("\n".join(lines[:5])).set_index("tiles").fst
    assert list(fst.index) == [12, 24, 36, 48]
    assert 0 < fst[12] < fst[24] < fst[48] > 1.5 * fst[12]
    assert float(lines[5].removeprefix("Mantel p")) < 0.01
    assert 0 < float(lines[7].split(",")[-1]) < fst[48]


def test_selection_is_found_on_a_gene_that_matters_and_not_on_a_silent_one(biotope):
    printed = run_script(biotope, recipe("A selection gradient from the pedigree"))
    gradient = printed_table(printed, skiprows=1, names=["gene", "slope", "error"])
    assert gradient.slope.best_temperature > 5 * gradient.error.best_temperature > 0
    assert abs(gradient.slope.seed_wing) < gradient.slope.best_temperature / 3

    births = pandas.read_csv(biotope.folder / "births.csv")
    cohort, late = births.id[births.tick <= 1000], births[births.tick > births.tick.max() - 100]
    assert not cohort.isin([*late.parent1, *late.parent2]).any()


def test_the_example_of_fitness_counts_every_life_to_its_end(biotope):
    manual = plain((SOURCE / "man/biotope.1").read_text())
    (script,) = (example for example in examples(manual) if "young.csv" in example)
    by_size = printed_table(run_script(biotope, script))
    born, young = by_size.offspring_count, by_size.offspring_count * by_size.offspring_mean

    deaths = biotope.rows("export", "deaths", *script.split()[2:7])
    cohort = [int(row["offspring"]) for row in deaths if int(row["birth_tick"]) <= 10000]
    assert (born.sum(), round(young.sum())) == (len(cohort), sum(cohort))


@pytest.mark.parametrize(
    ("title", "shows"),
    [
        ("A live plot with gnuplot", r"creatures \*+.*food #+"),
        ("A summary with Miller", r"mean_size_mean.*\n0 .*\n0\.5 .*\n1 "),
        ("Loading into pandas", r"food.rate +0.1 +0.2\n.*\n2000 +[\d.]+ +[\d.]+"),
        ("Loading into R", r"food.rate +creatures\n1 +0.1 +[\d.]+\n2 +0.2 +[\d.]+"),
        ("Independent contrasts with ape", r"Min\..*Max\. *\n[-\d.e ]+\n$"),
        ("Population structure with PLINK", r"#IID\tPC1\tPC2\n(\d+\t[-\d.e]+\t[-\d.e]+\n){9}"),
    ],
)
def test_a_recipe_runs(biotope, title, shows):
    # As in a user's shell, a plot that comes before the first row fails, and the next goes on.
    assert re.search(shows, run_script(biotope, f"set +e\n{recipe(title)}"), re.S)


def serve_hosts(biotope, hosts):
    """Makes `ssh HOST` reach an sshd of the test's own, through a pipe, in the folder HOST."""
    folder = biotope.folder
    (folder / "bin").mkdir()
    subprocess.run(
        ["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", folder / "key"], check=True
    )
    if os.getuid() == 0:
        os.makedirs("/run/sshd", exist_ok=True)
    for host in hosts:
        (folder / host).mkdir()
        (folder / host / "sshd_config").write_text(
            f"HostKey {folder}/key\nAuthorizedKeysFile {folder}/key.pub\nStrictModes no\n"
            f"ForceCommand cd {folder}/{host} && HOME=$PWD PATH={folder}/bin:$PATH "
            'sh -c "$SSH_ORIGINAL_COMMAND"\n'
        )
    (folder / "known_hosts").write_text("* " + (folder / "key.pub").read_text())
    (folder / "ssh_config").write_text(
        f"ProxyCommand /usr/sbin/sshd -i -f {folder}/%h/sshd_config\nUser {getpass.getuser()}\n"
        f"IdentityFile {folder}/key\nIdentityAgent none\nUserKnownHostsFile {folder}/known_hosts\n"
        "BatchMode yes\nKexAlgorithms curve25519-sha256\n"
    )
    ssh = folder / "bin/ssh"
    ssh.write_text(f'#!/bin/sh\nexec {shutil.which("ssh")} -F {folder}/ssh_config "$@"\n')
    ssh.chmod(0o755)
    (folder / "hosts.txt").write_text("\n".join(hosts) + "\n")


def test_the_recipe_for_ssh_hosts(biotope):
    serve_hosts(biotope, ["north", "south"])
    script = recipe("A sweep over SSH hosts")
    run_script(biotope, script)
    assert len(list(biotope.folder.glob("*th/far/parts/*"))) == 6
    biotope("sweep", *shlex.split(script.splitlines()[0].replace("far", "near"))[2:])
    for name in ("runs.csv", "stats.csv"):
        far, near = ((biotope.folder / place / name).read_text() for place in ("far", "near"))
        assert far == near


def test_the_slurm_script_makes_a_shard_a_task(biotope):
    script = f"sh {SOURCE}/share/sweep.sbatch forager --out d --seeds 1-5 --ticks 1"
    array = "SLURM_ARRAY_TASK_MIN=0 SLURM_ARRAY_TASK_STEP=2 SLURM_ARRAY_TASK_COUNT=3"
    run_script(biotope, f"{array} SLURM_ARRAY_TASK_ID=2 {script}")
    assert sorted(os.listdir(biotope.folder / "d/parts")) == ["2", "5"]
    assert run_script(biotope, f"{script}; cat d/runs.csv").count(",done,") == 5
