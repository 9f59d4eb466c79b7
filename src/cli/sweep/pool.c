/* Workers are processes, so that a run that crashes or runs out of memory ends no other run. */
#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/cores.h"
#include "cli/progress.h"
#include "cli/report.h"
#include "cli/sweep/job.h"
#include "cli/sweep/part.h"
#include "io/file.h"
#include "runner/signals.h"

enum { POLL_MILLISECONDS = 250 };

struct worker {
    pid_t process; /* 0 until it is needed. */
    int socket;
    struct job_request job; /* Its `treatments` are those not yet answered; none means idle. */
    bool had_failure;
};

struct pool {
    const struct sweep *sweep;
    struct worker *workers;
    struct pollfd *polls;
    size_t jobs, size, busy;
    int64_t next_block;
    struct pool_count *count;
    struct progress progress;
};

static bool receive(int socket, void *message, size_t size)
{
    ssize_t got;

    do
        got = recv(socket, message, size, 0);
    while (got < 0 && errno == EINTR);
    return got == (ssize_t)size;
}

_Noreturn static void serve(const struct sweep *sweep, int socket)
{
    for (struct job_request job; !signals_stop_request() && receive(socket, &job, sizeof job);)
        job_run(sweep, job, socket);
    exit(EXIT_DONE);
}

static bool start_worker(struct pool *pool, struct worker *worker, struct error *error)
{
    int ends[2];

    if (socketpair(AF_UNIX, SOCK_SEQPACKET, 0, ends) != 0)
        return error_failure(error, "cannot start a job: %s; lower --jobs", strerror(errno));
    const pid_t process = fork();
    if (process == 0) {
        for (size_t i = 0; i < pool->size; i++)
            if (pool->workers[i].process)
                close(pool->workers[i].socket);
        close(ends[0]);
        serve(pool->sweep, ends[1]);
    }
    if (process < 0)
        error_report(error, EXIT_FAILED, "", "cannot start a job: %s; lower --jobs",
                     strerror(errno));
    else
        *worker = (struct worker){ .process = process, .socket = ends[0] };
    close(ends[1]);
    if (process < 0)
        close(ends[0]);
    return process > 0;
}

/* Returns the process's wait status. */
static int stop_worker(struct worker *worker)
{
    int status = 0;

    close(worker->socket);
    while (waitpid(worker->process, &status, 0) < 0)
        if (errno != EINTR)
            break;
    *worker = (struct worker){ 0 };
    return status;
}

/* With fewer blocks than jobs, the spare jobs let a block's treatments run side by side. */
static size_t processes_for(const struct pool *pool, size_t worker)
{
    return pool->jobs / pool->size + (worker < pool->jobs % pool->size);
}

static bool assign_blocks(struct pool *pool, struct error *error)
{
    const struct sweep *sweep = pool->sweep;

    for (size_t i = 0; i < pool->size; i++) {
        struct worker *worker = &pool->workers[i];

        for (; !worker->job.treatments && pool->next_block < sweep->design.block_count;
             pool->next_block += sweep->shard_count) {
            const uint64_t missing = parts_missing(sweep, pool->next_block);

            if (!missing)
                continue;
            if (!worker->process && !start_worker(pool, worker, error))
                return false;
            worker->job = (struct job_request){ pool->next_block, missing, processes_for(pool, i) };
            pool->busy++;
            /* A failure to send is ignored here, and found when the worker's answer is read. */
            file_write_all(worker->socket, &worker->job, sizeof worker->job);
        }
    }
    return true;
}

static void count_run(struct pool *pool, int64_t run, const struct error *error)
{
    struct buffer name = { 0 };

    pool->count->made += error->status == EXIT_DONE;
    if (error->status == EXIT_DONE || signals_stop_request())
        return;
    pool->count->failed++;
    progress_erase(&pool->progress);
    sweep_describe_run(pool->sweep, run, &name);
    report_note("%s failed: %s", name.data, error->text);
    buffer_free(&name);
}

static void collect(struct pool *pool, struct worker *worker)
{
    const struct design *design = &pool->sweep->design;
    const struct job_request job = worker->job;
    struct job_answer answer;

    if (!receive(worker->socket, &answer, sizeof answer)) {
        job_blame_process(stop_worker(worker), &answer.error);
        for (size_t i = 0; i < MAX_TREATMENTS; i++)
            if (job.treatments & treatment_bit(i))
                count_run(pool, design_run(design, job.block, i), &answer.error);
        pool->busy--;
        return;
    }
    /* If a process is killed just after it has answered, its parent reports the same run again. */
    const uint64_t bit = treatment_bit(design_treatment(design, answer.run));
    if (design_block(design, answer.run) != job.block || !(job.treatments & bit))
        return;
    count_run(pool, answer.run, &answer.error);
    worker->had_failure |= answer.error.status != EXIT_DONE;
    worker->job.treatments &= ~bit;
    if (worker->job.treatments)
        return;
    pool->busy--;
    if (worker->had_failure)
        stop_worker(worker);
}

static void await_answers(struct pool *pool)
{
    for (size_t i = 0; i < pool->size; i++) {
        const struct worker *worker = &pool->workers[i];
        pool->polls[i] = (struct pollfd){ worker->job.treatments ? worker->socket : -1, POLLIN, 0 };
    }
    if (poll(pool->polls, pool->size, POLL_MILLISECONDS) > 0)
        for (size_t i = 0; i < pool->size; i++)
            if (pool->polls[i].revents)
                collect(pool, &pool->workers[i]);
    progress_show(&pool->progress, pool->count->made + pool->count->failed);
}

bool pool_run(const struct sweep *sweep, struct pool_count *count, struct error *error)
{
    const int64_t jobs = sweep->options->jobs > 0
                             ? sweep->options->jobs
                             : (cores_available() + sweep->plan.threads - 1) / sweep->plan.threads;
    struct pool pool = { .sweep = sweep,
                         .jobs = (size_t)jobs,
                         .size =
                             (size_t)(jobs < count->missing_blocks ? jobs : count->missing_blocks),
                         .next_block = sweep->shard,
                         .count = count,
                         .progress =
                             progress_start("run", 0, count->missing, sweep->options->quiet) };
    bool going = true;

    pool.workers = memory_zeroed(pool.size, sizeof *pool.workers);
    pool.polls = memory_zeroed(pool.size, sizeof *pool.polls);
    while (!signals_stop_request() && (going = assign_blocks(&pool, error)) && pool.busy > 0)
        await_answers(&pool);
    progress_erase(&pool.progress);
    for (size_t i = 0; i < pool.size; i++)
        if (pool.workers[i].job.treatments)
            kill(pool.workers[i].process, SIGTERM);
    for (size_t i = 0; i < pool.size; i++)
        if (pool.workers[i].process)
            stop_worker(&pool.workers[i]);
    free(pool.workers);
    free(pool.polls);
    return going;
}
