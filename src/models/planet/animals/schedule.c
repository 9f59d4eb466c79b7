/* Whose turn it is. An animal acts in every ANIMAL_TURN-th tick, and its id decides in which. */
#include "models/planet/animals/phases.h"
#include "models/planet/state/index.h"
#include "models/planet/state/scratch.h"

/* Ticks between sortings of the rows. Sorting moves whole genomes, so it is rare. */
enum { SORT_EVERY = 128 };

/* Sorts by cohort and then by place, so that a tick reads the columns and the map in order. */
static void sort_rows(struct planet *planet)
{
    struct population *all = &planet->animals.life.all;
    struct scratch *scratch = planet->scratch;
    size_t next[ANIMAL_TURN] = { 0 };

    for (size_t cohort = 1; cohort < ANIMAL_TURN; cohort++)
        next[cohort] = next[cohort - 1] + planet->index.cohorts[cohort - 1];
    for (size_t i = 0; i < all->rows.count; i++) {
        const uint32_t row = planet->index.grid.items[i];

        scratch->list[next[all->id[row] % ANIMAL_TURN]++] = row;
    }
    if (rows_permute(&all->rows, 0, scratch->list))
        index_rebuild(planet);
}

void animals_schedule(struct world *world)
{
    struct planet *planet = world->state;
    struct scratch *scratch = planet->scratch;
    const struct population *all = &planet->animals.life.all;
    const size_t count = all->rows.count;
    const uint64_t tick = (uint64_t)world->now.tick;
    size_t turns = 0;

    grid_sort(&planet->index.grid, count);
    if (tick % SORT_EVERY == 0 && count > 0)
        sort_rows(planet);
    for (size_t row = 0; row < count; row++) {
        scratch->list[turns] = (uint32_t)row;
        turns += (all->id[row] + tick) % ANIMAL_TURN == 0;
    }
    scratch->turn_count = turns;
}
