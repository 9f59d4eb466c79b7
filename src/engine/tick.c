/* One tick of any world: its interventions, its model's rules, and then its record. */
#include <inttypes.h>

#include "base/clock.h"
#include "engine/intervention/action.h"
#include "engine/intervention/schedule.h"
#include "engine/record/update.h"
#include "engine/table/witness.h"
#include "engine/world.h"

/* The ledger is checked for overflow once in this many ticks. */
enum { LEDGER_WATCH_TICKS = 16 };

static bool out_of_memory(const struct world *world, struct error *error)
{
    return error_failure(error, "out of memory at tick %" PRId64 ", with %" PRId64 " organisms",
                         world->now.tick, world->tally.alive);
}

static bool reserve(struct world *world, struct error *error)
{
    const size_t most_deaths = world->deaths.rows.count + (size_t)world->tally.alive;

    return (world->model->reserve(world) && rows_reserve(&world->deaths.rows, most_deaths)) ||
           out_of_memory(world, error);
}

/* The record is thinned exactly once between two ticks, before the first intervention or else
 * before the tick. It is then the same whether an intervention is typed or replayed. */
static void thin_record_once(struct world *world)
{
    const uint32_t done = world->tally.actions_done;

    if (world->thinned_for == world->now.tick + 1 ||
        (done > 0 && world->scenario->interventions[done - 1].tick >= world->now.tick))
        return;
    world->thinned_for = world->now.tick + 1;
    record_thin(world);
    if (world->witness)
        witness_forget(world->witness);
}

static bool is_release_due(const struct world *world, size_t index)
{
    const struct scenario *scenario = world->scenario;
    struct action action;
    struct error ignored;

    return index < scenario->intervention_count &&
           scenario->interventions[index].tick <= world->now.tick &&
           action_parse(world->model, scenario->interventions[index].action, &action, &ignored) &&
           action.kind == ACTION_RELEASE;
}

/* Releases in a row share one rebuild, unless a witness or an observer may read any cache. */
static bool rebuild_can_wait(const struct world *world, size_t index)
{
    return world->model->release_develops && !world->witness && !world->observers &&
           is_release_due(world, index) && is_release_due(world, index + 1);
}

/* Starts an intervention or takes a step of one, and brings the record and the caches up to date.
 */
static bool intervene(struct world *world, bool (*act)(struct world *world), struct error *error)
{
    if (!reserve(world, error))
        return false;
    thin_record_once(world);

    const struct record_mark mark = record_mark(world);
    const size_t index = world->tally.actions_done;
    if (!act(world))
        return out_of_memory(world, error);
    if (!(act == schedule_start && rebuild_can_wait(world, index)) &&
        !world->model->rebuild(world, error))
        return false;
    record_after_intervention(world, mark);
    return true;
}

bool world_intervene(struct world *world, struct error *error)
{
    const struct scenario *scenario = world->scenario;

    while (world->tally.actions_done < scenario->intervention_count &&
           scenario->interventions[world->tally.actions_done].tick <= world->now.tick)
        if (!intervene(world, schedule_start, error))
            return false;
    return true;
}

static bool continue_interventions(struct world *world, struct error *error)
{
    while (world->ongoing.rows.count > 0 && schedule_due(world) != NO_ROW)
        if (!intervene(world, schedule_step, error))
            return false;
    return true;
}

static bool shuffle(struct world *world, struct error *error)
{
    struct claims *draws = &world->scratch;
    struct rows *rows;

    for (size_t i = 0; (rows = world_store(world, i)) != NULL; i++) {
        struct random stream = random_stream(world_key(world, PURPOSE_SHUFFLE), i);

        if (rows->def->kind != STORE_SET)
            continue;
        draws->count = 0;
        for (size_t row = 0; row < rows->count; row++)
            claims_add(draws, (struct claim){ .draw = random_next(&stream), .row = (uint32_t)row });
        claims_sort(draws);
        if (!rows_permute(rows, 0, claims_take_rows(draws)))
            return out_of_memory(world, error);
    }
    return world->model->rebuild(world, error);
}

static bool can_go_on(const struct world *world, struct error *error)
{
    if (world->now.tick >= MAX_TICK)
        return error_failure(error, "tick %" PRId64 " is the last that can be counted", MAX_TICK);
    if (world->now.tick % LEDGER_WATCH_TICKS == 0 &&
        !ledger_has_room(&world->ledger, world->model->account_count))
        return error_failure(
            error, "the energy books are full at tick %" PRId64 "; use smaller amounts of energy",
            world->now.tick);
    return true;
}

bool world_tick(struct world *world, struct error *error)
{
    if (world->profile)
        world->profile->mark = clock_seconds();
    if (!can_go_on(world, error) || !world_intervene(world, error) ||
        !continue_interventions(world, error) || (world->shuffle_rows && !shuffle(world, error)) ||
        !reserve(world, error))
        return false;
    thin_record_once(world);
    world_phase_done(world, "prepare");

    const struct record_mark mark = record_mark(world);
    world->now.tick++;
    world->model->tick(world);
    record_after_tick(world, mark);
    world_phase_done(world, "record");
    return true;
}
