"""No world, future, notice or file is lost without the user's word."""

import csv
import shlex
import shutil
import signal

import pytest

FORAGER = ("forager-steady", "--seed", "1")


def exported_hash(biotope, screen, name):
    screen.type(f":export hash {name}\r")
    screen.expect(f"Wrote {name}")
    return (biotope.folder / name).read_text().strip()


@pytest.fixture
def homeless(biotope, link):
    """A played world that has no state folder to be saved in."""
    (biotope.folder / "file").touch()
    screen = link(*FORAGER, "--paused", env={"XDG_STATE_HOME": str(biotope.folder / "file")})
    screen.expect("will not be kept")
    screen.type(">")
    screen.expect_tick(100)
    return screen


@pytest.mark.parametrize("keys", ["q", ":quit\r", "\x03", ":restart 2\r", ":open zoo\r"])
def test_every_way_of_leaving_asks_if_the_world_cannot_be_saved(homeless, keys):
    homeless.type(keys)
    homeless.expect(r"\(y/n\)")
    homeless.type("n.")
    homeless.expect_tick(101)
    homeless.type(keys)
    homeless.expect(r"\(y/n\)")
    homeless.type("y")
    if keys.startswith((":restart", ":open")):
        homeless.expect_tick(0)
    else:
        homeless.finish()


def test_a_second_ctrl_c_does_not_ask(homeless):
    homeless.type("\x03")
    homeless.expect(r"\(y/n\)")
    homeless.process.send_signal(signal.SIGINT)
    assert homeless.finish()[0] != 0


def test_a_world_that_was_saved_elsewhere_is_left_without_a_question(biotope, homeless):
    homeless.type(":save other.save\rq")
    status, message = homeless.finish()
    assert status == 0
    assert "saved tick 100 to" in message
    assert biotope.hash("other.save") == biotope.hash(*FORAGER, "--ticks", 100)


def test_a_save_whose_folder_has_gone_is_not_dropped_unasked(biotope, watch):
    folder = biotope.folder / "gone"
    folder.mkdir()
    screen = watch(*FORAGER, "--save", "gone/w.save")
    shutil.rmtree(folder)
    screen.type(">q")
    screen.expect(r"quit!\s+leaves")
    screen.type(":save other.save\r:quit!\r")
    screen.expect_end()
    assert biotope.hash("other.save") == biotope.hash(*FORAGER, "--ticks", 100)


def test_restarts_do_not_push_out_a_played_world(biotope, watch):
    screen = watch(*FORAGER)
    screen.type(":goto 500\r" + "".join(f":restart {seed}\r" for seed in range(2, 12)) + "q")
    screen.expect_end()
    assert watch("resume").paused_tick() == 500


def test_one_key_returns_to_the_furthest_tick_even_after_a_resume(watch):
    screen = watch(*FORAGER)
    screen.type(":goto 900\r:goto 100\r")
    screen.expect(r"\A.*tick 100 of 900 (.*\n)+.*F furthest")
    screen.type("q")
    screen.expect_end()
    screen = watch("resume")
    screen.expect("tick 100 of 900")
    screen.type("F")
    screen.expect("tick 900  +paused")
    screen.expect_no("F furthest")


def test_undo_restores_the_future_that_an_intervention_dropped(biotope, watch):
    screen = watch(*FORAGER, size=(160, 30))
    screen.type(":goto 200\r:cull 0.5\r:goto 400\r")
    before = exported_hash(biotope, screen, "before")
    screen.type(":goto 100\r:cull 0.2\r")
    screen.expect('drops "200 cull 0.5"')
    screen.type(":undo\r")
    screen.expect("tick 100 of 400")
    screen.type("F")
    assert exported_hash(biotope, screen, "after") == before
    screen.type(":undo\r:undo\r")
    screen.expect("no intervention of yours")


def test_a_typed_repeat_is_completed_goes_on_and_is_undone_as_one(biotope, watch):
    screen = watch(*FORAGER, size=(160, 30))
    screen.type(":goto 400\r")
    untouched = exported_hash(biotope, screen, "untouched")
    screen.type(":goto 100\r:eve\t50 un\t300 cu\t0.5 wh\tgenera\t< 9\r:goto 400\r")
    repeat = "100 every 50 until 300 cull 0.5 where generation < 9"
    scripted = biotope.hash(*FORAGER, "--at", repeat, "--until", 400)
    assert exported_hash(biotope, screen, "culled").strip() == scripted != untouched.strip()
    screen.type(":undo\r")
    screen.expect("took back")
    screen.type("F")
    assert exported_hash(biotope, screen, "after") == untouched


def table_ticks(path):
    with path.open() as file:
        return [int(row["tick"]) for row in csv.DictReader(file)]


def test_a_table_file_is_cut_back_without_a_question(biotope, watch):
    table = ("--every", "100", "--columns", "tick,creatures")
    screen = watch(*FORAGER, "--table", "stats=t.csv", *table)
    screen.type(">>><<:cull 0.9\r>q")
    screen.expect_end()
    unbroken = biotope("run", *FORAGER, "--at", "100 cull 0.9", "--ticks", 200, *table)
    assert (biotope.folder / "t.csv").read_text() == unbroken.stdout


@pytest.mark.parametrize("keys", ["<:cull 0.5\r", "<:undo\r", "<elA"], ids=["cull", "undo", "edit"])
@pytest.mark.parametrize("answer", "yn")
def test_it_asks_before_a_pipe_gets_two_futures(biotope, tmux, keys, answer):
    world = ("forager-evolving", "--seed", "1", "--paused", "--table", "stats", "--every", "50")
    command = shlex.join([biotope.path, *world])
    screen = tmux("sh", "-c", f"{command} | cat > rows.csv; echo finished; cat")
    screen.expect_tick(0)
    screen.type(f">:cull 0.1\r>{keys}")
    screen.expect(r"piped table(.*\n)+.*\(y/n\)")
    screen.type(f"{answer}:goto 200\rq")
    screen.expect("finished")
    ticks = table_ticks(biotope.folder / "rows.csv")
    assert ticks.count(200) == (2 if answer == "y" else 1)


def test_a_notice_outlasts_keys_and_reaches_standard_error_if_unread(link):
    ats = [word for id in range(9000, 9006) for word in ("--at", f"5 kill {id}")]
    screen = link(*FORAGER, "--paused", *ats, "--at", "5000 cull 0.5")
    screen.expect_tick(0)
    screen.type(">..")
    screen.expect_tick(102)
    screen.expect("kill 9000")
    assert "kill 9005" not in screen.text()
    screen.type("q")
    message = screen.finish()[1]
    assert "kill 9005" in message
    assert "cull 0.5" in message


def test_waiting_notices_get_their_turn_while_paused(link):
    ats = [word for id in range(9000, 9005) for word in ("--at", f"5 kill {id}")]
    screen = link(*FORAGER, "--paused", *ats, size=(160, 24))
    screen.expect_tick(0)
    screen.type(">")
    screen.expect("kill 9004")
    screen.type("q")
    assert "kill 9000" not in screen.finish()[1]


def test_save_replaces_its_own_past_and_anything_else_only_when_forced(biotope, watch):
    biotope("run", "zoo", "--ticks", 1, "--save", "other.save")
    screen = watch(*FORAGER)
    screen.type(">:save mine.save\r>q")
    screen.expect_end()
    screen = watch("resume")
    screen.type(":save mine.save\r")
    screen.expect("Saved tick 200 to mine.save")
    screen.type(":save other.save\r")
    screen.expect("holds another world")
    screen.type(":save! other.save\r")
    screen.expect("Saved tick 200 to other.save")


@pytest.mark.parametrize("command", ["export! stats", "write!"])
def test_not_even_a_forced_write_replaces_a_world_or_a_live_table(biotope, watch, command):
    biotope("run", *FORAGER, "--ticks", 1, "--save", "old.save")
    (biotope.folder / "mine.cfg").write_text('base = "forager-evolving";\n')
    (biotope.folder / "alias").symlink_to("old.save")
    screen = watch("mine.cfg", "--table", "stats=t.csv", "--save", "new.save")
    for name in "old.save", "alias", "new.save", "mine.cfg", "t.csv":
        screen.type(f":{command} {name}\r")
        screen.expect(f"{name}.*; name another file")
    assert biotope.hash("old.save") == biotope.hash(*FORAGER, "--ticks", 1)


def test_a_scenario_that_was_opened_at_the_prompt_is_never_replaced(biotope, watch):
    scenario = biotope.folder / "pond.cfg"
    scenario.write_text('base = "forager";')
    screen = watch(*FORAGER)
    screen.type(":open pond.cfg\r:restart 2\r:export! stats pond.cfg\r")
    screen.expect("holds a world")
    screen.type(":save! pond.cfg\r")
    screen.expect("the scenario that you opened")
    assert scenario.read_text() == 'base = "forager";'


@pytest.mark.parametrize("undo", [False, True])
def test_tables_that_missed_a_fork_are_cut_back_by_the_next_run(biotope, watch, undo):
    tables = ("--table", "stats:10=stats.csv", "--table", "deaths=deaths.csv")
    biotope("run", *FORAGER, "--until", 1000, "--save", "w", *tables)
    screen = watch("resume", "w")
    screen.type(":goto 505\r")
    screen.expect_tick(505)
    screen.type(":cull 0.5\r" + ":undo\r" * undo + ":goto 700\r")
    screen.expect_tick(700)
    screen.type("q")
    screen.expect_end()
    biotope("run", "--until", 1500, "--save", "w", "--continue", *tables)
    files = [biotope.folder / "stats.csv", biotope.folder / "deaths.csv"]
    mended = [file.read_text() for file in files]
    biotope("run", *FORAGER, "--until", 1500, *([] if undo else ["--at", "505 cull 0.5"]), *tables)
    assert mended == [file.read_text() for file in files]
