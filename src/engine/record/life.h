/* One organism's life, written down by an observer of the world in which it lives. */
#ifndef ENGINE_RECORD_LIFE_H
#define ENGINE_RECORD_LIFE_H

#include "engine/world.h"

/* Past this many, a life keeps only its birth, its young, its kills and its death. */
enum { LIFE_EVENTS_KEPT = 100000 };

/* Its mates, young, prey and killer are the `other` of its events. */
struct life {
    uint64_t id;
    bool found; /* It has been seen alive. Until then, nothing below is known. */
    bool ended; /* Its death is the last event. */
    /* What happened between its birth and this tick is not known. 0 for a whole life. */
    int64_t known_from;
    size_t left_out; /* Events past LIFE_EVENTS_KEPT. */

    size_t population;
    int64_t birth_tick;
    uint64_t parent1, parent2;
    uint32_t generation;

    /* As it was when it died, or when it was last looked at. */
    uint32_t species;
    struct organism_view view;
    double genes[MAX_TRAITS]; /* The model's traits. */
    void *genome;             /* As the model's genome.read gives it. */
    struct sheet *sheet; /* From a little before its death; empty if it never saw a tick end. */

    struct life_event *events; /* In order of tick, kind and other. */
    size_t event_count, event_capacity;

    struct observer observer;
};

/* Add the life's observer to a world or a runner, and take it off before the life is freed. */
struct life *life_create(const struct model *model, uint64_t id);
void life_free(struct life *life);
/* Between ticks: looks at the organism, if it is alive. For one that was born before the observer
 * came, this is how the life starts. */
void life_look(struct life *life, const struct world *world);

/* The life whose observer the world has, or NULL. */
const struct life *life_observed_in(const struct world *world);

#endif
