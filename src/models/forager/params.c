#include "models/forager/params.h"

/* The most units of energy that the food of one tick may bring, so that the books cannot overflow
 * between two checks. */
static const double most_income = 1e10;

/* clang-format off */
const struct param forager_param_list[] = {
    { .name = "world.width", REAL(struct forager_params, width), .min = 10, .max = 1e5, .initial = 600,
      .unit = "length", .help = "The width of the field" },
    { .name = "world.height", REAL(struct forager_params, height), .min = 10, .max = 1e5, .initial = 400,
      .unit = "length", .help = "The height of the field" },
    { .name = "world.wrap", TRUTH(struct forager_params, wrap), .initial = true,
      .help = "Whether opposite edges join; if not, creatures bounce off walls" },
    { .name = "food.rate", REAL(struct forager_params, food_rate), .min = 0, .max = 1e5, .initial = 0.1,
      .unit = "items/tick", .help = "How much food appears, on average", .live = true },
    { .name = "food.energy", REAL(struct forager_params, food_energy), .min = 0, .max = 1e6, .initial = 500,
      .unit = "energy", .help = "What a new item holds", .live = true },
    { .name = "food.radius", REAL(struct forager_params, food_radius), .min = 0, .max = 1000, .initial = 1,
      .unit = "length", .help = "The radius of an item", .live = true },
    { .name = "creature.radius", REAL(struct forager_params, radius), .min = 0, .max = 1000, .initial = 3,
      .unit = "length", .help = "A creature eats what it touches", .live = true },
    { .name = "creature.speed", REAL(struct forager_params, speed), .min = 0, .max = 1000, .initial = 0.2,
      .unit = "length/tick", .help = "How far a creature moves", .live = true },
    { .name = "creature.turn_chance", REAL(struct forager_params, turn_chance), .min = 0, .max = 1, .initial = 0.05,
      .unit = "1/tick", .help = "The chance that it turns", .live = true },
    { .name = "creature.turn_angle", REAL(struct forager_params, turn_angle), .min = 0, .max = 3.1416, .initial = 0.5,
      .unit = "rad", .help = "The largest turn, either way", .live = true },
    { .name = "creature.metabolism", REAL(struct forager_params, metabolism), .min = 0, .max = 1e6, .initial = 1,
      .unit = "energy/tick", .help = "The cost of living; at 0 energy a creature dies", .live = true },
    { .name = "creature.split_energy", REAL(struct forager_params, split_energy), .min = 1, .max = 1e9, .initial = 1000,
      .unit = "energy", .help = "Above this, it splits into equal halves", .live = true },
    { .name = "creature.heritable_size", TRUTH(struct forager_params, heritable_size),
      .help = "Whether the gene size sets radius and speed, in place of the two settings" },
    { .name = "mutation.rate", REAL(struct forager_params, mutation_rate), .min = 0, .max = 1, .initial = 0.5,
      .unit = "1/birth", .help = "The chance that a heritable size changes", .live = true },
    { .name = "mutation.step", WHOLE(struct forager_params, mutation_step), .min = 0, .max = 99, .initial = 1,
      .help = "How far it then moves, up or down", .live = true },
    { .name = "start.creatures", WHOLE(struct forager_params, start_creatures), .min = 0, .max = 1e7, .initial = 10,
      .unit = "count", .help = "Creatures at tick 0" },
    { .name = "start.food", WHOLE(struct forager_params, start_food), .min = 0, .max = 1e7, .initial = 200,
      .unit = "items", .help = "Food at tick 0" },
    { .name = "start.energy", REAL(struct forager_params, start_energy), .min = 1, .max = 1e6, .initial = 500,
      .unit = "energy", .help = "What a founder or a released creature holds" },
};
/* clang-format on */

double forager_longest_reach(const struct forager_params *params)
{
    return params->food_radius + forager_radius(params, FORAGER_MAX_SIZE) +
           forager_speed(params, FORAGER_MIN_SIZE);
}

bool forager_check(const void *values, struct error *error)
{
    const struct forager_params *params = values;
    const double side = maths_min(params->width, params->height);
    const double opening = (double)params->start_food * params->food_energy +
                           (double)params->start_creatures * params->start_energy;

    if (2 * forager_longest_reach(params) >= side)
        return error_at_key(error, side == params->width ? "world.width" : "world.height",
                            "a creature's speed and radius and the food's radius add up to %g; "
                            "world.width and world.height must be more than twice that",
                            forager_longest_reach(params));
    if (params->food_rate * params->food_energy > most_income)
        return error_at_key(error, "food.rate",
                            "food.rate times food.energy is too large; the limit is %g",
                            most_income);
    if (opening > FORAGER_MAX_ENERGY / 2)
        return error_at_key(error, "start.energy",
                            "the world starts with too much energy; the limit is %g",
                            FORAGER_MAX_ENERGY / 2);
    return true;
}

const char *forager_why_inert(const void *values, const struct setting *setting)
{
    const struct forager_params *params = values;
    const bool mutation =
        setting_is(setting, "mutation.rate") || setting_is(setting, "mutation.step");
    const bool turning =
        setting_is(setting, "creature.turn_chance") || setting_is(setting, "creature.turn_angle");

    if (mutation && !params->heritable_size)
        return "size is the only gene, and creature.heritable_size is false";
    if (setting_is(setting, "mutation.rate") && params->mutation_step == 0)
        return "mutation.step is 0";
    if (setting_is(setting, "mutation.step") && params->mutation_rate == 0 &&
        params->mutation_step != 0)
        return "mutation.rate is 0";
    if ((setting_is(setting, "creature.radius") || setting_is(setting, "creature.speed")) &&
        params->heritable_size)
        return "creature.heritable_size is true, so the gene size sets radius and speed";
    if (turning && !params->heritable_size && params->speed == 0)
        return "creature.speed is 0";
    if (setting_is(setting, "creature.turn_chance") && params->turn_angle == 0)
        return "creature.turn_angle is 0";
    if (setting_is(setting, "creature.turn_angle") && params->turn_chance == 0 &&
        params->turn_angle != 0)
        return "creature.turn_chance is 0";
    if ((setting_is(setting, "food.energy") || setting_is(setting, "food.radius")) &&
        params->food_rate == 0 && params->start_food == 0)
        return "food.rate and start.food are 0";
    return NULL;
}

const char *forager_why_inert_unless_released(const void *values, const struct setting *setting)
{
    const struct forager_params *params = values;

    return setting_is(setting, "start.energy") && params->start_creatures == 0
               ? "start.creatures is 0, and none are released"
               : NULL;
}

struct extent forager_extent(const void *values)
{
    const struct forager_params *params = values;

    return (struct extent){ .width = params->width,
                            .height = params->height,
                            .wraps_x = params->wrap,
                            .wraps_y = params->wrap };
}
