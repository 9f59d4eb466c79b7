/* A forager looks one tile ahead, steps there if that seems better, and eats. */
#include "models/planet/browse.h"

/* The most cautious weigh hard ground at this many times its true cost. */
#define CAUTION 2.0
/* A bite of the worst toxin or thorns does harm with this chance, and leaves this wound. */
#define HARM_CHANCE 0.02F
#define HARM_WOUND 0.1F
/* The chance that a burr catches on any coat, and what the thickest fur adds to that. */
#define BURR_CATCHES 0.12F
#define BURR_CATCHES_FUR 0.4F
/* The chance that any grazer swallows a ripe seed, and what the share of the fruit that it eats
 * adds to that. */
#define SEEDS_SWALLOWED 0.25F
#define SEEDS_SOUGHT 4.0F

/* A pull on its heading that counts as following the herd. */
#define HERD_PULL 0.5

enum { MEALS_IN_SAMPLE = 1024 };

/* The trail of its own kind draws a herding animal along, and turns a territorial one away. */
void forage_look(struct mind *mind)
{
    const struct animals *animals = &mind->planet->animals;
    const struct build *build = mind->build;
    const uint64_t mark = mind->planet->ground.trail[mind->tile];
    const struct scent scent = scent_unpack(mark);
    const bool fresh = scent_is_there(mark, mind->tick);
    const bool kindred =
        fresh & trail_is_kindred(build, scent) & ((mark & SCENT_MAKER) != build->own_scent);
    const double pull = 2 * (build->herding - build->territoriality) * (float)kindred;
    const double wavering = 1.5 - build->roaming;
    double dx, dy;

    random_scatter(&mind->stream, &dx, &dy);
    const float x = (float)(animals->heading_x[mind->row] + wavering * dx +
                            pull * direction_x[scent.direction]);
    const float y = (float)(animals->heading_y[mind->row] + wavering * dy +
                            pull * direction_y[scent.direction]);
    const float per_length = 1 / sqrtf(x * x + y * y + 1e-12F);
    const double stride = maths_min(1, ANIMAL_TURN * mind->speed);

    mind->gaze_x = x * per_length;
    mind->gaze_y = y * per_length;
    mind->ahead = mind_tile_at(mind, stride * mind->gaze_x, stride * mind->gaze_y);
    mind->in_herd = pull > HERD_PULL;
}

static void suffer(const struct mind *mind, enum counter harm)
{
    float *wound = &mind->planet->animals.wound[mind->row];

    *wound = *wound < 1 - HARM_WOUND ? *wound + HARM_WOUND : 1;
    mind->worker->counts[harm]++;
}

/* Sizes its bites on a plot as it stands now. Feeding serves them from what is left. */
static void bite(struct mind *mind, uint32_t plot, const struct browse *browse)
{
    const struct plants *plants = &mind->planet->plants;
    const struct build *build = mind->build;
    const uint64_t bits = random_next(&mind->stream);
    struct turn *turn = mind->turn;

    if (plot == NO_PLOT)
        return;
    for (size_t slot = 0, row = (size_t)plot * PLOT_SLOTS; slot < PLOT_SLOTS; slot++, row++) {
        const struct foliage *foliage = &plants->foliage[row];
        const float toxin = foliage->toxin * build->toxin_harm;
        const float thorns = foliage->thorns * build->thorn_harm;
        const float stream = (float)(int32_t)((bits >> (16 * slot)) & 0xffff) * (1.0F / 0x10000);
        const bool swallows = (plants->ripe[row][0] > 0) &
                              (stream < SEEDS_SWALLOWED + SEEDS_SOUGHT * browse->fruit_share);
        const bool catches =
            (plants->ripe[row][1] > 0) & (stream < BURR_CATCHES + BURR_CATCHES_FUR * build->fur);

        for (size_t food = FOOD_LEAF; food <= FOOD_FRUIT; food++)
            turn->bites[slot][food] = browse->bites[slot][food] * (float)ENERGY_QUANTA;
        turn->keeps[slot] = build->keeps[FOOD_LEAF] / (1 + toxin);
        turn->picks |= (uint8_t)((swallows | catches << 1) << (2 * slot));
        if (1 - stream < HARM_CHANCE * (toxin + thorns))
            suffer(mind, 1 - stream < HARM_CHANCE * toxin ? COUNTER_POISONINGS : COUNTER_PRICKS);
    }
    turn->meal = MEAL_PLANTS;
    turn->keeps_fruit = build->keeps[FOOD_FRUIT];
    if ((bits >> 32) % MEALS_IN_SAMPLE == 0)
        turn->eaten_slot = (uint8_t)(1 + (bits >> 63));
}

void forage_on(struct mind *mind)
{
    const struct planet *planet = mind->planet;
    const struct land *land = &planet->land;
    const double stride = maths_min(1, ANIMAL_TURN * mind->speed), here = mind_forage(mind);
    const size_t tiles[2] = { mind->tile, mind->ahead };

    mind->stage = STAGE_EAT;
    mind->worker->counts[COUNTER_HERD_TRAILS] += mind->in_herd;
    planet->animals.heading_x[mind->row] = mind->gaze_x;
    planet->animals.heading_y[mind->row] = mind->gaze_y;
    if (mind->ahead == NO_ROW || !walker_can_enter(&mind->walker, land, mind->ahead)) {
        /* This turns it, unless it is in water and swims for the shore. */
        walk_ahead(mind, stride);
        if (mind->walked == 0)
            bite(mind, planet->plot_of_tile[mind->tile], &mind->browse);
        return;
    }
    struct browse browse;
    const struct browse *const browses[2] = { &mind->browse, &browse };
    const struct forage there = browse_worth(mind, mind->ahead, &browse);
    const double excess = walker_excess(&mind->walker, land, mind->ahead);
    const double dread =
        CAUTION * mind->walker.sensitivity * mind->params->effort * mind->m34 * excess;
    /* It has little to lose by leaving a tile that does not feed it. */
    const double lack = (here < mind->upkeep) * mind->upkeep;
    const bool steps = there.leaf + there.fruit + lack - dread > here;

    mind->walked = steps * stride;
    mind->excess = mind->walked * excess;
    mind->turn->x = maths_wrap(mind->x + mind->walked * mind->gaze_x, land->width);
    mind->turn->y = mind->y + mind->walked * mind->gaze_y;
    bite(mind, planet->plot_of_tile[tiles[steps]], browses[steps]);
}
