/* Names, numbers and truth values as people type them, whatever the locale. Text is UTF-8. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

enum { TEXT_NUMBER_SIZE = 32, TEXT_REPLACEMENT = 0xfffd };

/* Copies as much as fits, ending on a whole character. */
void text_copy(char *to, size_t size, const char *from);
/* The same, with '?' for control characters and for bytes that are not UTF-8. */
void text_copy_printable(char *to, size_t size, const char *from);
/* Copies typed text without its outer spaces, with typographic quotes, minus signs and spaces made
 * plain. False if it does not fit. */
bool text_copy_plain(char *to, size_t size, const char *from);
/* Removes one pair of quotes around the whole text. */
void text_unquote(char *text);

/* Reads one character and advances. A bad byte gives TEXT_REPLACEMENT; the end gives 0. */
uint32_t text_decode(const char **cursor);
/* Writes a character and a NUL, and returns the character's length. */
size_t text_encode(uint32_t character, char bytes[5]);
bool text_is_utf8(const char *text, size_t size);

/* A copy under Unicode case folding and NFC, for comparing, sorting or hashing. Free it. */
char *text_fold_case(const char *text);
/* Whether two names are equal apart from letter case, in any script, and '-' against '_'. */
bool text_same_name(const char *a, const char *b);
/* Equal for names that text_same_name equates. */
uint64_t text_name_hash(const char *name);

/* These take 300, 3e2, 300.0, +300, 0x12c, 1_000 and 300L. The error says what is wrong. */
bool text_to_real(const char *text, double *value, struct error *error);
bool text_to_whole(const char *text, int64_t *value, struct error *error);
/* true, yes, on or 1; false, no, off or 0. */
bool text_to_truth(const char *text, bool *value, struct error *error);

/* The shortest decimal that reads back as the same double. Returns `text`. */
char *text_from_real(char text[TEXT_NUMBER_SIZE], double value);

/* Finds the right name nearest to a wrong one: start with `{ .typed = name }`, then offer each. */
struct suggestion {
    const char *typed;
    size_t distance;
    char best[128]; /* Empty while nothing is near. */
    char phrase[160];
};

void suggestion_offer(struct suggestion *suggestion, const char *name);
/* "did you mean X?", or `otherwise` if nothing was near. */
const char *suggestion_phrase(struct suggestion *suggestion, const char *otherwise);

#endif
