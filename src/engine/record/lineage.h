/* The tree of species, and who eats whom. It is record: no rule reads it. */
#ifndef ENGINE_RECORD_LINEAGE_H
#define ENGINE_RECORD_LINEAGE_H

#include "engine/organism.h"

enum { LABEL_SIZE = 24, STILL_ALIVE = -1 };

/* In order of id, so a parent comes before its children. Past LINEAGE_KEPT extinct species, the
 * slightest are forgotten, and their children pass to their parents. */
struct lineage {
    struct rows rows;
    uint32_t *id, *parent; /* Ids start at 1; a founder's parent is 0. */
    int64_t *origin_tick, *end_tick;
    int64_t *population, *peak;
    uint8_t *diet;
    char (*name)[NAME_SIZE];
    char (*label)[LABEL_SIZE]; /* A way of life, such as an archetype. A model may rewrite it. */
};

enum { LINEAGE_KEPT = 4096 };

/* In order of eater, then eaten; living species only. */
struct food_web {
    struct rows rows;
    uint32_t *eater, *eaten;
    int64_t *meals;
};

struct new_species {
    const char *name; /* A number is added to a name that is taken. */
    uint32_t parent;
    enum diet diet;
    const char *detail; /* For the log: how it arose. NULL for a founder, which is not logged. */
};

/* Returns the new id. A species that has no member when a tick ends is extinct from then on. */
uint32_t lineage_add(struct world *world, struct new_species species);
/* Ends a species whose members have all been moved into another: a merger, not an extinction. */
void lineage_merge(struct world *world, uint32_t species, uint32_t into);
/* A species' row, or NO_ROW. */
size_t lineage_row(const struct lineage *lineage, uint32_t id);
bool lineage_has_name(const struct lineage *lineage, const char *name);
/* A letter and a colour that stay with the species. Meat-eaters have capitals. */
struct look lineage_look(const struct lineage *lineage, size_t row);
/* The biomass of each row of the lineage, in quanta. Free the array. */
int64_t *lineage_biomass(const struct world *world);
/* Counts one meal, on one thread. A model may report only a keyed sample of frequent meals. */
void lineage_note_meal(struct world *world, uint32_t eater, uint32_t eaten);

/* For the engine. */
void lineage_count(struct world *world, uint32_t species, int change);
void lineage_review(struct world *world);

#endif
