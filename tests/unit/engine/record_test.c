/* The record thins with age, and stays true. */
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "io/export/omissions.h"
#include "models/forager/forager.h"
#include "unit/unit.h"

START_TEST(plots_hold_the_stats_of_their_ticks)
{
    enum { SAMPLES = 1100 };
    struct world *world = unit_world(&forager_model, 1, SETTINGS("start.creatures=50"));
    const size_t row = series_find(&world->series, "food");
    double food[SAMPLES + 1] = { unit_stat(world, "food") };
    struct series series;

    for (int sample = 1; sample <= SAMPLES; sample++) {
        unit_run(world, 100);
        food[sample] = unit_stat(world, "food");
    }
    for (enum series_span span = SPAN_RECENT; span <= SPAN_ALL; span++) {
        series_read(world, row, span, &series);
        ck_assert_int_eq(series.first_tick, span == SPAN_ALL ? 0 : 84500);
        ck_assert_uint_eq(series.count, span == SPAN_ALL ? 138 : 256);
        for (size_t i = 0; i < series.count; i++)
            ck_assert_double_eq(series.values[i],
                                food[(series.first_tick + (int64_t)i * series.interval) / 100]);
    }
    series_read(world, series_find_species(&world->series, 1), SPAN_RECENT, &series);
    ck_assert_double_eq(series.values[255], unit_stat(world, "creatures"));
    series_read(world, series_find(&world->series, "creatures.size"), SPAN_ALL, &series);
    ck_assert_double_eq(series.values[0], 9);
    world_free(world);
}
END_TEST

/* One creature passes through thousands of species, each the child of the last. */
START_TEST(the_log_and_the_plots_are_bounded)
{
    struct world *world = unit_world(
        &forager_model, 1,
        SETTINGS("start.creatures=1", "creature.metabolism=0", "start.food=0", "food.rate=0"));
    struct population *all = world_population(world, 0);
    struct error error;

    unit_act(world, "seed 5");
    for (int i = 0; i < 7000; i++) {
        char name[NAME_SIZE];

        snprintf(name, sizeof name, "%d", i);
        const struct new_species child = { .name = name,
                                           .parent = all->species[0],
                                           .detail = "new" };
        organism_set_species(world, all, 0, lineage_add(world, child));
        food_web_note_meal(world, 0, all->species[0], all->species[0], FEEDING_PREDATION, 1);
        unit_run(world, 5);
    }
    ck_assert_uint_eq(world->lineage.rows.count, 7001);
    ck_assert_uint_le(world->events.rows.count, EVENTS_KEPT + 2);
    ck_assert_uint_le(world->series.rows.count, 100);
    ck_assert_uint_le(world->food_web.rows.count, EXTINCT_LINKS_KEPT + 4);
    ck_assert_int_eq(food_web_unrecorded(world), -7000);
    ck_assert_uint_eq(world->fossils.rows.count, 7000);
    ck_assert_uint_eq(world->trends.rows.count, 1);
    ck_assert_int_eq(world->tally.events, 14001);
    ck_assert_str_eq(world->events.detail[0], "seed 5");
    for (size_t row = 1; row < world->lineage.rows.count; row++)
        ck_assert_uint_eq(world->lineage.parent[row], world->lineage.id[row - 1]);
    ck_assert_msg(world_rebuild(world, &error), "%s", error.text);
    world_free(world);
}
END_TEST

/* Passes the only creature through new species, each the child of the last and all of one name. */
static void speciate(struct world *world, size_t times)
{
    struct population *all = world_population(world, 0);

    for (size_t i = 0; i < times; i++) {
        const struct new_species child = { .name = "Same", .parent = all->species[0] };

        organism_set_species(world, all, 0, lineage_add(world, child));
        if (i % 1000 == 0 || i + 1 == times)
            unit_run(world, 1);
    }
}

START_TEST(the_tree_is_whole_up_to_its_limit_and_then_says_what_it_lacks)
{
    struct world *world = unit_world(
        &forager_model, 1,
        SETTINGS("start.creatures=1", "creature.metabolism=0", "start.food=0", "food.rate=0"));
    const struct lineage *lineage = &world->lineage;
    struct buffer remark = { 0 };
    struct error error;

    speciate(world, 100000);
    omissions_describe("tree", world, "w", &remark);
    ck_assert_uint_eq(lineage->rows.count, 100001);
    ck_assert_str_eq(lineage->name[100000], "Same 100000");
    ck_assert_uint_eq(remark.size, 0);

    speciate(world, LINEAGE_KEPT / 4);
    omissions_describe("tree", world, "w", &remark);
    ck_assert_uint_eq(lineage->rows.count, LINEAGE_KEPT + 1);
    ck_assert_ptr_nonnull(strstr(buffer_text(&remark), "only 100001 of the 125001 species"));
    ck_assert_uint_eq(lineage->living_count, 1);
    ck_assert_uint_eq(lineage->living[0], LINEAGE_KEPT);
    for (size_t row = 1; row < lineage->rows.count; row++)
        if (lineage->parent[row] != lineage->id[row - 1] ||
            !lineage_has_name(lineage, lineage->name[row]))
            ck_abort_msg("row %zu has lost its parent or its name", row);
    ck_assert_msg(world_rebuild(world, &error), "%s", error.text);
    buffer_free(&remark);
    world_free(world);
}
END_TEST

START_TEST(saved_names_that_differ_only_in_case_are_made_distinct)
{
    struct world *world = unit_world(&forager_model, 1, NULL);
    struct error error;

    lineage_add(world, (struct new_species){ .name = "Other" });
    text_copy(world->lineage.name[1], NAME_SIZE, "forager");
    ck_assert_msg(world_rebuild(world, &error), "%s", error.text);
    ck_assert_str_eq(world->lineage.name[0], "Forager");
    ck_assert_str_eq(world->lineage.name[1], "forager 2");
    world_free(world);
}
END_TEST

START_TEST(a_name_that_is_taken_gets_a_number)
{
    struct world *world = unit_world(&forager_model, 1, NULL);

    lineage_add(world, (struct new_species){ .name = "Forager" });
    lineage_add(world, (struct new_species){ .name = "Forager" });
    ck_assert_str_eq(world->lineage.name[2], "Forager 3");
    world_free(world);
}
END_TEST

START_TEST(a_merger_is_no_extinction)
{
    struct world *world = unit_world(&forager_model, 1, SETTINGS("start.creatures=1"));
    const uint32_t other = lineage_add(world, (struct new_species){ .name = "Other" });

    organism_set_species(world, world_population(world, 0), 0, other);
    lineage_merge(world, 1, other);
    unit_run(world, 1);
    ck_assert_uint_eq(world->events.rows.count, 1);
    ck_assert_uint_eq(world->events.kind[0], EVENT_MERGER);
    ck_assert_double_eq(unit_stat(world, "species"), 1);
    world_free(world);
}
END_TEST

START_TEST(a_record_that_contradicts_itself_is_refused)
{
    struct world *world = unit_world(&forager_model, 1, NULL);
    struct error error;

    ck_assert(world_rebuild(world, &error));
    world->lineage.parent[0] = _i == 0;
    world->lineage.population[0] += _i == 1;
    world->ledger.opening[FORAGER_FOOD] += _i == 2;
    world->tally.actions_done += _i == 3;
    world_population(world, 0)->species[0] += _i == 4;
    ck_assert(!world_rebuild(world, &error));
    ck_assert_int_eq(error.status, EXIT_BAD_INPUT);
    world_free(world);
}
END_TEST

/* Thirty species of one to thirty members, the commonest last, compete for 22 letters. */
START_TEST(the_commonest_species_have_letters_of_their_own_and_keep_them)
{
    enum { SPECIES = 30, COMMONEST = 12 };
    struct world *world = unit_world(
        &forager_model, 1,
        SETTINGS("start.creatures=465", "creature.metabolism=0", "start.food=0", "food.rate=0"));
    struct population *all = world_population(world, 0);
    char letters[COMMONEST + 1] = "";
    size_t row = 0;

    for (size_t members = 1; members <= SPECIES; members++) {
        const uint32_t id =
            lineage_add(world, (struct new_species){ "Kin", 1, DIET_HERBIVORE, NULL });

        for (size_t i = 0; i < members; i++)
            organism_set_species(world, all, row++, id);
    }
    unit_run(world, 100);
    for (size_t i = 0; i < COMMONEST; i++) {
        const char letter = lineage_look(&world->lineage, SPECIES - i).ascii;

        ck_assert_ptr_null(strchr(letters, letter));
        letters[i] = letter;
    }
    unit_run(world, 500);
    for (size_t i = 0; i < COMMONEST; i++)
        ck_assert_int_eq(lineage_look(&world->lineage, SPECIES - i).ascii, letters[i]);
    world_free(world);
}
END_TEST

void unit_add_tests(TCase *tests)
{
    tcase_add_test(tests, the_commonest_species_have_letters_of_their_own_and_keep_them);
    tcase_add_test(tests, plots_hold_the_stats_of_their_ticks);
    tcase_add_test(tests, the_log_and_the_plots_are_bounded);
    tcase_add_test(tests, the_tree_is_whole_up_to_its_limit_and_then_says_what_it_lacks);
    tcase_add_test(tests, saved_names_that_differ_only_in_case_are_made_distinct);
    tcase_add_test(tests, a_name_that_is_taken_gets_a_number);
    tcase_add_test(tests, a_merger_is_no_extinction);
    tcase_add_loop_test(tests, a_record_that_contradicts_itself_is_refused, 0, 5);
}
