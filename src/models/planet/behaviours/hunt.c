/* Lie in wait or track; chase; strike; eat. The chase itself is run in combat.c. */
#include "models/planet/browse.h"
#include "models/planet/combat.h"
#include "models/planet/nearby.h"
#include "models/planet/packs.h"

/* Against the hunter's own mass. */
#define LIGHTEST_PREY 0.05
/* The range of sight, in tiles, at which prey in the open is always seen. */
#define SURE_SIGHT 5.0
/* In tiles: how near prey must come to a hunter that lies in wait. */
#define POUNCE 3.0
/* How many times as likely it is to see prey that does. */
#define WATCHES_CLOSELY 6.0
/* Prey digests this many sixteenths less meat than its hunter, by its scent. */
enum { PREY_SCENT_GAP = 4 };

static inline bool is_seen(const struct mind *mind, size_t prey, uint64_t key, double camouflage)
{
    const struct animals *animals = &mind->planet->animals;
    const size_t tile = land_tile(&mind->planet->land, animals->x[prey], animals->y[prey]);
    const double half = mind->params->cover;
    const double open = half / (half + browse_cover(mind->planet, tile));

    return random_unit(random_bits(key, animals->life.all.id[prey])) * SURE_SIGHT <
           open * open * (animals->ambushing[mind->row] ? WATCHES_CLOSELY : 1) *
               mind->build->sight * (1 - 0.5 * camouflage);
}

struct sighting {
    double force, best;
    uint64_t key;
    size_t prey;
};

/* Ties go to the lower id. */
static void weigh(const struct mind *mind, struct sighting *sighting, size_t row)
{
    const struct animals *animals = &mind->planet->animals;
    const uint64_t *id = animals->life.all.id;
    double dx, dy;

    if (!is_seen(mind, row, sighting->key, animals->build[row].camouflage))
        return;
    const double promise =
        animal_mass(animals, row) * combat_overpowers(animals, sighting->force, row) *
        combat_catches(mind->speed, animals->build[row].speed) /
        (1 + sqrt(mind_offset(mind, animals->x[row], animals->y[row], &dx, &dy)));

    if ((promise > sighting->best ||
         (promise == sighting->best && sighting->prey != NO_ROW && id[row] < id[sighting->prey])) &&
        !animal_is_kin(mind->params, animals, mind->row, row)) {
        sighting->best = promise;
        sighting->prey = row;
    }
}

/* Cover hides most prey, and can be judged with no branch and no look at their builds. */
static size_t keep_exposed(const struct mind *mind, uint32_t *rows, size_t count, uint64_t key)
{
    size_t kept = 0;

    for (size_t i = 0; i < count; i++) {
        const uint32_t row = rows[i];

        rows[kept] = row;
        kept += is_seen(mind, row, key, 0);
    }
    for (size_t i = 0; i < kept; i++)
        fetch_bytes(&mind->planet->animals.build[rows[i]], offsetof(struct build, adult_mass));
    return kept;
}

/* Of the prey that it sees, the one that promises most. */
static size_t pick_prey(struct mind *mind, double pack_mass)
{
    const struct animals *animals = &mind->planet->animals;
    const struct build *build = mind->build;
    const double heaviest =
        mind->params->heaviest_prey * (1 + 2 * build->aggression) * (mind->mass + pack_mass);
    struct sighting sighting = {
        .force = combat_force(animals, mind->row) * (1 + pack_mass / mind->mass),
        .key = random_next(&mind->stream),
        .prey = NO_ROW,
    };
    struct nearby nearby;

    nearby_open(&nearby, mind->planet, mind->x, mind->y,
                animals->ambushing[mind->row] ? maths_min(build->sight, POUNCE) : build->sight);
    while (nearby_next(&nearby)) {
        size_t count = 0;

        /* Prey promises less than its mass over 1 + its distance. */
        for (size_t i = 0; i < nearby.count; i++) {
            const uint32_t row = nearby.rows[i];
            const double mass = animal_mass(animals, row);

            nearby.rows[count] = row;
            count += (mass <= heaviest) & (mass >= LIGHTEST_PREY * mind->mass) &
                     (mass * mass >= maths_square(sighting.best) * (1 + nearby.squares[i]));
        }
        count = keep_exposed(mind, nearby.rows, count, sighting.key);
        for (size_t i = 0; i < count; i++)
            weigh(mind, &sighting, nearby.rows[i]);
    }
    return sighting.prey;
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
        mind->turn->calls ? pack_mass_at_call(mind->planet, mind->params, mind->tick, mind->row)
                          : 0;

    return chase(mind, pick_prey(mind, pack_mass), INTENT_NEW_CHASE);
}

static bool smells_like_prey(const struct mind *mind, struct scent scent, double strength)
{
    return scent.meat + PREY_SCENT_GAP <= scent_unpack(mind->build->own_scent).meat &&
           strength * (SCENT_LEVELS - 1 - scent.masking) > 2 * (1 - mind->build->smell);
}

static bool track(struct mind *mind)
{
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

    if (mind->appetite == 0)
        return false;
    const enum meal meal = scavenge_meal_here(mind);

    /* Meat that it did not kill is left to scavenging. */
    if (meal != MEAL_NONE)
        return meal == MEAL_FRESH && animals->behaviour[row] == BEHAVIOUR_HUNT &&
               (animals->stage[row] == STAGE_STRIKE || animals->stage[row] == STAGE_EAT) &&
               scavenge_eat(mind, meal);
    if (animals->quarry[row] != 0)
        return chase(mind, planet_find_animal(mind->planet, animals->quarry[row]), INTENT_CHASE);
    if ((mind->fullness >= build->hungry_below) | (animals->wound[row] > build->hurt_above))
        return false;
    if (mind->tick >= animals->hunt_tick[row] && start_chase(mind))
        return true;
    if (!mind_lives_on_meat(mind) || !(mind->appetite >> MEAT_FRESH & 1))
        return false;
    mind->stage = STAGE_STALK;
    if (random_chance(&mind->stream, maths_square(1 - build->roaming)))
        return true;
    return scavenge_find(mind) == NO_ROW && track(mind);
}
