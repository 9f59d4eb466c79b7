#include "ui/inquiry/movers.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "engine/view/traits.h"
#include "ui/draw/canvas.h"
#include "ui/inquiry/search.h"

/* A population's mean also moves as its species rise and fall. That is the only change there is
 * where every mutant founds a species. */
static bool measure_population(const struct world *world, struct mover *mover)
{
    char name[2 * NAME_SIZE];
    struct series series;

    snprintf(name, sizeof name, "%s.%s", world->model->populations[mover->population].name,
             traits_column(world, mover->change.gene)->name);

    const size_t row = series_find(&world->series, name);

    if (row == NO_ROW)
        return false;
    series_read(world, row, SPAN_RECENT, &series);
    if (series.count == 0)
        return false;

    const int64_t first =
        int_clamp((int)((food_web_recent_since(world) - series.first_tick) / series.interval), 0,
                  (int)series.count - 1);

    mover->change.since = series.first_tick + first * series.interval;
    mover->change.mean = series.values[series.count - 1];
    mover->change.change = mover->change.mean - series.values[first];
    mover->change.selection = mover->change.error = NAN;
    return !isnan(mover->change.mean);
}

struct mover *movers_measure(const struct world *world, size_t *listed)
{
    const struct lineage *lineage = &world->lineage;
    const size_t populations = world->model->population_count, genes = traits_count(world);
    size_t count;
    struct gene_change *measured = changes_measure(world, 0, &count);
    struct mover *all = memory_zeroed(count + populations * genes + 1, sizeof *all);

    *listed = 0;
    for (size_t i = 0; i < count; i++) {
        const size_t row = lineage_row(lineage, measured[i].species);

        if (row != NO_ROW && measured[i].acts && !isnan(measured[i].mean))
            all[(*listed)++] =
                (struct mover){ .change = measured[i],
                                .population = species_population(world, measured[i].species),
                                .members = lineage->population[row] };
    }
    free(measured);
    for (size_t population = 0; population < populations; population++) {
        int64_t members = 0, species = 0;

        for (size_t i = 0; i < lineage->living_count; i++) {
            const bool belongs =
                species_population(world, lineage->id[lineage->living[i]]) == population;

            species += belongs;
            members += belongs ? lineage->population[lineage->living[i]] : 0;
        }
        for (size_t gene = 0; species > 1 && gene < genes; gene++) {
            struct mover *mover = &all[*listed];

            *mover =
                (struct mover){ .change.gene = gene, .population = population, .members = members };
            *listed +=
                model_gene_acts(world->model, gene, population) && measure_population(world, mover);
        }
    }
    return all;
}
