#include "engine/chronicle/landmarks.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum { MOST_WAYS_OF_LIFE = 64 };

static struct chronicle_entry entry_of(enum chronicle_kind kind, int64_t tick, uint32_t species,
                                       double weight)
{
    return (
        struct chronicle_entry){ .kind = kind, .tick = tick, .species = species, .weight = weight };
}

static void add_first_split(struct chronicle *chronicle, const struct world *world)
{
    const struct lineage *lineage = &world->lineage;

    for (size_t row = 0; row < lineage->rows.count; row++) {
        const size_t parent = lineage_row(lineage, lineage->parent[row]);

        if (parent == NO_ROW || chronicle_is_short_lived(world, row))
            continue;
        chronicle_add(chronicle,
                      entry_of(CHRONICLE_FIRST, lineage->origin_tick[row], lineage->id[row], 0.6),
                      "The first lasting new species: %s splits from %s.", lineage->name[row],
                      lineage->name[parent]);
        return;
    }
}

/* True the first time that it is given a name. */
static bool is_new(const char *seen[MOST_WAYS_OF_LIFE], const char *name)
{
    for (size_t i = 0; i < MOST_WAYS_OF_LIFE; i++) {
        if (!seen[i]) {
            seen[i] = name;
            return true;
        }
        if (strcmp(seen[i], name) == 0)
            break;
    }
    return false;
}

/* The tree keeps a species' latest way of life, which it may have come to after its origin. */
static void add_first_ways_of_life(struct chronicle *chronicle, const struct world *world)
{
    const struct lineage *lineage = &world->lineage;
    const char *seen[MOST_WAYS_OF_LIFE] = { 0 };

    for (size_t row = 0; row < lineage->rows.count; row++) {
        if (chronicle_is_short_lived(world, row))
            continue;
        const char *diet = diet_names[lineage->diet[row]];
        const bool new_diet = is_new(seen, diet);
        const bool new_way = is_new(seen, chronicle_way_of_life(lineage, row));

        if ((new_diet || new_way) && lineage->parent[row] != 0)
            chronicle_add(chronicle,
                          entry_of(CHRONICLE_FIRST, lineage->origin_tick[row], lineage->id[row],
                                   new_diet ? 0.8 : 0.45),
                          "%s arises, the first of its kind: %s.", lineage->name[row],
                          new_diet ? diet : chronicle_way_of_life(lineage, row));
    }
}

static void add_lasts(struct chronicle *chronicle, const struct world *world)
{
    const struct lineage *lineage = &world->lineage;

    for (enum diet diet = 0; diet < DIET_COUNT; diet++) {
        size_t last = NO_ROW;
        bool lasted = false;

        for (size_t row = 0; row < lineage->rows.count; row++) {
            if (lineage->diet[row] != diet)
                continue;
            lasted |= !chronicle_is_short_lived(world, row);
            if (last == NO_ROW || chronicle_end_of(world, row) > chronicle_end_of(world, last))
                last = row;
        }
        if (lasted && lineage->end_tick[last] != STILL_ALIVE)
            chronicle_add(chronicle,
                          entry_of(CHRONICLE_LAST, lineage->end_tick[last], lineage->id[last], 0.9),
                          "The last %s species ends: %s.", diet_names[diet], lineage->name[last]);
    }
}

/* A record is dated by the end of its holder, or by the present. */
static void add_species_records(struct chronicle *chronicle, const struct world *world)
{
    const struct lineage *lineage = &world->lineage;
    size_t oldest = NO_ROW, commonest = NO_ROW;
    int64_t longest = 0;

    for (size_t row = 0; row < lineage->rows.count; row++) {
        const int64_t life = lineage->end_tick[row] - lineage->origin_tick[row];

        if (lineage->end_tick[row] != STILL_ALIVE && life > longest &&
            !chronicle_is_short_lived(world, row)) {
            longest = life;
            oldest = row;
        }
        if (lineage->diet[row] != DIET_PLANT && !chronicle_is_short_lived(world, row) &&
            (commonest == NO_ROW || lineage->peak[row] > lineage->peak[commonest]))
            commonest = row;
    }
    if (oldest != NO_ROW)
        chronicle_add(
            chronicle,
            entry_of(CHRONICLE_RECORD, lineage->end_tick[oldest], lineage->id[oldest], 0.5),
            "%s ends after %" PRId64 " ticks, the longest life of any extinct species.",
            lineage->name[oldest], longest);
    if (commonest == NO_ROW || lineage->rows.count < 2)
        return;
    struct chronicle_entry entry =
        entry_of(CHRONICLE_RECORD, lineage->origin_tick[commonest], lineage->id[commonest], 0.4);
    entry.end_tick = lineage->end_tick[commonest] == STILL_ALIVE ? world->now.tick
                                                                 : lineage->end_tick[commonest];
    chronicle_add(chronicle, entry, "%s numbers up to %" PRId64 ", more than any other animal.",
                  lineage->name[commonest], lineage->peak[commonest]);
}

/* A population starts wherever its scenario put it, so the first sample sets no record. */
static void add_highest_count(struct chronicle *chronicle, const struct world *world,
                              const char *name, double weight)
{
    const size_t row = series_find(&world->series, name);
    struct series series;
    size_t highest = 0;

    if (row == NO_ROW)
        return;
    series_read(world, row, SPAN_ALL, &series);
    for (size_t i = 1; i < series.count; i++)
        if (series.values[i] > series.values[highest] || isnan(series.values[highest]))
            highest = i;
    if (highest > 0 && series.values[highest] > 0)
        chronicle_add(chronicle,
                      entry_of(CHRONICLE_RECORD,
                               series.first_tick + (int64_t)highest * series.interval, 0, weight),
                      "The count of %s reaches %.0f, the highest on its plot.", name,
                      (double)series.values[highest]);
}

void landmarks_add_entries(struct chronicle *chronicle, const struct world *world)
{
    const struct table *stats = world->stats_table;

    add_first_split(chronicle, world);
    add_first_ways_of_life(chronicle, world);
    add_lasts(chronicle, world);
    add_species_records(chronicle, world);
    add_highest_count(chronicle, world, "species", 0.52);
    for (size_t i = 0; i < stats->column_count; i++)
        if (stats->columns[i].plotted)
            add_highest_count(chronicle, world, stats->columns[i].name, 0.3);
}
