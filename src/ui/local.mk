libbiotope_a_SOURCES += \
	src/ui/bars.c src/ui/bars.h src/ui/camera.c src/ui/camera.h src/ui/canvas.c \
	src/ui/canvas.h src/ui/cells.c src/ui/cells.h src/ui/chart.c src/ui/chart.h \
	src/ui/choice.c src/ui/choice.h src/ui/commands.c src/ui/commands.h src/ui/completion.c \
	src/ui/completion.h src/ui/console.c src/ui/console.h src/ui/display.c src/ui/display.h \
	src/ui/draft.c src/ui/draft.h src/ui/easel.h src/ui/input.c src/ui/input.h \
	src/ui/inspector.c src/ui/inspector.h src/ui/keys.c src/ui/keys.h src/ui/layers.c \
	src/ui/layers.h src/ui/layout.c src/ui/layout.h src/ui/link.c src/ui/link.h src/ui/list.c \
	src/ui/list.h src/ui/pace.c src/ui/pace.h src/ui/painter.c src/ui/painter.h \
	src/ui/painter_life.c src/ui/palette.c src/ui/palette.h src/ui/phrase.c src/ui/phrase.h \
	src/ui/portrait.c src/ui/portrait.h src/ui/prompt.c src/ui/prompt.h src/ui/terminal.c \
	src/ui/terminal.h src/ui/theme.h src/ui/traits.c src/ui/traits.h src/ui/tty.c src/ui/tty.h \
	src/ui/ui.h src/ui/views.c src/ui/views.h src/ui/watch.c src/ui/widgets.c src/ui/widgets.h \
	src/ui/worlds.c src/ui/worlds.h src/ui/panes/body.c src/ui/panes/creature.c \
	src/ui/panes/genome.c src/ui/panes/help.c src/ui/panes/key.c src/ui/panes/key.h \
	src/ui/panes/log.c src/ui/panes/map.c src/ui/panes/map.h src/ui/panes/pane.c \
	src/ui/panes/pane.h src/ui/panes/plot.c src/ui/panes/plot.h src/ui/panes/profile.c \
	src/ui/panes/series.c src/ui/panes/settings.c src/ui/panes/species.c \
	src/ui/panes/species.h src/ui/panes/tree.c
dist_man_MANS += man/biotope-screen.7
unit_tests += tests/unit/ui/keys_test \
	tests/unit/ui/terminal_test
EXTRA_DIST += build-aux/make_pictures.py
