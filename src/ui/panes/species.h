#ifndef UI_PANES_SPECIES_H
#define UI_PANES_SPECIES_H

#include "ui/inspector.h"

/* Whether a search finds a species, by its name, way of life or diet. */
bool species_matches(const struct lineage *lineage, size_t row, const char *wanted);
/* Chooses and lights the most numerous species that a search finds. */
bool species_find(struct inspector *ui, const char *wanted);
/* Inspects a member of the chosen species. */
void species_inspect(struct inspector *ui);

void species_reorder(struct inspector *ui, int reverse);
void species_show_extinct(struct inspector *ui, int unused);

#endif
