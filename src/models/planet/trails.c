/* Following scent. */
#include "models/planet/mind.h"

/* The faintest trail that an animal with no sense of smell can follow. */
#define FAINTEST_TRAIL 0.3

bool trail_face(struct mind *mind, trail_test *wanted)
{
    const uint32_t first = random_below(&mind->stream, 8);
    double strongest = FAINTEST_TRAIL * (1 - mind->build->smell), dx = 0, dy = 0;
    bool found = false;

    for (uint32_t i = first; i < first + 8; i++) {
        const double x = 2 * direction_x[i % 8], y = 2 * direction_y[i % 8];
        const size_t tile = mind_tile_at(mind, x, y);
        const uint64_t mark = tile == NO_ROW ? 0 : mind->planet->ground.trail[tile];
        const double strength = scent_strength(mark, mind->tick);
        const struct scent scent = scent_unpack(mark);

        if (strength > strongest && (mark & SCENT_MAKER) != mind->build->own_scent &&
            wanted(mind, scent, strength)) {
            strongest = strength;
            dx = x + direction_x[scent.direction];
            dy = y + direction_y[scent.direction];
            found = true;
        }
    }
    walk_face(mind, dx, dy);
    return found;
}
