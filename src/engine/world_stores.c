/* The engine's own stores, and the list of all of a world's. */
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
    { COLUMN("diet", struct lineage, diet, ROLE_RECORD) },
    { ARRAY_COLUMN("name", struct lineage, name, ROLE_RECORD) },
    { ARRAY_COLUMN("label", struct lineage, label, ROLE_RECORD) },
    { COLUMN("name_hash", struct lineage, name_hash, ROLE_CACHE) },
    { COLUMN("next_in_bucket", struct lineage, next_in_bucket, ROLE_CACHE) },
    { COLUMN("last_number", struct lineage, last_number, ROLE_CACHE) },
};

static const struct column food_web_columns[] = {
    { COLUMN("eater", struct food_web, eater, ROLE_RECORD) },
    { COLUMN("eaten", struct food_web, eaten, ROLE_RECORD) },
    { COLUMN("meals", struct food_web, meals, ROLE_RECORD) },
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
    return world->model->extent(world->params);
}
