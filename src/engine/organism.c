#include "engine/organism.h"

#include <stdlib.h>

#include "base/text.h"
#include "engine/world.h"

const char *const diet_names[DIET_COUNT] = { "plant", "herbivore", "omnivore", "carnivore" };

bool diet_find(const char *name, enum diet *diet, struct error *error)
{
    struct suggestion nearest = { .typed = name };

    for (*diet = 0; *diet < DIET_COUNT; ++*diet) {
        if (text_same_name(name, diet_names[*diet]))
            return true;
        suggestion_offer(&nearest, diet_names[*diet]);
    }
    return error_input(error, "no such diet \"%s\"; %s", name,
                       suggestion_phrase(&nearest, "try plant, herbivore, omnivore or carnivore"));
}

struct organism organism_in(const struct world *world, const struct population *all, size_t row)
{
    struct organism organism = { .all = all, .row = row };

    while (world_population(world, organism.population) != all)
        organism.population++;
    return organism;
}

void organism_set_species(struct world *world, struct population *all, size_t row, uint32_t species)
{
    lineage_count(world, species, 1);
    lineage_count(world, all->species[row], -1);
    all->species[row] = species;
}

bool organism_next(const struct world *world, struct organism *organism)
{
    organism->row += organism->all != NULL;
    for (; organism->population < world->model->population_count; organism->population++) {
        organism->all = world_population(world, organism->population);
        for (; organism->row < organism->all->rows.count; organism->row++)
            if (organism_id(*organism) != 0)
                return true;
        organism->row = 0;
    }
    return false;
}

bool organism_find(const struct world *world, uint64_t id, struct organism *organism)
{
    for (size_t population = 0; id != 0 && population < world->model->population_count;
         population++) {
        const struct population *all = world_population(world, population);

        for (size_t row = 0; row < all->rows.count; row++) {
            if (all->id[row] == id) {
                *organism = (struct organism){ .all = all, .population = population, .row = row };
                return true;
            }
        }
    }
    return false;
}

struct organism *organisms_of_claims(const struct world *world, struct claims *claims,
                                     size_t *count)
{
    struct organism *organisms = memory_zeroed(claims->count, sizeof *organisms);

    claims_sort(claims);
    for (size_t i = 0; i < claims->count; i++)
        organisms[i] = (struct organism){ .all = world_population(world, claims->list[i].detail),
                                          .population = claims->list[i].detail,
                                          .row = claims->list[i].row };
    *count = claims->count;
    claims_free(claims);
    return organisms;
}

struct organism *organisms_by_id(const struct world *world, size_t *count)
{
    struct claims order = { 0 };

    for (struct organism each = { 0 }; organism_next(world, &each);)
        claims_add(&order, organism_claim(each, organism_id(each)));
    return organisms_of_claims(world, &order, count);
}

struct organism_view organism_view(const struct world *world, struct organism organism)
{
    struct organism_view view = { 0 };

    world->model->view(world, organism, &view);
    return view;
}

struct look organism_look(const struct world *world, struct organism organism,
                          const struct organism_view *view)
{
    const size_t row = lineage_row(&world->lineage, organism_species(organism));
    struct look look = { .glyph = '?', .ascii = '?', .colour = 0xffffff };

    if (row != NO_ROW)
        look = lineage_look(&world->lineage, row);
    if (view->look.glyph != 0) {
        look.glyph = view->look.glyph;
        look.ascii = view->look.ascii;
    }
    if (view->look.colour != 0)
        look.colour = view->look.colour;
    return look;
}
