/* Find an adult with which it can breed, by sight, scent or call; walk to it; and mate. */
#include "models/planet/mind.h"

/* In tiles. */
#define MATING_REACH 1.5
/* The chance that it tries a trail before it listens for a distant mate. */
#define TRUSTS_TRAIL 0.5

/* Ticks before it looks again, when it has found nobody. */
enum { MATE_RETRY = 32 };

/* Ties go to the lower id. */
static size_t nearest_mate(const struct mind *mind, double reach)
{
    const struct animals *animals = &mind->planet->animals;
    const struct land *land = &mind->planet->land;
    const struct kinship *kinship = animals->life.kinship;
    struct grid_search search = grid_search(&mind->planet->work->grid, mind->x, mind->y, reach);
    double nearest = reach * reach, dx, dy;
    size_t mate = NO_ROW;

    for (uint32_t row; grid_next(&search, &row);) {
        const double squared = mind_offset(mind, animals->x[row], animals->y[row], &dx, &dy);

        if (squared > nearest || row == mind->row ||
            (squared == nearest && mate != NO_ROW &&
             animals->life.all.id[row] > animals->life.all.id[mate]))
            continue;
        if (kinship_can_breed(mind->params, &kinship[mind->row], &kinship[row]) &&
            animal_mass(animals, row) >= animals->build[row].breeding_mass &&
            !(land->has_barriers &&
              land_barrier_between(land, mind->x, mind->y, animals->x[row], animals->y[row]))) {
            nearest = squared;
            mate = row;
        }
    }
    return mate;
}

static bool breed_with(struct mind *mind, size_t mate)
{
    mind->turn->intent = INTENT_BREED;
    mind->turn->other = (uint32_t)mate;
    mind->planet->animals.mate[mind->row] = 0;
    mind->stage = STAGE_COURT;
    return true;
}

static bool approach(struct mind *mind, size_t mate)
{
    const struct animals *animals = &mind->planet->animals;
    const struct land *land = &mind->planet->land;
    const double x = animals->x[mate], y = animals->y[mate];
    double dx, dy;

    if (mind_offset(mind, x, y, &dx, &dy) <= MATING_REACH * MATING_REACH)
        return !land_barrier_between(land, mind->x, mind->y, x, y) && breed_with(mind, mate);
    if (!walk_to(mind, land_tile(land, x, y), ANIMAL_TURN * mind->speed))
        return false;
    dx = maths_wrap_delta(x - mind->turn->x, land->width);
    dy = y - mind->turn->y;
    if (dx * dx + dy * dy <= MATING_REACH * MATING_REACH &&
        !land_barrier_between(land, mind->turn->x, mind->turn->y, x, y))
        return breed_with(mind, mate);
    animals->mate[mind->row] = animals->life.all.id[mate];
    mind->stage = STAGE_TRAVEL;
    return true;
}

static bool smells_like_mate(const struct mind *mind, struct scent scent, double strength)
{
    (void)strength;
    return trail_is_kindred(mind->build, scent);
}

static bool track(struct mind *mind)
{
    if (!random_chance(&mind->stream, TRUSTS_TRAIL) || !trail_face(mind, smells_like_mate))
        return false;
    walk_ahead(mind, ANIMAL_TURN * mind->speed / 2);
    mind->worker->counts[COUNTER_MATE_TRAILS]++;
    mind->stage = STAGE_TRACK;
    return true;
}

bool behaviour_mate(struct mind *mind)
{
    const struct animals *animals = &mind->planet->animals;
    const double range = mind->params->mate_range;
    const uint64_t sought = animals->mate[mind->row];
    size_t mate = sought != 0 ? planet_find_animal(mind->planet, sought) : NO_ROW;

    /* Ever wider searches, as most end close by. */
    if (mate == NO_ROW)
        mate = nearest_mate(mind, maths_min(MATING_REACH, range));
    if (mate == NO_ROW)
        mate = nearest_mate(mind, maths_min(mind->build->sight, range));
    if (mate == NO_ROW && track(mind))
        return true;
    if (mate == NO_ROW)
        mate = nearest_mate(mind, range / 2);
    if (mate == NO_ROW)
        mate = nearest_mate(mind, range);
    if (mate != NO_ROW && approach(mind, mate))
        return true;
    if (random_chance(&mind->stream, mind->build->selfing))
        return breed_with(mind, mind->row);
    animals->breed_tick[mind->row] = mind->tick + MATE_RETRY;
    return false;
}
