#include "ui/panes/species_listing.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "ui/inquiry/search.h"
#include "ui/inquiry/species_traits.h"

/* The columns are made to fit the first so many species. */
enum { MOST_MEASURED = 500 };

/* The keys of the living go on past these, to the columns of struct species_traits. */
enum { ORDER_COUNT, ORDER_NAME, ORDER_DIET, ORDER_ORIGIN, USUAL_ORDERS };
enum { ORDER_END, ORDER_PEAK, ORDER_DURATION, FOSSIL_ORDERS };

struct species_state {
    struct sort_order order, fossil_order;
    bool extinct;
    struct species_traits traits;
    struct listing listings[VARIANTS];
};

static void init_state(void *state, const struct world *world)
{
    species_traits_open(&((struct species_state *)state)->traits, world);
}

static void release_state(void *state)
{
    for (size_t i = 0; i < VARIANTS; i++)
        free(((struct species_state *)state)->listings[i].entries);
}

static struct species_state *state_of(struct session *session)
{
    static const struct state_type type = { sizeof(struct species_state), init_state,
                                            release_state };

    return session_state(session, &type);
}

bool species_shows_extinct(struct session *session)
{
    return state_of(session)->extinct;
}

void species_show_extinct(struct session *session, bool shown)
{
    state_of(session)->extinct = shown;
}

static const struct table_column *key_at(struct session *session, size_t key)
{
    static const struct table_column usual[USUAL_ORDERS] = {
        { .name = "count", .help = "Its living members, with animals before plants" },
        { .name = "name", .help = "By the alphabet" },
        { .name = "diet", .help = "From carnivores to plants" },
        { .name = "origin", .help = "The newest first" },
    };
    const struct table *table = &state_of(session)->traits.table;

    if (key < USUAL_ORDERS)
        return &usual[key];
    return key - USUAL_ORDERS < table->column_count ? &table->columns[key - USUAL_ORDERS] : NULL;
}

static const struct table_column *fossil_key_at(struct session *session, size_t key)
{
    static const struct table_column keys[FOSSIL_ORDERS] = {
        { .name = "end", .help = "The latest to end first" },
        { .name = "peak", .help = "The most members that it had" },
        { .name = "duration", .help = "The ticks from its origin to its end" },
    };

    (void)session;
    return key < FOSSIL_ORDERS ? &keys[key] : NULL;
}

static struct sort_order *order_of(struct session *session)
{
    return &state_of(session)->order;
}

static struct sort_order *fossil_order_of(struct session *session)
{
    return &state_of(session)->fossil_order;
}

const struct sorter species_sorter = { USUAL_ORDERS, key_at, order_of };
const struct sorter fossils_sorter = { FOSSIL_ORDERS, fossil_key_at, fossil_order_of };

static int compare_entries(const void *first, const void *second)
{
    const struct entry *a = first, *b = second;

    for (size_t i = 0; i < COUNT_OF(a->keys); i++)
        if (a->keys[i] > b->keys[i] || a->keys[i] < b->keys[i])
            return a->keys[i] > b->keys[i] ? -1 : 1;
    return strcmp(a->name, b->name);
}

/* By count, animals come before plants, which would otherwise fill the first screen. By a trait,
 * the species that lack it come last, also in reverse. */
static struct entry entry_of(const struct lineage *lineage, size_t row, struct sort_order order,
                             const double *traits)
{
    const int64_t count = lineage->population[row];
    struct entry entry = { lineage->id[row], { 0, 0 }, lineage->name[row] };

    if (traits) {
        entry.keys[1] = lineage->end_tick[row] != STILL_ALIVE
                            ? NAN
                            : traits[species_first_row(lineage->living, 0, lineage->living_count,
                                                       (uint32_t)row)];
        entry.keys[0] = isnan(entry.keys[1]) == order.reversed;
    } else if (order.key == ORDER_COUNT) {
        entry.keys[0] = count ? 1 + (lineage->diet[row] != DIET_PLANT) : 0;
        entry.keys[1] = (double)(count ? count : lineage->peak[row]);
    } else if (order.key == ORDER_DIET) {
        entry.keys[0] = lineage->diet[row];
        entry.keys[1] = (double)count;
    } else if (order.key == ORDER_ORIGIN) {
        entry.keys[0] = lineage->id[row];
    }
    return entry;
}

/* A species that merged did not die out, so it comes after those that did. */
static struct entry fossil_entry_of(const struct lineage *lineage, size_t row, size_t key)
{
    const int64_t values[FOSSIL_ORDERS] = { lineage->end_tick[row], lineage->peak[row],
                                            lineage->end_tick[row] - lineage->origin_tick[row] };

    return (struct entry){ lineage->id[row],
                           { !lineage_merged(lineage, row), (double)values[key] },
                           lineage->name[row] };
}

static void sort_entries(struct listing *listing, const struct lineage *lineage, bool reversed)
{
    struct entry *entries = listing->entries;

    qsort(entries, (size_t)listing->count, sizeof *entries, compare_entries);
    for (int i = 0; reversed && i < listing->count / 2; i++) {
        const struct entry swapped = entries[i];

        entries[i] = entries[listing->count - 1 - i];
        entries[listing->count - 1 - i] = swapped;
    }
    listing->longest_name = 8;
    listing->longest_label = 0;
    for (int i = 0; i < listing->count && i < MOST_MEASURED; i++) {
        const size_t row = lineage_row(lineage, entries[i].species);

        listing->longest_name = int_max(listing->longest_name, canvas_text_width(entries[i].name));
        listing->longest_label =
            int_max(listing->longest_label, canvas_text_width(lineage->label[row]));
    }
}

/* `held` is the row of an extinct species that stays in a list of the living, or NO_ROW. */
static void list_species(struct session *session, const struct pane *pane, size_t held)
{
    const struct lineage *lineage = &session_world(session)->lineage;
    struct species_state *state = state_of(session);
    struct listing *listing = &state->listings[pane->type->variant];
    const bool fossils = pane->type->variant == AS_FOSSILS, all = fossils || state->extinct;
    const struct sort_order order = fossils ? state->fossil_order : state->order;
    const size_t rows = all ? lineage->rows.count : lineage->living_count;
    double *traits =
        !fossils && order.key >= USUAL_ORDERS
            ? species_traits_read(&state->traits, session_world(session), order.key - USUAL_ORDERS)
            : NULL;

    listing->entries = memory_resize(listing->entries, rows + 1, sizeof *listing->entries);
    listing->count = 0;
    for (size_t i = 0; i < rows + (held != NO_ROW); i++) {
        const size_t row = i == rows ? held : (all ? i : lineage->living[i]);

        if ((fossils && lineage->end_tick[row] == STILL_ALIVE) ||
            !species_matches(lineage, row, pane->list.filter))
            continue;
        listing->entries[listing->count++] = fossils ? fossil_entry_of(lineage, row, order.key)
                                                     : entry_of(lineage, row, order, traits);
    }
    sort_entries(listing, lineage, order.reversed);
    free(traits);
}

const struct listing *species_listing(struct session *session, const struct pane *pane)
{
    const struct lineage *lineage = &session_world(session)->lineage;
    struct species_state *state = state_of(session);
    struct listing *listing = &state->listings[pane->type->variant];
    const bool fossils = pane->type->variant == AS_FOSSILS;
    const struct sort_order order = fossils ? state->fossil_order : state->order;
    const size_t selected = lineage_row(lineage, session->selection.species);
    /* A species that dies out under the cursor stays in the list. */
    const size_t held = !fossils && !state->extinct && pane->focused && selected != NO_ROW &&
                                lineage->end_tick[selected] != STILL_ALIVE
                            ? selected
                            : NO_ROW;
    /* A list of the living must have a new species at once, as the selection may go to it. */
    const uint64_t living = fossils || state->extinct ? 0 : lineage->rows.count;
    const uint64_t choices =
        living << 20 | order.key << 2 | (uint64_t)order.reversed << 1 | state->extinct;

    listing->reranked = order.key >= USUAL_ORDERS && (order.key != listing->order.key ||
                                                      order.reversed != listing->order.reversed);
    listing->order = order;
    if (throttle_is_due(&listing->throttle, &session->playback,
                        random_bits(text_name_hash(pane->list.filter) + held, choices))) {
        list_species(session, pane, held);
        throttle_done(&listing->throttle, 0);
    }
    return listing;
}
