/* Genomes and populations in files of their own, and inside a scenario. */
#ifndef IO_CONFIG_GENOME_FILE_H
#define IO_CONFIG_GENOME_FILE_H

#include "engine/scenario.h"
#include "io/config/document.h"

/* These fill in all of a zeroed genome but its file. Free it even on failure. */
bool genome_read_group(const struct scenario *scenario, struct node *group, const char *file,
                       struct named_genome *genome, struct error *error);
bool genome_read(const struct scenario *scenario, const char *path, const void *bytes, size_t size,
                 struct named_genome *genome, struct error *error);
bool genome_load(const struct scenario *scenario, const char *path, struct named_genome *genome,
                 struct error *error);

#endif
