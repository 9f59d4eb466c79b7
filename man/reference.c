/* Prints the part of biotope-scenario(5) that comes from the models' tables. */
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "models/registry.h"

static void print_escaped(const char *text)
{
    for (uint32_t c; (c = text_decode(&text));) {
        if (c == '\\')
            fputs("\\e", stdout);
        else if (c == '-')
            fputs("\\-", stdout);
        else if (c >= 0x80)
            printf("\\[u%04X]", (unsigned)c);
        else
            putchar((int)c);
    }
}

static void print_entry(const char *bold, const char *rest, const char *text)
{
    fputs(".TP\n\\fB", stdout);
    print_escaped(bold);
    fputs("\\fR", stdout);
    print_escaped(rest);
    fputs("\n\\&", stdout);
    print_escaped(text);
    putchar('\n');
}

static void print_setting(const struct param *list, const struct setting *setting)
{
    const struct param *param = setting->param;
    struct buffer key = { 0 }, value = { 0 }, text = { 0 };

    if (list)
        buffer_printf(&key, "%s.NAME.", list->name);
    buffer_add_text(&key, setting->key);
    buffer_add_text(&value, param->type == PARAM_TEXT ? " = \"" : " = ");
    setting_format_initial(setting, &value);
    buffer_add_text(&value, param->type == PARAM_TEXT ? "\"" : "");
    if (param->unit && *param->unit)
        buffer_printf(&value, " (%s)", param->unit);
    buffer_printf(&text, "%s. It takes ", setting->help);
    setting_format_range(setting, &text);
    buffer_add_text(&text, param->live ? "; live." : ".");
    print_entry(key.data, value.data, text.data);
    buffer_free(&key);
    buffer_free(&value);
    buffer_free(&text);
}

static void print_settings(const struct param_table *table, const struct param *list)
{
    void *values = params_create(table);

    for (struct setting setting = { 0 }; params_next(table, values, &setting);)
        if (!setting.list)
            print_setting(list, &setting);
    free(values);
}

static void print_table(const struct param_table *table)
{
    print_settings(table, NULL);
    for (const struct param *list = table->params; list < table->params + table->count; list++) {
        if (list->type == PARAM_LIST) {
            print_entry(list->name, " = ( { ... }, ... )", list->help);
            print_settings(list->group, list);
        }
    }
}

static void print_model(const struct model *model)
{
    printf(".SS Parameters of %s\n", model->name);
    print_table(&model->params);
    printf(".SS A genome of %s\n", model->name);
    print_table(&model->genome.table);
    if (model->table_count > 0)
        printf(".SS Tables of %s\n", model->name);
    for (size_t i = 0; i < model->table_count; i++)
        print_entry(model->tables[i].name, "", model->tables[i].help);
    if (model->action_count > 0)
        printf(".SS Actions of %s\n", model->name);
    for (size_t i = 0; i < model->action_count; i++) {
        char arguments[NAME_SIZE];

        snprintf(arguments, sizeof arguments, " %s", model->actions[i].arguments);
        print_entry(model->actions[i].name, arguments, model->actions[i].help);
    }
}

int main(void)
{
    for (const struct model *const *model = registry_models(); *model; model++)
        print_model(*model);
    return fflush(stdout) == 0 ? EXIT_DONE : EXIT_FAILED;
}
