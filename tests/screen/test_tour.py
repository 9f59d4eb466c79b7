"""The news, the keys that go to it, and the tour."""

import re


def test_the_planet_opens_on_a_hunt_and_then_a_new_species_with_its_history_untouched(
    biotope, tmux
):
    world = ["planet", "--seed", "1", "--set", "world.width=64", "--set", "world.height=32"]
    screen = tmux(biotope.path, *world, "--save", "world")
    screen.expect(r"following(.*\n)+ A (hunt|birth): .*(will catch|is about to breed)")
    screen.expect(r"A (hunt|birth): .*(has killed|has had young)")
    name = screen.expect(r"The first new species: ([^,]+),")[1]
    screen.press("Space")
    tick = screen.paused_tick()
    screen.expect(r"paused +20/s(.*\n)+ space run")
    screen.press("q")
    screen.expect_end()
    assert biotope.hash("world") == biotope.hash(*world, "--until", tick)
    origins = biotope.rows("export", "events", "world", "--where", "kind == speciation")
    assert name in [event["detail"].split(":")[0] for event in origins]


def place_of(row):
    return f"{int(float(row['x']))},{int(float(row['y']))}"


def test_a_new_species_is_shown_by_a_living_member_and_the_footer_gives_its_tile(biotope, tmux):
    world = ["planet", "--seed", "1", "--set", "world.width=64", "--set", "world.height=32"]
    splits = ["--table", "events", "--where", "kind == speciation"]
    first = biotope.rows(
        "run", *world, "--ticks", 20000, "--stop-when", "animal_species > 2", *splits
    )[0]
    # This kills whichever member the tour chose, and leaves those born since.
    cull = f"{int(first['tick']) + 30} cull 1 where species == {first['species']} and age >= 30"
    screen = tmux(biotope.path, *world, "--at", cull)
    assert "heir" not in screen.expect(r"following(.*\n)+ The first new species").string
    screen.press("Space")
    tick = screen.paused_tick()
    member = screen.expect(r"╭ #(\d+)")[1]
    run = ["run", *world, "--at", cull, "--until", tick, "--every", tick]
    its = ["--where", f"id == {member}"]
    [row] = biotope.rows(*run, "--table", "organisms", *its) or biotope.rows(
        *run, "--table", "deaths", *its
    )
    assert row["species"] == first["species"]
    screen.expect(rf"╰ {place_of(row)}  ")


def test_the_footer_gives_the_tile_on_which_a_followed_creature_died(biotope, watch, planet):
    founders = biotope.rows("run", *planet, "--ticks", 0, "--table", "organisms")
    starts = {row["id"]: place_of(row) for row in founders}
    deaths = biotope.rows("run", *planet, "--ticks", 40, "--table", "deaths")
    death = next(row for row in deaths if starts.get(row["id"]) not in (None, place_of(row)))
    screen = watch(*planet)
    screen.type(f":find #{death['id']}\rf")
    screen.expect(rf"following(.*\n)+╰ {starts[death['id']]}  ")
    screen.type(":goto 40\r")
    screen.expect(rf"died at tick(.*\n)+╰ {place_of(death)}  ")


def test_a_speed_or_a_pause_from_the_command_line_keeps_the_tour_off(biotope, tmux):
    world = ["planet", "--set", "world.width=32", "--set", "world.height=16"]
    for option, state in (["--speed", "7"], "running +7/s"), (["--paused"], "paused +20/s"):
        screen = tmux(biotope.path, *world, *option)
        screen.expect(rf"{state}(.*\n)+.*q quit")


def test_every_model_can_be_toured_until_a_key_takes_over(watch, world):
    screen = watch(*world, "--speed", "3")
    screen.type("Y")
    screen.expect(r"following(.*\n)+ A (hunt|birth): .*\n.*any key takes over")
    screen.type("Y")
    screen.expect(r"running +3/s(.*\n)+.*q quit")


def test_going_to_a_hunt_replays_it_and_gives_the_pause_back(biotope, watch):
    world = ("meadow", "--seed", "1")
    screen = watch(*world, size=(120, 40))
    screen.type(":goto 60\r")
    screen.expect(r"A hunt: a spider has killed a grasshopper +! go there")
    screen.type("!")
    screen.expect(r"tick \d+ of 60 (.*\n)+ A hunt: .*will catch")
    tick = screen.paused_tick()
    hunter = re.search(r"╭ #(\d+)", screen.text())[1]
    deaths = biotope.rows("run", *world, "--ticks", 60, "--table", "deaths")
    assert (str(tick), hunter) in [(death["tick"], death["killer"]) for death in deaths]


def test_the_greater_news_comes_first(watch):
    screen = watch("meadow", "--seed", "1", "--at", "5 cull 1 diet carnivore", "--at", "6 cull 0.1")
    screen.type(":goto 8\r")
    screen.expect("spider, the last hunter, has died out")
    screen.type(".")
    screen.expect("An intervention: cull")
    screen.type(":goto 2\r")
    screen.expect_no("An intervention")


def test_running_on_stops_at_the_next_thing_worth_seeing(watch):
    screen = watch("forager-steady", "--seed", "1", "--at", "300 set food.rate=0.2")
    screen.type("]")
    screen.expect_tick(301)
    screen.expect(r"paused +50/s(.*\n)+ An intervention: set food.rate")
