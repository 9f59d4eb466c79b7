#include "base/parallel.h"

#include <unistd.h>

#ifdef _OPENMP
#include <omp.h>
#endif

void parallel_for(int threads, size_t count, size_t grain, parallel_body *body, void *context)
{
#ifdef _OPENMP
    if (threads > 1 && count > grain) {
        const size_t pieces = (count + grain - 1) / grain;

#pragma omp parallel for num_threads(threads) schedule(dynamic)
        for (size_t piece = 0; piece < pieces; piece++) {
            const size_t begin = piece * grain;
            body(context, begin, piece + 1 < pieces ? begin + grain : count, omp_get_thread_num());
        }
        return;
    }
#else
    (void)threads;
    (void)grain;
#endif
    body(context, 0, count, 0);
}

int parallel_cores(void)
{
#ifdef _OPENMP
    return omp_get_num_procs();
#else
    const long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores > 1 ? (int)cores : 1;
#endif
}
