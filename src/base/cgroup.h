/* The limits of this process's control groups, which batch systems and containers set. */
#ifndef BASE_CGROUP_H
#define BASE_CGROUP_H

#include <stdint.h>

#define CGROUP_MEMBERSHIP "/proc/self/cgroup"
#define CGROUP_ROOT "/sys/fs/cgroup"

/* Each gives the tightest limit, or INT64_MAX for none. `membership` is a file in the form of
 * CGROUP_MEMBERSHIP, and `root` is where the groups are mounted. */
int64_t cgroup_cores(const char *membership, const char *root);
int64_t cgroup_bytes(const char *membership, const char *root);

#endif
