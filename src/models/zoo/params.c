#include "models/zoo/params.h"

#include <stdio.h>

#include "base/maths.h"
#include "base/text.h"

/* The most units of energy in a world. With more, a few ticks' flows could overflow the books. */
static const double most_energy = 1e14;
/* The most cells in sight of one cell. Each pair costs time, so more would make a tick too slow. */
static const double most_in_sight = 4000;

#define ZOO struct zoo_params

/* clang-format off */
#define CELLS_HELP "The body, in rows parted by /: D dragger, N manure sensor, E prey sensor, " \
    "G manure consumer, T prey consumer, H hybrid, . a gap"
#define TUNED_HELP "Other cells: a small letter and its abilities D N E G T, " \
    "as in: a 0.5 0.5 0 0 0; b 0 0 0.3 0 0.7"

const struct param zoo_genome_params[] = {
    { .name = "cells", TEXT(struct drawing, cells), .cells = standard_cells, .initial_text = "H",
      .help = CELLS_HELP },
    { .name = "tuned", TEXT(struct drawing, tuned), .initial_text = "", .help = TUNED_HELP },
};

static const struct param founder_params[] = {
    { .name = "name", TEXT(struct zoo_founder, name), .help = "What its species is called" },
    { .name = "founders", WHOLE(struct zoo_founder, count), .min = 0, .max = 1e6, .initial = 2,
      .unit = "creatures", .help = "How many there are at tick 0" },
    { .name = "cells", TEXT(struct zoo_founder, drawing.cells), .cells = standard_cells,
      .initial_text = "", .help = CELLS_HELP },
    { .name = "tuned", TEXT(struct zoo_founder, drawing.tuned), .initial_text = "",
      .help = TUNED_HELP },
};

static const struct param_table founder_table = PARAM_TABLE(struct zoo_founder, founder_params);

static const struct zoo_founder first_founders[] = {
    { "Amoebe", 2, { "H", "" } },
    { "Manure-Duck", 2, { "D / . N G / D", "" } },
    { "Cannibal-Rabbit", 2, { "T T / . E / D D", "" } },
    { "Blind-Lobster", 2, { "T / D / N G / D / T", "" } },
    { "Bulldozer", 2, { "E E / D T D / G T / D G D / N N", "" } },
    { "Super-Carnivore", 0, { "D T / T E T / T T", "" } },
    { "Simple-Mind", 0, { "N / G D", "" } },
};

const struct param zoo_param_list[] = {
    { .name = "world.width", REAL(ZOO, width), .min = 100, .max = 200000, .initial = 1600,
      .unit = "length", .help = "The width of the walled field" },
    { .name = "world.height", REAL(ZOO, height), .min = 100, .max = 200000, .initial = 875,
      .unit = "length", .help = "The height of the walled field" },
    { .name = "world.time_step", REAL(ZOO, time_step), .min = 0.001, .max = 1, .initial = 0.1,
      .live = true, .unit = "time/tick", .help = "How long a tick is" },
    { .name = "world.friction", REAL(ZOO, friction), .min = 0, .max = 1, .initial = 0.95,
      .live = true, .unit = "share", .help = "The speed and spin that a body keeps each tick" },
    { .name = "manure.piles", WHOLE(ZOO, piles), .min = 0, .max = 1e6, .initial = 206,
      .unit = "piles", .help = "Piles at tick 0; while there are fewer, new ones appear" },
    { .name = "manure.energy", REAL(ZOO, pile_energy), .min = 1, .max = 1e8, .initial = 1e6,
      .unit = "energy", .help = "What each pile holds at tick 0" },
    { .name = "cell.diameter", REAL(ZOO, diameter), .min = 1, .max = 100, .initial = 12,
      .unit = "length", .help = "The size of a cell, which is the unit of every range" },
    { .name = "cell.mass", REAL(ZOO, mass), .min = 0.01, .max = 100, .initial = 1,
      .live = true, .unit = "mass", .help = "The mass of a cell" },
    { .name = "cell.upkeep", REAL(ZOO, upkeep), .min = 0, .max = 1e8, .initial = 5000,
      .live = true, .unit = "energy/time", .help = "What a cell costs to keep alive" },
    { .name = "cell.minimum_energy", REAL(ZOO, minimum_energy), .min = 1, .max = 1e8,
      .initial = 250000, .live = true, .unit = "energy", .help = "With less a cell, a body dies" },
    { .name = "cell.split_energy", REAL(ZOO, split_energy), .min = 2, .max = 1e8, .initial = 1e6,
      .live = true, .unit = "energy", .help = "With more a cell, a body splits in two" },
    { .name = "cell.founder_energy", REAL(ZOO, founder_energy), .min = 1, .max = 1e8,
      .initial = 900000, .live = true, .founders_only = true, .unit = "energy",
      .help = "What each cell of a founder or a released body starts with" },
    { .name = "move.cost", REAL(ZOO, move_cost), .min = 0, .max = 1e6, .initial = 1,
      .live = true, .unit = "factor", .help = "The price of a change of velocity" },
    { .name = "move.max_force", REAL(ZOO, max_force), .min = 0, .max = 1e4, .initial = 50,
      .live = true, .unit = "force", .help = "The most that one dragger can pull" },
    { .name = "move.least_kick", REAL(ZOO, least_kick), .min = 0, .max = 1000, .initial = 2,
      .live = true, .unit = "length/time", .help = "The least kick that parts two halves" },
    { .name = "move.most_kick", REAL(ZOO, most_kick), .min = 0, .max = 1000, .initial = 21,
      .live = true, .unit = "length/time", .help = "The greatest such kick" },
    { .name = "sense.range", REAL(ZOO, sense_range), .min = 0, .max = 1000, .initial = 20,
      .live = true, .unit = "cells", .help = "How far a sensor reaches" },
    { .name = "sense.prey", REAL(ZOO, prey_weight), .min = 0, .max = 1e4, .initial = 50,
      .live = true, .unit = "force", .help = "How strongly the energy of other cells attracts" },
    { .name = "sense.threat", REAL(ZOO, threat_weight), .min = 0, .max = 1e4, .initial = 80,
      .live = true, .unit = "force", .help = "How strongly prey consumers repel" },
    { .name = "sense.manure", REAL(ZOO, manure_weight), .min = 0, .max = 1e4, .initial = 70,
      .live = true, .unit = "force", .help = "How strongly manure attracts" },
    { .name = "eat.range", REAL(ZOO, eat_range), .min = 0, .max = 1000, .initial = 5,
      .live = true, .unit = "cells", .help = "How far a consumer reaches" },
    { .name = "eat.prey_rate", REAL(ZOO, prey_rate), .min = 0, .max = 1e8, .initial = 10000,
      .live = true, .unit = "energy/time", .help = "What a consumer takes from a cell it touches" },
    { .name = "eat.manure_rate", REAL(ZOO, manure_rate), .min = 0, .max = 1e8, .initial = 100000,
      .live = true, .unit = "energy/time", .help = "What a consumer takes from a pile it touches" },
    { .name = "mutation.rate", REAL(ZOO, mutation_rate), .min = 0, .max = 1, .initial = 0.3,
      .live = true, .unit = "chance", .help = "That a child gains, loses or retunes a cell" },
    { .name = "mutation.step", REAL(ZOO, mutation_step), .min = 0, .max = 1, .initial = 0.4,
      .live = true, .unit = "ability", .help = "The most by which an ability is retuned" },
    { .name = "bodies", LIST(ZOO, founders, founder_count, &founder_table),
      .initial_groups = first_founders, .initial_count = COUNT_OF(first_founders),
      .help = "The body plans that the world starts with" },
};
/* clang-format on */

bool zoo_check_load(const struct zoo_params *params, double cells, double energy,
                    struct error *error)
{
    const double reach = maths_max(params->sense_range, params->eat_range) * params->diameter;
    const double seen = maths_min(MATHS_PI * reach * reach / (params->width * params->height), 1);
    const double in_sight = seen * maths_max(cells, 2 * energy / params->split_energy);

    if (energy > most_energy)
        return error_at_key(error, "manure.energy",
                            "the world would hold %.3g units of energy; the most is %g", energy,
                            most_energy);
    if (in_sight > most_in_sight)
        return error_at_key(error, "cell.split_energy",
                            "the world has energy for %.0f cells in sight of each other, and %g is "
                            "the most; give it less energy or more room, or raise "
                            "cell.split_energy",
                            in_sight, most_in_sight);
    return true;
}

bool zoo_check(const void *values, struct error *error)
{
    const struct zoo_params *params = values;
    struct body body;
    double cells = 0;

    if (params->minimum_energy >= params->split_energy)
        return error_at_key(error, "cell.minimum_energy",
                            "cell.minimum_energy is %g; it must be below cell.split_energy, %g",
                            params->minimum_energy, params->split_energy);
    if (params->least_kick > params->most_kick)
        return error_at_key(error, "move.least_kick",
                            "move.least_kick is %g; it must not pass move.most_kick, %g",
                            params->least_kick, params->most_kick);
    if (params->founder_count == 0)
        return error_at_key(error, "bodies", "the list of bodies is empty; give at least one");
    for (size_t i = 0; i < params->founder_count; i++) {
        const struct zoo_founder *founder = &params->founders[i];

        if (!body_read(&body, &founder->drawing, error)) {
            char key[PARAM_KEY_SIZE];

            snprintf(key, sizeof key, "bodies.%s.%.8s", founder->name, error->key);
            text_copy(error->key, sizeof error->key, key);
            return error_prefix(error, "%s: ", founder->name);
        }
        cells += (double)founder->count * (double)body.count;
    }
    return zoo_check_load(
        params, cells, (double)params->piles * params->pile_energy + cells * params->founder_energy,
        error);
}

/* Whether some founder has a cell with this ability, or a mutation could give it one. */
static bool can_occur(const struct zoo_params *params, enum ability ability)
{
    struct error refused;
    struct body body;

    for (size_t i = 0; params->mutation_rate == 0 && i < params->founder_count; i++) {
        if (params->founders[i].count == 0 ||
            !body_read(&body, &params->founders[i].drawing, &refused))
            continue;
        for (size_t cell = 0; cell < body.count; cell++)
            if (body.cells[cell].abilities[ability] > 0)
                return true;
    }
    return params->mutation_rate > 0;
}

static const char *why_founder_inert(const struct zoo_founder *founder,
                                     const struct setting *setting)
{
    if (setting_is(setting, "name") || setting_is(setting, "founders"))
        return NULL;
    if (founder->count == 0)
        return "that body has no founders";
    return setting_is(setting, "tuned") ? drawing_why_tuning_inert(&founder->drawing) : NULL;
}

static bool only_steers(const struct setting *setting)
{
    return setting_is(setting, "sense.range") || setting_is(setting, "sense.prey") ||
           setting_is(setting, "sense.threat") || setting_is(setting, "sense.manure") ||
           setting_is(setting, "move.cost");
}

const char *zoo_why_inert(const void *values, const struct setting *setting)
{
    const struct zoo_params *params = values;

    if (setting->list)
        return why_founder_inert(&params->founders[setting->group], setting);
    if (setting_is(setting, "mutation.step") && params->mutation_rate == 0)
        return "mutation.rate is 0";
    if (setting_is(setting, "manure.energy") && params->piles == 0)
        return "manure.piles is 0";
    if (only_steers(setting) && params->max_force == 0)
        return "move.max_force is 0, so no body can pull";
    return NULL;
}

const char *zoo_why_inert_unless_released(const void *values, const struct setting *setting)
{
    const struct zoo_params *params = values;
    const bool nose = can_occur(params, MANURE_SENSOR), eye = can_occur(params, PREY_SENSOR);
    const bool gut = can_occur(params, MANURE_CONSUMER), teeth = can_occur(params, PREY_CONSUMER);
    const bool steers = can_occur(params, DRAGGER) && (nose || eye);

    if (((only_steers(setting) || setting_is(setting, "move.max_force")) && !steers) ||
        (setting_is(setting, "sense.manure") && !nose) ||
        (setting_is(setting, "sense.prey") && !eye) ||
        (setting_is(setting, "sense.threat") && !teeth) ||
        (setting_is(setting, "eat.prey_rate") && !teeth) ||
        (setting_is(setting, "eat.manure_rate") && !gut) ||
        (setting_is(setting, "eat.range") && !gut && !teeth))
        return "no founder has the cells that it acts on, and mutation.rate is 0";
    return NULL;
}

struct extent zoo_extent(const void *values)
{
    const struct zoo_params *params = values;

    return (struct extent){ .width = params->width, .height = params->height };
}
