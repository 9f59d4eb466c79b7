/* Which species a new body plan belongs to. This is part of the record, so no rule reads it. */
#include <string.h>

#include "base/text.h"
#include "models/zoo/zoo.h"

/* A name is the first word of the parent's, and a second that is made from the plan: "Amoebe
 * kavuri". */
static void name_species(char name[NAME_SIZE], const char *parent, uint64_t signature)
{
    static const char consonants[] = "bdfgklmnprstvz", vowels[] = "aeiou";
    struct random stream = { signature };

    text_copy(name, NAME_SIZE / 2, parent);
    size_t length = strcspn(name, " ");
    name[length++] = ' ';
    for (int syllable = 0; syllable < 3; syllable++) {
        name[length++] = consonants[random_below(&stream, sizeof consonants - 1)];
        name[length++] = vowels[random_below(&stream, sizeof vowels - 1)];
    }
    name[length] = '\0';
}

void zoo_classify(struct world *world, size_t plan, uint32_t parent)
{
    struct zoo *zoo = world->state;
    struct plans *plans = &zoo->plans;
    const struct lineage *lineage = &world->lineage;
    const struct plan_shape *shape = &plans->shape[plan];
    uint32_t species = 0;

    for (size_t other = 0; other < plan && species != parent; other++) {
        if (plans->shape[other].signature != shape->signature)
            continue;
        const size_t row = lineage_row(lineage, plans->species[other]);
        if (row != NO_ROW && lineage->population[row] > 0)
            species = plans->species[other];
    }
    if (species == 0) {
        const size_t row = lineage_row(lineage, parent);
        char name[NAME_SIZE];

        name_species(name, row == NO_ROW ? "Bug" : lineage->name[row], shape->signature);
        species = lineage_add(
            world, (struct new_species){ name, parent, shape->diet, plans->mutation[plan] });
    }
    plans->species[plan] = species;
}
