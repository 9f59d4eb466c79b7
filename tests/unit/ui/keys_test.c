#include <stdlib.h>
#include <string.h>

#include "io/file.h"
#include "ui/commands.h"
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
    for (size_t i = 0; keys_at(i); i++) {
        const struct binding *binding = keys_at(i);

        if (binding->section)
            buffer_printf(&keys, ".SS %s\n", binding->section);
        buffer_printf(&keys, ".TP 14\n%s\n%s (%s)\n", keys_labels(binding).text, binding->help,
                      binding->name);
        ck_assert_msg(strstr(buffer_text(&manual), keys.data), "the manual differs at the key %s",
                      binding->name);
    }
    buffer_add_text(&keys, ".SH");
    ck_assert_msg(strstr(buffer_text(&manual), keys.data), "the manual has a key too many");

    buffer_add_text(&commands, "a command too.\n");
    for (size_t i = 0; commands_at(i); i++) {
        const struct command *command = commands_at(i);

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

static bool can_be_reached(const struct binding *binding, uint32_t key)
{
    for (enum pane_id pane = PANE_MAP; pane < PANE_COUNT; pane++)
        if (keys_find(pane, key) == binding)
            return true;
    return false;
}

START_TEST(no_key_hides_another_and_a_phone_can_reach_every_action)
{
    for (size_t i = 0; keys_at(i); i++) {
        const struct binding *binding = keys_at(i);
        bool printable = strcmp(binding->name, "repaint") == 0;

        for (size_t k = 0; k < BINDING_KEYS && binding->keys[k]; k++) {
            ck_assert_msg(can_be_reached(binding, binding->keys[k]), "%s is hidden", binding->name);
            printable |= binding->keys[k] >= ' ' && binding->keys[k] <= '~';
        }
        ck_assert_msg(printable, "%s has no printable key", binding->name);
        for (size_t c = 0; commands_at(c); c++)
            ck_assert_str_ne(commands_at(c)->name, binding->name);
    }
}
END_TEST

void unit_add_tests(TCase *tests)
{
    tcase_add_test(tests, the_manual_lists_the_keys_and_commands_of_the_tables);
    tcase_add_test(tests, no_key_hides_another_and_a_phone_can_reach_every_action);
}
