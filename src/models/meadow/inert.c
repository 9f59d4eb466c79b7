/* Which settings of a site or a species can have no effect, and why. */
#include <stdlib.h>

#include "models/meadow/params.h"

static const char *why_site_inert(const struct meadow_params *params, const struct niche *niches,
                                  const struct setting *setting)
{
    const struct meadow_site *site = &params->sites[setting->group];
    const struct rectangle bounds = meadow_site_bounds(params, setting->group);
    bool feeds = false;

    for (size_t kind = 0; kind < params->kind_count; kind++)
        feeds |= niches[kind].from_site[setting->group] >= 0;
    if (!feeds)
        return "no species eats what that site yields";
    if (setting_is(setting, "yield"))
        return bounds.right > bounds.left && bounds.bottom > bounds.top
                   ? NULL
                   : "no part of that site lies in the field";
    return site->yield == 0 && !setting_is(setting, "resource") ? "that site's yield is 0" : NULL;
}

static bool is_eaten(const struct meadow_params *params, const struct niche *niches, size_t kind)
{
    for (size_t eater = 0; eater < params->kind_count; eater++)
        if (niches[eater].from_kind[kind] >= 0)
            return true;
    return false;
}

static const char *why_behaviour_inert(const struct meadow_kind *kind, const struct niche *niche,
                                       const struct setting *setting)
{
    const bool steers = setting_is(setting, "veer") || setting_is(setting, "smell");

    if ((setting_is(setting, "speed") || setting_is(setting, "veer")) && niche->diet == DIET_PLANT)
        return "that species is a plant, and moves only by growing";
    if (setting_is(setting, "bite") && !niche->grazes)
        return "that species eats no plants";
    if ((setting_is(setting, "smell") || setting_is(setting, "sleep")) && !niche->hunts)
        return "that species does not hunt";
    return steers && kind->speed == 0 ? "that species' speed is 0" : NULL;
}

static const char *why_kind_inert(const struct meadow_params *params, const struct niche *niches,
                                  const struct setting *setting)
{
    const struct meadow_kind *kind = &params->kinds[setting->group];
    const struct niche *niche = &niches[setting->group];
    /* Without a founder_radius, the founders' sizes are drawn between two of the other radii. */
    const bool sizes_drawn = isnan(kind->founder_radius) && kind->founders > 0;

    if (setting_is(setting, "made_of") && !is_eaten(params, niches, setting->group))
        return "no species eats that";
    if (setting_is(setting, "tax_exponent") && kind->tax == 0)
        return "that species' tax is 0";
    if (setting_is(setting, "founder_radius") && kind->founders == 0)
        return "that species has no founders";
    if (!params->breeding &&
        ((setting_is(setting, "breeding_radius") && !sizes_drawn) ||
         (setting_is(setting, "child_radius") && (!sizes_drawn || niche->diet == DIET_PLANT))))
        return "world.breeding is false";
    return why_behaviour_inert(kind, niche, setting);
}

/* A group's name is only a label, and is not expected to act. */
static bool is_in_list(const struct setting *setting, size_t offset)
{
    return setting->list && setting->list->offset == offset && !setting_is(setting, "name");
}

const char *meadow_why_inert(const void *values, const struct setting *setting)
{
    const struct meadow_params *params = values;
    const bool of_site = is_in_list(setting, offsetof(struct meadow_params, sites));
    const char *reason = NULL;
    struct error refused;

    if (!of_site && !is_in_list(setting, offsetof(struct meadow_params, kinds)))
        return NULL;

    struct niche *niches = memory_zeroed(params->kind_count, sizeof *niches);
    if (meadow_find_niches(params, niches, &refused))
        reason = (of_site ? why_site_inert : why_kind_inert)(params, niches, setting);
    free(niches);
    return reason;
}

const char *meadow_why_inert_unless_released(const void *values, const struct setting *setting)
{
    const struct meadow_params *params = values;

    return is_in_list(setting, offsetof(struct meadow_params, kinds)) &&
                   !setting_is(setting, "founders") && params->kinds[setting->group].founders == 0
               ? "that species has no founders, and none are released"
               : NULL;
}
