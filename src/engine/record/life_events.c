#include "engine/record/life_events.h"

#include "engine/world.h"

const char *const life_event_names[LIFE_EVENT_KINDS] = {
    "born", "moved", "killed", "wounded", "escaped", "mated", "child", "died",
};

void observers_add(struct observer **first, struct observer *observer)
{
    observer->next = *first;
    *first = observer;
}

void observers_remove(struct observer **first, struct observer *observer)
{
    while (*first && *first != observer)
        first = &(*first)->next;
    if (*first)
        *first = observer->next;
}

struct life_event life_event_of(const struct world *world, enum life_event_kind kind,
                                struct organism organism)
{
    const struct organism_view view = organism_view(world, organism);

    return (struct life_event){
        .kind = kind,
        .tick = world->now.tick,
        .id = organism_id(organism),
        .x = view.x,
        .y = view.y,
        .habitat = habitat_name(world->model, habitat_at(world, view.x, view.y)),
    };
}

void life_events_tell(const struct world *world, struct organism organism,
                      const struct life_event *event)
{
    for (struct observer *each = world->observers; each; each = each->next) {
        if (each->follows != 0 && each->follows != event->id)
            continue;
        if (event->kind == LIFE_BORN)
            each->habitat = event->habitat;
        each->see(each->context, world, organism, event);
    }
}

void life_event_between(struct world *world, enum life_event_kind kind,
                        const struct population *all, size_t subject, size_t other)
{
    if (!world->observers)
        return;
    const struct organism organism = organism_in(world, all, subject);
    struct life_event event = life_event_of(world, kind, organism);

    event.other = all->id[other];
    event.other_species = all->species[other];
    life_events_tell(world, organism, &event);
}

bool observer_find(struct observer *observer, const struct world *world, struct organism *organism)
{
    struct organism *last = &observer->last_seen;

    if (observer->follows == 0 || observer->follows > world->now.last_id)
        return false;
    last->all = world_population(world, last->population);
    if ((last->row >= last->all->rows.count || organism_id(*last) != observer->follows) &&
        !organism_find(world, observer->follows, last))
        return false;
    *organism = *last;
    return true;
}

void life_events_tell_moves(const struct world *world)
{
    struct organism organism;

    for (struct observer *each = world->observers; each; each = each->next) {
        if (world->model->habitats.count == 0 || !observer_find(each, world, &organism))
            continue;
        const struct life_event event = life_event_of(world, LIFE_MOVED, organism);

        if (each->habitat && each->habitat != event.habitat)
            each->see(each->context, world, organism, &event);
        each->habitat = event.habitat;
    }
}
