#include <string.h>

#include "engine/intervention/action.h"
#include "models/forager/forager.h"
#include "unit/unit.h"

static struct world *crowd(void)
{
    return unit_world(&forager_model, 1, SETTINGS("start.creatures=100"));
}

static const char *last_event(const struct world *world)
{
    return world->events.detail[world->events.rows.count - 1];
}

START_TEST(a_bad_action_is_refused_before_the_run)
{
    static const char *const cases[][2] = {
        { "cul 0.5", "did you mean cull?" },
        { "cull", "write cull FRACTION" },
        { "cull 1.5", "from 0 to 1" },
        { "cull 0,5", "write 0.5" },
        { "cull 0.5 diet carnivor", "did you mean carnivore?" },
        { "cull 0.5 all", "starts with \"where\"" },
        { "kill 3 4", "too much" },
        { "set food.raet=1", "did you mean food.rate?" },
        { "set world.width=50", "cannot change" },
        { "set food.rate", "no '='" },
        { "edit 1 size=101", "from 1 to 100" },
        { "release big.cfg 5 1 1", "has not been read" },
        { "seed -1", "out of range" },
        { "kill 1\nkill 2", "control character" },
        { "", "no action" },
    };
    struct scenario *scenario = scenario_create(&forager_model);
    struct error error;

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ck_assert(!scenario_add_intervention(scenario, 5, cases[i][0], false, &error));
        ck_assert_msg(strstr(error.text, cases[i][1]), "%s", error.text);
    }
    ck_assert_uint_eq(scenario->intervention_count, 0);
    ck_assert(scenario_add_intervention(scenario, 5, "set creature.speed=500", false, &error));
    ck_assert(!scenario_check(scenario, &error));
    scenario_free(scenario);
}
END_TEST

START_TEST(a_cull_takes_exactly_its_share)
{
    struct world *world = crowd();

    unit_act(world, "Cull 25%");
    ck_assert_int_eq(world->tally.alive, 75);
    ck_assert_str_eq(last_event(world), "Cull 25% (25 died)");
    unit_act(world, "cull 1 diet carnivores");
    ck_assert_int_eq(world->tally.alive, 75);
    unit_act(world, "cull 0.2 species 1");
    ck_assert_int_eq(world->tally.alive, 60);
    world_free(world);
}
END_TEST

START_TEST(one_that_cannot_act_is_logged)
{
    struct world *world = crowd();
    struct organism organism;

    unit_act(world, "kill #7");
    ck_assert(!organism_find(world, 7, &organism));
    unit_act(world, "edit 7 size=3");
    ck_assert_str_eq(last_event(world),
                     "edit 7 size=3 (not done: no living organism has the id 7)");
    world_free(world);
}
END_TEST

START_TEST(actions_follow_their_tick_in_list_order)
{
    static const char *const lines[] = { "9 set food.rate=7", "3: set food.rate = 1000",
                                         "3 set food.rate=\u201c20\u201d" };
    struct world *world =
        unit_world(&forager_model, 1, SETTINGS("start.creatures=0", "start.food=0", "food.rate=0"));
    char action[ACTION_SIZE];
    struct error error;
    int64_t tick;

    for (size_t i = 0; i < COUNT_OF(lines); i++)
        ck_assert(action_split_tick(lines[i], &tick, action, &error) &&
                  scenario_add_intervention(world->scenario, tick, action, i == 0, &error));
    unit_run(world, 3);
    ck_assert_double_eq(unit_stat(world, "food"), 0);
    unit_run(world, 1);
    ck_assert_double_eq(unit_stat(world, "food"), 20);
    scenario_drop_typed(world->scenario, world->tally.actions_done);
    unit_run(world, 10);
    ck_assert_double_eq(unit_stat(world, "food"), 220);
    world_free(world);
}
END_TEST

START_TEST(another_seed_gives_another_future)
{
    struct world *worlds[2] = { crowd(), crowd() };

    unit_act(worlds[1], "seed 2");
    unit_run(worlds[0], 2000);
    unit_run(worlds[1], 2000);
    ck_assert_uint_ne(rows_hash(&world_population(worlds[0], 0)->rows),
                      rows_hash(&world_population(worlds[1], 0)->rows));
    world_free(worlds[0]);
    world_free(worlds[1]);
}
END_TEST

void unit_add_tests(TCase *tests)
{
    tcase_add_test(tests, a_bad_action_is_refused_before_the_run);
    tcase_add_test(tests, a_cull_takes_exactly_its_share);
    tcase_add_test(tests, one_that_cannot_act_is_logged);
    tcase_add_test(tests, actions_follow_their_tick_in_list_order);
    tcase_add_test(tests, another_seed_gives_another_future);
}
