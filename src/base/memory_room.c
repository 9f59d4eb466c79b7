#include "base/memory_room.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/cgroup.h"

enum { WORTH_ASKING = 4 << 20 };

/* The rest is for the system, and for all that grows in small steps. */
#define USABLE_SHARE 0.9

static double resident_pages(void)
{
    FILE *file = fopen("/proc/self/statm", "r");
    char line[64] = "";

    if (!file)
        return 0;
    const char *second = fgets(line, sizeof line, file) ? strchr(line, ' ') : NULL;
    fclose(file);
    return second ? strtod(second, NULL) : 0;
}

bool memory_has_room(uint64_t bytes)
{
    if (bytes < WORTH_ASKING)
        return true;
    const double page = (double)sysconf(_SC_PAGESIZE);
    const double needed = (resident_pages() * page + (double)bytes) / USABLE_SHARE;

    return needed <= (double)sysconf(_SC_PHYS_PAGES) * page &&
           needed <= (double)cgroup_bytes(CGROUP_MEMBERSHIP, CGROUP_ROOT);
}
