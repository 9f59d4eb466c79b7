/* The chronicle, on trees whose history is known. */
#include <stdio.h>
#include <string.h>

#include "engine/chronicle/chronicle.h"
#include "models/registry.h"
#include "unit/unit.h"

enum { NOW = 400000, LIFE = 100000, SPECIES = 40 };

static struct world *world;

static void make_world(void)
{
    struct error error;
    struct scenario *scenario = scenario_create(model_find(registry_models(), "forager", &error));

    world = world_create(scenario, 1, &error);
    scenario_free(scenario);
    world->now.tick = NOW;
    world->lineage.peak[0] = 1;
}

static void free_world(void)
{
    world_free(world);
}

static size_t add_species(const char *stem, enum diet diet, int64_t origin, int64_t end)
{
    struct lineage *lineage = &world->lineage;
    char name[NAME_SIZE];

    snprintf(name, sizeof name, "%s %zu", stem, lineage->rows.count);
    const size_t row = lineage_row(
        lineage,
        lineage_add(world, (struct new_species){ .name = name, .parent = 1, .diet = diet }));
    lineage->origin_tick[row] = origin;
    lineage->end_tick[row] = end > NOW ? STILL_ALIVE : end;
    lineage->peak[row] = 10;
    return row;
}

/* About 40 species at a time, which come and go evenly. */
static void add_background(void)
{
    for (int64_t end = LIFE / SPECIES; end < NOW + LIFE; end += LIFE / SPECIES)
        add_species("Steady", DIET_HERBIVORE, end > LIFE ? end - LIFE : 0, end);
}

/* The number of entries of a kind that hold a text, and the last of them. */
static size_t find(int64_t since, enum chronicle_kind kind, const char *text,
                   struct chronicle_entry *found)
{
    struct chronicle chronicle = chronicle_make(world, since);
    size_t count = 0;

    for (size_t i = 0; i < chronicle.count; i++)
        if (chronicle.entries[i].kind == kind && strstr(chronicle.entries[i].text, text)) {
            *found = chronicle.entries[i];
            count++;
        }
    chronicle_free(&chronicle);
    return count;
}

START_TEST(steady_turnover_has_eras_but_no_mass_extinction_or_radiation)
{
    struct chronicle_entry entry;

    add_background();
    ck_assert_uint_eq(find(0, CHRONICLE_MASS_EXTINCTION, "", &entry), 0);
    ck_assert_uint_eq(find(0, CHRONICLE_RADIATION, "", &entry), 0);
    ck_assert_uint_eq(find(0, CHRONICLE_ERA, "", &entry), 8);
    ck_assert_int_eq(entry.end_tick, NOW);
}

START_TEST(a_burst_of_mergers_is_no_mass_extinction)
{
    struct chronicle_entry entry;

    add_background();
    for (int i = 0; i < SPECIES; i++) {
        const size_t row = add_species("Burst", DIET_CARNIVORE, 100000 + 10 * i, 200000 + 10 * i);

        world->lineage.merged_into[row] = 1;
    }
    ck_assert_uint_eq(find(0, CHRONICLE_MASS_EXTINCTION, "", &entry), 0);
}

START_TEST(a_burst_of_origins_and_one_of_ends_are_each_told_once)
{
    struct chronicle_entry entry;

    add_background();
    for (int i = 0; i < SPECIES; i++)
        add_species("Burst", DIET_CARNIVORE, 100000 + 10 * i, 200000 + 10 * i);
    ck_assert_uint_eq(find(0, CHRONICLE_RADIATION, "", &entry), 1);
    ck_assert(entry.tick <= 100000 && entry.end_tick >= 100390 && entry.tick > 90000);
    ck_assert_uint_eq(find(0, CHRONICLE_MASS_EXTINCTION, "", &entry), 1);
    ck_assert(entry.tick <= 200000 && entry.end_tick >= 200390 && entry.tick > 190000);
    ck_assert_uint_eq(find(0, CHRONICLE_FIRST, "of its kind: carnivore", &entry), 1);
    ck_assert_int_eq(entry.tick, 100000);
    ck_assert_uint_eq(find(0, CHRONICLE_LAST, "carnivore", &entry), 1);
    ck_assert_int_eq(entry.tick, 200390);

    ck_assert_uint_eq(find(150000, CHRONICLE_RADIATION, "", &entry), 0);
    ck_assert_uint_eq(find(150000, CHRONICLE_MASS_EXTINCTION, "", &entry), 1);
}

START_TEST(short_lived_species_are_counted_and_never_named)
{
    struct chronicle_entry entry;

    add_background();
    for (int i = 0; i < 500; i++) {
        const size_t row = add_species("Brief", DIET_CARNIVORE, 100000 + i, 101000 + i);

        world->lineage.peak[row] = 1000000;
    }
    for (enum chronicle_kind kind = 0; kind < CHRONICLE_KINDS; kind++)
        ck_assert_uint_eq(find(0, kind, "Brief", &entry), 0);
    ck_assert_uint_eq(find(0, CHRONICLE_MASS_EXTINCTION, "", &entry), 0);
    ck_assert_uint_eq(find(0, CHRONICLE_SUMMARY, "500 of those", &entry), 1);
}

START_TEST(a_shortened_chronicle_keeps_the_summary_and_the_greatest_events)
{
    add_background();
    for (int i = 0; i < SPECIES; i++)
        add_species("Burst", DIET_HERBIVORE, 0, 200000);
    struct chronicle chronicle = chronicle_make(world, 0);

    chronicle_shorten(&chronicle, 2);
    ck_assert_uint_eq(chronicle.count, 2);
    ck_assert_int_eq(chronicle.entries[0].kind, CHRONICLE_SUMMARY);
    ck_assert_int_eq(chronicle.entries[1].kind, CHRONICLE_MASS_EXTINCTION);
    chronicle_free(&chronicle);
}

void unit_add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, make_world, free_world);
    tcase_add_test(tests, steady_turnover_has_eras_but_no_mass_extinction_or_radiation);
    tcase_add_test(tests, a_burst_of_mergers_is_no_mass_extinction);
    tcase_add_test(tests, a_burst_of_origins_and_one_of_ends_are_each_told_once);
    tcase_add_test(tests, short_lived_species_are_counted_and_never_named);
    tcase_add_test(tests, a_shortened_chronicle_keeps_the_summary_and_the_greatest_events);
}
