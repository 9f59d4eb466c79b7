/* The functions behind the table of commands, by the file that holds them. */
#ifndef UI_COMMANDS_HANDLERS_H
#define UI_COMMANDS_HANDLERS_H

#include "ui/session/session.h"

/* time.c */
command_handler run_goto, run_speed, run_paused, run_pause_on, run_undo;
command_check check_speed, check_pause_on;

/* script.c */
command_handler run_at;
command_check check_at;

/* show.c */
command_handler run_layer, run_plot, run_find, run_help;
command_handler run_view, run_plot_style, run_zoom, run_following, run_touring, run_say;
void commands_toggle_caption(struct session *session, int unused);
command_check check_layer, check_plot, check_view, check_plot_style, check_zoom;
/* For a command that takes yes or no, and for one that takes any words. */
command_check check_truth, check_any;
/* Selects an organism by its id, or highlights a species by a part of its name. */
bool commands_find(struct session *session, const char *text, struct error *error);

/* inquiry.c */
command_handler run_sort, run_filter, run_versus, run_call;
command_check check_sort, check_filter;
/* Returns the id that a text gives, as "#7", "7" or a creature's name; or else 0. */
uint64_t commands_read_id(const struct session *session, const char *text);

/* files.c */
command_handler run_export, run_save, run_quit, run_detach;
/* Saves the world before a command leaves it. If that fails, it asks whether to run the command
 * all the same, and returns false. */
bool commands_keep_world(struct session *session, const char *command, const char *arguments);
void commands_save(struct session *session, int unused);
void commands_quit(struct session *session, int unused);

/* worlds.c */
command_handler run_open, run_resume, run_restart;
void owned_plan_free(struct owned_plan *plan);

#endif
