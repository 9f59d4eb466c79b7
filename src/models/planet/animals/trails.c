#include "models/planet/animals/trails.h"

#include "models/planet/animals/walk.h"

/* The strength of the faintest trail that an animal with the poorest smell can follow. */
#define FAINTEST_TRAIL 0.3
/* It sniffs this many tiles away in each of the eight directions. */
#define SNIFF_DISTANCE 2.0

bool trail_face(struct agent *agent, trail_test *wanted)
{
    /* The first of equal trails wins, so it starts anywhere and goes round either way. */
    const uint32_t draw = random_below(&agent->stream, 16), first = draw / 2,
                   turn = draw % 2 ? 1 : 7;
    double strongest = FAINTEST_TRAIL * (1 - agent->phenotype->smell), dx = 0, dy = 0;
    bool found = false;

    for (uint32_t i = first; i < first + 8 * turn; i += turn) {
        const double x = SNIFF_DISTANCE * direction_x[i % 8],
                     y = SNIFF_DISTANCE * direction_y[i % 8];
        const size_t tile = agent_tile_at(agent, x, y);
        const uint64_t mark = tile == NO_ROW ? 0 : agent->planet->ground.trail[tile];
        const double strength = scent_strength(mark, agent->tick);
        const struct scent scent = scent_unpack(mark);

        if (strength > strongest && (mark & SCENT_MAKER) != agent->phenotype->own_scent &&
            wanted(agent, scent, strength)) {
            strongest = strength;
            dx = x + direction_x[scent.direction];
            dy = y + direction_y[scent.direction];
            found = true;
        }
    }
    walk_face(agent, dx, dy);
    return found;
}
