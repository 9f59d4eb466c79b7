/* The list of species: searching it, and going from a species to a member. */
#ifndef UI_PANES_SPECIES_H
#define UI_PANES_SPECIES_H

#include "ui/panes/species_listing.h"

/* Selects and highlights the most numerous species that a search finds. */
bool species_find(struct session *session, const char *wanted);
/* Inspects a member of the selected species, or opens its obituary. It serves as a pane's `enter`.
 */
void species_inspect(struct session *session, struct pane *pane);

void species_toggle_extinct(struct session *session, int unused);

#endif
