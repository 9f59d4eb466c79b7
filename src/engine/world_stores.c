/* The engine's own stores, and the list of all of a world's. */
#include <math.h>

#include "engine/world.h"

/* clang-format off */
static const struct column now_columns[] = {
    { SINGLE("tick", struct now, tick, ROLE_STATE) },
    { SINGLE("seed", struct now, seed, ROLE_STATE) },
    { SINGLE("last_id", struct now, last_id, ROLE_STATE) },
};

static const struct column ledger_columns[] = {
    { SINGLE_ARRAY("opening", struct ledger, opening, ROLE_RECORD) },
    { SINGLE_ARRAY("flow", struct ledger, flow, ROLE_RECORD) },
};

static const struct column tally_columns[] = {
    { SINGLE("births", struct tally, births, ROLE_RECORD) },
    { SINGLE("deaths", struct tally, deaths, ROLE_RECORD) },
    { SINGLE("events", struct tally, events, ROLE_RECORD) },
    { SINGLE("alive", struct tally, alive, ROLE_RECORD) },
    { SINGLE("species_made", struct tally, species_made, ROLE_RECORD) },
    { SINGLE("actions_done", struct tally, actions_done, ROLE_RECORD) },
    { SINGLE("repeats_done", struct tally, repeats_done, ROLE_RECORD) },
};

static const struct column released_columns[] = {
    { COLUMN("source", struct released, source, ROLE_RECORD) },
    { COLUMN("kind", struct released, kind, ROLE_RECORD) },
    { COLUMN("species", struct released, species, ROLE_RECORD) },
};

static const struct column ongoing_columns[] = {
    { COLUMN("intervention", struct ongoing, intervention, ROLE_RECORD) },
    { COLUMN("is_ramp", struct ongoing, is_ramp, ROLE_RECORD) },
    { COLUMN("start_tick", struct ongoing, start_tick, ROLE_RECORD) },
    { COLUMN("next_tick", struct ongoing, next_tick, ROLE_RECORD) },
    { COLUMN("from", struct ongoing, from, ROLE_RECORD) },
    { COLUMN("times", struct ongoing, times, ROLE_RECORD) },
    { COLUMN("misses", struct ongoing, misses, ROLE_RECORD) },
    { COLUMN("affected", struct ongoing, affected, ROLE_RECORD) },
};

static const struct column lineage_columns[] = {
    { COLUMN("id", struct lineage, id, ROLE_RECORD) },
    { COLUMN("parent", struct lineage, parent, ROLE_RECORD) },
    { COLUMN("origin_tick", struct lineage, origin_tick, ROLE_RECORD) },
    { COLUMN("end_tick", struct lineage, end_tick, ROLE_RECORD) },
    { COLUMN("population", struct lineage, population, ROLE_RECORD) },
    { COLUMN("peak", struct lineage, peak, ROLE_RECORD) },
    { COLUMN("merged_into", struct lineage, merged_into, ROLE_RECORD), .initial = FATE_UNKNOWN },
    { COLUMN("diet", struct lineage, diet, ROLE_RECORD) },
    { COLUMN("letter", struct lineage, letter, ROLE_RECORD) },
    { ARRAY_COLUMN("name", struct lineage, name, ROLE_RECORD) },
    { ARRAY_COLUMN("label", struct lineage, label, ROLE_RECORD) },
    { COLUMN("fossil", struct lineage, fossil, ROLE_CACHE) },
    { COLUMN("name_hash", struct lineage, name_hash, ROLE_CACHE) },
    { COLUMN("next_in_bucket", struct lineage, next_in_bucket, ROLE_CACHE) },
    { COLUMN("last_number", struct lineage, last_number, ROLE_CACHE) },
};

static const struct column food_web_columns[] = {
    { COLUMN("eater", struct food_web, eater, ROLE_RECORD) },
    { COLUMN("eaten", struct food_web, eaten, ROLE_RECORD) },
    { COLUMN("kind", struct food_web, kind, ROLE_RECORD), .initial = FEEDING_PREDATION },
    { COLUMN("energy", struct food_web, energy, ROLE_RECORD) },
    { ARRAY_COLUMN("earlier", struct food_web, earlier, ROLE_RECORD) },
    { COLUMN("meals", struct food_web, kills, ROLE_RECORD) },
};

static const struct column event_columns[] = {
    { COLUMN("serial", struct events, serial, ROLE_RECORD) },
    { COLUMN("tick", struct events, tick, ROLE_RECORD) },
    { COLUMN("kind", struct events, kind, ROLE_RECORD) },
    { COLUMN("species", struct events, species, ROLE_RECORD) },
    { ARRAY_COLUMN("detail", struct events, detail, ROLE_RECORD) },
};

static const struct column death_columns[] = {
    { COLUMN("tick", struct deaths, tick, ROLE_RECORD) },
    { COLUMN("birth_tick", struct deaths, birth_tick, ROLE_RECORD) },
    { COLUMN("id", struct deaths, id, ROLE_RECORD) },
    { COLUMN("parent1", struct deaths, parent1, ROLE_RECORD) },
    { COLUMN("parent2", struct deaths, parent2, ROLE_RECORD) },
    { COLUMN("species", struct deaths, species, ROLE_RECORD) },
    { COLUMN("offspring", struct deaths, offspring, ROLE_RECORD) },
    { COLUMN("cause", struct deaths, cause, ROLE_RECORD) },
    { COLUMN("x", struct deaths, x, ROLE_RECORD), .initial = NAN },
    { COLUMN("y", struct deaths, y, ROLE_RECORD), .initial = NAN },
    { COLUMN("mass", struct deaths, mass, ROLE_RECORD), .initial = NAN },
    { COLUMN("killer", struct deaths, killer, ROLE_RECORD) },
    { COLUMN("killer_species", struct deaths, killer_species, ROLE_RECORD) },
    { COLUMN("genes_read", struct deaths, genes_read, ROLE_CACHE) },
};

static const struct column birth_columns[] = {
    { COLUMN("tick", struct births, tick, ROLE_RECORD) },
    { COLUMN("id", struct births, id, ROLE_RECORD) },
    { COLUMN("parent1", struct births, parent1, ROLE_RECORD) },
    { COLUMN("parent2", struct births, parent2, ROLE_RECORD) },
    { COLUMN("species", struct births, species, ROLE_RECORD) },
    { COLUMN("generation", struct births, generation, ROLE_RECORD) },
    { COLUMN("x", struct births, x, ROLE_RECORD) },
    { COLUMN("y", struct births, y, ROLE_RECORD) },
};

static const struct column gene_name_columns[] = {
    { ARRAY_COLUMN("name", struct gene_names, name, ROLE_RECORD) },
};

static const struct column trend_columns[] = {
    { COLUMN("species", struct trends, species, ROLE_RECORD) },
    { COLUMN("population", struct trends, population, ROLE_RECORD) },
    { COLUMN("one_in", struct trends, one_in, ROLE_RECORD) },
    { ARRAY_COLUMN("since", struct trends, since, ROLE_RECORD) },
    { COLUMN("later_deaths", struct trends, later_deaths, ROLE_RECORD) },
    { ARRAY_COLUMN("range", struct trends, range, ROLE_RECORD) },
    { ARRAY_COLUMN("sightings", struct trends, sightings, ROLE_RECORD) },
};

static const struct column gene_trend_columns[] = {
    { ARRAY_COLUMN("earlier", struct gene_trends, earlier, ROLE_RECORD) },
    { ARRAY_COLUMN("later", struct gene_trends, later, ROLE_RECORD) },
};

static const struct column toll_columns[] = {
    { COLUMN("species", struct tolls, species, ROLE_RECORD) },
    { COLUMN("killer", struct tolls, killer, ROLE_RECORD) },
    { COLUMN("cause", struct tolls, cause, ROLE_RECORD) },
    { ARRAY_COLUMN("deaths", struct tolls, deaths, ROLE_RECORD) },
};

static const struct column fossil_columns[] = {
    { COLUMN("species", struct fossils, species, ROLE_RECORD) },
    { COLUMN("since", struct fossils, since, ROLE_RECORD) },
    { ARRAY_COLUMN("deaths", struct fossils, deaths, ROLE_RECORD) },
    { COLUMN("killer", struct fossils, killer, ROLE_RECORD) },
    { COLUMN("killed", struct fossils, killed, ROLE_RECORD) },
    { COLUMN("habitat", struct fossils, habitat, ROLE_RECORD) },
    { ARRAY_COLUMN("range", struct fossils, range, ROLE_RECORD) },
};

static const struct column fossil_gene_columns[] = {
    { COLUMN("mean", struct fossil_genes, mean, ROLE_RECORD) },
    { COLUMN("known", struct fossil_genes, known, ROLE_RECORD) },
};

static const struct column distribution_columns[] = {
    { COLUMN("population", struct distributions, population, ROLE_RECORD) },
    { COLUMN("species", struct distributions, species, ROLE_RECORD) },
    { COLUMN("gene", struct distributions, gene, ROLE_RECORD) },
    { COLUMN("first_tick", struct distributions, first_tick, ROLE_RECORD) },
    { COLUMN("interval", struct distributions, interval, ROLE_RECORD) },
    { COLUMN("count", struct distributions, count, ROLE_RECORD) },
    { COLUMN("low", struct distributions, low, ROLE_RECORD) },
    { COLUMN("high", struct distributions, high, ROLE_RECORD) },
    { ARRAY_COLUMN("bins", struct distributions, bins, ROLE_RECORD) },
};

static const struct column series_columns[] = {
    { ARRAY_COLUMN("name", struct series_store, name, ROLE_RECORD) },
    { COLUMN("kind", struct series_store, kind, ROLE_RECORD) },
    { COLUMN("species", struct series_store, species, ROLE_RECORD) },
    { ARRAY_COLUMN("recent", struct series_store, recent, ROLE_RECORD) },
    { ARRAY_COLUMN("all", struct series_store, all, ROLE_RECORD) },
};

static const struct store_def engine_stores[] = {
    STORE("now", struct world, now, STORE_SINGLE, now_columns),
    STORE("ledger", struct world, ledger, STORE_SINGLE, ledger_columns),
    STORE("tally", struct world, tally, STORE_SINGLE, tally_columns),
    STORE("lineage", struct world, lineage, STORE_ARRAY, lineage_columns),
    STORE("food_web", struct world, food_web, STORE_ARRAY, food_web_columns),
    STORE("events", struct world, events, STORE_ARRAY, event_columns),
    STORE("deaths", struct world, deaths, STORE_ARRAY, death_columns),
    STORE("history", struct world, series, STORE_ARRAY, series_columns),
    STORE("ongoing", struct world, ongoing, STORE_ARRAY, ongoing_columns),
    STORE("births", struct world, births, STORE_ARRAY, birth_columns),
    STORE("gene_names", struct world, gene_names, STORE_ARRAY, gene_name_columns),
    STORE("trends", struct world, trends, STORE_ARRAY, trend_columns),
    STORE("gene_trends", struct world, gene_trends, STORE_ARRAY, gene_trend_columns),
    STORE("tolls", struct world, tolls, STORE_ARRAY, toll_columns),
    STORE("fossils", struct world, fossils, STORE_ARRAY, fossil_columns),
    STORE("fossil_genes", struct world, fossil_genes, STORE_ARRAY, fossil_gene_columns),
    STORE("distributions", struct world, distributions, STORE_ARRAY, distribution_columns),
    STORE("released", struct world, released, STORE_ARRAY, released_columns),
};
/* clang-format on */

static void *member_at(const void *holder, size_t offset)
{
    return (char *)holder + offset;
}

static void init_store(struct rows *rows, const struct store_def *def, const void *params)
{
    rows_init(rows, def);
    for (size_t i = 0; i < def->column_count; i++)
        if (def->columns[i].variable_width)
            rows->variable_width = def->columns[i].variable_width(params);
}

void world_init_stores(struct world *world)
{
    const struct model *model = world->model;

    for (size_t i = 0; i < COUNT_OF(engine_stores); i++)
        init_store(member_at(world, engine_stores[i].offset), &engine_stores[i], world->params);
    for (size_t i = 0; i < model->store_count; i++)
        init_store(member_at(world->state, model->stores[i].offset), &model->stores[i],
                   world->params);
}

struct rows *world_store(const struct world *world, size_t index)
{
    if (index < COUNT_OF(engine_stores))
        return member_at(world, engine_stores[index].offset);
    index -= COUNT_OF(engine_stores);
    return index < world->model->store_count
               ? member_at(world->state, world->model->stores[index].offset)
               : NULL;
}

struct population *world_population(const struct world *world, size_t index)
{
    return member_at(world->state, world->model->populations[index].offset);
}

uint64_t world_hash(const struct world *world)
{
    const struct rows *rows;
    uint64_t hash = 0;

    /* A store with no state is skipped, so that adding one to the record changes no hash. */
    for (size_t i = 0; (rows = world_store(world, i)) != NULL; i++) {
        const uint64_t of_store = rows_hash(rows);

        if (of_store != 0)
            hash = random_bits(random_mix(hash), of_store);
    }
    return hash;
}

struct extent world_extent(const struct world *world)
{
    struct extent extent = world->model->extent(world->params);

    if (world->model->wraps_x)
        extent.wraps_x = world->model->wraps_x(world->scenario);
    return extent;
}
