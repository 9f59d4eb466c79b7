/* Eat the carrion on its tile, or walk to the nearest that is worth the way. */
#include "models/planet/mind.h"

/* The least carrion that counts as a carcass, in units of energy. */
#define CARCASS 1.0

enum { NEAR_RINGS = 3 };

enum meal scavenge_meal_here(const struct mind *mind)
{
    const unsigned wanted = mind->appetite;
    enum meal meal = MEAL_NONE;
    double best = 0;

    for (unsigned meat = 0; wanted >> meat; meat++) {
        const double there = energy_units(mind->planet->ground.carrion[mind->tile][meat]);
        const double kept =
            maths_min(there * mind->build->keeps[FOOD_FRESH + meat], mind_mouthful(mind, meat));

        if ((wanted >> meat & 1) && there > CARCASS && kept > best) {
            best = kept;
            meal = meat == MEAT_FRESH ? MEAL_FRESH : MEAL_ROTTEN;
        }
    }
    return meal;
}

/* Whether a tile's carcass keeps more than foraging would during the walk and the meal. */
static bool is_worth_it(const struct mind *mind, unsigned wanted, size_t tile, double turns)
{
    const int64_t *carrion = mind->planet->ground.carrion[tile];
    const double forgone = maths_max(mind_forage(mind), mind->upkeep / 2);

    for (unsigned meat = 0; meat < MEAT_COUNT; meat++) {
        const double there = energy_units(carrion[meat]);

        if ((wanted >> meat & 1) && there > CARCASS &&
            there * mind->build->keeps[FOOD_FRESH + meat] >
                forgone * (turns + there / (mind->params->mouthful * mind->m34)))
            return true;
    }
    return false;
}

/* The first few rings, in which most searches end. */
FETCHER fetch_around(const struct planet *planet, int32_t x, int32_t y)
{
    const struct land *land = &planet->land;

    if (x < NEAR_RINGS || x + NEAR_RINGS >= land->width || y < NEAR_RINGS ||
        y + NEAR_RINGS >= land->height)
        return;
    for (int32_t row = y - NEAR_RINGS; row <= y + NEAR_RINGS; row++)
        fetch_bytes(planet->ground.carrion[land_tile(land, x - NEAR_RINGS, row)],
                    (2 * NEAR_RINGS + 1) * sizeof *planet->ground.carrion);
}

/* Ring after ring, starting on a side drawn at random. */
static size_t sniff(struct mind *mind, unsigned wanted)
{
    const struct land *land = &mind->planet->land;
    const int32_t range = (int32_t)(2.5 + 5 * mind->build->smell);
    const uint32_t first = random_below(&mind->stream, 4);
    const int32_t x = (int32_t)mind->x, y = (int32_t)mind->y;
    const double per_stride = 1 / (ANIMAL_TURN * mind->speed);
    const int64_t fresh = wanted >> MEAT_FRESH & 1 ? energy_quanta(CARCASS) : INT64_MAX;
    const int64_t rotten = wanted >> MEAT_ROTTEN & 1 ? energy_quanta(CARCASS) : INT64_MAX;

    fetch_around(mind->planet, x, y);

    for (int32_t ring = 1; ring <= range; ring++) {
        for (uint32_t side = first; side < first + 4; side++) {
            const size_t way = (size_t)side % 4 * 2;
            const int32_t out_x = (int32_t)direction_x[way], out_y = (int32_t)direction_y[way];

            for (int32_t along = 1 - ring; along <= ring; along++) {
                const int32_t row = y + ring * out_y + along * out_x;
                int32_t column = x + ring * out_x - along * out_y;

                column += column < 0 ? land->width : column >= land->width ? -land->width : 0;
                if (row < 0 || row >= land->height)
                    continue;
                const size_t tile = (size_t)row * (size_t)land->width + (size_t)column;

                const int64_t *carrion = mind->planet->ground.carrion[tile];

                if (((carrion[MEAT_FRESH] > fresh) | (carrion[MEAT_ROTTEN] > rotten)) &&
                    is_worth_it(mind, wanted, tile, ring * per_stride))
                    return tile;
            }
        }
    }
    return NO_ROW;
}

size_t scavenge_find(struct mind *mind)
{
    const struct animals *animals = &mind->planet->animals;

    if (mind->has_sniffed)
        return mind->carcass;
    const unsigned wanted = mind->appetite;

    mind->has_sniffed = true;
    if (animals->behaviour[mind->row] == BEHAVIOUR_SCAVENGE &&
        animals->path_length[mind->row] > 0 &&
        is_worth_it(mind, wanted, animals->path_goal[mind->row], 1))
        mind->carcass = animals->path_goal[mind->row];
    else
        mind->carcass = sniff(mind, wanted);
    return mind->carcass;
}

bool scavenge_eat(struct mind *mind, enum meal meal)
{
    mind->turn->meal = (uint8_t)meal;
    mind->turn->bites[0][0] = (float)(mind->params->mouthful * mind->m34 * ENERGY_QUANTA);
    mind->turn->keeps[0] = mind->build->keeps[meal == MEAL_FRESH ? FOOD_FRESH : FOOD_ROTTEN];
    mind->stage = STAGE_EAT;
    return true;
}

bool behaviour_scavenge(struct mind *mind)
{
    if (mind->appetite == 0)
        return false;
    const enum meal meal = scavenge_meal_here(mind);

    if (meal != MEAL_NONE)
        return scavenge_eat(mind, meal);
    const size_t carcass = scavenge_find(mind);

    mind->stage = STAGE_TRAVEL;
    return carcass != NO_ROW && walk_to(mind, carcass, ANIMAL_TURN * mind->speed);
}
