/* Who eats whom. It is part of the record, so no rule reads it. */
#ifndef ENGINE_RECORD_FOOD_WEB_H
#define ENGINE_RECORD_FOOD_WEB_H

#include "engine/record/lineage.h"

/* A row for each pair of living species in which one has eaten the other. The rows are in order of
 * eater, and then of eaten. */
struct food_web {
    struct rows rows;
    uint32_t *eater, *eaten;
    int64_t *meals;
};

/* Counts one meal, on one thread. Of frequent meals, a model may count only a random sample. */
void food_web_add_meal(struct world *world, uint32_t eater, uint32_t eaten);
/* For the engine: drops the rows of species that have ended. */
void food_web_drop_extinct(struct food_web *web, const struct lineage *lineage);

#endif
