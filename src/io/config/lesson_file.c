#include "io/config/lesson_file.h"

#include <string.h>

#include "base/text.h"
#include "io/config/token.h"

enum { WRITTEN_WIDTH = 72 };

/* The setting may be one text, or a list of them. */
static bool take_texts(struct node *root, const char *name, struct node **setting,
                       struct error *error)
{
    enum node_kind kind = NODE_LIST;

    for (size_t i = 0; i < root->count; i++)
        if (text_same_name(root->children[i].name, name) && root->children[i].kind == NODE_VALUE)
            kind = NODE_VALUE;
    if (!node_take(root, name, kind, setting, error))
        return false;
    for (size_t i = 0; *setting && i < (*setting)->count; i++)
        if ((*setting)->children[i].kind != NODE_VALUE)
            return node_error(&(*setting)->children[i], error,
                              "%s takes texts in quotes, as in ( \"...\", \"...\" )", name);
    return true;
}

static size_t count_texts(const struct node *setting)
{
    return setting->kind == NODE_VALUE ? 1 : setting->count;
}

static const struct node *text_at(const struct node *setting, size_t index)
{
    return setting->kind == NODE_VALUE ? setting : &setting->children[index];
}

/* Appends the words of a text, with one space before each but the buffer's first. */
static void add_words(struct buffer *words, const char *text)
{
    static const char blanks[] = " \t\r\n";

    while (*(text += strspn(text, blanks))) {
        const size_t length = strcspn(text, blanks);

        if (words->size)
            buffer_add_char(words, ' ');
        buffer_add(words, text, length);
        text += length;
    }
}

static bool read_about(struct lesson *lesson, const struct node *about, struct error *error)
{
    struct buffer words = { 0 };

    for (size_t i = 0; i < count_texts(about); i++)
        add_words(&words, text_at(about, i)->text);

    const bool fits = words.size < sizeof lesson->about;

    text_copy_printable(lesson->about, sizeof lesson->about, buffer_text(&words));
    buffer_free(&words);
    return fits || node_error(about, error, "about is too long; the limit is %zu bytes",
                              sizeof lesson->about - 1);
}

static bool read_screen(struct lesson *lesson, const struct node *screen, struct error *error)
{
    struct buffer line = { 0 }, origin = { 0 };
    bool read = true;

    lesson_clear_screen(lesson);
    for (size_t i = 0; read && i < count_texts(screen); i++) {
        const struct node *node = text_at(screen, i);

        buffer_clear(&line);
        buffer_clear(&origin);
        add_words(&line, node->text + (node->text[0] == ':'));
        buffer_printf(&origin, "%s:%u", node->path, node->line);
        read = !line.size || lesson_add_command(lesson, line.data, origin.data, error) ||
               node_blame(node, error);
    }
    buffer_free(&line);
    buffer_free(&origin);
    return read;
}

bool lesson_read(struct lesson *lesson, struct node *root, struct error *error)
{
    struct node *about, *screen;

    return take_texts(root, "about", &about, error) && take_texts(root, "screen", &screen, error) &&
           (!about || read_about(lesson, about, error)) &&
           (!screen || read_screen(lesson, screen, error));
}

static void write_item(const char *item, bool last, struct buffer *text)
{
    buffer_add_text(text, "    ");
    token_quote(text, item);
    buffer_add_text(text, last ? "\n);\n" : ",\n");
}

static void write_about(const char *rest, struct buffer *text)
{
    buffer_add_text(text, "\n# What the screen says when it opens.\nabout = (\n");
    while (*rest) {
        char line[LESSON_ABOUT_SIZE];
        size_t length = strnlen(rest, WRITTEN_WIDTH);

        length += strcspn(rest + length, " ");
        text_copy(line, length + 1, rest);
        rest += length + (rest[length] == ' ');
        write_item(line, !*rest, text);
    }
}

void lesson_write(const struct lesson *lesson, struct buffer *text)
{
    if (lesson->about[0])
        write_about(lesson->about, text);
    if (lesson->command_count)
        buffer_add_text(text, "\n# The commands that set up the screen.\nscreen = (\n");
    for (size_t i = 0; i < lesson->command_count; i++)
        write_item(lesson->commands[i].text, i + 1 == lesson->command_count, text);
}
