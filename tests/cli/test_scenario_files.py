"""Scenario and genome files as people type them."""

import codecs
import subprocess

import pytest

PLAIN = """// A tank
base = "forager";
seed = 7;
world = { width = 250; wrap = false; };
food = { rate = 0.5; };
events = ( "10 cull 0.5", "20 set food.energy=200" );
"""


def edited(old, new):
    assert old in PLAIN
    return PLAIN.replace(old, new)


def config(biotope, content, *args, status=0):
    data = content if isinstance(content, bytes) else content.encode()
    (biotope.folder / "tank.cfg").write_bytes(data)
    return biotope("export", "config", "tank.cfg", *args, status=status)


SAME = {
    "mark and CRLF": codecs.BOM_UTF8 + PLAIN.replace("\n", "\r\n").encode(),
    "CR": PLAIN.replace("\n", "\r"),
    "any bytes in comments": b"/* \xff\x93 */ // \xe2\x80\n" + PLAIN.encode() + b"#\xf0",
    "Latin-1 comment": edited("tank", "r\u00e9servoir").encode("latin-1"),
    "German quotes": edited('"10 cull 0.5"', "\u201e10 cull 0.5\u201c"),
    "mixed quotes": edited('"forager"', '"forager\u201d'),
    "single quotes": PLAIN.replace('"', "'"),
    "no quotes": edited('"forager"', "forager"),
    "joined texts": edited('"forager"', '"for"\n "ager"'),
    "odd spaces": edited(" = ", "\u00a0=\t"),
    "capitals": PLAIN.upper().replace("CULL", "cull").replace("SET FOOD.ENERGY", "set food.energy"),
    "no semicolons": PLAIN.replace(";", ""),
    "commas and colons": PLAIN.replace(";", ",").replace(" = ", ": "),
    "no equals before a group": edited("world = {", "world {"),
    "dotted key": edited("food = { rate = 0.5; }", "food.rate = 0.5"),
    "a group in two parts": edited("250;", "250; }; world = {"),
    "square brackets and a last comma": edited('200" )', '200",\n]').replace("(", "["),
    "comments": edited("0.5;", '0.5/* " { */; # } "\n') + "# the end",
    "spellings of numbers": edited("7", "0x7L").replace("250", "+2.5e2").replace("0.5;", ".50;"),
    "real for whole": edited("7", "7.0"),
    "quoted number": edited("250", '"250"'),
    "no for false": edited("false", "No"),
    "model and base": 'model = "forager";' + PLAIN,
}


@pytest.mark.parametrize("content", SAME.values(), ids=SAME)
def test_other_forms_read_the_same(biotope, content):
    expected = config(biotope, PLAIN).stdout
    for line in ("seed = 7;", "width = 250;", "wrap = false;", "rate = 0.5;", '"10 cull 0.5",'):
        assert line in expected
    assert config(biotope, content).stdout == expected


REFUSED = [
    (edited("rate", "rtae"), 5, "did you mean food.rate?"),
    (edited("seed", "sede"), 3, "did you mean seed?"),
    (edited("0.5;", "0,5;"), 5, "write 0.5"),
    (edited("250", "1,250"), 4, "comma"),
    (edited("250", "1 250"), 4, '"250" has no ='),
    (edited("250", "1e999"), 4, "world.width"),
    (edited("250", "."), 4, "not a number"),
    (edited("250", "nan"), 4, "not a number"),
    (edited("250", "3000000000"), 4, "to 100000"),
    (edited("250", "( 1, 2 )"), 4, "world.width takes a number"),
    (edited("250", ""), 4, "width has no value"),
    (edited("7;", ""), 3, "seed has no value"),
    (edited("false", "maybe"), 4, "true or false"),
    (edited("7", "-7"), 3, "seed takes a whole number from 0"),
    (edited("7", "7.5"), 3, "seed takes a whole number"),
    (edited("7", str(2**63)), 3, "seed takes a whole number"),
    (edited("7;", "7; /* or 8"), 3, "the comment is never closed"),
    (edited("7;", '7; "'), 3, "the quote is never closed"),
    (edited("7;", "7;\0"), 3, "NUL"),
    (edited("0.5; }", "0.5;"), 5, "the group is never closed"),
    (edited("0.5; }", "0.5; )"), 5, "end it with }"),
    (edited('0.5",', '0.5"\n'), 7, "a comma is missing"),
    (edited(' "20 set food.energy=200" ', '\n"20 set food.enrgy=200"\n\n'), 7, "food.energy?"),
    (edited("10 cull", "10 cul"), 6, "did you mean cull?"),
    (edited("food.energy=200", "world.width=200"), 6, "world.width"),
    (edited("10 cull 0.5", "10 release gone.genome 1 1 1"), 6, "gone.genome"),
    (edited('"forager"', '"forgaer"'), 2, "did you mean forager?"),
    (edited('base = "forager"', 'model = "forgaer"'), 2, "did you mean forager?"),
    (edited('"forager"', '"tank.cfg"'), 2, "circle"),
    (edited('"forager"', '"."'), 2, "no such file"),
    (PLAIN + 'model = "meadow";', 7, "the base is a forager"),
    (PLAIN + "Seed = 8;", 7, "seed is set twice"),
    (PLAIN + "food.rate = 1;", 7, "food.rate is set twice; remove this or the one on line 5"),
    (PLAIN + "};", 7, "closes nothing"),
    (PLAIN + '@include "other.cfg"', 7, "use base"),
    (PLAIN + "a = " + "{ a = " * 17, 7, "the limit is 16"),
    (PLAIN + "a = 1; " * 20000, 7, "the limit is 500"),
    (PLAIN + "a = (" + "1," * 1000000 + ")", 7, "the limit is 1000000"),
]


@pytest.mark.parametrize(("content", "line", "says"), REFUSED, ids=[says for *_, says in REFUSED])
def test_a_fault_is_named_with_its_line(biotope, content, line, says):
    done = config(biotope, content.replace("\n", "\r\n"), status=2)
    assert done.stdout == ""
    assert done.stderr.startswith(f"biotope: tank.cfg:{line}: ")
    assert says in done.stderr


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_another_encoding_is_refused_with_the_command_that_mends_it(biotope, encoding):
    name = "it's $(mine).cfg"
    (biotope.folder / name).write_bytes(edited('"forager"', "\u201cforager\u201d").encode(encoding))
    message = biotope("export", "config", name, status=2).stderr
    assert "not UTF-8" in message
    subprocess.run(message[message.index("iconv") :], shell=True, cwd=biotope.folder, check=True)
    assert biotope.hash(name + ".utf8") == (config(biotope, PLAIN) and biotope.hash("tank.cfg"))


def test_what_is_no_scenario_is_refused(biotope):
    assert "tank.cfg: a scenario needs model or base" in config(biotope, "", status=2).stderr
    assert "the limit is 16 MB" in config(biotope, PLAIN + " " * 2**24, status=2).stderr
    assert "Is a directory" in biotope("run", ".", status=2).stderr
    assert "the limit is 16 MB" in biotope("run", "/dev/zero", status=2).stderr


@pytest.mark.parametrize("seed", [5000000000, 2**63 - 1])
def test_a_large_seed_is_kept_whole(biotope, seed):
    written = config(biotope, edited("7", str(seed))).stdout
    assert f"seed = {seed}L;" in written
    assert written == config(biotope, PLAIN, "--seed", seed).stdout


def test_a_scenario_may_come_down_a_pipe(biotope):
    piped = biotope("export", "config", "/dev/stdin", input=PLAIN).stdout
    assert piped == config(biotope, PLAIN).stdout


def test_every_scenario_reads_back_from_its_config(biotope):
    for line in biotope("list").stdout.splitlines():
        written = biotope("export", "config", line.split()[0], "--seed", 1).stdout
        assert config(biotope, written).stdout == written


def test_bases_and_genomes_are_found_beside_the_file(biotope):
    lab = biotope.folder / "lab"
    lab.mkdir()
    (lab / "tank.cfg").write_text(PLAIN)
    (lab / "big one.genome").write_bytes("SIZE: 9e1\r".encode("utf-8-sig"))
    (lab / "top.cfg").write_text("base = tank; events = (\"10 release 'big one.genome' 4 9 9\")")
    args = ["lab/top.cfg", "--ticks", 30]
    events = biotope.rows("export", "events", *args, "--where", "kind == intervention")
    assert [event["detail"].split()[0] for event in events] == ["cull", "release", "set"]
    species = biotope.rows("export", "species", *args, "--where", "name == 'big one'")
    assert [row["population"] for row in species] == ["4"]

    whole, original = biotope("export", "config", *args).stdout, biotope("run", *args).stdout
    assert "size = 90;" in whole
    (biotope.folder / "alone.cfg").write_text(whole)
    assert biotope("run", "alone.cfg").stdout == original


def test_a_genome_that_changes_does_not_rewrite_the_past(biotope):
    genome = biotope.folder / "g"
    genome.write_text("size = 11;")
    biotope("run", "forager-evolving", "--at", "1 release g 2 5 5", "--ticks", 5, "--save", "s")
    genome.write_text("size = 22;")
    args = ["s", "--at", "6 release g 2 5 5", "--ticks", 5]
    expected = biotope.hash(*args)
    written = biotope("export", "config", *args).stdout
    assert "size = 11;" in written and "size = 22;" in written
    (biotope.folder / "replay.cfg").write_text(written)
    assert biotope.hash("replay.cfg", "--ticks", 10) == expected


@pytest.mark.parametrize(
    ("content", "says"),
    [
        ("", "g: the file holds no genome"),
        ("\nsise = 3;", "g:2: no such setting: sise; did you mean size?"),
        ("wings = 2;", "g:1: no such setting: wings; biotope export genome"),
        ("size = 101;", "g:1: size"),
        ('model = "zoo";', "g:1: this is a genome for zoo"),
    ],
)
def test_a_bad_genome_is_refused(biotope, content, says):
    (biotope.folder / "g").write_text(content)
    assert says in biotope("run", "forager", "--at", "5 release g 1 1 1", status=2).stderr


HERD = """base = "meadow";
species = (
    { name = "moss, \\"wet\\""; },
    {
        name = "fern";
        child_radius = 99;
    }
);
"""


def test_what_a_model_refuses_is_traced_to_its_line(biotope):
    assert "tank.cfg:6: fern has a child_radius" in config(biotope, HERD, status=2).stderr
    twins = HERD.replace('moss, \\"wet\\"', "Fern")
    assert "tank.cfg:5: two of species" in config(biotope, twins, status=2).stderr
    nameless = HERD.replace('name = "fern";', "")
    assert "tank.cfg:4: each item of species" in config(biotope, nameless, status=2).stderr


def test_a_list_replaces_that_of_the_base_and_a_key_changes_one_member(biotope):
    def founders(content):
        written = config(biotope, content, "--seed", 1).stdout
        assert config(biotope, written).stdout == written
        rows = biotope.rows("export", "params", "tank.cfg")
        return {row["name"]: row["value"] for row in rows if row["name"].endswith(".founders")}

    assert list(founders(HERD.replace("99", "1"))) == [
        'species.moss, "wet".founders',
        "species.fern.founders",
    ]
    before = founders('base = "meadow";')
    after = founders('base = "meadow"; species = { Spider = { founders = 3; }; };')
    assert before != after == {**before, "species.spider.founders": "3"}


def test_two_alleles_may_be_a_list(biotope):
    (biotope.folder / "g").write_text("size = [0.25, 0.5]; lifespan = 0.75/1;")
    written = biotope("export", "config", "--set", "world.width=16", "--at", "1 release g 1 1 1")
    assert 'size = "0.25/0.5";' in written.stdout and 'lifespan = "0.75/1";' in written.stdout
