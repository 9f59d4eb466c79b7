#include "io/config/prescan.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "io/config/token.h"

enum { LONGEST_NAME = 127 };

enum expectation { WANT_NAME, WANT_EQUALS, WANT_VALUE, WANT_COMMA };

struct bracket {
    bool list;
    unsigned line;
    size_t count;
    size_t comma; /* Where the comma after the latest item stands in the output. */
};

struct scan {
    struct tokens tokens;
    struct buffer *out;
    unsigned out_line;
    enum expectation want;
    struct bracket open[PRESCAN_MAX_DEPTH + 1]; /* The first is the file itself. */
    size_t depth, values;
    char name[LONGEST_NAME + 1]; /* The latest, and its line. */
    unsigned name_line;
    int value_before; /* The kind of the token before, if that was a value. */
};

static struct bracket *innermost(struct scan *scan)
{
    return &scan->open[scan->depth];
}

static void end_value(struct scan *scan)
{
    struct bracket *bracket = innermost(scan);

    bracket->comma = scan->out->size;
    buffer_add_char(scan->out, bracket->list ? ',' : ';');
    scan->want = bracket->list ? WANT_COMMA : WANT_NAME;
}

static bool close_bracket(struct scan *scan, struct error *error)
{
    const struct bracket *bracket = innermost(scan);

    if (scan->depth == 0)
        return error_input(error, "this %s closes nothing", scan->tokens.text.data);
    if (bracket->list != (scan->tokens.kind == ')'))
        return error_input(error, "the %s from line %u is still open; end it with %c",
                           bracket->list ? "list" : "group", bracket->line,
                           bracket->list ? ')' : '}');
    /* The library gives an item the line of what follows it, and refuses a last comma. */
    if (bracket->list && bracket->count > 0)
        scan->out->data[bracket->comma] = ')';
    else
        buffer_add_char(scan->out, (char)scan->tokens.kind);
    scan->depth--;
    end_value(scan);
    return true;
}

static bool take_name(struct scan *scan, struct error *error)
{
    static const char letters[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.";
    const char *name = buffer_text(&scan->tokens.text);
    const size_t length = strlen(name);

    if (text_same_name(name, "@include"))
        return error_input(error, "includes are not read; use base = \"FILE\"");
    if (length == 0 || length > LONGEST_NAME || strspn(name, letters) != length)
        return error_input(error, "\"%.40s\" is not the name of a setting; write NAME = VALUE;",
                           name);
    if (++innermost(scan)->count > PRESCAN_MAX_IN_GROUP)
        return error_input(error, "this group has too many settings; the limit is %d",
                           PRESCAN_MAX_IN_GROUP);
    text_copy(scan->name, sizeof scan->name, name);
    scan->name_line = scan->tokens.line;
    buffer_printf(scan->out, "n%zu-", innermost(scan)->count);
    for (; *name; name++)
        buffer_add_char(scan->out, (char)(*name == '.' ? '*' : *name));
    buffer_add_char(scan->out, '=');
    scan->want = WANT_EQUALS;
    return true;
}

static bool take_value(struct scan *scan, struct error *error)
{
    const int kind = scan->tokens.kind;

    if (++scan->values > PRESCAN_MAX_VALUES)
        return error_input(error, "the file has too many values; the limit is %d",
                           PRESCAN_MAX_VALUES);
    innermost(scan)->count += innermost(scan)->list;
    if (kind == TOKEN_WORD || kind == TOKEN_QUOTED) {
        token_quote(scan->out, buffer_text(&scan->tokens.text));
        end_value(scan);
        scan->value_before = kind;
        return true;
    }
    if (scan->depth == PRESCAN_MAX_DEPTH)
        return error_input(error, "groups and lists are nested too deeply; the limit is %d",
                           PRESCAN_MAX_DEPTH);
    scan->open[++scan->depth] = (struct bracket){ .list = kind == '(', .line = scan->tokens.line };
    buffer_add_char(scan->out, (char)kind);
    scan->want = kind == '(' ? WANT_VALUE : WANT_NAME;
    return true;
}

/* Quoted texts that follow each other are one value, which may so span lines. */
static void continue_quoted(struct scan *scan)
{
    scan->out->data[innermost(scan)->comma] = ' ';
    token_quote(scan->out, buffer_text(&scan->tokens.text));
    end_value(scan);
    scan->value_before = TOKEN_QUOTED;
}

static bool lacks_value(struct scan *scan, struct error *error)
{
    scan->tokens.line = scan->name_line;
    if (scan->want == WANT_VALUE)
        return error_input(error, "%s has no value; write %s = VALUE;", scan->name, scan->name);
    return error_input(error,
                       "\"%s\" has no = after it; write NAME = VALUE; with quotes around a value "
                       "that has spaces, and # before a comment",
                       scan->name);
}

static bool take_token(struct scan *scan, struct error *error)
{
    const int kind = scan->tokens.kind;
    const bool opens = kind == '{' || kind == '(', closes = kind == '}' || kind == ')';
    const bool text = kind == TOKEN_WORD || kind == TOKEN_QUOTED;
    const bool separates = kind == ';' || kind == ',';
    const int value_before = scan->value_before;
    const bool in_list = innermost(scan)->list;

    scan->value_before = TOKEN_END;
    if (closes && (in_list || scan->want == WANT_NAME))
        return close_bracket(scan, error);
    switch (scan->want) {
    case WANT_NAME:
        if (kind == TOKEN_QUOTED && value_before == TOKEN_QUOTED) {
            continue_quoted(scan);
            return true;
        }
        /* What was taken for a value is the next setting's name. */
        if (kind == '=' && value_before == TOKEN_WORD) {
            scan->want = WANT_VALUE;
            return lacks_value(scan, error);
        }
        return separates || take_name(scan, error);
    case WANT_EQUALS:
        if (kind != '=')
            return opens ? take_value(scan, error) : lacks_value(scan, error);
        scan->want = WANT_VALUE;
        return true;
    case WANT_VALUE:
        if (text || opens)
            return take_value(scan, error);
        if (!in_list)
            return lacks_value(scan, error);
        return error_input(error, "an item of the list is missing before this %s",
                           scan->tokens.text.data);
    case WANT_COMMA:
        if (kind == '{')
            return take_value(scan, error);
        scan->want = WANT_VALUE;
        break;
    }
    if (separates)
        return true;
    return error_input(error,
                       "a comma is missing before \"%.40s\" in the list from line %u; write "
                       "( \"one item\", \"another\" )",
                       buffer_text(&scan->tokens.text), innermost(scan)->line);
}

static bool scan_all(struct scan *scan, struct error *error)
{
    while (tokens_advance(&scan->tokens, innermost(scan)->list, error)) {
        const struct bracket *bracket = innermost(scan);

        if (scan->tokens.kind != TOKEN_END) {
            for (; scan->out_line < scan->tokens.line; scan->out_line++)
                buffer_add_char(scan->out, '\n');
            if (!take_token(scan, error))
                return false;
        } else if (scan->depth > 0) {
            scan->tokens.line = bracket->line;
            return error_input(error, "the %s is never closed; end it with %c",
                               bracket->list ? "list" : "group", bracket->list ? ')' : '}');
        } else {
            return scan->want == WANT_NAME || lacks_value(scan, error);
        }
    }
    return false;
}

bool prescan(const char *path, const char *text, struct buffer *strict, struct error *error)
{
    struct scan scan = { .tokens = { .path = path, .next = text, .line = 1 },
                         .out = strict,
                         .out_line = 1 };
    const bool done = scan_all(&scan, error);

    buffer_free(&scan.tokens.text);
    return done || error_prefix(error, "%s:%u: ", path, scan.tokens.line);
}

char *prescan_typed_name(const char *name)
{
    char *typed = memory_copy_text(name + strcspn(name, "-") + 1);

    for (char *star = typed; (star = strchr(star, '*'));)
        *star = '.';
    return typed;
}
