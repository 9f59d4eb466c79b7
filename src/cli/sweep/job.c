/*
 * One block of a sweep. The worker simulates the control, and at the first tick of each treatment
 * it forks. The child adds that treatment's interventions and goes on from there, so the earlier
 * ticks are simulated once, and the child is in just the state that a separate run would be in.
 */
#include "cli/sweep/job.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/sweep/block_writer.h"
#include "cli/sweep/outcome.h"
#include "io/file.h"
#include "runner/signals.h"

enum { TICKS_BETWEEN_POOL_CHECKS = 64 };

struct job {
    const struct sweep *sweep;
    struct job_request request;
    int socket;

    struct run_plan plan;
    struct stream_plan streams[MAX_OUTPUTS];
    char **sets;
    struct runner *runner;
    struct block_writer writer;

    size_t treatment; /* The one that this process is simulating. */
    bool is_child;
    pid_t children[MAX_TREATMENTS];
    size_t child_count;
};

static void plan_job(struct job *job)
{
    const struct design *design = &job->sweep->design;
    const int64_t run = design_run(design, job->request.block, CONTROL);
    struct run_plan *plan = &job->plan;

    *plan = job->sweep->plan;
    plan->has_seed = design_seed(design, run, &plan->seed);
    job->sets = memory_zeroed(plan->set_count + design->key_count, sizeof *job->sets);
    for (size_t i = 0; i < plan->set_count; i++)
        job->sets[i] = memory_copy_text(plan->sets[i]);
    for (size_t key = 0; key < design->key_count; key++) {
        struct buffer set = { 0 };

        if (!design->keys[key].setting.param)
            continue;
        buffer_printf(&set, "%s=%s", design->keys[key].setting.key, design_value(design, run, key));
        job->sets[plan->set_count++] = set.data;
    }
    plan->sets = (const char *const *)job->sets;
    for (size_t i = 0; i < plan->stream_count; i++) {
        job->streams[i] = job->sweep->streams[i];
        job->streams[i].sink = &job->writer.sinks[i];
    }
    plan->streams = job->streams;
}

static void answer(const struct job *job, uint64_t treatments, const struct error *error)
{
    for (size_t i = 0; i < job->sweep->treatments.count; i++) {
        const struct job_answer message = { design_run(&job->sweep->design, job->request.block, i),
                                            *error };

        /* A failure is ignored: it means that the parent process has gone. */
        if (treatments & treatment_bit(i))
            file_write_all(job->socket, &message, sizeof message);
    }
}

void job_blame_process(int status, struct error *error)
{
    error_report(error, EXIT_FAILED, "", "its process ended: %s",
                 WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "see above");
}

/* Waits until no more than `most` children are left, and reports a failed run for each that
 * crashed. */
static void await_children(struct job *job, size_t most)
{
    while (job->child_count > most) {
        struct error error = { 0 };
        int status;

        for (size_t i = 0; i < MAX_TREATMENTS && signals_stop_request(); i++)
            if (job->children[i] > 0)
                kill(job->children[i], SIGTERM);
        const pid_t ended = wait(&status);
        if (ended < 0 && errno != EINTR)
            return;
        for (size_t i = 0; i < MAX_TREATMENTS; i++) {
            if (job->children[i] != ended)
                continue;
            job->children[i] = 0;
            job->child_count--;
            job_blame_process(status, &error);
            if (status != 0)
                answer(job, treatment_bit(i), &error);
        }
    }
}

/* Starts a treatment's own history: in a child, unless this process has no other run to make. */
static bool branch(struct job *job, size_t treatment, struct error *error)
{
    const uint64_t bit = treatment_bit(treatment);

    if (job->writer.treatments != bit) {
        const pid_t child = fork();

        if (child < 0)
            return error_failure(error, "cannot start a job: %s; lower --jobs", strerror(errno));
        block_writer_hand_over(&job->writer, child > 0 ? bit : ~bit);
        if (child > 0) {
            job->children[treatment] = child;
            job->child_count++;
            await_children(job, job->request.processes - 1);
            return true;
        }
        job->is_child = true;
        job->child_count = 0;
    }
    job->treatment = treatment;
    runner_add_interventions(job->runner, job->sweep->treatments.list[treatment].additions);
    return true;
}

/* The unstarted treatment whose first tick is earliest, or CONTROL if there is none. */
static size_t next_branch(const struct job *job)
{
    const struct treatment *list = job->sweep->treatments.list;
    size_t next = CONTROL;

    for (size_t i = CONTROL + 1; i < job->sweep->treatments.count; i++)
        if (i != job->treatment && job->writer.treatments & treatment_bit(i) &&
            (next == CONTROL || treatment_first_tick(&list[i]) < treatment_first_tick(&list[next])))
            next = i;
    return next;
}

static void take_notices(struct job *job)
{
    for (const char *notice; (notice = runner_take_notice(job->runner));)
        buffer_printf(&job->writer.notices, "%s\n", notice);
}

static bool pool_has_gone(const struct job *job)
{
    return poll(&(struct pollfd){ .fd = job->socket }, 1, 0) > 0;
}

/* Simulates up to a tick, or to the run's end if that comes first. */
static bool advance(struct job *job, int64_t until, struct error *error)
{
    enum run_state state = runner_state(job->runner);

    for (unsigned ticks = 1;; ticks++) {
        if (signals_stop_request() ||
            (ticks % TICKS_BETWEEN_POOL_CHECKS == 0 && pool_has_gone(job)))
            return error_failure(error, "it was stopped by a signal");
        if (state != RUN_GOING || runner_world(job->runner)->now.tick >= until)
            return state != RUN_FAILED;
        if (!block_writer_drain(&job->writer, error))
            return false;
        state = runner_step(job->runner, error);
    }
}

static bool finish(struct job *job, struct error *error)
{
    const enum run_state state = runner_state(job->runner);
    const enum ending ending = state == RUN_EXTINCT   ? ENDING_EXTINCT
                               : state == RUN_STOPPED ? ENDING_STOPPED
                                                      : ENDING_DONE;
    struct buffer outcome = { 0 };

    if (!runner_finish(job->runner, error))
        return false;
    take_notices(job);
    outcome_write(job->sweep, ending, runner_world(job->runner), &outcome);
    const bool done = block_writer_finish(&job->writer, job->treatment, outcome.data, error);
    buffer_free(&outcome);
    return done;
}

/* A treatment branches also where the control has ended early: its release may revive the world. */
static bool simulate(struct job *job, struct error *error)
{
    const struct treatment *list = job->sweep->treatments.list;

    for (size_t next; (next = next_branch(job)) != CONTROL;)
        if (!advance(job, treatment_first_tick(&list[next]), error) || !branch(job, next, error))
            return false;
    return advance(job, INT64_MAX, error) && finish(job, error);
}

void job_run(const struct sweep *sweep, struct job_request request, int socket)
{
    struct job job = { .sweep = sweep, .request = request, .socket = socket };
    struct error error = { 0 };

    plan_job(&job);
    if (block_writer_open(&job.writer, sweep, request.block, request.treatments, &error))
        job.runner = runner_open(&job.plan, &error);
    if (job.runner && simulate(&job, &error))
        error.status = EXIT_DONE;
    runner_free(job.runner);
    block_writer_close(&job.writer);
    answer(&job, job.writer.treatments, &error);
    for (size_t i = 0; i < job.plan.set_count; i++)
        free(job.sets[i]);
    free(job.sets);
    if (job.is_child)
        exit(EXIT_DONE);
    await_children(&job, 0);
}
