#include "models/planet/state/counters.h"

#include "base/text.h"

/* clang-format off */
const struct counter_def counter_defs[COUNTER_COUNT] = {
    [COUNTER_DEATHS] =
    { "deaths_starved", "Animals that ran out of energy" },
    { "deaths_old_age", "Animals that reached the end of their lifespan" },
    { "deaths_killed", "Animals that a strike killed" },
    { "deaths_wounds", "Animals that died of wounds from fights, falls, thorns or toxin" },
    { "deaths_thirst", "Animals that ran out of water" },
    { "deaths_withered", "Plants whose root ran out" },
    { "deaths_plant_age", "Plants that died of age" },
    { "deaths_trampled", "Plants that gave way to a seedling" },
    { "deaths_drowned", "Animals and plants that a rising sea or lake covered" },
    [COUNTER_TURNS] =
    { "turns_rest", "Turns spent resting" },
    { "turns_flee", "Turns spent fleeing a hunter or an alarm" },
    { "turns_mate", "Turns spent finding a mate, or mating" },
    { "turns_drink", "Turns spent going to water, or drinking" },
    { "turns_hunt", "Turns spent tracking, stalking, chasing or eating prey" },
    { "turns_scavenge", "Turns spent going to carrion, or eating it" },
    { "turns_wander", "Turns spent roaming in search of food" },
    { "turns_eat_fruit", "Turns spent foraging where fruit gave more than leaves" },
    { "turns_graze", "Turns spent grazing" },
    [COUNTER_KILLS] =
    { "kills_piercing", "Kills by piercing" },
    { "kills_slashing", "Kills by slashing" },
    { "kills_blunt", "Kills by a blunt blow" },
    [COUNTER_ROOTED] =
    { "rooted_gravity", "Plants grown from a seed that fell" },
    { "rooted_wind", "Plants grown from a seed that the wind carried" },
    { "rooted_pod", "Plants grown from a seed that a pod threw" },
    { "rooted_runner", "Plants grown from a runner" },
    { "rooted_fruit", "Plants grown from a seed that rode in a gut" },
    { "rooted_burr", "Plants grown from a seed that rode on fur" },
    [COUNTER_DECISIONS] = { "decisions", "Turns that animals have taken" },
    [COUNTER_PATH_SEARCHES] = { "path_searches", "A* searches" },
    [COUNTER_PREY_TRAILS] = { "trails_to_prey", "Steps along the scent of prey" },
    [COUNTER_MATE_TRAILS] = { "trails_to_mates", "Steps along the scent of a possible mate" },
    [COUNTER_HERD_TRAILS] = { "trails_of_herd", "Steps along the scent of the herd" },
    [COUNTER_ALARMS] = { "alarms_heeded", "Flights from an alarm scent" },
    [COUNTER_CHASES] = { "chases", "Chases begun" },
    [COUNTER_STRIKES] = { "strikes", "Strikes at prey" },
    [COUNTER_AMBUSH_KILLS] = { "ambush_kills", "Kills of unwary prey by a hunter that had lain still" },
    [COUNTER_PACK_KILLS] = { "pack_kills", "Kills with the help of kin" },
    [COUNTER_WOUNDS_HEALED] = { "wounds_healed", "Times that an animal has healed fully" },
    [COUNTER_MATINGS] = { "matings", "Matings of two animals" },
    [COUNTER_POLLINATIONS] = { "pollinations", "Plants fathered by another plant's pollen" },
    [COUNTER_SELFINGS] = { "selfings", "Seedlings and litters whose mother was also their father" },
    [COUNTER_SEEDS_WOKEN] = { "seeds_woken", "Plants grown from a seed that had waited in the soil" },
    [COUNTER_MISFITS] = { "misfits", "Young that did not live: rooted ones of animals, and mobile ones of plants" },
    [COUNTER_POISONINGS] = { "poisonings", "Grazers hurt by toxin" },
    [COUNTER_PRICKS] = { "pricks", "Grazers hurt by thorns" },
    [COUNTER_FALLS] = { "falls", "Animals hurt on hard ground, or in water" },
    [COUNTER_HYBRID_DEATHS] = { "hybrid_deaths", "Young that did not live, as their parents were too unlike" },
};
/* clang-format on */

void counter_name(size_t counter, char name[NAME_SIZE])
{
    text_copy(name, NAME_SIZE, counter_defs[counter].name);
}

const char *counter_help(size_t counter)
{
    return counter_defs[counter].help;
}
