libbiotope_a_SOURCES += \
	src/runner/amend.c \
	src/runner/detach.c \
	src/runner/forks.c src/runner/forks.h \
	src/runner/future.c \
	src/runner/internal.h \
	src/runner/invocation.c \
	src/runner/marks.c src/runner/marks.h \
	src/runner/notes.c \
	src/runner/notices.c src/runner/notices.h \
	src/runner/open.c \
	src/runner/origin.c \
	src/runner/output.c src/runner/output.h \
	src/runner/replay.c src/runner/replay.h \
	src/runner/runner.c src/runner/runner.h \
	src/runner/saving.c \
	src/runner/seek.c \
	src/runner/sharing.c \
	src/runner/signals.c src/runner/signals.h \
	src/runner/status.c \
	src/runner/streams.c src/runner/streams.h \
	src/runner/streams_open.c \
	src/runner/streams_saved.c \
	src/runner/unmet.c \
	src/runner/timeline.c src/runner/timeline.h

unit_tests += tests/unit/runner/detach_test tests/unit/runner/future_test tests/unit/runner/rewind_test
unit_tests += tests/unit/runner/replay_test

EXTRA_DIST += tests/soak
.PHONY: soak
soak: biotope
	$(run_python) $(srcdir)/tests/soak/soak.py $(SOAK_FLAGS)
