/*
 * Each animal whose turn it is pays for living, scores its needs and picks a behaviour. The most
 * pressing need tries its behaviours in order. If none applies, the next need tries its own.
 */
#include <string.h>

#include "models/planet/animals/behaviours/behaviours.h"
#include "models/planet/animals/die.h"
#include "models/planet/animals/forage.h"
#include "models/planet/animals/metabolism.h"
#include "models/planet/animals/needs.h"
#include "models/planet/animals/phases.h"
#include "models/planet/animals/walk.h"
#include "models/planet/state/prefetch.h"

enum { TURNS_IN_GRAIN = 512, BATCH = 8 };

struct behaviour_def {
    const char *name;
    enum need need;
    bool (*act)(struct agent *agent);
};

/* A need tries its behaviours in this order. Grazing always applies, so it is tried last. */
static const struct behaviour_def behaviour_defs[BEHAVIOUR_COUNT] = {
    [BEHAVIOUR_REST] = { "rest", NEED_FATIGUE, behaviour_rest },
    [BEHAVIOUR_FLEE] = { "flee", NEED_SAFETY, behaviour_flee },
    [BEHAVIOUR_MATE] = { "mate", NEED_BREEDING, behaviour_mate },
    [BEHAVIOUR_DRINK] = { "drink", NEED_THIRST, behaviour_drink },
    [BEHAVIOUR_HUNT] = { "hunt", NEED_HUNGER, behaviour_hunt },
    [BEHAVIOUR_SCAVENGE] = { "scavenge", NEED_HUNGER, behaviour_scavenge },
    [BEHAVIOUR_WANDER] = { "wander", NEED_HUNGER, behaviour_wander },
    [BEHAVIOUR_EAT_FRUIT] = { "eat_fruit", NEED_HUNGER, behaviour_eat_fruit },
    [BEHAVIOUR_GRAZE] = { "graze", NEED_HUNGER, behaviour_graze },
};

const char *behaviour_name(enum behaviour behaviour)
{
    return behaviour_defs[behaviour].name;
}

static enum behaviour choose(struct agent *agent)
{
    uint8_t *scores = agent->scores;

    for (;;) {
        unsigned first = 0;

        for (unsigned need = 1; need < NEED_COUNT; need++)
            first = scores[need] > scores[first] ? need : first;
        if (first == NEED_HUNGER)
            forage_assess_food(agent);
#pragma GCC unroll 16
        for (unsigned behaviour = 0; behaviour < BEHAVIOUR_COUNT; behaviour++) {
            if (behaviour_defs[behaviour].need == first && behaviour != BEHAVIOUR_GRAZE &&
                behaviour_defs[behaviour].act(agent))
                return (enum behaviour)behaviour;
        }
        if (first == NEED_HUNGER && behaviour_graze(agent))
            return BEHAVIOUR_GRAZE;
        scores[first] = 0;
    }
}

static void act(struct agent *agent)
{
    const struct animals *animals = &agent->planet->animals;
    const size_t row = agent->row;
    const enum behaviour behaviour = choose(agent);

    if (behaviour_defs[behaviour].need == NEED_HUNGER && agent->turn->meal == MEAL_NONE &&
        agent->walked > 0)
        forage_in_passing(agent);
    metabolism_plan_growth(agent);
    walk_finish(agent);
    animals->behaviour[row] = (uint8_t)behaviour;
    animals->stage[row] = (uint8_t)agent->stage;
    if (!agent->on_path)
        animals->path_length[row] = 0;
    if (behaviour != BEHAVIOUR_MATE)
        animals->mate[row] = 0;
    agent->worker->counts[COUNTER_TURNS + behaviour]++;
    agent->worker->counts[COUNTER_DECISIONS]++;
}

PREFETCHER prefetch_animal(const struct animals *animals, size_t row)
{
    prefetch_bytes(&animals->phenotype[row], offsetof(struct animal_phenotype, lifespan));
    PREFETCH(&animals->life.all.id[row]);
    PREFETCH(&animals->x[row]);
    PREFETCH(&animals->y[row]);
    PREFETCH(&animals->body[row]);
    PREFETCH(&animals->reserve[row]);
    PREFETCH(&animals->heading_x[row]);
    PREFETCH(&animals->heading_y[row]);
    PREFETCH(&animals->thirst[row]);
    PREFETCH(&animals->fatigue[row]);
    PREFETCH(&animals->wound[row]);
    PREFETCH(&animals->old_age_tick[row]);
    PREFETCH(&animals->breed_tick[row]);
    PREFETCH(&animals->drink_tick[row]);
    PREFETCH(&animals->threat_tick[row]);
    PREFETCH(&animals->quarry[row]);
    PREFETCH(&animals->mate[row]);
    PREFETCH(&animals->scores[row]);
    PREFETCH(&animals->home[row]);
    PREFETCH(&animals->stage[row]);
    PREFETCH(&animals->behaviour[row]);
    PREFETCH(&animals->path_length[row]);
}

PREFETCHER prefetch_tile(const struct planet *planet, size_t tile)
{
    PREFETCH(&planet->patch_of_tile[tile]);
    PREFETCH(&planet->land.temperature[tile]);
    PREFETCH(&planet->land.swing[tile]);
    PREFETCH(&planet->land.rain[tile]);
    PREFETCH(&planet->land.july_share[tile]);
    PREFETCH(&planet->ground.trail[tile]);
    PREFETCH(&planet->ground.alarm[tile]);
}

PREFETCHER prefetch_step(const struct planet *planet, size_t tile)
{
    PREFETCH(&planet->patch_of_tile[tile]);
    PREFETCH(&planet->land.cost[tile]);
    PREFETCH(&planet->land.biome[tile]);
    PREFETCH(&planet->land.tiles.elevation[tile]);
    PREFETCH(&planet->land.tiles.surface[tile]);
}

PREFETCHER prefetch_patch(const struct planet *planet, size_t tile)
{
    const uint32_t patch = planet->patch_of_tile[tile];
    const size_t first = (size_t)patch * PATCH_SLOTS;

    if (patch == NO_PATCH)
        return;
    PREFETCH(planet->plants.tissues[first]);
    PREFETCH(&planet->plants.tissues[first + 1][TISSUE_FRUIT]);
    PREFETCH(&planet->plants.foliage[first]);
    PREFETCH(&planet->plants.foliage[first + 1].colour);
    PREFETCH(planet->plants.ripe[first]);
}

PREFETCHER prefetch_hunter(const struct planet *planet, const struct agent *agent)
{
    prefetch_bytes(&agent->phenotype->lifespan,
                   sizeof *agent->phenotype - offsetof(struct animal_phenotype, lifespan));
    PREFETCH(planet->ground.carrion[agent->tile]);
    PREFETCH(&planet->land.region[agent->tile]);
    PREFETCH(&planet->animals.hunt_tick[agent->row]);
    PREFETCH(planet->animals.path[agent->row]);
    PREFETCH(&planet->animals.path_goal[agent->row]);
    PREFETCH(&planet->animals.path_tile[agent->row]);
}

/* A turn is a chain of loads from memory, each of which depends on the last. So a batch of animals
 * takes each step together, and prefetches what the next step will read. */
static void decide_batch(struct agent *agents, size_t first, size_t count, uint64_t key)
{
    const struct planet *planet = agents->planet;
    const struct scratch *scratch = planet->scratch;

    for (size_t i = 0; i < count; i++) {
        struct turn *turn = &scratch->turns[first + i];

        /* The later members are always written before they are read. */
        memset(turn, 0, offsetof(struct turn, bites));
        turn->row = scratch->list[first + i];
        agent_begin_turn(&agents[i], turn, key);
        prefetch_tile(planet, agents[i].tile);
    }
    for (size_t i = 0; i < count; i++) {
        forage_pick_step(&agents[i]);
        prefetch_patch(planet, agents[i].tile);
        if (agents[i].ahead != NO_ROW)
            prefetch_step(planet, agents[i].ahead);
    }
    for (size_t i = 0; i < count; i++) {
        metabolism_begin_turn(&agents[i]);
        agents[i].turn->cause =
            (uint8_t)animal_cause_of_death(&planet->animals, agents[i].row, agents[i].tick);
        if (agents[i].ahead != NO_ROW)
            prefetch_patch(planet, agents[i].ahead);
        if (agents[i].phenotype->assimilation[FOOD_FRESH] >
            agents[i].phenotype->assimilation[FOOD_LEAF])
            prefetch_hunter(planet, &agents[i]);
    }
    for (size_t i = 0; i < count; i++) {
        needs_score(&agents[i]);
        memcpy(planet->animals.scores[agents[i].row], agents[i].scores, sizeof agents[i].scores);
    }
    for (size_t i = 0; i < count; i++) {
        if (first + count + i < scratch->turn_count) {
            prefetch_animal(&planet->animals, scratch->list[first + count + i]);
            prefetch_bytes(&scratch->turns[first + count + i], sizeof *scratch->turns);
        }
        if (agents[i].turn->cause == 0)
            act(&agents[i]);
    }
}

static void decide_some(void *context, size_t begin, size_t end, int worker)
{
    const struct world *world = context;
    const struct planet *planet = world->state;
    const uint64_t key = world_key(world, PURPOSE_DECIDE);
    struct agent agents[BATCH];

    for (size_t i = 0; i < BATCH; i++)
        agents[i] = (struct agent){ .planet = planet,
                                    .params = world->params,
                                    .worker = &planet->scratch->workers[worker],
                                    .tick = world->now.tick };
    for (size_t first = begin; first < end; first += BATCH)
        decide_batch(agents, first, end - first < BATCH ? end - first : BATCH, key);
}

void animals_decide(struct world *world)
{
    const struct planet *planet = world->state;

    world_share(world, planet->scratch->turn_count, TURNS_IN_GRAIN, decide_some, world);
}
