/* What a model has to say about one organism or species. A sheet has no pointers into a world. */
#ifndef ENGINE_VIEW_SHEET_H
#define ENGINE_VIEW_SHEET_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

enum sheet_section {
    SHEET_BODY,   /* Energy, health, mass. */
    SHEET_MIND,   /* What it does, and why. */
    SHEET_GENOME, /* Chromosomes, genes, or a body plan. */
};

enum sheet_part { PART_HEADING, PART_FIELD, PART_BAR, PART_GENE, PART_CELLS };

enum { SHEET_MAX_ITEMS = 192, SHEET_MAX_CELLS = 128 };

struct sheet_gene {
    size_t trait; /* Its index among the model's traits, which gives its name, help and range. */
    size_t allele_count; /* 1, or 2: from the mother, then from the father. */
    double alleles[2];
    bool mutated[2]; /* New in this organism. */
    double expressed;
    double noise;        /* What development added to that in this body. */
    const char *pattern; /* Static text, or NULL. */
};

/* What a gene's value gives, in the unit of the trait that it chiefly sets. Both texts are empty if
 * they would only repeat the value. */
struct gene_effect {
    char amount[32];   /* "0.45 tiles a tick" */
    char sentence[96]; /* "Top speed: 0.45 tiles a tick." */
};

struct sheet_item {
    enum sheet_section section;
    enum sheet_part part;
    char label[32], text[96];
    double share; /* Of a bar, from 0 to 1. */
    struct sheet_gene gene;
};

/* A site of a hexagonal lattice whose odd rows lie half a cell to the left. */
struct sheet_cell {
    int column, row;
    char letter;
    uint32_t core, rim;
    bool mutated;
};

struct sheet {
    enum sheet_section section; /* Where the next items go. */
    size_t item_count, cell_count;
    struct sheet_item items[SHEET_MAX_ITEMS];
    struct sheet_cell cells[SHEET_MAX_CELLS];
};

void sheet_heading(struct sheet *sheet, const char *format, ...) PRINTF_LIKE(2);
void sheet_field(struct sheet *sheet, const char *label, const char *format, ...) PRINTF_LIKE(3);
void sheet_bar(struct sheet *sheet, const char *label, double share, const char *format, ...)
    PRINTF_LIKE(4);
void sheet_gene(struct sheet *sheet, struct sheet_gene gene);
/* The first cell also adds the PART_CELLS item that places the grid. */
void sheet_cell(struct sheet *sheet, struct sheet_cell cell);

#endif
