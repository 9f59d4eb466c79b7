/* A file in libconfig's syntax, as a plain tree in which every value is text. */
#ifndef IO_CONFIG_DOCUMENT_H
#define IO_CONFIG_DOCUMENT_H

#include <stddef.h>

#include "base/error.h"

enum node_kind { NODE_VALUE, NODE_GROUP, NODE_LIST };

struct node {
    enum node_kind kind;
    char *name; /* Empty for an item of a list. */
    char *text; /* Empty but for a value. */
    const char *path;
    unsigned line;
    struct node *children;
    size_t count;
    bool taken; /* It has been read already, and is not a parameter. */
};

/* Holds every node, the root first. The nodes point to `path`. */
struct document {
    struct node *nodes;
    size_t count;
};

/* Free the document even if this fails. */
bool document_read(struct document *document, const char *path, const void *bytes, size_t size,
                   struct error *error);
void document_free(struct document *document);

/* Takes the child of this name and kind, or gives NULL. It fails on another kind, or on two. */
bool node_take(struct node *group, const char *name, enum node_kind kind, struct node **child,
               struct error *error);
/* Prefixes the error with the node's file and line. Returns false. */
bool node_blame(const struct node *node, struct error *error);

#define node_error(node, error, ...)                                                               \
    (error_report(error, EXIT_BAD_INPUT, "", __VA_ARGS__), node_blame(node, error), error_false())

#endif
