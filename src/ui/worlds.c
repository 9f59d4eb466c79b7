#include "ui/worlds.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "ui/layout.h"
#include "ui/pace.h"

/* A plan with the texts that it points to. */
struct owned_plan {
    struct run_plan plan;
    struct scenario *scenario;
    char *world;
    char *sets[COMMAND_WORDS];
};

void worlds_free_plan(struct owned_plan *plan)
{
    if (!plan)
        return;
    for (size_t i = 0; i < plan->plan.set_count; i++)
        free(plan->sets[i]);
    if (plan->scenario)
        scenario_free(plan->scenario);
    free(plan->world);
    free(plan);
}

/* The files and the end that the command line gave belong to the first world alone. */
static struct owned_plan *plan_like(const struct run_plan *first)
{
    struct owned_plan *owned = memory_zeroed(1, sizeof *owned);

    owned->plan = (struct run_plan){ .models = first->models,
                                     .sets = (const char *const *)owned->sets,
                                     .ticks = RUN_DEFAULT_END,
                                     .until = RUN_DEFAULT_END,
                                     .forever = true,
                                     .watched = true,
                                     .autosave_seconds = first->autosave_seconds,
                                     .rewind_bytes = first->rewind_bytes,
                                     .threads = first->threads };
    return owned;
}

static bool read_words(struct owned_plan *owned, const struct command_line *line, size_t first,
                       struct error *error)
{
    for (size_t i = first; i < line->count; i++) {
        int64_t seed;

        if (strchr(line->words[i], '=')) {
            owned->sets[owned->plan.set_count++] = memory_copy_text(line->words[i]);
            continue;
        }
        if (!text_to_whole(line->words[i], &seed, error) || seed < 0)
            return error_input(error, "'%s' is neither a seed nor KEY=VALUE", line->words[i]);
        owned->plan.has_seed = true;
        owned->plan.seed = (uint64_t)seed;
    }
    return true;
}

static struct runner *open_next(struct inspector *ui, const struct run_plan *plan,
                                struct error *error)
{
    inspector_say(ui, "Making the world…");
    layout_draw(ui);
    terminal_send(ui->terminal, &ui->canvas, SIZE_MAX);
    ui->message[0] = '\0';

    struct runner *next = runner_open(plan, error);

    /* Only a world that is safe on disk is left. */
    if (next && !runner_keep(ui->runner, error)) {
        runner_free(next);
        return NULL;
    }
    return next;
}

static bool change_world(struct inspector *ui, struct owned_plan *owned,
                         const struct command_line *line, size_t first, struct error *error)
{
    const struct model *model = inspector_world(ui)->model;
    struct runner *next =
        read_words(owned, line, first, error) ? open_next(ui, &owned->plan, error) : NULL;

    if (!next) {
        worlds_free_plan(owned);
        return false;
    }

    const bool finished = runner_finish(ui->runner, error);

    if (runner_save_path(ui->runner))
        inspector_say(ui, "The last world is kept in %s%s", runner_save_path(ui->runner),
                      !ui->opened && ui->plan->stream_count ? "; its tables have ended" : "");
    runner_free(ui->runner);
    worlds_free_plan(ui->opened);
    ui->runner = next;
    ui->opened = owned;
    inspector_begin(ui);
    pace_set_speed(ui, inspector_world(ui)->model == model
                           ? ui->pace.speed
                           : inspector_world(ui)->model->watch_speed);
    return finished;
}

bool worlds_open(struct inspector *ui, const struct command_line *line, struct error *error)
{
    struct owned_plan *owned = plan_like(ui->plan);

    owned->plan.world = owned->world = memory_copy_text(line->words[0]);
    return change_world(ui, owned, line, 1, error);
}

bool worlds_restart(struct inspector *ui, const struct command_line *line, struct error *error)
{
    struct owned_plan *owned = plan_like(ui->plan);

    owned->plan.scenario = owned->scenario = scenario_copy(inspector_world(ui)->scenario);
    scenario_drop_typed(owned->scenario, 0);
    return change_world(ui, owned, line, 0, error);
}
