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
    uint64_t last_noted_id; /* The births of higher ids are yet to be noted. */
};

struct witness *witness_create(const struct model *model)
{
    struct witness *witness = memory_zeroed(1, sizeof *witness);

    individual_open(&witness->individual, model);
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

static void take_note(const struct world *world, struct notes *notes, struct organism organism)
{
    struct individual *individual = &world->witness->individual;
    const size_t note = notes->index.count, first = note * notes->column_count;

    if (notes->column_count == 0)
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

static void note_death(const struct world *world, const struct population *all, size_t row)
{
    const struct organism organism = organism_in(world, all, row);

    take_note(world, &world->witness->deaths, organism);
    /* One that dies in the tick of its birth is not there to be noted when the tick ends. */
    if (all->id[row] > world->witness->last_noted_id)
        take_note(world, &world->witness->births, organism);
}

void witness_note_births(const struct world *world)
{
    struct witness *witness = world->witness;

    if (!witness || witness->births.column_count == 0 ||
        witness->last_noted_id == world->now.last_id)
        return;
    for (struct organism each = { 0 }; organism_next(world, &each);)
        if (organism_id(each) > witness->last_noted_id)
            take_note(world, &witness->births, each);
    witness->last_noted_id = world->now.last_id;
}

void witness_forget(const struct world *world)
{
    if (!world->witness)
        return;
    forget(&world->witness->births);
    forget(&world->witness->deaths);
}

void witness_attend(struct witness *witness, struct world *world)
{
    world->witness = witness;
    world->note_death = note_death;
    witness_forget(world);
    witness->last_noted_id = world->now.tick == 0 ? 0 : world->now.last_id;
    witness_note_births(world);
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
