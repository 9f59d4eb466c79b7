/* What is known of one organism. It has no pointers into the world, so it outlasts its subject. */
#ifndef UI_PORTRAIT_H
#define UI_PORTRAIT_H

#include "engine/world.h"

struct portrait {
    uint64_t id; /* 0 for nobody. */
    uint64_t parents[2];
    size_t population;
    uint32_t species, generation, offspring;
    char species_name[NAME_SIZE];
    int64_t birth_tick, intake;
    int64_t seen_tick; /* When it was last found alive, and all this was noted. */
    bool alive;
    int64_t death_tick;
    const char *cause; /* NULL unless its death is known. */
    double x, y;
    struct look look;
    double traits[MAX_TRAITS];
    struct sheet sheet;
};

void portrait_take(struct portrait *portrait, const struct world *world, struct organism organism);
/* Brings it up to date, or notes that its subject is gone. */
void portrait_refresh(struct portrait *portrait, const struct world *world);
/* The row of an organism among the last `count` deaths, or NO_ROW. */
size_t portrait_find_death(const struct world *world, uint64_t id, size_t count);
/* Looks for its subject among the last `count` deaths, which are soon forgotten. */
bool portrait_note_death(struct portrait *portrait, const struct world *world, size_t count);
/* Appends "died at tick 120: starved", or as much of that as is known. */
void portrait_describe_absence(const struct portrait *portrait, const struct world *world,
                               struct buffer *text);

#endif
