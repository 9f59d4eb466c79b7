/* The words, quoted texts and punctuation of a scenario or genome file. */
#ifndef IO_CONFIG_TOKEN_H
#define IO_CONFIG_TOKEN_H

#include "base/buffer.h"

/* Any other token is one of the characters = ; , { } ( ), with : [ ] read as = ( ). */
enum { TOKEN_END, TOKEN_WORD, TOKEN_QUOTED };

struct tokens {
    const char *path; /* For messages. */
    const char *next; /* The unread text, with \n line ends. */
    unsigned line;    /* Of the current token, or of the fault. */
    int kind;
    struct buffer text; /* Without its quotes and escapes. */
};

/* Outside a list, a comma between digits stays in its word, so that 0,25 can be named. */
bool tokens_advance(struct tokens *tokens, bool in_list, struct error *error);
/* Appends a text in double quotes, with escapes. */
void token_quote(struct buffer *out, const char *text);

#endif
