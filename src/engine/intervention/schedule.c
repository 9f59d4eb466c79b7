#include "engine/intervention/schedule.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "base/text.h"
#include "engine/intervention/action.h"
#include "engine/world.h"

/* A ramp that would have fewer steps than this at its model's pace takes one at every tick. */
enum { FEWEST_RAMP_STEPS = 20 };

/* One step of an intervention, and what came of it. */
struct step {
    size_t index;
    struct action action;
    bool done;
    struct outcome outcome; /* Its count includes the dead. */
    struct error error;
};

static const struct intervention *intervention_at(const struct world *world, size_t index)
{
    return &world->scenario->interventions[index];
}

/* Every action of a world's scenario has been checked. */
static void read_action(const struct world *world, size_t index, struct action *action)
{
    struct error never;

    action_parse(world->model, intervention_at(world, index)->action, action, &never);
}

/* Tells the user something of an intervention, after its own words. */
static void tell(const struct world *world, size_t index, const char *what, const char *why)
{
    const struct intervention *intervention = intervention_at(world, index);
    struct buffer remark = { 0 };

    buffer_printf(&remark, "\"%" PRId64 " %.120s\" %s", intervention->tick, intervention->action,
                  what);
    if (world->now.tick != intervention->tick)
        buffer_printf(&remark, " at tick %" PRId64, world->now.tick);
    buffer_printf(&remark, ": %s", why);
    if (world->listener.hear)
        world->listener.hear(world->listener.context, buffer_text(&remark));
    buffer_free(&remark);
}

/* A long action is cut short, so that the note fits. */
static void log_step(struct world *world, const struct step *step, const char *note)
{
    const char *text = intervention_at(world, step->index)->action;
    const uint32_t species = step->done ? step->action.targets.species : 0;

    if (*note)
        record_event(world, EVENT_INTERVENTION, species, "%.110s (%s)", text, note);
    else
        record_event(world, EVENT_INTERVENTION, species, "%s", text);
}

static void describe_affected(const struct action *action, int64_t count, struct buffer *note)
{
    const char *verb = action->kind == ACTION_MOVE   ? "moved"
                       : action->kind == ACTION_EDIT ? "edited"
                                                     : "died";

    if (count > 0 && !(action->kind == ACTION_EDIT && action->targets.id != 0))
        buffer_printf(note, "%s%" PRId64 " %s", note->size > 0 ? ", " : "", count, verb);
}

static bool fell_short(const struct step *step)
{
    return !step->done || step->outcome.shortfall[0];
}

static void report_step(struct world *world, const struct step *step)
{
    struct buffer note = { 0 };

    if (step->done)
        describe_affected(&step->action, step->outcome.affected, &note);
    else
        buffer_printf(&note, "not done: %s", step->error.text);
    log_step(world, step, buffer_text(&note));
    buffer_free(&note);
    if (fell_short(step))
        tell(world, step->index, step->done ? "fell short" : "was not done",
             step->done ? step->outcome.shortfall : step->error.text);
}

static void report_end(struct world *world, const struct step *step, size_t row)
{
    const struct ongoing *ongoing = &world->ongoing;
    struct buffer note = { 0 };

    if (ongoing->is_ramp[row])
        buffer_add_text(&note, step->done ? "reached" : "not reached");
    else
        buffer_printf(&note, "ended after %" PRId64 " times", ongoing->times[row]);
    describe_affected(&step->action, ongoing->affected[row], &note);
    if (ongoing->misses[row] > 0)
        buffer_printf(&note, "; %" PRId64 " of the steps fell short", ongoing->misses[row]);
    log_step(world, step, buffer_text(&note));
    buffer_free(&note);
}

static bool find_setting(const struct world *world, const struct action *action,
                         struct setting *setting)
{
    struct error ignored;

    return action->kind == ACTION_SET &&
           params_find(&world->model->params, world->params, action->key, setting, &ignored);
}

/* The latest word on a parameter holds, so a `set` ends any ramp of the same one. */
static void end_ramp_of(struct world *world, const struct setting *setting)
{
    struct ongoing *ongoing = &world->ongoing;
    struct step ramp = { 0 };
    struct setting ramped;

    for (size_t row = 0; row < ongoing->rows.count; row++) {
        if (!ongoing->is_ramp[row])
            continue;
        ramp.index = ongoing->intervention[row];
        read_action(world, ramp.index, &ramp.action);
        if (!find_setting(world, &ramp.action, &ramped) || ramped.offset != setting->offset)
            continue;
        if (ramp.action.every == 0) {
            log_step(world, &ramp, "cut short by a later set");
            tell(world, ramp.index, "was cut short", "its parameter was set again");
        }
        rows_erase(&ongoing->rows, row, 1);
        return;
    }
}

static size_t add_row(struct world *world, size_t index)
{
    struct ongoing *ongoing = &world->ongoing;
    const size_t row = rows_add(&ongoing->rows);

    ongoing->intervention[row] = (uint32_t)index;
    ongoing->start_tick[row] = world->now.tick;
    return row;
}

/* The tick whose row will show the value that a ramp is given now. */
static int64_t end_of_ramp_step(const struct world *world, int64_t start_tick, int64_t over)
{
    const int64_t pace = world->model->ramp_every;
    const int64_t next =
        world->now.tick + (pace > 0 && over >= FEWEST_RAMP_STEPS * pace ? pace : 1);

    return next < start_tick + over ? next : start_tick + over;
}

/* Replaces the action's value with the one that is due after `elapsed` of its ticks. */
static void interpolate(struct action *action, const struct setting *setting, double from,
                        int64_t elapsed)
{
    const int64_t over = action->over;
    struct error ignored;
    double to = from;

    action->over = 0;
    if (elapsed >= over)
        return;
    text_to_real(action->value, &to, &ignored);
    const double value = from + (to - from) * (double)elapsed / (double)over;
    if (setting->param->type == PARAM_WHOLE)
        snprintf(action->value, sizeof action->value, "%.0f", floor(value + 0.5));
    else
        text_from_real(action->value, value);
}

static void apply(struct world *world, const struct action *action, struct step *step)
{
    const int64_t deaths_before = world->tally.deaths;

    step->done = action_apply(world, action, &step->outcome, &step->error);
    if (action->kind != ACTION_MOVE && action->kind != ACTION_EDIT)
        step->outcome.affected = world->tally.deaths - deaths_before;
}

/* Carries out the action once, or the first step of its ramp. */
static void begin(struct world *world, struct step *step)
{
    struct action first = step->action;
    struct setting setting;

    if (!find_setting(world, &first, &setting)) {
        apply(world, &first, step);
        return;
    }
    const int64_t now = world->now.tick, next = end_of_ramp_step(world, now, first.over);
    const double from = setting_number(&setting, world->params);

    if (!isnan(from))
        interpolate(&first, &setting, from, next - now);
    apply(world, &first, step);
    /* A ramp whose first step is refused may still take later ones, unless it has no start. */
    if (!step->done && (step->action.over == 0 || isnan(from)))
        return;
    end_ramp_of(world, &setting);
    if (next == now + step->action.over)
        return;
    const size_t row = add_row(world, step->index);
    world->ongoing.is_ramp[row] = true;
    world->ongoing.from[row] = from;
    world->ongoing.next_tick[row] = next;
    world->ongoing.misses[row] = !step->done;
}

static bool lacked_memory(const struct step *step)
{
    return !step->done && step->error.status == EXIT_FAILED;
}

static bool repeats_at(const struct action *action, int64_t tick)
{
    return action->every > 0 && (action->until == ACTION_ENDLESS || tick <= action->until);
}

/* Returns whether the step was the first to fall short. */
static bool count_step(struct ongoing *ongoing, size_t row, const struct step *step)
{
    ongoing->times[row]++;
    ongoing->affected[row] += step->outcome.affected;
    return fell_short(step) && ongoing->misses[row]++ == 0;
}

bool schedule_start(struct world *world)
{
    struct step step = { .index = world->tally.actions_done };

    read_action(world, step.index, &step.action);
    begin(world, &step);
    if (lacked_memory(&step))
        return false;
    report_step(world, &step);
    if (repeats_at(&step.action, world->now.tick + step.action.every)) {
        const size_t row = add_row(world, step.index);

        world->ongoing.next_tick[row] = world->now.tick + step.action.every;
        count_step(&world->ongoing, row, &step);
    }
    world->tally.actions_done++;
    return true;
}

size_t schedule_due(const struct world *world)
{
    for (size_t row = 0; row < world->ongoing.rows.count; row++)
        if (world->ongoing.next_tick[row] <= world->now.tick)
            return row;
    return NO_ROW;
}

/* Returns whether the ramp has further to go. */
static bool continue_ramp(struct world *world, size_t row, struct step *step)
{
    struct ongoing *ongoing = &world->ongoing;
    const int64_t start = ongoing->start_tick[row];
    const int64_t next = end_of_ramp_step(world, start, step->action.over);
    struct action action = step->action;
    struct setting setting;

    if (!find_setting(world, &action, &setting))
        return false;
    interpolate(&action, &setting, ongoing->from[row], next - start);
    apply(world, &action, step);
    ongoing->next_tick[row] = next;
    return next < start + step->action.over;
}

/* Returns whether it will repeat again. A repeated `set` may remove a ramp's row, and so move its
 * own, which is still the first that is due. */
static bool repeat(struct world *world, size_t *row, struct step *step)
{
    begin(world, step);
    *row = schedule_due(world);
    if (lacked_memory(step))
        return true;
    world->tally.repeats_done++;
    world->ongoing.next_tick[*row] = world->now.tick + step->action.every;
    return repeats_at(&step->action, world->ongoing.next_tick[*row]);
}

bool schedule_step(struct world *world)
{
    struct ongoing *ongoing = &world->ongoing;
    size_t row = schedule_due(world);
    struct step step = { .index = ongoing->intervention[row] };
    const struct listener listener = world->listener;
    const bool is_ramp = ongoing->is_ramp[row];

    read_action(world, step.index, &step.action);
    /* Whatever else there is to say of the action was said when it started. */
    if (is_ramp || step.action.kind == ACTION_SET)
        world->listener = (struct listener){ 0 };
    const bool goes_on = is_ramp ? continue_ramp(world, row, &step) : repeat(world, &row, &step);
    world->listener = listener;
    if (lacked_memory(&step))
        return false;
    if (count_step(ongoing, row, &step))
        report_step(world, &step);
    if (goes_on)
        return true;
    if (!is_ramp || step.action.every == 0)
        report_end(world, &step, row);
    rows_erase(&ongoing->rows, row, 1);
    return true;
}

bool schedule_describe_progress(const struct world *world, size_t row, struct buffer *text)
{
    const struct ongoing *ongoing = &world->ongoing;
    const int64_t start = ongoing->start_tick[row];
    struct action action;
    struct setting setting;

    read_action(world, ongoing->intervention[row], &action);
    if (!ongoing->is_ramp[row] && action.every > 0 && action.until != ACTION_ENDLESS) {
        buffer_printf(text, "after %" PRId64 " of its %" PRId64 " times", ongoing->times[row],
                      (action.until - start) / action.every + 1);
        return true;
    }
    if (action.every > 0 || !find_setting(world, &action, &setting))
        return false;
    buffer_printf(text, "with %s at %g", setting.key, setting_number(&setting, world->params));
    return true;
}

static bool is_release(const struct world *world, size_t index)
{
    struct action action;

    read_action(world, index, &action);
    return action.kind == ACTION_RELEASE;
}

bool schedule_awaits_release(const struct world *world)
{
    for (size_t row = 0; row < world->ongoing.rows.count; row++)
        if (is_release(world, world->ongoing.intervention[row]))
            return true;
    for (size_t i = world->tally.actions_done; i < world->scenario->intervention_count; i++)
        if (is_release(world, i))
            return true;
    return false;
}
