#include "engine/table/witness.h"

#include <stdlib.h>

#include "engine/table/individual.h"
#include "engine/world.h"

/* The notes of births or of deaths. */
struct notes {
    size_t columns[TABLE_MAX_COLUMNS], column_count;
    struct claims index; /* An id as the draw, and the number of its note as the row. */
    size_t sorted_count;
    struct cell *cells;
    size_t capacity;
};

struct witness {
    struct individual individual;
    struct notes births, deaths;
    struct observer observer;
};

static void take_note(void *context, const struct world *world, struct organism organism,
                      const struct life_event *event)
{
    struct witness *witness = context;
    struct individual *individual = &witness->individual;
    struct notes *notes = event->kind == LIFE_BORN ? &witness->births : &witness->deaths;
    const size_t note = notes->index.count, first = note * notes->column_count;

    if ((event->kind != LIFE_BORN && event->kind != LIFE_DIED) || notes->column_count == 0)
        return;
    if (!memory_reserve(&notes->cells, &notes->capacity, first + notes->column_count,
                        sizeof *notes->cells))
        memory_exhausted();
    individual_select(individual, world, organism);
    for (size_t i = 0; i < notes->column_count; i++)
        notes->cells[first + i] =
            *individual_cell(individual, individual_first_joined(individual) + notes->columns[i]);
    claims_add(&notes->index,
               (struct claim){ .draw = organism_id(organism), .row = (uint32_t)note });
}

struct witness *witness_create(const struct model *model)
{
    struct witness *witness = memory_zeroed(1, sizeof *witness);

    individual_open(&witness->individual, model);
    witness->observer = (struct observer){ .see = take_note, .context = witness };
    return witness;
}

static void free_notes(struct notes *notes)
{
    claims_free(&notes->index);
    free(notes->cells);
}

void witness_free(struct witness *witness)
{
    if (!witness)
        return;
    free_notes(&witness->births);
    free_notes(&witness->deaths);
    free(witness);
}

static struct notes *notes_of(struct witness *witness, enum vital_event event)
{
    return event == VITAL_BIRTH ? &witness->births : &witness->deaths;
}

static void forget(struct notes *notes)
{
    notes->index.count = notes->sorted_count = 0;
}

/* The place of a column in each note, or the count of columns if it is not noted. */
static size_t place_of(const struct notes *notes, size_t joined)
{
    size_t place = 0;

    while (place < notes->column_count && notes->columns[place] != joined)
        place++;
    return place;
}

void witness_ask(struct witness *witness, enum vital_event event, size_t joined)
{
    struct notes *notes = notes_of(witness, event);

    if (place_of(notes, joined) < notes->column_count)
        return;
    notes->columns[notes->column_count++] = joined;
    forget(notes);
}

struct observer *witness_observer(struct witness *witness)
{
    return &witness->observer;
}

void witness_forget(struct witness *witness)
{
    forget(&witness->births);
    forget(&witness->deaths);
}

static int compare_ids(const void *id, const void *claim)
{
    const uint64_t a = *(const uint64_t *)id, b = ((const struct claim *)claim)->draw;

    return (a > b) - (a < b);
}

const struct cell *witness_recall(struct witness *witness, enum vital_event event, uint64_t id,
                                  size_t joined)
{
    struct notes *notes = notes_of(witness, event);
    struct claims *index = &notes->index;

    if (index->count == 0)
        return NULL;
    if (notes->sorted_count != index->count)
        claims_sort(index);
    notes->sorted_count = index->count;
    const struct claim *found = bsearch(&id, index->list, index->count, sizeof *found, compare_ids);
    return found ? &notes->cells[found->row * notes->column_count + place_of(notes, joined)] : NULL;
}
