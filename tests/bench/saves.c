/*
 * What saves and rewinding cost on one thread, in processor time unless it says otherwise.
 *
 *     saves WORLD [TICKS]
 *
 * It runs WORLD, a scenario or a save, for TICKS (0), and then measures.
 */
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/maths.h"
#include "io/config/builtin.h"
#include "models/registry.h"
#include "runner/runner.h"

enum { REPEATS = 5, STEPS_BACK = 100, TIMED_TICKS = 200, REWIND_BYTES = 64 << 20 };

#define WATCH_SECONDS 30.0

static struct error error;

static void must(bool done)
{
    if (!done) {
        fprintf(stderr, "saves: %s\n", error.text);
        exit(EXIT_FAILURE);
    }
}

static double work_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static struct runner *open_world(const char *world, size_t rewind_bytes, bool with_seed,
                                 struct profile *profile)
{
    const struct run_plan plan = { .models = registry_models(),
                                   .world = world,
                                   .has_seed = with_seed,
                                   .seed = 1,
                                   .forever = true,
                                   .disposable = true,
                                   .rewind_bytes = rewind_bytes,
                                   .threads = 1,
                                   .profile = profile };
    struct runner *runner = runner_open(&plan, &error);

    must(runner);
    return runner;
}

static double time_steps(struct runner *runner, long ticks)
{
    const double start = work_seconds();

    for (long i = 0; i < ticks; i++)
        must(runner_step(runner, &error) != RUN_FAILED);
    return work_seconds() - start;
}

/* The least of a few tries. The wall clock, for a save, includes the wait for the disk. */
static void measure_saves(struct runner *runner, const char *path, double tick)
{
    double save = INFINITY, save_wall = INFINITY, load = INFINITY;
    struct stat file;

    for (int i = 0; i < REPEATS; i++) {
        const double wall = clock_seconds(), start = work_seconds();

        must(runner_save(runner, path, false, &error));
        const double saved = work_seconds();
        save_wall = maths_min(save_wall, clock_seconds() - wall);
        struct runner *loaded = open_world(path, 0, false, NULL);
        load = maths_min(load, work_seconds() - saved);
        save = maths_min(save, saved - start);
        runner_free(loaded);
    }
    must(stat(path, &file) == 0);
    printf("save size          %9.2f MB\n", (double)file.st_size / 1e6);
    printf("save               %9.2f ms = %.0f ticks\n", save * 1e3, save / tick);
    printf("save, wall clock   %9.2f ms = %.0f ticks\n", save_wall * 1e3, save_wall / tick);
    printf("load               %9.2f ms = %.0f ticks\n", load * 1e3, load / tick);
}

static void measure_steps_back(struct runner *runner)
{
    double first = 0, longest = 0, total = 0;

    for (int i = 0; i <= STEPS_BACK; i++) {
        const double start = work_seconds();

        must(runner_seek(runner, runner_world(runner)->now.tick - 1, NULL, NULL, &error));
        const double took = work_seconds() - start;
        first = i == 0 ? took : first;
        longest = i == 0 ? 0 : maths_max(longest, took);
        total += i == 0 ? 0 : took;
    }
    printf("first step back    %9.2f ms\n", first * 1e3);
    printf("next %d, mean     %9.2f ms, at most %.2f ms\n", STEPS_BACK, total / STEPS_BACK * 1e3,
           longest * 1e3);
}

/* The ticks' own time is taken within the same run, so that a change of load affects both alike. */
static void measure_checkpoints(const char *path)
{
    struct profile profile = { 0 };
    struct runner *runner = open_world(path, REWIND_BYTES, false, &profile);
    const double start = clock_seconds();
    double ticking = 0;

    while (clock_seconds() - start < WATCH_SECONDS)
        must(runner_step(runner, &error) != RUN_FAILED);
    const double all = clock_seconds() - start;
    for (size_t i = 0; i < profile.count; i++)
        ticking += profile.seconds[i];
    printf("frames slow it by  %9.1f %% (wall clock)\n", (all / ticking - 1) * 100);
    measure_steps_back(runner);
    runner_free(runner);
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        fputs("usage: saves WORLD [TICKS]\n", stderr);
        return EXIT_BAD_INPUT;
    }
    struct runner *runner = open_world(argv[1], REWIND_BYTES, builtin_find(argv[1]), NULL);
    char path[64];

    snprintf(path, sizeof path, "bench-%ld.biotope", (long)getpid());
    time_steps(runner, argc > 2 ? strtol(argv[2], NULL, 10) : 0);
    must(runner_save(runner, path, false, &error));
    struct runner *copy = open_world(path, 0, false, NULL);
    const double tick = time_steps(copy, TIMED_TICKS) / TIMED_TICKS;
    runner_free(copy);
    printf("%s at tick %ld, with %ld organisms\n", runner_world(runner)->scenario->name,
           (long)runner_world(runner)->now.tick, (long)runner_world(runner)->tally.alive);
    printf("tick               %9.4f ms\n", tick * 1e3);
    measure_saves(runner, path, tick);
    runner_free(runner);
    measure_checkpoints(path);
    unlink(path);
    return EXIT_SUCCESS;
}
