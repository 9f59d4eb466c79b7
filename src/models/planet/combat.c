/* Chases and strikes. They are few, so one thread settles them, by prey and then by lot. */
#include "models/planet/combat.h"

#include "models/planet/browse.h"

/* In tiles. */
#define STRIKE_REACH 1.0
#define CALL_REACH 5.0
#define ALLY_REACH 4.0
/* What each ally adds to the chance against alert prey. */
#define ALLY_BONUS 0.3
/* The ground leaves, in units of energy, that let camouflage half work. */
#define HALF_HIDDEN 4.0
/* In deep cover, camouflage times this is the chance that a still hunter goes unnoticed. */
#define AMBUSH_HIDES 1.5

enum { MOST_ALLIES = 8 };

struct pack {
    size_t count;
    int64_t force; /* In quanta, so that its sum is the same in any order. */
};

double combat_match(const struct planet_params *params, enum damage damage, enum covering covering)
{
    static const int8_t edge[DAMAGE_COUNT][COVERING_COUNT] = {
        [DAMAGE_PIERCING] = { 0, 1, -1 },
        [DAMAGE_SLASHING] = { 1, -1, 0 },
        [DAMAGE_BLUNT] = { -1, 0, 1 },
    };

    if (edge[damage][covering] == 0)
        return 1;
    return edge[damage][covering] > 0 ? params->advantage : 1 / params->advantage;
}

static double squared_distance(const struct planet *planet, size_t a, size_t b)
{
    const struct animals *animals = &planet->animals;

    return maths_square(maths_wrap_delta(animals->x[a] - animals->x[b], planet->land.width)) +
           maths_square(animals->y[a] - animals->y[b]);
}

static inline bool answers(const struct planet *planet, const struct planet_params *params,
                           int64_t tick, size_t caller, size_t row)
{
    const struct animals *animals = &planet->animals;
    const uint64_t *id = animals->life.all.id;
    const struct build *build = &animals->build[row];

    return kinship_eats_alike(params, animals->meat[caller], animals->meat[row]) && row != caller &&
           squared_distance(planet, caller, row) <= CALL_REACH * CALL_REACH &&
           animals->quarry[row] == 0 &&
           random_unit(random_bits(random_bits(id[caller], (uint64_t)tick), id[row])) <
               build->pack_hunting * build->meat_share &&
           animal_is_kin(params, animals, caller, row);
}

double combat_pack_mass(const struct planet *planet, const struct planet_params *params,
                        int64_t tick, size_t caller)
{
    const struct animals *animals = &planet->animals;
    struct grid_search search =
        grid_search(&planet->work->grid, animals->x[caller], animals->y[caller], CALL_REACH);
    int64_t body = 0;

    for (uint32_t row; grid_next(&search, &row);) {
        if (answers(planet, params, tick, caller, row))
            body += animals->body[row];
    }
    return energy_units(body) / BODY_ENERGY;
}

/*
 * The animals within a distance of one, in no fixed order. The grid is that of the start of the
 * tick, so it is asked for a wider square, by as far as any animal can go in a turn.
 */
static struct grid_search around(const struct planet *planet, size_t row, double reach)
{
    return grid_search(&planet->work->grid, planet->animals.x[row], planet->animals.y[row],
                       reach + ANIMAL_TURN * FASTEST_SPEED);
}

static void call_pack(const struct world *world, size_t caller, size_t prey)
{
    const struct planet *planet = world->state;
    const struct animals *animals = &planet->animals;
    struct grid_search search = around(planet, caller, CALL_REACH);

    for (uint32_t row; grid_next(&search, &row);) {
        if (row != prey && answers(planet, world->params, world->now.tick, caller, row) &&
            animal_fullness(animals, row) < animals->build[row].hungry_below) {
            animals->quarry[row] = animals->life.all.id[prey];
            animals->chase_turns[row] = 0;
            animals->ambushing[row] = false;
        }
    }
}

/* Those at hand that chase the same prey. After a kill, each has a share in the deed. */
static struct pack muster(const struct world *world, size_t hunter, size_t prey, bool killed)
{
    const struct planet *planet = world->state;
    const struct animals *animals = &planet->animals;
    struct grid_search search = around(planet, prey, ALLY_REACH);
    struct pack pack = { 0 };

    for (uint32_t row; grid_next(&search, &row);) {
        if (!kinship_eats_alike(world->params, animals->meat[hunter], animals->meat[row]) ||
            animals->quarry[row] != animals->life.all.id[prey] || row == hunter ||
            squared_distance(planet, row, prey) > ALLY_REACH * ALLY_REACH ||
            !animal_is_kin(world->params, animals, hunter, row))
            continue;
        pack.count++;
        pack.force += energy_quanta(combat_force(animals, row));
        if (killed)
            animal_note_deed(animals, row, DEED_PACK_KILLS);
    }
    return pack;
}

static void begin_chase(const struct world *world, const struct turn *turn, struct random *stream)
{
    struct planet *planet = world->state;
    const struct animals *animals = &planet->animals;
    const size_t hunter = turn->row, prey = turn->other;
    const size_t tile = land_tile(&planet->land, animals->x[prey], animals->y[prey]);
    const struct build *build = &animals->build[prey];
    const double cover = browse_cover(planet, turn->tile);
    const double hidden = animals->ambushing[hunter] *
                          maths_min(AMBUSH_HIDES * animals->build[hunter].camouflage, 1) * cover /
                          (cover + HALF_HIDDEN);
    const uint64_t trail = planet->ground.trail[tile];
    const bool in_herd = scent_is_there(trail, world->now.tick) &&
                         (trail & SCENT_MAKER) != build->own_scent &&
                         trail_is_kindred(build, scent_unpack(trail));
    const double alertness = maths_min(build->alertness * (1 + 0.3 * build->herding * in_herd), 1);

    animals->quarry[hunter] = animals->life.all.id[prey];
    animals->chase_turns[hunter] = 0;
    if (random_chance(stream, alertness * (1 - hidden)) &&
        animals->alert_tick[prey] < world->now.tick + ANIMAL_TURN)
        animals->alert_tick[prey] = world->now.tick + ANIMAL_TURN;
    if (turn->calls)
        call_pack(world, hunter, prey);
    planet->counters.total[COUNTER_CHASES]++;
}

static void run_at_prey(const struct world *world, struct turn *turn)
{
    const struct planet *planet = world->state;
    const struct animals *animals = &planet->animals;
    struct mind mind = { .planet = planet,
                         .params = world->params,
                         .worker = planet->work->workers,
                         .tick = world->now.tick };
    double dx, dy;

    mind_open(&mind, turn, 0);
    const double squared =
        mind_offset(&mind, animals->x[turn->other], animals->y[turn->other], &dx, &dy);

    walk_face(&mind, dx, dy);
    walk_ahead(&mind, maths_min(sqrt(squared), ANIMAL_TURN * mind.speed));
    mind_close(&mind);
}

static void slay(struct world *world, size_t hunter, size_t prey, bool alert, bool in_pack)
{
    struct planet *planet = world->state;
    const struct animals *animals = &planet->animals;
    const bool ambush = animals->ambushing[hunter] && !alert;

    animal_doom(planet, prey, CAUSE_KILLED);
    index_move(planet, hunter, animals->x[prey], animals->y[prey]);
    lineage_note_meal(world, animals->life.all.species[hunter], animals->life.all.species[prey]);
    animal_note_deed(animals, hunter, DEED_KILLS);
    if (ambush)
        animal_note_deed(animals, hunter, DEED_AMBUSH_KILLS);
    if (alert)
        animal_note_deed(animals, hunter, DEED_PURSUIT_KILLS);
    if (animals->build[prey].meat_share > 0.5)
        animal_note_deed(animals, hunter, DEED_HUNTER_KILLS);
    if (in_pack) {
        animal_note_deed(animals, hunter, DEED_PACK_KILLS);
        muster(world, hunter, prey, true);
    }
    planet->counters.total[COUNTER_AMBUSH_KILLS] += ambush;
    planet->counters.total[COUNTER_PACK_KILLS] += in_pack;
}

static void wound(const struct animals *animals, size_t row, double harm)
{
    animals->wound[row] = (float)maths_min(animals->wound[row] + harm, 1);
}

static void strike(struct world *world, size_t hunter, size_t prey, struct random *stream)
{
    struct planet *planet = world->state;
    const struct planet_params *params = world->params;
    const struct animals *animals = &planet->animals;
    const struct build *attacker = &animals->build[hunter], *victim = &animals->build[prey];
    const struct pack pack = muster(world, hunter, prey, false);
    const double force = combat_force(animals, hunter) + energy_units(pack.force);
    const double prevails = combat_overpowers(animals, force * (1 + animals->wound[prey]), prey);
    const bool alert = world->now.tick <= animals->alert_tick[prey];
    const double allies = (double)(pack.count < MOST_ALLIES ? pack.count : MOST_ALLIES);
    const double opening =
        alert ? params->pursuit * (1 + ALLY_BONUS * allies) *
                    combat_catches(animal_speed(animals, hunter), animal_speed(animals, prey))
              : params->surprise;
    double match[DAMAGE_COUNT] = { 0 }, total = 0;

    for (unsigned type = 0; type < DAMAGE_COUNT; type++) {
        for (unsigned covering = 0; covering < COVERING_COUNT; covering++)
            match[type] += attacker->damage[type] * victim->covering[covering] *
                           combat_match(params, type, covering);
        total += match[type];
    }
    planet->counters.total[COUNTER_STRIKES]++;
    animals->stage[hunter] = STAGE_STRIKE;
    if (random_chance(stream, total * prevails * opening)) {
        const double draw = random_uniform(stream) * total;

        planet->counters
            .total[COUNTER_KILLS + (draw >= match[0]) + (draw >= match[0] + match[1])]++;
        slay(world, hunter, prey, alert, pack.count > 0);
        return;
    }
    const double riposte =
        (victim->guard + victim->spines) * combat_force(animals, prey) / (force + 1e-9);

    wound(animals, prey, params->wounding * total * prevails * random_uniform(stream));
    wound(animals, hunter, params->wounding * maths_min(riposte, 1) * random_uniform(stream));
    animal_note_deed(animals, prey, DEED_WITHSTOOD);
}

void animal_end_chase(const struct world *world, size_t row)
{
    const struct planet *planet = world->state;
    const struct planet_params *params = world->params;

    planet->animals.quarry[row] = 0;
    planet->animals.hunt_tick[row] = world->now.tick + params->hunting_pause;
}

static void close_in(struct world *world, const struct turn *turn, struct random *stream)
{
    const struct planet *planet = world->state;
    const struct animals *animals = &planet->animals;
    const size_t hunter = turn->row, prey = turn->other;
    const bool over = animals->doom[hunter] != 0 || animals->doom[prey] != 0;

    if (!over && squared_distance(planet, hunter, prey) <= STRIKE_REACH * STRIKE_REACH &&
        !land_barrier_between(&planet->land, animals->x[hunter], animals->y[hunter],
                              animals->x[prey], animals->y[prey])) {
        strike(world, hunter, prey, stream);
    } else if (!over &&
               (float)++animals->chase_turns[hunter] < 3 + 4 * animals->build[hunter].stamina) {
        animals->threat_x[prey] = (float)animals->x[hunter];
        animals->threat_y[prey] = (float)animals->y[hunter];
        animals->threat_tick[prey] = world->now.tick + ANIMAL_TURN;
        return;
    }
    animal_end_chase(world, hunter);
}

FETCHER fetch_fighter(const struct animals *animals, size_t row)
{
    fetch_bytes(&animals->build[row], sizeof *animals->build);
    FETCH(&animals->alert_tick[row]);
    FETCH(&animals->hunt_tick[row]);
    FETCH(&animals->deeds[row]);
    FETCH(&animals->life.all.species[row]);
}

void animals_fight(struct world *world)
{
    struct planet *planet = world->state;
    struct work *work = planet->work;
    const struct claims *chases = &work->claims;

    claims_sort(&work->claims);
    for (size_t i = 0; i < chases->count; i++) {
        struct turn *turn = &work->turns[chases->list[i].row];
        struct random stream = { ~chases->list[i].lot };

        if (i + 1 < chases->count) {
            fetch_fighter(&planet->animals, work->turns[chases->list[i + 1].row].row);
            fetch_fighter(&planet->animals, work->turns[chases->list[i + 1].row].other);
        }

        if (turn->intent == INTENT_NEW_CHASE)
            begin_chase(world, turn, &stream);
        run_at_prey(world, turn);
    }
    for (size_t i = 0; i < chases->count; i++) {
        const struct turn *turn = &work->turns[chases->list[i].row];

        index_move(planet, turn->row, turn->x, turn->y);
    }
    for (size_t i = 0; i < chases->count; i++) {
        struct turn *turn = &work->turns[chases->list[i].row];
        struct random stream = { chases->list[i].lot };

        close_in(world, turn, &stream);
        animal_queue(world, chases->list[i].row);
    }
}
