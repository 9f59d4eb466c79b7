/* The zoo's columns, and its own tables. */
#include <stdlib.h>

#include "base/maths.h"
#include "models/zoo/view.h"

/* clang-format off */
const struct field zoo_stats_fields[] = {
    { .name = "creatures", .type = FIELD_WHOLE, .unit = "creatures",
      .help = "Living bodies", .plotted = true },
    { .name = "cells", .type = FIELD_WHOLE, .unit = "cells",
      .help = "The cells of all bodies", .plotted = true },
    { .name = "piles", .type = FIELD_WHOLE, .unit = "piles",
      .help = "Piles of manure", .plotted = true },
    { .name = "mutations", .type = FIELD_WHOLE, .unit = "splits",
      .help = "Splits that have drawn a mutation" },
    { .name = "creature_energy", .type = FIELD_REAL, .unit = "energy",
      .help = "What all bodies hold" },
    { .name = "manure_energy", .type = FIELD_REAL, .unit = "energy",
      .help = "What all piles hold" },
};

const struct field zoo_organism_fields[] = {
    { .name = "diet", .type = FIELD_TEXT, .names = NAMES(diet_names),
      .help = "By its consumers: a herbivore eats manure" },
    { .name = "cells", .type = FIELD_WHOLE, .unit = "cells",
      .help = "The size of its body" },
    { .name = "velocity_x", .type = FIELD_REAL, .unit = "length/time",
      .help = "Its velocity to the right" },
    { .name = "velocity_y", .type = FIELD_REAL, .unit = "length/time",
      .help = "Its velocity downward" },
    { .name = "heading", .type = FIELD_REAL, .unit = "radians",
      .help = "How far it is turned from its drawing" },
    { .name = "spin", .type = FIELD_REAL, .unit = "radians/time",
      .help = "How fast it turns" },
    { .name = "manure_eaten", .type = FIELD_REAL, .unit = "energy",
      .help = "What it has taken from piles" },
    { .name = "prey_eaten", .type = FIELD_REAL, .unit = "energy",
      .help = "What it has taken from other creatures" },
    { .name = "drained", .type = FIELD_REAL, .unit = "energy",
      .help = "What other creatures have taken from it" },
};

const struct field zoo_trait_fields[] = {
    { .name = "cells", .type = FIELD_REAL, .unit = "cells",
      .help = "The size of the body" },
    { .name = "dragger", .type = FIELD_REAL, .unit = "share",
      .help = "How much of the body pulls" },
    { .name = "manure_sensor", .type = FIELD_REAL, .unit = "share",
      .help = "How much of the body senses manure" },
    { .name = "prey_sensor", .type = FIELD_REAL, .unit = "share",
      .help = "How much of the body senses other cells" },
    { .name = "manure_consumer", .type = FIELD_REAL, .unit = "share",
      .help = "How much of the body eats manure" },
    { .name = "prey_consumer", .type = FIELD_REAL, .unit = "share",
      .help = "How much of the body eats other cells" },
};

static const struct field body_fields[] = {
    { .name = "tick", .type = FIELD_WHOLE, .unit = "ticks",
      .help = "When the row was taken" },
    { .name = "species", .type = FIELD_WHOLE,
      .help = "The species that the plan belongs to" },
    { .name = "population", .type = FIELD_WHOLE, .unit = "creatures",
      .help = "How many have inherited this very plan" },
    { .name = "cells", .type = FIELD_TEXT,
      .help = "The body, as a scenario draws it" },
    { .name = "tuned", .type = FIELD_TEXT,
      .help = "The abilities of its retuned cells" },
    { .name = "mutation", .type = FIELD_TEXT,
      .help = "What made it differ from its parent's" },
};

static const struct field pile_fields[] = {
    { .name = "tick", .type = FIELD_WHOLE, .unit = "ticks",
      .help = "When the row was taken" },
    { .name = "x", .type = FIELD_REAL, .unit = "length",
      .help = "From the left wall" },
    { .name = "y", .type = FIELD_REAL, .unit = "length",
      .help = "From the top wall" },
    { .name = "energy", .type = FIELD_REAL, .unit = "energy",
      .help = "What it holds" },
};
/* clang-format on */

static void row_energy(struct row *row, int64_t quanta)
{
    row_real(row, (double)quanta / ZOO_QUANTA);
}

void zoo_stats(const struct world *world, struct row *row)
{
    const struct zoo *zoo = world->state;
    int64_t held[LEDGER_ACCOUNTS] = { 0 };

    zoo_stored(world, held);
    row_whole(row, (int64_t)zoo->creatures.all.rows.count);
    row_whole(row, (int64_t)zoo_count_cells(zoo));
    row_whole(row, (int64_t)zoo->piles.rows.count);
    row_whole(row, zoo->totals.mutations);
    row_energy(row, held[ZOO_CREATURES]);
    row_energy(row, held[ZOO_MANURE]);
}

void zoo_organism_row(const struct world *world, struct organism organism, struct row *row)
{
    const struct zoo *zoo = world->state;
    const struct creatures *it = &zoo->creatures;
    const size_t i = organism.row;

    row_text(row, diet_names[zoo_shape(zoo, i)->diet]);
    row_whole(row, (int64_t)zoo_size(zoo, i));
    row_real(row, it->velocity_x[i]);
    row_real(row, it->velocity_y[i]);
    row_real(row, it->heading[i]);
    row_real(row, it->spin[i]);
    row_energy(row, it->all.intake[i] - it->prey_eaten[i]);
    row_energy(row, it->prey_eaten[i]);
    row_energy(row, it->drained[i]);
}

void zoo_trait_values(const struct world *world, struct organism organism, double *values)
{
    const struct zoo *zoo = world->state;

    values[0] = (double)zoo_size(zoo, organism.row);
    for (size_t i = 0; i < ABILITIES; i++)
        values[1 + i] = zoo_shape(zoo, organism.row)->shares[i];
}

/* Sizes are shown against a round number above the largest, as few come near the limit. */
void zoo_trait_range(const struct world *world, size_t trait, double *low, double *high)
{
    const struct zoo *zoo = world->state;

    *low = 0;
    *high = trait == 0 ? 16 : 1;
    for (size_t row = 0; trait == 0 && row < zoo->creatures.all.rows.count; row++)
        while (*high < (double)zoo_size(zoo, row))
            *high = maths_min(2 * *high, BODY_MAX_CELLS);
}

static void emit_bodies(const struct world *world, struct row *row)
{
    const struct zoo *zoo = world->state;
    int64_t *counts = memory_zeroed(zoo->plans.rows.count, sizeof *counts);
    char letters[BODY_MAX_CELLS];
    struct drawing drawing;
    struct body body;

    for (size_t i = 0; i < zoo->creatures.all.rows.count; i++)
        counts[zoo->creatures.plan_row[i]]++;
    for (size_t plan = 0; plan < zoo->plans.rows.count; plan++) {
        if (counts[plan] == 0)
            continue;
        zoo_plan_body(zoo, plan, &body);
        body_draw(&body, &drawing, letters);
        row_whole(row, world->now.tick);
        row_id(row, zoo->plans.species[plan]);
        row_whole(row, counts[plan]);
        row_text(row, drawing.cells);
        row_text(row, drawing.tuned);
        row_text(row, zoo->plans.mutation[plan]);
        row_end(row);
    }
    free(counts);
}

struct pile {
    double x, y;
    int64_t energy;
};

static int compare_piles(const void *first, const void *second)
{
    const struct pile *one = first, *other = second;

    if (one->y != other->y)
        return one->y < other->y ? -1 : 1;
    if (one->x != other->x)
        return one->x < other->x ? -1 : 1;
    return (one->energy > other->energy) - (one->energy < other->energy);
}

static void emit_piles(const struct world *world, struct row *row)
{
    const struct zoo *zoo = world->state;
    const size_t count = zoo->piles.rows.count;
    struct pile *piles = memory_zeroed(count, sizeof *piles);

    for (size_t i = 0; i < count; i++)
        piles[i] = (struct pile){ zoo->piles.x[i], zoo->piles.y[i], zoo->piles.energy[i] };
    qsort(piles, count, sizeof *piles, compare_piles);
    for (size_t i = 0; i < count; i++) {
        row_whole(row, world->now.tick);
        row_real(row, piles[i].x);
        row_real(row, piles[i].y);
        row_energy(row, piles[i].energy);
        row_end(row);
    }
    free(piles);
}

const struct table_def zoo_tables[] = {
    { .name = "bodies",
      .help = "A body plan in use at a tick",
      .kind = TABLE_SAMPLED,
      .fields = FIELDS(body_fields),
      .emit = emit_bodies },
    { .name = "piles",
      .help = "A pile of manure at a tick",
      .kind = TABLE_SAMPLED,
      .fields = FIELDS(pile_fields),
      .emit = emit_piles },
};
