#include "io/config/document.h"

#include <libconfig.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "io/config/encoding.h"
#include "io/config/prescan.h"

static struct node node_from(const config_setting_t *setting, const char *path)
{
    const char *name = config_setting_name(setting), *text = config_setting_get_string(setting);

    return (struct node){
        .kind = config_setting_is_group(setting)  ? NODE_GROUP
                : config_setting_is_list(setting) ? NODE_LIST
                                                  : NODE_VALUE,
        .name = name ? prescan_typed_name(name) : memory_copy_text(""),
        .text = memory_copy_text(text ? text : ""),
        .path = path,
        .line = config_setting_source_line(setting),
        .count = (size_t)config_setting_length(setting),
    };
}

/* Level by level, so that the children of a node lie side by side. */
static void copy_tree(struct document *document, const config_t *config, const char *path)
{
    struct waiting {
        const config_setting_t *setting;
    } *queue = memory_zeroed(1, sizeof *queue);
    size_t count = 1;

    queue[0].setting = config_root_setting(config);
    for (size_t i = 0; i < count; i++) {
        const unsigned length = (unsigned)config_setting_length(queue[i].setting);

        if (length > 0)
            queue = memory_resize(queue, count + length, sizeof *queue);
        for (unsigned child = 0; child < length; child++)
            queue[count++].setting = config_setting_get_elem(queue[i].setting, child);
    }
    *document = (struct document){ memory_zeroed(count, sizeof(struct node)), count };
    for (size_t i = 0, first_child = 1; i < count; i++) {
        document->nodes[i] = node_from(queue[i].setting, path);
        document->nodes[i].children = document->nodes + first_child;
        first_child += document->nodes[i].count;
    }
    free(queue);
}

static bool parse_strict(struct document *document, const char *path, const char *strict,
                         struct error *error)
{
    config_t config;

    config_init(&config);
    const bool done = config_read_string(&config, strict) == CONFIG_TRUE;
    if (done)
        copy_tree(document, &config, path);
    else
        error_report(error, EXIT_BAD_INPUT, "", "%s:%d: %s", path, config_error_line(&config),
                     config_error_text(&config));
    config_destroy(&config);
    return done;
}

bool document_read(struct document *document, const char *path, const void *bytes, size_t size,
                   struct error *error)
{
    struct buffer plain = { 0 }, strict = { 0 };

    *document = (struct document){ 0 };
    const bool done = encoding_normalise(path, bytes, size, &plain, error) &&
                      prescan(path, buffer_text(&plain), &strict, error) &&
                      parse_strict(document, path, buffer_text(&strict), error);
    buffer_free(&plain);
    buffer_free(&strict);
    return done;
}

void document_free(struct document *document)
{
    for (size_t i = 0; i < document->count; i++) {
        free(document->nodes[i].name);
        free(document->nodes[i].text);
    }
    free(document->nodes);
    *document = (struct document){ 0 };
}

bool node_take(struct node *group, const char *name, enum node_kind kind, struct node **child,
               struct error *error)
{
    static const char *const forms[] = {
        [NODE_VALUE] = "one value, with no brackets",
        [NODE_GROUP] = "a group, as in { NAME = VALUE; }",
        [NODE_LIST] = "a list, as in ( ITEM, ITEM )",
    };

    *child = NULL;
    for (size_t i = 0; i < group->count; i++) {
        struct node *node = &group->children[i];

        if (!text_same_name(node->name, name))
            continue;
        if (*child)
            return node_error(node, error, "%s is set twice; remove this or the one on line %u",
                              name, (*child)->line);
        if (node->kind != kind)
            return node_error(node, error, "%s takes %s", name, forms[kind]);
        node->taken = true;
        *child = node;
    }
    return true;
}

bool node_blame(const struct node *node, struct error *error)
{
    if (node->line == 0)
        return error_prefix(error, "%s: ", node->path);
    return error_prefix(error, "%s:%u: ", node->path, node->line);
}
