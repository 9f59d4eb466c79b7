/* Forks, :undo and the furthest tick, and the table files that must follow them. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "io/file.h"
#include "models/registry.h"
#include "runner/runner.h"
#include "unit/unit.h"

enum { TABLES = 3, SEEDS = 30, MOVES = 40, LAST_TICK = 900 };

static const char *const files[TABLES] = { "stats.csv", "deaths.csv", "events.csv" };
static const char death_columns[] = "tick,id,cause,energy,size";
static char folder[64];
static struct error error;

static void enter_folder(void)
{
    snprintf(folder, sizeof folder, "/tmp/biotope-future-XXXXXX");
    ck_assert(mkdtemp(folder) && chdir(folder) == 0);
}

static void remove_folder(void)
{
    for (size_t i = 0; i < TABLES; i++)
        remove(files[i]);
    remove("world");
    rmdir(folder);
}

#define MUST(done) ck_assert_msg(done, "%s", error.text)

static struct runner *open_world(void)
{
    static const char *const scripted[] = { "300 cull 0.2",
                                            "100 every 100 until 700 cull 0.05 where x < 300",
                                            "250 set food.energy=450 over 400" };
    static struct stream_plan streams[TABLES] = { { .table = "stats", .every = 7 },
                                                  { .table = "deaths",
                                                    .query.columns = death_columns },
                                                  { .table = "events" } };

    for (size_t i = 0; i < TABLES; i++)
        streams[i].path = files[i];
    const struct run_plan plan = { .models = registry_models(),
                                   .world = "forager-steady",
                                   .has_seed = true,
                                   .seed = 3,
                                   .ats = scripted,
                                   .at_count = COUNT_OF(scripted),
                                   .forever = true,
                                   .streams = streams,
                                   .stream_count = TABLES,
                                   .save_path = "world",
                                   .resume = true,
                                   .rewind_bytes = 64 << 20 };
    struct runner *runner = runner_open(&plan, &error);

    MUST(runner);
    return runner;
}

static struct runner *leave_and_resume(struct runner *runner)
{
    MUST(runner_finish(runner, &error));
    runner_free(runner);
    return open_world();
}

static void seek(struct runner *runner, int64_t tick)
{
    MUST(runner_seek(runner, tick, NULL, NULL, &error));
}

static void assert_files_are_those_of_an_unbroken_run(struct runner *runner)
{
    struct buffer wanted[TABLES] = { 0 };
    const struct stream_plan streams[TABLES] = {
        { .table = "stats", .every = 7, .sink = wanted },
        { .table = "deaths", .query.columns = death_columns, .sink = &wanted[1] },
        { .table = "events", .sink = &wanted[2] }
    };
    struct scenario *scenario = scenario_copy(runner_world(runner)->scenario);

    for (size_t i = 0; i < scenario->intervention_count; i++)
        scenario->interventions[i].typed = false;
    const struct run_plan plan = { .models = registry_models(),
                                   .scenario = scenario,
                                   .forever = true,
                                   .streams = streams,
                                   .stream_count = TABLES };
    struct runner *unbroken = runner_open(&plan, &error);

    seek(unbroken, LAST_TICK + 1);
    seek(runner, LAST_TICK + 1);
    ck_assert(world_hash(runner_world(runner)) == world_hash(runner_world(unbroken)));
    MUST(runner_flush(runner, &error) != RUN_FAILED);
    for (size_t i = 0; i < TABLES; i++) {
        struct buffer found = { 0 };

        MUST(file_read(files[i], 1 << 24, &found, &error));
        ck_assert_msg(strcmp(found.data, wanted[i].data) == 0, "%s differs", files[i]);
        buffer_free(&found);
        buffer_free(&wanted[i]);
    }
    runner_free(unbroken);
    scenario_free(scenario);
}

START_TEST(table_files_hold_the_worlds_own_future_whatever_was_tried)
{
    static const char *const actions[] = { "cull 0.1",
                                           "set food.rate=0.4",
                                           "seed 5",
                                           "every 75 until 800 cull 0.1 where age > 50",
                                           "set food.rate=0.6 over 350",
                                           "every 300 set food.rate=0.5 over 100",
                                           "set food.energy=500",
                                           "move 5 to 20 20 where y > 100" };
    struct random random = random_stream(11, (uint64_t)_i);
    struct runner *runner = open_world();

    for (int i = 0; i < MOVES; i++) {
        const uint64_t move = random_below(&random, 8);

        if (move < 3)
            seek(runner, (int64_t)random_below(&random, 4) * 300);
        else if (move < 4)
            seek(runner, (int64_t)random_below(&random, LAST_TICK));
        else if (move < 6)
            runner_intervene(runner, actions[random_below(&random, COUNT_OF(actions))], &error);
        else if (move < 7)
            runner_undo(runner, NULL, NULL, &error);
        else
            runner = leave_and_resume(runner);
        ck_assert(!runner_would_splice(runner) && !runner_undo_would_splice(runner));
    }
    assert_files_are_those_of_an_unbroken_run(runner);
    runner_free(runner);
}

static uint64_t hash_at(struct runner *runner, int64_t tick)
{
    seek(runner, tick);
    return world_hash(runner_world(runner));
}

static void act_at(struct runner *runner, int64_t tick, const char *action)
{
    seek(runner, tick);
    MUST(runner_intervene(runner, action, &error));
}

START_TEST(undo_restores_each_future_in_turn_also_after_a_save)
{
    struct runner *runner = open_world();
    const uint64_t untouched = hash_at(runner, 600);

    act_at(runner, 200, "cull 0.5");
    act_at(runner, 300, "set food.rate=0.3");
    const uint64_t first = hash_at(runner, 800);
    while (runner_take_notice(runner))
        ;
    act_at(runner, 0, "cull 0.3");
    ck_assert_ptr_nonnull(strstr(runner_take_notice(runner), "drops \"200 cull 0.5\" and 1 later"));
    ck_assert(hash_at(runner, 800) != first);
    if (_i)
        runner = leave_and_resume(runner);

    MUST(runner_undo(runner, NULL, NULL, &error));
    ck_assert_int_eq(runner_world(runner)->now.tick, 0);
    ck_assert_int_eq(runner_furthest_tick(runner), 800);
    ck_assert(hash_at(runner, 800) == first);
    MUST(runner_undo(runner, NULL, NULL, &error));
    ck_assert_int_eq(runner_furthest_tick(runner), 300);
    MUST(runner_undo(runner, NULL, NULL, &error));
    ck_assert_int_eq(runner_furthest_tick(runner), 600);
    ck_assert(hash_at(runner, 600) == untouched);
    ck_assert(!runner_undo(runner, NULL, NULL, &error));
    runner_free(runner);
}

START_TEST(deaths_keep_their_genes_when_a_checkpoint_already_holds_them)
{
    struct runner *runner = open_world();

    act_at(runner, 20, "cull 0.5");
    runner = leave_and_resume(runner);
    seek(runner, 60);
    act_at(runner, 20, "cull 0.2");
    assert_files_are_those_of_an_unbroken_run(runner);
    runner_free(runner);
}

START_TEST(a_save_made_while_looking_back_knows_the_furthest_tick)
{
    struct runner *runner = open_world();
    const uint64_t furthest = hash_at(runner, 500);
    struct buffer status = { 0 };

    seek(runner, 100);
    runner = leave_and_resume(leave_and_resume(runner));
    ck_assert_int_eq(runner_world(runner)->now.tick, 100);
    ck_assert_int_eq(runner_furthest_tick(runner), 500);
    MUST(runner_describe_save(registry_models(), "world", &status, &error));
    ck_assert_ptr_nonnull(strstr(status.data, "furthest tick is 500"));
    ck_assert(hash_at(runner, 500) == furthest);
    buffer_free(&status);
    runner_free(runner);
}

void unit_add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, enter_folder, remove_folder);
    tcase_add_loop_test(tests, table_files_hold_the_worlds_own_future_whatever_was_tried, 0, SEEDS);
    tcase_add_loop_test(tests, undo_restores_each_future_in_turn_also_after_a_save, 0, 2);
    tcase_add_test(tests, deaths_keep_their_genes_when_a_checkpoint_already_holds_them);
    tcase_add_test(tests, a_save_made_while_looking_back_knows_the_furthest_tick);
}
