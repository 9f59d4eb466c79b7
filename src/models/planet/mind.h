/*
 * An animal's turn. Its needs are scored, and the most pressing one tries its behaviours in order;
 * if none applies, the next need has its say. A behaviour writes only its own animal's row and
 * turn, and reads of others only what this phase leaves alone: place, body, build, kinship, quarry.
 */
#ifndef MODELS_PLANET_MIND_H
#define MODELS_PLANET_MIND_H

#include "models/planet/scent.h"
#include "models/planet/work.h"

/* What a turn's foraging on a tile would keep, in units of energy. */
struct forage {
    float leaf, fruit;
};

/* Units of energy that it would bite off a plot. */
struct browse {
    float bites[PLOT_SLOTS][FOOD_FRESH];
    float fruit_share; /* Of the fruit that it finds. */
};

struct mind {
    const struct planet *planet;
    const struct planet_params *params;
    struct worker *worker;
    int64_t tick;
    struct random stream;

    size_t row, tile;
    const struct build *build;
    struct turn *turn;
    struct walker walker;
    double x, y, mass, m34, fullness;
    double upkeep;  /* Of this turn. */
    double speed;   /* The most that it can do now, in tiles a tick. */
    size_t carcass; /* Once it has sniffed. */

    /* The step that it would take if it foraged, and the tile there, or NO_ROW beyond a pole. */
    size_t ahead;
    float gaze_x, gaze_y;

    /* Filled in when hunger has its say. */
    struct forage here;
    struct browse browse;
    unsigned appetite; /* A bit for each kind of meat that beats the foraging here. */

    /* What a behaviour leaves. */
    double walked, excess; /* Tiles, and tiles times their excess cost. */
    enum stage stage;
    bool on_path;

    bool heeds_alarm, has_sniffed, in_herd;
};

struct behaviour_def {
    const char *name;
    enum need need;
    /* False if it does not apply, and then it has not moved. */
    bool (*act)(struct mind *mind);
};

extern const struct behaviour_def behaviour_defs[BEHAVIOUR_COUNT];

bool behaviour_rest(struct mind *mind);
bool behaviour_flee(struct mind *mind);
bool behaviour_mate(struct mind *mind);
bool behaviour_drink(struct mind *mind);
bool behaviour_hunt(struct mind *mind);
bool behaviour_scavenge(struct mind *mind);
bool behaviour_wander(struct mind *mind);
bool behaviour_eat_fruit(struct mind *mind);
bool behaviour_graze(struct mind *mind);

/* Takes stock of the animal in `turn->row`. The first four members have been filled in. */
void mind_open(struct mind *mind, struct turn *turn, uint64_t key);
/* Fills in what the behaviours of hunger read. */
void mind_survey(struct mind *mind);
/* Pays for the way that it has walked, and leaves in its turn where it is and what it smells of. */
void mind_close(struct mind *mind);

/* The short way to a place, and the square of its length. */
static inline double mind_offset(const struct mind *mind, double x, double y, double *dx,
                                 double *dy)
{
    *dx = maths_wrap_delta(x - mind->x, mind->planet->land.width);
    *dy = y - mind->y;
    return *dx * *dx + *dy * *dy;
}

/* The tile at an offset from a place, or NO_ROW beyond a pole. */
static inline size_t mind_tile_at(const struct mind *mind, double dx, double dy)
{
    const struct land *land = &mind->planet->land;
    const double y = mind->y + dy;

    if (y < 0 || y >= land->height)
        return NO_ROW;
    return land_tile(land, maths_wrap(mind->x + dx, land->width), y);
}

/* What one turn's eating of a kind of meat would keep, if there were enough. */
static inline double mind_mouthful(const struct mind *mind, enum meat meat)
{
    return mind->params->mouthful * mind->m34 * mind->build->keeps[FOOD_FRESH + meat];
}

static inline double mind_forage(const struct mind *mind)
{
    return mind->here.leaf + mind->here.fruit;
}

/* Whether it digests meat better than plants, and the plants here would not keep it alive. */
static inline bool mind_lives_on_meat(const struct mind *mind)
{
    const float *keeps = mind->build->keeps;

    return maths_max(keeps[FOOD_FRESH], keeps[FOOD_ROTTEN]) >
               maths_max(keeps[FOOD_LEAF], keeps[FOOD_FRUIT]) &&
           mind_forage(mind) < mind->upkeep;
}

/* The meat on its tile that it would eat. */
enum meal scavenge_meal_here(const struct mind *mind);
/* Always true. */
bool scavenge_eat(struct mind *mind, enum meal meal);
/* The tile of a carcass that is worth walking to, or NO_ROW. */
size_t scavenge_find(struct mind *mind);

/* walk.c. None of these walks farther than one turn allows. */
/* Faces along an offset, unless it has no length. */
void walk_face(struct mind *mind, double dx, double dy);
/* Straight ahead. What it cannot enter stops it, and turns it by a right angle. */
void walk_ahead(struct mind *mind, double distance);
/* To a tile, by a route that it keeps from turn to turn. False if it finds none. */
bool walk_to(struct mind *mind, size_t goal, double distance);

/* trails.c */
/* The nearest of the eight directions to a heading. */
static inline unsigned trail_direction(float x, float y)
{
    static const uint8_t directions[3][3] = { { 5, 6, 7 }, { 4, 0, 0 }, { 3, 2, 1 } };
    const float sideways = 0.383F; /* The sine of a sixteenth of a turn. */

    return directions[1 + (y > sideways) - (y < -sideways)][1 + (x > sideways) - (x < -sideways)];
}

typedef bool trail_test(const struct mind *mind, struct scent scent, double strength);
/* Faces along the strongest trail nearby that it can smell and that passes the test. */
bool trail_face(struct mind *mind, trail_test *wanted);

/* Whether a scent is like the animal's own in diet, and in the main note of its signature. */
static inline bool trail_is_kindred(const struct build *build, struct scent scent)
{
    const struct scent own = scent_unpack(build->own_scent);

    return (scent.meat - own.meat + 3 <= 6) &
           ((scent.signature >> 8) - (own.signature >> 8) + 2 <= 4);
}

/* forage.c */
/* Picks the way that it would step. */
void forage_look(struct mind *mind);
/* One turn's foraging, for the two behaviours that live on plants. */
void forage_on(struct mind *mind);

#endif
