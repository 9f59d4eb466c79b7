/* Loops that threads share, and the timing of a tick's phases for --profile. */
#include <string.h>

#include "base/clock.h"
#include "base/parallel.h"
#include "engine/world.h"

void world_share(const struct world *world, size_t count, size_t grain, parallel_body *body,
                 void *context)
{
    const double began = world->profile ? clock_seconds() : 0;

    parallel_for(world->threads, count, grain, body, context);
    if (world->profile)
        world->profile->shared += clock_seconds() - began;
}

void profile_mark(struct profile *profile, const char *phase)
{
    const double now = clock_seconds();
    size_t i = 0;

    while (i < profile->count && strcmp(profile->names[i], phase) != 0)
        i++;
    if (i == PROFILE_PHASES)
        return;
    if (i == profile->count)
        profile->names[profile->count++] = phase;
    profile->seconds[i] += now - profile->mark;
    profile->mark = now;
}
