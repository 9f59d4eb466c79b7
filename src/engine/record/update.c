#include "engine/record/update.h"

static void follow_deaths(struct world *world, size_t first_death)
{
    const size_t species_in_tree = world->lineage.rows.count;

    record_sort_deaths(world, first_death);
    trends_update(world, first_death);
    if (!lineage_end_empty_species(world))
        return;
    fossils_add_ended(world);
    if (world->lineage.rows.count < species_in_tree)
        fossils_index(world);
    food_web_follow_extinctions(world);
}

void record_after_tick(struct world *world, struct record_mark mark)
{
    const bool samples = world->now.tick % world->model->sample_every == 0;
    const bool period_starts = samples && world->now.tick % record_period(world) == 0;

    food_web_update(world, period_starts);
    follow_deaths(world, mark.deaths);
    trends_survey(world, period_starts);
    if (world->observers)
        life_events_tell_moves(world);
    if (samples || world->tally.species_made > mark.species)
        lineage_deal_letters(&world->lineage);
    if (!samples)
        return;
    series_sample(world);
    distributions_sample(world);
}

void record_after_intervention(struct world *world, struct record_mark mark)
{
    if (world->now.last_id > mark.last_id)
        organisms_deliver_founders(world, mark.last_id);
    follow_deaths(world, mark.deaths);
    lineage_deal_letters(&world->lineage);
    trends_survey(world, false);
    life_events_tell_moves(world);
}

bool record_after_load(struct world *world, struct error *error)
{
    if (!food_web_is_sound(&world->food_web) || !trends_are_sound(world) ||
        !distributions_are_sound(world) || !gene_names_match(world))
        return error_input(error, "the record of the species holds a value that is out of range");
    lineage_recover_fates(world);
    /* A save of 1.0 has no letters. */
    if (world->lineage.living_count > 0 && !world->lineage.letter[world->lineage.living[0]])
        lineage_deal_letters(&world->lineage);
    fossils_index(world);
    trends_update(world, world->deaths.rows.count);
    trends_survey(world, false);
    return true;
}
