#include "runner/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stddef.h>
#include <unistd.h>

/* A handler may run on any thread. */
static atomic_int stop_request;
static atomic_bool save_request;
static int wake[2] = { -1, -1 };

static void note(int number)
{
    const int reason = errno;
    int none = 0;

    if (number == SIGUSR1)
        save_request = true;
    else
        atomic_compare_exchange_strong(&stop_request, &none, number);
    /* A failed write is harmless: a full pipe wakes poll anyway. */
    const ssize_t written = write(wake[1], "", 1);
    (void)written;
    errno = reason;
}

static void catch_signal(int number, int flags)
{
    struct sigaction action = { .sa_handler = note, .sa_flags = flags }, before;

    sigemptyset(&action.sa_mask);
    if (sigaction(number, NULL, &before) == 0 && before.sa_handler != SIG_IGN)
        sigaction(number, &action, NULL);
}

void signals_install(void)
{
    if (wake[0] < 0 && pipe(wake) == 0)
        for (int end = 0; end < 2; end++) {
            fcntl(wake[end], F_SETFL, O_NONBLOCK);
            fcntl(wake[end], F_SETFD, FD_CLOEXEC);
        }
    catch_signal(SIGHUP, 0);
    catch_signal(SIGINT, 0);
    catch_signal(SIGTERM, 0);
    catch_signal(SIGXCPU, SA_RESTART);
    catch_signal(SIGUSR1, SA_RESTART);
}

int signals_stop_request(void)
{
    return stop_request;
}

void signals_withdraw_stop_request(void)
{
    stop_request = 0;
}

void signals_pass_on_interrupt(void)
{
    if (stop_request != SIGINT)
        return;
    signal(SIGINT, SIG_DFL);
    raise(SIGINT);
}

bool signals_take_save_request(void)
{
    return save_request && atomic_exchange(&save_request, false);
}

int signals_descriptor(void)
{
    return wake[0];
}
