/*
 * A pool of POSIX threads. OpenMP and pthreadpool do not serve here: both spin for milliseconds and
 * wait for every thread at the end of each loop, which is very slow on a busy machine, and when a
 * thread cannot start libgomp exits and pthreadpool hangs.
 */
#include "base/parallel.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <sys/resource.h>

#include "base/clock.h"

/* About the cost of sleeping and being woken, so that a spin at most doubles the cost of a wait. */
#define SPIN_SECONDS 50e-6

/* A thread's stack and heap count against `ulimit -v`, and the world needs that room more. */
enum { ADDRESS_SPACE_PER_HELPER = 256 << 20 };

struct loop {
    parallel_body *body;
    void *context;
    size_t count, grain;
    int threads;
    atomic_size_t next;
};

/* `lock` guards every change to the members after it. The atomic ones are also read in a spin. */
static struct pool {
    atomic_bool in_use;
    int helpers_tried;
    pthread_mutex_t lock;
    pthread_cond_t loop_opened, helpers_left;
    struct loop *open_loop; /* NULL once all of its items have been handed out. */
    int helpers_started;
    atomic_uint loops_opened, helpers_inside;
} pool;

static void run_items(struct loop *loop, int worker)
{
    for (size_t begin; (begin = atomic_fetch_add(&loop->next, loop->grain)) < loop->count;) {
        const size_t end = loop->count - begin > loop->grain ? begin + loop->grain : loop->count;

        loop->body(loop->context, begin, end, worker);
    }
}

/* Waits until (*value == target) is `equal`, first spinning and then asleep. Takes the lock. */
static void lock_when(const atomic_uint *value, unsigned target, bool equal, pthread_cond_t *change)
{
    const double end = clock_seconds() + SPIN_SECONDS;

    while (clock_seconds() < end)
        if ((*value == target) == equal)
            break;
    pthread_mutex_lock(&pool.lock);
    while ((*value == target) != equal)
        pthread_cond_wait(change, &pool.lock);
}

static void *help(void *unused)
{
    pthread_mutex_lock(&pool.lock);
    const int worker = ++pool.helpers_started;

    for (;;) {
        const unsigned latest = pool.loops_opened;
        struct loop *loop = pool.open_loop;

        if (loop && worker < loop->threads) {
            pool.helpers_inside++;
            pthread_mutex_unlock(&pool.lock);
            run_items(loop, worker);
            pthread_mutex_lock(&pool.lock);
            if (--pool.helpers_inside == 0)
                pthread_cond_signal(&pool.helpers_left);
        }
        pthread_mutex_unlock(&pool.lock);
        lock_when(&pool.loops_opened, latest, false, &pool.loop_opened);
    }
    return unused;
}

static void reset_pool(void)
{
    pool = (struct pool){ .lock = PTHREAD_MUTEX_INITIALIZER,
                          .loop_opened = PTHREAD_COND_INITIALIZER,
                          .helpers_left = PTHREAD_COND_INITIALIZER };
}

/* A forked child has none of its parent's threads, and starts its own. */
static void create_pool(void)
{
    reset_pool();
    pthread_atfork(NULL, NULL, reset_pool);
}

/* Helpers block all signals, so that a signal interrupts the main thread's waits. */
static void start_helpers(int count)
{
    struct rlimit space = { RLIM_INFINITY, RLIM_INFINITY };
    pthread_t thread;
    sigset_t all, before;

    getrlimit(RLIMIT_AS, &space);
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    for (; pool.helpers_tried < count; pool.helpers_tried++)
        if ((rlim_t)pool.helpers_tried < space.rlim_cur / ADDRESS_SPACE_PER_HELPER &&
            pthread_create(&thread, NULL, help, NULL) == 0)
            pthread_detach(thread);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

static void set_open_loop(struct loop *loop)
{
    pthread_mutex_lock(&pool.lock);
    pool.open_loop = loop;
    pool.loops_opened += loop != NULL;
    pthread_mutex_unlock(&pool.lock);
}

void parallel_for(int threads, size_t count, size_t grain, parallel_body *body, void *context)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    struct loop loop = { body, context, count, grain, threads, 0 };

    pthread_once(&once, create_pool);
    if (threads <= 1 || count <= grain || atomic_exchange(&pool.in_use, true)) {
        body(context, 0, count, 0);
        return;
    }
    if (pool.helpers_tried < threads - 1)
        start_helpers(threads - 1);
    set_open_loop(&loop);
    pthread_cond_broadcast(&pool.loop_opened);
    run_items(&loop, 0);
    set_open_loop(NULL);
    lock_when(&pool.helpers_inside, 0, true, &pool.helpers_left);
    pthread_mutex_unlock(&pool.lock);
    pool.in_use = false;
}
