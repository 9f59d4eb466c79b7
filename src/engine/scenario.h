/* All that decides a history: a model, a seed, the parameters at tick 0, and the interventions. */
#ifndef ENGINE_SCENARIO_H
#define ENGINE_SCENARIO_H

#include "engine/model.h"
#include "engine/raster.h"
#include "engine/view/lesson.h"

enum { ACTION_SIZE = 2048, MAX_INTERVENTIONS = 100000, SCENARIO_DEFAULT_TICKS = 10000 };

/* Ticks stay far from the end of their type, and exact as doubles. */
#define MAX_TICK INT64_C(1000000000000000)

struct intervention {
    int64_t tick; /* It acts after this tick's row, and before the next tick. */
    bool typed;   /* At the prompt, and so dropped when an earlier one starts a new future. */
    bool of_file; /* One of the scenario file's events, which --continue keeps in step with it. */
    char *action; /* "cull 0.5" */
};

enum { MAX_MEMBERS = 10000 };

/* What a `release` names: one genome, or those of a population's members. The scenario holds it, so
 * its file is needed only once. */
struct named_genome {
    char *file;           /* The word that `release` knows it by. */
    char name[NAME_SIZE]; /* Of the species that it founds. */
    bool species_each_release;
    size_t count;
    void *values;        /* For each member, as the model's genome table declares. */
    size_t marker_count; /* 0 if founders are to draw their own. */
    uint32_t *markers;   /* For each member, as in struct markers_def. */
};

static inline void *named_genome_member(const struct model *model,
                                        const struct named_genome *genome, size_t member)
{
    return (char *)genome->values + member * model->genome.table.size;
}

static inline uint32_t *named_genome_markers(const struct named_genome *genome, size_t member)
{
    return &genome->markers[member * 2 * genome->marker_count];
}

void named_genome_free(struct named_genome *genome);

/* The map of a parameter that names one; see scenario_maps.h. */
struct held_map {
    const struct param *param;
    struct raster_map raster;
};

struct scenario {
    const struct model *model;
    char name[NAME_SIZE];
    bool has_seed;
    uint64_t seed;
    int64_t ticks; /* How long `run` goes on by default. */
    void *params;
    struct intervention *interventions; /* By tick, and then in the order of adding. */
    size_t intervention_count;
    struct named_genome *genomes;
    size_t genome_count;
    struct lesson lesson; /* It decides nothing, and only travels with the rest. */
    struct held_map *maps;
    size_t map_count;
};

/* With the model's defaults and no seed. */
struct scenario *scenario_create(const struct model *model);
struct scenario *scenario_copy(const struct scenario *scenario);
void scenario_free(struct scenario *scenario);

/* Checks the parameters against each other, and every intervention against them. */
bool scenario_check(const struct scenario *scenario, struct error *error);

/* Checks an action and schedules it after any others at that tick. A genome that it releases must
 * have been added first. */
bool scenario_add_intervention(struct scenario *scenario, int64_t tick, const char *action,
                               bool typed, struct error *error);
/* The index of the first intervention at a tick or after it. */
size_t scenario_first_from(const struct scenario *scenario, int64_t tick);
/* Puts in a copy of an intervention that has been checked, after `place` others of its tick. */
void scenario_insert_intervention(struct scenario *scenario,
                                  const struct intervention *intervention, size_t place);
void scenario_remove_intervention(struct scenario *scenario, size_t index);
/* Adds the interventions of another scenario of the same model, and the genomes that they need. */
void scenario_add_all(struct scenario *scenario, const struct scenario *additions);
/* Drops the typed interventions from index `first` on. */
void scenario_drop_typed(struct scenario *scenario, size_t first);

const struct named_genome *scenario_find_genome(const struct scenario *scenario, const char *file);
/* These copy a population or one genome in, in place of any that is known by the same word. */
void scenario_add_genomes(struct scenario *scenario, const char *file,
                          const struct named_genome *genomes);
void scenario_add_genome(struct scenario *scenario, const char *file, const char *name,
                         const void *values);

#endif
