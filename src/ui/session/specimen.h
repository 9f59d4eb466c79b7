/* A copy of what is known of one organism. It has no pointers into the world, so it outlives it. */
#ifndef UI_SESSION_SPECIMEN_H
#define UI_SESSION_SPECIMEN_H

#include "engine/world.h"

struct specimen {
    uint64_t id; /* It is 0 for nobody. */
    uint64_t parents[2];
    size_t population;
    uint32_t species, generation, offspring;
    char species_name[NAME_SIZE];
    int64_t birth_tick, intake;
    int64_t seen_tick; /* The tick at which it was last found alive, and this copy was made. */
    bool alive;
    int64_t death_tick;
    const char *cause; /* It is NULL unless the death is known. */
    double x, y;
    struct look look;
    double traits[MAX_TRAITS];
    struct sheet sheet;
};

void specimen_take(struct specimen *specimen, const struct world *world, struct organism organism);
/* Brings the copy up to date, or notes that the organism is gone. */
void specimen_refresh(struct specimen *specimen, const struct world *world);
/* Returns the row of an organism among the last `count` deaths, or NO_ROW. */
size_t specimen_find_death(const struct world *world, uint64_t id, size_t count);
/* Looks for the organism among the last `count` deaths. The world keeps only the recent ones. */
bool specimen_note_death(struct specimen *specimen, const struct world *world, size_t count);
/* Appends "died at tick 120: starved", or as much of that as is known. */
void specimen_describe_absence(const struct specimen *specimen, const struct world *world,
                               struct buffer *text);

#endif
