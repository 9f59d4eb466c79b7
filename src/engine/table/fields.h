/* Short ways to declare the columns of the engine's tables. */
#ifndef ENGINE_TABLE_FIELDS_H
#define ENGINE_TABLE_FIELDS_H

#include "engine/table/table.h"

/* clang-format off */
#define WHOLE_FIELD(field, its_unit, its_help) { .name = (field), .type = FIELD_WHOLE, .unit = (its_unit), .help = (its_help) }
#define REAL_FIELD(field, its_unit, its_help) { .name = (field), .type = FIELD_REAL, .unit = (its_unit), .help = (its_help) }
#define TEXT_FIELD(field, its_help) { .name = (field), .type = FIELD_TEXT, .help = (its_help) }
#define NAME_FIELD(field, its_help, ...) { .name = (field), .type = FIELD_TEXT, .help = (its_help), .names = __VA_ARGS__ }
#define TICK_FIELD WHOLE_FIELD("tick", "ticks", "When the row was taken")
/* clang-format on */

/* For the `offer` of a column's names. */
void offer_causes(struct name_search *search);
void offer_habitats(struct name_search *search);

#endif
