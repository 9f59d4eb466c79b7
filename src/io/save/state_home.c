#include "io/save/state_home.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"
#include "io/file.h"

#define DIGITS "[0-9][0-9]"
#define NAME_PATTERN "*-" DIGITS DIGITS DIGITS DIGITS "-" DIGITS DIGITS DIGITS "*.biotope"

enum { MAX_IN_A_SECOND = 100 };

struct entry {
    char *path;
    struct timespec saved;
};

struct listing {
    struct entry *entries; /* Newest first. */
    size_t count;
};

/* The XDG specification says that a relative path is to be ignored. */
static bool find_folder(struct buffer *folder, struct error *error)
{
    const char *state = getenv("XDG_STATE_HOME"), *home = getenv("HOME");

    if (state && state[0] == '/')
        buffer_printf(folder, "%s/biotope", state);
    else if (home && home[0] != '\0')
        buffer_printf(folder, "%s/.local/state/biotope", home);
    else
        return error_input(error, "there is no folder for worlds; set HOME or XDG_STATE_HOME");
    return true;
}

static bool make_folder(char *path, struct error *error)
{
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, 0700);
        *slash = '/';
    }
    if (mkdir(path, 0700) != 0 && errno != EEXIST)
        return error_failure(error, "%s: cannot make the folder: %s", path, strerror(errno));
    return true;
}

static void add_stem(struct buffer *path, const char *scenario_name)
{
    const time_t now = time(NULL);
    char stamp[32] = "";
    struct tm local;

    buffer_add_char(path, '/');
    for (const char *c = scenario_name; *c; c++) {
        const bool plain = (*c >= 'a' && *c <= 'z') || (*c >= 'A' && *c <= 'Z') ||
                           (*c >= '0' && *c <= '9') || *c == '-';

        buffer_add(path, plain ? c : "_", 1);
    }
    if (localtime_r(&now, &local))
        strftime(stamp, sizeof stamp, "-%Y%m%d-%H%M%S", &local);
    buffer_add_text(path, stamp);
}

static bool take_free_name(struct lock *lock, struct buffer *path, struct error *error)
{
    const size_t stem = path->size;

    for (int number = 1; number <= MAX_IN_A_SECOND; number++) {
        path->size = stem;
        if (number > 1)
            buffer_printf(path, "-%d", number);
        buffer_add_text(path, ".biotope");
        if (access(path->data, F_OK) == 0 || lock_is_held(path->data, NULL))
            continue;
        if (lock_take(lock, path->data, error))
            return true;
        if (!lock_is_held(path->data, NULL))
            return false;
    }
    return error_failure(error, "%s: every name is taken", path->data);
}

bool state_home_take(struct lock *lock, const char *scenario_name, struct error *error)
{
    struct buffer path = { 0 };
    bool taken = find_folder(&path, error) && make_folder(path.data, error);

    if (taken) {
        add_stem(&path, scenario_name);
        taken = take_free_name(lock, &path, error);
    }
    buffer_free(&path);
    return taken;
}

static int newest_first(const void *a, const void *b)
{
    const struct entry *x = a, *y = b;

    if (x->saved.tv_sec != y->saved.tv_sec)
        return x->saved.tv_sec < y->saved.tv_sec ? 1 : -1;
    if (x->saved.tv_nsec != y->saved.tv_nsec)
        return x->saved.tv_nsec < y->saved.tv_nsec ? 1 : -1;
    return strcmp(y->path, x->path);
}

static int is_visible(const struct dirent *file)
{
    return file->d_name[0] != '.';
}

static struct listing list_files(const char *pattern)
{
    struct listing listing = { 0 };
    struct buffer folder = { 0 }, path = { 0 };
    struct error ignored;
    struct dirent **files = NULL;
    const int count =
        find_folder(&folder, &ignored) ? scandir(folder.data, &files, is_visible, alphasort) : 0;

    for (int i = 0; i < count; i++) {
        struct stat status;

        buffer_clear(&path);
        buffer_printf(&path, "%s/%s", folder.data, files[i]->d_name);
        if (fnmatch(pattern, files[i]->d_name, 0) == 0 && lstat(path.data, &status) == 0 &&
            S_ISREG(status.st_mode)) {
            listing.entries =
                memory_resize(listing.entries, listing.count + 1, sizeof(struct entry));
            listing.entries[listing.count++] =
                (struct entry){ memory_copy_text(path.data), status.st_mtim };
        }
        free(files[i]);
    }
    free(files);
    if (listing.count > 0)
        qsort(listing.entries, listing.count, sizeof(struct entry), newest_first);
    buffer_free(&folder);
    buffer_free(&path);
    return listing;
}

static void free_listing(struct listing *listing)
{
    for (size_t i = 0; i < listing->count; i++)
        free(listing->entries[i].path);
    free(listing->entries);
}

bool state_home_holds(const char *path)
{
    struct listing saves = list_files(NAME_PATTERN);
    bool held = false;

    for (size_t i = 0; i < saves.count && !held; i++)
        held = file_is_same(saves.entries[i].path, path);
    free_listing(&saves);
    return held;
}

bool state_home_latest(struct buffer *path, struct error *error)
{
    struct listing saves = list_files(NAME_PATTERN);
    size_t idle = 0;

    if (saves.count == 0) {
        free_listing(&saves);
        return error_input(error, "there is no world to resume; one that you watch is kept when "
                                  "you leave it");
    }
    while (idle < saves.count && lock_is_held(saves.entries[idle].path, NULL))
        idle++;
    buffer_add_text(path, saves.entries[idle < saves.count ? idle : 0].path);
    free_listing(&saves);
    return true;
}

/* Taking and releasing a lock also clears away what a crash left beside the save. */
static void tidy(const char *path, bool remove)
{
    struct lock lock = { 0 };
    struct error ignored;

    if (lock_is_held(path, NULL) || !lock_take(&lock, path, &ignored))
        return;
    if (remove)
        unlink(path);
    lock_release(&lock);
}

void state_home_prune(void)
{
    struct listing saves = list_files(NAME_PATTERN), locks = list_files(NAME_PATTERN ".lock");

    for (size_t i = STATE_HOME_KEPT; i < saves.count; i++)
        tidy(saves.entries[i].path, true);
    for (size_t i = 0; i < locks.count; i++) {
        *strrchr(locks.entries[i].path, '.') = '\0';
        tidy(locks.entries[i].path, false);
    }
    free_listing(&saves);
    free_listing(&locks);
}
