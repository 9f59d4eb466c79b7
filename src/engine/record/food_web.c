#include "engine/record/food_web.h"

#include <stdlib.h>

#include "engine/world.h"

void food_web_add_meal(struct world *world, uint32_t eater, uint32_t eaten)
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

void food_web_drop_extinct(struct food_web *web, const struct lineage *lineage)
{
    uint8_t *marked = memory_zeroed(web->rows.count, 1);

    for (size_t row = 0; row < web->rows.count; row++)
        marked[row] = !is_alive(lineage, web->eater[row]) || !is_alive(lineage, web->eaten[row]);
    rows_filter(&web->rows, marked);
    free(marked);
}
