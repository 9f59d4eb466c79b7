#define _GNU_SOURCE /* NOLINT: glibc declares sched_getaffinity only with this. */
#include "base/cores.h"

#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/parallel.h"

static int at_most(long count, int limit)
{
    return count > 0 && count < limit ? (int)count : limit;
}

/* The first or the last word of a file, as a number. It is 0 for "max" and for a missing file. */
static long read_number(const char *folder, const char *name, int last)
{
    char path[2 * PATH_MAX], line[64] = "";

    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "r");
    if (!file)
        return 0;
    const char *word = fgets(line, sizeof line, file);
    fclose(file);
    if (last && strchr(line, ' '))
        word = strchr(line, ' ');
    return word ? strtol(word, NULL, 10) : 0;
}

int cores_in_quota(const char *membership, const char *root)
{
    FILE *file = fopen(membership, "r");
    char line[PATH_MAX / 2], folder[PATH_MAX];
    int cores = INT_MAX;

    /* A line is ID:CONTROLLERS:PATH. Version 2 of control groups names no controllers. */
    while (file && fgets(line, sizeof line, file)) {
        char *rest = line;
        strsep(&rest, ":");
        const char *controllers = strsep(&rest, ":"), *group = strsep(&rest, "\n");

        if (!group)
            continue;
        snprintf(folder, sizeof folder, "%s/%s%s/", root, controllers, group);
        /* The quota of each enclosing group holds too. */
        for (char *slash; (slash = strrchr(folder + strlen(root), '/'));) {
            *slash = '\0';
            const long quota =
                read_number(folder, *controllers ? "cpu.cfs_quota_us" : "cpu.max", 0);
            const long period =
                read_number(folder, *controllers ? "cpu.cfs_period_us" : "cpu.max", 1);

            if (quota > 0 && period > 0)
                cores = at_most((quota - 1) / period + 1, cores);
        }
    }
    if (file)
        fclose(file);
    return cores;
}

int cores_available(void)
{
    long cores = sysconf(_SC_NPROCESSORS_ONLN);

#ifdef HAVE_SCHED_GETAFFINITY
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        cores = CPU_COUNT(&allowed);
#endif
    return at_most(cores > 1 ? cores : 1, cores_in_quota("/proc/self/cgroup", "/sys/fs/cgroup"));
}

int cores_default_threads(void)
{
    const char *asked = getenv("OMP_NUM_THREADS");
    const long threads = asked ? strtol(asked, NULL, 10) : 0;

    return at_most(threads > 0 ? threads : cores_available(), PARALLEL_MAX_THREADS);
}
