#include "io/config/encoding.h"

#include <string.h>

#include "base/text.h"

enum { BYTE_ORDER_MARK = 0xfeff, DOS_END_OF_FILE = 0x1a };

struct source {
    const unsigned char *at, *end;
    size_t width; /* Bytes in a code unit. */
    bool big_endian;
};

static uint32_t peek_unit(const struct source *source)
{
    uint32_t unit = 0;

    for (size_t i = 0; i < source->width; i++)
        unit = unit << 8 | source->at[source->big_endian ? i : source->width - 1 - i];
    return unit;
}

/* A wide encoding shows in its byte order mark, or else in the zeros of a first ASCII letter. */
static struct source detect(const unsigned char *bytes, size_t size)
{
    for (size_t width = 4; width >= 2; width -= 2) {
        for (int order = 0; order < 2 && size >= width && size % width == 0; order++) {
            const struct source source = { bytes, bytes + size, width, order == 1 };
            const uint32_t first = peek_unit(&source);

            if (first == BYTE_ORDER_MARK || (first >= '\t' && first < 0x7f))
                return source;
        }
    }
    return (struct source){ bytes, bytes + size, 1, false };
}

static uint32_t from_windows_1252(unsigned char byte)
{
    /* clang-format off */
    static const uint16_t upper[32] = {
        0x20ac, 0xfffd, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021,
        0x02c6, 0x2030, 0x0160, 0x2039, 0x0152, 0xfffd, 0x017d, 0xfffd,
        0xfffd, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022, 0x2013, 0x2014,
        0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0xfffd, 0x017e, 0x0178,
    };
    /* clang-format on */

    return byte >= 0x80 && byte < 0xa0 ? upper[byte - 0x80] : byte;
}

static uint32_t next_narrow(struct source *source)
{
    char window[5] = { 0 };
    const char *cursor = window;
    const size_t left = (size_t)(source->end - source->at);

    if (*source->at < 0x80)
        return *source->at++;
    memcpy(window, source->at, left < 4 ? left : 4);
    const uint32_t character = text_decode(&cursor);
    if (cursor == window + 1)
        return from_windows_1252(*source->at++);
    source->at += cursor - window;
    return character;
}

static uint32_t next_wide(struct source *source)
{
    const uint32_t unit = peek_unit(source);

    source->at += source->width;
    if (unit >> 10 == 0x36 && source->at < source->end && peek_unit(source) >> 10 == 0x37) {
        const uint32_t low = peek_unit(source);

        source->at += source->width;
        return 0x10000 + ((unit & 0x3ff) << 10 | (low & 0x3ff));
    }
    return unit >> 11 == 0x1b || unit > 0x10ffff ? TEXT_REPLACEMENT : unit;
}

bool encoding_to_plain(const char *path, const void *bytes, size_t size, struct buffer *text,
                       struct error *error)
{
    if (size > TEXT_FILE_LIMIT)
        return error_input(error, "%s: the file is too large; the limit is %d MB", path,
                           TEXT_FILE_LIMIT >> 20);
    if (size == 0)
        return true;

    struct source source = detect(bytes, size);
    size_t line = 1;
    for (uint32_t previous = 0; source.at < source.end;) {
        const uint32_t c = source.width == 1 ? next_narrow(&source) : next_wide(&source);
        char encoded[5];

        if (c == 0)
            return error_input(
                error,
                "%s:%zu: a NUL byte stands here, so this is not a text file; save it as "
                "plain text, or a sheet as CSV",
                path, line);
        if (c == '\r' || (c == '\n' && previous != '\r') || c == 0x85 || c == 0x2028) {
            buffer_add_char(text, '\n');
            line++;
        } else if (c != '\n' && c != BYTE_ORDER_MARK && c != DOS_END_OF_FILE) {
            buffer_add(text, encoded, text_encode(c, encoded));
        }
        previous = c;
    }
    return true;
}
