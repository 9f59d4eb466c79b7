#include "engine/record/trophic_levels.h"

#include <math.h>
#include <stdlib.h>

#include "engine/world.h"

/*
 * Energy that goes round a cycle would count as a step up at every pass, so that a species which
 * mostly bites its own kind would have a level without bound. Cycles are therefore taken out
 * first, each by subtracting its weakest link from all of its links (Ulanowicz 1983).
 */

/* What one species has lately eaten of a living animal species, by hunting or scavenging. */
struct flow {
    size_t prey; /* Its place in lineage.living. */
    int64_t energy;
};

enum visit { UNSEEN, ON_PATH, SOLVED };

struct eater {
    struct flow *first, *end; /* In order of prey. */
    struct flow *next;        /* Those before it are empty, or come from a solved species. */
    double energy, weighted;  /* Its other food, and the sum of that food's energy times level. */
    enum visit visit;
};

struct network {
    const struct lineage *lineage;
    struct eater *eaters;
    struct flow *flows;
    size_t *path; /* Each species on it eats the following one, by its `next` flow. */
    size_t depth;
    double *levels;
};

/* This stands in for the level of prey that has none. */
static double level_by_diet(const struct lineage *lineage, size_t row)
{
    static const double levels[DIET_COUNT] = { 1, 2, 2.5, 3 };

    return levels[lineage->diet[row]];
}

static void add_food(struct eater *eater, int64_t energy, double level)
{
    eater->energy += (double)energy;
    eater->weighted += (double)energy * level;
}

static void add_link(struct eater *eater, const struct world *world, size_t link)
{
    const struct food_web *web = &world->food_web;
    const struct lineage *lineage = &world->lineage;
    const int64_t energy = food_web_recent(web, link);

    if (energy <= 0 || web->eaten[link] == web->eater[link])
        return;

    const size_t row = lineage_row(lineage, web->eaten[link]);

    if (web->kind[link] != FEEDING_PREDATION && web->kind[link] != FEEDING_SCAVENGING) {
        add_food(eater, energy, 1);
    } else if (row != NO_ROW && lineage->end_tick[row] != STILL_ALIVE) {
        add_food(eater, energy, level_by_diet(lineage, row));
    } else if (row != NO_ROW) {
        const size_t prey =
            species_first_row(lineage->living, 0, lineage->living_count, (uint32_t)row);

        if (eater->end == eater->first || eater->end[-1].prey != prey)
            *eater->end++ = (struct flow){ .prey = prey };
        eater->end[-1].energy += energy;
    }
}

static void read_food_web(struct network *network, const struct world *world)
{
    const struct food_web *web = &world->food_web;
    const struct lineage *lineage = network->lineage;
    struct flow *unused = network->flows;

    for (size_t place = 0; place < lineage->living_count; place++) {
        const uint32_t species = lineage->id[lineage->living[place]];
        struct eater *eater = &network->eaters[place];

        eater->first = eater->next = eater->end = unused;
        for (size_t link = species_first_row(web->eater, 0, web->rows.count, species);
             link < web->rows.count && web->eater[link] == species; link++)
            add_link(eater, world, link);
        unused = eater->end;
    }
}

static int by_prey(const void *first, const void *second)
{
    const struct flow *a = first, *b = second;

    return (a->prey > b->prey) - (a->prey < b->prey);
}

/* Cycles of two are by far the largest. They share no link, so their order does not matter. */
static void cancel_pairs(struct network *network)
{
    for (size_t place = 0; place < network->lineage->living_count; place++) {
        const struct eater *eater = &network->eaters[place];

        for (struct flow *flow = eater->first; flow < eater->end && flow->prey < place; flow++) {
            const struct eater *prey = &network->eaters[flow->prey];
            struct flow *back = bsearch(&(struct flow){ .prey = place }, prey->first,
                                        (size_t)(prey->end - prey->first), sizeof *back, by_prey);

            if (back) {
                const int64_t shared = flow->energy < back->energy ? flow->energy : back->energy;

                flow->energy -= shared;
                back->energy -= shared;
            }
        }
    }
}

static struct flow *flow_on_path(const struct network *network, size_t step)
{
    return network->eaters[network->path[step]].next;
}

/* The path has come back to `prey`. It is cut short at the link that this empties. */
static void cancel_cycle(struct network *network, size_t prey)
{
    size_t start = network->depth - 1, weakest = start;

    while (network->path[start] != prey)
        if (flow_on_path(network, --start)->energy <= flow_on_path(network, weakest)->energy)
            weakest = start;

    const int64_t cycled = flow_on_path(network, weakest)->energy;

    for (size_t step = start; step < network->depth; step++)
        flow_on_path(network, step)->energy -= cycled;
    while (network->depth > weakest + 1)
        network->eaters[network->path[--network->depth]].visit = UNSEEN;
}

/* All the prey that it has left are solved. */
static void solve(struct network *network, size_t place)
{
    const struct lineage *lineage = network->lineage;
    struct eater *eater = &network->eaters[place];

    for (const struct flow *flow = eater->first; flow < eater->end; flow++) {
        const double level = network->levels[flow->prey];

        add_food(eater, flow->energy,
                 isnan(level) ? level_by_diet(lineage, lineage->living[flow->prey]) : level);
    }
    if (eater->energy > 0)
        network->levels[place] = 1 + eater->weighted / eater->energy;
    else
        network->levels[place] = lineage->diet[lineage->living[place]] == DIET_PLANT ? 1 : NAN;
    eater->visit = SOLVED;
}

static void extend_path(struct network *network, size_t place)
{
    network->eaters[place].visit = ON_PATH;
    network->path[network->depth++] = place;
}

/* A depth-first search down the food chains, which meets each cycle that is left. */
static void solve_from(struct network *network, size_t top)
{
    extend_path(network, top);
    while (network->depth > 0) {
        struct eater *eater = &network->eaters[network->path[network->depth - 1]];
        const struct flow *flow = eater->next;

        if (flow == eater->end)
            solve(network, network->path[--network->depth]);
        else if (flow->energy == 0 || network->eaters[flow->prey].visit == SOLVED)
            eater->next++;
        else if (network->eaters[flow->prey].visit == ON_PATH)
            cancel_cycle(network, flow->prey);
        else
            extend_path(network, flow->prey);
    }
}

double *trophic_levels(const struct world *world)
{
    const size_t count = world->lineage.living_count;
    struct network network = {
        .lineage = &world->lineage,
        .eaters = memory_zeroed(count, sizeof *network.eaters),
        .flows = memory_zeroed(world->food_web.rows.count, sizeof *network.flows),
        .path = memory_zeroed(count, sizeof *network.path),
        .levels = memory_zeroed(count, sizeof *network.levels),
    };

    read_food_web(&network, world);
    cancel_pairs(&network);
    for (size_t place = 0; place < count; place++)
        if (network.eaters[place].visit == UNSEEN)
            solve_from(&network, place);
    free(network.eaters);
    free(network.flows);
    free(network.path);
    return network.levels;
}
