#include "models/planet/animals/forage.h"

#include "models/planet/animals/bites.h"
#include "models/planet/animals/trails.h"
#include "models/planet/animals/walk.h"

/* The most sensitive forager weighs hard ground at this many times its cost in energy, which allows
 * for the risk of a fall. */
#define CAUTION 5.0
/* A bite of the worst toxin or thorns does harm with this chance, and then leaves this wound. */
#define HARM_CHANCE 0.02F
#define HARM_WOUND 0.1F
/* The chance that a burr catches on any coat, and what the thickest fur adds to that. */
#define BURR_CATCHES 0.12F
#define BURR_CATCHES_FUR 0.4F
/* The chance to swallow a ripe seed is SEEDS_SWALLOWED, plus SEEDS_SOUGHT times the share of the
 * plant's fruit that the grazer eats. */
#define SEEDS_SWALLOWED 0.4F
#define SEEDS_SOUGHT 4.0F
/* A step's direction is its heading, of length 1, plus a random scatter of MOST_WAVERING - roaming,
 * plus a pull along a kindred trail of TRAIL_PULL x (herding - territoriality). */
#define MOST_WAVERING 1.5
#define TRAIL_PULL 2
/* A pull above this is counted as following the herd. */
#define HERD_PULL 0.5

/* The trail of its own kind draws a herding animal along, and turns a territorial one away. */
void forage_pick_step(struct agent *agent)
{
    const struct animals *animals = &agent->planet->animals;
    const struct animal_phenotype *phenotype = agent->phenotype;
    const uint64_t mark = agent->planet->ground.trail[agent->tile];
    const struct scent scent = scent_unpack(mark);
    const bool fresh = scent_is_there(mark, agent->tick);
    const bool kindred =
        fresh & trail_is_kindred(phenotype, scent) & ((mark & SCENT_MAKER) != phenotype->own_scent);
    const double pull =
        TRAIL_PULL * (phenotype->herding - phenotype->territoriality) * (float)kindred;
    const double wavering = MOST_WAVERING - phenotype->roaming;
    double dx, dy;

    random_scatter(&agent->stream, &dx, &dy);
    const float x = (float)(animals->heading_x[agent->row] + wavering * dx +
                            pull * direction_x[scent.direction]);
    const float y = (float)(animals->heading_y[agent->row] + wavering * dy +
                            pull * direction_y[scent.direction]);
    const float per_length = 1 / sqrtf(x * x + y * y + 1e-12F);
    const double stride = maths_min(1, ANIMAL_TURN * agent->speed);

    agent->step_x = x * per_length;
    agent->step_y = y * per_length;
    agent->ahead = agent_tile_at(agent, stride * agent->step_x, stride * agent->step_y);
    agent->in_herd = pull > HERD_PULL;
}

/* It wants a meat only if it digests it at least half as well as the other. */
void forage_assess_food(struct agent *agent)
{
    const double fresh = agent_mouthful(agent, MEAT_FRESH),
                 rotten = agent_mouthful(agent, MEAT_ROTTEN);

    agent->here = bites_assess(agent, agent->tile, &agent->bites);
    agent->appetite =
        (unsigned)((fresh > agent_plant_intake(agent)) & (2 * fresh >= rotten)) << MEAT_FRESH |
        (unsigned)((rotten > agent_plant_intake(agent)) & (2 * rotten >= fresh)) << MEAT_ROTTEN;
}

static void suffer(const struct agent *agent, enum counter harm)
{
    float *wound = &agent->planet->animals.wound[agent->row];

    *wound = *wound < 1 - HARM_WOUND ? *wound + HARM_WOUND : 1;
    agent->worker->counts[harm]++;
}

/* Plans its bites from the patch as it stands now. In feed.c, it gets less if others eat first. */
static void bite(struct agent *agent, uint32_t patch, const struct bites *bites)
{
    const struct plants *plants = &agent->planet->plants;
    const struct animal_phenotype *phenotype = agent->phenotype;
    const uint64_t bits = random_next(&agent->stream);
    struct turn *turn = agent->turn;

    if (patch == NO_PATCH)
        return;
    for (size_t slot = 0, row = (size_t)patch * PATCH_SLOTS; slot < PATCH_SLOTS; slot++, row++) {
        const struct foliage *foliage = &plants->foliage[row];
        const float toxin = foliage->toxin * phenotype->toxin_harm;
        const float thorns = foliage->thorns * phenotype->thorn_harm;
        const float draw = (float)(int32_t)((bits >> (16 * slot)) & 0xffff) * (1.0F / 0x10000);
        const bool swallows = (plants->ripe[row][0] > 0) &
                              (draw < SEEDS_SWALLOWED + SEEDS_SOUGHT * bites->fruit_share);
        const bool catches =
            (plants->ripe[row][1] > 0) & (draw < BURR_CATCHES + BURR_CATCHES_FUR * phenotype->fur);

        turn->picks |= (uint8_t)((swallows | catches << 1) << (2 * slot));
        if (1 - draw < HARM_CHANCE * (toxin + thorns))
            suffer(agent, 1 - draw < HARM_CHANCE * toxin ? COUNTER_POISONINGS : COUNTER_PRICKS);
    }
    bites_plan(turn, &plants->foliage[(size_t)patch * PATCH_SLOTS], phenotype, bites);
    turn->meal = MEAL_PLANTS;
    turn->side_tiles = (uint8_t)(bites->tiles - 1);
}

void forage_in_passing(struct agent *agent)
{
    const size_t tile = land_tile(&agent->planet->land, agent->turn->x, agent->turn->y);
    struct bites bites;
    const struct forage worth = bites_assess(agent, tile, &bites);

    if (worth.fruit > worth.leaf)
        bite(agent, agent->planet->patch_of_tile[tile], &bites);
}

void forage_step_and_bite(struct agent *agent)
{
    const struct planet *planet = agent->planet;
    const struct land *land = &planet->land;
    const double stride = maths_min(1, ANIMAL_TURN * agent->speed),
                 here = agent_plant_intake(agent);
    const size_t tiles[2] = { agent->tile, agent->ahead };

    agent->stage = STAGE_EAT;
    agent->worker->counts[COUNTER_HERD_TRAILS] += agent->in_herd;
    planet->animals.heading_x[agent->row] = agent->step_x;
    planet->animals.heading_y[agent->row] = agent->step_y;
    if (agent->ahead == NO_ROW || !land_is_habitable(land, agent->ahead)) {
        /* It is blocked, so this only turns it. */
        walk_ahead(agent, stride);
        if (agent->walked == 0)
            bite(agent, planet->patch_of_tile[agent->tile], &agent->bites);
        return;
    }
    struct bites bites;
    const struct bites *const choices[2] = { &agent->bites, &bites };
    const struct forage there = bites_assess(agent, agent->ahead, &bites);
    const double excess = walker_excess(&agent->walker, land, agent->ahead);
    const double caution = CAUTION * agent->walker.sensitivity * agent->params->effort *
                           agent->metabolic_mass * excess;
    /* It has little to lose by leaving a tile that does not feed it. */
    const double lack = (here < agent->upkeep) * agent->upkeep;
    const bool steps = there.leaf + there.fruit + lack - caution > here;

    agent->walked = steps * stride;
    agent->excess = agent->walked * excess;
    agent->turn->x = land_wrap_x(land, agent->x + agent->walked * agent->step_x);
    agent->turn->y = agent->y + agent->walked * agent->step_y;
    bite(agent, planet->patch_of_tile[tiles[steps]], choices[steps]);
}
