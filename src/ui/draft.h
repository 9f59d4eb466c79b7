/* The editor's genome: copied from a creature, changed, named, written and released. */
#ifndef UI_DRAFT_H
#define UI_DRAFT_H

#include "ui/commands.h"

enum { BODY_SIDE = 32, BODY_EMPTY = '.' };

struct body {
    char sites[BODY_SIDE][BODY_SIDE]; /* By row, then column. */
    const struct look *kinds;
};

/* Starts a draft from the chosen organism, unless the present one came from it or is unsaved. */
void draft_open(struct inspector *ui);
/* Tells whether the model accepts the draft as it stands. */
bool draft_check(const struct inspector *ui, struct error *error);
bool draft_set(struct inspector *ui, const char *key, const char *value, struct error *error);

/* Whether a part of the genome is a drawing. */
bool draft_has_body(const struct inspector *ui);
struct body draft_body(const struct inspector *ui);
/* Puts a letter, or BODY_EMPTY, under the cursor. */
void draft_put_cell(struct inspector *ui, char letter);
/* The same for a key. False if it is no cell's letter. */
bool draft_type_cell(struct inspector *ui, uint32_t key);

void draft_copy_chosen(struct inspector *ui, int unused);
void draft_erase_cell(struct inspector *ui, int unused);
void draft_ask_name(struct inspector *ui, int unused);
void draft_ask_file(struct inspector *ui, int unused);
void draft_ask_release(struct inspector *ui, int unused);
void draft_apply(struct inspector *ui, int unused);

bool draft_run_gene(struct inspector *ui, const struct command_line *line, struct error *error);
bool draft_run_name(struct inspector *ui, const struct command_line *line, struct error *error);
bool draft_run_write(struct inspector *ui, const struct command_line *line, struct error *error);

#endif
