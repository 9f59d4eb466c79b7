#include "ui/term/terminal.h"

#include <curses.h>
#include <errno.h>
#include <fcntl.h>
#include <langinfo.h>
#include <locale.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <term.h>
#include <termios.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "io/file.h"
#include "runner/signals.h"
#include "ui/term/flow_control.h"
#include "ui/term/tty.h"

#define MOUSE_ON "\033[?1000h\033[?1002h\033[?1006h"
#define MOUSE_OFF "\033[?1006l\033[?1002l\033[?1000l"
#define BRACKETED_PASTE_ON "\033[?2004h"
#define BRACKETED_PASTE_OFF "\033[?2004l"
#define REQUEST_CURSOR_REPORT "\033[6n"
#define FALLBACK_TYPE "xterm-256color"

/* These are in seconds. With a shorter delay for Esc, a slow link would split the arrow keys. */
#define ESCAPE_DELAY 0.1
#define SEQUENCE_DELAY 2.0
#define STALL_RETRY 0.05
#define LAST_ANSWER_PATIENCE 1.0

enum { READ_SIZE = 256, QUEUE_SIZE = 4096, LARGEST_SIDE = 1000 };
enum { SHELL_PROMPT_MILLISECONDS = 500 };

struct terminal {
    int descriptor;
    FILE *file;
    char type[128];
    bool ansi, mouse, hung_up, pasting;
    uint32_t suspend_key; /* It is usually Ctrl-Z, and 0 if the user has none. */
    SCREEN *screen;
    struct display *display;
    struct rect area;
    struct flow_control flow;
    double stalled_until, looked_at;

    unsigned char bytes[READ_SIZE]; /* The start of an input whose end has not come. */
    size_t byte_count;
    double bytes_at;
    struct input queue[QUEUE_SIZE];
    size_t first, queued;
};

static const char *capability(const char *name)
{
    const char *text = tigetstr(name);

    return text && (intptr_t)text != -1 ? text : "";
}

static bool find_type(struct terminal *terminal, struct error *error)
{
    const char *named = getenv("TERM");
    int found;

    text_copy_printable(terminal->type, sizeof terminal->type, named ? named : "");
    if (!terminal->type[0] || setupterm(terminal->type, terminal->descriptor, &found) != OK) {
        text_copy(terminal->type, sizeof terminal->type, FALLBACK_TYPE);
        if (setupterm(terminal->type, terminal->descriptor, &found) != OK)
            return error_failure(error, "no description of this terminal is installed; "
                                        "install ncurses-base, or use `biotope run`");
    }

    const bool moves = capability("cup")[0];

    terminal->ansi = strncmp(capability("cup"), "\033[", 2) == 0;
    del_curterm(cur_term);
    return moves || error_input(error,
                                "a terminal of type '%s' cannot move its cursor; set TERM to its "
                                "real type, or use `biotope run`",
                                terminal->type);
}

struct terminal *terminal_open(struct error *error)
{
    FILE *file = fopen("/dev/tty", "r+e");

    if (!file) {
        error_report(
            error, EXIT_BAD_INPUT, "",
            "there is no terminal to draw on; connect with `ssh -t`, or use `biotope run`");
        return NULL;
    }

    struct terminal *terminal = memory_zeroed(1, sizeof *terminal);

    terminal->file = file;
    terminal->descriptor = fileno(file);
    if (find_type(terminal, error))
        return terminal;
    terminal_close(terminal);
    return NULL;
}

/* SSH often passes on the name of a locale that the server lacks. */
static bool choose_utf8(void)
{
    static const char *const variables[] = { "LC_ALL", "LC_CTYPE", "LANG" };
    const char *name = NULL;

    if (setlocale(LC_CTYPE, ""))
        return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    for (size_t i = 0; i < COUNT_OF(variables) && !(name && name[0]); i++)
        name = getenv(variables[i]);
    name = name ? strchr(name, '.') : NULL;
    return name && (text_same_name(name, ".UTF-8") || text_same_name(name, ".utf8")) &&
           setlocale(LC_CTYPE, "C.UTF-8");
}

static void say(const struct terminal *terminal, const char *text)
{
    file_write_all(terminal->descriptor, text, strlen(text));
}

static void ask(struct terminal *terminal, size_t bytes)
{
    if (!terminal->ansi || !flow_should_ask(&terminal->flow))
        return;
    say(terminal, REQUEST_CURSOR_REPORT);
    flow_asked(&terminal->flow, bytes, clock_seconds());
}

void terminal_repaint(struct terminal *terminal)
{
    struct winsize size;

    if (ioctl(terminal->descriptor, TIOCGWINSZ, &size) == 0 && size.ws_row && size.ws_col)
        resize_term(int_min(size.ws_row, LARGEST_SIDE), int_min(size.ws_col, LARGEST_SIDE));
    terminal->area = (struct rect){ 0, 0, COLS, LINES };
    display_clear(terminal->display, COLS, LINES);
}

static void take_over(struct terminal *terminal)
{
    reset_prog_mode();
    tty_set_taken(true);
    terminal_repaint(terminal);
    wrefresh(stdscr);
    curs_set(0);
    if (terminal->mouse)
        say(terminal, MOUSE_ON);
    if (terminal->ansi)
        say(terminal, BRACKETED_PASTE_ON);
    terminal->pasting = false;
}

/* Appends a capability without its padding, which only curses can interpret. */
static void add_capability(struct buffer *text, const char *name)
{
    const char *value = capability(name);

    buffer_add(text, value, strcspn(value, "$"));
}

static void guard_terminal(const struct terminal *terminal)
{
    struct buffer reset_sequence = { 0 };
    int found;

    buffer_add_text(&reset_sequence, terminal->mouse ? MOUSE_OFF : "");
    buffer_add_text(&reset_sequence, terminal->ansi ? BRACKETED_PASTE_OFF : "");
    if (setupterm(terminal->type, terminal->descriptor, &found) == OK) {
        add_capability(&reset_sequence, "sgr0");
        add_capability(&reset_sequence, "op");
        add_capability(&reset_sequence, "cnorm");
        add_capability(&reset_sequence, "rmcup");
        del_curterm(cur_term);
    }
    tty_guard(terminal->descriptor, buffer_text(&reset_sequence));
    buffer_free(&reset_sequence);
}

bool terminal_start(struct terminal *terminal, const struct terminal_options *options,
                    struct canvas *canvas, struct error *error)
{
    const bool utf8 = choose_utf8();
    const char *no_color = getenv("NO_COLOR");
    struct termios modes;

    terminal->mouse = terminal->ansi && !options->no_mouse;
    /* Curses leaves alone the signals that have handlers already. */
    guard_terminal(terminal);
    terminal->screen = newterm(terminal->type, terminal->file, terminal->file);
    if (!terminal->screen) {
        tty_unguard();
        return error_failure(error, "cannot start the terminal '%s'", terminal->type);
    }
    cbreak();
    noecho();
    nonl();
    typeahead(-1);
    leaveok(stdscr, TRUE);
    idcok(stdscr, FALSE);
    if (tcgetattr(terminal->descriptor, &modes) == 0) {
        modes.c_iflag &= ~(tcflag_t)IXON; /* Ctrl-S would look like a hang. */
        /* Ctrl-Z is read as a key. As a signal it would stop a script that started us at once, and
         * the shell would take the terminal before we had restored it. */
        terminal->suspend_key = modes.c_cc[VSUSP] == _POSIX_VDISABLE ? 0 : modes.c_cc[VSUSP];
        modes.c_cc[VSUSP] = _POSIX_VDISABLE;
        tcsetattr(terminal->descriptor, TCSANOW, &modes);
    }
    def_prog_mode();
    terminal->display = display_create(canvas, options->ascii || !utf8,
                                       !options->no_color && !(no_color && no_color[0]));
    take_over(terminal);
    ask(terminal, 0);
    return true;
}

static void accept_input(struct terminal *terminal, struct input input)
{
    if (input.key == INPUT_CURSOR_REPORT) {
        /* The time spent on ticks since the last poll must not count as delay of the link. */
        flow_answered(&terminal->flow, terminal->looked_at);
    } else if (input.key == INPUT_PASTE_START || input.key == INPUT_PASTE_END) {
        terminal->pasting = input.key == INPUT_PASTE_START;
    } else if (input.key == INPUT_NOTHING || (terminal->pasting && input.key >= INPUT_UP)) {
        return;
    } else if (input.key == terminal->suspend_key && !terminal->pasting) {
        tty_request_suspend();
    } else if (terminal->queued < QUEUE_SIZE) {
        input.key |= terminal->pasting ? INPUT_PASTED : 0;
        terminal->queue[(terminal->first + terminal->queued++) % QUEUE_SIZE] = input;
    }
}

/* Returns the time at which unfinished bytes are taken as they are. Only Esc is in a hurry. */
static double bytes_due_at(const struct terminal *terminal)
{
    return terminal->bytes_at +
           (terminal->pasting || terminal->byte_count > 2 ? SEQUENCE_DELAY : ESCAPE_DELAY);
}

static void decode_bytes(struct terminal *terminal, bool complete)
{
    struct input input;
    size_t at = 0;

    /* If the end of a paste was lost, Esc on its own is the way out. */
    terminal->pasting &= !(complete && terminal->bytes[0] == INPUT_ESCAPE);
    for (size_t taken;
         (taken = input_decode(terminal->bytes + at, terminal->byte_count - at, complete, &input));
         at += taken)
        accept_input(terminal, input);
    terminal->byte_count -= at;
    memmove(terminal->bytes, terminal->bytes + at, terminal->byte_count);
}

static void read_bytes(struct terminal *terminal)
{
    const ssize_t count = read(terminal->descriptor, terminal->bytes + terminal->byte_count,
                               READ_SIZE - terminal->byte_count);

    if (count <= 0) {
        terminal->hung_up = count == 0 || (errno != EINTR && errno != EAGAIN);
        return;
    }
    terminal->byte_count += (size_t)count;
    terminal->bytes_at = clock_seconds();
    decode_bytes(terminal, false);
}

/* When a script is suspended, its shell may take the terminal before we have given it back. Reading
 * would then stop us with SIGTTIN. */
static bool shell_has_terminal(const struct terminal *terminal)
{
    return tty_suspend_is_requested() && tcgetpgrp(terminal->descriptor) != getpgrp();
}

static void listen_until(struct terminal *terminal, double until)
{
    const bool has_room = terminal->queued + READ_SIZE <= QUEUE_SIZE;
    struct pollfd sources[] = { { terminal->descriptor, has_room ? POLLIN : 0, 0 },
                                { signals_descriptor(), POLLIN, 0 },
                                { tty_wake_descriptor(), POLLIN, 0 } };
    char drained[64];

    if (terminal->byte_count && has_room)
        until = maths_min(until, bytes_due_at(terminal));
    if (poll(sources, COUNT_OF(sources), 0) == 0) {
        const double wait = ceil(1000 * (until - clock_seconds()));

        if (wait > 0)
            poll(sources, COUNT_OF(sources), isinf(wait) ? -1 : (int)maths_min(wait, 1e6));
        terminal->looked_at = clock_seconds();
    }
    for (size_t i = 1; i < COUNT_OF(sources); i++)
        if (sources[i].revents & POLLIN && read(sources[i].fd, drained, sizeof drained) < 0)
            break;
    if (sources[0].revents & (POLLHUP | POLLERR | POLLNVAL))
        terminal->hung_up = true;
    else if (sources[0].revents & POLLIN && !shell_has_terminal(terminal))
        read_bytes(terminal);
    else if (has_room && terminal->byte_count && clock_seconds() >= bytes_due_at(terminal))
        decode_bytes(terminal, true);
    terminal->looked_at = clock_seconds();
}

static bool can_write(const struct terminal *terminal, int milliseconds)
{
    struct pollfd output = { terminal->descriptor, POLLOUT, 0 };

    return poll(&output, 1, milliseconds) > 0 && output.revents == POLLOUT;
}

static void give_back(struct terminal *terminal)
{
    const double patience = terminal->flow.has_answered ? clock_seconds() + LAST_ANSWER_PATIENCE
                                                        : flow_free_at(&terminal->flow);
    /* A terminal takes no output while the shell is writing its prompt. */
    const bool writable = can_write(terminal, SHELL_PROMPT_MILLISECONDS);

    if (terminal->mouse && writable)
        say(terminal, MOUSE_OFF);
    if (terminal->ansi && writable)
        say(terminal, BRACKETED_PASTE_OFF);
    /* A cursor report that is still in transit would be typed into the shell. */
    while (terminal->flow.unanswered && !terminal->hung_up && clock_seconds() < patience &&
           tcgetpgrp(terminal->descriptor) == getpgrp()) {
        terminal->queued = terminal->queued + READ_SIZE <= QUEUE_SIZE ? terminal->queued : 0;
        listen_until(terminal, patience);
    }
    terminal->flow.unanswered = 0;
    /* Nobody reads a terminal that stays full, and writing to it would never end. */
    if (!terminal->hung_up && !can_write(terminal, (int)(1000 * LAST_ANSWER_PATIENCE)))
        tcflush(terminal->descriptor, TCOFLUSH);
    tty_restore_modes(endwin);
    tty_set_taken(false);
}

void terminal_close(struct terminal *terminal)
{
    if (terminal->screen) {
        give_back(terminal);
        delscreen(terminal->screen);
        tty_unguard();
    }
    display_free(terminal->display);
    fclose(terminal->file);
    free(terminal);
}

bool terminal_wait(struct terminal *terminal, double until)
{
    listen_until(terminal, terminal->queued ? 0 : until);

    const bool suspend = tty_suspend_is_requested();

    if (suspend) {
        give_back(terminal);
        tty_suspend();
    }
    if (terminal->hung_up || !(tty_take_repaint_request() || suspend))
        return false;
    take_over(terminal);
    return true;
}

bool terminal_take_input(struct terminal *terminal, struct input *input)
{
    if (!terminal->queued)
        return false;
    *input = terminal->queue[terminal->first];
    terminal->first = (terminal->first + 1) % QUEUE_SIZE;
    terminal->queued--;
    return true;
}

int terminal_take_repeats(struct terminal *terminal, uint32_t key)
{
    struct input input;
    int count = 0;

    while (terminal->queued && terminal->queue[terminal->first].key == key)
        count += terminal_take_input(terminal, &input);
    return count;
}

size_t terminal_waiting(const struct terminal *terminal)
{
    return terminal->queued;
}

bool terminal_take_any(struct terminal *terminal, const char *keys, size_t from)
{
    for (size_t i = from; i < terminal->queued; i++) {
        const uint32_t key = terminal->queue[(terminal->first + i) % QUEUE_SIZE].key;

        if (key < 0x80 && strchr(keys, (int)key)) {
            terminal->first = (terminal->first + i + 1) % QUEUE_SIZE;
            terminal->queued -= i + 1;
            return true;
        }
    }
    return false;
}

bool terminal_hung_up(const struct terminal *terminal)
{
    return terminal->hung_up;
}

struct rect terminal_area(const struct terminal *terminal)
{
    return terminal->area;
}

double terminal_free_at(const struct terminal *terminal)
{
    return maths_max(flow_free_at(&terminal->flow), terminal->stalled_until);
}

struct delivery terminal_send(struct terminal *terminal, const struct canvas *canvas,
                              size_t lazy_limit)
{
    if (!can_write(terminal, 0)) {
        terminal->stalled_until = clock_seconds() + STALL_RETRY;
        return (struct delivery){ 0, false };
    }

    const struct delivery delivery =
        display_send(terminal->display, canvas, flow_window(&terminal->flow), lazy_limit);

    if (delivery.bytes)
        ask(terminal, delivery.bytes);
    return delivery;
}
