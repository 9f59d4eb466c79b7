#define _GNU_SOURCE /* NOLINT: glibc declares sched_getaffinity only with this. */
#include "base/cores.h"

#include <sched.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/cgroup.h"
#include "base/parallel.h"

static int at_most(int64_t count, int limit)
{
    return count > 0 && count < limit ? (int)count : limit;
}

int cores_available(void)
{
    long cores = sysconf(_SC_NPROCESSORS_ONLN);

#ifdef HAVE_SCHED_GETAFFINITY
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        cores = CPU_COUNT(&allowed);
#endif
    return at_most(cgroup_cores(CGROUP_MEMBERSHIP, CGROUP_ROOT), cores > 1 ? (int)cores : 1);
}

int cores_default_threads(void)
{
    const char *asked = getenv("OMP_NUM_THREADS");
    const long threads = asked ? strtol(asked, NULL, 10) : 0;

    return at_most(threads > 0 ? threads : cores_available(), PARALLEL_MAX_THREADS);
}
