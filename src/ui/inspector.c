#include "ui/inspector.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "ui/pace.h"
#include "ui/panes/plot.h"
#include "ui/worlds.h"

static void forget_world(struct inspector *ui)
{
    painter_free(&ui->map.painting);
    free(ui->draft.values);
    free(ui->draft.original);
    pace_forget_future(ui);
    memset(ui->lists, 0, sizeof ui->lists);
    ui->map = (struct map_state){ 0 };
    ui->species = (struct species_state){ 0 };
    ui->draft = (struct draft){ 0 };
    ui->chosen.id = ui->pinned.id = ui->parents[0].id = ui->parents[1].id = 0;
}

void inspector_begin(struct inspector *ui)
{
    const struct world *world = inspector_world(ui);
    const struct extent extent = world_extent(world);

    forget_world(ui);
    ui->view = ui->last_numbered = ui->back_to = VIEW_MAP;
    ui->focus = PANE_MAP;
    ui->comparison = COMPARE_SPECIES;
    ui->gene = NO_ROW;
    ui->event_tick = ui->event_serial = -1;
    ui->map.x = extent.width / 2;
    ui->map.y = extent.height / 2;
    ui->map.close.scale = camera_close_scale(extent);
    ui->map.gene = (struct layer_choice){ LAYER_GENE, 0, layers_main_population(world->model) };
    ui->pace.state = runner_state(ui->runner);
    plot_reset(ui, 0);
    inspector_take_notices(ui);
}

void inspector_free(struct inspector *ui)
{
    forget_world(ui);
    prompt_free(&ui->prompt);
    canvas_free(&ui->canvas);
    worlds_free_plan(ui->opened);
    free(ui);
}

static void set_message(struct inspector *ui, uint32_t ink, const char *format, va_list arguments)
{
    vsnprintf(ui->message, sizeof ui->message, format, arguments);
    ui->message_ink = ink;
    ui->message_at = clock_seconds();
}

void inspector_say(struct inspector *ui, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    set_message(ui, INK_WARM, format, arguments);
    va_end(arguments);
}

void inspector_warn(struct inspector *ui, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    set_message(ui, INK_ALERT | INK_BOLD, format, arguments);
    va_end(arguments);
}

void inspector_take_notices(struct inspector *ui)
{
    struct buffer text = { 0 };

    for (const char *notice; (notice = runner_take_notice(ui->runner));)
        buffer_printf(&text, "%s%s", text.size ? "; " : "", notice);
    if (text.size)
        inspector_warn(ui, "%s", buffer_text(&text));
    buffer_free(&text);
}
