/* Each behaviour alone, and then the needs that choose among them. */
#include "unit/planet/stage.h"

#include <stdlib.h>

#include "models/planet/animals/behaviours/behaviours.h"
#include "models/planet/animals/feeding/forage.h"
#include "models/planet/animals/metabolism.h"

static struct world *scene;
static struct planet *state;
static struct animals *herd;
static struct turn turn;
static struct agent agent;

static void set_up(void)
{
    scene = stage_world(SETTINGS(EMPTY_STAGE));
    state = stage_planet(scene);
    herd = &state->animals;
}

static void tear_down(void)
{
    world_free(scene);
}

/* Opens the turn of the animal in row 0. Each `draw` gives other luck. */
static struct agent *think(uint64_t draw)
{
    turn = (struct turn){ .row = 0 };
    agent = (struct agent){
        .planet = state, .params = scene->params, .worker = state->scratch->workers, .tick = 10
    };
    agent_begin_turn(&agent, &turn, draw);
    agent.fullness = (float)animal_fullness(herd, 0);
    agent.upkeep = 1;
    forage_pick_step(&agent);
    forage_assess_food(&agent);
    return &agent;
}

static size_t tile_at(double x, double y)
{
    return land_tile(&state->land, x, y);
}

static size_t add_grazer(double x, double y, double fullness)
{
    return stage_animal(scene, stage_genotype(FOUNDER_GRAZER), x, y, fullness);
}

static size_t add_hunter(double x, double y, double fullness)
{
    return stage_animal(scene, stage_genotype(FOUNDER_HUNTER), x, y, fullness);
}

static int falls_on_hard_ground(double sensitivity)
{
    const size_t model = stage_animal(
        scene, stage_mutant(FOUNDER_GRAZER, GENE_ENVIRONMENTAL_SENSITIVITY, sensitivity), 9, 9, 1);
    int falls = 0;

    herd->phenotype[0] = herd->phenotype[model];
    for (uint64_t draw = 0; draw < 4000; draw++) {
        herd->wound[0] = 0;
        think(random_mix(draw))->excess = 20;
        metabolism_pay_for_walk(&agent);
        falls += herd->wound[0] > 0;
    }
    return falls;
}

START_TEST(a_sensitive_animal_falls_less_on_the_same_ground)
{
    add_grazer(10, 10, 1);
    ck_assert_double_eq_tol(falls_on_hard_ground(0), 4000 * 20 * 0.012, 100);
    ck_assert_double_eq_tol(falls_on_hard_ground(1), 4000 * 20 * 0.012 / 8, 40);
}
END_TEST

START_TEST(rest_eases_fatigue)
{
    add_grazer(10, 10, 0.5);
    herd->fatigue[0] = 0.9F;
    ck_assert(behaviour_rest(think(0)));
    ck_assert_float_lt(herd->fatigue[0], 0.8F);
    ck_assert_double_eq(agent.walked, 0);
}
END_TEST

START_TEST(flee_runs_from_a_chaser_in_sight_and_leaves_an_alarm)
{
    add_grazer(10, 10, 0.5);
    ck_assert(!behaviour_flee(think(0)));
    herd->threat_tick[0] = 10;
    herd->threat_x[0] = 20;
    herd->threat_y[0] = 10;
    ck_assert(!behaviour_flee(think(0)));
    herd->threat_x[0] = 12;
    ck_assert(behaviour_flee(think(0)));
    ck_assert_double_eq_tol(turn.x, 10 - ANIMAL_TURN * agent.speed, 1e-5);
    ck_assert(turn.helping.alarms);
    ck_assert_int_gt(herd->alert_tick[0], 10);
}
END_TEST

START_TEST(flee_goes_the_way_of_an_alarm)
{
    add_grazer(10, 10, 0.5);
    state->ground.alarm[tile_at(10, 10)] = scent_pack(40, (struct scent){ .direction = 2 });
    think(0)->heeds_alarm = true;
    ck_assert(behaviour_flee(&agent));
    ck_assert_double_gt(turn.y, 11);
}
END_TEST

START_TEST(drink_walks_to_water_that_it_remembers)
{
    /* Near a pole little rain falls, so there are no pools. */
    state->land.tiles.surface[tile_at(10, 1)] = SURFACE_RIVER;
    add_grazer(15.5, 1.5, 0.5);
    herd->thirst[0] = 0.9F;
    ck_assert(behaviour_drink(think(0)));
    ck_assert_double_lt(turn.x, 15);
    herd->x[0] = 11.5;
    ck_assert(behaviour_drink(think(0)));
    ck_assert_float_eq(herd->thirst[0], 0);
    herd->x[0] = 30.5;
    state->land.water_distance[tile_at(30, 1)] = 19;
    ck_assert(!behaviour_drink(think(0)));
}
END_TEST

START_TEST(mate_walks_to_the_nearest_that_it_can_breed_with)
{
    add_grazer(10.5, 10.5, 0.9);
    add_hunter(10.5, 11, 0.5);
    ck_assert(!behaviour_mate(think(0)));
    add_grazer(30.5, 10.5, 0.5);
    const size_t near = add_grazer(2.5, 10.5, 0.5);

    ck_assert(behaviour_mate(think(0)));
    ck_assert_uint_eq(herd->mate[0], herd->life.all.id[near]);
    ck_assert_double_lt(turn.x, 10);
    ck_assert_int_eq(turn.intent, INTENT_NONE);
    herd->x[0] = 3.5;
    ck_assert(behaviour_mate(think(0)));
    ck_assert_int_eq(turn.intent, INTENT_BREED);
    ck_assert_uint_eq(turn.other, near);
}
END_TEST

START_TEST(mate_is_stopped_by_a_wall)
{
    unit_act(scene, "wall 12.5 0 12.5 32");
    add_grazer(11.9, 10.5, 0.9);
    add_grazer(13.1, 10.5, 0.9);
    ck_assert(!behaviour_mate(think(0)));
}
END_TEST

START_TEST(hunt_chases_prey_but_not_kin)
{
    int chases = 0;

    add_hunter(10, 10, 0.3);
    add_hunter(10.5, 10, 0.3);
    const size_t prey = add_grazer(12, 10, 0.5);

    for (uint64_t draw = 0; draw < 50; draw++) {
        if (behaviour_hunt(think(draw)) && turn.intent == INTENT_NEW_CHASE) {
            ck_assert_uint_eq(turn.other, prey);
            chases++;
        }
    }
    ck_assert_int_gt(chases, 25);
    herd->reserve[0] *= 3;
    for (uint64_t draw = 0; draw < 50; draw++)
        ck_assert(!behaviour_hunt(think(draw)));
}
END_TEST

START_TEST(hunt_follows_a_trail_until_it_fades)
{
    stage_animal(scene, stage_mutant(FOUNDER_HUNTER, GENE_ROAMING, 1), 10.5, 10.5, 0.3);
    state->ground.trail[tile_at(10.5, 12.5)] = scent_pack(70, (struct scent){ .direction = 2 });
    ck_assert(behaviour_hunt(think(0)));
    ck_assert_int_eq(agent.stage, STAGE_TRACK);
    ck_assert_double_gt(turn.y, 11);
    think(0)->tick = 65;
    ck_assert(!behaviour_hunt(&agent));
}
END_TEST

START_TEST(scavenge_walks_to_a_carcass_that_it_can_digest)
{
    add_hunter(10.5, 10.5, 0.3);
    state->ground.carrion[tile_at(13, 10)][MEAT_ROTTEN] = energy_quanta(30);
    ck_assert(!behaviour_scavenge(think(0)));
    state->ground.carrion[tile_at(13, 10)][MEAT_FRESH] = energy_quanta(30);
    ck_assert(behaviour_scavenge(think(0)));
    ck_assert_double_gt(turn.x, 12);
    herd->x[0] = 13.5;
    ck_assert(behaviour_scavenge(think(0)));
    ck_assert_int_eq(turn.helping.meal, MEAL_FRESH);
}
END_TEST

START_TEST(wander_moves_a_hungry_meat_eater_alone)
{
    if (_i == 0)
        add_hunter(10, 10, 0.3);
    else
        add_grazer(10, 10, 0.3);
    ck_assert(behaviour_wander(think(0)) == (_i == 0));
    ck_assert((agent.walked > 0) == (_i == 0));
}
END_TEST

START_TEST(eat_fruit_needs_fruit_and_a_gut_for_it)
{
    const size_t plant = stage_plant(scene, stage_genotype(FOUNDER_PLANT), 10.5, 10.5);

    stage_animal(scene, stage_mutant(FOUNDER_GRAZER, GENE_FRUIT_DIGESTION, _i ? 0.9 : 0.05), 10.5,
                 10.5, 0.3);
    ck_assert(!behaviour_eat_fruit(think(0)));
    state->plants.tissues[plant][TISSUE_FRUIT] = energy_quanta(10);
    ck_assert(behaviour_eat_fruit(think(0)) == (_i == 1));
}
END_TEST

START_TEST(graze_steps_to_the_better_tile)
{
    add_grazer(10.5, 10.5, 0.3);
    const size_t ahead = think(0)->ahead;
    const size_t here = stage_plant(scene, stage_genotype(FOUNDER_PLANT), 10.5, 10.5);
    const size_t there =
        stage_plant(scene, stage_genotype(FOUNDER_PLANT), 10.5 + agent.step_x, 10.5 + agent.step_y);
    const size_t better = _i ? there : here;

    state->plants.tissues[better][TISSUE_LEAF] = energy_quanta(100);
    ck_assert(behaviour_graze(think(0)));
    ck_assert_uint_eq(tile_at(turn.x, turn.y), _i ? ahead : tile_at(10.5, 10.5));
    ck_assert_int_eq(turn.helping.meal, MEAL_PLANTS);
}
END_TEST

static void sow_around(double x, double y, enum tissue tissue)
{
    for (int dy = -6; dy <= 6; dy++) {
        for (int dx = -6; dx <= 6; dx++) {
            const size_t plant = stage_plant(scene, stage_genotype(FOUNDER_PLANT), x + dx, y + dy);

            state->plants.tissues[plant][tissue] = energy_quanta(100);
        }
    }
}

START_TEST(a_fed_grazer_digests_for_a_turn_unless_it_is_chased)
{
    enum { BARE, FED, CHASED };

    if (_i != BARE)
        sow_around(20.5, 16.5, TISSUE_LEAF);
    add_grazer(20.5, 16.5, 0.3);
    unit_run(scene, ANIMAL_TURN);
    ck_assert_int_eq(herd->stage[0], _i == BARE ? STAGE_SEARCH : STAGE_EAT);
    const int64_t reserve = herd->reserve[0];

    if (_i == CHASED)
        herd->threat_tick[0] = 100;
    unit_run(scene, ANIMAL_TURN);
    ck_assert((herd->stage[0] == STAGE_DIGEST) == (_i == FED));
    ck_assert((herd->reserve[0] == reserve) == (_i == FED));
    ck_assert_int_eq(stage_count(scene, COUNTER_DECISIONS), _i == FED ? 1 : 2);
    ck_assert_int_eq(stage_count(scene, COUNTER_TURNS + BEHAVIOUR_GRAZE), 2);
}
END_TEST

START_TEST(a_turn_spent_digesting_is_paid_for)
{
    int64_t paid[2];

    add_grazer(20.5, 16.5, 0.3);
    for (size_t digested = 0; digested < 2; digested++) {
        paid[digested] = herd->reserve[0];
        herd->stage[0] = digested ? STAGE_DIGEST : STAGE_SEARCH;
        metabolism_begin_turn(think(0));
        paid[digested] -= herd->reserve[0];
    }
    ck_assert_int_gt(paid[0], 0);
    ck_assert_int_le(llabs(paid[1] - 2 * paid[0]), 1);
}
END_TEST

START_TEST(a_giant_browses_the_tiles_around_it_and_strides_clear_of_them)
{
    size_t bitten = 0;
    double longest = 0;

    sow_around(20.5, 16.5, TISSUE_CROWN);
    stage_animal(scene, stage_mutant(FOUNDER_GRAZER, GENE_SIZE, 0.9), 20.5, 16.5, 0.1);
    herd->body[0] = energy_quanta(BODY_ENERGY * herd->phenotype[0].adult_mass);
    stage_settle(scene);
    for (uint64_t draw = 0; draw < 20; draw++) {
        think(draw);
        longest = maths_max(
            longest, hypot((double)(agent.ahead % 48) - 20, floor((double)agent.ahead / 48) - 16));
    }
    ck_assert_double_ge(longest, 2);
    unit_act(scene, "set plants.mortality=0");
    unit_act(scene, "set plants.leaf_upkeep=0");
    unit_act(scene, "set plants.light=0");
    unit_act(scene, "set seeds.rate=0");
    unit_run(scene, ANIMAL_TURN);
    for (size_t row = 0; row < state->plants.life.all.rows.count; row++)
        bitten += state->plants.life.all.id[row] != 0 &&
                  state->plants.tissues[row][TISSUE_CROWN] < energy_quanta(100);
    ck_assert_uint_eq(bitten, 1 + MOST_SIDE_TILES);
}
END_TEST

START_TEST(cover_hides_a_grazer_far_better_than_one_on_the_move_or_at_a_carcass)
{
    static const struct {
        enum behaviour behaviour;
        enum stage stage;
    } doing[] = { { BEHAVIOUR_GRAZE, STAGE_EAT },
                  { BEHAVIOUR_DRINK, STAGE_TRAVEL },
                  { BEHAVIOUR_SCAVENGE, STAGE_EAT } };
    int chases[COUNT_OF(doing)] = { 0 };

    sow_around(20.5, 16.5, TISSUE_LEAF);
    add_hunter(20.5, 16.5, 0.2);
    add_grazer(22.5, 16.5, 0.5);
    for (size_t i = 0; i < COUNT_OF(doing); i++) {
        herd->behaviour[1] = (uint8_t)doing[i].behaviour;
        herd->stage[1] = (uint8_t)doing[i].stage;
        for (uint64_t draw = 0; draw < 400; draw++)
            chases[i] += behaviour_hunt(think(draw)) && turn.intent == INTENT_NEW_CHASE;
    }
    ck_assert_int_gt(chases[1], 5 * chases[0] + 50);
    ck_assert_int_eq(chases[2], chases[1]);
}
END_TEST

START_TEST(a_crowd_is_noticed_only_in_part_whatever_the_order_of_its_rows)
{
    struct world *worlds[2];

    for (size_t i = 0; i < COUNT_OF(worlds); i++) {
        worlds[i] = unit_world(&planet_model, 1,
                               SETTINGS("world.width=16", "world.height=16", "founders.sites=1",
                                        "founders.grazers=6000", "founders.hunters=2000"));
        worlds[i]->shuffle_rows = i == 1;
        unit_run(worlds[i], (int64_t)2 * ANIMAL_TURN);
    }
    const struct grid *grid = &stage_planet(worlds[0])->index.grid;
    uint32_t most = 0;

    for (int32_t bucket = 0; bucket < grid->columns * grid->rows; bucket++)
        most = (uint32_t)maths_max(most, grid->start[bucket + 1] - grid->start[bucket]);
    ck_assert_uint_eq(most, 128);
    ck_assert_uint_eq(world_hash(worlds[0]), world_hash(worlds[1]));
    world_free(worlds[0]);
    world_free(worlds[1]);
}
END_TEST

static enum behaviour next_behaviour(void)
{
    stage_settle(scene);
    unit_run(scene, ANIMAL_TURN);
    return herd->behaviour[0];
}

START_TEST(priorities_shift_with_the_animals_state)
{
    state->land.tiles.surface[tile_at(10, 1)] = SURFACE_RIVER;
    add_grazer(10.5, 1.5, 0.6);
    ck_assert_int_eq(next_behaviour(), BEHAVIOUR_GRAZE);
    herd->fatigue[0] = 0.6F;
    ck_assert_int_eq(next_behaviour(), BEHAVIOUR_REST);
    herd->fatigue[0] = 0.6F;
    herd->thirst[0] = 0.8F;
    ck_assert_int_eq(next_behaviour(), BEHAVIOUR_DRINK);
    herd->reserve[0] /= 5;
    ck_assert_int_eq(next_behaviour(), BEHAVIOUR_GRAZE);
    herd->threat_tick[0] = 100;
    herd->threat_x[0] = herd->threat_y[0] = 0;
    herd->x[0] = herd->y[0] = 1;
    ck_assert_int_eq(next_behaviour(), BEHAVIOUR_FLEE);
}
END_TEST

void unit_add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, a_sensitive_animal_falls_less_on_the_same_ground);
    tcase_add_test(tests, rest_eases_fatigue);
    tcase_add_test(tests, flee_runs_from_a_chaser_in_sight_and_leaves_an_alarm);
    tcase_add_test(tests, flee_goes_the_way_of_an_alarm);
    tcase_add_test(tests, drink_walks_to_water_that_it_remembers);
    tcase_add_test(tests, mate_walks_to_the_nearest_that_it_can_breed_with);
    tcase_add_test(tests, mate_is_stopped_by_a_wall);
    tcase_add_test(tests, hunt_chases_prey_but_not_kin);
    tcase_add_test(tests, hunt_follows_a_trail_until_it_fades);
    tcase_add_test(tests, scavenge_walks_to_a_carcass_that_it_can_digest);
    tcase_add_loop_test(tests, wander_moves_a_hungry_meat_eater_alone, 0, 2);
    tcase_add_loop_test(tests, eat_fruit_needs_fruit_and_a_gut_for_it, 0, 2);
    tcase_add_loop_test(tests, graze_steps_to_the_better_tile, 0, 2);
    tcase_add_loop_test(tests, a_fed_grazer_digests_for_a_turn_unless_it_is_chased, 0, 3);
    tcase_add_test(tests, a_turn_spent_digesting_is_paid_for);
    tcase_add_test(tests, a_giant_browses_the_tiles_around_it_and_strides_clear_of_them);
    tcase_add_test(tests, cover_hides_a_grazer_far_better_than_one_on_the_move_or_at_a_carcass);
    tcase_add_test(tests, a_crowd_is_noticed_only_in_part_whatever_the_order_of_its_rows);
    tcase_add_test(tests, priorities_shift_with_the_animals_state);
}
