#include "base/cgroup.h"

#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Gives one group's limit, or 0 or less for none. */
typedef int64_t limit_reader(const char *folder, bool is_version_1);

/* The first or the last word of a file, as a number. It is 0 for "max" and for a missing file. */
static int64_t read_number(const char *folder, const char *name, bool last)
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
    return word ? strtoll(word, NULL, 10) : 0;
}

static int64_t tightest(const char *membership, const char *root, limit_reader *read_limit)
{
    FILE *file = fopen(membership, "r");
    char line[PATH_MAX / 2], folder[PATH_MAX];
    int64_t least = INT64_MAX;

    /* A line is ID:CONTROLLERS:PATH. Version 2 of control groups names no controllers. */
    while (file && fgets(line, sizeof line, file)) {
        char *rest = line;
        strsep(&rest, ":");
        const char *controllers = strsep(&rest, ":"), *group = strsep(&rest, "\n");

        if (!group)
            continue;
        snprintf(folder, sizeof folder, "%s/%s%s/", root, controllers, group);
        /* The limit of each enclosing group holds too. */
        for (char *slash; (slash = strrchr(folder + strlen(root), '/'));) {
            *slash = '\0';
            const int64_t limit = read_limit(folder, *controllers != '\0');

            if (limit > 0 && limit < least)
                least = limit;
        }
    }
    if (file)
        fclose(file);
    return least;
}

/* A quota is rounded up to whole cores. */
static int64_t read_cores(const char *folder, bool is_version_1)
{
    const int64_t quota = read_number(folder, is_version_1 ? "cpu.cfs_quota_us" : "cpu.max", false);
    const int64_t period =
        read_number(folder, is_version_1 ? "cpu.cfs_period_us" : "cpu.max", true);

    return quota > 0 && period > 0 ? (quota - 1) / period + 1 : 0;
}

static int64_t read_bytes(const char *folder, bool is_version_1)
{
    return read_number(folder, is_version_1 ? "memory.limit_in_bytes" : "memory.max", false);
}

int64_t cgroup_cores(const char *membership, const char *root)
{
    return tightest(membership, root, read_cores);
}

int64_t cgroup_bytes(const char *membership, const char *root)
{
    return tightest(membership, root, read_bytes);
}
