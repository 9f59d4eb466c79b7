/* The ground alone, in a model with no life. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "models/planet/land/stages.h"
#include "models/planet/land/views.h"
#include "unit/unit.h"

struct bare {
    struct land land;
};

struct bare_params {
    struct land_params land;
};

static struct extent extent(const void *params)
{
    return land_extent(params);
}

static bool populate(struct world *world, struct error *error)
{
    return land_generate(world->state, world->params, world, error);
}

static bool rebuild(struct world *world, struct error *error)
{
    return land_rebuild(world->state, world->params, world, error);
}

static bool reserve(struct world *world)
{
    (void)world;
    return true;
}

static void tick(struct world *world)
{
    land_advance(world->state, world->params, world);
}

static void destroy(struct world *world)
{
    land_free(world->state);
}

static void stored(const struct world *world, int64_t held[LEDGER_ACCOUNTS])
{
    (void)world;
    held[0] = 0;
}

static void stats(const struct world *world, struct row *row)
{
    (void)world;
    (void)row;
}

static const struct param params[] = { LAND_PARAMS(struct bare_params) };
static const struct store_def stores[] = { LAND_STORES(struct bare) };
static const struct model bare_model = {
    .name = "bare",
    .sample_every = 100,
    .params = PARAM_TABLE(struct bare_params, params),
    .extent = extent,
    .state_size = sizeof(struct bare),
    .stores = stores,
    .store_count = COUNT_OF(stores),
    .populate = populate,
    .rebuild = rebuild,
    .reserve = reserve,
    .tick = tick,
    .destroy = destroy,
    .quanta = 1,
    .stored = stored,
    .stats = stats,
};

#define SMALL "world.width=96", "world.height=48"

static size_t count_biome(const struct land *land, enum biome biome)
{
    size_t count = 0;

    for (size_t tile = 0; tile < land_tile_count(land); tile++)
        count += land->biome[tile] == biome;
    return count;
}

static void refresh(struct world *world)
{
    struct error error = { 0 };

    ck_assert_msg(rebuild(world, &error), "%s", error.text);
}

START_TEST(five_seeds_show_every_biome_and_ice_at_the_poles)
{
    size_t counts[BIOME_COUNT] = { 0 };

    for (uint64_t seed = 1; seed <= 5; seed++) {
        struct world *world = unit_world(&bare_model, seed, NULL);
        const struct land *land = world->state;
        double dry = 0, frozen = 0;

        for (size_t tile = 0; tile < land_tile_count(land); tile++) {
            counts[land->biome[tile]]++;
            dry += land_is_ground(land, tile);
        }
        ck_assert_double_eq_tol(dry / (double)land_tile_count(land), 0.55, 0.02);
        for (int32_t x = 0; x < land->width; x++) {
            const size_t equator = land_tile(land, x, 64);

            for (int32_t y = 0; y < land->height; y += land->height - 1) {
                const uint8_t biome = land->biome[land_tile(land, x, y)];

                frozen += biome == BIOME_ICE_SHEET || biome == BIOME_GLACIER;
            }
            ck_assert_double_eq_tol(land->temperature[equator],
                                    30 - 0.0065 * maths_max(0, land->tiles.elevation[equator]), 5);
        }
        ck_assert_double_gt(frozen, 0.85 * 2 * land->width);
        for (size_t biome = 0; biome < BIOME_COUNT; biome++)
            ck_assert_msg(count_biome(land, biome) > 0, "no %s", biome_looks[biome].name);
        world_free(world);
    }
    for (size_t biome = 0; biome < BIOME_COUNT; biome++)
        ck_assert_msg(counts[biome] >= 100, "%zu of %s", counts[biome], biome_looks[biome].name);
}
END_TEST

/* Low land from 60 S to 60 N and a quarter of the way round, in tiles of 2.8 degrees. */
enum { WEST_COAST = 48, EAST_COAST = 79, MIDDLE = 64 };

static struct world *one_continent(void)
{
    struct world *world =
        unit_world(&bare_model, 1, SETTINGS("world.width=128", "world.height=64"));
    struct land *land = world->state;

    for (int32_t y = 0; y < land->height; y++)
        for (int32_t x = 0; x < land->width; x++)
            land->tiles.elevation[land_tile(land, x, y)] =
                x >= WEST_COAST && x <= EAST_COAST && fabs(land_latitude(land, y)) < 60 ? 100
                                                                                        : -4000;
    ck_assert(land_reserve(land));
    land_lay_waters(land, world->params, world);
    return world;
}

static size_t tile_at(const struct land *land, int32_t x, double latitude)
{
    return land_tile(land, x, (90 - latitude) / 180 * land->height);
}

START_TEST(a_continent_has_the_climates_of_the_textbook)
{
    struct world *world = one_continent();
    const struct land *land = world->state;
    const size_t west = tile_at(land, WEST_COAST, 24), east = tile_at(land, EAST_COAST, 24);

    /* Hot summers and cold winters inland. */
    ck_assert_double_gt(land->swing[tile_at(land, MIDDLE, 50)],
                        1.4 * land->swing[tile_at(land, WEST_COAST, 50)]);
    /* A cold current and a desert on the subtropical west coast, and a summer monsoon in the east.
     */
    ck_assert_double_lt(land->temperature[west - 1], land->temperature[east + 1] - 2);
    ck_assert_double_lt(land->rain[west], 250);
    ck_assert_double_gt(land->rain[east], 600);
    ck_assert_double_gt(land->july_share[east], 0.65);
    /* Winter rain poleward of that desert, and the most rain at the equator. */
    ck_assert_double_lt(land->july_share[tile_at(land, WEST_COAST, 36)], 0.4);
    ck_assert_double_gt(land->rain[tile_at(land, MIDDLE, 1)],
                        3 * land->rain[tile_at(land, MIDDLE, 24)]);
    ck_assert(land->wind_x[tile_at(land, 5, 15)] < 0 && land->wind_x[tile_at(land, 5, 47)] > 0);
    world_free(world);
}
END_TEST

START_TEST(the_lee_of_a_range_is_drier)
{
    struct world *world = one_continent();
    struct land *land = world->state;
    const size_t crest = tile_at(land, WEST_COAST + 5, 47);
    const double windward = land->rain[crest - 1], lee = land->rain[crest + 3];

    for (int latitude = 30; latitude < 60; latitude++)
        for (int32_t x = WEST_COAST + 5; x < WEST_COAST + 7; x++)
            land->tiles.elevation[tile_at(land, x, latitude)] = 3000;
    refresh(world);
    ck_assert_double_gt(land->rain[crest], 2 * windward);
    ck_assert_double_lt(land->rain[crest + 3], 0.6 * lee);
    world_free(world);
}
END_TEST

/* The planet's spin tells east from west, but nothing tells north from south. */
START_TEST(a_map_turned_upside_down_has_the_mirrored_climate)
{
    struct world *world =
        unit_world(&bare_model, 4, SETTINGS("world.width=128", "world.height=64"));
    struct world *turned =
        unit_world(&bare_model, 5, SETTINGS("world.width=128", "world.height=64"));
    struct land *a = world->state, *b = turned->state;
    double worst = 0;

    for (int32_t y = 0; y < 64; y++)
        memcpy(&b->tiles.elevation[land_tile(b, 0, 63 - y)],
               &a->tiles.elevation[land_tile(a, 0, y)], 128 * sizeof *a->tiles.elevation);
    refresh(turned);
    for (size_t tile = 0; tile < land_tile_count(a); tile++) {
        const size_t image = (63 - tile / 128) * 128 + tile % 128;

        worst = maths_max(worst, fabs((double)a->temperature[tile] - b->temperature[image]));
        worst = maths_max(worst, fabs((double)a->swing[tile] + b->swing[image]));
        worst = maths_max(worst, fabs((double)a->wind_y[tile] + b->wind_y[image]));
        worst = maths_max(worst, fabs((double)a->rain[tile] / b->rain[image] - 1));
    }
    ck_assert_double_lt(worst, 0.001);
    world_free(world);
    world_free(turned);
}
END_TEST

START_TEST(plants_grow_by_the_miami_model)
{
    /* Lieth's two curves, in g/m^2 a year: the first is limited by cold, and the second by drought.
     */
    ck_assert_double_eq_tol(3000 * habitat_productivity(0, 2000), 635, 1);
    ck_assert_double_eq_tol(3000 * habitat_productivity(25, 500), 848, 1);
}
END_TEST

/* How unlike a column is to the next one east, in height and in rain. */
static void column_step(const struct land *land, int32_t x, double steps[2])
{
    for (int32_t y = 0; y < land->height; y++) {
        const size_t tile = land_tile(land, x, y), next = land_neighbour(land, x, y, 1, 0);

        steps[0] += abs(land->tiles.elevation[tile] - land->tiles.elevation[next]);
        steps[1] += fabs((double)land->rain[tile] - land->rain[next]);
    }
}

START_TEST(the_edge_is_no_seam)
{
    double edge[2] = { 0 }, beside[2] = { 0 };

    for (uint64_t seed = 1; seed <= 8; seed++) {
        struct world *world = unit_world(&bare_model, seed, SETTINGS(SMALL));

        column_step(world->state, 95, edge);
        column_step(world->state, 94, beside);
        column_step(world->state, 0, beside);
        world_free(world);
    }
    for (size_t i = 0; i < 2; i++)
        ck_assert_double_lt(edge[i], 1.3 * beside[i] / 2);
}
END_TEST

/* Goes upstream from every lake and sea, never downward, and must come to every river. */
START_TEST(rivers_run_downhill_to_lakes_or_the_sea)
{
    struct world *world = unit_world(&bare_model, (uint64_t)_i, NULL);
    const struct land *land = world->state;
    uint8_t *drained = memory_zeroed(land_tile_count(land), 1);
    size_t *queue = memory_zeroed(land_tile_count(land), sizeof *queue);
    size_t count = 0, rivers = 0, lakes = 0, reached = 0, around[8];

    for (size_t tile = 0; tile < land_tile_count(land); tile++) {
        rivers += land->tiles.surface[tile] == SURFACE_RIVER;
        lakes += land->tiles.surface[tile] == SURFACE_LAKE;
        if (land_is_water(land, tile))
            queue[count++] = tile;
    }
    for (size_t i = 0; i < count; i++) {
        land_around(land, queue[i], around);
        for (size_t step = 0; step < 8; step++) {
            const size_t up = around[step];

            if (up != NO_ROW && !drained[up] && land->tiles.surface[up] == SURFACE_RIVER &&
                land->tiles.elevation[up] >= land->tiles.elevation[queue[i]]) {
                drained[up] = 1;
                queue[count++] = up;
                reached++;
            }
        }
    }
    ck_assert_uint_gt(rivers, 300);
    ck_assert_uint_gt(lakes, 50);
    ck_assert_uint_eq(reached, rivers);
    free(drained);
    free(queue);
    world_free(world);
}
END_TEST

START_TEST(biomes_follow_koppens_rules)
{
    static const struct {
        struct site_climate climate; /* Mean, swing, rain, its share in summer, and height. */
        enum biome biome;
    } cases[] = {
        { { -25, 15, 200, 0.5, 0 }, BIOME_ICE_SHEET },
        /* The summer sets the tree line: the colder of these two has the forest. */
        { { 4, 5, 900, 0.5, 0 }, BIOME_TUNDRA },
        { { -9, 28, 240, 0.7, 0 }, BIOME_TAIGA },
        { { 1, 14, 500, 0.6, 0 }, BIOME_BOREAL_FOREST },
        { { 2, 17, 280, 0.8, 0 }, BIOME_STEPPE },
        { { 12, 15, 60, 0.5, 0 }, BIOME_COLD_DESERT },
        { { 13, 12, 400, 0.7, 0 }, BIOME_TEMPERATE_GRASSLAND },
        /* The same rain makes scrub if it comes in winter, and forest if it is even. */
        { { 16, 8, 600, 0.25, 0 }, BIOME_SHRUBLAND },
        { { 16, 8, 600, 0.5, 0 }, BIOME_TEMPERATE_FOREST },
        { { 10, 5, 2100, 0.4, 0 }, BIOME_TEMPERATE_RAINFOREST },
        { { 26, 7, 390, 0.9, 0 }, BIOME_HOT_DESERT },
        { { 26, 7, 410, 0.9, 0 }, BIOME_SHRUBLAND },
        { { 26, 7, 810, 0.9, 0 }, BIOME_SAVANNA },
        { { 26, 2, 1500, 0.7, 0 }, BIOME_TROPICAL_SEASONAL_FOREST },
        { { 90, 1, 2750, 0.5, 0 }, BIOME_TROPICAL_RAINFOREST },
        { { 0, 9, 900, 0.5, 2500 }, BIOME_ALPINE_MEADOW },
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++)
        ck_assert_str_eq(biome_looks[biome_of_land(&cases[i].climate)].name,
                         biome_looks[cases[i].biome].name);
}
END_TEST

START_TEST(every_size_and_shape_has_ground_and_a_sound_climate)
{
    static const int sizes[][2] = { { 16, 16 }, { 17, 31 }, { 8192, 16 }, { 16, 4096 } };
    static const char *const shares[] = { "world.land=0.05", "world.land=0.55", "world.land=1" };
    char width[32], height[32], shape[32];

    snprintf(width, sizeof width, "world.width=%d", sizes[_i % 4][0]);
    snprintf(height, sizeof height, "world.height=%d", sizes[_i % 4][1]);
    snprintf(shape, sizeof shape, "world.shape=%s", land_shape_names[_i / 4]);
    struct world *world =
        unit_world(&bare_model, (uint64_t)_i, SETTINGS(width, height, shape, shares[_i % 3]));
    const struct land *land = world->state;
    size_t ground = 0, sound = 0;
    for (size_t tile = 0; tile < land_tile_count(land); tile++) {
        ground += land_is_ground(land, tile);
        sound += land->rain[tile] > 0 && land->rain[tile] < 20000 && land->cost[tile] >= 1 &&
                 land->temperature[tile] > -70 && land->temperature[tile] < 40 &&
                 (land->tiles.elevation[tile] < 0 ? land_is_water(land, tile)
                                                  : land->tiles.surface[tile] != SURFACE_SEA);
    }
    ck_assert_uint_gt(ground, 8);
    ck_assert_uint_eq(sound, land_tile_count(land));
    world_free(world);
}
END_TEST

START_TEST(the_terrain_follows_its_seed_and_not_the_threads)
{
    struct world *first = unit_world(&bare_model, 7, NULL);
    struct world *fixed = unit_world(&bare_model, 8, SETTINGS("world.seed=7"));
    struct world *other = unit_world(&bare_model, 8, NULL);
    struct error error;
    struct world *threaded = world_create(first->scenario, 3, &error);
    const struct land *a = first->state, *b = threaded->state;

    ck_assert_uint_eq(a->relief_hash, ((struct land *)fixed->state)->relief_hash);
    ck_assert_uint_ne(a->relief_hash, ((struct land *)other->state)->relief_hash);
    ck_assert_uint_eq(a->relief_hash, b->relief_hash);
    ck_assert_mem_eq(a->rain, b->rain, land_tile_count(a) * sizeof *a->rain);
    world_free(first);
    world_free(fixed);
    world_free(other);
    world_free(threaded);
}
END_TEST

START_TEST(seasons_are_opposite_and_can_be_switched_off)
{
    struct world *world =
        unit_world(&bare_model, 1, SETTINGS(SMALL, "climate.year=40", "world.land=1"));
    const struct land *land = world->state;
    struct buffer text = { 0 };

    unit_run(world, 50);
    land_describe_time(world, &text);
    ck_assert_str_eq(buffer_text(&text), "year 2, summer");
    const size_t north = tile_at(land, 5, 60), south = tile_at(land, 5, -60);
    const double summer = land_temperature_now(land, north) - land->temperature[north];

    ck_assert_double_gt(summer, 7);
    ck_assert_double_lt(land_temperature_now(land, south), land->temperature[south] - 7);
    ck_assert_double_eq_tol(land_temperature_felt(land, north) - land->temperature[north],
                            summer / 4, 1e-3);
    ck_assert_double_gt(land_light_now(land, north), 1.1 * land_light_mean(land, north));
    ck_assert_double_lt(land_light_now(land, south), 0.9 * land_light_mean(land, south));
    unit_act(world, "set climate.seasons=0");
    ck_assert_double_eq(land_temperature_now(land, north), land->temperature[north]);
    ck_assert_double_eq_tol(land_light_now(land, north), land_light_mean(land, north), 1e-6);
    buffer_free(&text);
    world_free(world);
}
END_TEST

START_TEST(a_shift_moves_the_biomes_and_can_be_undone)
{
    struct world *world = unit_world(&bare_model, 1, SETTINGS(SMALL));
    struct world *cold =
        unit_world(&bare_model, 1, SETTINGS(SMALL, "climate.shift=-10", "climate.ice=0"));
    const struct land *land = world->state;
    const size_t ice = count_biome(land, BIOME_ICE_SHEET);
    const double before = land->temperature[1000];

    unit_act(world, "set climate.shift=-10");
    ck_assert_double_eq_tol(land->temperature[1000], before - 10, 1e-4);
    ck_assert_uint_gt(count_biome(land, BIOME_ICE_SHEET), ice * 3 / 2);
    ck_assert_mem_eq(land->biome, ((struct land *)cold->state)->biome, land_tile_count(land));
    unit_act(world, "set climate.shift=0");
    ck_assert_uint_eq(count_biome(land, BIOME_ICE_SHEET), ice);
    world_free(world);
    world_free(cold);
}
END_TEST

START_TEST(shocks_come_at_their_rate_and_end)
{
    struct world *world = unit_world(&bare_model, 1,
                                     SETTINGS("world.width=16", "world.height=16",
                                              "climate.shock_rate=0.02", "climate.shock_length=1"));
    const struct land *land = world->state;
    const double calm = land->temperature[100];
    int shocked = 0, cold = 0;

    for (int i = 0; i < 5000; i++) {
        unit_run(world, 1);
        const double shift = land->temperature[100] - calm;
        shocked += shift != 0;
        cold += shift < 0;
        ck_assert(shift == 0 || (fabs(shift) > 3.99 && fabs(shift) < 8.01));
    }
    ck_assert_double_eq_tol(shocked, 100, 30);
    ck_assert_double_eq_tol(cold, 50, 25);
    ck_assert_int_ge(world->tally.events, shocked);
    world_free(world);
}
END_TEST

static bool shares_a_region_across(const struct land *land)
{
    for (int32_t y = 0; y < land->height; y++) {
        const uint32_t west = land->region[land_tile(land, 44, y)];

        for (int32_t other = 0; west != 0 && other < land->height; other++)
            if (land->region[land_tile(land, 51, other)] == west)
                return true;
    }
    return false;
}

START_TEST(the_divide_parts_the_land_and_changes_nothing_else)
{
    const char *shape = _i % 2 ? "world.shape=pangaea" : "world.land=0.9";
    struct world *open = unit_world(&bare_model, (uint64_t)_i, SETTINGS(SMALL, shape));
    struct world *parted =
        unit_world(&bare_model, (uint64_t)_i, SETTINGS(SMALL, shape, "world.divide=true"));
    const struct land *a = open->state, *b = parted->state;

    ck_assert(shares_a_region_across(a));
    ck_assert(!shares_a_region_across(b));
    for (int32_t y = 0; y < b->height; y++)
        ck_assert(land_barrier_between(b, 45.5, y, 50.5, 47 - y));
    for (size_t tile = 0; tile < land_tile_count(a); tile++)
        if (!land_is_barrier(b, tile))
            ck_assert(a->temperature[tile] == b->temperature[tile]);
    world_free(open);
    world_free(parted);
}
END_TEST

START_TEST(nothing_slips_through_a_slanting_wall)
{
    struct world *world = unit_world(&bare_model, 1, SETTINGS(SMALL, "world.land=1"));
    struct land *land = world->state;
    struct random stream = random_stream(1, 1);

    ck_assert(!land_barrier_between(land, 10, 30, 30, 10));
    land_add_wall(land, 0, 0, 48, 48);
    land_add_wall(land, 0, 0, 0, 1e9);
    refresh(world);
    ck_assert_uint_ne(land->region[land_tile(land, 10, 30)], land->region[land_tile(land, 30, 10)]);
    ck_assert(land_barrier_between(land, 95.5, 30, 1.5, 30));
    ck_assert(!land_barrier_between(land, 60, 5, 90, 40));
    for (int i = 0; i < 2000; i++) {
        const double along = random_between(&stream, 5, 40), a = random_between(&stream, 0.1, 3);
        const double b = random_between(&stream, 0.1, 3);

        ck_assert(land_barrier_between(land, along - a, along + a, along + b, along - b));
    }
    world_free(world);
}
END_TEST

START_TEST(a_crater_is_a_bowl_with_a_rim_across_the_edge)
{
    struct world *world = unit_world(&bare_model, 1, SETTINGS(SMALL, "world.land=1"));
    struct land *land = world->state;
    int16_t *elevation = land->tiles.elevation;
    const size_t middle = land_tile(land, 2, 24), rim = land_tile(land, 92, 24);

    for (size_t tile = 0; tile < land_tile_count(land); tile++) {
        elevation[tile] = 1000;
        land->tiles.surface[tile] = SURFACE_GROUND;
    }
    land_add_crater(land, 2.5, 24.5, 6);
    refresh(world);
    ck_assert_int_eq(elevation[middle], 280);
    ck_assert_int_eq(elevation[rim], 1720);
    ck_assert_int_eq(elevation[land_tile(land, 12, 24)], 1000);
    ck_assert_double_gt(land->temperature[middle], land->temperature[rim] + 7);
    world_free(world);
}
END_TEST

START_TEST(the_way_to_water_ends_at_a_drink)
{
    struct world *world = unit_world(&bare_model, 2, SETTINGS(SMALL));
    const struct land *land = world->state;
    int longest = 0;

    for (size_t start = 0; start < land_tile_count(land); start++) {
        size_t tile = start;
        int steps = 0;

        if (land->water_distance[start] == LAND_FAR_FROM_WATER)
            continue;
        for (; !land_can_drink(land, tile) && steps < 255; steps++)
            tile = land_toward_water(land, tile, start);
        ck_assert(steps == land->water_distance[start] &&
                  land->region[tile] == land->region[start]);
        longest = steps > longest ? steps : longest;
    }
    ck_assert_int_gt(longest, 3);
    world_free(world);
}
END_TEST

START_TEST(damaged_state_is_refused)
{
    struct world *world = unit_world(&bare_model, 1, SETTINGS(SMALL));
    struct land *land = world->state;
    struct error error = { 0 };

    if (_i == 0)
        land->tiles.rows.count--;
    else if (_i == 1)
        land->tiles.surface[9] = SURFACE_COUNT;
    else
        land->climate.shock = NAN;
    ck_assert(!rebuild(world, &error));
    ck_assert_int_eq(error.status, EXIT_BAD_INPUT);
    world_free(world);
}
END_TEST

void unit_add_tests(TCase *tests)
{
    tcase_add_test(tests, five_seeds_show_every_biome_and_ice_at_the_poles);
    tcase_add_test(tests, a_continent_has_the_climates_of_the_textbook);
    tcase_add_test(tests, the_lee_of_a_range_is_drier);
    tcase_add_test(tests, a_map_turned_upside_down_has_the_mirrored_climate);
    tcase_add_test(tests, plants_grow_by_the_miami_model);
    tcase_add_test(tests, the_edge_is_no_seam);
    tcase_add_loop_test(tests, rivers_run_downhill_to_lakes_or_the_sea, 1, 6);
    tcase_add_test(tests, biomes_follow_koppens_rules);
    tcase_add_loop_test(tests, every_size_and_shape_has_ground_and_a_sound_climate, 0, 16);
    tcase_add_test(tests, the_terrain_follows_its_seed_and_not_the_threads);
    tcase_add_test(tests, seasons_are_opposite_and_can_be_switched_off);
    tcase_add_test(tests, a_shift_moves_the_biomes_and_can_be_undone);
    tcase_add_test(tests, shocks_come_at_their_rate_and_end);
    tcase_add_loop_test(tests, the_divide_parts_the_land_and_changes_nothing_else, 1, 7);
    tcase_add_test(tests, nothing_slips_through_a_slanting_wall);
    tcase_add_test(tests, a_crater_is_a_bowl_with_a_rim_across_the_edge);
    tcase_add_test(tests, the_way_to_water_ends_at_a_drink);
    tcase_add_loop_test(tests, damaged_state_is_refused, 0, 3);
}
