/*
 * What the engine asks of a model. A model describes; it never draws, reads a file or serialises.
 * Members marked optional may be left out. No function that takes a const world may change it.
 */
#ifndef ENGINE_MODEL_H
#define ENGINE_MODEL_H

#include "engine/genetics/markers.h"
#include "engine/genetics/mating.h"
#include "engine/params/params.h"
#include "engine/record/ledger.h"
#include "engine/table/table.h"
#include "engine/view/portrait.h"
#include "engine/view/scene.h"
#include "engine/view/sheet.h"

struct subject;
struct release;
struct scenario;

struct extent {
    double width, height;
    bool wraps_x, wraps_y;
    double tile; /* The side of a tile of ground, or 0 where there are none. */
};

struct population_def {
    const char *name;
    size_t offset;  /* Where its store lies in the model's state. */
    bool in_ground; /* They are many and fixed, so a map layer shows them, not dots. */
};

/* Heritable numbers: the columns of `genomes`, and the genes that can be mapped and plotted. */
struct traits {
    struct fields fields;
    /* Writes each trait's expressed value. */
    void (*values)(const struct world *world, struct organism organism, double *values);
    /* Optional: without it, every trait runs from 0 to 1. */
    void (*range)(const struct world *world, size_t trait, double *low, double *high);
    /* Optional: says what a value gives. False if the gene does nothing in this population. */
    bool (*effect)(size_t population, size_t trait, double value, struct gene_effect *effect);
};

/* The kinds of place that an organism can be in, such as biomes. */
struct habitats {
    const struct look *looks; /* Their names. Saves hold their numbers: add at the end. */
    size_t count;             /* Up to MAX_HABITATS. */
    unsigned (*at)(const struct world *world, double x, double y);
};

enum { MAX_TRAITS = 128, ACTION_MAX_NUMBERS = 4 };

/* An intervention of the model's own, whose arguments are numbers. */
struct action_def {
    const char *name, *arguments, *help;
    size_t number_count;
    bool (*check)(const void *params, const double *numbers, struct error *error);
    /* False, with the reason as bad input, if it finds nothing to act on and has changed nothing.
     */
    bool (*apply)(struct world *world, const double *numbers, struct error *error);
    /* What the screen's menu offers for an argument that is not X, Y, X1, Y1, X2, Y2 or RADIUS. */
    double usual;
    bool numbers_optional; /* They may all be left out, and are then NaN. */
};

/* A genome apart from any organism: what `export genome` writes, the editor changes, and `release`
 * reads. It is declared like parameters, so that one reader, writer and editor serve both. */
struct genome_def {
    struct param_table table;
    /* Optional: checks what the ranges of single values cannot. */
    bool (*check)(const void *params, const void *genome, struct error *error);
    /* Optional: as the model's why_inert, for a gene of this genome. */
    const char *(*why_inert)(const void *params, const void *genome, const struct setting *gene);
    /* Optional: refuses a valid genome that this living organism cannot be given. */
    bool (*check_edit)(const struct world *world, struct organism organism, const void *genome,
                       struct error *error);
    void (*read)(const struct world *world, struct organism organism, void *genome);
    /* Changes a living organism, and books any energy that this moves. */
    void (*write)(struct world *world, struct organism organism, const void *genome);
    /* Adds founders around a place, with energy booked from outside. It reserves its own room
     * first. Bad input (no ground there) is logged; a failure stops the run. */
    bool (*release)(struct world *world, const struct release *release, struct error *error);
};

struct model {
    const char *name, *help;
    uint32_t rules_version; /* Raise it whenever a seed's history changes. */
    int64_t sample_every;   /* Ticks between the points of a plot. */
    int64_t report_every;   /* The default of --every. */
    int64_t ramp_every;     /* Optional: ticks between the steps of a ramp, if `rebuild` is slow. */
    double watch_speed;     /* The ticks a second at which the screen starts. */

    struct param_table params;
    /* Optional: checks the parameters against each other. It names the one at fault with
     * error_at_key. */
    bool (*check)(const void *params, struct error *error);
    /* Optional: why a setting can have no effect while the parameters have these values, as a
     * clause that follows "because". NULL if it can act. */
    const char *(*why_inert)(const void *params, const struct setting *setting);
    /* Optional: the same, for a setting that could act only on organisms that an intervention
     * brings in, such as the speed of a species that has no founders. */
    const char *(*why_inert_unless_released)(const void *params, const struct setting *setting);
    /* Optional: after a `set`, updates the state that was worked out from the old values. */
    void (*params_changed)(struct world *world, const void *old_params);
    struct extent (*extent)(const void *params);
    /* Optional: in place of the extent's `wraps_x`, where the scenario's maps decide it. */
    bool (*wraps_x)(const struct scenario *scenario);

    size_t state_size;
    const struct store_def *stores;
    size_t store_count;
    const struct population_def *populations;
    size_t population_count;

    /* Makes tick 0 in empty stores. Its energy is the opening balance, and is not booked. */
    bool (*populate)(struct world *world, struct error *error);
    /* Makes every cache agree with the state and the parameters. It follows populate, a load, a
     * rewind, a shuffle and each intervention, and never changes a history. After a load it must
     * refuse any state that would make a tick or a view misbehave: an index or place out of range,
     * a negative store, a wrong number of tiles. */
    bool (*rebuild)(struct world *world, struct error *error);
    /* Optional: carries a world that was saved under older rules over to the present ones. It may
     * change the scenario, and `rebuild` follows it. False without memory. */
    bool (*upgrade)(struct world *world, uint64_t rules_version);
    /* A release fills in the caches of its own organisms, as far as the record and another release
     * read them. */
    bool release_develops;
    /* Makes room for all that the next tick could add. False without memory. */
    bool (*reserve)(struct world *world);
    /* world->now.tick has already been raised to the tick that is being made. */
    void (*tick)(struct world *world);
    /* Optional: frees what is not in a store. The state may be half built. */
    void (*destroy)(struct world *world);

    double quanta;                         /* How many quanta make one unit of energy or biomass. */
    const char *length_unit, *energy_unit; /* Optional: their names in tables. */
    const struct account *accounts;
    size_t account_count;
    const struct feeding_flow *feeding_flows;
    size_t feeding_flow_count;
    /* Adds what each account holds to `held`, from the stores and never from the ledger. */
    void (*stored)(const struct world *world, int64_t held[LEDGER_ACCOUNTS]);

    const char *const *causes; /* Causes of death, from CAUSE_FIRST on. Add new ones at the end. */
    size_t cause_count;

    /* Columns that the model adds to the engine's tables. The last two are optional. */
    struct fields stats_fields, species_fields, organism_fields;
    void (*stats)(const struct world *world, struct row *row);
    void (*species_row)(const struct world *world, uint32_t species, struct row *row);
    void (*organism_row)(const struct world *world, struct organism organism, struct row *row);
    const struct table_def *tables;
    size_t table_count;
    struct traits traits;
    struct habitats habitats;   /* Optional. */
    struct markers_def markers; /* Optional. */
    struct mating_def mating;   /* Optional. */

    /* Fills in a zeroed view. It is called for every organism, so it should be quick. */
    void (*view)(const struct world *world, struct organism organism, struct organism_view *view);
    const struct layer *layers; /* At least one; the first is the default. */
    size_t layer_count;
    const struct look *legend; /* Optional: what the shapes on the map mean. */
    size_t legend_count;
    size_t close_up_legend_count; /* So many of its last entries are drawn only close up. */
    /* Each is optional. The first draws what is not alive. The second draws a body, in place of a
     * dot or disc. The third draws the selected organism's path, target and range of sight. */
    void (*draw_scenery)(const struct world *world, struct scene *scene);
    void (*draw_body)(const struct world *world, struct organism organism, struct scene *scene);
    void (*draw_overlay)(const struct world *world, struct organism organism, struct scene *scene);
    /* Optional: a few words for "year 18, autumn", and for the place under the cursor. */
    void (*describe_time)(const struct world *world, struct buffer *text);
    void (*describe_place)(const struct world *world, double x, double y, struct buffer *text);
    /* The screen itself adds the species, age, parents, offspring and intake. */
    void (*describe)(const struct world *world, struct organism organism, struct sheet *sheet);
    /* Optional. The screen itself adds the count, the origin and the food web. */
    void (*describe_species)(const struct world *world, uint32_t species, struct sheet *sheet);
    /* Optional: fills in a zeroed portrait. The subject need not be alive. */
    void (*portray)(const struct world *world, const struct subject *subject,
                    struct portrait *portrait);

    /* Kills, with CAUSE_CULLED, each row of a population whose flag is set, and books its energy.
     */
    void (*kill)(struct world *world, size_t population, const uint8_t *marked);
    /* Carries organisms, which come in order of id, to around a place in the world. False, with the
     * reason as bad input, if they cannot be put there and nothing has changed. */
    bool (*move)(struct world *world, const struct organism *organisms, size_t count, double x,
                 double y, struct error *error);
    struct genome_def genome;
    const struct action_def *actions;
    size_t action_count;
};

static inline bool model_gene_acts(const struct model *model, size_t gene, size_t population)
{
    struct gene_effect unused;

    return !model->traits.effect || model->traits.effect(population, gene, 0, &unused);
}

/* A list of models ends with NULL. The error suggests the nearest name. */
const struct model *model_find(const struct model *const *models, const char *name,
                               struct error *error);

#endif
