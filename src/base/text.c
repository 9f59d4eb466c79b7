#include "base/text.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unicase.h>
#include <unistr.h>

#include "base/memory.h"
#include "base/random.h"

enum { LONGEST_NUMBER = 400, LONGEST_NAME = 127 };

static bool is_continuation(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

void text_copy(char *to, size_t size, const char *from)
{
    size_t length = strnlen(from, size);

    if (length == size) {
        length--;
        while (length > 0 && is_continuation(from[length]))
            length--;
    }
    memmove(to, from, length);
    to[length] = '\0';
}

uint32_t text_decode(const char **cursor)
{
    ucs4_t character;
    const int length = u8_strmbtouc(&character, (const uint8_t *)*cursor);

    *cursor += length < 0 ? 1 : length;
    return length < 0 ? TEXT_REPLACEMENT : character;
}

size_t text_encode(uint32_t character, char bytes[5])
{
    int length = u8_uctomb((uint8_t *)bytes, character, 4);

    if (length < 0)
        length = u8_uctomb((uint8_t *)bytes, TEXT_REPLACEMENT, 4);
    bytes[length] = '\0';
    return (size_t)length;
}

bool text_is_utf8(const char *text, size_t size)
{
    return u8_check((const uint8_t *)text, size) == NULL;
}

static bool copy_mapped(char *to, size_t size, const char *from, uint32_t (*map)(uint32_t))
{
    size_t used = 0;
    bool fits = true;

    while (*from && fits) {
        char bytes[5];
        const size_t length = text_encode(map(text_decode(&from)), bytes);

        fits = used + length < size;
        if (fits) {
            memcpy(to + used, bytes, length);
            used += length;
        }
    }
    to[used] = '\0';
    return fits;
}

static uint32_t printable(uint32_t c)
{
    const bool control = c < 0x20 || (c >= 0x7f && c < 0xa0);
    const bool reorders = (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);

    return control || reorders || c == TEXT_REPLACEMENT ? '?' : c;
}

void text_copy_printable(char *to, size_t size, const char *from)
{
    copy_mapped(to, size, from, printable);
}

static uint32_t plain(uint32_t c)
{
    if ((c >= 0x201c && c <= 0x201f) || c == 0xab || c == 0xbb)
        return '"';
    if (c >= 0x2018 && c <= 0x201b)
        return '\'';
    if (c == 0x2212 || c == 0x2013)
        return '-';
    const bool space = c == '\t' || c == '\r' || c == 0xa0 || (c >= 0x2000 && c <= 0x200b) ||
                       c == 0x202f || c == 0x3000 || c == 0xfeff;
    return space ? ' ' : c;
}

bool text_copy_plain(char *to, size_t size, const char *from)
{
    const bool fits = copy_mapped(to, size, from, plain);
    const char *first = to + strspn(to, " \n");
    size_t length = strlen(first);

    while (length > 0 && strchr(" \n", first[length - 1]))
        length--;
    memmove(to, first, length);
    to[length] = '\0';
    return fits;
}

void text_unquote(char *text)
{
    const size_t length = strlen(text);

    if (length >= 2 && (text[0] == '"' || text[0] == '\'') && text[length - 1] == text[0]) {
        memmove(text, text + 1, length - 2);
        text[length - 2] = '\0';
    }
}

static int folded(char c)
{
    if (c == '-')
        return '_';
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

char *text_fold_case(const char *text)
{
    size_t size;
    uint8_t *result =
        u8_casefold((const uint8_t *)text, strlen(text) + 1, NULL, UNINORM_NFC, NULL, &size);

    if (!result)
        memory_exhausted();
    return (char *)result;
}

/* The position of the first byte that differs other than by ASCII folding, or of the end. */
static size_t first_difference(const char *a, const char *b)
{
    size_t at = 0;

    while (a[at] && folded(a[at]) == folded(b[at]))
        at++;
    return at;
}

bool text_same_name(const char *a, const char *b)
{
    size_t at = first_difference(a, b);

    /* Nearly all names are ASCII, and are settled here without allocating. */
    if (!((a[at] | b[at]) & 0x80))
        return a[at] == b[at];

    char *folded_a = text_fold_case(a), *folded_b = text_fold_case(b);
    at = first_difference(folded_a, folded_b);
    const bool same = folded_a[at] == folded_b[at];
    free(folded_a);
    free(folded_b);
    return same;
}

uint64_t text_name_hash(const char *name)
{
    const char *at = name;
    uint64_t hash = 0;

    while (*at && !(*at & 0x80))
        at++;
    char *copy = *at ? text_fold_case(name) : NULL;
    for (at = copy ? copy : name; *at; at++)
        hash = random_bits(hash, (unsigned char)folded(*at));
    free(copy);
    return hash;
}

/* Leaves what strtod should see: no quotes, digit separators or libconfig's L. */
static bool tidy_number(char digits[LONGEST_NUMBER], const char *text, struct error *error)
{
    size_t used = 0;

    if (!text_copy_plain(digits, LONGEST_NUMBER, text))
        return error_input(error, "\"%.20s...\" is too long for a number", text);
    text_unquote(digits);
    for (size_t i = 0; digits[i]; i++)
        if (!(digits[i] == '_' && used > 0 && is_digit(digits[i + 1])))
            digits[used++] = digits[i];
    while (used > 1 && digits[used - 1] == 'L')
        used--;
    digits[used] = '\0';
    return true;
}

static bool read_real(const char *digits, double *value)
{
    char *end;

    *value = strtod(digits, &end) + 0.0;
    return end != digits && *end == '\0' && strpbrk(digits, "0123456789") && !isnan(*value);
}

bool text_to_real(const char *text, double *value, struct error *error)
{
    char digits[LONGEST_NUMBER];
    double number;

    if (!tidy_number(digits, text, error))
        return false;
    if (read_real(digits, &number)) {
        if (isinf(number))
            return error_input(error, "%s is too large for a number", digits);
        *value = number;
        return true;
    }
    char *comma = strchr(digits, ',');
    if (comma) {
        const bool thousands = strspn(comma + 1, "0123456789") == 3 && digits[0] != '0';
        *comma = '.';
        if (thousands)
            return error_input(error,
                               "\"%s\" has a comma; write thousands without one, and a "
                               "fraction with a point",
                               text);
        if (read_real(digits, &number))
            return error_input(error, "\"%s\" has a decimal comma; write %s", text, digits);
    }
    return error_input(error, "\"%s\" is not a number", text);
}

bool text_to_whole(const char *text, int64_t *value, struct error *error)
{
    char digits[LONGEST_NUMBER], *end;
    double number;

    if (!tidy_number(digits, text, error))
        return false;
    errno = 0;
    const long long whole = strtoll(digits, &end, strpbrk(digits, "xX") ? 16 : 10);
    if (end != digits && (*end == '\0' || (*end == '.' && end[1 + strspn(end + 1, "0")] == '\0'))) {
        if (errno == ERANGE)
            return error_input(error, "%s is too large for a whole number", digits);
        *value = whole;
        return true;
    }
    if (!text_to_real(text, &number, error))
        return false;
    if (number != floor(number))
        return error_input(error, "%s is not a whole number", digits);
    if (fabs(number) >= 0x1p63)
        return error_input(error, "%s is too large for a whole number", digits);
    *value = (int64_t)number;
    return true;
}

bool text_to_truth(const char *text, bool *value, struct error *error)
{
    static const char *const words[] = { "false", "true", "no", "yes", "off", "on", "0", "1" };
    char word[16];

    if (text_copy_plain(word, sizeof word, text)) {
        text_unquote(word);
        for (size_t i = 0; i < COUNT_OF(words); i++) {
            if (text_same_name(word, words[i])) {
                *value = i % 2;
                return true;
            }
        }
    }
    return error_input(error, "\"%s\" is neither true nor false", text);
}

char *text_from_real(char text[TEXT_NUMBER_SIZE], double value)
{
    for (int digits = 15; digits <= 17; digits++) {
        snprintf(text, TEXT_NUMBER_SIZE, "%.*g", digits, value);
        if (strtod(text, NULL) == value)
            break;
    }
    return text;
}

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* The edit distance between two names, where swapping adjacent letters counts as one edit. */
static size_t edit_distance(const char *a, const char *b)
{
    const size_t a_length = strnlen(a, LONGEST_NAME), b_length = strnlen(b, LONGEST_NAME);
    size_t rows[3][LONGEST_NAME + 1] = { { 0 } };

    for (size_t j = 0; j <= b_length; j++)
        rows[0][j] = j;
    for (size_t i = 1; i <= a_length; i++) {
        size_t *row = rows[i % 3];
        const size_t *last = rows[(i + 2) % 3], *before_last = rows[(i + 1) % 3];

        row[0] = i;
        for (size_t j = 1; j <= b_length; j++) {
            row[j] = smaller(smaller(row[j - 1], last[j]) + 1,
                             last[j - 1] + (folded(a[i - 1]) != folded(b[j - 1])));
            if (i > 1 && j > 1 && folded(a[i - 1]) == folded(b[j - 2]) &&
                folded(a[i - 2]) == folded(b[j - 1]))
                row[j] = smaller(row[j], before_last[j - 2] + 1);
        }
    }
    return rows[a_length % 3][b_length];
}

void suggestion_offer(struct suggestion *suggestion, const char *name)
{
    const size_t length = strlen(suggestion->typed), near = 1 + length / 3;
    size_t distance = edit_distance(suggestion->typed, name);

    /* A part of a name, such as a key without its group, ranks after every misspelling. */
    if (distance > near) {
        if (length < 3 || !strstr(name, suggestion->typed))
            return;
        distance += near;
    }
    if (!suggestion->best[0] || distance < suggestion->distance) {
        suggestion->distance = distance;
        text_copy(suggestion->best, sizeof suggestion->best, name);
    }
}

const char *suggestion_phrase(struct suggestion *suggestion, const char *otherwise)
{
    if (!suggestion->best[0])
        return otherwise;
    snprintf(suggestion->phrase, sizeof suggestion->phrase, "did you mean %s?", suggestion->best);
    return suggestion->phrase;
}
