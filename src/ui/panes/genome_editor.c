#include "ui/panes/genome_editor.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "io/config/scenario_file.h"
#include "ui/session/output_file.h"

/* How many copies the proposed release makes. */
enum { RELEASED = 20 };

static void release_state(void *state)
{
    struct genome_editor *editor = state;

    free(editor->values);
    free(editor->original);
}

struct genome_editor *editor_of(struct session *session)
{
    static const struct state_type type = { sizeof(struct genome_editor), NULL, release_state };

    return session_state(session, &type);
}

static const struct genome_def *genome_of(const struct session *session)
{
    return &session_world(session)->model->genome;
}

void editor_copy_selected(struct session *session, int unused)
{
    const struct world *world = session_world(session);
    struct genome_editor *editor = editor_of(session);
    struct organism organism;
    const bool alive = selection_ensure(&session->selection) &&
                       organism_find(world, session->selection.organism.id, &organism);

    (void)unused;
    if (editor->values && !alive) {
        messages_warn(&session->messages, "The selected creature is not alive; n chooses another");
        return;
    }
    release_state(editor);
    *editor = (struct genome_editor){ .values = params_create(&world->model->genome.table),
                                      .name = "Novelty" };
    if (alive) {
        world->model->genome.read(world, organism, editor->values);
        editor->source = session->selection.organism.id;
        snprintf(editor->name, sizeof editor->name, "Variant %" PRIu64, editor->source);
    }
    editor->original = memory_copy(editor->values, world->model->genome.table.size);
}

void editor_open(struct session *session)
{
    const struct genome_editor *editor = editor_of(session);

    if (session->selection.by_species)
        selection_ensure(&session->selection);
    if (editor->values && (!session->selection.organism.id || !session->selection.organism.alive ||
                           editor->source == session->selection.organism.id))
        return;
    if (editor->values && !editor->written &&
        memcmp(editor->values, editor->original, genome_of(session)->table.size) != 0)
        messages_say(&session->messages,
                     "This draft is not saved yet; C replaces it with the selected creature");
    else
        editor_copy_selected(session, 0);
}

bool editor_check(struct session *session, struct error *error)
{
    return !genome_of(session)->check ||
           genome_of(session)->check(session_world(session)->params, editor_of(session)->values,
                                     error);
}

bool editor_set(struct session *session, const char *key, const char *value, struct error *error)
{
    editor_of(session)->written = false;
    return params_set(&genome_of(session)->table, editor_of(session)->values, key, value, error);
}

static bool find_body(struct session *session, struct setting *setting)
{
    *setting = (struct setting){ 0 };
    while (editor_of(session)->values &&
           params_next(&genome_of(session)->table, editor_of(session)->values, setting))
        if (setting->param->cells)
            return true;
    return false;
}

bool editor_has_body(struct session *session)
{
    struct setting setting;

    return find_body(session, &setting);
}

struct body editor_body(struct session *session)
{
    struct body body = { .kinds = NULL };
    struct setting setting;
    int row = 0, column = 0;

    memset(body.sites, BODY_EMPTY, sizeof body.sites);
    if (!find_body(session, &setting))
        return body;
    body.kinds = setting.param->cells;
    for (const char *c = (const char *)editor_of(session)->values + setting.offset; *c; c++) {
        if (*c == '/') {
            row++;
            column = 0;
        } else if (*c != ' ' && row < BODY_SIDE && column < BODY_SIDE) {
            body.sites[row][column++] = *c;
        }
    }
    return body;
}

static int row_length(const struct body *body, int row)
{
    int length = BODY_SIDE;

    while (length > 0 && body->sites[row][length - 1] == BODY_EMPTY)
        length--;
    return length;
}

static void write_body(const struct body *body, struct buffer *text)
{
    int rows = BODY_SIDE;

    while (rows > 1 && row_length(body, rows - 1) == 0)
        rows--;
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < int_max(row_length(body, row), 1); column++) {
            if (row || column)
                buffer_add_char(text, column ? ' ' : '/');
            buffer_add_char(text, body->sites[row][column]);
        }
    }
}

/* Shifts the drawing so that a cursor above it or left of it is inside. Rows shift in twos,
 * since odd and even ones differ. Returns false if a cell would fall off. */
static bool make_room(struct body *body, int *column, int *row)
{
    const int right = int_max(-*column, 0), down = (int_max(-*row, 0) + 1) / 2 * 2;
    const struct body before = *body;

    memset(body->sites, BODY_EMPTY, sizeof body->sites);
    for (int y = 0; y < BODY_SIDE; y++) {
        for (int x = 0; x < row_length(&before, y); x++) {
            if (y + down >= BODY_SIDE || x + right >= BODY_SIDE)
                return false;
            body->sites[y + down][x + right] = before.sites[y][x];
        }
    }
    *column += right;
    *row += down;
    return *column < BODY_SIDE && *row < BODY_SIDE;
}

void editor_put_cell(struct session *session, char letter)
{
    struct body body = editor_body(session);
    int column = editor_of(session)->column, row = editor_of(session)->row;
    struct buffer text = { 0 };
    struct setting setting;
    struct error error;

    if (!find_body(session, &setting))
        return;
    if (!make_room(&body, &column, &row)) {
        messages_warn(&session->messages, "A body is at most %d sites each way", BODY_SIDE);
        return;
    }
    body.sites[row][column] = letter;
    write_body(&body, &text);
    if (editor_set(session, setting.key, buffer_text(&text), &error)) {
        editor_of(session)->column = column;
        editor_of(session)->row = row;
    } else {
        messages_warn(&session->messages, "%s", error.text);
    }
    buffer_free(&text);
}

bool editor_type_cell(struct session *session, uint32_t key)
{
    for (const struct look *kind = editor_body(session).kinds; kind && kind->name; kind++) {
        if ((uint32_t)kind->ascii == key) {
            editor_put_cell(session, kind->ascii);
            return true;
        }
    }
    return false;
}

void editor_erase_cell(struct session *session, int unused)
{
    (void)unused;
    editor_put_cell(session, BODY_EMPTY);
}

void editor_ask_name(struct session *session, int unused)
{
    (void)unused;
    prompt_propose(&session->prompt, "name ");
}

/* Proposes a file that does not exist yet, named after the genome. */
void editor_ask_file(struct session *session, int unused)
{
    char stem[NAME_SIZE], file[2 * NAME_SIZE];

    (void)unused;
    text_copy(stem, sizeof stem, editor_of(session)->name);
    for (char *c = stem; *c; c++)
        *c = (char)(*c > 0 && isalnum((unsigned char)*c) ? tolower((unsigned char)*c) : '-');
    snprintf(file, sizeof file, "%s.genome", stem);
    for (int number = 2; access(file, F_OK) == 0; number++)
        snprintf(file, sizeof file, "%s-%d.genome", stem, number);
    prompt_propose(&session->prompt, "write %s", file);
}

static void release_if_written(struct session *session)
{
    if (editor_of(session)->written)
        editor_ask_release(session, 0);
}

void editor_ask_release(struct session *session, int unused)
{
    const char *quote = strchr(editor_of(session)->file, ' ') ? "\"" : "";

    if (!editor_of(session)->written) {
        editor_ask_file(session, unused);
        session->prompt.on_success = release_if_written;
        return;
    }
    prompt_propose(&session->prompt, "release %s%s%s %d %.1f %.1f", quote, editor_of(session)->file,
                   quote, RELEASED, floor(10 * session->selection.x) / 10,
                   floor(10 * session->selection.y) / 10);
}

/* Makes one intervention of each difference. */
static bool apply_changes(struct session *session, const void *living, struct error *error)
{
    struct buffer was = { 0 }, wanted = { 0 }, action = { 0 };
    size_t changes = 0;
    bool good = editor_check(session, error);

    for (struct setting each = { 0 };
         good && params_next(&genome_of(session)->table, living, &each);) {
        buffer_clear(&was);
        buffer_clear(&wanted);
        buffer_clear(&action);
        setting_format(&each, living, &was);
        setting_format(&each, editor_of(session)->values, &wanted);
        if (strcmp(buffer_text(&was), buffer_text(&wanted)) == 0)
            continue;
        buffer_printf(&action, "edit %" PRIu64 " %s=%s", editor_of(session)->source, each.key,
                      buffer_text(&wanted));
        good = playback_intervene(&session->playback, buffer_text(&action), error);
        changes++;
    }
    if (good && changes != 1)
        messages_say(&session->messages, "Made %zu changes to #%" PRIu64, changes,
                     editor_of(session)->source);
    buffer_free(&was);
    buffer_free(&wanted);
    buffer_free(&action);
    return good;
}

bool editor_run_apply(struct session *session, const struct command_line *line, struct error *error)
{
    const struct world *world = session_world(session);
    const uint64_t source = editor_of(session)->source;
    struct organism organism;

    if (!source || !organism_find(world, source, &organism))
        return error_input(error,
                           "The creature that this came from is not alive; r releases the draft");
    if (!line->forced && playback_ask_before_splice(&session->playback, "apply", ""))
        return true;

    void *living = params_create(&world->model->genome.table);

    world->model->genome.read(world, organism, living);

    const bool applied = apply_changes(session, living, error);

    free(living);
    return applied;
}

void editor_apply(struct session *session, int unused)
{
    struct error error;

    (void)unused;
    if (!editor_run_apply(session, &(struct command_line){ 0 }, &error))
        messages_warn(&session->messages, "%s", error.text);
}

static struct genome_editor *opened_editor(struct session *session)
{
    if (!editor_of(session)->values)
        editor_open(session);
    return editor_of(session);
}

bool editor_run_gene(struct session *session, const struct command_line *line, struct error *error)
{
    const char *equals = strchr(line->rest, '=');
    char typed[PROMPT_SIZE], key[PROMPT_SIZE];

    if (!equals)
        return error_input(error, "the form is: gene KEY=VALUE");
    opened_editor(session);
    text_copy(typed, (size_t)(equals - line->rest) + 1, line->rest);
    text_copy_plain(key, sizeof key, typed);
    return editor_set(session, key, equals + 1, error);
}

bool editor_run_name(struct session *session, const struct command_line *line, struct error *error)
{
    struct genome_editor *editor = opened_editor(session);

    if (strlen(line->rest) >= sizeof editor->name)
        return error_input(error, "that name is too long; it may have %d bytes", NAME_SIZE - 1);
    text_copy_printable(editor->name, sizeof editor->name, line->rest);
    editor->written = false;
    return true;
}

bool editor_run_write(struct session *session, const struct command_line *line, struct error *error)
{
    struct genome_editor *editor = opened_editor(session);
    struct buffer text = { 0 };

    if (!editor_check(session, error))
        return false;
    genome_write(session_world(session)->model, editor->name, editor->values, &text);
    editor->written = output_file_write(session, line->words[0], &text, line->forced, error);
    buffer_free(&text);
    if (!editor->written)
        return false;
    text_copy(editor->file, sizeof editor->file, line->words[0]);
    messages_say(&session->messages, "Wrote %s; r releases it", editor->file);
    return true;
}
