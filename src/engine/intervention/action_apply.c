/* What interventions do to a world. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "engine/intervention/action.h"
#include "engine/params/inert.h"
#include "engine/world.h"

static bool find_subject(const struct world *world, uint64_t id, struct organism *organism,
                         struct error *error)
{
    return organism_find(world, id, organism) ||
           error_input(error, "no living organism has the id %" PRIu64, id);
}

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

/* The genome as an `edit` would leave it, or NULL. */
static void *edited_genome(const struct world *world, const struct action *action,
                           struct organism *organism, struct error *error)
{
    const struct genome_def *def = &world->model->genome;

    if (!find_subject(world, action->subject, organism, error))
        return NULL;

    void *genome = params_create(&def->table);
    def->read(world, *organism, genome);
    if (params_set(&def->table, genome, action->key, action->value, error) &&
        (!def->check || def->check(world->params, genome, error)) &&
        (!def->check_edit || def->check_edit(world, *organism, genome, error)))
        return genome;
    free(genome);
    return NULL;
}

static bool check_species(const struct world *world, uint64_t species, struct error *error)
{
    const size_t row = lineage_row(&world->lineage, (uint32_t)species);

    if (species != 0 && (row == NO_ROW || world->lineage.end_tick[row] != STILL_ALIVE))
        return error_input(error, "no living species has the id %" PRIu64, species);
    return true;
}

static bool is_candidate(const struct world *world, const struct action *action,
                         struct organism organism)
{
    if (action->kind == ACTION_KILL)
        return organism_id(organism) == action->subject;
    if (action->subject != 0)
        return organism_species(organism) == action->subject;
    return action->diet == DIET_COUNT || organism_view(world, organism).diet == action->diet;
}

/* To the nearest whole one. */
static size_t count_victims(double fraction, size_t candidates)
{
    return (size_t)(2 * fraction * (double)candidates + 1) / 2;
}

static bool check_victims(const struct world *world, const struct action *action,
                          struct error *error)
{
    size_t candidates = 0;

    for (struct organism each = { 0 }; organism_next(world, &each);)
        candidates += is_candidate(world, action, each);
    if (candidates == 0)
        return error_input(error, "no %s is alive",
                           action->diet == DIET_COUNT ? "organism" : diet_names[action->diet]);
    return action->numbers[0] == 0 || count_victims(action->numbers[0], candidates) > 0 ||
           error_input(error, "that share of %zu rounds to nobody", candidates);
}

bool action_check_subject(const struct world *world, const struct action *action,
                          struct error *error)
{
    struct organism organism;

    if (action->kind == ACTION_KILL)
        return find_subject(world, action->subject, &organism, error);
    if (action->kind == ACTION_CULL)
        return check_species(world, action->subject, error) && check_victims(world, action, error);
    if (action->kind != ACTION_SET && action->kind != ACTION_EDIT)
        return true;

    void *result = action->kind == ACTION_SET ? changed_params(world, action, error)
                                              : edited_genome(world, action, &organism, error);
    const bool valid = result != NULL;
    free(result);
    return valid;
}

/* Exactly that share of the candidates dies. */
static void cull(struct world *world, const struct action *action, double fraction)
{
    const uint64_t key = world_action_key(world, PURPOSE_CULL);
    struct claims draws = { 0 };

    for (struct organism each = { 0 }; organism_next(world, &each);)
        if (is_candidate(world, action, each))
            claims_add(&draws, (struct claim){ .draw = random_bits(key, organism_id(each)),
                                               .row = (uint32_t)each.row,
                                               .detail = (uint32_t)each.population });
    claims_sort(&draws);

    const size_t victims = count_victims(fraction, draws.count);
    for (size_t population = 0; population < world->model->population_count; population++) {
        uint8_t *marked = memory_zeroed(world_population(world, population)->rows.count, 1);

        for (size_t i = 0; i < victims; i++)
            if (draws.list[i].detail == population)
                marked[draws.list[i].row] = 1;
        world->model->kill(world, population, marked);
        free(marked);
    }
    claims_free(&draws);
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

static bool edit(struct world *world, const struct action *action, struct error *error)
{
    struct organism organism;
    void *genome = edited_genome(world, action, &organism, error);

    if (!genome)
        return false;
    world->model->genome.write(world, organism, genome);
    if (world->listener.hear)
        inert_report_edit(world->model, world->params, genome, action->key, world->listener.hear,
                          world->listener.context);
    free(genome);
    return true;
}

static bool release(struct world *world, const struct action *action, struct error *error)
{
    const struct named_genome *genome = scenario_find_genome(world->scenario, action->key);

    return action_check(world->scenario, world->params, action, error) &&
           world->model->genome.release(world, genome->values, genome->name, action->subject,
                                        action->numbers[0], action->numbers[1], error);
}

static bool carry_out(struct world *world, const struct action *action, struct error *error)
{
    switch (action->kind) {
    case ACTION_SET:
        return set(world, action, error);
    case ACTION_CULL:
    case ACTION_KILL:
        if (!action_check_subject(world, action, error))
            return false;
        cull(world, action, action->kind == ACTION_CULL ? action->numbers[0] : 1);
        return true;
    case ACTION_RELEASE:
        return release(world, action, error);
    case ACTION_EDIT:
        return edit(world, action, error);
    case ACTION_SEED:
        world->now.seed = action->subject;
        return true;
    default:
        return action_check(world->scenario, world->params, action, error) &&
               action->def->apply(world, action->numbers, error);
    }
}

static void report_not_done(struct world *world, const char *text, const char *reason)
{
    struct buffer remark = { 0 };

    record_event(world, EVENT_INTERVENTION, 0, "%.80s (not done: %s)", text, reason);
    buffer_printf(&remark, "\"%" PRId64 " %.80s\" was not done: %s", world->now.tick, text, reason);
    if (world->listener.hear)
        world->listener.hear(world->listener.context, buffer_text(&remark));
    buffer_free(&remark);
}

bool action_apply(struct world *world, const char *text)
{
    const int64_t deaths_before = world->tally.deaths;
    struct error error = { 0 };
    struct action action;

    if (!action_parse(world->model, text, &action, &error) || !carry_out(world, &action, &error)) {
        if (error.status == EXIT_FAILED)
            return false;
        report_not_done(world, text, error.text);
        return true;
    }

    const uint32_t species = action.kind == ACTION_CULL ? (uint32_t)action.subject : 0;
    if (world->tally.deaths > deaths_before)
        record_event(world, EVENT_INTERVENTION, species, "%s (%" PRId64 " died)", text,
                     world->tally.deaths - deaths_before);
    else
        record_event(world, EVENT_INTERVENTION, species, "%s", text);
    return true;
}
