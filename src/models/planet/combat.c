/* Chases and strikes. One thread settles them, by prey and then by lot. */
#include "models/planet/combat.h"

#include "models/planet/browse.h"
#include "models/planet/packs.h"

/* In tiles. */
#define STRIKE_REACH 1.0
/* What each ally adds to the chance against alert prey. */
#define ALLY_BONUS 0.3
/* The ground leaves, in units of energy, that let camouflage half work. */
#define HALF_HIDDEN 1.0
/* In deep cover, camouflage times this is the chance that a still hunter goes unnoticed. */
#define AMBUSH_HIDES 1.5

enum { MOST_ALLIES = 8, CHASES_IN_GRAIN = 256 };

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
        pack_call(world, hunter, prey);
    planet->counters.total[COUNTER_CHASES]++;
}

static void run_at_prey(const struct world *world, struct worker *worker, struct turn *turn)
{
    const struct planet *planet = world->state;
    const struct animals *animals = &planet->animals;
    struct mind mind = {
        .planet = planet, .params = world->params, .worker = worker, .tick = world->now.tick
    };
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
        pack_muster(world, hunter, prey, true);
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
    const struct pack pack = pack_muster(world, hunter, prey, false);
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

    if (!over && combat_squared_distance(planet, hunter, prey) <= STRIKE_REACH * STRIKE_REACH &&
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

static struct turn *chaser(const struct work *work, size_t chase)
{
    return &work->turns[work->claims.list[chase].row];
}

FETCHER fetch_fighter(const struct animals *animals, size_t row)
{
    fetch_bytes(&animals->build[row], sizeof *animals->build);
    FETCH(&animals->x[row]);
    FETCH(&animals->y[row]);
    FETCH(&animals->body[row]);
    FETCH(&animals->wound[row]);
    FETCH(&animals->fatigue[row]);
    FETCH(&animals->alert_tick[row]);
    FETCH(&animals->deeds[row]);
    FETCH(&animals->life.all.species[row]);
}

/* Chases come in order of their prey's id, and so from all over the map. */
FETCHER fetch_chase(const struct planet *planet, size_t chase)
{
    const struct work *work = planet->work;

    if (chase + 1 < work->claims.count)
        FETCH(chaser(work, chase + 1));
    if (chase < work->claims.count) {
        fetch_fighter(&planet->animals, chaser(work, chase)->row);
        fetch_fighter(&planet->animals, chaser(work, chase)->other);
    }
}

static void run_some(void *context, size_t begin, size_t end, int worker)
{
    const struct world *world = context;
    const struct work *work = ((const struct planet *)world->state)->work;

    for (size_t i = begin; i < end; i++)
        run_at_prey(world, &work->workers[worker], chaser(work, i));
}

void animals_fight(struct world *world)
{
    struct planet *planet = world->state;
    const struct animals *animals = &planet->animals;
    struct work *work = planet->work;
    const struct claims *chases = &work->claims;

    if (chases->count == 0)
        return;
    claims_sort(&work->claims);
    for (size_t i = 0; i < chases->count; i++) {
        struct random stream = { ~chases->list[i].draw };

        fetch_chase(planet, i + 2);
        if (chaser(work, i)->intent == INTENT_NEW_CHASE)
            begin_chase(world, chaser(work, i), &stream);
    }
    world_share(world, chases->count, CHASES_IN_GRAIN, run_some, world);
    for (size_t i = 0; i < chases->count; i++)
        index_move(planet, chaser(work, i)->row, chaser(work, i)->x, chaser(work, i)->y);
    pack_index_pursuers(planet);
    for (size_t i = 0; i < chases->count; i++) {
        struct turn *turn = chaser(work, i);
        struct random stream = { chases->list[i].draw };

        fetch_chase(planet, i + 2);
        close_in(world, turn, &stream);
        turn->tile =
            (uint32_t)land_tile(&planet->land, animals->x[turn->row], animals->y[turn->row]);
        animal_queue(planet, chases->list[i].row);
    }
}
