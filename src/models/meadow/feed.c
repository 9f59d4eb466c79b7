/* How gullets are filled: from the ground, from plants and from prey. */
#include "models/meadow/meadow.h"

/* Shade is summed in whole numbers, of this many to a unit of area. */
#define AREA_QUANTA 65536.0

enum {
    TOUCH_BATCH = 64,
    BITES_PER_NOTE = 64, /* Bites are too many for the food web to count them all. */
};

void meadow_locate(struct world *world, size_t population)
{
    struct meadow *meadow = world->state;
    const struct spheres *it = meadow_spheres(world, population);
    struct spots *spots = &meadow->spots[population];
    double widest = 0;

    grid_build(&spots->grid, it->x, it->y, it->all.rows.count);
    for (size_t i = 0; i < it->all.rows.count; i++) {
        const uint32_t row = spots->grid.items[i];

        spots->list[i] =
            (struct spot){ it->x[row], it->y[row], it->radius[row], row, it->kind[row] };
        widest = maths_max(widest, it->radius[row]);
    }
    spots->widest = widest;
}

/* The plants of some kinds that overlap a disc, a batch at a time. */
struct touching {
    struct grid_search search;
    const struct spot *list;
    struct spot disc;
    uint64_t kinds;
    uint32_t skip_from, skip_to; /* Spots to leave out. */
    size_t count;
    const struct spot *found[TOUCH_BATCH];
};

static void touching_start(struct touching *touching, const struct meadow *meadow, struct spot disc,
                           uint64_t kinds)
{
    const struct spots *plants = &meadow->spots[MEADOW_PLANTS];

    touching->search = grid_search(&plants->grid, disc.x, disc.y, disc.radius + plants->widest);
    touching->list = plants->list;
    touching->disc = disc;
    touching->kinds = kinds;
    touching->skip_from = touching->skip_to = 0;
}

static uint32_t smaller(uint32_t a, uint32_t b)
{
    return a < b ? a : b;
}

static bool touching_next(struct touching *touching)
{
    struct grid_search *search = &touching->search;
    const struct spot disc = touching->disc;
    const uint64_t kinds = touching->kinds;
    size_t count = 0;

    while (count < TOUCH_BATCH && (search->at < search->end || grid_next_run(search))) {
        uint32_t from = search->at, to = search->end;

        if (from < touching->skip_from)
            to = smaller(to, touching->skip_from);
        else if (from < touching->skip_to)
            from = smaller(to, touching->skip_to);
        search->at = to = smaller(to, from + (uint32_t)(TOUCH_BATCH - count));
        /* No branch: whether two discs overlap cannot be predicted. */
        for (const struct spot *other = touching->list + from; other < touching->list + to;
             other++) {
            const double squared =
                maths_square(other->x - disc.x) + maths_square(other->y - disc.y);

            touching->found[count] = other;
            count += (size_t)(squared < maths_square(disc.radius + other->radius)) &
                     (kinds >> other->kind);
        }
    }
    touching->count = count;
    return count > 0;
}

static void swallow(struct spheres *it, size_t row, int64_t food, double assimilation)
{
    int64_t rest = food;

    it->gullet[row] += food;
    it->digestible[row] += energy_take(&rest, (int64_t)((double)food * assimilation + 0.5));
    it->all.intake[row] += food;
}

/*
 * Completes one plant's shade, where one thread has the spots from `begin` up to `end` and takes
 * them in order. A pair within that range is measured once, for both; the result is the same from
 * either side.
 */
static void gather_shade(struct meadow *meadow, size_t index, size_t begin, size_t end)
{
    const struct spot *plants = meadow->spots[MEADOW_PLANTS].list, plant = plants[index];
    struct shade own = meadow->shades[index], spare = { 0 };
    struct touching touching;

    touching_start(&touching, meadow, plant, meadow->niches[plant.kind].competitors);
    touching.skip_from = (uint32_t)begin;
    touching.skip_to = (uint32_t)index + 1;
    while (touching_next(&touching)) {
        for (size_t i = 0; i < touching.count; i++) {
            const struct spot *other = touching.found[i];
            const size_t at = (size_t)(other - plants);
            struct shade *its = at - begin < end - begin ? &meadow->shades[at] : &spare;
            const double x = plant.x - other->x, y = plant.y - other->y;
            const double distance = sqrt(x * x + y * y);
            const double cost =
                discs_shared(distance, plant.radius, other->radius) * (AREA_QUANTA / 2);
            const double weight = cost / maths_max(distance, 1e-9);
            const struct shade cast = { (int64_t)cost, (int64_t)(x * weight),
                                        (int64_t)(y * weight) };

            own.area += cast.area;
            own.away_x += cast.away_x;
            own.away_y += cast.away_y;
            its->area += cast.area;
            its->away_x -= cast.away_x;
            its->away_y -= cast.away_y;
        }
    }
    meadow->shades[index] = own;
}

static void turn_away(struct spheres *plants, size_t row, struct shade shade)
{
    const double x = (double)shade.away_x, y = (double)shade.away_y, length = sqrt(x * x + y * y);

    if (length > 0) {
        plants->heading_x[row] = x / length;
        plants->heading_y[row] = y / length;
    }
}

static int64_t take_yield(const struct world *world, struct spot plant, double shade)
{
    struct meadow *meadow = world->state;
    const struct meadow_params *params = world->params;
    const double *rates = meadow->niches[plant.kind].from_site;
    double fertile = 0, yield = 0, useful = 0;

    for (size_t i = 0; i < params->site_count; i++) {
        if (rates[i] < 0)
            continue;
        const double area = disc_in_rectangle(plant.x, plant.y, plant.radius, &meadow->sites[i]);
        fertile += area;
        yield += area * params->sites[i].yield;
        useful += area * params->sites[i].yield * rates[i];
    }
    fertile = maths_min(fertile, MATHS_PI * plant.radius * plant.radius);
    if (fertile <= shade || yield <= 0)
        return 0;
    const int64_t food = energy_quanta(yield * (1 - shade / fertile));
    swallow(&meadow->plants, plant.row, food, useful / yield);
    return food;
}

struct sunshine {
    const struct world *world;
    _Atomic int64_t taken;
};

static void bask(void *context, size_t begin, size_t end, int worker)
{
    struct sunshine *job = context;
    struct meadow *meadow = job->world->state;
    const struct spot *plants = meadow->spots[MEADOW_PLANTS].list;
    int64_t taken = 0;

    (void)worker;
    for (size_t i = begin; i < end; i++)
        meadow->shades[i] = (struct shade){ 0 };
    for (size_t i = begin; i < end; i++)
        gather_shade(meadow, i, begin, end);
    for (size_t i = begin; i < end; i++) {
        turn_away(&meadow->plants, plants[i].row, meadow->shades[i]);
        taken += take_yield(job->world, plants[i], (double)meadow->shades[i].area / AREA_QUANTA);
    }
    job->taken += taken;
}

void meadow_sun(struct world *world)
{
    struct sunshine job = { .world = world };

    meadow_locate(world, MEADOW_PLANTS);
    world_share(world, meadow_spheres(world, MEADOW_PLANTS)->all.rows.count, MEADOW_GRAIN, bask,
                &job);
    ledger_book(&world->ledger, MEADOW_GROUND, MEADOW_GULLETS, job.taken);
}

/* Breaks a tie between two rows that an animal could eat. */
static bool draws_first(const struct world *world, uint64_t eater, uint64_t one, uint64_t other)
{
    const uint64_t key = random_bits(world_key(world, MEADOW_DRAW_CHOICE), eater);

    return random_bits(key, one) < random_bits(key, other);
}

static void choose_plant(const struct world *world, size_t row)
{
    struct meadow *meadow = world->state;
    const struct meadow_params *params = world->params;
    struct spheres *it = &meadow->animals;
    const uint64_t *plant_ids = meadow->plants.all.id;
    const struct spot grazer = { it->x[row], it->y[row], it->radius[row], MEADOW_NOBODY, 0 };
    const struct spot *best = NULL;
    double most = 0;
    struct touching touching;

    touching_start(&touching, meadow, grazer, meadow->niches[it->kind[row]].grazes);
    while (touching_next(&touching)) {
        for (size_t i = 0; i < touching.count; i++) {
            const struct spot *plant = touching.found[i];
            const double distance =
                sqrt(maths_square(plant->x - grazer.x) + maths_square(plant->y - grazer.y));
            const double shared = discs_shared(distance, grazer.radius, plant->radius);

            if (shared > most || (shared == most && best &&
                                  draws_first(world, it->all.id[row], plant_ids[plant->row],
                                              plant_ids[best->row]))) {
                most = shared;
                best = plant;
            }
        }
    }
    if (best) {
        it->target[row] = best->row;
        it->amount[row] = params->kinds[it->kind[row]].bite * most * best->radius;
    }
}

static void choose_plants(void *context, size_t begin, size_t end, int worker)
{
    const struct world *world = context;
    struct meadow *meadow = world->state;
    struct spheres *it = &meadow->animals;

    (void)worker;
    for (size_t row = begin; row < end; row++) {
        it->target[row] = MEADOW_NOBODY;
        if (meadow->niches[it->kind[row]].grazes && it->wakes[row] <= world->now.tick)
            choose_plant(world, row);
    }
}

static int64_t bite_wanted(const struct spheres *animals, size_t row)
{
    /* More than any store holds, and still within range. */
    return energy_quanta(maths_min(animals->amount[row], 0x1p45));
}

static void bite(struct world *world, size_t row, uint64_t note_key)
{
    struct meadow *meadow = world->state;
    struct spheres *it = &meadow->animals, *plants = &meadow->plants;
    const uint32_t plant = it->target[row];
    const int64_t food = energy_take(&plants->volume[plant], bite_wanted(it, row));

    if (food == 0)
        return;
    plants->bitten[plant] = world->now.tick + 1;
    swallow(it, row, food, meadow->niches[it->kind[row]].from_kind[plants->kind[plant]]);
    ledger_book(&world->ledger, MEADOW_PLANTS, MEADOW_GULLETS, food);
    if (random_bits(note_key, it->all.id[row]) % BITES_PER_NOTE == 0)
        lineage_note_meal(world, it->all.species[row], plants->all.species[plant]);
}

/* Lots are drawn only over a plant that is too small for all who bite it. */
void meadow_graze(struct world *world)
{
    struct meadow *meadow = world->state;
    struct spheres *it = &meadow->animals, *plants = &meadow->plants;
    struct claims *contested = &meadow->claims;
    const uint32_t count = (uint32_t)it->all.rows.count;
    const uint64_t key = world_key(world, MEADOW_DRAW_CONTEST);
    const uint64_t note_key = world_key(world, MEADOW_DRAW_NOTE);

    world_share(world, count, MEADOW_GRAIN, choose_plants, world);
    for (uint32_t row = 0; row < count; row++)
        if (it->target[row] != MEADOW_NOBODY)
            plants->spare[it->target[row]] = plants->volume[it->target[row]];
    for (uint32_t row = 0; row < count; row++)
        if (it->target[row] != MEADOW_NOBODY)
            energy_take(&plants->spare[it->target[row]], bite_wanted(it, row));
    contested->count = 0;
    for (uint32_t row = 0; row < count; row++) {
        if (it->target[row] == MEADOW_NOBODY)
            continue;
        if (plants->spare[it->target[row]] > 0)
            bite(world, row, note_key);
        else
            claims_add(contested, (struct claim){ 0, random_bits(key, it->all.id[row]), row, 0 });
    }
    claims_sort(contested);
    for (size_t i = 0; i < contested->count; i++)
        bite(world, contested->list[i].row, note_key);
    for (uint32_t row = 0; row < count; row++)
        if (it->target[row] != MEADOW_NOBODY)
            plants->radius[it->target[row]] = sphere_radius(plants->volume[it->target[row]]);
}

const struct spot *meadow_nearest_prey(const struct world *world, size_t hunter, double reach,
                                       bool touching)
{
    const struct meadow *meadow = world->state;
    const struct spheres *it = &meadow->animals;
    const struct spots *spots = &meadow->spots[MEADOW_ANIMALS];
    const uint64_t hunts = meadow->niches[it->kind[hunter]].hunts, *ids = it->all.id;
    const double x = it->x[hunter], y = it->y[hunter], rim = touching ? 1 : 0;
    struct grid_search search = grid_search(&spots->grid, x, y, reach + rim * spots->widest);
    const struct spot *best = NULL;
    double least = INFINITY;

    for (; grid_next_run(&search); search.at = search.end) {
        for (uint32_t i = search.at; i < search.end; i++) {
            const struct spot *prey = &spots->list[i];
            const double squared = maths_square(prey->x - x) + maths_square(prey->y - y);

            if (!kind_among(hunts, prey->kind) ||
                squared >= maths_square(reach + rim * prey->radius) || prey->row == hunter)
                continue;
            if (!best || squared < least ||
                (squared == least &&
                 draws_first(world, ids[hunter], ids[prey->row], ids[best->row]))) {
                least = squared;
                best = prey;
            }
        }
    }
    return best;
}

static void choose_prey(void *context, size_t begin, size_t end, int worker)
{
    const struct world *world = context;
    struct meadow *meadow = world->state;
    struct spheres *it = &meadow->animals;

    (void)worker;
    for (size_t row = begin; row < end; row++) {
        const struct spot *prey = NULL;

        if (meadow->niches[it->kind[row]].hunts && it->wakes[row] <= world->now.tick)
            prey = meadow_nearest_prey(world, row, it->radius[row], true);
        it->target[row] = prey ? prey->row : MEADOW_NOBODY;
    }
}

/* Hunters strike in the order of their lots. One that has been killed by then does not. */
void meadow_hunt(struct world *world)
{
    struct meadow *meadow = world->state;
    const struct meadow_params *params = world->params;
    struct spheres *it = &meadow->animals;
    struct claims *strikes = &meadow->claims;
    const uint64_t key = world_key(world, MEADOW_DRAW_CONTEST);

    meadow_locate(world, MEADOW_ANIMALS);
    world_share(world, it->all.rows.count, MEADOW_GRAIN, choose_prey, world);
    strikes->count = 0;
    for (uint32_t row = 0; row < it->all.rows.count; row++)
        if (it->target[row] != MEADOW_NOBODY)
            claims_add(strikes, (struct claim){ 0, random_bits(key, it->all.id[row]), row, 0 });
    claims_sort(strikes);
    for (size_t i = 0; i < strikes->count; i++) {
        const uint32_t row = strikes->list[i].row, prey = it->target[row];

        if (it->volume[row] == 0 || it->volume[prey] == 0)
            continue;
        swallow(it, row, it->volume[prey], meadow->niches[it->kind[row]].from_kind[it->kind[prey]]);
        ledger_book(&world->ledger, MEADOW_ANIMALS, MEADOW_GULLETS, it->volume[prey]);
        it->volume[prey] = 0;
        it->wakes[row] = world->now.tick + params->kinds[it->kind[row]].sleep + 1;
        lineage_note_meal(world, it->all.species[row], it->all.species[prey]);
    }
    for (size_t row = it->all.rows.count; row-- > 0;)
        if (it->volume[row] == 0)
            meadow_bury(world, MEADOW_ANIMALS, row, MEADOW_EATEN);
}
