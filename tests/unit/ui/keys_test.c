#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "io/file.h"
#include "ui/commands/commands.h"
#include "ui/keys.h"
#include "unit/unit.h"

/* The manual without its changes of font, and with plain hyphens. */
static void read_manual(struct buffer *plain)
{
    const char *source = getenv("BIOTOPE_SOURCE");
    struct buffer path = { 0 }, page = { 0 };
    struct error error;

    buffer_printf(&path, "%s/man/biotope-screen.7", source ? source : ".");
    ck_assert_msg(file_read(buffer_text(&path), 1 << 20, &page, &error), "%s", error.text);
    for (const char *c = buffer_text(&page); *c; c++) {
        if (c[0] == '\\' && c[1] == 'f' && c[2])
            c += 2;
        else if (c[0] != '\\')
            buffer_add_char(plain, *c);
    }
    buffer_free(&path);
    buffer_free(&page);
}

START_TEST(the_manual_lists_the_keys_and_commands_of_the_tables)
{
    struct buffer manual = { 0 }, keys = { 0 }, commands = { 0 };

    read_manual(&manual);
    buffer_add_text(&keys, "at the prompt.\n");
    for (size_t i = 0; key_table[i].name; i++) {
        const struct key_action *action = &key_table[i];

        if (action->section)
            buffer_printf(&keys, ".SS %s\n", action->section);
        buffer_printf(&keys, ".TP 14\n%s\n%s (%s)\n", key_action_labels(action).text, action->help,
                      action->name);
        ck_assert_msg(strstr(buffer_text(&manual), keys.data), "the manual differs at the key %s",
                      action->name);
    }
    buffer_add_text(&keys, ".SH");
    ck_assert_msg(strstr(buffer_text(&manual), keys.data), "the manual has a key too many");

    buffer_add_text(&commands, "a command too.\n");
    for (size_t i = 0; command_table[i].name; i++) {
        const struct command *command = &command_table[i];

        buffer_printf(&commands, ".TP\n:%s%s%s\n%s\n", command->name,
                      command->arguments[0] ? " " : "", command->arguments, command->help);
        ck_assert_msg(strstr(buffer_text(&manual), commands.data), "the manual differs at :%s",
                      command->name);
    }
    buffer_add_text(&commands, ".PP");
    ck_assert_msg(strstr(buffer_text(&manual), commands.data), "the manual has a command too many");
    buffer_free(&manual);
    buffer_free(&keys);
    buffer_free(&commands);
}
END_TEST

static bool can_be_reached(const struct key_action *action, uint32_t key)
{
    struct pane_type pane = { .name = "" };
    char first[NAME_SIZE];

    if (action->panes) {
        text_copy(first, strcspn(action->panes, " ") + 1, action->panes);
        pane.name = first;
    }
    return key_action_find(key_table, &pane, key) == action;
}

START_TEST(no_key_hides_another_and_a_phone_can_reach_every_action)
{
    for (size_t i = 0; key_table[i].name; i++) {
        const struct key_action *action = &key_table[i];
        bool printable = strcmp(action->name, "repaint") == 0;

        for (size_t k = 0; k < ACTION_KEYS && action->keys[k]; k++) {
            ck_assert_msg(can_be_reached(action, action->keys[k]), "%s is hidden", action->name);
            printable |= action->keys[k] >= ' ' && action->keys[k] <= '~';
        }
        ck_assert_msg(printable, "%s has no printable key", action->name);
        for (size_t c = 0; command_table[c].name; c++)
            ck_assert_str_ne(command_table[c].name, action->name);
    }
}
END_TEST

void unit_add_tests(TCase *tests)
{
    tcase_add_test(tests, the_manual_lists_the_keys_and_commands_of_the_tables);
    tcase_add_test(tests, no_key_hides_another_and_a_phone_can_reach_every_action);
}
