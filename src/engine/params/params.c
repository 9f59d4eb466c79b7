/* Walking a table of parameters, and finding a key in it. */
#include "engine/params/params.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

static void set_list_count(const struct param *list, void *values, size_t count)
{
    memcpy((char *)values + list->count_offset, &count, sizeof count);
}

static size_t element_count(const struct param *param)
{
    return param->family > 0 ? param->family : 1;
}

static void append_to_key(struct setting *setting, const char *part)
{
    size_t used = strlen(setting->key);

    if (used > 0 && part[0] && used + 2 < sizeof setting->key)
        setting->key[used++] = '.';
    text_copy(setting->key + used, sizeof setting->key - used, part);
}

/* Completes a setting whose key and offset so far are those of its group. */
static void describe_element(struct setting *setting, const struct param *param, size_t element)
{
    setting->param = param;
    setting->offset += param->offset + element * (param->size / element_count(param));
    setting->help = param->element_help ? param->element_help(element) : param->help;
    setting->initial = param->element_initial ? param->element_initial(element) : param->initial;
    append_to_key(setting, param->name);
    if (param->family > 0) {
        char name[NAME_SIZE];

        param->element_name(element, name);
        append_to_key(setting, name);
    }
}

static bool describe_in_list(struct setting *setting, const struct param *list, const void *values,
                             size_t position)
{
    size_t group_size = 0;

    for (size_t i = 0; i < list->group->count; i++)
        group_size += element_count(&list->group->params[i]);
    if (group_size == 0 || position / group_size >= params_list_count(list, values))
        return false;

    const struct param *param = list->group->params;
    size_t element = position % group_size;
    for (; element >= element_count(param); param++)
        element -= element_count(param);
    setting->list = list;
    setting->group = position / group_size;
    setting->offset = params_group_offset(list, setting->group);
    append_to_key(setting, list->name);
    append_to_key(setting, params_group_name(list, values, setting->group));
    describe_element(setting, param, element);
    return true;
}

bool params_next(const struct param_table *table, const void *values, struct setting *setting)
{
    for (; setting->next_param < table->count; setting->next_param++, setting->next_element = 0) {
        const struct param *param = &table->params[setting->next_param];
        const size_t position = setting->next_element++;

        setting->key[0] = '\0';
        setting->offset = setting->group = 0;
        setting->list = NULL;
        if (param->type == PARAM_LIST) {
            if (describe_in_list(setting, param, values, position))
                return true;
        } else if (position < element_count(param)) {
            describe_element(setting, param, position);
            return true;
        }
    }
    return false;
}

static void set_defaults(const struct param_table *table, void *values)
{
    for (struct setting setting = { 0 }; params_next(table, values, &setting);)
        setting_reset(&setting, values);
}

void *params_create(const struct param_table *table)
{
    void *values = memory_zeroed(1, table->size);

    set_defaults(table, values);
    for (size_t i = 0; i < table->count; i++) {
        const struct param *list = &table->params[i];

        if (list->type == PARAM_LIST && list->initial_groups) {
            memcpy((char *)values + list->offset, list->initial_groups,
                   list->initial_count * list->group->size);
            set_list_count(list, values, list->initial_count);
        }
    }
    return values;
}

bool params_find(const struct param_table *table, const void *values, const char *key,
                 struct setting *setting, struct error *error)
{
    struct suggestion nearest = { .typed = key };

    for (*setting = (struct setting){ 0 }; params_next(table, values, setting);)
        if (text_same_name(setting->key, key))
            return true;
    for (*setting = (struct setting){ 0 }; params_next(table, values, setting);)
        suggestion_offer(&nearest, setting->key);
    if (params_list(table, key))
        return error_at_key(error, key, "%s is a list of groups; name one value, as %s.NAME.KEY",
                            key, key);
    return error_at_key(error, key, "no such setting: %s; %s", key,
                        suggestion_phrase(&nearest, "`biotope export params` lists them"));
}

bool params_set(const struct param_table *table, void *values, const char *key, const char *text,
                struct error *error)
{
    struct setting setting;

    return params_find(table, values, key, &setting, error) &&
           setting_parse(&setting, values, text, error);
}

const struct param *params_list(const struct param_table *table, const char *key)
{
    for (size_t i = 0; i < table->count; i++)
        if (table->params[i].type == PARAM_LIST && text_same_name(table->params[i].name, key))
            return &table->params[i];
    return NULL;
}

void params_list_clear(const struct param *list, void *values)
{
    memset((char *)values + list->offset, 0, params_list_count(list, values) * list->group->size);
    set_list_count(list, values, 0);
}

bool params_list_add(const struct param *list, void *values, const char *name, struct error *error)
{
    const size_t count = params_list_count(list, values), limit = list->size / list->group->size;
    struct setting setting = { .list = list,
                               .group = count,
                               .offset = params_group_offset(list, count) };

    if (count >= limit)
        return error_at_key(error, list->name, "%s is too long; the limit is %zu", list->name,
                            limit);
    set_defaults(list->group, (char *)values + setting.offset);
    append_to_key(&setting, list->name);
    describe_element(&setting, &list->group->params[0], 0);
    if (!setting_parse(&setting, values, name, error))
        return false;
    set_list_count(list, values, count + 1);
    return true;
}
