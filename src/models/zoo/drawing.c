/* Bodies as rows of letters. A cell that is not standard has a small letter or a digit. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/text.h"
#include "models/zoo/body.h"

static const char tuned_letters[BODY_MAX_TUNED + 1] = "abcdefghijklmnopqrstuvwxyz0123456789";

struct alphabet {
    size_t count;
    const char *unused; /* The letters that are still free for tuned cells. */
    char letters[STANDARD_CELLS + BODY_MAX_TUNED + 1];
    uint16_t abilities[STANDARD_CELLS + BODY_MAX_TUNED][ABILITIES];
};

static void alphabet_start(struct alphabet *alphabet)
{
    *alphabet = (struct alphabet){ .count = STANDARD_CELLS, .unused = tuned_letters };
    for (size_t i = 0; i < STANDARD_CELLS; i++) {
        alphabet->letters[i] = standard_cells[i].ascii;
        standard_abilities(i, alphabet->abilities[i]);
    }
}

/* Reads "a 0.1 0 0.5 0.4 0". */
static bool read_tuned_cell(struct alphabet *alphabet, char *entry, struct error *error)
{
    static const char form[] = "give a small letter or a digit, and then five abilities from 0 to "
                               "1, as in \"a 0.5 0.5 0 0 0; b 0 0 0.3 0 0.7\"";
    char *rest = NULL;
    const char *letter = strtok_r(entry, " \t,", &rest);

    if (!letter)
        return true;
    if (letter[1] || !strchr(tuned_letters, letter[0]))
        return error_at_key(error, "tuned", "\"%s\" cannot name a tuned cell; %s", letter, form);
    if (strchr(alphabet->letters, letter[0]))
        return error_at_key(error, "tuned", "the cell %s is tuned twice; drop one", letter);

    uint16_t *abilities = alphabet->abilities[alphabet->count];
    for (size_t i = 0; i < ABILITIES; i++) {
        const char *word = strtok_r(NULL, " \t,", &rest);
        double value = 0;

        if (!word || !text_to_real(word, &value, error) || value < 0 || value > 1)
            return error_at_key(error, "tuned", "the cell %s has no valid %s ability; %s", letter,
                                standard_cells[i].name, form);
        abilities[i] = (uint16_t)(value * ABILITY_FULL + 0.5);
    }
    if (strtok_r(NULL, " \t,", &rest))
        return error_at_key(error, "tuned", "the cell %s has too many abilities; %s", letter, form);
    if (!abilities_fit(abilities))
        return error_at_key(error, "tuned",
                            "the abilities of the cell %s add up to more than 1; lower one",
                            letter);
    alphabet->letters[alphabet->count++] = letter[0];
    return true;
}

static bool read_alphabet(struct alphabet *alphabet, const struct drawing *drawing,
                          struct error *error)
{
    char list[sizeof drawing->tuned], *rest = NULL;

    alphabet_start(alphabet);
    text_copy(list, sizeof list, drawing->tuned);
    for (char *entry = strtok_r(list, ";", &rest); entry; entry = strtok_r(NULL, ";", &rest))
        if (!read_tuned_cell(alphabet, entry, error))
            return false;
    return true;
}

static bool unknown_letter(uint32_t character, int row, struct error *error)
{
    struct buffer known = { 0 };
    char letter[5];

    text_encode(character, letter);
    for (size_t i = 0; i < STANDARD_CELLS; i++)
        buffer_printf(&known, "%c (%s), ", standard_cells[i].ascii, standard_cells[i].name);
    error_report(error, EXIT_BAD_INPUT, "cells",
                 "the body has the unknown letter '%s' in row %d; use %s'.' for a gap, or a letter "
                 "that `tuned` defines",
                 letter, row + 1, buffer_text(&known));
    buffer_free(&known);
    return false;
}

static bool too_large(struct error *error)
{
    return error_at_key(error, "cells",
                        "the body is too large; draw at most %d cells, within %d rows and %d "
                        "columns",
                        BODY_MAX_CELLS, BODY_MAX_SPAN, BODY_MAX_SPAN);
}

bool body_read(struct body *body, const struct drawing *drawing, struct error *error)
{
    const char *cursor = drawing->cells;
    struct alphabet alphabet;
    struct body_cell site = { 0 };

    body->count = 0;
    if (!read_alphabet(&alphabet, drawing, error))
        return false;
    for (uint32_t character; (character = text_decode(&cursor)) != 0;) {
        const char *known = character < 128 ? strchr(alphabet.letters, (int)character) : NULL;

        if (character == '/') {
            site = (struct body_cell){ .row = site.row + 1 };
        } else if (character == '.') {
            site.column++;
        } else if (known) {
            if (body->count == BODY_MAX_CELLS)
                return too_large(error);
            memcpy(site.abilities, alphabet.abilities[known - alphabet.letters],
                   sizeof site.abilities);
            body->cells[body->count++] = site;
            site.column++;
        } else if (character != ' ') {
            return unknown_letter(character, site.row, error);
        }
    }
    if (body->count == 0)
        return error_at_key(error, "cells",
                            "the body is empty; draw at least one cell, as in \"N / G D\"");
    return body_normalise(body) || too_large(error);
}

/* The letter for these abilities, which is added if it is new and there is room. */
static char letter_for(struct alphabet *alphabet, const uint16_t abilities[ABILITIES])
{
    size_t nearest = 0;
    int least = INT32_MAX;

    for (size_t known = 0; known < alphabet->count; known++) {
        int distance = 0;

        for (size_t i = 0; i < ABILITIES; i++)
            distance += abs(abilities[i] - alphabet->abilities[known][i]);
        if (distance < least) {
            least = distance;
            nearest = known;
        }
    }
    if (least > 0 && alphabet->count < COUNT_OF(alphabet->abilities)) {
        nearest = alphabet->count++;
        alphabet->letters[nearest] = *alphabet->unused++;
        memcpy(alphabet->abilities[nearest], abilities, sizeof alphabet->abilities[nearest]);
    }
    return alphabet->letters[nearest];
}

static void write_alphabet(const struct alphabet *alphabet, struct buffer *text)
{
    for (size_t known = STANDARD_CELLS; known < alphabet->count; known++) {
        buffer_printf(text, "%s%c", text->size > 0 ? "; " : "", alphabet->letters[known]);
        for (size_t i = 0; i < ABILITIES; i++)
            buffer_printf(text, " %g", (double)alphabet->abilities[known][i] / ABILITY_FULL);
    }
}

void body_draw(const struct body *body, struct drawing *drawing, char letters[BODY_MAX_CELLS])
{
    struct alphabet alphabet;
    struct buffer text = { 0 };
    struct body_cell next = { 0 };

    alphabet_start(&alphabet);
    for (size_t i = 0; i < body->count; i++) {
        const struct body_cell *cell = &body->cells[i];

        for (; next.row < cell->row; next = (struct body_cell){ .row = next.row + 1 })
            buffer_add_text(&text, next.column > 0 ? "/ " : ". / ");
        while (next.column++ < cell->column)
            buffer_add_text(&text, ". ");
        letters[i] = letter_for(&alphabet, cell->abilities);
        buffer_printf(&text, i + 1 < body->count ? "%c " : "%c", letters[i]);
    }
    text_copy(drawing->cells, sizeof drawing->cells, buffer_text(&text));
    buffer_clear(&text);
    write_alphabet(&alphabet, &text);
    text_copy(drawing->tuned, sizeof drawing->tuned, buffer_text(&text));
    buffer_free(&text);
}

const char *drawing_why_tuning_inert(const struct drawing *drawing)
{
    return drawing->tuned[0] && !strpbrk(drawing->cells, tuned_letters)
               ? "the body is drawn with no small letter or digit"
               : NULL;
}
