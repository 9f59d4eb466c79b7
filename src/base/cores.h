/* How many processor cores this process may use. */
#ifndef BASE_CORES_H
#define BASE_CORES_H

/* The cores in the process's affinity mask, or fewer under a control group's CPU quota. */
int cores_available(void);
/* OMP_NUM_THREADS, which batch systems set for any threaded program, or else one thread a core. */
int cores_default_threads(void);

#endif
