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
	src/cli/sweep/block_writer.c src/cli/sweep/block_writer.h \
	src/cli/sweep/command.c \
	src/cli/sweep/csv_reader.c src/cli/sweep/csv_reader.h \
	src/cli/sweep/design.c src/cli/sweep/design.h \
	src/cli/sweep/effects.c \
	src/cli/sweep/folder.c \
	src/cli/sweep/forest_plot.c src/cli/sweep/forest_plot.h \
	src/cli/sweep/hypercube.c \
	src/cli/sweep/job.c src/cli/sweep/job.h \
	src/cli/sweep/merge.c \
	src/cli/sweep/naming.c \
	src/cli/sweep/notices.c \
	src/cli/sweep/outcome.c src/cli/sweep/outcome.h \
	src/cli/sweep/part.c src/cli/sweep/part.h \
	src/cli/sweep/plan_file.c src/cli/sweep/plan_file.h \
	src/cli/sweep/pool.c \
	src/cli/sweep/setup.c \
	src/cli/sweep/shell.c \
	src/cli/sweep/statistics.c src/cli/sweep/statistics.h \
	src/cli/sweep/summary.c \
	src/cli/sweep/sweep.h \
	src/cli/sweep/treatments.c src/cli/sweep/treatments.h

dist_man_MANS += man/biotope.1 man/biotope-recipes.7
dist_pkgdata_SCRIPTS = share/sweep.sbatch
completiondir = $(datadir)/bash-completion/completions
dist_completion_DATA = share/biotope

# The manual lists each model's parameters from the model's own table. A cross-compiled build cannot
# run the program that prints them, and leaves the list out.
noinst_PROGRAMS = man/reference
man_reference_SOURCES = man/reference.c
man_reference_LDADD = libbiotope.a
nodist_man_MANS = man/biotope-scenario.5
EXTRA_DIST += man/biotope-scenario.5.in tests/slurm
CLEANFILES += man/biotope-scenario.5

man/biotope-scenario.5: man/biotope-scenario.5.in man/reference$(EXEEXT)
	$(AM_V_GEN){ man/reference$(EXEEXT) || :; } | \
	    sed '/^\.\\" REFERENCE$$/r /dev/stdin' $(srcdir)/man/biotope-scenario.5.in >$@.new
	$(AM_V_at)mv $@.new $@

check-slurm: biotope
	$(run_python) -m pytest -q -p no:cacheprovider $(srcdir)/tests/slurm

.PHONY: check-slurm

include tests/fuzz/local.mk
