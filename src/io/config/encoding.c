#include "io/config/encoding.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"

/* The first row that matches counts. */
static const struct replacement {
    const char *from, *to;
} replacements[] = {
    { "\r\n", "\n" },     /* Windows */
    { "\r", "\n" },       /* Excel on a Mac */
    { "\xc2\x85", "\n" }, /* Unicode's next line */
    { "\u2028", "\n" },   /* Unicode's line separator */
    { "\ufeff", "" },     /* The byte order mark */
    { "\x1a", "" },       /* The end-of-file mark that Windows' copy command appends */
};

static bool starts_with(const char *bytes, size_t size, const char *prefix, size_t length)
{
    return size >= length && memcmp(bytes, prefix, length) == 0;
}

static bool refuse(const char *path, const char *cause, const char *encoding, struct error *error)
{
    struct buffer file = { 0 };

    buffer_add_shell_word(&file, path);
    error_report(error, EXIT_BAD_INPUT, "", "%s convert it with: iconv -f %s -t UTF-8 <%s >%s.utf8",
                 cause, encoding, file.data, file.data);
    buffer_free(&file);
    return false;
}

/* The encoding other than UTF-8 that a byte order mark declares, or NULL. */
static const char *declared_encoding(const char *bytes, size_t size)
{
    if (starts_with(bytes, size, "\xff\xfe\0\0", 4) || starts_with(bytes, size, "\0\0\xfe\xff", 4))
        return "UTF-32";
    if (starts_with(bytes, size, "\xff\xfe", 2) || starts_with(bytes, size, "\xfe\xff", 2))
        return "UTF-16";
    return NULL;
}

static const struct replacement *find_replacement(const char *at, size_t size)
{
    for (size_t i = 0; i < COUNT_OF(replacements); i++)
        if (*at == *replacements[i].from &&
            starts_with(at, size, replacements[i].from, strlen(replacements[i].from)))
            return &replacements[i];
    return NULL;
}

bool encoding_normalise(const char *path, const void *bytes, size_t size, struct buffer *text,
                        struct error *error)
{
    const char *const file = bytes, *declared = declared_encoding(file, size);
    size_t line = 1;

    if (size > TEXT_FILE_LIMIT)
        return error_input(error, "%s: the file is too large; the limit is %d MB", path,
                           TEXT_FILE_LIMIT >> 20);
    if (declared)
        return refuse(path, "the file is not UTF-8;", declared, error) ||
               error_prefix(error, "%s: ", path);
    for (size_t at = 0; at < size;) {
        const struct replacement *replacement = find_replacement(file + at, size - at);

        if (!file[at])
            return refuse(path,
                          "the file has a NUL byte, so it is not UTF-8 text; save it as plain "
                          "text, or a sheet as CSV, or if it is UTF-16",
                          at == 0 ? "UTF-16BE" : "UTF-16LE", error) ||
                   error_prefix(error, "%s:%zu: ", path, line);
        line += *(replacement ? replacement->to : file + at) == '\n';
        if (replacement)
            buffer_add_text(text, replacement->to);
        else
            buffer_add_char(text, file[at]);
        at += replacement ? strlen(replacement->from) : 1;
    }
    return true;
}

bool encoding_check(const char *path, const char *piece, size_t size, struct error *error)
{
    return text_is_utf8(piece, size) ||
           refuse(path, "this line is not UTF-8; putting the file's own encoding after -f,",
                  "WINDOWS-1252", error);
}
