libbiotope_a_SOURCES += \
	src/cli/cli.c src/cli/cli.h \
	src/cli/commands.h \
	src/cli/drive.c src/cli/drive.h \
	src/cli/export.c \
	src/cli/help.c \
	src/cli/list.c \
	src/cli/option_table.c \
	src/cli/options.c src/cli/options.h \
	src/cli/progress.c src/cli/progress.h \
	src/cli/report.c src/cli/report.h \
	src/cli/run.c \
	src/cli/status.c \
	src/cli/watch.c

libbiotope_a_SOURCES += \
	src/cli/sweep/command.c \
	src/cli/sweep/design.c src/cli/sweep/design.h \
	src/cli/sweep/folder.c \
	src/cli/sweep/job.c \
	src/cli/sweep/part.c src/cli/sweep/part.h \
	src/cli/sweep/plan_file.c src/cli/sweep/plan_file.h \
	src/cli/sweep/pool.c \
	src/cli/sweep/setup.c \
	src/cli/sweep/shell.c \
	src/cli/sweep/sweep.h
