/* Find an adult with which it can breed, by sight, scent or call; walk to it; and mate. */
#include "models/planet/mind.h"
#include "models/planet/nearby.h"

/* In tiles. */
#define MATING_REACH 1.5
/* The chance that it tries a trail before it listens for a distant mate. */
#define TRUSTS_TRAIL 0.5

/* Ticks before it looks again, when it has found nobody. */
enum { MATE_RETRY = 32 };

static bool is_mate(const struct mind *mind, size_t row)
{
    const struct animals *animals = &mind->planet->animals;
    const struct land *land = &mind->planet->land;

    return row != mind->row &&
           kinship_can_breed(mind->params, &animals->life.kinship[mind->row],
                             &animals->life.kinship[row]) &&
           animal_mass(animals, row) >= animals->build[row].breeding_mass &&
           !(land->has_barriers &&
             land_barrier_between(land, mind->x, mind->y, animals->x[row], animals->y[row]));
}

/* Ties go to the lower id. */
static size_t nearest_mate(const struct mind *mind, double reach)
{
    const struct animals *animals = &mind->planet->animals;
    const uint64_t *id = animals->life.all.id;
    struct nearby nearby;
    double nearest = INFINITY;
    size_t mate = NO_ROW;

    nearby_open(&nearby, mind->planet, mind->x, mind->y, reach);
    while (nearby_next(&nearby)) {
        for (size_t i = 0; i < nearby.count; i++)
            fetch_bytes(&animals->life.kinship[nearby.rows[i]], sizeof(struct kinship));
        for (size_t i = 0; i < nearby.count; i++) {
            const size_t row = nearby.rows[i];
            const double squared = nearby.squares[i];

            if ((squared < nearest || (squared == nearest && id[row] < id[mate])) &&
                is_mate(mind, row)) {
                nearest = squared;
                mate = row;
            }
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
