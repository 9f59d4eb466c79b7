#include "ui/tour/lookout.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"

/* A number is news when it has doubled or halved, unless it is so small that chance does that. */
#define NUMBERS_RATIO 2.0
#define FEWEST 30.0
/* A gene is news when its mean has crossed this share of its range. */
#define GENE_SHARE 0.08
/* A species must be this much commoner than the last leader, so that two do not take turns. */
#define LEAD_RATIO 1.25

static double latest(const struct world *world, const char *name)
{
    const size_t row = series_find(&world->series, name);
    struct series series;

    if (row == NO_ROW)
        return NAN;
    series_read(world, row, SPAN_RECENT, &series);
    return series.count ? series.values[series.count - 1] : NAN;
}

static void widen(struct swing *swing, struct mark now)
{
    if (isnan(swing->low.value) || now.value < swing->low.value)
        swing->low = now;
    if (isnan(swing->high.value) || now.value > swing->high.value)
        swing->high = now;
}

static struct story review_numbers(struct swing *swing, const struct world *world, const char *name)
{
    const struct mark now = { latest(world, name), world->now.tick };

    widen(swing, now);

    const bool crash =
        swing->high.value >= FEWEST && now.value <= swing->high.value / NUMBERS_RATIO;
    const bool boom = now.value >= FEWEST && now.value >= swing->low.value * NUMBERS_RATIO;
    const struct mark from = crash ? swing->high : swing->low;

    if (!crash && !boom)
        return (struct story){ STORY_NONE };
    *swing = (struct swing){ now, now };
    return story_of_numbers(world, name, from.value, now.value, from.tick);
}

static struct story review_gene(struct swing *swing, const struct world *world,
                                struct map_layer gene)
{
    char name[2 * NAME_SIZE];

    snprintf(name, sizeof name, "%s.%s", world->model->populations[gene.population].name,
             traits_column(world, gene.index)->name);

    const struct mark now = { latest(world, name), world->now.tick };

    if (isnan(now.value))
        return (struct story){ STORY_NONE };
    widen(swing, now);

    const struct mark from =
        now.value - swing->low.value > swing->high.value - now.value ? swing->low : swing->high;
    const double moved = fabs(traits_share(world, gene.index, now.value) -
                              traits_share(world, gene.index, from.value));

    if (!(moved >= GENE_SHARE) || !model_gene_acts(world->model, gene.index, gene.population))
        return (struct story){ STORY_NONE };
    *swing = (struct swing){ now, now };
    return story_of_gene(world, gene, from.value, now.value, from.tick);
}

/* Any animal outranks any plant. */
static bool outranks(const struct lineage *lineage, size_t row, size_t other)
{
    const bool plant = lineage->diet[row] == DIET_PLANT;

    if (plant != (lineage->diet[other] == DIET_PLANT))
        return !plant;
    return lineage->population[row] > lineage->population[other];
}

static struct story review_leader(struct lookout *lookout, const struct world *world)
{
    const struct lineage *lineage = &world->lineage;
    const size_t last = lineage_row(lineage, lookout->leader);
    size_t best = NO_ROW;

    for (size_t i = 0; i < lineage->living_count; i++)
        if (best == NO_ROW || outranks(lineage, lineage->living[i], best))
            best = lineage->living[i];
    if (best == NO_ROW || (last != NO_ROW && (double)lineage->population[best] <
                                                 LEAD_RATIO * (double)lineage->population[last]))
        return (struct story){ STORY_NONE };
    lookout->leader = lineage->id[best];
    if (last == NO_ROW)
        return (struct story){ STORY_NONE };
    return story_of_leader(world, best);
}

void lookout_review(struct lookout *lookout, const struct world *world, story_reader *read,
                    void *context)
{
    const struct table *stats = world->stats_table;
    const size_t traits = traits_count(world);
    const size_t count = stats->column_count + world->model->population_count * traits;
    struct story story = review_leader(lookout, world);

    if (!lookout->list) {
        lookout->list = memory_zeroed(count, sizeof *lookout->list);
        for (size_t i = 0; i < count; i++)
            lookout->list[i].low.value = lookout->list[i].high.value = NAN;
    }
    if (story.kind)
        read(context, &story);
    for (size_t i = 0; i < count; i++) {
        const size_t gene = i - stats->column_count;

        if (i >= stats->column_count)
            story = review_gene(&lookout->list[i], world,
                                (struct map_layer){ LAYER_GENE, gene % traits, gene / traits });
        else if (stats->columns[i].plotted)
            story = review_numbers(&lookout->list[i], world, stats->columns[i].name);
        else
            continue;
        if (story.kind)
            read(context, &story);
    }
}

void lookout_forget(struct lookout *lookout)
{
    free(lookout->list);
    *lookout = (struct lookout){ 0 };
}
