/* Seeds land, win vacant slots, find fathers and become plants. */
#include "models/planet/seeds.h"

enum { FATHER_TRIES = 8, SOIL_TICKS = 128, LANDINGS_IN_GRAIN = 512, SEEDLINGS_IN_GRAIN = 32 };

/* Against a seed that comes with dung. */
#define BURR_TRAMPLES 0.8

static void list_due_seeds(const struct world *world)
{
    const struct planet *planet = world->state;
    struct work *work = planet->work;

    for (uint32_t row = 0; row < planet->seeds.rows.count; row++) {
        if (planet->seeds.due_tick[row] <= world->now.tick)
            work->landings[work->landing_count++].seed = row;
    }
}

/* A seed whose carrier has died lands nowhere. */
static struct landing land_kept_seed(const struct world *world, uint32_t row, uint64_t key)
{
    const struct planet *planet = world->state;
    const struct planet_params *params = world->params;
    const struct seeds *seeds = &planet->seeds;
    struct random stream = random_stream(key, seeds->draw[row]);
    struct landing landing = { .mother = seeds->mother[row],
                               .draw = random_next(&stream),
                               .energy = seeds->energy[row],
                               .plant = NOBODY,
                               .seed = row,
                               .origin = seeds->origin[row],
                               .tile = seeds->tile[row],
                               .hardiness = seeds->hardiness[row],
                               .way = seeds->way[row] };

    if (seeds->carrier[row] != 0) {
        const size_t animal = planet_find_animal(planet, seeds->carrier[row]);

        landing.tile = animal == NO_ROW
                           ? NOBODY
                           : (uint32_t)land_tile(&planet->land, planet->animals.x[animal],
                                                 planet->animals.y[animal]);
        landing.tramples = random_chance(
            &stream, params->trample * (landing.way == DISPERSAL_FRUIT ? 1 : BURR_TRAMPLES));
    }
    return landing;
}

static bool can_root_on(const struct planet *planet, uint32_t tile)
{
    return tile != NOBODY && planet->plot_of_tile[tile] != NO_PLOT;
}

/* The weaker of a full plot's plants gives way. */
static void trample(struct world *world, size_t first)
{
    const struct planet *planet = world->state;
    const struct plants *plants = &planet->plants;

    if (plants->life.all.id[first] != 0 && plants->life.all.id[first + 1] != 0)
        plant_die(world, first + (plant_energy(plants, first + 1) < plant_energy(plants, first)),
                  CAUSE_TRAMPLED);
}

/* A seed whose mother has just been trampled goes with her. */
static bool is_orphan(const struct planet *planet, const struct landing *landing)
{
    return landing->plant != NOBODY && planet->plants.life.all.id[landing->plant] == 0;
}

/* Each seed that comes down where it has a chance claims that plot. */
static void land_some(void *context, size_t begin, size_t end, int worker)
{
    const struct world *world = context;
    const struct planet *planet = world->state;
    struct work *work = planet->work;
    const uint64_t *id = planet->plants.life.all.id, key = world_key(world, PURPOSE_ROOT);

    (void)worker;
    for (struct landing *each = &work->landings[begin]; each < &work->landings[end]; each++) {
        if (each->seed != NOBODY)
            *each = land_kept_seed(world, each->seed, key);
        if (can_root_on(planet, each->tile))
            FETCH(&id[(size_t)planet->plot_of_tile[each->tile] * PLOT_SLOTS]);
    }
    for (size_t i = begin; i < end; i++) {
        struct landing *landing = &work->landings[i];

        landing->slot = NOBODY;
        if (!can_root_on(planet, landing->tile))
            continue;
        const size_t first = (size_t)planet->plot_of_tile[landing->tile] * PLOT_SLOTS;
        /* A seed that tramples goes ahead of all that do not. */
        const uint64_t draw = landing->draw >> 1 | (uint64_t)!landing->tramples << 63;

        if (landing->tramples || id[first] == 0 || id[first + 1] == 0)
            claims_add_shared(&work->claims,
                              (struct claim){ .target = first, .draw = draw, .row = (uint32_t)i });
    }
}

/* Gives each landing a slot, or NOBODY. */
static void share_slots(struct world *world)
{
    const struct planet *planet = world->state;
    struct work *work = planet->work;
    const uint64_t *id = planet->plants.life.all.id;
    size_t slot = 0;

    work->claims.count = 0;
    world_share(world, work->landing_count, LANDINGS_IN_GRAIN, land_some, world);
    claims_sort(&work->claims);
    for (size_t i = 0; i < work->claims.count; i++) {
        const struct claim *claim = &work->claims.list[i];
        struct landing *landing = &work->landings[claim->row];

        if (claims_wins(&work->claims, i)) {
            slot = claim->target;
            if (landing->tramples)
                trample(world, slot);
        }
        while (slot < claim->target + PLOT_SLOTS && id[slot] != 0)
            slot++;
        if (slot < claim->target + PLOT_SLOTS)
            landing->slot = (uint32_t)slot++;
    }
}

/* Lists the winners in order of birth. The others wait in the soil, or are lost. */
static void sort_out(struct world *world)
{
    struct planet *planet = world->state;
    struct work *work = planet->work;

    work->claims.count = 0;
    for (size_t i = 0; i < work->landing_count; i++) {
        struct landing *landing = &work->landings[i];
        const bool orphan = is_orphan(planet, landing);

        if (landing->slot != NOBODY && !orphan) {
            claims_add(&work->claims, (struct claim){ .target = landing->mother,
                                                      .draw = landing->draw,
                                                      .row = (uint32_t)i });
        } else if (random_unit(random_mix(landing->draw)) < landing->hardiness && !orphan &&
                   can_root_on(planet, landing->tile)) {
            const size_t row =
                landing->seed != NOBODY ? landing->seed : seeds_keep(planet, landing);

            planet->seeds.carrier[row] = 0;
            planet->seeds.tile[row] = landing->tile;
            planet->seeds.due_tick[row] = world->now.tick + SOIL_TICKS;
            landing->seed = NOBODY;
        } else {
            ledger_book(&world->ledger, ACCOUNT_SEEDS, ACCOUNT_HEAT, landing->energy);
        }
    }
    claims_sort(&work->claims);
}

/* The first plant around the mother's place that can breed with her, or NOBODY. */
static uint32_t find_father(const struct world *world, const struct landing *landing, size_t mother,
                            struct random *stream)
{
    const struct planet *planet = world->state;
    const struct plants *plants = &planet->plants;
    const struct form *form = &plants->form[mother];

    if (random_chance(stream, form->selfing))
        return NOBODY;
    for (size_t attempt = 0; attempt < FATHER_TRIES; attempt++) {
        double dx, dy;

        random_scatter(stream, &dx, &dy);
        const uint32_t tile = seeds_tile_at(&planet->land, landing->origin, dx * form->pollen_range,
                                            dy * form->pollen_range);

        if (!can_root_on(planet, tile))
            continue;
        const uint32_t row =
            planet->plot_of_tile[tile] * PLOT_SLOTS + random_below(stream, PLOT_SLOTS);

        fetch_parent(&plants->life, row);
        fetch_bytes(&plants->life.kinship[row], sizeof *plants->life.kinship);
        const uint64_t id = plants->life.all.id[row];

        if (id != 0 && id != landing->mother &&
            kinship_can_breed(world->params, &plants->life.kinship[mother],
                              &plants->life.kinship[row]))
            return row;
    }
    return NOBODY;
}

static void develop(const struct world *world, size_t row, const struct heritage *heritage)
{
    struct planet *planet = world->state;
    double values[GENE_COUNT];

    organisms_inherit(&planet->plants.life, row, heritage);
    genome_express(world->params, heritage->genome, values);
    plant_develop(world->params, &planet->plants, row, values);
}

/* It writes only its own slot, which nobody reads while its id is 0. */
static void conceive(const struct world *world, struct landing *landing, uint64_t key)
{
    const struct planet *planet = world->state;
    const struct organisms *life = &planet->plants.life;
    struct random stream = random_stream(key, landing->draw);
    struct heritage heritage;
    struct parent mother;

    if (landing->seed == NOBODY) {
        mother = organisms_parent(life, landing->plant);
    } else {
        /* Its mother may be gone, so the slot stands in for her while a father is sought. */
        mother = (struct parent){ planet->seeds.genome[landing->seed],
                                  planet->seeds.markers[landing->seed] };
        genome_clone(&heritage, mother);
        develop(world, landing->slot, &heritage);
    }
    if (landing->way == DISPERSAL_RUNNER) {
        landing->father = NOBODY;
        genome_clone(&heritage, mother);
    } else {
        landing->father = find_father(
            world, landing, landing->seed == NOBODY ? landing->plant : landing->slot, &stream);
        genome_cross(&heritage, mother,
                     landing->father == NOBODY ? mother : organisms_parent(life, landing->father),
                     &stream);
    }
    genome_mutate(&heritage, world->params, &stream);
    develop(world, landing->slot, &heritage);
}

FETCHER fetch_landing(const struct planet *planet, const struct landing *landing)
{
    const struct organisms *life = &planet->plants.life;

    fetch_parent(life, landing->slot);
    if (landing->seed != NOBODY) {
        fetch_bytes(planet->seeds.genome[landing->seed], sizeof *planet->seeds.genome);
        return;
    }
    fetch_parent(life, landing->plant);
    fetch_bytes(&life->kinship[landing->plant], sizeof *life->kinship);
}

static void conceive_some(void *context, size_t begin, size_t end, int worker)
{
    const struct world *world = context;
    const struct work *work = ((const struct planet *)world->state)->work;
    const uint64_t key = world_key(world, PURPOSE_POLLINATE);

    (void)worker;
    for (size_t i = begin; i < end; i++) {
        if (i + 1 < end)
            fetch_landing(world->state, &work->landings[work->claims.list[i + 1].row]);
        conceive(world, &work->landings[work->claims.list[i].row], key);
    }
}

static struct birth pedigree(struct world *world, const struct landing *landing)
{
    struct planet *planet = world->state;
    struct organisms *life = &planet->plants.life;
    const struct seeds *seeds = &planet->seeds;
    const size_t father = landing->father == NOBODY ? NO_ROW : landing->father;

    if (landing->seed == NOBODY) {
        life->label[landing->slot] = life->label[landing->plant];
        return organism_conceive(&life->all, landing->plant, father);
    }
    const size_t home = (size_t)planet->plot_of_tile[landing->origin] * PLOT_SLOTS;

    for (size_t row = home; can_root_on(planet, landing->origin) && row < home + PLOT_SLOTS;
         row++) {
        if (life->all.id[row] == landing->mother) {
            life->label[landing->slot] = life->label[row];
            return organism_conceive(&life->all, row, father);
        }
    }
    struct birth birth = { .parent1 = landing->mother,
                           .generation = seeds->generation[landing->seed] + 1 };

    if (father != NO_ROW) {
        life->label[landing->slot] = life->label[father];
        life->all.offspring[father]++;
        birth.parent2 = life->all.id[father];
        birth.species = life->all.species[father];
    } else {
        life->label[landing->slot] = seeds->label[landing->seed];
        birth.species = observer_seed_species(world, seeds->species[landing->seed]);
    }
    return birth;
}

static void sprout(struct world *world, const struct landing *landing)
{
    struct planet *planet = world->state;
    struct plants *plants = &planet->plants;
    int64_t *counts = planet->counters.total;
    const size_t row = landing->slot;
    const bool selfed = landing->father == NOBODY && landing->way != DISPERSAL_RUNNER;
    const bool fails = selfed && random_unit(random_bits(landing->draw, 0)) >= SELFED_VIGOUR;
    int64_t energy = landing->energy;

    if (plants->life.kinship[row].rooted && !fails) {
        organism_born(world, &plants->life.all, row, pedigree(world, landing));
        plants->tissues[row][TISSUE_LEAF] = energy / 2;
        plants->tissues[row][TISSUE_ROOT] = energy - energy / 2;
        plants->arrival[row] = landing->way;
        counts[COUNTER_ROOTED + landing->way]++;
        counts[COUNTER_POLLINATIONS] += landing->father != NOBODY;
        counts[COUNTER_SELFINGS] += selfed;
        counts[COUNTER_SEEDS_WOKEN] +=
            landing->seed != NOBODY && planet->seeds.carrier[landing->seed] == 0;
    } else {
        rows_clear(&plants->life.all.rows, row);
        counts[COUNTER_MISFITS] += !fails;
        energy = 0;
    }
    ledger_book(&world->ledger, ACCOUNT_SEEDS, ACCOUNT_PLANTS, energy);
    ledger_book(&world->ledger, ACCOUNT_SEEDS, ACCOUNT_HEAT, landing->energy - energy);
}

void seeds_root(struct world *world)
{
    struct planet *planet = world->state;
    const struct work *work = planet->work;

    list_due_seeds(world);
    share_slots(world);
    sort_out(world);
    world_share(world, work->claims.count, SEEDLINGS_IN_GRAIN, conceive_some, world);
    for (size_t i = 0; i < work->claims.count; i++)
        sprout(world, &work->landings[work->claims.list[i].row]);
    /* Kept seeds were listed in order of row, so going backwards moves none that is yet to go. */
    for (size_t i = work->landing_count; i-- > 0;) {
        if (work->landings[i].seed != NOBODY)
            rows_remove(&planet->seeds.rows, work->landings[i].seed);
    }
}
