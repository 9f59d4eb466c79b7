/*
 * An agent is an animal while it takes its turn. Many take theirs at once, so an agent writes only
 * its own row and its own turn. Of other animals it reads only what no agent writes: place, body,
 * phenotype, kinship and quarry.
 */
#ifndef MODELS_PLANET_ANIMALS_AGENT_H
#define MODELS_PLANET_ANIMALS_AGENT_H

#include "models/planet/state/draws.h"
#include "models/planet/state/scent.h"
#include "models/planet/state/scratch.h"

/* The energy that it would assimilate from a turn's foraging on a tile. */
struct forage {
    float leaf, fruit;
};

/* What it would bite off the plants of a patch in a turn. */
struct bites {
    float amounts[PATCH_SLOTS][FOOD_FRESH]; /* Energy, from the leaves, crown and fruit of each. */
    unsigned tiles; /* It takes as much leaf again from each of so many tiles, less one, around. */
    float fruit_share; /* The share that it takes of the fruit that it finds. */
};

struct agent {
    const struct planet *planet;
    const struct planet_params *params;
    struct worker *worker;
    int64_t tick;
    struct random stream;

    size_t row, tile;
    const struct animal_phenotype *phenotype;
    struct turn *turn;
    double x, y, mass, fullness;
    double metabolic_mass; /* mass^0.75, with which costs and meals scale (Kleiber's law). */
    double upkeep;         /* The energy that this turn has cost. */
    double speed;          /* Its top speed as it is now, in tiles a tick. */
    size_t carcass;        /* The tile of the carcass that it smelt, once `has_sniffed`. */

    /* If it forages: the direction of its step, and the tile there or NO_ROW beyond an edge. */
    size_t ahead;
    float step_x, step_y;

    struct walker walker;

    /* These are filled in when hunger is the most pressing need. */
    struct forage here;
    struct bites bites;
    unsigned appetite; /* A bit for each kind of meat that would feed it better than `here`. */

    /* A behaviour sets these. */
    double walked; /* Tiles. */
    double excess; /* The sum, over those tiles, of their excess cost. */
    enum stage stage;
    bool on_path;

    bool heeds_alarm, has_sniffed, in_herd;
    uint8_t scores[NEED_COUNT];
};

/* Readies an agent for the animal in `turn->row`. The caller has set its first four members. */
void agent_begin_turn(struct agent *agent, struct turn *turn, uint64_t key);

/* Sets the offset to a place, the short way round the planet, and returns its squared length. */
static inline double agent_offset(const struct agent *agent, double x, double y, double *dx,
                                  double *dy)
{
    *dx = land_delta_x(&agent->planet->land, x - agent->x);
    *dy = y - agent->y;
    return *dx * *dx + *dy * *dy;
}

/* The tile at an offset from the agent, or NO_ROW beyond an edge. */
static inline size_t agent_tile_at(const struct agent *agent, double dx, double dy)
{
    const struct land *land = &agent->planet->land;
    const double x = land_wrap_x(land, agent->x + dx), y = agent->y + dy;

    return land_contains(land, x, y) ? land_tile(land, x, y) : NO_ROW;
}

/* The energy that it would assimilate from a turn's meal of a kind of meat, given enough of it. */
static inline double agent_mouthful(const struct agent *agent, enum meat meat)
{
    return agent->params->mouthful * agent->metabolic_mass *
           agent->phenotype->assimilation[FOOD_FRESH + meat];
}

static inline double agent_plant_intake(const struct agent *agent)
{
    return agent->here.leaf + agent->here.fruit;
}

/* Whether it digests meat better than plants, and the plants here would not keep it alive. */
static inline bool agent_lives_on_meat(const struct agent *agent)
{
    const float *assimilation = agent->phenotype->assimilation;

    return maths_max(assimilation[FOOD_FRESH], assimilation[FOOD_ROTTEN]) >
               maths_max(assimilation[FOOD_LEAF], assimilation[FOOD_FRUIT]) &&
           agent_plant_intake(agent) < agent->upkeep;
}

#endif
