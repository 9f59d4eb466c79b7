#include "ui/term/tty.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"

/* The runner stops cleanly on SIGHUP, SIGINT, SIGTERM and SIGXCPU. These are the other fatal
 * ones. */
static const int fatal_signals[] = { SIGQUIT, SIGILL,  SIGTRAP,   SIGABRT, SIGBUS, SIGFPE, SIGSEGV,
                                     SIGUSR2, SIGALRM, SIGVTALRM, SIGPROF, SIGIO,  SIGSYS };
static const int request_signals[] = { SIGTSTP, SIGCONT, SIGWINCH };

enum { SUSPEND_NONE, SUSPEND_PROCESS, SUSPEND_JOB };
enum { SIGNAL_LIMIT = 128, LAST_ANSWER_MILLISECONDS = 100 };

/* This is global because signal handlers need it. */
static struct {
    int descriptor, wake[2];
    struct termios modes;
    char reset_sequence[256];
    size_t reset_sequence_size;
    bool caught[SIGNAL_LIMIT];
    struct sigaction before[SIGNAL_LIMIT];
    volatile sig_atomic_t taken, suspend, repaint;
} guard;

/* Once the shell has taken the terminal back, setting its modes would stop us with SIGTTOU. */
void tty_restore_modes(int (*restore)(void))
{
    sigset_t blocked, before;

    sigemptyset(&blocked);
    sigaddset(&blocked, SIGTTOU);
    pthread_sigmask(SIG_BLOCK, &blocked, &before);
    restore();
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

static void give_back(void)
{
    struct pollfd input = { .fd = guard.descriptor, .events = POLLIN };

    if (!guard.taken)
        return;
    guard.taken = false;
    /* A cursor report that is still in transit would be typed into the shell. */
    if (write(guard.descriptor, guard.reset_sequence, guard.reset_sequence_size) > 0)
        poll(&input, 1, LAST_ANSWER_MILLISECONDS);
    tcflush(guard.descriptor, TCIFLUSH);
    tcsetattr(guard.descriptor, TCSANOW, &guard.modes);
}

static void on_fatal_signal(int number)
{
    give_back();
    sigaction(number, &guard.before[number], NULL);
    raise(number);
}

static void on_request(int number)
{
    const int saved = errno;

    if (number == SIGTSTP)
        guard.suspend = SUSPEND_PROCESS;
    else
        guard.repaint = true;
    /* The job was stopped and continued before we got round to it. Nobody would continue us again.
     */
    if (number == SIGCONT)
        guard.suspend = SUSPEND_NONE;
    /* A full pipe is readable already. */
    if (write(guard.wake[1], "", 1) < 0)
        errno = saved;
}

static void catch_signal(int number, void (*handler)(int))
{
    struct sigaction action = { .sa_handler = handler, .sa_flags = SA_RESTART | SA_ONSTACK };

    sigemptyset(&action.sa_mask);
    if (number >= SIGNAL_LIMIT || sigaction(number, NULL, &guard.before[number]) != 0 ||
        guard.before[number].sa_handler == SIG_IGN)
        return;
    guard.caught[number] = sigaction(number, &action, NULL) == 0;
}

void tty_guard(int descriptor, const char *reset_sequence)
{
    guard.descriptor = descriptor;
    tcgetattr(descriptor, &guard.modes);
    text_copy(guard.reset_sequence, sizeof guard.reset_sequence, reset_sequence);
    guard.reset_sequence_size = strlen(guard.reset_sequence);
    if (pipe(guard.wake) != 0)
        guard.wake[0] = guard.wake[1] = -1;
    for (size_t i = 0; i < 2; i++)
        fcntl(guard.wake[i], F_SETFL, O_NONBLOCK);
    for (size_t i = 0; i < COUNT_OF(fatal_signals); i++)
        catch_signal(fatal_signals[i], on_fatal_signal);
#ifdef __linux__
    catch_signal(SIGPWR, on_fatal_signal);
#ifdef SIGSTKFLT
    catch_signal(SIGSTKFLT, on_fatal_signal);
#endif
    for (int number = SIGRTMIN; number <= SIGRTMAX; number++)
        catch_signal(number, on_fatal_signal);
#endif
    for (size_t i = 0; i < COUNT_OF(request_signals); i++)
        catch_signal(request_signals[i], on_request);
    atexit(give_back);
}

void tty_unguard(void)
{
    for (int number = 1; number < SIGNAL_LIMIT; number++) {
        if (guard.caught[number])
            sigaction(number, &guard.before[number], NULL);
        guard.caught[number] = false;
    }
    close(guard.wake[0]);
    close(guard.wake[1]);
}

void tty_set_taken(bool taken)
{
    guard.taken = taken;
}

int tty_wake_descriptor(void)
{
    return guard.wake[0];
}

void tty_request_suspend(void)
{
    if (guard.caught[SIGTSTP])
        guard.suspend = SUSPEND_JOB;
}

bool tty_suspend_is_requested(void)
{
    return guard.suspend != SUSPEND_NONE;
}

bool tty_take_repaint_request(void)
{
    if (!guard.repaint)
        return false;
    guard.repaint = false;
    return true;
}

void tty_suspend(void)
{
    const int request = guard.suspend;

    if (request == SUSPEND_NONE)
        return;
    guard.suspend = SUSPEND_NONE;
    sigaction(SIGTSTP, &guard.before[SIGTSTP], NULL);
    kill(request == SUSPEND_JOB ? 0 : getpid(), SIGTSTP);
    catch_signal(SIGTSTP, on_request);
}
