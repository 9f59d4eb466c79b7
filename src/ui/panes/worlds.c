#include "ui/panes/worlds.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "io/config/builtin.h"
#include "io/config/scenario_file.h"
#include "io/file.h"
#include "io/save/save_file.h"
#include "io/save/state_home.h"
#include "ui/panes/panes.h"

/* So many kept worlds come before the scenarios, and the older ones after. */
enum { RECENT_WORLDS = 3, NAME_WIDTH = 21 };

struct entry {
    char name[NAME_SIZE];
    char line[160];
    char *path; /* NULL for a built-in scenario. */
    char *about;
    size_t model; /* Its place in the list of models. */
};

struct picker {
    struct entry *entries;
    size_t count;
    const struct entry *chosen;
};

static void release(void *state)
{
    struct picker *picker = state;

    for (size_t i = 0; i < picker->count; i++) {
        free(picker->entries[i].path);
        free(picker->entries[i].about);
    }
    free(picker->entries);
    *picker = (struct picker){ 0 };
}

static struct picker *picker_of(struct session *session)
{
    static const struct state_type type = { sizeof(struct picker), NULL, release };

    return session_state(session, &type);
}

static struct entry *add_entry(struct picker *picker, const char *name)
{
    picker->entries = memory_resize(picker->entries, picker->count + 1, sizeof *picker->entries);

    struct entry *entry = &picker->entries[picker->count++];

    *entry = (struct entry){ .path = NULL };
    text_copy_printable(entry->name, sizeof entry->name, name);
    return entry;
}

static void add_scenario(struct session *session, const struct builtin_scenario *builtin)
{
    struct entry *entry = add_entry(picker_of(session), builtin->name);
    const char *comment = builtin->text + strspn(builtin->text, "# ");
    struct error error;
    struct scenario *scenario = scenario_load(session->plan->models, builtin->name, &error);

    snprintf(entry->line, sizeof entry->line, "%.*s", (int)strcspn(comment, "\n"), comment);
    entry->about = memory_copy_text(scenario ? scenario->lesson.about : error.text);
    while (scenario && session->plan->models[entry->model] != scenario->model)
        entry->model++;
    scenario_free(scenario);
}

static int compare_scenarios(const void *first, const void *second)
{
    const struct entry *a = first, *b = second;

    return a->model != b->model ? (a->model > b->model ? 1 : -1) : strcmp(a->name, b->name);
}

static void add_scenarios(struct session *session)
{
    struct picker *picker = picker_of(session);
    const size_t first = picker->count;

    for (const struct builtin_scenario *builtin = builtin_scenarios; builtin->name; builtin++)
        add_scenario(session, builtin);
    qsort(picker->entries + first, picker->count - first, sizeof *picker->entries,
          compare_scenarios);
}

static void add_kept_world(struct session *session, const struct kept_world *world)
{
    const char *own = runner_save_path(session->runner);
    struct save_summary summary;
    char when[32] = "", about[MESSAGE_SIZE];
    struct tm local;

    if ((own && file_is_same(own, world->path)) || !save_summarise(world->path, &summary))
        return;

    struct entry *entry = add_entry(picker_of(session), summary.scenario);

    if (localtime_r(&world->left.tv_sec, &local))
        strftime(when, sizeof when, "%Y-%m-%d %H:%M", &local);
    snprintf(entry->line, sizeof entry->line, "%s tick %" PRId64 ", %s, seed %" PRIu64,
             lock_is_held(world->path, NULL) ? "Running: saved at" : "Kept at", summary.furthest,
             when, summary.seed);
    entry->path = memory_copy_text(world->path);
    text_copy_printable(about, sizeof about, world->path);
    entry->about = memory_copy_text(about);
}

void worlds_on_open(struct session *session)
{
    struct picker *picker = picker_of(session);
    struct kept_worlds kept = state_home_list();
    size_t next = 0;

    release(picker);
    messages_hide_caption(&session->messages);
    while (next < kept.count && picker->count < RECENT_WORLDS)
        add_kept_world(session, &kept.list[next++]);
    add_scenarios(session);
    while (next < kept.count)
        add_kept_world(session, &kept.list[next++]);
    kept_worlds_free(&kept);
}

static void draw(struct session *session, struct pane *pane)
{
    struct picker *picker = picker_of(session);
    struct pen footer = pane_split_footer(pane, pane->pen.area.width < 120 ? 4 : 3);
    struct pen *pen = &pane->pen;
    struct list *list = &pane->list;
    size_t *found = memory_zeroed(picker->count + 1, sizeof *found);
    int count = 0, kept = 0;

    for (size_t i = 0; i < picker->count; i++) {
        const struct entry *entry = &picker->entries[i];

        if (entry == picker->chosen)
            kept = count;
        if (filter_matches(entry->name, list->filter) ||
            filter_matches_word(entry->line, list->filter))
            found[count++] = i;
    }
    pane_title(pane, "Open another world");
    pane_remark(&pane->note, "Enter keeps this world and opens that one · / narrows the list");
    list_place(list, pen, pen->area.height, count, kept);
    for (int line = list->top; list_begin_line(list, pen, line, pane->focused); line++) {
        const struct entry *entry = &picker->entries[found[line]];

        pen_left(pen, NAME_WIDTH, entry->path ? FG_WARM : FG_ACCENT, entry->name);
        pen_text(pen, FG_TEXT, entry->line);
    }
    picker->chosen = count ? &picker->entries[found[list->at]] : NULL;
    if (picker->chosen)
        pen_wrap(&footer, FG_TEXT, picker->chosen->about);
    free(found);
}

static void enter(struct session *session, struct pane *pane)
{
    const struct entry *entry = picker_of(session)->chosen;

    (void)pane;
    if (entry)
        snprintf(session->command, sizeof session->command, "%s %s",
                 entry->path ? "resume" : "open", entry->path ? entry->path : entry->name);
}

const struct pane_type worlds_pane = {
    .name = "worlds", .draw = draw, .enter = enter, .searchable = true
};
