/* A world that runs on with no terminal, and taking it back. */
#include <glob.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "io/file.h"
#include "io/save/state_home.h"
#include "models/registry.h"
#include "runner/runner.h"
#include "runner/signals.h"
#include "unit/unit.h"

/* Far enough to be still running when it is taken back, and near enough to end if a test fails. */
enum { FAR = 50000000 };

#define MUST(done) ck_assert_msg(done, "%s", error.text)

static char folder[64];
static struct error error;

static void enter_folder(void)
{
    snprintf(folder, sizeof folder, "/tmp/biotope-detach-XXXXXX");
    ck_assert(mkdtemp(folder) && chdir(folder) == 0);
    setenv("XDG_STATE_HOME", folder, 1);
}

static void remove_folder(void)
{
    glob_t found = { 0 };

    glob("biotope/*", 0, NULL, &found);
    glob("*", GLOB_APPEND, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++)
        remove(found.gl_pathv[i]);
    globfree(&found);
    rmdir(folder);
}

static struct runner *watch(const char *world, const struct stream_plan *table)
{
    const bool is_new = strcmp(world, "forager-steady") == 0;
    const struct run_plan plan = { .models = registry_models(),
                                   .world = world,
                                   .has_seed = is_new,
                                   .seed = 5,
                                   .forever = true,
                                   .watched = true,
                                   .saves_back = !is_new,
                                   .streams = table,
                                   .stream_count = table ? 1 : 0 };
    struct runner *runner = runner_open(&plan, &error);

    MUST(runner);
    return runner;
}

static struct holder detach(struct runner *runner, int64_t last_tick, struct buffer *path)
{
    struct holder holder = { 0 };

    MUST(runner_prepare_to_detach(runner, &last_tick, &error));
    MUST(runner_detach(runner, last_tick, &error));
    runner_free(runner);
    MUST(state_home_latest(path, &error));
    lock_is_held(path->data, &holder);
    return holder;
}

static void assert_ends_well(void)
{
    int status;

    ck_assert(wait(&status) > 0 && status == 0);
}

START_TEST(a_world_taken_back_has_the_history_and_table_of_an_unbroken_run)
{
    struct buffer path = { 0 }, wanted = { 0 }, found = { 0 }, running = { 0 };
    const struct stream_plan file = { .table = "stats", .path = "t.csv" };
    struct runner *runner = watch("forager-steady", &file);

    MUST(runner_seek(runner, 300, NULL, NULL, &error) &&
         runner_seek(runner, 7, NULL, NULL, &error));
    runner_set_note(runner, "view", "layer food", false);
    struct holder holder = detach(runner, FAR, &path);
    ck_assert(holder.kind == HOLDER_DETACHED && holder.last_tick == FAR);
    ck_assert_int_eq(getpriority(PRIO_PROCESS, (id_t)holder.process), 19);
    ck_assert_int_eq(getsid((pid_t)holder.process), holder.process);
    runner_list_running(&running);
    ck_assert_ptr_nonnull(strstr(running.data, "\ndetached "));
    while (lock_is_held(path.data, &holder) && holder.tick <= 300)
        poll(NULL, 0, 10);

    runner = watch(path.data, &file);
    assert_ends_well();
    const int64_t tick = runner_world(runner)->now.tick;
    ck_assert(tick >= holder.tick && tick < FAR);
    ck_assert_str_eq(runner_note(runner, "view"), "layer food");
    struct runner *unbroken =
        watch("forager-steady", &(struct stream_plan){ .table = "stats", .sink = &wanted });
    MUST(runner_seek(unbroken, tick, NULL, NULL, &error));
    ck_assert(world_hash(runner_world(runner)) == world_hash(runner_world(unbroken)));
    MUST(file_read("t.csv", 1 << 28, &found, &error));
    ck_assert(strcmp(found.data, wanted.data) == 0);
    runner_free(runner);
    runner_free(unbroken);
    buffer_free(&path);
    buffer_free(&wanted);
    buffer_free(&found);
    buffer_free(&running);
}

START_TEST(it_ends_at_its_last_tick_or_on_a_signal_and_says_which)
{
    struct buffer path = { 0 }, running = { 0 };

    signals_install();
    const struct holder holder = detach(watch("forager-steady", NULL), _i ? FAR : 500, &path);
    if (_i)
        kill((pid_t)holder.process, SIGTERM);
    assert_ends_well();
    runner_list_running(&running);
    ck_assert_uint_eq(running.size, 0);
    struct runner *runner = watch(path.data, NULL);
    const char *notice = runner_take_notice(runner);
    ck_assert(_i ? notice && strstr(notice, "a signal stopped")
                 : !notice && runner_world(runner)->now.tick == 500);
    runner_free(runner);
    buffer_free(&path);
}

START_TEST(it_has_an_end_by_default_and_refuses_what_it_cannot_keep_up)
{
    struct runner *runner = watch("forager-steady", NULL);
    int64_t last_tick = RUN_DEFAULT_END;

    MUST(runner_seek(runner, 20, NULL, NULL, &error));
    MUST(runner_prepare_to_detach(runner, &last_tick, &error));
    ck_assert_int_eq(last_tick, 20 + DETACHED_TICKS);
    ck_assert(!runner_prepare_to_detach(runner, &(int64_t){ 20 }, &error));
    runner_free(runner);
    runner =
        watch("forager-steady", &(struct stream_plan){ .table = "stats", .path = "/dev/null" });
    ck_assert(!runner_prepare_to_detach(runner, &last_tick, &error));
    runner_free(runner);
}

void unit_add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, enter_folder, remove_folder);
    tcase_add_test(tests, a_world_taken_back_has_the_history_and_table_of_an_unbroken_run);
    tcase_add_loop_test(tests, it_ends_at_its_last_tick_or_on_a_signal_and_says_which, 0, 2);
    tcase_add_test(tests, it_has_an_end_by_default_and_refuses_what_it_cannot_keep_up);
}
