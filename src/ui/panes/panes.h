/* Every type of pane, a line for each file. The views are tiled with these. */
#ifndef UI_PANES_PANES_H
#define UI_PANES_PANES_H

#include "ui/session/session.h"

extern const struct pane_type body_pane;
extern const struct pane_type chronicle_pane;
extern const struct pane_type creature_pane, creature_state_pane;
extern const struct pane_type genome_pane;
extern const struct pane_type help_pane;
extern const struct pane_type legend_pane, tips_pane;
extern const struct pane_type log_pane;
extern const struct pane_type map_pane, close_up_map_pane, range_map_pane, release_map_pane;
extern const struct pane_type menu_pane;
extern const struct pane_type plot_pane, large_plot_pane, timeline_pane;
extern const struct pane_type profile_pane;
extern const struct pane_type series_pane;
extern const struct pane_type parameters_pane, editor_pane;
extern const struct pane_type species_pane, species_table_pane, fossils_pane;
extern const struct pane_type tree_pane;
extern const struct pane_type worlds_pane;

/* In inquiry/. */
extern const struct pane_type species_band_pane, population_band_pane;
extern const struct pane_type census_pane;
extern const struct pane_type changes_pane;
extern const struct pane_type family_pane;
extern const struct pane_type life_pane;
extern const struct pane_type versus_pane;
extern const struct pane_type web_pane, links_pane, web_diagram_pane;

#endif
