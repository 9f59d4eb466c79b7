/* The tables that every model has. */
#include <stdlib.h>

#include "engine/record/species_names.h"
#include "engine/table/table.h"
#include "engine/world.h"

enum { STATS, SPECIES, ORGANISMS, GENOMES, DEATHS, EVENTS, LEDGER };

static void offer_causes(struct name_search *search)
{
    for (size_t i = 0; i < search->model->cause_count; i++)
        name_search_offer(search, search->model->causes[i]);
    name_search_offer(search, CULLED_NAME);
}

static void offer_accounts(struct name_search *search)
{
    for (size_t i = 0; i < search->model->account_count; i++)
        name_search_offer(search, search->model->accounts[i].name);
}

/* clang-format off */
#define WHOLE_FIELD(field, its_unit, its_help) { .name = (field), .type = FIELD_WHOLE, .unit = (its_unit), .help = (its_help) }
#define REAL_FIELD(field, its_unit, its_help) { .name = (field), .type = FIELD_REAL, .unit = (its_unit), .help = (its_help) }
#define TEXT_FIELD(field, its_help) { .name = (field), .type = FIELD_TEXT, .help = (its_help) }
#define NAME_FIELD(field, its_help, ...) { .name = (field), .type = FIELD_TEXT, .help = (its_help), .names = __VA_ARGS__ }
#define TICK_FIELD WHOLE_FIELD("tick", "ticks", "When the row was taken")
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
    TEXT_FIELD("label", "Its name as it is written in export tree"),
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
        row_text(row, species_label(lineage->name[i], label));
        if (row_drop_if_unwanted(row))
            continue;
        if (world->model->species_row)
            world->model->species_row(world, lineage->id[i], row);
        row_end(row);
    }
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

static void emit_deaths(const struct world *world, struct row *row)
{
    const struct deaths *deaths = &world->deaths;
    const int64_t first_serial = world->tally.deaths - (int64_t)deaths->rows.count;

    for (size_t i = row->since > first_serial ? (size_t)(row->since - first_serial) : 0;
         i < deaths->rows.count; i++) {
        row_whole(row, deaths->tick[i]);
        row_id(row, deaths->id[i]);
        row_id(row, deaths->species[i]);
        row_id(row, deaths->parent1[i]);
        row_id(row, deaths->parent2[i]);
        row_whole(row, deaths->birth_tick[i]);
        row_text(row, record_cause_name(world, deaths->cause[i]));
        row_whole(row, deaths->offspring[i]);
        row_end(row);
    }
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

/* clang-format off */
const struct table_def common_tables[COMMON_TABLE_COUNT] = {
    [STATS] = { .name = "stats", .help = "Counts and totals of the whole world",
                .fields = FIELDS(stats_fields), .emit = emit_stats },
    [SPECIES] = { .name = "species", .help = "Each living species",
                  .fields = FIELDS(species_fields), .emit = emit_species },
    [ORGANISMS] = { .name = "organisms", .help = "Each living organism",
                    .fields = FIELDS(organism_fields), .each_organism = add_organism },
    [GENOMES] = { .name = "genomes", .help = "Each living organism's expressed genes",
                  .each_organism = add_traits },
    [DEATHS] = { .name = "deaths", .help = "Each organism that has died", .kind = TABLE_OCCURRENCES,
                 .vital_event = VITAL_DEATH, .fields = FIELDS(death_fields), .emit = emit_deaths },
    [EVENTS] = { .name = "events", .help = "Each speciation, extinction and intervention",
                 .kind = TABLE_OCCURRENCES, .fields = FIELDS(event_fields), .emit = emit_events },
    [LEDGER] = { .name = "ledger", .help = "Each flow of energy",
                 .fields = FIELDS(ledger_fields), .emit = emit_ledger },
};
/* clang-format on */

struct fields table_extension(const struct model *model, const struct table_def *def)
{
    if (def == &common_tables[STATS])
        return model->stats_fields;
    if (def == &common_tables[SPECIES])
        return model->species_fields;
    if (def == &common_tables[ORGANISMS])
        return model->organism_fields;
    return def == &common_tables[GENOMES] ? model->traits.fields : (struct fields){ 0 };
}

int64_t table_next_serial(const struct table *table, const struct world *world)
{
    return table->def == &common_tables[DEATHS] ? world->tally.deaths : world->tally.events;
}
