#include "ui/draw/format.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "ui/draw/canvas.h"

struct short_text format_number(double value)
{
    static const char *const suffixes[] = { "k", "M", "G", "T", "P", "E" };
    const double size = fabs(value);
    struct short_text result = { "-" };

    if (!isfinite(value))
        return result;
    if (size >= 9999.5 && size < 1e20) {
        size_t power = 0;

        value /= 1000;
        while (fabs(value) >= 999.5) {
            value /= 1000;
            power++;
        }
        snprintf(result.text, sizeof result.text, "%.3g%s", value, suffixes[power]);
    } else if (size >= 100 && size < 1e20) {
        snprintf(result.text, sizeof result.text, "%.0f", value);
    } else {
        const int digits = size >= 0.1 && size < 100 ? 3 : (size >= 0.001 && size < 100 ? 2 : 1);

        snprintf(result.text, sizeof result.text, "%.*g", digits, size == 0 ? 0 : value);
    }
    return result;
}

struct short_text format_whole(int64_t value)
{
    struct short_text result = { "" };

    snprintf(result.text, sizeof result.text, "%" PRId64, value);
    return result;
}

struct short_text format_gene(double value)
{
    struct short_text result = format_number(value);

    if (fabs(value) <= 1 || (fabs(value) < 10 && value != floor(value)))
        snprintf(result.text, sizeof result.text, "%.3f", value);
    return result;
}

struct short_text format_name(const char *name)
{
    struct short_text result = { "" };

    text_copy(result.text, sizeof result.text, name ? name : "");
    for (char *c = result.text; (c = strchr(c, '_'));)
        *c = ' ';
    return result;
}

/* Only a binomial has a genus: a capitalised word, and then one in small letters. */
struct short_text format_species(const char *name, int width)
{
    const char *space = strchr(name, ' ');
    struct short_text result = { "" };

    if (canvas_text_width(name) > width && space && space - name > 2 &&
        isupper((unsigned char)name[0]) && islower((unsigned char)space[1]))
        snprintf(result.text, sizeof result.text, "%c.%s", name[0], space);
    else
        text_copy(result.text, sizeof result.text, name);
    return result;
}

/* The caller frees the copy. */
static char *searchable(const char *text)
{
    char *copy = text_fold_case(text);

    for (char *c = copy; (c = strchr(c, '_'));)
        *c = ' ';
    return copy;
}

static bool search(const char *text, const char *wanted, bool starts_word)
{
    if (!wanted[0])
        return true;

    char *haystack = searchable(text), *needle = searchable(wanted);
    const char *found = strstr(haystack, needle);

    while (starts_word && found && found > haystack && isalpha((unsigned char)found[-1]))
        found = strstr(found + 1, needle);

    const bool matches = found != NULL;

    free(haystack);
    free(needle);
    return matches;
}

bool filter_matches(const char *text, const char *wanted)
{
    return search(text, wanted, false);
}

bool filter_matches_word(const char *text, const char *wanted)
{
    return search(text, wanted, true);
}
