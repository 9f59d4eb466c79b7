/* A forager looks one tile ahead, steps there if that seems better, and eats. */
#include "models/planet/browse.h"

/* The most cautious weigh hard ground at this many times its true cost. */
#define CAUTION 3.0

/* The trail of its own kind draws a herding animal along, and turns a territorial one away. */
static void heed_trail(struct mind *mind, double *dx, double *dy)
{
    const struct build *build = mind->build;
    const uint64_t mark = mind->planet->ground.trail[mind->tile];
    const struct scent scent = scent_unpack(mark);
    const bool kindred = (scent_strength(mark, mind->tick) > 0) & trail_is_kindred(build, scent) &
                         ((mark & SCENT_MAKER) != build->own_scent);
    const double pull = 2 * (build->herding - build->territoriality) * kindred;

    *dx += pull * direction_x[scent.direction];
    *dy += pull * direction_y[scent.direction];
    mind->worker->counts[COUNTER_HERD_TRAILS] += pull > 0.5;
}

void forage_on(struct mind *mind)
{
    const struct animals *animals = &mind->planet->animals;
    const struct land *land = &mind->planet->land;
    const double wavering = 1.5 - mind->build->roaming, here = mind_forage(mind);
    double dx, dy;

    mind->turn->meal = MEAL_PLANTS;
    mind->stage = STAGE_EAT;
    random_scatter(&mind->stream, &dx, &dy);
    dx = animals->heading_x[mind->row] + wavering * dx;
    dy = animals->heading_y[mind->row] + wavering * dy;
    heed_trail(mind, &dx, &dy);
    walk_face(mind, dx, dy);

    const double stride = maths_min(1, ANIMAL_TURN * mind->speed);
    dx = stride * animals->heading_x[mind->row];
    dy = stride * animals->heading_y[mind->row];
    const size_t ahead = mind_tile_at(mind, dx, dy);

    if (ahead == NO_ROW || !walker_can_enter(&mind->walker, land, ahead)) {
        walk_ahead(mind, stride);
        /* It has moved only if it is swimming for the shore. */
        mind->turn->meal = mind->walked > 0 ? MEAL_NONE : MEAL_PLANTS;
        return;
    }
    struct browse browses[2] = { mind->turn->browse };
    const struct forage there = browse_worth(mind, ahead, &browses[1]);
    const double excess = walker_excess(&mind->walker, land, ahead);
    const double dread =
        CAUTION * mind->walker.sensitivity * mind->params->effort * mind->m34 * excess;
    /* It has little to lose by leaving a tile that does not feed it. */
    const double lack = here < mind->upkeep ? mind->upkeep : 0;
    const bool step = there.leaf + there.fruit + lack - dread > here;

    mind->turn->x = maths_wrap(mind->x + step * dx, land->width);
    mind->turn->y = mind->y + step * dy;
    mind->turn->browse = browses[step];
    mind->walked = step * stride;
    mind->excess = step * stride * excess;
}
