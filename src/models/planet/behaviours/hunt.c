/* Search, track or stalk; chase; strike; eat. The chase itself is run in combat.c. */
#include "models/planet/browse.h"
#include "models/planet/combat.h"

/* Against the hunter's own mass. */
#define LIGHTEST_PREY 0.07
/* The range of sight, in tiles, at which prey in the open is always seen. */
#define SURE_SIGHT 5.0
/* Prey digests this many sixteenths less meat than its hunter, by its scent. */
enum { PREY_SCENT_GAP = 4 };

static bool is_seen(const struct mind *mind, size_t prey, uint64_t key)
{
    const struct animals *animals = &mind->planet->animals;
    const size_t tile = land_tile(&mind->planet->land, animals->x[prey], animals->y[prey]);
    const double half = mind->params->cover;
    const double open = half / (half + browse_cover(mind->planet, tile));

    return random_unit(random_bits(key, animals->life.all.id[prey])) * SURE_SIGHT <
           open * open * mind->build->sight * (1 - 0.6 * animals->build[prey].camouflage);
}

/* Of the prey that it sees, the one that promises most. Ties go to the lower id. */
static size_t pick_prey(struct mind *mind, double pack_mass)
{
    const struct animals *animals = &mind->planet->animals;
    const struct build *build = mind->build;
    const double heaviest =
        mind->params->heaviest_prey * (1 + 2 * build->aggression) * (mind->mass + pack_mass);
    const uint64_t key = random_next(&mind->stream);
    const double force = combat_force(animals, mind->row) * (1 + pack_mass / mind->mass);
    struct grid_search search =
        grid_search(&mind->planet->work->grid, mind->x, mind->y, build->sight);
    double best = 0, dx, dy;
    size_t prey = NO_ROW;

    for (uint32_t row; grid_next(&search, &row);) {
        const double squared = mind_offset(mind, animals->x[row], animals->y[row], &dx, &dy);
        const double mass = animal_mass(animals, row);

        if ((squared > build->sight * build->sight) | (mass > heaviest) |
            (mass < LIGHTEST_PREY * mind->mass) | (mass * mass < best * best * (1 + squared)))
            continue;
        if (kinship_is_kin(mind->params, &animals->life.kinship[mind->row],
                           &animals->life.kinship[row]) ||
            !is_seen(mind, row, key))
            continue;
        const double promise = mass * combat_overpowers(animals, force, row) *
                               combat_catches(mind->speed, animals->build[row].speed) /
                               (1 + sqrt(squared));

        if (promise > best || (promise == best && prey != NO_ROW &&
                               animals->life.all.id[row] < animals->life.all.id[prey])) {
            best = promise;
            prey = row;
        }
    }
    return prey;
}

static bool chase(struct mind *mind, size_t prey, enum intent intent)
{
    if (prey == NO_ROW)
        return false;
    mind->turn->intent = (uint8_t)intent;
    mind->turn->other = (uint32_t)prey;
    mind->stage = STAGE_CHASE;
    return true;
}

static bool start_chase(struct mind *mind)
{
    const struct animals *animals = &mind->planet->animals;
    const struct build *build = mind->build;

    if (!random_chance(&mind->stream, 1.5 * build->aggression * build->keeps[FOOD_FRESH]))
        return false;
    animals->ambushing[mind->row] = animals->stage[mind->row] == STAGE_STALK;
    mind->turn->calls = random_chance(&mind->stream, build->pack_hunting);

    const double pack_mass =
        mind->turn->calls ? combat_pack_mass(mind->planet, mind->params, mind->tick, mind->row) : 0;

    return chase(mind, pick_prey(mind, pack_mass), INTENT_NEW_CHASE);
}

static bool smells_like_prey(const struct mind *mind, struct scent scent, double strength)
{
    return scent.meat + PREY_SCENT_GAP <= scent_unpack(mind->build->own_scent).meat &&
           strength * (SCENT_LEVELS - 1 - scent.masking) > 2 * (1 - mind->build->smell);
}

/* With no prey in sight, it lies in wait or follows a trail. */
static bool search(struct mind *mind)
{
    if (!random_chance(&mind->stream, mind->build->roaming)) {
        mind->stage = STAGE_STALK;
        return true;
    }
    if (!trail_face(mind, smells_like_prey))
        return false;
    walk_ahead(mind, ANIMAL_TURN * mind->speed / 2);
    mind->worker->counts[COUNTER_PREY_TRAILS]++;
    mind->stage = STAGE_TRACK;
    return true;
}

bool behaviour_hunt(struct mind *mind)
{
    const struct animals *animals = &mind->planet->animals;
    const struct build *build = mind->build;
    const size_t row = mind->row;
    const enum meal meal = scavenge_meal_here(mind);

    if (meal != MEAL_NONE) {
        mind->turn->meal = (uint8_t)meal;
        mind->stage = STAGE_EAT;
        /* Meat that it did not kill is left to scavenging. */
        return meal == MEAL_FRESH && animals->behaviour[row] == BEHAVIOUR_HUNT &&
               (animals->stage[row] == STAGE_STRIKE || animals->stage[row] == STAGE_EAT);
    }
    if (animals->quarry[row] != 0)
        return chase(mind, planet_find_animal(mind->planet, animals->quarry[row]), INTENT_CHASE);
    if ((mind->fullness >= build->hungry_below) | (animals->wound[row] > build->hurt_above))
        return false;
    if (mind->tick >= animals->hunt_tick[row] && start_chase(mind))
        return true;
    return mind_lives_on_meat(mind) && scavenge_find(mind) == NO_ROW && search(mind);
}
