/* What a worker process does, and the messages between it and the pool. */
#ifndef CLI_SWEEP_JOB_H
#define CLI_SWEEP_JOB_H

#include "cli/sweep/sweep.h"

struct job_request {
    int64_t block;
    uint64_t treatments; /* A bit for each that is to be run. */
    size_t processes;    /* How many may simulate at once. */
};

/* One is sent for each run. The error's status is EXIT_DONE if the run was made. */
struct job_answer {
    int64_t run;
    struct error error;
};

/* Makes the runs of one block and their parts, and answers on `socket`. It gives up when a signal
 * comes, or when the other end of the socket closes. */
void job_run(const struct sweep *sweep, struct job_request request, int socket);
/* The error for a run whose process ended, with this wait status, before it answered. */
void job_blame_process(int status, struct error *error);

#endif
