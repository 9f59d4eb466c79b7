/* Finding animals: by id, by place, and by whose turn it is. */
#include <stdlib.h>
#include <string.h>

#include "models/planet/work.h"

/* Ticks between sortings of the rows. Sorting moves whole genomes, so it is rare. */
enum { SORT_EVERY = 128 };

static size_t finder_home(const struct work *work, uint64_t id)
{
    return (size_t)((id * RANDOM_STRIDE) >> 32) & (work->finder_size - 1);
}

static void finder_put(struct work *work, uint64_t id, size_t row)
{
    size_t at = finder_home(work, id);

    while (work->finder[at] != NOBODY)
        at = (at + 1) & (work->finder_size - 1);
    work->finder[at] = (uint32_t)row;
    work->finder_used++;
}

static void finder_fill(struct planet *planet)
{
    const struct population *all = &planet->animals.life.all;
    struct work *work = planet->work;

    memset(work->finder, 0xff, work->finder_size * sizeof *work->finder);
    work->finder_used = 0;
    for (size_t row = 0; row < all->rows.count; row++) {
        if (all->id[row] != 0)
            finder_put(work, all->id[row], row);
    }
}

/* Entries are never taken out, so the table is refilled when stale ones crowd it. */
static void finder_note(struct planet *planet, size_t row)
{
    struct work *work = planet->work;

    if (work->finder_used >= work->finder_size / 4 * 3)
        finder_fill(planet);
    finder_put(work, planet->animals.life.all.id[row], row);
}

size_t planet_find_animal(const struct planet *planet, uint64_t id)
{
    const struct population *all = &planet->animals.life.all;
    const struct work *work = planet->work;

    for (size_t at = finder_home(work, id); work->finder[at] != NOBODY;
         at = (at + 1) & (work->finder_size - 1)) {
        const size_t row = work->finder[at];

        if (row < all->rows.count && all->id[row] == id)
            return row;
    }
    return NO_ROW;
}

bool index_reserve(struct planet *planet, size_t animal_count)
{
    struct work *work = planet->work;
    size_t size = work->finder_size > 0 ? work->finder_size : 64;

    while (size < animal_count + animal_count / 2)
        size *= 2;
    if (size > work->finder_size) {
        uint32_t *finder = malloc(size * sizeof *finder);

        if (!finder)
            return false;
        free(work->finder);
        work->finder = finder;
        work->finder_size = size;
        finder_fill(planet);
    }
    return grid_reserve(&work->grid, animal_count + 1);
}

void index_rebuild(struct planet *planet)
{
    const struct animals *animals = &planet->animals;
    struct work *work = planet->work;

    memset(work->cohorts, 0, sizeof work->cohorts);
    for (size_t row = 0; row < animals->life.all.rows.count; row++)
        work->cohorts[animals->life.all.id[row] % ANIMAL_TURN]++;
    finder_fill(planet);
    grid_build(&work->grid, animals->x, animals->y, animals->life.all.rows.count);
}

void index_add(struct planet *planet, size_t row)
{
    const struct animals *animals = &planet->animals;

    planet->work->cohorts[animals->life.all.id[row] % ANIMAL_TURN]++;
    index_move(planet, row, animals->x[row], animals->y[row]);
    finder_note(planet, row);
}

void index_remove(struct planet *planet, size_t row)
{
    struct population *all = &planet->animals.life.all;
    struct work *work = planet->work;

    work->cohorts[all->id[row] % ANIMAL_TURN]--;
    rows_remove(&all->rows, row);
    if (row < all->rows.count) {
        work->grid.bucket[row] = work->grid.bucket[all->rows.count];
        finder_note(planet, row);
    }
}

/* By cohort and then by place, so that a tick reads one stretch of each column, and of the map. */
static void sort_rows(struct planet *planet)
{
    struct population *all = &planet->animals.life.all;
    struct work *work = planet->work;
    size_t next[ANIMAL_TURN] = { 0 };

    for (size_t cohort = 1; cohort < ANIMAL_TURN; cohort++)
        next[cohort] = next[cohort - 1] + work->cohorts[cohort - 1];
    for (size_t i = 0; i < all->rows.count; i++) {
        const uint32_t row = work->grid.items[i];

        work->list[next[all->id[row] % ANIMAL_TURN]++] = row;
    }
    if (rows_permute(&all->rows, 0, work->list))
        index_rebuild(planet);
}

void index_refresh(struct world *world)
{
    struct planet *planet = world->state;
    struct work *work = planet->work;
    const struct population *all = &planet->animals.life.all;
    const size_t count = all->rows.count;
    const uint64_t tick = (uint64_t)world->now.tick;
    size_t turns = 0;

    grid_sort(&work->grid, count);
    if (tick % SORT_EVERY == 0 && count > 0)
        sort_rows(planet);
    for (size_t row = 0; row < count; row++) {
        work->list[turns] = (uint32_t)row;
        turns += (all->id[row] + tick) % ANIMAL_TURN == 0;
    }
    work->turn_count = turns;
}
