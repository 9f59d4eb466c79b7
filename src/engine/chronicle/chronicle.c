#include "engine/chronicle/chronicle.h"

#include <stdlib.h>
#include <string.h>

#include "engine/chronicle/landmarks.h"
#include "engine/chronicle/turnover.h"

/* More than these would push the rest off the page, so the others are only counted. */
enum { MOST_INTERVENTIONS = 6 };

static void add_summary(struct chronicle *chronicle, const struct world *world)
{
    const struct lineage *lineage = &world->lineage;
    const int64_t since = chronicle->since;
    const struct chronicle_entry entry = {
        .kind = CHRONICLE_SUMMARY, .tick = since, .end_tick = world->now.tick, .weight = 1
    };
    size_t before = 0, alive = 0, arose = 0, short_lived = 0;

    for (size_t row = 0; row < lineage->rows.count; row++) {
        const bool is_new = lineage->origin_tick[row] > since;

        before += !is_new && chronicle_end_of(world, row) > since;
        alive += lineage->end_tick[row] == STILL_ALIVE;
        arose += is_new;
        short_lived += is_new && chronicle_is_short_lived(world, row);
    }
    if (alive == 0)
        chronicle_add(chronicle, entry, "All life has ended. %zu species had arisen.", arose);
    else if (arose == 0)
        chronicle_add(chronicle, entry, "No new species, and %zu of %zu still alive.", alive,
                      before);
    else
        chronicle_add(chronicle, entry,
                      "From %zu species to %zu: %zu arose, %zu of those short-lived.", before,
                      alive, arose, short_lived);
}

static void add_interventions(struct chronicle *chronicle, const struct world *world)
{
    const struct events *events = &world->events;
    struct chronicle_entry others = { .kind = CHRONICLE_INTERVENTION, .weight = 0.62 };
    size_t count = 0;

    for (size_t i = 0; i < events->rows.count; i++) {
        if (events->kind[i] != EVENT_INTERVENTION || events->tick[i] < chronicle->since)
            continue;
        if (++count <= MOST_INTERVENTIONS)
            chronicle_add(chronicle,
                          (struct chronicle_entry){ .kind = CHRONICLE_INTERVENTION,
                                                    .tick = events->tick[i],
                                                    .species = events->species[i],
                                                    .weight = count == 1 ? 0.88 : 0.63 },
                          "Intervention: %s", events->detail[i]);
        if (count == MOST_INTERVENTIONS + 1)
            others.tick = events->tick[i];
        others.end_tick = events->tick[i];
    }
    if (count > MOST_INTERVENTIONS)
        chronicle_add(chronicle, others, "The log has %zu more interventions.",
                      count - MOST_INTERVENTIONS);
}

/* The text settles a tie, so that the order is the same with every qsort. */
static int by_tick(const void *a, const void *b)
{
    const struct chronicle_entry *x = a, *y = b;

    if ((x->kind == CHRONICLE_SUMMARY) != (y->kind == CHRONICLE_SUMMARY))
        return x->kind == CHRONICLE_SUMMARY ? -1 : 1;
    if (x->tick != y->tick)
        return x->tick < y->tick ? -1 : 1;
    return x->kind != y->kind ? (int)x->kind - (int)y->kind : strcmp(x->text, y->text);
}

static int by_weight(const void *a, const void *b)
{
    const struct chronicle_entry *x = a, *y = b;

    return x->weight != y->weight ? (x->weight < y->weight ? 1 : -1) : by_tick(a, b);
}

struct chronicle chronicle_make(const struct world *world, int64_t since)
{
    struct chronicle chronicle = { .since = since < world->now.tick ? since : world->now.tick };

    add_summary(&chronicle, world);
    turnover_add_entries(&chronicle, world);
    landmarks_add_entries(&chronicle, world);
    add_interventions(&chronicle, world);
    qsort(chronicle.entries, chronicle.count, sizeof *chronicle.entries, by_weight);
    for (size_t i = 0; i < chronicle.count; i++)
        chronicle.entries[i].rank = i + 1;
    qsort(chronicle.entries, chronicle.count, sizeof *chronicle.entries, by_tick);
    return chronicle;
}

void chronicle_shorten(struct chronicle *chronicle, size_t most)
{
    size_t kept = 0;

    for (size_t i = 0; i < chronicle->count; i++)
        if (chronicle->entries[i].rank <= most)
            chronicle->entries[kept++] = chronicle->entries[i];
    chronicle->count = kept;
}

void chronicle_free(struct chronicle *chronicle)
{
    free(chronicle->entries);
    *chronicle = (struct chronicle){ 0 };
}

static void emit(const struct world *world, struct row *row)
{
    struct chronicle chronicle = chronicle_make(world, 0);

    for (size_t i = 0; i < chronicle.count; i++) {
        const struct chronicle_entry *entry = &chronicle.entries[i];

        row_whole(row, entry->tick);
        row_whole(row, entry->end_tick);
        row_text(row, chronicle_kind_names[entry->kind]);
        row_whole(row, (int64_t)entry->rank);
        row_id(row, entry->species);
        row_text(row, entry->text);
        row_end(row);
    }
    chronicle_free(&chronicle);
}

/* clang-format off */
static const struct field fields[] = {
    { .name = "tick", .type = FIELD_WHOLE, .unit = "ticks", .help = "When it happened, or began" },
    { .name = "end_tick", .type = FIELD_WHOLE, .unit = "ticks", .help = "When it was over" },
    { .name = "kind", .type = FIELD_TEXT, .unit = "", .names = NAMES(chronicle_kind_names),
      .help = "summary, era, mass extinction, radiation, first, last, record or intervention" },
    { .name = "rank", .type = FIELD_WHOLE, .unit = "", .help = "1 for the entry that matters most" },
    { .name = "species", .type = FIELD_WHOLE, .unit = "", .help = "The species that it is about" },
    { .name = "text", .type = FIELD_TEXT, .unit = "", .help = "What happened, in a sentence" },
};

const struct table_def chronicle_table = {
    .name = "chronicle", .help = "The history on a page: eras, mass extinctions, firsts, records",
    .kind = TABLE_FIXED, .fields = FIELDS(fields), .emit = emit,
};
/* clang-format on */
