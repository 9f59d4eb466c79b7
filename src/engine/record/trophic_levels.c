#include "engine/record/trophic_levels.h"

#include <math.h>
#include <stdlib.h>

#include "engine/world.h"

/* Where species eat each other, the levels are approached by repeated sweeps. */
enum { MOST_SWEEPS = 2000 };
#define CLOSE_ENOUGH 1e-9

/* NaN for a species that has none yet. One that has ended is placed by its diet. */
static double level_of_food(const struct world *world, const double *levels, size_t link)
{
    static const double by_diet[DIET_COUNT] = { 1, 2, 2.5, 3 };
    const struct food_web *web = &world->food_web;
    const struct lineage *lineage = &world->lineage;
    const size_t row = lineage_row(lineage, web->eaten[link]);

    if (web->kind[link] != FEEDING_PREDATION && web->kind[link] != FEEDING_SCAVENGING)
        return 1;
    if (row == NO_ROW)
        return NAN;
    if (lineage->end_tick[row] != STILL_ALIVE)
        return by_diet[lineage->diet[row]];
    return levels[species_first_row(lineage->living, 0, lineage->living_count, (uint32_t)row)];
}

/* With cannibalism, the level is on both sides of its own equation, which this solves. */
static double level_of_eater(const struct world *world, const double *levels, uint32_t species)
{
    const struct food_web *web = &world->food_web;
    double own_kind = 0, others = 0, weighted = 0;

    for (size_t link = species_first_row(web->eater, 0, web->rows.count, species);
         link < web->rows.count && web->eater[link] == species; link++) {
        const double energy = (double)food_web_recent(web, link);
        const double level = energy > 0 ? level_of_food(world, levels, link) : NAN;

        if (web->eaten[link] == species) {
            own_kind += energy;
        } else if (!isnan(level)) {
            others += energy;
            weighted += energy * level;
        }
    }
    return others > 0 ? 1 + (weighted + own_kind) / others : NAN;
}

double *trophic_levels(const struct world *world)
{
    const struct lineage *lineage = &world->lineage;
    double *levels = memory_zeroed(lineage->living_count, sizeof *levels);
    bool moved = true;

    for (size_t i = 0; i < lineage->living_count; i++)
        levels[i] = lineage->diet[lineage->living[i]] == DIET_PLANT ? 1 : NAN;
    for (int sweep = 0; moved && sweep < MOST_SWEEPS; sweep++) {
        moved = false;
        for (size_t i = 0; i < lineage->living_count; i++) {
            const double level = level_of_eater(world, levels, lineage->id[lineage->living[i]]);

            if (isnan(level))
                continue;
            moved |= isnan(levels[i]) || fabs(level - levels[i]) > CLOSE_ENOUGH;
            levels[i] = level;
        }
    }
    return levels;
}
