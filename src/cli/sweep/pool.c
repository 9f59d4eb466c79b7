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
#include "cli/sweep/part.h"
#include "io/file.h"
#include "runner/signals.h"

enum { IDLE = -1, POLL_MILLISECONDS = 250 };

struct worker {
    pid_t process; /* 0 until it is needed. */
    int socket;
    int64_t run;
};

struct pool {
    const struct sweep *sweep;
    struct worker *workers;
    struct pollfd *polls;
    size_t size, busy;
    int64_t next;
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

/* A worker answers each run with an error, whose status is EXIT_DONE if there was none. */
_Noreturn static void serve(const struct sweep *sweep, int socket, pid_t parent)
{
    for (int64_t run; receive(socket, &run, sizeof run);) {
        struct error answer = { 0 };

        if (job_run(sweep, run, parent, &answer))
            answer.status = EXIT_DONE;
        if (!file_write_all(socket, &answer, sizeof answer) || signals_stop_request())
            break;
    }
    exit(EXIT_DONE);
}

static bool start_worker(struct pool *pool, struct worker *worker, struct error *error)
{
    const pid_t parent = getpid();
    int ends[2];

    if (socketpair(AF_UNIX, SOCK_SEQPACKET, 0, ends) != 0)
        return error_failure(error, "cannot start a job: %s; lower --jobs", strerror(errno));
    const pid_t process = fork();
    if (process == 0) {
        for (size_t i = 0; i < pool->size; i++)
            if (pool->workers[i].process)
                close(pool->workers[i].socket);
        close(ends[0]);
        serve(pool->sweep, ends[1], parent);
    }
    if (process < 0)
        error_report(error, EXIT_FAILED, "", "cannot start a job: %s; lower --jobs",
                     strerror(errno));
    else
        *worker = (struct worker){ process, ends[0], IDLE };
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
    *worker = (struct worker){ .run = IDLE };
    return status;
}

static bool assign_runs(struct pool *pool, struct error *error)
{
    const struct sweep *sweep = pool->sweep;

    for (struct worker *worker = pool->workers; worker < pool->workers + pool->size; worker++) {
        if (worker->run != IDLE)
            continue;
        while (pool->next < sweep->design.run_count && part_state(sweep, pool->next) == PART_WHOLE)
            pool->next += sweep->shard_count;
        if (pool->next >= sweep->design.run_count)
            return true;
        if (!worker->process && !start_worker(pool, worker, error))
            return false;
        worker->run = pool->next;
        pool->next += sweep->shard_count;
        pool->busy++;
        /* A worker that has died shows when its answer is awaited. */
        file_write_all(worker->socket, &worker->run, sizeof worker->run);
    }
    return true;
}

static void collect(struct pool *pool, struct worker *worker)
{
    const int64_t run = worker->run;
    struct error answer;
    struct buffer name = { 0 };

    if (!receive(worker->socket, &answer, sizeof answer)) {
        const int status = stop_worker(worker);

        error_report(&answer, EXIT_FAILED, "", "its process ended: %s",
                     WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "see above");
    } else if (answer.status != EXIT_DONE) {
        stop_worker(worker);
    }
    worker->run = IDLE;
    pool->busy--;
    pool->count->made += answer.status == EXIT_DONE;
    if (answer.status == EXIT_DONE || signals_stop_request())
        return;
    pool->count->failed++;
    progress_erase(&pool->progress);
    sweep_describe_run(pool->sweep, run, &name);
    report_note("%s failed: %s", name.data, answer.text);
    buffer_free(&name);
}

static void await_answers(struct pool *pool)
{
    for (size_t i = 0; i < pool->size; i++) {
        const struct worker *worker = &pool->workers[i];
        pool->polls[i] = (struct pollfd){ worker->run == IDLE ? -1 : worker->socket, POLLIN, 0 };
    }
    if (poll(pool->polls, pool->size, POLL_MILLISECONDS) > 0)
        for (size_t i = 0; i < pool->size; i++)
            if (pool->polls[i].revents)
                collect(pool, &pool->workers[i]);
    progress_show(&pool->progress, pool->count->made + pool->count->failed);
}

bool pool_run(const struct sweep *sweep, int64_t missing, struct pool_count *count,
              struct error *error)
{
    const int64_t jobs = sweep->options->jobs > 0
                             ? sweep->options->jobs
                             : (cores_available() + sweep->plan.threads - 1) / sweep->plan.threads;
    struct pool pool = { .sweep = sweep,
                         .size = (size_t)(jobs < missing ? jobs : missing),
                         .next = sweep->shard,
                         .count = count,
                         .progress = progress_start("run", 0, missing, sweep->options->quiet) };
    bool going = true;

    pool.workers = memory_zeroed(pool.size, sizeof *pool.workers);
    pool.polls = memory_zeroed(pool.size, sizeof *pool.polls);
    for (size_t i = 0; i < pool.size; i++)
        pool.workers[i].run = IDLE;
    while (!signals_stop_request() && (going = assign_runs(&pool, error)) && pool.busy > 0)
        await_answers(&pool);
    progress_erase(&pool.progress);
    for (size_t i = 0; i < pool.size; i++)
        if (pool.workers[i].run != IDLE)
            kill(pool.workers[i].process, SIGTERM);
    for (size_t i = 0; i < pool.size; i++)
        if (pool.workers[i].process)
            stop_worker(&pool.workers[i]);
    free(pool.workers);
    free(pool.polls);
    return going;
}
