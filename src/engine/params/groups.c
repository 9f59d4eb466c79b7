/* The named groups of parameters that make up a list, such as the species of a scenario. */
#include <string.h>

#include "base/text.h"
#include "engine/params/params.h"

size_t params_list_count(const struct param *list, const void *values)
{
    size_t count;

    memcpy(&count, (const char *)values + list->count_offset, sizeof count);
    return count;
}

size_t params_group_offset(const struct param *list, size_t group)
{
    return list->offset + group * list->group->size;
}

const char *params_group_name(const struct param *list, const void *values, size_t group)
{
    return (const char *)values + params_group_offset(list, group) + list->group->params[0].offset;
}

bool params_list_check_name(const struct param *list, const void *values, size_t group,
                            const char *name, struct error *error)
{
    if (!name[0])
        return error_at_key(error, list->name, "each of %s needs a name", list->name);
    for (size_t other = 0; other < params_list_count(list, values); other++)
        if (other != group && text_same_name(params_group_name(list, values, other), name))
            return error_at_key(error, list->name, "two of %s are named \"%s\"; rename one",
                                list->name, name);
    return true;
}
