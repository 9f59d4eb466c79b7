libbiotope_a_SOURCES += \
	src/runner/internal.h \
	src/runner/invocation.c \
	src/runner/open.c \
	src/runner/origin.c \
	src/runner/output.c src/runner/output.h \
	src/runner/rewind.c \
	src/runner/runner.c src/runner/runner.h \
	src/runner/saving.c \
	src/runner/signals.c src/runner/signals.h \
	src/runner/status.c \
	src/runner/streams.c src/runner/streams.h \
	src/runner/timeline.c src/runner/timeline.h

unit_tests += tests/unit/runner/rewind_test

EXTRA_DIST += tests/soak
.PHONY: soak
soak: biotope
	$(run_python) $(srcdir)/tests/soak/soak.py $(SOAK_FLAGS)
