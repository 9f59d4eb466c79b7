/* The record knows genes by their index. Saves keep the names too, so that the record stays true
 * in a release that has added genes or changed their order. */
#ifndef ENGINE_RECORD_GENE_NAMES_H
#define ENGINE_RECORD_GENE_NAMES_H

#include "engine/store.h"

struct world;

struct gene_names {
    struct rows rows;
    char (*name)[NAME_SIZE];
};

/* Renumbers the record's genes as the model does, and lists the model's names. False if the record
 * does not fit the names that it came with. */
bool gene_names_match(struct world *world);

#endif
