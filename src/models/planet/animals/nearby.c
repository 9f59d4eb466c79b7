#include "models/planet/animals/nearby.h"

void nearby_open(struct nearby *nearby, const struct planet *planet, double x, double y,
                 double reach)
{
    nearby->planet = planet;
    nearby->search = grid_search(&planet->index.grid, x, y, reach);
    nearby->x = x;
    nearby->y = y;
    nearby->reach = reach;
    nearby->done = false;
}

/* No branch here depends on an animal, so the loads of a whole batch overlap. */
bool nearby_next(struct nearby *nearby)
{
    const struct animals *animals = &nearby->planet->animals;
    const double lap = nearby->planet->land.lap;
    size_t listed = 0, count = 0;

    if (nearby->done)
        return false;
    while (listed < NEARBY_BATCH && grid_next(&nearby->search, &nearby->rows[listed]))
        listed++;
    nearby->done = listed < NEARBY_BATCH;
    for (size_t i = 0; i < listed; i++) {
        const uint32_t row = nearby->rows[i];
        const double across = fabs(animals->x[row] - nearby->x);
        const double squared = maths_square(maths_min(across, lap - across)) +
                               maths_square(animals->y[row] - nearby->y);

        nearby->rows[count] = row;
        nearby->squares[count] = squared;
        count += squared <= nearby->reach * nearby->reach;
    }
    nearby->count = count;
    return true;
}
