# make fuzz [FUZZERS=scenario] [FUZZ_SECONDS=600] runs each NAME_fuzz.c of this folder under
# libFuzzer. It needs clang. Corpora and findings stay in fuzz/ of the build folder.
EXTRA_DIST += tests/fuzz

FUZZ_CC = clang
FUZZ_SECONDS = 600
FUZZERS = `ls $(srcdir)/tests/fuzz | sed -n 's/_fuzz\.c$$//p'`
fuzz_flags = -std=c11 -ffp-contract=off -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
fuzz_sources = $(libbiotope_a_SOURCES) $(nodist_libbiotope_a_SOURCES)

fuzz: biotope
	CC='$(FUZZ_CC)' CFLAGS='$(fuzz_flags) $(DEFS) $(AM_CPPFLAGS)' LIBS='$(IO_LIBS) $(LIBS)' \
	    SOURCES='$(fuzz_sources)' $(SHELL) $(srcdir)/tests/fuzz/run $(srcdir) $(FUZZ_SECONDS) $(FUZZERS)

clean-local:
	rm -rf fuzz

.PHONY: fuzz
