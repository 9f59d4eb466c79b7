/* Fossils and trophic levels in worlds whose species are made by hand. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/record/species/changes.h"
#include "engine/record/trophic_levels.h"
#include "engine/record/update.h"
#include "models/registry.h"
#include "unit/unit.h"

static struct error error;

static struct world *make_world(const char *model)
{
    return unit_world(model_find(registry_models(), model, &error), 1, NULL);
}

/* Moves the organism in a row into a species of its own. */
static uint32_t split_off(struct world *world, size_t row, enum diet diet)
{
    struct population *all = world_population(world, 0);
    char name[NAME_SIZE];

    snprintf(name, sizeof name, "Kind, number %u", world->tally.species_made);
    organism_set_species(world, all, row,
                         lineage_add(world, (struct new_species){ .name = name, .diet = diet }));
    return all->species[row];
}

static void update(struct world *world)
{
    record_after_intervention(world, record_mark(world));
}

START_TEST(a_merger_is_no_extinction_even_in_a_save_that_has_only_its_log)
{
    struct world *world = make_world("forager");
    struct lineage *lineage = &world->lineage;
    const uint32_t merged = split_off(world, 0, DIET_HERBIVORE);
    const uint32_t partner = split_off(world, 1, DIET_HERBIVORE);
    const uint32_t extinct = split_off(world, 2, DIET_HERBIVORE);
    double size;

    update(world);
    world->model->traits.values(world, organism_in(world, world_population(world, 0), 0), &size);
    organism_set_species(world, world_population(world, 0), 0, partner);
    lineage_merge(world, merged, partner);
    unit_act(world, "cull 1 where species == 4");
    for (int loads = 0; loads < 2; loads++) {
        ck_assert_uint_eq(lineage->merged_into[merged - 1], partner);
        ck_assert_uint_eq(lineage->merged_into[extinct - 1], 0);
        ck_assert_uint_eq(lineage->merged_into[partner - 1], 0);
        ck_assert_double_eq(fossil_gene(world, fossil_row(lineage, merged - 1), 0), size);
        ck_assert_uint_eq(world->fossils.deaths[fossil_row(lineage, extinct - 1)][CAUSE_CULLED], 1);
        for (size_t row = 0; row < lineage->rows.count; row++)
            lineage->merged_into[row] = FATE_UNKNOWN;
        ck_assert_msg(world_rebuild(world, &error), "%s", error.text);
    }
    world_free(world);
}

START_TEST(fossils_leave_with_their_species_when_the_tree_is_pruned)
{
    struct world *world = make_world("forager");
    const struct lineage *lineage = &world->lineage;

    while (lineage->rows.count == world->tally.species_made) {
        for (int i = 0; i < 100; i++)
            split_off(world, 0, DIET_HERBIVORE);
        update(world);
    }
    ck_assert_uint_eq(world->fossils.rows.count, LINEAGE_KEPT);
    ck_assert_uint_eq(world->fossil_genes.rows.count, LINEAGE_KEPT);
    for (size_t row = 0; row < lineage->rows.count; row++)
        if (lineage->end_tick[row] != STILL_ALIVE &&
            world->fossils.species[fossil_row(lineage, row)] != lineage->id[row])
            ck_abort_msg("species %u has another's fossil", lineage->id[row]);
    world_free(world);
}

START_TEST(the_record_follows_genes_that_a_release_has_reordered_or_added)
{
    struct world *world = make_world("meadow");
    size_t count;

    unit_act(world, "cull 1 where diet == carnivore");
    const double first = fossil_gene(world, 0, 0), second = fossil_gene(world, 0, 1);
    const size_t band = distribution_find(&world->distributions, 0, 0, 0);

    ck_assert(first != second);
    /* The save is now as if its gene 0 were today's gene 1, and its gene 1 were gone. */
    memcpy(world->gene_names.name[0], world->gene_names.name[1], NAME_SIZE);
    snprintf(world->gene_names.name[1], NAME_SIZE, "gone");
    ck_assert_msg(world_rebuild(world, &error), "%s", error.text);
    ck_assert(isnan(fossil_gene(world, 0, 0)));
    ck_assert_double_eq(fossil_gene(world, 0, 1), first);
    ck_assert_uint_eq(distribution_find(&world->distributions, 0, 0, 1), band);
    struct gene_change *changes = changes_measure(world, 1, &count);

    ck_assert(isnan(changes[0].change));
    ck_assert_double_eq(changes[2].change, 0);
    free(changes);
    unit_run(world, 20);
    ck_assert_uint_ne(distribution_find(&world->distributions, 0, 0, 0), NO_ROW);
    world_free(world);
}

/* Species 1 eats food that never lived. The others are carnivores, with ids from 2 up. */
static struct world *make_food_web(size_t carnivores)
{
    struct world *world = make_world("forager");

    for (size_t row = 0; row < carnivores; row++)
        split_off(world, row, DIET_CARNIVORE);
    food_web_note_meal(world, 0, 1, 0, FEEDING_NONLIVING, 10);
    return world;
}

static void eat(struct world *world, uint32_t eater, uint32_t eaten, int64_t energy)
{
    food_web_note_meal(world, 0, eater, eaten, eaten ? FEEDING_PREDATION : FEEDING_NONLIVING,
                       energy);
}

/* Takes the levels of the carnivores, and frees the world. */
static void assert_levels(struct world *world, size_t count, const double *expected)
{
    food_web_update(world, false);

    double *levels = trophic_levels(world);

    ck_assert_double_eq(levels[0], 2);
    ck_assert_uint_eq(world->lineage.living_count, count + 1);
    for (size_t i = 1; i <= count; i++)
        if (isnan(expected[i - 1]))
            ck_assert_double_nan(levels[i]);
        else
            ck_assert_double_eq_tol(levels[i], expected[i - 1], 1e-12);
    free(levels);
    world_free(world);
}

START_TEST(cannibalism_does_not_raise_a_level)
{
    struct world *world = make_food_web(3);

    eat(world, 2, 0, 10);
    eat(world, 2, 2, 630);
    eat(world, 3, 1, 10);
    eat(world, 3, 3, 10);
    eat(world, 4, 4, 10);
    assert_levels(world, 3, (double[]){ 2, 3, NAN });
}

START_TEST(of_two_species_that_eat_each_other_only_the_net_flow_counts)
{
    struct world *world = make_food_web(2);

    eat(world, 2, 0, 10);
    eat(world, 2, 3, 1000);
    eat(world, 3, 0, 10);
    eat(world, 3, 2, 600);
    food_web_note_meal(world, 0, 3, 2, FEEDING_SCAVENGING, 430);
    assert_levels(world, 2, (double[]){ 2, 1 + (10 * 1 + 30 * 2) / 40.0 });
}

/* The search meets the weakest link first, second or last. */
START_TEST(a_longer_cycle_loses_its_weakest_link)
{
    for (uint32_t turn = 0; turn < 3; turn++) {
        struct world *world = make_food_web(3);
        const uint32_t low = 2 + turn, middle = 2 + (turn + 1) % 3, high = 2 + (turn + 2) % 3;
        double expected[3] = { 0 };

        eat(world, low, 1, 1);
        eat(world, low, high, 1000);
        eat(world, middle, low, 1030);
        eat(world, middle, 1, 10);
        eat(world, high, middle, 1005);
        expected[low - 2] = 3;
        expected[middle - 2] = 1 + (30 * 3 + 10 * 2) / 40.0;
        expected[high - 2] = 1 + expected[middle - 2];
        assert_levels(world, 3, expected);
    }
}

START_TEST(cycles_that_share_a_link_are_all_taken_out)
{
    struct world *world = make_food_web(4);

    eat(world, 2, 3, 310);
    eat(world, 3, 4, 100);
    eat(world, 3, 5, 200);
    eat(world, 3, 1, 1);
    eat(world, 4, 2, 120);
    eat(world, 5, 2, 220);
    assert_levels(world, 4, (double[]){ 4, 3, 5, 5 });
}

START_TEST(prey_that_has_gained_nothing_is_placed_by_its_diet)
{
    struct world *world = make_food_web(2);

    eat(world, 2, 3, 100);
    eat(world, 3, 2, 101);
    assert_levels(world, 2, (double[]){ NAN, 4 });
}

void unit_add_tests(TCase *tests)
{
    tcase_add_test(tests, a_merger_is_no_extinction_even_in_a_save_that_has_only_its_log);
    tcase_add_test(tests, fossils_leave_with_their_species_when_the_tree_is_pruned);
    tcase_add_test(tests, the_record_follows_genes_that_a_release_has_reordered_or_added);
    tcase_add_test(tests, cannibalism_does_not_raise_a_level);
    tcase_add_test(tests, of_two_species_that_eat_each_other_only_the_net_flow_counts);
    tcase_add_test(tests, a_longer_cycle_loses_its_weakest_link);
    tcase_add_test(tests, cycles_that_share_a_link_are_all_taken_out);
    tcase_add_test(tests, prey_that_has_gained_nothing_is_placed_by_its_diet);
}
