EXTRA_DIST += pyproject.toml tests/conftest.py tests/cli tests/screen tests/data tests/validate \
	tests/bench

if HAVE_CHECK
check_LIBRARIES = libunit.a
libunit_a_SOURCES = tests/unit/unit.c tests/unit/unit.h
check_PROGRAMS = $(unit_tests)
LDADD = libunit.a libbiotope.a $(IO_LIBS) $(CURSES_LIBS) $(CHECK_LIBS)
TESTS = $(unit_tests)
endif

TESTS_ENVIRONMENT = BIOTOPE_SOURCE='$(abs_srcdir)'
run_python = BIOTOPE='$(abs_builddir)/biotope' PYTHONDONTWRITEBYTECODE=1 $(PYTHON)

# The tests of the screen mostly wait, so more jobs than cores pay.
PYTEST_JOBS = 4

check-local: biotope
if !HAVE_CHECK
	@echo "make check needs the Check library; install it and run configure again" >&2; exit 1
endif
	$(run_python) -m pytest -q -p no:cacheprovider -n $(PYTEST_JOBS) $(PYTEST_FLAGS) \
		$(srcdir)/tests/cli $(srcdir)/tests/screen

dist-hook:
	find $(distdir) -name __pycache__ -prune -exec rm -rf {} +

known_hashes = -m pytest -q -p no:cacheprovider $(srcdir)/tests/cli/test_hashes.py -k known

check-hashes: biotope
	$(run_python) $(known_hashes)

new-hashes: biotope
	BIOTOPE_NEW_HASHES=1 $(run_python) $(known_hashes)

bench: biotope tests/bench/saves
	$(run_python) $(srcdir)/tests/bench/bench.py $(BENCH)

.PHONY: check-hashes new-hashes bench
