/* Scenario files and genome files, read as people type them. */
#ifndef IO_CONFIG_SCENARIO_FILE_H
#define IO_CONFIG_SCENARIO_FILE_H

#include "engine/scenario.h"

/* A built-in scenario or a file, checked. NULL on failure, with the file and line in the error. */
struct scenario *scenario_load(const struct model *const *models, const char *name_or_path,
                               struct error *error);
/* The same from bytes. `path` names the scenario, and serves for messages and for finding files
 * beside it. With a NULL path no file is opened. */
struct scenario *scenario_read(const struct model *const *models, const char *path,
                               const void *bytes, size_t size, struct error *error);
/* Appends the whole scenario, commented, in a form that needs no other file. */
void scenario_write(const struct scenario *scenario, struct buffer *text);

/* Splits KEY=VALUE, and returns the value. NULL on failure. */
const char *assignment_split(const char *assignment, char key[PARAM_KEY_SIZE], struct error *error);
/* Applies a KEY=VALUE of --set to the parameters of tick 0. */
bool scenario_assign(struct scenario *scenario, const char *assignment, struct error *error);
/* Schedules an action, and first reads any genome file that it releases. Where there is no such
 * file, a genome that the scenario holds under that word will do. */
bool scenario_schedule(struct scenario *scenario, int64_t tick, const char *action, bool typed,
                       struct error *error);
/* The same for a "TICK ACTION" of --at, in a world that has reached the tick `now`. */
bool scenario_schedule_at(struct scenario *scenario, const char *line, int64_t now,
                          struct error *error);

/* These append a genome, or a population, in the form that `release` reads. */
void genome_write(const struct model *model, const char *name, const void *genome,
                  struct buffer *text);
void genome_write_population(const struct model *model, const struct named_genome *population,
                             struct buffer *text);
bool genome_is_same(const struct model *model, const struct named_genome *a,
                    const struct named_genome *b);

#endif
