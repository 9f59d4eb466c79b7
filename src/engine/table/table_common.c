/* The tables that every model has. */
#include <stdlib.h>

#include "engine/record/species/species_names.h"
#include "engine/record/trophic_levels.h"
#include "engine/table/fields.h"
#include "engine/table/table_record.h"
#include "engine/world.h"

static void offer_accounts(struct name_search *search)
{
    for (size_t i = 0; i < search->model->account_count; i++)
        name_search_offer(search, search->model->accounts[i].name);
}

/* clang-format off */
#define PARENT_FIELDS \
    WHOLE_FIELD("parent1", "", "The id of its mother or only parent; empty for a founder"), \
    WHOLE_FIELD("parent2", "", "The id of its father, if it has one")

static const struct field stats_fields[] = {
    TICK_FIELD,
    WHOLE_FIELD("species", "count", "Living species"),
    WHOLE_FIELD("births", "count", "Births since tick 0, founders aside"),
    WHOLE_FIELD("deaths", "count", "Deaths since tick 0"),
    WHOLE_FIELD("energy_stored", "quanta", "Energy in the world, summed over every store"),
    WHOLE_FIELD("energy_in", "quanta", "Energy that has entered since tick 0"),
    WHOLE_FIELD("energy_out", "quanta", "Energy that has left since tick 0"),
};

static const struct field species_fields[] = {
    TICK_FIELD,
    WHOLE_FIELD("species", "", "The id of the species, which lasts"),
    NAME_FIELD("name", "Its name, unique in this world", { .of_species = true }),
    WHOLE_FIELD("parent", "", "The species that it split from; empty for a founder"),
    WHOLE_FIELD("origin_tick", "ticks", "When it arose"),
    WHOLE_FIELD("population", "count", "Its living members"),
    REAL_FIELD("biomass", "energy", "Their biomass together"),
    NAME_FIELD("diet", "plant, herbivore, omnivore or carnivore", NAMES(diet_names)),
};

/* Columns that are newer than 1.0 follow the model's, which so keep their places. */
static const struct field last_species_fields[] = {
    REAL_FIELD("trophic_level", "level", "1 for a plant; else 1 above the mean level of its recent food, cycles aside"),
    TEXT_FIELD("label", "Its name as it is written in export tree"),
};

static const struct field last_organism_fields[] = {
    WHOLE_FIELD("offspring", "count", "Its children so far, as either parent"),
    WHOLE_FIELD("kills", "count", "The organisms that it has killed"),
};

static const struct field organism_fields[] = {
    PARENT_FIELDS,
    WHOLE_FIELD("generation", "count", "The longest line of descent from a founder"),
    WHOLE_FIELD("age", "ticks", "Time since its birth"),
    REAL_FIELD("x", "length", "Its place, from the left edge"),
    REAL_FIELD("y", "length", "Its place, from the top edge"),
    REAL_FIELD("energy", "energy", "What it holds"),
};

static const struct field death_fields[] = {
    WHOLE_FIELD("tick", "ticks", "When it died"),
    WHOLE_FIELD("id", "", "The organism"),
    WHOLE_FIELD("species", "", "The id of its species"),
    PARENT_FIELDS,
    WHOLE_FIELD("birth_tick", "ticks", "When it was born"),
    NAME_FIELD("cause", "What it died of", { .offer = offer_causes }),
    WHOLE_FIELD("offspring", "count", "Its children over its whole life, as either parent"),
    REAL_FIELD("x", "length", "Where it died, from the left edge"),
    REAL_FIELD("y", "length", "Where it died, from the top edge"),
    WHOLE_FIELD("age", "ticks", "How long it lived"),
    REAL_FIELD("mass", "", "Its body: the planet's mass, the meadow's volume, the zoo's cells or the forager's size"),
    WHOLE_FIELD("killer", "", "The id of the organism that killed it, if one did"),
    WHOLE_FIELD("killer_species", "", "The id of the killer's species"),
};

static const struct field birth_fields[] = {
    WHOLE_FIELD("tick", "ticks", "When it was born, or was put into the world"),
    WHOLE_FIELD("id", "", "The organism"),
    WHOLE_FIELD("species", "", "The id of its species at birth"),
    PARENT_FIELDS,
    WHOLE_FIELD("generation", "count", "The longest line of descent from a founder"),
    REAL_FIELD("x", "length", "Where it was born, from the left edge"),
    REAL_FIELD("y", "length", "Where it was born, from the top edge"),
};

static const struct field event_fields[] = {
    WHOLE_FIELD("tick", "ticks", "When it happened"),
    NAME_FIELD("kind", "speciation, extinction, merger, intervention or climate", NAMES(event_kind_names)),
    WHOLE_FIELD("species", "", "The id of the species concerned, if any"),
    TEXT_FIELD("detail", "What happened, in words"),
};

static const struct field ledger_fields[] = {
    TICK_FIELD,
    NAME_FIELD("from", "The store or source that gave", { .offer = offer_accounts }),
    NAME_FIELD("to", "The store or sink that received", { .offer = offer_accounts }),
    WHOLE_FIELD("energy", "quanta", "The total that has flowed this way since tick 0"),
};
/* clang-format on */

void table_stats(const struct world *world, struct row *row)
{
    const struct energy_books books = world_energy(world);

    row->count = 0;
    row_whole(row, world->now.tick);
    row_whole(row, (int64_t)world->lineage.living_count);
    row_whole(row, world->tally.births);
    row_whole(row, world->tally.deaths);
    row_whole(row, books.stored);
    row_whole(row, books.in);
    row_whole(row, books.out);
    world->model->stats(world, row);
}

static void emit_stats(const struct world *world, struct row *row)
{
    table_stats(world, row);
    row_end(row);
}

/* The biomass of each row of the lineage, in quanta. Free the array. */
static int64_t *sum_biomass(const struct world *world)
{
    int64_t *biomass = memory_zeroed(world->lineage.rows.count, sizeof *biomass);

    for (struct organism each = { 0 }; organism_next(world, &each);) {
        const size_t row = lineage_row(&world->lineage, organism_species(each));

        if (row != NO_ROW)
            biomass[row] += organism_view(world, each).biomass;
    }
    return biomass;
}

static void emit_species(const struct world *world, struct row *row)
{
    const struct lineage *lineage = &world->lineage;
    int64_t *biomass = sum_biomass(world);
    double *levels = trophic_levels(world);

    for (size_t place = 0; place < lineage->living_count; place++) {
        const size_t i = lineage->living[place];
        char label[TIP_LABEL_SIZE];

        row_whole(row, world->now.tick);
        row_id(row, lineage->id[i]);
        row_text(row, lineage->name[i]);
        row_id(row, lineage->parent[i]);
        row_whole(row, lineage->origin_tick[i]);
        row_whole(row, lineage->population[i]);
        row_real(row, (double)biomass[i] / world->model->quanta);
        row_text(row, diet_names[lineage->diet[i]]);
        if (row_drop_if_unwanted(row))
            continue;
        if (world->model->species_row)
            world->model->species_row(world, lineage->id[i], row);
        row_decimals(row, levels[place], 4);
        row_text(row, species_label(lineage->name[i], label));
        row_end(row);
    }
    free(levels);
    free(biomass);
}

static void add_organism(const struct world *world, struct organism organism, struct row *row)
{
    const struct organism_view view = organism_view(world, organism);

    row_id(row, organism.all->parent1[organism.row]);
    row_id(row, organism.all->parent2[organism.row]);
    row_whole(row, organism.all->generation[organism.row]);
    row_whole(row, world->now.tick - organism.all->birth_tick[organism.row]);
    row_real(row, view.x);
    row_real(row, view.y);
    row_real(row, (double)view.energy / world->model->quanta);
    if (world->model->organism_row)
        world->model->organism_row(world, organism, row);
    row_whole(row, organism.all->offspring[organism.row]);
    if (organism.all->kills[organism.row] == KILLS_UNKNOWN)
        row_empty(row);
    else
        row_whole(row, organism.all->kills[organism.row]);
}

static void add_traits(const struct world *world, struct organism organism, struct row *row)
{
    const size_t count = world->genomes_table->column_count - ORGANISM_PREFIX_COLUMNS;
    double values[MAX_TRAITS];

    if (count == 0)
        return;
    world->model->traits.values(world, organism, values);
    for (size_t trait = 0; trait < count; trait++)
        row_real(row, values[trait]);
}

/* Of a store that keeps the latest of `total` occurrences. */
static size_t first_row_wanted(const struct rows *rows, int64_t total, const struct row *row)
{
    const int64_t first_serial = total - (int64_t)rows->count;

    return row->since > first_serial ? (size_t)(row->since - first_serial) : 0;
}

static int64_t next_birth(const struct world *world)
{
    return tally_ever_lived(&world->tally);
}

static void emit_births(const struct world *world, struct row *row)
{
    const struct births *births = &world->births;

    for (size_t i = first_row_wanted(&births->rows, next_birth(world), row); i < births->rows.count;
         i++) {
        row_whole(row, births->tick[i]);
        row_id(row, births->id[i]);
        row_id(row, births->species[i]);
        row_id(row, births->parent1[i]);
        row_id(row, births->parent2[i]);
        row_whole(row, births->generation[i]);
        row_real(row, births->x[i]);
        row_real(row, births->y[i]);
        row_end(row);
    }
}

static int64_t next_death(const struct world *world)
{
    return world->tally.deaths;
}

static void emit_deaths(const struct world *world, struct row *row)
{
    const struct deaths *deaths = &world->deaths;

    for (size_t i = first_row_wanted(&deaths->rows, next_death(world), row); i < deaths->rows.count;
         i++) {
        row_whole(row, deaths->tick[i]);
        row_id(row, deaths->id[i]);
        row_id(row, deaths->species[i]);
        row_id(row, deaths->parent1[i]);
        row_id(row, deaths->parent2[i]);
        row_whole(row, deaths->birth_tick[i]);
        row_text(row, record_cause_name(world, deaths->cause[i]));
        row_whole(row, deaths->offspring[i]);
        row_real(row, deaths->x[i]);
        row_real(row, deaths->y[i]);
        row_whole(row, deaths->tick[i] - deaths->birth_tick[i]);
        row_decimals(row, deaths->mass[i], 5);
        row_id(row, deaths->killer[i]);
        row_id(row, deaths->killer_species[i]);
        row_end(row);
    }
}

static int64_t next_event(const struct world *world)
{
    return world->tally.events;
}

static void emit_events(const struct world *world, struct row *row)
{
    const struct events *events = &world->events;
    size_t i = events->rows.count;

    while (i > 0 && events->serial[i - 1] >= row->since)
        i--;
    for (; i < events->rows.count; i++) {
        row_whole(row, events->tick[i]);
        row_text(row, event_kind_names[events->kind[i]]);
        row_id(row, events->species[i]);
        row_text(row, events->detail[i]);
        row_end(row);
    }
}

static void emit_ledger(const struct world *world, struct row *row)
{
    const struct model *model = world->model;

    for (size_t from = 0; from < model->account_count; from++) {
        for (size_t to = 0; to < model->account_count; to++) {
            if (ledger_flow(&world->ledger, from, to) == 0)
                continue;
            row_whole(row, world->now.tick);
            row_text(row, model->accounts[from].name);
            row_text(row, model->accounts[to].name);
            row_whole(row, ledger_flow(&world->ledger, from, to));
            row_end(row);
        }
    }
}

static void add_stats_columns(struct table *table)
{
    table_add_fields(table, table->model->stats_fields);
}

static void add_species_columns(struct table *table)
{
    table_add_fields(table, table->model->species_fields);
    table_add_fields(table, (struct fields)FIELDS(last_species_fields));
}

static void add_organism_columns(struct table *table)
{
    table_add_fields(table, table->model->organism_fields);
    table_add_fields(table, (struct fields)FIELDS(last_organism_fields));
}

static void add_gene_columns(struct table *table)
{
    table_add_fields(table, table->model->traits.fields);
}

/* clang-format off */
const struct table_def *const common_tables[COMMON_TABLE_COUNT] = {
    &(const struct table_def){ .name = "stats", .help = "Counts and totals of the whole world",
        .fields = FIELDS(stats_fields), .more_columns = add_stats_columns, .emit = emit_stats },
    &(const struct table_def){ .name = "species", .help = "Each living species",
        .fields = FIELDS(species_fields), .more_columns = add_species_columns, .emit = emit_species },
    &(const struct table_def){ .name = "organisms", .help = "Each living organism",
        .fields = FIELDS(organism_fields), .more_columns = add_organism_columns, .each_organism = add_organism },
    &(const struct table_def){ .name = "genomes", .help = "Each living organism's expressed genes",
        .more_columns = add_gene_columns, .each_organism = add_traits },
    &(const struct table_def){ .name = "births", .help = "Each organism that was born, or founded",
        .kind = TABLE_OCCURRENCES, .vital_event = VITAL_BIRTH, .next_serial = next_birth,
        .fields = FIELDS(birth_fields), .emit = emit_births },
    &(const struct table_def){ .name = "deaths", .help = "Each organism that has died",
        .kind = TABLE_OCCURRENCES, .vital_event = VITAL_DEATH, .next_serial = next_death,
        .fields = FIELDS(death_fields), .emit = emit_deaths },
    &(const struct table_def){ .name = "events", .help = "Each speciation, extinction and intervention",
        .kind = TABLE_OCCURRENCES, .next_serial = next_event,
        .fields = FIELDS(event_fields), .emit = emit_events },
    &(const struct table_def){ .name = "ledger", .help = "Each flow of energy",
        .fields = FIELDS(ledger_fields), .emit = emit_ledger },
    &foodweb_table,
    &changes_table,
    &fossils_table,
};
/* clang-format on */
