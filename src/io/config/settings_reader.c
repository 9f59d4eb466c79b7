#include "io/config/settings_reader.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "io/config/prescan.h"

/* A group, or a list of groups, whose children are being read. */
struct level {
    struct node *node;
    size_t next;
    const struct param *list;
    char key[PARAM_KEY_SIZE];
};

static bool note_origin(struct settings_reader *reader, const char *key, size_t offset,
                        const struct node *node, struct error *error)
{
    for (size_t i = 0; i < reader->origin_count; i++)
        if (reader->origins[i].offset == offset)
            return error_input(error, "%s is set twice; remove this or the one on line %u", key,
                               reader->origins[i].node->line);
    if (!memory_reserve(&reader->origins, &reader->origin_capacity, reader->origin_count + 1,
                        sizeof *reader->origins))
        memory_exhausted();
    struct origin *origin = &reader->origins[reader->origin_count++];
    *origin = (struct origin){ .offset = offset, .node = node };
    text_copy(origin->key, sizeof origin->key, key);
    return true;
}

static bool find_setting(const struct settings_reader *reader, const char *key,
                         struct setting *setting, struct error *error)
{
    struct suggestion nearest = { .typed = key };

    if (params_find(reader->table, reader->values, key, setting, error))
        return true;
    for (const char *const *name = reader->other_names; *name; name++)
        suggestion_offer(&nearest, *name);
    /* These names are short, and so resemble many keys that were typed without their group. */
    if (nearest.distance > 1)
        nearest = (struct suggestion){ .typed = key };
    for (struct setting other = { 0 }; params_next(reader->table, reader->values, &other);)
        suggestion_offer(&nearest, other.key);
    return error_input(error, "no such setting: %s; %s", key,
                       suggestion_phrase(&nearest, reader->advice));
}

/* The two alleles of a pair, and the rows of a body, may be given as a list. */
static bool join_items(const struct setting *setting, const struct node *node, struct buffer *text,
                       struct error *error)
{
    bool joins =
        node->kind == NODE_LIST && (setting->param->type == PARAM_PAIR || setting->param->cells);

    for (size_t i = 0; i < node->count && joins; i++) {
        joins = node->children[i].kind == NODE_VALUE;
        buffer_printf(text, "%s%s", i > 0 ? "/" : "", node->children[i].text);
    }
    if (joins)
        return true;
    buffer_clear(text);
    setting_format_range(setting, text);
    return error_input(error, "%s takes %s, and not this list", setting->key, buffer_text(text));
}

static bool read_value(struct settings_reader *reader, const char *key, const struct node *node,
                       struct error *error)
{
    struct setting setting = { 0 };
    struct buffer text = { 0 };

    buffer_add_text(&text, node->text);
    const bool done = find_setting(reader, key, &setting, error) &&
                      note_origin(reader, setting.key, setting.offset, node, error) &&
                      (node->kind == NODE_VALUE || join_items(&setting, node, &text, error)) &&
                      setting_parse(&setting, reader->values, buffer_text(&text), error);
    buffer_free(&text);
    return done || node_blame(node, error);
}

static bool join_key(char key[PARAM_KEY_SIZE], const char *group, const char *name,
                     const struct node *node, struct error *error)
{
    if (snprintf(key, PARAM_KEY_SIZE, "%s%s%s", group, *group ? "." : "", name) < PARAM_KEY_SIZE)
        return true;
    return node_error(node, error, "no setting has so long a name as \"%.40s...\"", key);
}

/* Adds a group to its list, and gives the key that its parameters start with. */
static bool add_member(struct settings_reader *reader, const struct level *level, struct node *node,
                       char key[PARAM_KEY_SIZE], struct error *error)
{
    const struct param *list = level->list;
    struct node *name = NULL;

    if (node->kind == NODE_GROUP && !node_take(node, "name", NODE_VALUE, &name, error))
        return false;
    if (!name)
        return node_error(node, error, "each item of %s needs a name; write { name = \"...\"; }",
                          list->name);
    if (!params_list_add(list, reader->values, name->text, error))
        return node_blame(name, error);

    /* The list may have normalised the name. */
    const char *values = reader->values;
    const size_t offset = params_group_offset(list, params_list_count(list, values) - 1) +
                          list->group->params[0].offset;
    return join_key(key, list->name, values + offset, name, error) &&
           (note_origin(reader, key, offset, name, error) || node_blame(name, error));
}

/* Reads one child. If it has children of its own to read, `below` describes it. */
static bool read_child(struct settings_reader *reader, const struct level *level, struct node *node,
                       struct level *below, struct error *error)
{
    if (level->list) {
        below->node = node;
        return add_member(reader, level, node, below->key, error);
    }
    if (!join_key(below->key, level->key, node->name, node, error))
        return false;
    if (node->kind == NODE_GROUP) {
        below->node = node;
        return true;
    }
    below->list = params_list(reader->table, below->key);
    if (!below->list)
        return read_value(reader, below->key, node, error);
    if (node->kind != NODE_LIST)
        return node_error(node, error, "%s takes a list, as in ( { name = \"...\"; } )",
                          below->list->name);
    if (!note_origin(reader, below->list->name, below->list->count_offset, node, error))
        return node_blame(node, error);
    params_list_clear(below->list, reader->values);
    below->node = node;
    return true;
}

bool settings_read(struct settings_reader *reader, struct node *group, struct error *error)
{
    struct level levels[PRESCAN_MAX_DEPTH + 1] = { { .node = group } };

    reader->group = group;
    for (size_t depth = 1; depth > 0;) {
        struct level *level = &levels[depth - 1], below = { 0 };

        if (level->next == level->node->count) {
            depth--;
            continue;
        }
        struct node *child = &level->node->children[level->next++];
        if (!child->taken && !read_child(reader, level, child, &below, error))
            return false;
        if (below.node)
            levels[depth++] = below;
    }
    return true;
}

bool settings_blame(const struct settings_reader *reader, struct error *error)
{
    char key[sizeof error->key];

    /* A key that the file leaves alone may still belong to a list or a member that it makes. */
    text_copy(key, sizeof key, error->key);
    for (char *end = key + strlen(key); end; end = strrchr(key, '.')) {
        *end = '\0';
        for (size_t i = 0; i < reader->origin_count; i++)
            if (text_same_name(reader->origins[i].key, key))
                return node_blame(reader->origins[i].node, error);
    }
    return node_blame(reader->group, error);
}

void settings_reader_free(struct settings_reader *reader)
{
    free(reader->origins);
}
