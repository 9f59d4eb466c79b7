/* The list of species: searching it, sorting it, and going from a species to a member. */
#ifndef UI_PANES_SPECIES_H
#define UI_PANES_SPECIES_H

#include "ui/session/session.h"

/* Tells whether a search finds a species, by its name, way of life or diet. */
bool species_matches(const struct lineage *lineage, size_t row, const char *wanted);
/* Selects and highlights the most numerous species that a search finds. */
bool species_find(struct session *session, const char *wanted);
bool species_shows_extinct(struct session *session);
/* Inspects a member of the selected species. It serves as a pane's `enter`. */
void species_inspect(struct session *session, struct pane *pane);

void species_reorder(struct session *session, int reverse);
void species_toggle_extinct(struct session *session, int unused);

#endif
