/* The genome editor. It works on a copy of a genome, which can be named, saved and released. */
#ifndef UI_PANES_GENOME_EDITOR_H
#define UI_PANES_GENOME_EDITOR_H

#include "ui/session/session.h"

enum { BODY_SIDE = 32, BODY_EMPTY = '.' };

struct genome_editor {
    void *values, *original;
    uint64_t source; /* The organism that the genome was copied from, or 0. */
    char name[NAME_SIZE];
    char file[PROMPT_SIZE / 2]; /* Where it was last written. */
    bool written;               /* That file holds the genome as it is now. */
    int column, row;            /* The cursor on the body. */
};

struct body {
    char sites[BODY_SIDE][BODY_SIDE]; /* By row, then column. */
    const struct look *kinds;
};

struct genome_editor *editor_of(struct session *session);
/* Copies the selected organism, unless the present copy came from it or has unsaved changes. */
void editor_open(struct session *session);
/* Tells whether the model accepts the genome as it stands. */
bool editor_check(struct session *session, struct error *error);
bool editor_set(struct session *session, const char *key, const char *value, struct error *error);

/* Tells whether a part of the genome is a drawing of a body. */
bool editor_has_body(struct session *session);
struct body editor_body(struct session *session);
/* Puts a letter, or BODY_EMPTY, under the cursor. */
void editor_put_cell(struct session *session, char letter);
/* Does the same for a key. Returns false if the key is not the letter of a kind of cell. */
bool editor_type_cell(struct session *session, uint32_t key);

void editor_copy_selected(struct session *session, int unused);
void editor_erase_cell(struct session *session, int unused);
void editor_ask_name(struct session *session, int unused);
void editor_ask_file(struct session *session, int unused);
void editor_ask_release(struct session *session, int unused);
void editor_apply(struct session *session, int unused);

command_handler editor_run_gene, editor_run_name, editor_run_write, editor_run_apply;

#endif
