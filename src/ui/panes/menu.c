#include "ui/panes/menu.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "engine/intervention/action.h"
#include "ui/panes/panes.h"
#include "ui/session/aim.h"

enum { WIDTH = 38, HEIGHT = 17, GAP = 6, FOOTER_LINES = 2, GROUP = 20, STEPS_IN_RANGE = 20 };

/* The first reach is this share of the world's width. */
#define RADIUS_SHARE 0.06

enum entry_kind { ENTRY_AIMED, ENTRY_EDIT, ENTRY_UNDO };

struct entry {
    enum entry_kind kind;
    struct aim aim;
};

struct menu {
    struct entry *entries;
    size_t count;
    uint64_t subject;
    bool was_running;
};

static void release(void *state)
{
    free(((struct menu *)state)->entries);
}

static struct menu *menu_of(struct session *session)
{
    static const struct state_type type = { .size = sizeof(struct menu), .release = release };

    return session_state(session, &type);
}

static struct entry *add(struct session *session, struct aim aim, const char *format, ...)
    PRINTF_LIKE(3);

static struct entry *add(struct session *session, struct aim aim, const char *format, ...)
{
    struct menu *menu = menu_of(session);
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(aim.form, sizeof aim.form, format, arguments);
    va_end(arguments);
    aim.radius = RADIUS_SHARE * world_extent(session_world(session)).width;
    aim_at_cursor(&aim, session);
    menu->entries = memory_resize(menu->entries, menu->count + 1, sizeof *menu->entries);
    menu->entries[menu->count] = (struct entry){ ENTRY_AIMED, aim };
    return &menu->entries[menu->count++];
}

/* The power of ten at or below a size. */
static double round_step(double size)
{
    double step = 1;

    while (step * 10 <= size)
        step *= 10;
    while (step > size && step > 1e-12)
        step /= 10;
    return step;
}

/* The names of a model's arguments say which are places. It offers one other number to change. */
static void add_action_of_model(struct session *session, const struct action_def *def)
{
    struct aim aim = { .help = def->help };
    struct buffer form = { 0 };
    const char *word = def->arguments;

    buffer_add_text(&form, def->name);
    for (size_t i = 0; i < def->number_count; i++) {
        word += strspn(word, " [");
        const int length = (int)strcspn(word, " ]");
        const bool is_place = word[0] == 'X' || word[0] == 'Y';
        const bool is_radius = strncmp(word, "RADIUS", (size_t)length) == 0;

        if (is_place || is_radius) {
            buffer_printf(&form, " $%.*s", length, word);
            aim.shape = is_radius ? AIM_DISC : length > 1 ? AIM_LINE : AIM_POINT;
        } else {
            buffer_add_text(&form, " $N");
            aim.number = def->usual;
            aim.least = aim.step = round_step(def->usual);
            aim.most = INFINITY;
        }
        word += length;
    }
    add(session, aim, "%s", form.data);
    buffer_free(&form);
}

/* The selected organism, or else the animal nearest to the cursor, or else the nearest plant. */
static bool find_subject(const struct session *session, struct organism *subject)
{
    const struct world *world = session_world(session);
    const struct extent extent = world_extent(world);
    const double beyond_all = extent.width * extent.width + extent.height * extent.height;
    double least = INFINITY;

    if (session->selection.organism.id &&
        organism_find(world, session->selection.organism.id, subject))
        return true;
    for (struct organism each = { 0 }; organism_next(world, &each);) {
        const struct organism_view view = organism_view(world, each);
        const double across = view.x - session->selection.x, down = view.y - session->selection.y;
        const double distance = across * across + down * down + (view.rooted ? beyond_all : 0);

        if (distance < least) {
            least = distance;
            *subject = each;
        }
    }
    return least < INFINITY;
}

static void add_culls(struct session *session)
{
    struct aim aim = { .number = 0.5, .step = 0.1, .least = 0.1, .most = 1 };

    aim.help = "Kill that share of all that lives in a square";
    aim.shape = AIM_SQUARE;
    add(session, aim, "cull $N where x >= $LEFT and x <= $RIGHT and y >= $TOP and y <= $BOTTOM");
    aim.help = "Kill that share of all that lives";
    aim.shape = AIM_NOWHERE;
    aim.everyone = true;
    add(session, aim, "cull $N");
}

static void add_actions_on_subject(struct session *session, struct organism subject)
{
    const uint32_t species = organism_species(subject);
    const uint64_t id = organism_id(subject);
    const struct aim share = { .help = "Kill that share of the marked species",
                               .species = species,
                               .number = 0.5,
                               .step = 0.1,
                               .least = 0.1,
                               .most = 1 };
    struct aim group = {
        .shape = AIM_POINT, .number = GROUP, .step = 10, .least = 1, .most = ACTION_MAX_RELEASED
    };
    char word[NAME_SIZE];

    menu_of(session)->subject = id;
    add(session, share, "cull $N species %" PRIu32, species);
    add(session, (struct aim){ .help = "Kill the marked organism", .organism = id },
        "kill %" PRIu64, id);
    group.help = "Carry some of the marked species to the cursor";
    group.species = species;
    add(session, group, "move $N to $X $Y where species == %" PRIu32, species);
    group.help = "Found a new species at the cursor, from copies of the marked organism";
    group.species = 0;
    group.copied = group.organism = id;
    snprintf(word, sizeof word, "copy-of-%" PRIu64, id);
    for (unsigned n = 2; scenario_find_genome(session_world(session)->scenario, word); n++)
        snprintf(word, sizeof word, "copy-%u-of-%" PRIu64, n, id);
    add(session, group, "release %s $N $X $Y", word);
    add(session, (struct aim){ .help = "Change its genes in the editor", .organism = id },
        "edit %" PRIu64, id)
        ->kind = ENTRY_EDIT;
}

static void add_undo(struct session *session)
{
    const struct scenario *scenario = session_world(session)->scenario;
    const struct aim aim = { .help = "Take back your latest intervention" };
    size_t after = scenario->intervention_count;

    while (after > 0 && !scenario->interventions[after - 1].typed)
        after--;
    add(session, aim, "undo %.100s", after > 0 ? scenario->interventions[after - 1].action : "")
        ->kind = ENTRY_UNDO;
}

/* The parameters view has the families, and the values that are not numbers. */
static void add_settings(struct session *session)
{
    const struct world *world = session_world(session);
    struct buffer text = { 0 };

    for (struct setting each = { 0 }; params_next(&world->model->params, world->params, &each);) {
        const struct param *param = each.param;
        struct aim aim = { .help = each.help, .least = param->min, .most = param->max };
        struct error ignored;

        buffer_clear(&text);
        setting_format(&each, world->params, &text);
        if (!param->live || param->family > 0 ||
            (param->type != PARAM_REAL && param->type != PARAM_WHOLE) ||
            !text_to_real(buffer_text(&text), &aim.number, &ignored))
            continue;
        aim.step = round_step(aim.number != 0 ? fabs(aim.number) / 2
                                              : (param->max - param->min) / STEPS_IN_RANGE);
        if (param->step > 0)
            aim.step = param->step;
        if (param->type == PARAM_WHOLE)
            aim.step = maths_max(aim.step, 1);
        add(session, aim, strchr(each.key, ' ') ? "set \"%s\"=$N" : "set %s=$N", each.key);
    }
    buffer_free(&text);
}

static struct rect beside_cursor(const struct layout *layout)
{
    const struct rect cursor = layout->map_cursor;
    const bool fits_right = cursor.x + GAP + WIDTH <= layout->area.width;

    return (struct rect){ fits_right || cursor.x < WIDTH ? cursor.x + GAP : cursor.x - GAP - WIDTH,
                          cursor.y - HEIGHT / 2, WIDTH, HEIGHT };
}

void menu_open(struct session *session, int unused)
{
    const struct world *world = session_world(session);
    struct menu *menu = menu_of(session);
    struct organism subject;

    (void)unused;
    aim_of(session)->form[0] = '\0';
    menu->count = 0;
    menu->was_running = !session->playback.paused;
    session->playback.paused = true;
    for (size_t i = 0; i < world->model->action_count; i++)
        add_action_of_model(session, &world->model->actions[i]);
    add_culls(session);
    if (find_subject(session, &subject))
        add_actions_on_subject(session, subject);
    add(session,
        (struct aim){ .help = "Continue with a new random seed",
                      .step = 1,
                      .most = INT32_MAX,
                      .number = (double)((world->now.seed + 1) % INT32_MAX) },
        "seed $N");
    add_undo(session);
    add_settings(session);
    layout_open_view(&session->layout, "map");
    layout_open_popup(&session->layout,
                      (struct tile){ &menu_pane, beside_cursor(&session->layout) });
    session->layout.focus->list = (struct list){ 0 };
}

static bool is_shown(const struct entry *entry, const char *filter)
{
    return filter_matches(entry->aim.form, filter);
}

/* The entry on a line of the list, or NO_ROW. */
static size_t find_shown(struct session *session, const char *filter, int line)
{
    const struct menu *menu = menu_of(session);

    for (size_t i = 0; i < menu->count; i++)
        if (is_shown(&menu->entries[i], filter) && line-- == 0)
            return i;
    return NO_ROW;
}

const struct aim *menu_preview(struct session *session)
{
    const struct menu *menu = menu_of(session);
    const struct list *list = &session->layout.focus->list;

    if (!layout_has_focus(&session->layout, &menu_pane))
        return NULL;
    const size_t chosen = find_shown(session, list->filter, list->at);
    return chosen < menu->count ? &menu->entries[chosen].aim : NULL;
}

static void draw(struct session *session, struct pane *pane)
{
    const struct menu *menu = menu_of(session);
    const struct extent extent = world_extent(session_world(session));
    struct pen footer = pane_split_footer(pane, FOOTER_LINES), *pen = &pane->pen;
    struct list *list = &pane->list;
    struct buffer text = { 0 };
    int count = 0;

    for (size_t i = 0; i < menu->count; i++)
        count += is_shown(&menu->entries[i], list->filter);
    pane_title(pane, "Intervene");
    pane_remark(&pane->note, "Enter aims · / finds · Esc closes");
    list_place(list, pen, pen->area.height, count, -1);
    for (int line = list->top; list_begin_line(list, pen, line, true); line++) {
        const struct aim *aim = &menu->entries[find_shown(session, list->filter, line)].aim;

        buffer_clear(&text);
        aim_write_action(aim, extent, &text);
        const int verb = (int)strcspn(text.data, " ");
        pen_printf(pen, FG_BRIGHT, "%-8.*s", verb, text.data);
        pen_text(pen, FG_TEXT, text.data + verb + (text.data[verb] == ' '));
        if (line == list->at)
            pen_wrap(&footer, FG_SOFT, aim->help);
    }
    buffer_free(&text);
}

static void enter(struct session *session, struct pane *pane)
{
    const struct menu *menu = menu_of(session);
    const size_t chosen = find_shown(session, pane->list.filter, pane->list.at);
    struct error error;

    if (chosen == NO_ROW)
        return;
    layout_close_popup(&session->layout);
    switch (menu->entries[chosen].kind) {
    case ENTRY_AIMED:
        aim_begin(session, menu->entries[chosen].aim);
        break;
    case ENTRY_EDIT:
        if (selection_by_id(&session->selection, menu->subject))
            layout_open_view(&session->layout, "editor");
        break;
    case ENTRY_UNDO:
        if (!playback_undo(&session->playback, false, &error))
            messages_warn(&session->messages, "%s", error.text);
    }
}

static bool cancel(struct session *session, struct pane *pane)
{
    (void)pane;
    layout_close_popup(&session->layout);
    if (menu_of(session)->was_running)
        playback_toggle_pause(&session->playback);
    return true;
}

const struct pane_type menu_pane = {
    .name = "menu", .draw = draw, .searchable = true, .enter = enter, .cancel = cancel
};
