/* One value of a parameter, to and from text. */
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "engine/params/params.h"

enum { LONGEST_WORD = 256 };

union value {
    double reals[2];
    int64_t whole;
    bool truth;
};

static size_t value_size(const struct param *param)
{
    return param->family > 0 ? param->size / param->family : param->size;
}

static union value initial_value(const struct setting *setting)
{
    switch (setting->param->type) {
    case PARAM_WHOLE:
    case PARAM_CHOICE:
        return (union value){ .whole = (int64_t)setting->initial };
    case PARAM_TRUTH:
        return (union value){ .truth = setting->initial != 0 };
    default:
        return (union value){ .reals = { setting->initial, setting->initial } };
    }
}

static const char *initial_text(const struct param *param)
{
    return param->initial_text ? param->initial_text : "";
}

bool setting_is(const struct setting *setting, const char *name)
{
    return strcmp(setting->param->name, name) == 0;
}

void setting_reset(const struct setting *setting, void *values)
{
    char *place = (char *)values + setting->offset;

    if (setting->param->type == PARAM_TEXT) {
        text_copy(place, setting->param->size, initial_text(setting->param));
    } else {
        const union value value = initial_value(setting);
        memcpy(place, &value, value_size(setting->param));
    }
}

static bool refuse(const struct setting *setting, const char *reason, struct error *error)
{
    struct buffer range = { 0 };

    setting_format_range(setting, &range);
    error_report(error, EXIT_BAD_INPUT, setting->key, "%s: %s; it takes %s", setting->key, reason,
                 buffer_text(&range));
    buffer_free(&range);
    return false;
}

static bool check_range(const struct param *param, double value, const char *word,
                        struct error *error)
{
    if (value < param->min || value > param->max)
        return error_input(error, "%s is too %s", word, value < param->min ? "small" : "large");
    return true;
}

static bool parse_real(const struct param *param, const char *word, double *value,
                       struct error *error)
{
    if (param->optional && text_same_name(word, "none")) {
        *value = NAN;
        return true;
    }
    return text_to_real(word, value, error) && check_range(param, *value, word, error);
}

static bool parse_pair(const struct param *param, char *word, double pair[2], struct error *error)
{
    char *second = strchr(word, '/');

    if (second)
        *second++ = '\0';
    return parse_real(param, word, &pair[0], error) &&
           parse_real(param, second ? second : word, &pair[1], error);
}

static bool parse_choice(const struct param *param, const char *word, int64_t *choice,
                         struct error *error)
{
    for (*choice = 0; param->choices[*choice]; ++*choice)
        if (text_same_name(param->choices[*choice], word))
            return true;
    return error_input(error, "\"%s\" is not known", word);
}

static bool parse_value(const struct param *param, const char *text, union value *value,
                        struct error *error)
{
    char word[LONGEST_WORD];

    if (!text_copy_plain(word, sizeof word, text))
        return error_input(error, "the value is too long");
    text_unquote(word);
    switch (param->type) {
    case PARAM_WHOLE:
        return text_to_whole(word, &value->whole, error) &&
               check_range(param, (double)value->whole, word, error);
    case PARAM_TRUTH:
        return text_to_truth(word, &value->truth, error);
    case PARAM_CHOICE:
        return parse_choice(param, word, &value->whole, error);
    case PARAM_PAIR:
        return parse_pair(param, word, value->reals, error);
    default:
        return parse_real(param, word, &value->reals[0], error);
    }
}

static bool parse_text(const struct setting *setting, void *values, const char *text,
                       struct error *error)
{
    const size_t size = setting->param->size;
    const bool names_group = setting->list && setting->param == setting->list->group->params;

    if (strlen(text) >= size)
        return refuse(setting, "the text is too long", error);

    char *printable = memory_zeroed(size, 1);
    text_copy_printable(printable, size, text);
    const bool accepted = !names_group || params_list_check_name(setting->list, values,
                                                                 setting->group, printable, error);
    if (accepted)
        memcpy((char *)values + setting->offset, printable, size);
    free(printable);
    return accepted;
}

bool setting_parse(const struct setting *setting, void *values, const char *text,
                   struct error *error)
{
    union value value = { 0 };

    if (setting->param->type == PARAM_TEXT)
        return parse_text(setting, values, text, error);
    if (!parse_value(setting->param, text, &value, error))
        return refuse(setting, error->text, error);
    memcpy((char *)values + setting->offset, &value, value_size(setting->param));
    return true;
}

static void format_real(double value, struct buffer *text)
{
    char digits[TEXT_NUMBER_SIZE];

    buffer_add_text(text, isnan(value) ? "none" : text_from_real(digits, value));
}

static void format_value(const struct param *param, union value value, struct buffer *text)
{
    switch (param->type) {
    case PARAM_WHOLE:
        buffer_printf(text, "%" PRId64, value.whole);
        break;
    case PARAM_TRUTH:
        buffer_add_text(text, value.truth ? "true" : "false");
        break;
    case PARAM_CHOICE:
        buffer_add_text(text, param->choices[value.whole]);
        break;
    default:
        format_real(value.reals[0], text);
        if (param->type == PARAM_PAIR && value.reals[1] != value.reals[0]) {
            buffer_add_char(text, '/');
            format_real(value.reals[1], text);
        }
    }
}

void setting_format(const struct setting *setting, const void *values, struct buffer *text)
{
    const char *place = (const char *)values + setting->offset;
    union value value = { 0 };

    if (setting->param->type == PARAM_TEXT) {
        buffer_add_text(text, place);
        return;
    }
    memcpy(&value, place, value_size(setting->param));
    format_value(setting->param, value, text);
}

double setting_number(const struct setting *setting, const void *values)
{
    const enum param_type type = setting->param->type;
    union value value = { 0 };

    if (type != PARAM_REAL && type != PARAM_WHOLE)
        return NAN;
    memcpy(&value, (const char *)values + setting->offset, value_size(setting->param));
    return type == PARAM_REAL ? value.reals[0] : (double)value.whole;
}

void setting_format_initial(const struct setting *setting, struct buffer *text)
{
    if (setting->param->type == PARAM_TEXT)
        buffer_add_text(text, initial_text(setting->param));
    else
        format_value(setting->param, initial_value(setting), text);
}

void setting_format_range(const struct setting *setting, struct buffer *text)
{
    const struct param *param = setting->param;

    switch (param->type) {
    case PARAM_WHOLE:
        /* The largest whole number rounds up to 2^63 as a double. */
        buffer_printf(text, "a whole number from %.0f to %" PRId64, param->min,
                      param->max >= 0x1p63 ? INT64_MAX : (int64_t)param->max);
        break;
    case PARAM_TRUTH:
        buffer_add_text(text, "true or false");
        break;
    case PARAM_CHOICE:
        for (size_t i = 0; param->choices[i]; i++) {
            if (i > 0)
                buffer_add_text(text, param->choices[i + 1] ? ", " : " or ");
            buffer_add_text(text, param->choices[i]);
        }
        break;
    case PARAM_TEXT:
        buffer_printf(text, "text of up to %zu bytes", param->size - 1);
        break;
    default:
        buffer_printf(text, "a number from %.15g to %.15g%s%s", param->min, param->max,
                      param->type == PARAM_PAIR ? ", or two as A/B" : "",
                      param->optional ? ", or none" : "");
    }
}
