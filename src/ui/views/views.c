#include "ui/views/views.h"

/* clang-format off */
#define VIEWS(ROW) \
    ROW(map) \
    ROW(species) \
    ROW(genome) \
    ROW(plots) \
    ROW(tree) \
    ROW(log) \
    ROW(census) \
    ROW(web) \
    ROW(change) \
    ROW(life) \
    ROW(versus) \
    ROW(fossils) \
    ROW(chronicle) \
    ROW(worlds) \
    ROW(parameters) \
    ROW(editor) \
    ROW(help)

#define DECLARE(name) extern const struct view name##_view;
#define ADDRESS(name) &name##_view,

VIEWS(DECLARE)

const struct view *const view_table[] = { VIEWS(ADDRESS) NULL };
/* clang-format on */
