#include "ui/session/action.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

bool pane_is_listed(const struct pane_type *pane, const char *list)
{
    if (!list)
        return true;

    const bool negated = strncmp(list, "not ", 4) == 0;

    for (size_t length; (length = strcspn(list, " ")); list += length + (list[length] == ' '))
        if (length == strlen(pane->name) && strncmp(list, pane->name, length) == 0)
            return !negated;
    return negated;
}

const struct key_action *key_action_find(const struct key_action *table,
                                         const struct pane_type *pane, uint32_t key)
{
    const struct key_action *found = NULL;

    for (const struct key_action *action = table; action->name; action++)
        for (size_t k = 0; k < ACTION_KEYS && action->keys[k]; k++)
            if (action->keys[k] == key && pane_is_listed(pane, action->panes) &&
                (!found || action->panes))
                found = action;
    return found;
}

static struct short_text key_label(uint32_t key)
{
    static const struct {
        uint32_t key;
        const char *label;
    } labels[] = {
        { ' ', "space" },          { INPUT_TAB, "Tab" },        { INPUT_ENTER, "Enter" },
        { INPUT_ESCAPE, "Esc" },   { INPUT_BACKSPACE, "Bksp" }, { INPUT_UP, "Up" },
        { INPUT_DOWN, "Down" },    { INPUT_RIGHT, "Right" },    { INPUT_LEFT, "Left" },
        { INPUT_PAGE_UP, "PgUp" }, { INPUT_PAGE_DOWN, "PgDn" }, { INPUT_HOME, "Home" },
        { INPUT_END, "End" },      { INPUT_DELETE, "Del" },     { INPUT_BACK_TAB, "Shift-Tab" },
        { INPUT_F1, "F1" },        { CONTROL('L'), "Ctrl-L" },
    };
    struct short_text result = { { (char)key } };

    for (size_t i = 0; i < COUNT_OF(labels); i++)
        if (labels[i].key == key)
            text_copy(result.text, sizeof result.text, labels[i].label);
    return result;
}

struct short_text key_action_labels(const struct key_action *action)
{
    struct short_text result = { "" };

    for (size_t k = 0; k < ACTION_KEYS && action->keys[k]; k++) {
        const size_t used = strlen(result.text);

        snprintf(result.text + used, sizeof result.text - used, "%s%.16s", k ? " " : "",
                 key_label(action->keys[k]).text);
    }
    return result;
}
