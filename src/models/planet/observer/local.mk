libbiotope_a_SOURCES += \
	src/models/planet/observer/archetypes.c \
	src/models/planet/observer/archetypes.h \
	src/models/planet/observer/census.c \
	src/models/planet/observer/census.h \
	src/models/planet/observer/columns.c \
	src/models/planet/observer/description.h \
	src/models/planet/observer/map.c \
	src/models/planet/observer/names.c \
	src/models/planet/observer/names.h \
	src/models/planet/observer/observer.h \
	src/models/planet/observer/pairs.c \
	src/models/planet/observer/portrait.c \
	src/models/planet/observer/portrait.h \
	src/models/planet/observer/sheets.c \
	src/models/planet/observer/tables.c \
	src/models/planet/observer/tracker.c
dist_man_MANS += man/biotope-genes.7 man/biotope-biomes.7 man/biotope-species.7
EXTRA_DIST += build-aux/planet_manual.py
unit_tests += tests/unit/observer/observer_test
dist_scenario_DATA += etc/planet-rough.cfg etc/planet-selection.cfg etc/planet-warming.cfg
