#include "ui/draft.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "io/config/scenario_file.h"
#include "ui/choice.h"
#include "ui/console.h"

enum { RELEASED = 20 };

static const struct genome_def *genome_of(const struct inspector *ui)
{
    return &inspector_world(ui)->model->genome;
}

void draft_copy_chosen(struct inspector *ui, int unused)
{
    const struct world *world = inspector_world(ui);
    struct draft *draft = &ui->draft;
    struct organism organism;
    const bool alive = choice_ensure(ui) && organism_find(world, ui->chosen.id, &organism);

    (void)unused;
    if (draft->values && !alive) {
        inspector_warn(ui, "The chosen creature is not alive; n chooses another");
        return;
    }
    free(draft->values);
    free(draft->original);
    *draft =
        (struct draft){ .values = params_create(&world->model->genome.table), .name = "Novelty" };
    if (alive) {
        world->model->genome.read(world, organism, draft->values);
        draft->source = ui->chosen.id;
        snprintf(draft->name, sizeof draft->name, "Variant %" PRIu64, draft->source);
    }
    draft->original = memory_copy(draft->values, world->model->genome.table.size);
}

void draft_open(struct inspector *ui)
{
    const struct draft *draft = &ui->draft;

    if (draft->values && (!ui->chosen.id || !ui->chosen.alive || draft->source == ui->chosen.id))
        return;
    if (draft->values && !draft->written &&
        memcmp(draft->values, draft->original, genome_of(ui)->table.size) != 0)
        inspector_say(ui, "This draft is not saved yet; C replaces it with the chosen creature");
    else
        draft_copy_chosen(ui, 0);
}

bool draft_check(const struct inspector *ui, struct error *error)
{
    return !genome_of(ui)->check ||
           genome_of(ui)->check(inspector_world(ui)->params, ui->draft.values, error);
}

bool draft_set(struct inspector *ui, const char *key, const char *value, struct error *error)
{
    ui->draft.written = false;
    return params_set(&genome_of(ui)->table, ui->draft.values, key, value, error);
}

static bool find_body(const struct inspector *ui, struct setting *setting)
{
    *setting = (struct setting){ 0 };
    while (ui->draft.values && params_next(&genome_of(ui)->table, ui->draft.values, setting))
        if (setting->param->cells)
            return true;
    return false;
}

bool draft_has_body(const struct inspector *ui)
{
    struct setting setting;

    return find_body(ui, &setting);
}

struct body draft_body(const struct inspector *ui)
{
    struct body body = { .kinds = NULL };
    struct setting setting;
    int row = 0, column = 0;

    memset(body.sites, BODY_EMPTY, sizeof body.sites);
    if (!find_body(ui, &setting))
        return body;
    body.kinds = setting.param->cells;
    for (const char *c = (const char *)ui->draft.values + setting.offset; *c; c++) {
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

/* Moves the drawing so that a cursor above it or left of it is inside. Rows move in twos, since odd
 * and even ones differ. False if a cell would fall off. */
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

void draft_put_cell(struct inspector *ui, char letter)
{
    struct body body = draft_body(ui);
    int column = ui->draft.column, row = ui->draft.row;
    struct buffer text = { 0 };
    struct setting setting;
    struct error error;

    if (!find_body(ui, &setting))
        return;
    if (!make_room(&body, &column, &row)) {
        inspector_warn(ui, "A body is at most %d sites each way", BODY_SIDE);
        return;
    }
    body.sites[row][column] = letter;
    write_body(&body, &text);
    if (draft_set(ui, setting.key, buffer_text(&text), &error)) {
        ui->draft.column = column;
        ui->draft.row = row;
    } else {
        inspector_warn(ui, "%s", error.text);
    }
    buffer_free(&text);
}

bool draft_type_cell(struct inspector *ui, uint32_t key)
{
    for (const struct look *kind = draft_body(ui).kinds; kind && kind->name; kind++) {
        if ((uint32_t)kind->ascii == key) {
            draft_put_cell(ui, kind->ascii);
            return true;
        }
    }
    return false;
}

void draft_erase_cell(struct inspector *ui, int unused)
{
    (void)unused;
    draft_put_cell(ui, BODY_EMPTY);
}

void draft_ask_name(struct inspector *ui, int unused)
{
    (void)unused;
    console_propose(ui, "name ");
}

/* Proposes a new file, named after the draft. */
void draft_ask_file(struct inspector *ui, int unused)
{
    char stem[NAME_SIZE], file[2 * NAME_SIZE];

    (void)unused;
    text_copy(stem, sizeof stem, ui->draft.name);
    for (char *c = stem; *c; c++)
        *c = (char)(*c > 0 && isalnum((unsigned char)*c) ? tolower((unsigned char)*c) : '-');
    snprintf(file, sizeof file, "%s.genome", stem);
    for (int number = 2; access(file, F_OK) == 0; number++)
        snprintf(file, sizeof file, "%s-%d.genome", stem, number);
    console_propose(ui, "write %s", file);
}

void draft_ask_release(struct inspector *ui, int unused)
{
    const char *quote = strchr(ui->draft.file, ' ') ? "\"" : "";

    ui->draft.releasing = !ui->draft.written;
    if (ui->draft.releasing)
        draft_ask_file(ui, unused);
    else
        console_propose(ui, "release %s%s%s %d %.1f %.1f", quote, ui->draft.file, quote, RELEASED,
                        floor(10 * ui->map.x) / 10, floor(10 * ui->map.y) / 10);
}

/* Makes one intervention of each difference. */
static bool apply_changes(struct inspector *ui, const void *living, struct error *error)
{
    struct buffer was = { 0 }, wanted = { 0 }, action = { 0 };
    size_t changes = 0;
    bool good = draft_check(ui, error);

    for (struct setting each = { 0 }; good && params_next(&genome_of(ui)->table, living, &each);) {
        buffer_clear(&was);
        buffer_clear(&wanted);
        buffer_clear(&action);
        setting_format(&each, living, &was);
        setting_format(&each, ui->draft.values, &wanted);
        if (strcmp(buffer_text(&was), buffer_text(&wanted)) == 0)
            continue;
        buffer_printf(&action, "edit %" PRIu64 " %s=%s", ui->draft.source, each.key,
                      buffer_text(&wanted));
        good = commands_intervene(ui, buffer_text(&action), error);
        changes++;
    }
    if (good && changes != 1)
        inspector_say(ui, "Made %zu changes to #%" PRIu64, changes, ui->draft.source);
    buffer_free(&was);
    buffer_free(&wanted);
    buffer_free(&action);
    return good;
}

void draft_apply(struct inspector *ui, int unused)
{
    const struct world *world = inspector_world(ui);
    struct organism organism;
    struct error error;

    (void)unused;
    if (!ui->draft.source || !organism_find(world, ui->draft.source, &organism)) {
        inspector_warn(ui, "The creature that this came from is not alive; r releases the draft");
        return;
    }

    void *living = params_create(&world->model->genome.table);

    world->model->genome.read(world, organism, living);
    if (!apply_changes(ui, living, &error))
        inspector_warn(ui, "%s", error.text);
    free(living);
}

static struct draft *present_draft(struct inspector *ui)
{
    if (!ui->draft.values)
        draft_open(ui);
    return &ui->draft;
}

bool draft_run_gene(struct inspector *ui, const struct command_line *line, struct error *error)
{
    const char *equals = strchr(line->rest, '=');
    char typed[PROMPT_SIZE], key[PROMPT_SIZE];

    if (!equals)
        return error_input(error, "the form is: gene KEY=VALUE");
    present_draft(ui);
    text_copy(typed, (size_t)(equals - line->rest) + 1, line->rest);
    text_copy_plain(key, sizeof key, typed);
    return draft_set(ui, key, equals + 1, error);
}

bool draft_run_name(struct inspector *ui, const struct command_line *line, struct error *error)
{
    struct draft *draft = present_draft(ui);

    if (strlen(line->rest) >= sizeof draft->name)
        return error_input(error, "that name is too long; it may have %d bytes", NAME_SIZE - 1);
    text_copy_printable(draft->name, sizeof draft->name, line->rest);
    draft->written = false;
    return true;
}

bool draft_run_write(struct inspector *ui, const struct command_line *line, struct error *error)
{
    struct draft *draft = present_draft(ui);
    const bool releasing = draft->releasing;
    struct buffer text = { 0 };

    draft->releasing = false;
    if (!draft_check(ui, error))
        return false;
    genome_write(inspector_world(ui)->model, draft->name, draft->values, &text);
    draft->written = commands_write_file(line->words[0], &text, line->forced, error);
    buffer_free(&text);
    if (!draft->written)
        return false;
    text_copy(draft->file, sizeof draft->file, line->words[0]);
    if (releasing)
        draft_ask_release(ui, 0);
    else
        inspector_say(ui, "Wrote %s; r releases it", draft->file);
    return true;
}
