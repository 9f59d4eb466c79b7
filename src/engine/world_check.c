/* Checks of the engine's stores after they were filled from outside. */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "engine/world.h"

/* A limit on totals that no real run reaches, and that cannot overflow. */
#define MAX_COUNT (INT64_C(1) << 60)

static bool within(int64_t value, int64_t low, int64_t high)
{
    return value >= low && value <= high;
}

/* Makes saved text printable, because it goes straight to the screen and into tables. */
static void tidy_texts(const struct rows *rows)
{
    for (size_t i = 0; i < rows->def->column_count; i++) {
        const struct column *column = &rows->def->columns[i];

        if (column->type != TYPE_CHAR || column->role != ROLE_RECORD || column->width < 2)
            continue;
        for (size_t row = 0; row < rows->count; row++) {
            char *text = (char *)rows_data(rows, column) + row * column->width;

            text[column->width - 1] = '\0';
            text_copy_printable(text, column->width, text);
        }
    }
}

static bool totals_are_valid(const struct world *world)
{
    const struct tally *tally = &world->tally;

    return within(world->now.tick, 0, MAX_TICK) && world->now.seed <= INT64_MAX &&
           world->now.last_id <= MAX_COUNT && within(tally->births, 0, MAX_COUNT) &&
           within(tally->deaths, (int64_t)world->deaths.rows.count, MAX_COUNT) &&
           within(tally->events, 0, MAX_COUNT) && tally->species_made < UINT32_MAX / 8 &&
           tally->actions_done <= world->scenario->intervention_count;
}

static bool ledger_is_valid(const struct ledger *ledger)
{
    /* A run that stopped for a full ledger has passed the limit by a little. */
    const int64_t most = (int64_t)(LEDGER_MAX_FLOW + LEDGER_MAX_FLOW / 8);

    for (size_t i = 0; i < COUNT_OF(ledger->flow); i++)
        if (!within(ledger->flow[i], 0, most) ||
            !within(ledger->opening[i % LEDGER_ACCOUNTS], 0, most))
            return false;
    return true;
}

static bool lineage_is_valid(const struct world *world)
{
    const struct lineage *lineage = &world->lineage;
    const int64_t now = world->now.tick;

    for (size_t row = 0; row < lineage->rows.count; row++)
        if (!within(lineage->id[row], row > 0 ? lineage->id[row - 1] + INT64_C(1) : 1,
                    world->tally.species_made))
            return false;
    for (size_t row = 0; row < lineage->rows.count; row++) {
        const int64_t origin = lineage->origin_tick[row], end = lineage->end_tick[row];

        if (lineage->diet[row] >= DIET_COUNT || !within(origin, 0, now) ||
            !(end == STILL_ALIVE || within(end, origin, now)) ||
            !within(lineage->peak[row], 0, MAX_COUNT) ||
            (lineage->parent[row] != 0 && lineage_row(lineage, lineage->parent[row]) >= row))
            return false;
    }
    return true;
}

static bool log_is_valid(const struct world *world)
{
    const int64_t now = world->now.tick;

    for (size_t row = 0; row < world->events.rows.count; row++)
        if (world->events.kind[row] >= EVENT_KINDS || !within(world->events.tick[row], 0, now))
            return false;
    for (size_t row = 0; row < world->deaths.rows.count; row++)
        if (!within(world->deaths.tick[row], 0, now) ||
            !within(world->deaths.birth_tick[row], -MAX_TICK, now))
            return false;
    for (size_t row = 0; row < world->series.rows.count; row++)
        if (world->series.kind[row] >= SERIES_KIND_COUNT)
            return false;
    return true;
}

static bool interventions_are_valid(const struct world *world)
{
    const struct ongoing *ongoing = &world->ongoing;

    for (size_t row = 0; row < ongoing->rows.count; row++)
        if (ongoing->intervention[row] >= world->tally.actions_done ||
            !within(ongoing->start_tick[row], 0, world->now.tick) ||
            !within(ongoing->next_tick[row], world->now.tick, 2 * MAX_TICK) ||
            !within(ongoing->times[row], 0, MAX_COUNT) ||
            !within(ongoing->misses[row], 0, MAX_COUNT) ||
            !within(ongoing->affected[row], 0, MAX_COUNT))
            return false;
    return true;
}

static bool organism_is_valid(const struct world *world, struct organism organism)
{
    return organism_id(organism) <= world->now.last_id &&
           within(organism.all->birth_tick[organism.row], -MAX_TICK, world->now.tick) &&
           within(organism.all->intake[organism.row], 0, MAX_COUNT);
}

/* Species 0 stands for none, as when a model's observer is switched off. */
static bool census_is_valid(const struct world *world)
{
    const struct lineage *lineage = &world->lineage;
    int64_t *members = memory_zeroed(lineage->rows.count, sizeof *members), alive = 0;
    bool valid = true;

    for (struct organism each = { 0 }; valid && organism_next(world, &each); alive++) {
        const size_t row = lineage_row(lineage, organism_species(each));

        valid = organism_is_valid(world, each) && (row != NO_ROW || organism_species(each) == 0);
        if (row != NO_ROW)
            members[row]++;
    }
    for (size_t row = 0; row < lineage->rows.count; row++)
        valid &= members[row] == lineage->population[row];
    free(members);
    return valid && alive == world->tally.alive &&
           (int64_t)world->births.rows.count <= tally_ever_lived(&world->tally);
}

bool world_check_record(struct world *world, struct error *error)
{
    const struct rows *rows;

    for (size_t i = 0; (rows = world_store(world, i)) != NULL; i++)
        tidy_texts(rows);
    if (!totals_are_valid(world) || !ledger_is_valid(&world->ledger))
        return error_input(error, "the tick or a total is out of range");
    if (!lineage_is_valid(world))
        return error_input(error, "the tree of species is not a tree");
    if (!log_is_valid(world))
        return error_input(error, "the log or the plots hold a value that is out of range");
    if (!interventions_are_valid(world))
        return error_input(error, "a repeat or a ramp does not fit the scenario");
    if (!census_is_valid(world))
        return error_input(error, "the organisms do not agree with their census");
    return true;
}
