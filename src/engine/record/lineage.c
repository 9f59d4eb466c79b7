#include "engine/record/lineage.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "engine/world.h"

enum { FORGOTTEN_AT_ONCE = LINEAGE_KEPT / 4 };

size_t lineage_row(const struct lineage *lineage, uint32_t id)
{
    size_t first = 0, count = lineage->rows.count;

    /* Until one is forgotten, a species' row follows from its id. */
    if (id > 0 && id <= count && lineage->id[id - 1] == id)
        return id - 1;
    for (; count > 1; count -= count / 2)
        first += lineage->id[first + count / 2] <= id ? count / 2 : 0;
    return count == 1 && lineage->id[first] == id ? first : NO_ROW;
}

bool lineage_has_name(const struct lineage *lineage, const char *name)
{
    for (size_t row = 0; row < lineage->rows.count; row++)
        if (strcmp(lineage->name[row], name) == 0)
            return true;
    return false;
}

uint32_t lineage_add(struct world *world, struct new_species species)
{
    struct lineage *lineage = &world->lineage;
    char name[NAME_SIZE], stem[NAME_SIZE - 12];

    text_copy_printable(name, sizeof name, species.name);
    text_copy(stem, sizeof stem, name);
    for (unsigned number = 2; lineage_has_name(lineage, name); number++)
        snprintf(name, sizeof name, "%s %u", stem, number);

    const size_t row = rows_add(&lineage->rows);
    lineage->id[row] = ++world->tally.species_made;
    lineage->parent[row] = species.parent;
    lineage->origin_tick[row] = world->now.tick;
    lineage->end_tick[row] = STILL_ALIVE;
    lineage->diet[row] = (uint8_t)species.diet;
    text_copy(lineage->name[row], NAME_SIZE, name);
    world->species_may_have_ended = true;
    if (species.detail)
        record_event(world, EVENT_SPECIATION, lineage->id[row], "%s: %s", name, species.detail);
    return lineage->id[row];
}

void lineage_merge(struct world *world, uint32_t species, uint32_t into)
{
    struct lineage *lineage = &world->lineage;
    const size_t row = lineage_row(lineage, species), other = lineage_row(lineage, into);

    if (row == NO_ROW || other == NO_ROW || lineage->population[row] != 0 ||
        lineage->end_tick[row] != STILL_ALIVE)
        return;
    lineage->end_tick[row] = world->now.tick;
    world->species_may_have_ended = true;
    record_event(world, EVENT_MERGER, species, "%s: merged into %s, with which it breeds again",
                 lineage->name[row], lineage->name[other]);
}

void lineage_count(struct world *world, uint32_t species, int change)
{
    struct lineage *lineage = &world->lineage;
    const size_t row = lineage_row(lineage, species);

    if (row == NO_ROW)
        return;
    lineage->population[row] += change;
    if (lineage->population[row] == 0)
        world->species_may_have_ended = true;
    /* Taken at births alone, whose order is fixed. */
    if (change > 0 && lineage->population[row] > lineage->peak[row])
        lineage->peak[row] = lineage->population[row];
}

struct look lineage_look(const struct lineage *lineage, size_t row)
{
    /* Cool and pale for plant-eaters, warm for meat-eaters, and all brighter than the ground. */
    static const uint32_t palettes[DIET_COUNT][6] = {
        [DIET_PLANT] = { 0x5fd75f, 0x00af87, 0xafd700, 0x87d787, 0x5faf00, 0x00d7af },
        [DIET_HERBIVORE] = { 0xffffff, 0x5fffff, 0xffff5f, 0xafd7ff, 0xd7ffaf, 0xffffaf },
        [DIET_OMNIVORE] = { 0xd7afff, 0xffd700, 0xffafff, 0xaf87ff, 0xffd7af, 0xd787ff },
        [DIET_CARNIVORE] = { 0xff5f5f, 0xff8700, 0xff5fd7, 0xff875f, 0xff00af, 0xffaf00 },
    };
    static const char letters[] = "abcdefghkmnpqrstuvwxyz";
    const uint32_t id = lineage->id[row] - 1;
    const uint8_t diet = lineage->diet[row];
    const int letter =
        letters[id % (sizeof letters - 1)] + (diet == DIET_CARNIVORE ? 'A' - 'a' : 0);

    return (struct look){ .name = lineage->name[row],
                          .glyph = (uint32_t)letter,
                          .ascii = (char)letter,
                          .colour = palettes[diet][id % COUNT_OF(palettes[0])] };
}

int64_t *lineage_biomass(const struct world *world)
{
    int64_t *biomass = memory_zeroed(world->lineage.rows.count, sizeof *biomass);

    for (struct organism each = { 0 }; organism_next(world, &each);) {
        const size_t row = lineage_row(&world->lineage, organism_species(each));

        if (row != NO_ROW)
            biomass[row] += organism_view(world, each).biomass;
    }
    return biomass;
}

void lineage_note_meal(struct world *world, uint32_t eater, uint32_t eaten)
{
    struct food_web *web = &world->food_web;
    size_t low = 0, high = web->rows.count;

    while (low < high) {
        const size_t middle = (low + high) / 2;

        if (web->eater[middle] != eater ? web->eater[middle] < eater : web->eaten[middle] < eaten)
            low = middle + 1;
        else
            high = middle;
    }
    if (low == web->rows.count || web->eater[low] != eater || web->eaten[low] != eaten) {
        rows_insert(&web->rows, low);
        web->eater[low] = eater;
        web->eaten[low] = eaten;
    }
    web->meals[low]++;
}

static bool is_alive(const struct lineage *lineage, uint32_t id)
{
    const size_t row = lineage_row(lineage, id);

    return row != NO_ROW && lineage->end_tick[row] == STILL_ALIVE;
}

static void trim_food_web(struct world *world)
{
    struct food_web *web = &world->food_web;
    uint8_t *marked = memory_zeroed(web->rows.count, 1);

    for (size_t row = 0; row < web->rows.count; row++)
        marked[row] = !is_alive(&world->lineage, web->eater[row]) ||
                      !is_alive(&world->lineage, web->eaten[row]);
    rows_filter(&web->rows, marked);
    free(marked);
}

/* Slight means few, brief and childless. The choice is left in `doomed`. */
static void choose_slightest(const struct lineage *lineage, uint8_t *marked)
{
    uint8_t *has_child = memory_zeroed(lineage->rows.count, 1);
    struct claims ranking = { 0 };

    for (size_t row = lineage->rows.count; row-- > 0;) {
        const size_t parent = lineage_row(lineage, lineage->parent[row]);
        const double weight = (double)(lineage->end_tick[row] - lineage->origin_tick[row]) *
                              (double)lineage->peak[row];

        if (parent != NO_ROW)
            has_child[parent] = 1;
        if (lineage->end_tick[row] != STILL_ALIVE)
            claims_add(&ranking, (struct claim){ .target = has_child[row],
                                                 .draw = (uint64_t)maths_clamp(weight, 0, 1e18),
                                                 .row = (uint32_t)row,
                                                 .detail = (uint32_t)row });
    }
    claims_sort(&ranking);
    for (size_t i = 0; i + LINEAGE_KEPT < ranking.count; i++)
        marked[ranking.list[i].row] = 1;
    claims_free(&ranking);
    free(has_child);
}

static void forget_slightest(struct lineage *lineage)
{
    uint8_t *marked = memory_zeroed(lineage->rows.count, 1);

    choose_slightest(lineage, marked);
    /* Parents come first, so a forgotten parent already names a kept ancestor. */
    for (size_t row = 0; row < lineage->rows.count; row++) {
        const size_t parent = lineage_row(lineage, lineage->parent[row]);

        if (parent != NO_ROW && marked[parent])
            lineage->parent[row] = lineage->parent[parent];
    }
    rows_filter(&lineage->rows, marked);
    free(marked);
}

void lineage_review(struct world *world)
{
    struct lineage *lineage = &world->lineage;
    size_t extinct = 0, ended = 0;

    if (!world->species_may_have_ended)
        return;
    world->species_may_have_ended = false;
    for (size_t row = 0; row < lineage->rows.count; row++) {
        if (lineage->end_tick[row] == STILL_ALIVE && lineage->population[row] == 0) {
            lineage->end_tick[row] = world->now.tick;
            record_event(world, EVENT_EXTINCTION, lineage->id[row],
                         "%s: gone after %" PRId64 " ticks; at its peak there were %" PRId64,
                         lineage->name[row], world->now.tick - lineage->origin_tick[row],
                         lineage->peak[row]);
        }
        ended += lineage->end_tick[row] == world->now.tick;
        extinct += lineage->end_tick[row] != STILL_ALIVE;
    }
    if (ended == 0)
        return;
    trim_food_web(world);
    if (extinct >= LINEAGE_KEPT + FORGOTTEN_AT_ONCE)
        forget_slightest(lineage);
}
