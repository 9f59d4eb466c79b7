/* No gene is dead: pinned low or high, and free of its price, each changes who is where. */
#include "unit/planet/stage.h"

#include <stdio.h>

enum { STRIDE = 20, LONGEST_RUN = 1500 };

/* Of ids and places alone. */
static uint64_t who_is_where(const struct world *world)
{
    const struct planet *planet = stage_planet(world);
    const struct animals *animals = &planet->animals;
    uint64_t sum = 0;

    for (size_t row = 0; row < animals->life.all.rows.count; row++)
        sum += random_bits(random_mix(animals->life.all.id[row]),
                           land_tile(&planet->land, animals->x[row], animals->y[row]));
    for (size_t row = 0; row < planet->plants.life.all.rows.count; row++)
        sum += random_bits(random_mix(planet->plants.life.all.id[row]), row);
    return sum;
}

/* Crowded, varied, thirsty and hunted without a pause, so that every mechanism soon fires. */
static struct world *pinned_world(size_t gene, double value)
{
    char freeze[PARAM_KEY_SIZE], price[PARAM_KEY_SIZE];

    snprintf(freeze, sizeof freeze, "genes.freeze.%s=%g", gene_defs[gene].name, value);
    snprintf(price, sizeof price, "genes.price.%s=0", gene_defs[gene].name);
    return unit_world(&planet_model, 1,
                      SETTINGS("world.width=48", "world.height=32", "world.land=0.9",
                               "animals.thirst=0.03", "founders.sites=12", "founders.grazers=60",
                               "founders.hunters=8", "founders.variation=0.1", "hunting.pause=0",
                               freeze, price));
}

static bool courses_part(size_t gene, double low, double high, int longest)
{
    struct world *first = pinned_world(gene, low), *second = pinned_world(gene, high);
    bool parted = false;

    for (int tick = 0; tick < longest && !parted; tick += STRIDE) {
        unit_run(first, STRIDE);
        unit_run(second, STRIDE);
        parted = who_is_where(first) != who_is_where(second);
    }
    world_free(first);
    world_free(second);
    return parted;
}

START_TEST(a_gene_changes_the_course_of_a_run)
{
    ck_assert_msg(courses_part((size_t)_i, 0.1, 0.9, LONGEST_RUN), "%s does nothing",
                  gene_defs[_i].name);
}
END_TEST

START_TEST(the_same_value_gives_the_same_course)
{
    ck_assert(!courses_part(GENE_SIGHT, 0.5, 0.5, 200));
}
END_TEST

START_TEST(a_price_of_zero_makes_a_gene_free)
{
    struct world *low = pinned_world((size_t)_i, 0.1), *high = pinned_world((size_t)_i, 0.9);
    const struct planet *first = stage_planet(low), *second = stage_planet(high);

    ck_assert_float_eq(first->animals.phenotype[0].upkeep, second->animals.phenotype[0].upkeep);
    if (_i != GENE_PHOTOSYNTHESIS)
        ck_assert_float_eq(first->plants.phenotype[0].yield, second->plants.phenotype[0].yield);
    world_free(low);
    world_free(high);
}
END_TEST

void unit_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_gene_changes_the_course_of_a_run, 0, GENE_COUNT);
    tcase_add_test(tests, the_same_value_gives_the_same_course);
    tcase_add_loop_test(tests, a_price_of_zero_makes_a_gene_free, GENE_LOCOMOTION, GENE_ROAMING);
    tcase_add_loop_test(tests, a_price_of_zero_makes_a_gene_free, GENE_PHOTOSYNTHESIS, GENE_TOXIN);
}
