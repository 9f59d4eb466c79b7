#include "engine/record/life.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool comes_before(const struct life_event *a, const struct life_event *b)
{
    if (a->tick != b->tick)
        return a->tick < b->tick;
    return a->kind != b->kind ? a->kind < b->kind : a->other < b->other;
}

static void add_event(struct life *life, const struct life_event *event)
{
    size_t at = life->event_count;

    if (at >= LIFE_EVENTS_KEPT && event->kind != LIFE_CHILD && event->kind != LIFE_KILLED &&
        event->kind != LIFE_DIED) {
        life->left_out++;
        return;
    }
    if (!memory_reserve(&life->events, &life->event_capacity, ++life->event_count,
                        sizeof *life->events))
        memory_exhausted();
    for (; at > 0 && comes_before(event, &life->events[at - 1]); at--)
        life->events[at] = life->events[at - 1];
    life->events[at] = *event;
}

static void read_row(struct life *life, const struct world *world, struct organism organism)
{
    const struct population *all = organism.all;

    life->found = true;
    life->population = organism.population;
    life->birth_tick = all->birth_tick[organism.row];
    life->parent1 = all->parent1[organism.row];
    life->parent2 = all->parent2[organism.row];
    life->generation = all->generation[organism.row];
    life->species = organism_species(organism);
    life->view = organism_view(world, organism);
    if (world_gene_count(world) > 0)
        world->model->traits.values(world, organism, life->genes);
    world->model->genome.read(world, organism, life->genome);
}

static void see(void *context, const struct world *world, struct organism organism,
                const struct life_event *event)
{
    struct life *life = context;

    if (life->ended)
        return;
    if (event->kind == LIFE_BORN || event->kind == LIFE_DIED)
        read_row(life, world, organism);
    life->ended = event->kind == LIFE_DIED;
    add_event(life, event);
}

struct life *life_create(const struct model *model, uint64_t id)
{
    struct life *life = memory_zeroed(1, sizeof *life);

    life->id = id;
    life->genome = params_create(&model->genome.table);
    life->sheet = memory_zeroed(1, sizeof *life->sheet);
    life->observer = (struct observer){ .see = see, .context = life, .follows = id };
    return life;
}

void life_free(struct life *life)
{
    if (!life)
        return;
    free(life->genome);
    free(life->sheet);
    free(life->events);
    free(life);
}

static void start_unseen(struct life *life, const struct world *world, struct organism organism)
{
    struct life_event born = life_event_of(world, LIFE_BORN, organism);

    life->observer.habitat = born.habitat;
    born.tick = organism.all->birth_tick[organism.row];
    born.other = organism.all->parent1[organism.row];
    if (born.tick < world->now.tick) {
        life->known_from = world->now.tick;
        born.x = born.y = NAN;
        born.habitat = NULL;
    }
    add_event(life, &born);
}

void life_look(struct life *life, const struct world *world)
{
    struct organism organism;

    if (life->ended || !observer_find(&life->observer, world, &organism))
        return;
    if (!life->found)
        start_unseen(life, world, organism);
    read_row(life, world, organism);
    memset(life->sheet, 0, sizeof *life->sheet);
    world->model->describe(world, organism, life->sheet);
}

const struct life *life_observed_in(const struct world *world)
{
    for (const struct observer *each = world->observers; each; each = each->next)
        if (each->see == see)
            return each->context;
    return NULL;
}
