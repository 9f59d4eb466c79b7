#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/report.h"
#include "cli/sweep/part.h"
#include "runner/signals.h"

enum { MORE_SIZE = 96, SEND_SIZE = 1 << 16 };

static bool count_missing(const struct sweep *sweep, struct pool_count *count, struct error *error)
{
    int64_t counted_block = -1;

    for (int64_t run = -1; (run = sweep_next_run(sweep, run)) < sweep->design.run_count;) {
        const enum part_state state = part_state(sweep, run);

        if (state == PART_MISSING) {
            count->missing++;
            count->missing_blocks += counted_block != design_block(&sweep->design, run);
            counted_block = design_block(&sweep->design, run);
        }
        if (state == PART_OF_ANOTHER_SWEEP)
            return error_input(error,
                               "%s/" PARTS_FOLDER "/%" PRId64 " is from a different sweep; copy "
                               "together only shards of one command",
                               sweep->options->out, run + 1);
    }
    return true;
}

static bool check_printable(const struct options *options, struct error *error)
{
    for (int i = 0; options->commands && i < options->argc; i++)
        if (strchr(options->argv[i], '\n'))
            return error_input(error, "\"%s\" has a line end, and a command must be one line",
                               options->argv[i]);
    return true;
}

static int print_commands(const struct sweep *sweep)
{
    struct buffer lines = { 0 };
    struct error error;
    enum run_state state = RUN_GOING;

    for (int64_t block = sweep->shard; block < sweep->design.block_count && state == RUN_GOING;
         block += sweep->shard_count) {
        char more[MORE_SIZE];

        snprintf(more, sizeof more, " --quiet --shard %" PRId64 "/%" PRId64, block + 1,
                 sweep->design.block_count);
        if (parts_missing(sweep, block))
            shell_command(sweep->options, more, &lines);
        if (lines.size >= SEND_SIZE)
            state = report_send(&lines, &error);
    }
    const int status = report_output(&lines);
    return state == RUN_FAILED ? report_error(&error) : status;
}

static int make_runs(const struct sweep *sweep, struct pool_count count)
{
    const struct options *options = sweep->options;
    struct error error;

    signals_install();
    if (!pool_run(sweep, &count, &error))
        return report_error(&error);
    if (signals_stop_request()) {
        report_note("stopped by a signal, with %" PRId64 " runs to go; the same command makes them",
                    count.missing - count.made);
        return EXIT_SIGNAL_BASE + signals_stop_request();
    }
    if (!options->shard && !merge_parts(sweep, &error))
        return report_error(&error);
    if (!options->shard && !options->quiet)
        effects_draw(sweep, stderr);
    notices_report(sweep);
    if (count.failed > 0)
        report_note("%" PRId64 " of %" PRId64 " runs failed; the same command tries them again",
                    count.failed, count.missing);
    else if (!options->quiet)
        report_note("made %" PRId64 " of the %" PRId64 " runs; %s %s%s", count.made,
                    sweep->design.run_count,
                    options->shard ? "without --shard, the command merges" : "see", options->out,
                    options->shard ? "" : "/" SUMMARY_FILE " and runs.csv");
    return count.failed > 0 ? EXIT_FAILED : EXIT_DONE;
}

int command_sweep(struct options *options)
{
    struct sweep *sweep = memory_zeroed(1, sizeof *sweep);
    struct error error;
    struct pool_count count = { 0 };
    int status;

    if (!check_printable(options, &error) || !sweep_open(sweep, options, &error) ||
        !folder_open(sweep, &error) || !count_missing(sweep, &count, &error))
        status = report_error(&error);
    else
        status = options->commands ? print_commands(sweep) : make_runs(sweep, count);
    sweep_free(sweep);
    free(sweep);
    return status;
}
