/* How animals die. A dead one keeps its row until the phase animals_die. */
#ifndef MODELS_PLANET_ANIMALS_DIE_H
#define MODELS_PLANET_ANIMALS_DIE_H

#include "models/planet/state/state.h"

/* What an animal dies of at the start of its turn, or 0 if it lives. metabolism.c drains its
 * energy and water. The only other cause is a strike, in strike.c. */
unsigned animal_cause_of_death(const struct animals *animals, size_t row, int64_t tick);
/* Marks a living animal for animals_die. Any thread may call this. */
void animal_mark_dead(struct planet *planet, size_t row, unsigned cause);

#endif
