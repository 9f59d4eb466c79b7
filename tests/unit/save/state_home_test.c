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
        .models = registry_models(), .world = world, .forever = true, .watched = true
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

    ck_assert(state_home_latest(&path, &error));
    ck_assert(runner_describe_save(registry_models(), path.data, &status, &error));
    ck_assert_msg(strstr(status.data, tick), "%s", status.data);
    buffer_free(&path);
    buffer_free(&status);
}

START_TEST(every_played_world_is_kept_and_no_untouched_one)
{
    struct runner *busy = watch("forager", 1);

    save(busy);
    ck_assert(file_replace(in_home("biotope/mine.biotope"), "x", 1, &error));
    ck_assert(file_replace(in_home("biotope/crashed-20260101-000000.biotope.lock"), "", 0, &error));
    for (int tick = 2; tick <= 20; tick++)
        leave(watch("forager", tick));
    leave(watch("forager", 0));
    assert_latest_is_at("tick 20\n");
    ck_assert_int_eq(access(runner_save_path(busy), F_OK), 0);
    runner_free(busy);
    ck_assert_uint_eq(count_files("biotope/forager-*", false), 20);
    ck_assert_uint_eq(count_files("biotope/*", false), 21);
}

START_TEST(a_resumed_world_goes_back_to_its_file_unless_that_is_in_use)
{
    struct buffer path = { 0 };

    ck_assert(!state_home_latest(&path, &error));
    leave(watch("forager", 3));
    leave(watch("forager", 5));
    ck_assert(state_home_latest(&path, &error));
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
        ck_assert_msg(runner_save(one, NULL, false, &error), "%s", error.text);
        ck_assert_msg(runner_save(one, in_home("copy"), false, &error), "%s", error.text);
        ck_assert_msg(runner_save(one, runner_save_path(one), true, &error), "%s", error.text);
    }
    ck_assert(!runner_save(other, in_home("copy"), false, &error));
    ck_assert_ptr_nonnull(strstr(error.text, "another world"));
    ck_assert(!runner_save(other, runner_save_path(one), true, &error));
    ck_assert_ptr_nonnull(strstr(error.text, "using it"));
    runner_free(one);
    runner_free(other);
}

static struct runner *open_seed(uint64_t seed, const char *save_path, int64_t until)
{
    const struct run_plan plan = { .models = registry_models(),
                                   .world = "forager",
                                   .has_seed = true,
                                   .seed = seed,
                                   .forever = true,
                                   .watched = true,
                                   .save_path = save_path };
    struct runner *runner = runner_open(&plan, &error);

    ck_assert_msg(runner && runner_seek(runner, until, NULL, NULL, &error), "%s", error.text);
    return runner;
}

static bool save_seed(uint64_t seed, int64_t cull_at, int64_t until, bool force)
{
    struct runner *runner = open_seed(seed, NULL, cull_at > 0 ? cull_at : until);

    ck_assert(cull_at == 0 || runner_intervene(runner, "cull 0.5", &error));
    ck_assert(runner_seek(runner, until, NULL, NULL, &error));
    const bool saved = runner_save(runner, in_home("mine"), force, &error);
    runner_free(runner);
    return saved;
}

START_TEST(a_save_is_replaced_by_a_later_tick_of_its_world_and_by_no_other)
{
    ck_assert(save_seed(1, 0, 100, false));
    ck_assert(!save_seed(1, 0, 99, false));
    ck_assert(!save_seed(2, 0, 200, false));
    ck_assert(!save_seed(1, 50, 200, false));
    ck_assert(save_seed(1, 100, 200, false));
    ck_assert(!save_seed(1, 0, 300, false));
    ck_assert(!save_seed(1, 101, 300, false));
    ck_assert(save_seed(1, 100, 300, false));
    ck_assert(save_seed(2, 0, 1, true));
}

START_TEST(a_world_with_a_file_of_its_own_is_found_through_one_link)
{
    char mine[256];

    snprintf(mine, sizeof mine, "%s", in_home("mine"));
    leave(watch("forager", 3));
    struct runner *runner = open_seed(1, mine, 7);
    ck_assert(runner_save(runner, NULL, false, &error));
    ck_assert(runner_seek(runner, 8, NULL, NULL, &error));
    leave(runner);
    assert_latest_is_at("tick 8\n");
    ck_assert_uint_eq(count_files("biotope/*", false), 2);
    remove(mine);
    assert_latest_is_at("tick 3\n");
}

START_TEST(leaving_says_when_the_folder_has_passed_a_gigabyte)
{
    for (off_t size = 990000000; size < 1020000000; size += 20000000) {
        struct runner *runner = watch("forager", 1);
        const char *large = in_home("biotope/large-20260101-000000.biotope");

        ck_assert(file_replace(large, "x", 1, &error) && truncate(large, size) == 0);
        ck_assert(runner_finish(runner, &error));
        const char *notice = runner_take_notice(runner);
        ck_assert((notice && strstr(notice, "1.0 GB")) == (size > 1000000000));
        runner_free(runner);
    }
}

START_TEST(a_played_world_with_no_folder_is_safe_only_once_saved_elsewhere)
{
    ck_assert(file_replace(in_home("biotope"), "x", 1, &error));
    struct runner *runner = watch("forager", 0);

    ck_assert(runner_keep(runner, &error));
    ck_assert(runner_seek(runner, 5, NULL, NULL, &error));
    ck_assert(!runner_keep(runner, &error));
    ck_assert(runner_save(runner, in_home("mine"), false, &error));
    ck_assert(runner_keep(runner, &error));
    ck_assert(runner_intervene(runner, "cull 0.5", &error));
    ck_assert(!runner_keep(runner, &error));
    runner_free(runner);
}

void unit_add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, make_home, remove_home);
    tcase_add_test(tests, every_played_world_is_kept_and_no_untouched_one);
    tcase_add_test(tests, a_resumed_world_goes_back_to_its_file_unless_that_is_in_use);
    tcase_add_test(tests, without_a_folder_a_world_is_watched_with_a_warning);
    tcase_add_test(tests, saving_elsewhere_replaces_only_this_runs_own_saves);
    tcase_add_test(tests, a_save_is_replaced_by_a_later_tick_of_its_world_and_by_no_other);
    tcase_add_test(tests, a_world_with_a_file_of_its_own_is_found_through_one_link);
    tcase_add_test(tests, leaving_says_when_the_folder_has_passed_a_gigabyte);
    tcase_add_test(tests, a_played_world_with_no_folder_is_safe_only_once_saved_elsewhere);
}
