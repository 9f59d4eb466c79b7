/* The folder of worlds that were left. */
#include <fcntl.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "io/file.h"
#include "io/save/state_home.h"
#include "models/registry.h"
#include "runner/runner.h"
#include "unit/unit.h"

static char home[64];
static struct error error;

static const char *in_home(const char *name)
{
    static char path[256];

    snprintf(path, sizeof path, "%s/%s", home, name);
    return path;
}

static void make_home(void)
{
    snprintf(home, sizeof home, "/tmp/biotope-home-XXXXXX");
    ck_assert_ptr_nonnull(mkdtemp(home));
    setenv("XDG_STATE_HOME", home, 1);
}

static size_t count_files(const char *pattern, bool removing)
{
    glob_t found = { 0 };

    glob(in_home(pattern), 0, NULL, &found);
    for (size_t i = 0; removing && i < found.gl_pathc; i++)
        remove(found.gl_pathv[i]);
    const size_t count = found.gl_pathc;
    globfree(&found);
    return count;
}

static void remove_home(void)
{
    count_files("*/*", true);
    count_files("*", true);
    rmdir(home);
}

static struct runner *watch(const char *world, int64_t until)
{
    const struct run_plan plan = {
        .models = registry_models(), .world = world, .forever = true, .save_to_state_home = true
    };
    struct runner *runner = runner_open(&plan, &error);

    ck_assert_msg(runner && runner_seek(runner, until, NULL, NULL, &error), "%s", error.text);
    return runner;
}

/* Dates the save by its tick, as a file system's own clock is coarse. */
static void save(struct runner *runner)
{
    const struct timespec when = { .tv_sec = runner_world(runner)->now.tick };

    ck_assert_msg(runner_finish(runner, &error), "%s", error.text);
    utimensat(AT_FDCWD, runner_save_path(runner), (const struct timespec[]){ when, when }, 0);
}

static void leave(struct runner *runner)
{
    save(runner);
    runner_free(runner);
}

static void assert_latest_is_at(const char *tick)
{
    struct buffer path = { 0 }, status = { 0 };

    ck_assert(runner_latest_save(&path, &error));
    ck_assert(runner_describe_save(registry_models(), path.data, &status, &error));
    ck_assert_msg(strstr(status.data, tick), "%s", status.data);
    buffer_free(&path);
    buffer_free(&status);
}

START_TEST(the_newest_few_are_kept_with_any_in_use_and_the_users_own)
{
    struct runner *busy = watch("forager", 1);

    save(busy);
    ck_assert(file_replace(in_home("biotope/mine.biotope"), "x", 1, &error));
    ck_assert(file_replace(in_home("biotope/crashed-20260101-000000.biotope.lock"), "", 0, &error));
    for (int tick = 2; tick <= 20; tick++)
        leave(watch("forager", tick));
    assert_latest_is_at("tick 20\n");
    ck_assert_int_eq(access(runner_save_path(busy), F_OK), 0);
    runner_free(busy);
    ck_assert_uint_eq(count_files("biotope/forager-*", false), STATE_HOME_KEPT + 1);
    ck_assert_uint_eq(count_files("biotope/*", false), STATE_HOME_KEPT + 2);
}

START_TEST(a_resumed_world_goes_back_to_its_file_unless_that_is_in_use)
{
    struct buffer path = { 0 };

    ck_assert(!runner_latest_save(&path, &error));
    leave(watch("forager", 3));
    leave(watch("forager", 5));
    ck_assert(runner_latest_save(&path, &error));
    struct runner *resumed = watch(path.data, 10);
    save(resumed);
    ck_assert_uint_eq(count_files("biotope/*.biotope", false), 2);
    assert_latest_is_at("tick 3\n");
    leave(watch(path.data, 12));
    runner_free(resumed);
    ck_assert_uint_eq(count_files("biotope/*", false), 3);
    assert_latest_is_at("tick 12\n");
    buffer_free(&path);
}

START_TEST(without_a_folder_a_world_is_watched_with_a_warning)
{
    ck_assert(file_replace(in_home("biotope"), "x", 1, &error));
    struct runner *runner = watch("forager", 3);

    ck_assert_ptr_nonnull(strstr(runner_take_notice(runner), "will not be kept"));
    ck_assert(runner_finish(runner, &error));
    runner_free(runner);
}

START_TEST(saving_elsewhere_replaces_only_this_runs_own_saves)
{
    struct runner *one = watch("forager", 3), *other = watch("forager", 4);

    for (int tick = 5; tick < 8; tick++) {
        ck_assert(runner_seek(one, tick, NULL, NULL, &error));
        ck_assert_msg(runner_save(one, NULL, &error), "%s", error.text);
        ck_assert_msg(runner_save(one, in_home("copy"), &error), "%s", error.text);
        ck_assert_msg(runner_save(one, runner_save_path(one), &error), "%s", error.text);
    }
    ck_assert(!runner_save(other, in_home("copy"), &error));
    ck_assert_ptr_nonnull(strstr(error.text, "another world"));
    ck_assert(!runner_save(other, runner_save_path(one), &error));
    ck_assert_ptr_nonnull(strstr(error.text, "using it"));
    runner_free(one);
    runner_free(other);
}

void unit_add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, make_home, remove_home);
    tcase_add_test(tests, the_newest_few_are_kept_with_any_in_use_and_the_users_own);
    tcase_add_test(tests, a_resumed_world_goes_back_to_its_file_unless_that_is_in_use);
    tcase_add_test(tests, without_a_folder_a_world_is_watched_with_a_warning);
    tcase_add_test(tests, saving_elsewhere_replaces_only_this_runs_own_saves);
}
