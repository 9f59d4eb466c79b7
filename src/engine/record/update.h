/* Bringing the whole record up to date, after a tick or an intervention, or after a load. */
#ifndef ENGINE_RECORD_UPDATE_H
#define ENGINE_RECORD_UPDATE_H

#include "engine/world.h"

/* How far the record had got before something happened. It is zero for a new world. */
struct record_mark {
    size_t deaths;
    uint64_t last_id;
    uint32_t species;
};

static inline struct record_mark record_mark(const struct world *world)
{
    return (struct record_mark){ world->deaths.rows.count, world->now.last_id,
                                 world->tally.species_made };
}

/* The model's caches must be whole for each of these. */
void record_after_tick(struct world *world, struct record_mark mark);
/* All that have arrived since the mark are founders. A new world starts in the same way. */
void record_after_intervention(struct world *world, struct record_mark mark);
/* Checks the record of a world that was filled from outside, and starts what its save lacked. */
bool record_after_load(struct world *world, struct error *error);

#endif
