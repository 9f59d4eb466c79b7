/* Reports what was asked for and did not happen: interventions, and --stop-when. */
#include <inttypes.h>

#include "runner/internal.h"

/* More remarks than this would bury the rest, so they are only counted. */
enum { MOST_REMARKS = 10 };

/* A replay carries out an intervention again, and says nothing new. */
static void hear(void *context, const char *remark)
{
    struct runner *runner = context;

    if (runner->world->now.tick < runner->furthest || notices_have(&runner->remarks, remark))
        return;
    if (runner->remark_count++ >= MOST_REMARKS)
        return;
    notices_add(&runner->remarks, "%s", remark);
    notices_add(&runner->notices, "%s", remark);
}

void unmet_listen(struct runner *runner)
{
    runner->world->listener = (struct listener){ hear, runner };
}

void unmet_close_remarks(struct runner *runner)
{
    if (runner->remark_count > MOST_REMARKS)
        notices_add(&runner->notices,
                    "%zu more interventions did nothing; the table of events has each",
                    runner->remark_count - MOST_REMARKS);
    notices_free(&runner->remarks);
    runner->remark_count = 0;
}

/* Events from the scenario file are reported only if the run went to its end. */
static bool is_missed(const struct runner *runner, const struct intervention *intervention,
                      bool ran_to_its_end)
{
    return ran_to_its_end || (!intervention->of_file && runner->plan.at_count > 0);
}

static void report_unreached(struct runner *runner, bool ran_to_its_end)
{
    const struct world *world = runner->world;
    const struct scenario *scenario = world->scenario;
    const struct intervention *first = NULL;
    size_t count = 0;

    for (size_t i = world->tally.actions_done; i < scenario->intervention_count; i++) {
        const struct intervention *each = &scenario->interventions[i];

        if (each->typed || each->tick < runner->furthest ||
            !is_missed(runner, each, ran_to_its_end))
            continue;
        first = first ? first : each;
        count++;
    }
    if (!first)
        return;
    struct buffer others = { 0 };
    if (count > 1)
        buffer_printf(&others, " and %zu more", count - 1);
    notices_add(&runner->notices,
                "\"%" PRId64 " %.80s\"%s did not happen: the run ended at tick %" PRId64 "%s",
                first->tick, first->action, buffer_text(&others), runner->furthest,
                first->tick == runner->furthest ? ", and an intervention acts after its tick's row"
                                                : "");
    buffer_free(&others);
}

static void report_cut_short(struct runner *runner, bool ran_to_its_end)
{
    const struct world *world = runner->world;
    struct buffer progress = { 0 };
    size_t told = 0;

    for (size_t row = 0; row < world->ongoing.rows.count && told < MOST_REMARKS; row++) {
        const struct intervention *each =
            &world->scenario->interventions[world->ongoing.intervention[row]];

        buffer_clear(&progress);
        if (world->now.tick < runner->furthest || !is_missed(runner, each, ran_to_its_end) ||
            !schedule_describe_progress(world, row, &progress))
            continue;
        notices_add(&runner->notices,
                    "\"%" PRId64 " %.120s\" was cut short: the run ended at tick %" PRId64 ", %s%s",
                    each->tick, each->action, world->now.tick, buffer_text(&progress),
                    world->ongoing.next_tick[row] == world->now.tick && !world->ongoing.is_ramp[row]
                        ? ", and an intervention acts after its tick's row"
                        : "");
        told++;
    }
    buffer_free(&progress);
}

void unmet_report(struct runner *runner, enum run_state state)
{
    const int64_t tick = runner->world->now.tick;

    unmet_close_remarks(runner);
    if (!runner->plan.exports_schedule) {
        const bool ran_to_its_end = state != RUN_GOING && tick > runner->opened_at;

        report_cut_short(runner, ran_to_its_end);
        report_unreached(runner, ran_to_its_end);
    }
    if (runner->stop_when && !runner->stop_was_met && state != RUN_STOPPED)
        notices_add(&runner->notices,
                    "--stop-when '%.200s' was never met: the run ended at tick %" PRId64,
                    runner->plan.stop_when, tick);
}
