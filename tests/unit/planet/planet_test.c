/* Whole planets: one history, exact books, and what a user can do to them. */
#include "unit/planet/stage.h"

#include "models/planet/state/check.h"

#include "models/planet/interventions.h"

#define SMALL "world.width=64", "world.height=40", "founders.sites=6"

START_TEST(shuffled_rows_give_the_same_history)
{
    struct world *plain =
        unit_world(&planet_model, 2, SETTINGS(SMALL, "genes.freeze.pack_hunting=0.7"));
    struct world *shuffled =
        unit_world(&planet_model, 2, SETTINGS(SMALL, "genes.freeze.pack_hunting=0.7"));

    for (int i = 0; i < 40; i++) {
        shuffled->shuffle_rows = true;
        unit_run(shuffled, 5);
        shuffled->shuffle_rows = false;
        unit_run(shuffled, 20);
        unit_run(plain, 25);
        ck_assert_uint_eq(world_hash(plain), world_hash(shuffled));
    }
    ck_assert_int_gt(stage_count(plain, COUNTER_PACK_KILLS), 0);
    ck_assert_mem_eq(stage_planet(plain)->counters.total, stage_planet(shuffled)->counters.total,
                     sizeof stage_planet(plain)->counters.total);
    world_free(plain);
    world_free(shuffled);
}
END_TEST

START_TEST(a_gene_gives_its_trait_in_its_own_unit)
{
    static const struct {
        enum gene gene;
        double value;
        const char *amount, *sentence;
    } cases[] = {
        { GENE_SIZE, 0.5, "5.7 mass", "Adult mass: 5.7." },
        { GENE_METABOLISM, 0.5, "×1.00", "Bite size: ×1.00." },
        { GENE_BEST_TEMPERATURE, 0.6, "18 C", "Best temperature: 18 C." },
        { GENE_OFFSPRING_SIZE, 0.5, "34% of adult mass", "Mass of a newborn: 34% of adult mass." },
        { GENE_HEALING, 0.5, "0.0040 health a tick", "Healing rate: 0.0040 health a tick." },
        { GENE_FEAR, 0.5, "", "" },
    };
    struct gene_effect effect;

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ck_assert(
            planet_model.traits.effect(POPULATION_ANIMALS, cases[i].gene, cases[i].value, &effect));
        ck_assert_str_eq(effect.amount, cases[i].amount);
        ck_assert_str_eq(effect.sentence, cases[i].sentence);
    }
    ck_assert(!planet_model.traits.effect(POPULATION_ANIMALS, GENE_HEIGHT, 0.5, &effect));
    ck_assert(planet_model.traits.effect(POPULATION_PLANTS, GENE_HEIGHT, 0.5, &effect));
}
END_TEST

/* Large enough that every phase is really shared. */
START_TEST(threads_give_the_same_history)
{
    const int threads[] = { 1, 2, 3, 8 };
    uint64_t hashes[COUNT_OF(threads)];

    for (size_t i = 0; i < COUNT_OF(threads); i++) {
        struct world *world = unit_world(
            &planet_model, 3, SETTINGS("founders.sites=100", "genes.freeze.mating_urge=1"));

        world->threads = threads[i];
        unit_run(world, 60);
        hashes[i] = world_hash(world);
        ck_assert_uint_eq(hashes[i], hashes[0]);
        ck_assert_int_gt(stage_count(world, COUNTER_MATINGS), 200);
        world_free(world);
    }
}
END_TEST

START_TEST(the_books_are_exact_at_every_tick_of_any_world)
{
    static const char *const extremes[] = {
        "plants.light=2",        "plants.light=100",          "animals.bite=1000",
        "animals.mouthful=0",    "genes.freeze.size=1",       "genes.freeze.swimming=1",
        "seeds.trample=1",       "mutation.rate=1",           "animals.lifespan=1",
        "breeding.pause=0",      "plants.leaf_upkeep=1",      "combat.wounds=10",
        "genes.price.toxin=100", "genes.freeze.locomotion=1", "carrion.edible=0",
    };
    struct world *world =
        unit_world(&planet_model, 4, SETTINGS("world.width=32", "world.height=24", extremes[_i]));
    struct error error = { 0 };

    for (int tick = 0; tick < 200; tick++)
        unit_run(world, 1);
    ck_assert_msg(planet_check_state(stage_planet(world), &error), "%s", error.text);
    world_free(world);
}
END_TEST

START_TEST(a_meteor_kills_all_within_its_radius_and_none_beyond)
{
    struct world *world = stage_world(SETTINGS(EMPTY_STAGE));
    const struct planet *planet = stage_planet(world);
    const size_t near = stage_plant(world, stage_genotype(FOUNDER_PLANT), 46.5, 16.5);
    const size_t far = stage_plant(world, stage_genotype(FOUNDER_PLANT), 8.5, 16.5);

    stage_animal(world, stage_genotype(FOUNDER_GRAZER), 47, 16, 0.5);
    stage_animal(world, stage_genotype(FOUNDER_GRAZER), 7, 16, 0.5);
    unit_act(world, "meteor 1 16 5");
    ck_assert_uint_eq(planet->animals.life.all.rows.count, 1);
    ck_assert_double_eq(planet->animals.x[0], 7);
    ck_assert_uint_eq(planet->plants.life.all.id[near], 0);
    ck_assert_uint_ne(planet->plants.life.all.id[far], 0);
    world_free(world);
}
END_TEST

START_TEST(no_animal_crosses_a_wall)
{
    struct world *world =
        stage_world(SETTINGS(EMPTY_STAGE, "animals.upkeep=0", "animals.thirst=0"));
    const struct animals *animals = &stage_planet(world)->animals;

    /* A diamond, so that every wall runs corner to corner. */
    unit_act(world, "wall 24.5 10.5 30.5 16.5");
    unit_act(world, "wall 30.5 16.5 24.5 22.5");
    unit_act(world, "wall 24.5 22.5 18.5 16.5");
    unit_act(world, "wall 18.5 16.5 24.5 10.5");
    for (int i = 0; i < 60; i++)
        stage_animal(world, stage_genotype(i % 6 ? FOUNDER_GRAZER : FOUNDER_HUNTER), 24.5, 16.5,
                     0.6);
    for (int tick = 0; tick < 120; tick++) {
        unit_run(world, 1);
        for (size_t row = 0; row < animals->life.all.rows.count; row++)
            ck_assert_double_lt(fabs(animals->x[row] - 24.5) + fabs(animals->y[row] - 16.5), 6.01);
    }
    ck_assert_uint_gt(animals->life.all.rows.count, 10);
    world_free(world);
}
END_TEST

START_TEST(a_released_genome_is_rooted_or_not_by_its_genes)
{
    struct world *world = stage_world(SETTINGS(EMPTY_STAGE));
    const enum founder founder = _i ? FOUNDER_PLANT : FOUNDER_HUNTER;
    struct genome_values genome, read;
    struct organism organism = { 0 };
    struct error error = { 0 };

    for (size_t gene = 0; gene < GENE_COUNT; gene++)
        genome.alleles[gene][0] = genome.alleles[gene][1] = founder_allele(founder, gene);
    genome.alleles[GENE_FUR][1] = 0.25;
    unit_release(world, &genome, "Guest", 7, 20, 16);
    ck_assert(world_rebuild(world, &error));
    ck_assert_double_eq(unit_stat(world, _i ? "plants" : "carnivores"), 7);
    ck_assert(organism_next(world, &organism));
    planet_read_genome(world, organism, &read);
    ck_assert_double_eq_tol(read.alleles[GENE_FUR][1], 0.25, 1e-4);
    unit_run(world, 20);
    world_free(world);
}
END_TEST

START_TEST(a_damaged_state_is_refused)
{
    struct world *world = unit_world(&planet_model, 5, SETTINGS(SMALL));
    struct planet *planet = stage_planet(world);
    struct error error = { 0 };

    planet->animals.x[0] = _i == 0 ? NAN : planet->animals.x[0];
    planet->animals.path_length[0] = _i == 1 ? PATH_STEPS + 1 : 0;
    planet->animals.body[0] *= _i != 2;
    planet->patches.tile[0] += _i == 3 ? 1000000 : 0;
    planet->plants.tissues[0][TISSUE_ROOT] *= _i == 4 ? -1 : 1;
    planet->animals.eaten[0][FOOD_LEAF] = _i == 5 ? NAN : 0;
    ck_assert(planet_model.rebuild(world, &error) == (_i == 6));
    world_free(world);
}
END_TEST

void unit_add_tests(TCase *tests)
{
    tcase_add_test(tests, shuffled_rows_give_the_same_history);
    tcase_add_test(tests, a_gene_gives_its_trait_in_its_own_unit);
    tcase_add_test(tests, threads_give_the_same_history);
    tcase_add_loop_test(tests, the_books_are_exact_at_every_tick_of_any_world, 0, 15);
    tcase_add_test(tests, a_meteor_kills_all_within_its_radius_and_none_beyond);
    tcase_add_test(tests, no_animal_crosses_a_wall);
    tcase_add_loop_test(tests, a_released_genome_is_rooted_or_not_by_its_genes, 0, 2);
    tcase_add_loop_test(tests, a_damaged_state_is_refused, 0, 7);
}
