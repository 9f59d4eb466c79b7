#include "engine/intervention/targets.h"

#include <inttypes.h>

#include "engine/table/individual.h"
#include "engine/world.h"

static bool matches_short_forms(const struct world *world, const struct targets *targets,
                                struct organism organism)
{
    return (targets->id == 0 || organism_id(organism) == targets->id) &&
           (targets->species == 0 || organism_species(organism) == targets->species) &&
           (targets->diet == DIET_COUNT || organism_view(world, organism).diet == targets->diet);
}

static bool explain_nobody(const struct world *world, const struct targets *targets,
                           struct error *error)
{
    const size_t species = lineage_row(&world->lineage, targets->species);
    struct organism organism;

    if (targets->id != 0 && !organism_find(world, targets->id, &organism))
        return error_input(error, "no living organism has the id %" PRIu64, targets->id);
    if (targets->species != 0 &&
        (species == NO_ROW || world->lineage.end_tick[species] != STILL_ALIVE))
        return error_input(error, "no living species has the id %" PRIu32, targets->species);
    if (targets->condition[0])
        return error_input(error, "no living organism meets the condition");
    return error_input(error, "no %s is alive",
                       targets->diet == DIET_COUNT ? "organism" : diet_names[targets->diet]);
}

/* One action rounds to the nearest whole number. A repeat rounds up or down at random, so that over
 * many times it takes its true share, however small. */
static size_t count_wanted(const struct action *action, size_t matching, uint64_t key)
{
    const double share = action->targets.fraction * (double)matching;
    struct random stream = random_stream(~key, 0);

    if (action->count > 0)
        return action->count;
    return action->every > 0 ? (size_t)random_round(&stream, share) : (size_t)(2 * share + 1) / 2;
}

bool targets_choose(const struct world *world, const struct action *action, struct chosen *chosen,
                    struct error *error)
{
    const struct targets *targets = &action->targets;
    struct organism_filter *filter = NULL;
    struct claims matching = { 0 };
    size_t count;

    *chosen = (struct chosen){ 0 };
    if (targets->condition[0] &&
        !(filter = organism_filter_parse(world->model, world->params, targets->condition, error)))
        return false;
    for (struct organism each = { 0 }; organism_next(world, &each);)
        if (matches_short_forms(world, targets, each) && organism_filter_holds(filter, world, each))
            claims_add(&matching, organism_claim(each, organism_id(each)));
    organism_filter_free(filter);
    chosen->list = organisms_of_claims(world, &matching, &count);
    if (count == 0)
        return explain_nobody(world, targets, error);

    const uint64_t key = world_action_key(world, PURPOSE_CULL);
    chosen->count = organisms_draw(chosen->list, count, count_wanted(action, count, key), key);
    return chosen->count > 0 || targets->fraction == 0 || action->every > 0 ||
           error_input(error, "that share of %zu rounds to nobody", count);
}
