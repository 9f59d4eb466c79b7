#include "io/config/token.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "io/config/encoding.h"

enum { LONGEST_TOKEN = 1 << 16 };

/* The next character, with typographic quotes and spaces made plain, and where it ends. */
static uint32_t peek_plain(const char *at, const char **after)
{
    char typed[5], plain[5];
    const char *cursor = plain;

    *after = at;
    const uint32_t character = text_decode(after);
    if (character < 0x80)
        return character == '\t' || character == '\f' || character == '\v' ? ' ' : character;
    text_encode(character, typed);
    text_copy_plain(plain, sizeof plain, typed);
    return plain[0] ? text_decode(&cursor) : ' ';
}

static bool starts_comment(const char *at)
{
    return at[0] == '#' || (at[0] == '/' && (at[1] == '/' || at[1] == '*'));
}

static bool skip_blanks(struct tokens *tokens, struct error *error)
{
    for (;;) {
        const char *at = tokens->next, *after;
        const uint32_t c = peek_plain(at, &after);

        if (at[0] == '/' && at[1] == '*') {
            for (after = at + 2; after[0] != '*' || after[1] != '/'; after++)
                if (!after[0])
                    return error_input(error, "the comment is never closed; end it with */");
            after += 2;
        } else if (starts_comment(at)) {
            after = at + strcspn(at, "\n");
        } else if (c != ' ' && c != '\n') {
            return true;
        }
        for (; tokens->next < after; tokens->next++)
            tokens->line += *tokens->next == '\n';
    }
}

/* A backslash that starts no escape, as in a Windows path, stands for itself. */
static const char *read_escape(const char *at, struct buffer *text)
{
    static const char letters[] = "\\\"'nrtf", meanings[] = "\\\"'\n\r\t\f";
    const char *known = at[1] ? strchr(letters, at[1]) : NULL;

    if (known) {
        buffer_add_char(text, meanings[known - letters]);
        return at + 2;
    }
    if (at[1] == 'x' && isxdigit((unsigned char)at[2]) && isxdigit((unsigned char)at[3])) {
        const long byte = strtol((const char[]){ at[2], at[3], '\0' }, NULL, 16);

        if (byte != 0) {
            buffer_add_char(text, (char)byte);
            return at + 4;
        }
    }
    buffer_add_char(text, '\\');
    return at + 1;
}

/* Reads up to the closing quote. False if the line ends first. */
static bool read_quoted(struct tokens *tokens, const char *at, uint32_t quote, bool typographic)
{
    buffer_clear(&tokens->text);
    while (*at && *at != '\n') {
        const char *after;

        if (peek_plain(at, &after) == quote && (typographic || after == at + 1)) {
            tokens->next = after;
            return true;
        }
        if (*at == '\\')
            after = read_escape(at, &tokens->text);
        else
            buffer_add(&tokens->text, at, (size_t)(after - at));
        at = after;
    }
    return false;
}

static bool is_punctuation(uint32_t c)
{
    return c > 0 && c < 0x80 && strchr("=:;,{}()[]", (int)c);
}

static void read_word(struct tokens *tokens, bool in_list)
{
    for (const char *start = tokens->next;;) {
        const char *at = tokens->next, *after;
        const uint32_t c = peek_plain(at, &after);
        const bool in_number = c == ',' && !in_list && at > start &&
                               isdigit((unsigned char)at[-1]) && isdigit((unsigned char)at[1]);
        char bytes[5];

        if (c == 0 || c == ' ' || c == '\n' || c == '"' || starts_comment(at) ||
            (is_punctuation(c) && !in_number))
            return;
        buffer_add(&tokens->text, bytes, text_encode(c, bytes));
        tokens->next = after;
    }
}

bool tokens_advance(struct tokens *tokens, bool in_list, struct error *error)
{
    const char *after;

    if (!skip_blanks(tokens, error))
        return false;
    const char *const start = tokens->next;
    const uint32_t c = peek_plain(start, &after);
    buffer_clear(&tokens->text);
    if (c == 0) {
        tokens->kind = TOKEN_END;
    } else if (is_punctuation(c)) {
        tokens->kind = c == ':' ? '=' : c == '[' ? '(' : c == ']' ? ')' : (int)c;
        buffer_add_char(&tokens->text, (char)c);
        tokens->next = after;
    } else if (c == '"' || c == '\'') {
        /* Inside plain quotes, typographic ones are text, unless nothing else would close them. */
        tokens->kind = TOKEN_QUOTED;
        if (!(after == tokens->next + 1 && read_quoted(tokens, after, c, false)) &&
            !read_quoted(tokens, after, c, true))
            return encoding_check(tokens->path, start, strcspn(start, "\n"), error) &&
                   error_input(error, "the quote is never closed; end it with %c on the same line",
                               (int)c);
    } else {
        tokens->kind = TOKEN_WORD;
        read_word(tokens, in_list);
    }
    if (tokens->text.size > LONGEST_TOKEN)
        return error_input(error, "this text is too long; the limit is %d bytes", LONGEST_TOKEN);
    return encoding_check(tokens->path, start, (size_t)(tokens->next - start), error);
}

void token_quote(struct buffer *out, const char *text)
{
    buffer_add_char(out, '"');
    for (; *text; text++) {
        if (*text == '"' || *text == '\\')
            buffer_add_char(out, '\\');
        if ((unsigned char)*text < ' ')
            buffer_printf(out, "\\x%02x", (unsigned)*text);
        else
            buffer_add_char(out, *text);
    }
    buffer_add_char(out, '"');
}
