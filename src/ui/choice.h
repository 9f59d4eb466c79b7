/* The chosen organism, and the ways to another. */
#ifndef UI_CHOICE_H
#define UI_CHOICE_H

#include "ui/inspector.h"

enum relative { RELATIVE_MOTHER, RELATIVE_FATHER, RELATIVE_CHILD, RELATIVE_SIBLING };

/* False, with a message, if it is not alive. */
bool choice_by_id(struct inspector *ui, uint64_t id);
/* The organism nearest to the map's cursor, of one species or with 0 of any. */
bool choice_nearest(struct inspector *ui, uint32_t species);
/* Chooses someone if nobody is chosen. False if nothing lives. */
bool choice_ensure(struct inspector *ui);
/* The species that stands out on the map, or 0. */
uint32_t choice_lit_species(const struct inspector *ui);
/* Before each picture. */
void choice_refresh(struct inspector *ui);
/* Whom the genome is compared with, or NULL. */
const struct portrait *choice_compared(const struct inspector *ui);

void choice_next(struct inspector *ui, int direction);
void choice_relative(struct inspector *ui, int relative);
void choice_follow(struct inspector *ui, int unused);
void choice_pin(struct inspector *ui, int unused);
void choice_compare(struct inspector *ui, int unused);

#endif
