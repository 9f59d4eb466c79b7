#include "io/export/omissions.h"

#include <inttypes.h>
#include <string.h>

static void advise_exporting_scenario(const char *source, struct buffer *text)
{
    buffer_printf(text, ", replay it: biotope export config %s >replay.cfg; ", source);
}

/* A world's scenario replays it from tick 0, and a run writes rows before they can be dropped. */
static void advise_replay(const struct world *world, const char *source, const char *table,
                          struct buffer *text)
{
    advise_exporting_scenario(source, text);
    buffer_add_text(text, "biotope run replay.cfg");
    if (strcmp(table, "stats") == 0)
        buffer_printf(text, " --every %" PRId64 " --table species=species.csv",
                      world->model->sample_every);
    buffer_printf(text, " --table %s=%s.csv", table, table);
}

/* For `births` and `deaths`. */
static void describe_latest(const char *table, const struct rows *rows, const int64_t *ticks,
                            int64_t total, const struct world *world, const char *source,
                            struct buffer *text)
{
    if ((int64_t)rows->count == total)
        return;
    buffer_printf(text,
                  "the world holds only the last %zu of its %" PRId64 " %s, from tick %" PRId64
                  " on; for them all",
                  rows->count, total, table, rows->count > 0 ? ticks[0] : world->now.tick);
    advise_replay(world, source, table, text);
}

static void describe_events(const struct world *world, const char *source, struct buffer *text)
{
    const struct events *events = &world->events;
    size_t unbroken_from = events->rows.count;

    if ((int64_t)events->rows.count == world->tally.events)
        return;
    while (unbroken_from > 1 &&
           events->serial[unbroken_from - 2] + 1 == events->serial[unbroken_from - 1])
        unbroken_from--;
    buffer_printf(text,
                  "the world holds only %zu of its %" PRId64 " events, as those up to tick %" PRId64
                  " have been thinned; for them all",
                  events->rows.count, world->tally.events,
                  unbroken_from > 0 ? events->tick[unbroken_from - 1] : world->now.tick);
    advise_replay(world, source, "events", text);
}

static void describe_tree(const struct world *world, const char *source, struct buffer *text)
{
    const size_t made = world->tally.species_made;

    if (world->lineage.rows.count == made)
        return;
    buffer_printf(text,
                  "the tree holds only %zu of the %zu species that have lived, as the briefest and "
                  "rarest extinct ones were dropped; for ",
                  world->lineage.rows.count, made);
    /* A world with no more species than this was pruned by a release that kept fewer. */
    if (made <= LINEAGE_KEPT) {
        buffer_add_text(text, "them all");
        advise_exporting_scenario(source, text);
        buffer_printf(text, "biotope export tree replay.cfg --until %" PRId64, world->now.tick);
        return;
    }
    buffer_add_text(text, "the origin and end of every one");
    advise_replay(world, source, "events", text);
}

static void describe_history(const struct world *world, const char *source, struct buffer *text)
{
    const size_t made = world->tally.species_made;
    size_t plotted = 0;
    struct series all, recent;

    if (world->series.rows.count == 0)
        return;
    series_read(world, 0, SPAN_ALL, &all);
    series_read(world, 0, SPAN_RECENT, &recent);
    for (size_t row = 0; row < world->series.rows.count; row++)
        plotted += world->series.kind[row] == SERIES_SPECIES;

    const bool thinned = recent.first_tick > 0;
    const bool lacks_species = plotted < made && plotted >= SERIES_EXTINCT_KEPT;
    if (!thinned && !lacks_species)
        return;
    buffer_add_text(text, "the history holds ");
    if (thinned)
        buffer_printf(text,
                      "a sample every %" PRId64 " ticks from tick %" PRId64
                      " on, but only one every %" PRId64 " before that%s",
                      recent.interval, recent.first_tick, all.interval,
                      lacks_species ? ", and " : "");
    if (lacks_species)
        buffer_printf(text, "the counts of only %zu of the %zu species that have lived", plotted,
                      made);
    buffer_add_text(text, "; for every sample");
    advise_replay(world, source, "stats", text);
}

void omissions_describe_unwitnessed(const char *table, const struct world *world,
                                    const char *source, struct buffer *text)
{
    buffer_printf(text,
                  "%sa save does not hold the genes or the other joined columns of its %s, so "
                  "they count as empty",
                  text->size > 0 ? "; and " : "", table);
    if (strstr(text->data, "replay.cfg"))
        return;
    buffer_add_text(text, "; for them");
    advise_replay(world, source, table, text);
}

void omissions_describe(const char *what, const struct world *world, const char *source,
                        struct buffer *text)
{
    if (strcmp(what, "deaths") == 0)
        describe_latest(what, &world->deaths.rows, world->deaths.tick, world->tally.deaths, world,
                        source, text);
    else if (strcmp(what, "births") == 0)
        describe_latest(what, &world->births.rows, world->births.tick,
                        tally_ever_lived(&world->tally), world, source, text);
    else if (strcmp(what, "events") == 0)
        describe_events(world, source, text);
    else if (strcmp(what, "tree") == 0 || strcmp(what, "lineage") == 0 ||
             strcmp(what, "fossils") == 0 || strcmp(what, "chronicle") == 0)
        describe_tree(world, source, text);
    else if (strcmp(what, "history") == 0)
        describe_history(world, source, text);
}
