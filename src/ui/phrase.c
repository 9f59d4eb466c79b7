#include "ui/phrase.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

struct phrase phrase_number(double value)
{
    static const char *const suffixes[] = { "k", "M", "G", "T", "P", "E" };
    const double size = fabs(value);
    struct phrase phrase = { "-" };

    if (!isfinite(value))
        return phrase;
    if (size >= 9999.5 && size < 1e20) {
        size_t power = 0;

        value /= 1000;
        while (fabs(value) >= 999.5) {
            value /= 1000;
            power++;
        }
        snprintf(phrase.text, sizeof phrase.text, "%.3g%s", value, suffixes[power]);
    } else if (size >= 100 && size < 1e20) {
        snprintf(phrase.text, sizeof phrase.text, "%.0f", value);
    } else {
        const int digits = size >= 0.1 && size < 100 ? 3 : (size >= 0.001 && size < 100 ? 2 : 1);

        snprintf(phrase.text, sizeof phrase.text, "%.*g", digits, size == 0 ? 0 : value);
    }
    return phrase;
}

struct phrase phrase_whole(int64_t value)
{
    struct phrase phrase = { "" };

    snprintf(phrase.text, sizeof phrase.text, "%" PRId64, value);
    return phrase;
}

struct phrase phrase_gene(double value)
{
    struct phrase phrase = phrase_number(value);

    if (fabs(value) <= 1 || (fabs(value) < 10 && value != floor(value)))
        snprintf(phrase.text, sizeof phrase.text, "%.3f", value);
    return phrase;
}

struct phrase phrase_name(const char *name)
{
    struct phrase phrase = { "" };

    text_copy(phrase.text, sizeof phrase.text, name ? name : "");
    for (char *c = phrase.text; (c = strchr(c, '_'));)
        *c = ' ';
    return phrase;
}

static int folded(char c)
{
    if (c >= 'A' && c <= 'Z')
        return c - 'A' + 'a';
    return c == '_' ? ' ' : c;
}

bool phrase_matches(const char *text, const char *wanted)
{
    for (;; text++) {
        size_t same = 0;

        while (wanted[same] && folded(text[same]) == folded(wanted[same]))
            same++;
        if (!wanted[same] || !*text)
            return !wanted[same];
    }
}
