#include "unit/planet/stage.h"

#include "models/planet/plants/dispersal.h"
#include "models/planet/state/index.h"

static struct genotype warm_plant(enum gene gene, double value)
{
    struct genotype genotype = stage_mutant(FOUNDER_PLANT, gene, value);

    stage_gene(&genotype, GENE_BEST_TEMPERATURE, 0.75, 0.75);
    return genotype;
}

/* Where some seeds of one way come down, from a plant at 24.5, 16.5. */
struct shadow {
    double distance, downwind;
};

static struct shadow seed_shadow(enum gene gene, enum dispersal mode)
{
    struct world *world = stage_world(SETTINGS(EMPTY_STAGE, "seeds.crowding=0"));
    const struct planet *planet = stage_planet(world);
    const size_t plant = stage_plant(world, warm_plant(gene, 0.9), 24.5, 16.5);
    const size_t tile = plant_tile(planet, plant);
    struct random stream = { 7 };
    struct shadow shadow = { 0, 0 };

    for (int landed = 0; landed < 500;) {
        planet->scratch->landing_count = 0;
        seeds_release(world, planet->scratch->workers, plant, mode, &stream);
        if (planet->scratch->landings->tile == NO_INDEX)
            continue;
        const int dx = (int)planet->scratch->landings->tile % 48 - 24;
        const int dy = (int)planet->scratch->landings->tile / 48 - 16;

        shadow.distance += sqrt(dx * dx + dy * dy) / 500;
        shadow.downwind +=
            (dx * (double)planet->land.wind_x[tile] + dy * (double)planet->land.wind_y[tile]) / 500;
        landed++;
    }
    world_free(world);
    return shadow;
}

START_TEST(each_way_has_its_own_reach)
{
    const struct shadow fallen = seed_shadow(GENE_SEED_COAT, DISPERSAL_GRAVITY);
    const struct shadow blown = seed_shadow(GENE_SEED_WING, DISPERSAL_WIND);
    const struct shadow thrown = seed_shadow(GENE_POD_FORCE, DISPERSAL_POD);

    ck_assert_double_lt(seed_shadow(GENE_RUNNERS, DISPERSAL_RUNNER).distance, fallen.distance);
    ck_assert_double_lt(fallen.distance, thrown.distance);
    ck_assert_double_lt(thrown.distance, blown.distance);
    ck_assert_double_gt(blown.downwind, 0.5);
    ck_assert_double_eq_tol(fallen.downwind, 0, 0.25);
}
END_TEST

START_TEST(a_carried_seed_roots_where_its_carrier_is)
{
    struct world *world = stage_world(SETTINGS(
        EMPTY_STAGE, "seeds.rate=0", "plants.mortality=0", "genes.freeze.seed_mass=1",
        "genes.freeze.seed_coat=1", "genes.freeze.selfing=0", "genes.freeze.pollen_range=0.3"));
    struct planet *planet = stage_planet(world);
    const enum dispersal mode = _i ? DISPERSAL_BURR : DISPERSAL_FRUIT;
    const size_t mother = stage_plant(world, warm_plant(GENE_HEIGHT, 0.3), 5.5, 16.5);

    /* Fathers, all round her. */
    for (int y = 10; y <= 22; y++) {
        for (int x = 0; x <= 12; x++)
            stage_plant(world, warm_plant(GENE_HEIGHT, 0.3), x, y);
    }
    stage_animal(world, stage_genotype(FOUNDER_GRAZER), 5.5, 16.5, 0.6);
    seeds_attach(world, planet->scratch->workers, mother, mode, 0);
    ck_assert_uint_eq(planet->seeds.rows.count, 1);
    while (planet->seeds.rows.count > 0) {
        index_move(planet, 0, 30.5, 14.5);
        unit_run(world, 1);
    }
    ck_assert_int_eq(stage_count(world, COUNTER_ROOTED + mode), 1);
    ck_assert_uint_eq(
        planet->plants.life.all.parent1[land_tile(&planet->land, 30.5, 14.5) * PATCH_SLOTS],
        planet->plants.life.all.id[mother]);
    world_free(world);
}
END_TEST

START_TEST(the_taller_plant_wins_the_light)
{
    struct world *world = stage_world(
        SETTINGS(EMPTY_STAGE, "seeds.rate=0", "plants.mortality=0", "genes.price.height=0"));
    const struct plants *plants = &stage_planet(world)->plants;
    const size_t low = stage_plant(world, warm_plant(GENE_HEIGHT, 0.1), 5.5, 16.5);
    const size_t tall = stage_plant(world, warm_plant(GENE_HEIGHT, 0.9), 5.5, 16.5);
    const size_t alone = stage_plant(world, warm_plant(GENE_HEIGHT, 0.1), 6.5, 16.5);

    stage_settle(world);
    unit_run(world, 500);
    ck_assert_int_gt(plant_energy(plants, tall), 2 * plant_energy(plants, low));
    ck_assert_int_gt(plant_energy(plants, alone), 2 * plant_energy(plants, low));
    world_free(world);
}
END_TEST

/* What a grazer keeps of one turn in a meadow of such plants. */
static int64_t meal_from(enum gene defence, double value, double resistance)
{
    struct world *world =
        stage_world(SETTINGS(EMPTY_STAGE, "plants.light=0", "plants.leaf_upkeep=0"));
    const enum gene resists = defence == GENE_TOXIN ? GENE_TOXIN_RESISTANCE : GENE_THORN_RESISTANCE;

    for (int y = 15; y <= 17; y++) {
        for (int x = 9; x <= 11; x++)
            stage_plant(world, warm_plant(defence, value), x, y);
    }
    stage_animal(world, stage_mutant(FOUNDER_GRAZER, resists, resistance), 10.5, 16.5, 0.5);
    unit_run(world, ANIMAL_TURN);

    const int64_t kept = ledger_flow(&world->ledger, ACCOUNT_PLANTS, ACCOUNT_ANIMALS);

    world_free(world);
    return kept;
}

START_TEST(resistance_pays_only_against_a_defence)
{
    const enum gene defence = _i ? GENE_THORNS : GENE_TOXIN;

    ck_assert_int_lt(2 * meal_from(defence, 0.8, 0), meal_from(defence, 0, 0));
    ck_assert_int_gt(meal_from(defence, 0.8, 0.9), meal_from(defence, 0.8, 0));
    ck_assert_int_le(meal_from(defence, 0, 0.9), meal_from(defence, 0, 0));
}
END_TEST

START_TEST(resistance_costs_upkeep)
{
    const enum gene resists = _i ? GENE_THORN_RESISTANCE : GENE_TOXIN_RESISTANCE;
    struct world *world = stage_world(SETTINGS(EMPTY_STAGE));
    const struct animals *animals = &stage_planet(world)->animals;
    const size_t plain = stage_animal(world, stage_mutant(FOUNDER_GRAZER, resists, 0), 10, 16, 1);
    const size_t hardy = stage_animal(world, stage_mutant(FOUNDER_GRAZER, resists, 0.9), 10, 16, 1);

    ck_assert_float_gt(animals->phenotype[hardy].upkeep, 1.1F * animals->phenotype[plain].upkeep);
    world_free(world);
}
END_TEST

START_TEST(no_seed_crosses_a_wall)
{
    struct world *world = stage_world(SETTINGS(EMPTY_STAGE, "seeds.rate=0.1"));
    const struct planet *planet = stage_planet(world);
    size_t inside = 0;

    for (int y = 12; y < 20; y++)
        stage_plant(world, warm_plant(GENE_SEED_WING, 1), 12.5, y + 0.5);
    stage_settle(world);
    unit_act(world, "wall 8.5 0 8.5 32");
    unit_act(world, "wall 16.5 0 16.5 32");
    unit_run(world, 1500);
    for (size_t row = 0; row < planet->plants.life.all.rows.count; row++) {
        const size_t x = plant_tile(planet, row) % 48;

        if (planet->plants.life.all.id[row] != 0) {
            ck_assert(x > 8 && x < 16);
            inside++;
        }
    }
    ck_assert_uint_gt(inside, 50);
    world_free(world);
}
END_TEST

/* Fills both slots of every tile around (12, 16). */
static void sow_stand(struct world *world, struct genotype genotype)
{
    for (int y = 10; y < 23; y++)
        for (int x = 6; x < 19; x++)
            for (int slot = 0; slot < PATCH_SLOTS; slot++)
                stage_plant(world, genotype, x, y);
    stage_settle(world);
}

START_TEST(any_seed_may_displace_a_plant)
{
    for (int contested = 0; contested < 2; contested++) {
        struct world *world =
            stage_world(SETTINGS(EMPTY_STAGE, contested ? "seeds.trample=1" : "seeds.trample=0"));

        sow_stand(world, warm_plant(GENE_SEED_WING, 0));
        unit_run(world, 300);
        ck_assert_int_eq(stage_count(world, COUNTER_DEATHS + CAUSE_TRAMPLED - CAUSE_FIRST) > 0,
                         contested);
        world_free(world);
    }
}
END_TEST

START_TEST(a_large_grazer_browses_the_tiles_around_it)
{
    static const double sizes[] = { 0.2, 0.5, 0.9 };
    static const int tiles[] = { 1, 3, 17 };

    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        struct world *world =
            stage_world(SETTINGS(EMPTY_STAGE, "plants.light=0", "plants.leaf_upkeep=0",
                                 "plants.mortality=0", "seeds.rate=0"));
        const struct plants *plants = &stage_planet(world)->plants;
        struct error error = { 0 };
        int bitten = 0;

        sow_stand(world, warm_plant(GENE_HEIGHT, 0));
        const size_t untouched = land_tile(&stage_planet(world)->land, 6, 10) * PATCH_SLOTS;

        stage_animal(world, stage_mutant(FOUNDER_GRAZER, GENE_SIZE, sizes[i]), 12.5, 16.5, 0.3);
        unit_run(world, ANIMAL_TURN);
        for (size_t row = 0; row < plants->life.all.rows.count; row += PATCH_SLOTS)
            bitten += plants->life.all.id[row] != 0 &&
                      plants->tissues[row][TISSUE_LEAF] < plants->tissues[untouched][TISSUE_LEAF];
        ck_assert_int_eq(bitten, tiles[i]);
        ck_assert_msg(world_audit(world, &error), "%s", error.text);
        world_free(world);
    }
}
END_TEST

void unit_add_tests(TCase *tests)
{
    tcase_add_test(tests, any_seed_may_displace_a_plant);
    tcase_add_test(tests, a_large_grazer_browses_the_tiles_around_it);
    tcase_add_test(tests, each_way_has_its_own_reach);
    tcase_add_loop_test(tests, a_carried_seed_roots_where_its_carrier_is, 0, 2);
    tcase_add_test(tests, the_taller_plant_wins_the_light);
    tcase_add_loop_test(tests, resistance_pays_only_against_a_defence, 0, 2);
    tcase_add_loop_test(tests, resistance_costs_upkeep, 0, 2);
    tcase_add_test(tests, no_seed_crosses_a_wall);
}
