/* What interventions do to a world. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/intervention/targets.h"
#include "engine/params/inert.h"
#include "engine/world.h"

/* The parameters as a `set` would leave them, or NULL. */
static void *changed_params(const struct world *world, const struct action *action,
                            struct error *error)
{
    const struct model *model = world->model;
    void *params = memory_copy(world->params, model->params.size);

    if (action_check(world->scenario, params, action, error) &&
        (!model->check || model->check(params, error)))
        return params;
    free(params);
    return NULL;
}

/* Fills in the genome as an `edit` would leave it. */
static bool edit_genome(const struct world *world, const struct action *action,
                        struct organism organism, void *genome, struct error *error)
{
    const struct genome_def *def = &world->model->genome;

    def->read(world, organism, genome);
    return params_set(&def->table, genome, action->key, action->value, error) &&
           (!def->check || def->check(world->params, genome, error)) &&
           (!def->check_edit || def->check_edit(world, organism, genome, error));
}

static bool can_edit_any(const struct world *world, const struct action *action,
                         struct chosen chosen, struct error *error)
{
    void *genome = params_create(&world->model->genome.table);
    bool can = false;

    for (size_t i = 0; !can && i < chosen.count; i++)
        can = edit_genome(world, action, chosen.list[i], genome, error);
    free(genome);
    return can;
}

static bool has_targets(const struct action *action)
{
    return action->kind == ACTION_CULL || action->kind == ACTION_KILL ||
           action->kind == ACTION_MOVE || action->kind == ACTION_EDIT;
}

bool action_check_subject(const struct world *world, const struct action *action,
                          struct error *error)
{
    struct chosen chosen;

    if (action->kind == ACTION_SET) {
        void *params = changed_params(world, action, error);
        const bool valid = params != NULL;

        free(params);
        return valid;
    }
    /* A repeat that finds nobody now may do so later. */
    if (!has_targets(action) || action->every > 0)
        return true;

    const bool valid = targets_choose(world, action, &chosen, error) &&
                       (action->kind != ACTION_EDIT || can_edit_any(world, action, chosen, error));
    free(chosen.list);
    return valid;
}

static void cull(struct world *world, struct chosen victims)
{
    for (size_t population = 0; population < world->model->population_count; population++) {
        uint8_t *marked = memory_zeroed(world_population(world, population)->rows.count, 1);

        for (size_t i = 0; i < victims.count; i++)
            if (victims.list[i].population == population)
                marked[victims.list[i].row] = 1;
        world->model->kill(world, population, marked);
        free(marked);
    }
}

static bool move(struct world *world, const struct action *action, struct chosen chosen,
                 struct outcome *outcome, struct error *error)
{
    if (chosen.count > 0 && !world->model->move(world, chosen.list, chosen.count,
                                                action->numbers[0], action->numbers[1], error))
        return false;
    outcome->affected = (int64_t)chosen.count;
    if (chosen.count < action->count)
        snprintf(outcome->shortfall, sizeof outcome->shortfall, "it found only %zu to move",
                 chosen.count);
    return true;
}

static bool edit(struct world *world, const struct action *action, struct chosen chosen,
                 struct outcome *outcome, struct error *error)
{
    const struct model *model = world->model;
    void *genome = params_create(&model->genome.table);

    for (size_t i = 0; i < chosen.count; i++) {
        if (!edit_genome(world, action, chosen.list[i], genome, error))
            continue;
        model->genome.write(world, chosen.list[i], genome);
        if (outcome->affected++ == 0 && world->listener.hear)
            inert_report_edit(model, world->params, genome, action->key, world->listener.hear,
                              world->listener.context);
    }
    free(genome);
    if (outcome->affected > 0 && (size_t)outcome->affected < chosen.count)
        snprintf(outcome->shortfall, sizeof outcome->shortfall,
                 "it edited only %" PRId64 " of %zu, as %.90s", outcome->affected, chosen.count,
                 error->text);
    return outcome->affected > 0;
}

static bool act_on_targets(struct world *world, const struct action *action,
                           struct outcome *outcome, struct error *error)
{
    struct chosen chosen;
    bool done = targets_choose(world, action, &chosen, error);

    if (done && action->kind == ACTION_MOVE)
        done = move(world, action, chosen, outcome, error);
    else if (done && action->kind == ACTION_EDIT)
        done = edit(world, action, chosen, outcome, error);
    else if (done)
        cull(world, chosen);
    free(chosen.list);
    return done;
}

static bool set(struct world *world, const struct action *action, struct error *error)
{
    void *params = changed_params(world, action, error);

    if (!params)
        return false;
    void *old_params = memory_copy(world->params, world->model->params.size);
    memcpy(world->params, params, world->model->params.size);
    if (world->model->params_changed)
        world->model->params_changed(world, old_params);
    free(old_params);
    free(params);
    if (world->listener.hear)
        inert_report_set(world->scenario, world->params, world->tally.actions_done + 1, action->key,
                         world->listener.hear, world->listener.context);
    return true;
}

bool action_apply(struct world *world, const struct action *action, struct outcome *outcome,
                  struct error *error)
{
    *outcome = (struct outcome){ 0 };
    if (has_targets(action))
        return act_on_targets(world, action, outcome, error);
    switch (action->kind) {
    case ACTION_SET:
        return set(world, action, error);
    case ACTION_RELEASE:
        return action_check(world->scenario, world->params, action, error) &&
               release_from(world, action->key, action->count, action->numbers[0],
                            action->numbers[1], error);
    case ACTION_SEED:
        world->now.seed = action->seed;
        return true;
    default:
        return action_check(world->scenario, world->params, action, error) &&
               action->def->apply(world, action->numbers, error);
    }
}
