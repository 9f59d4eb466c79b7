libbiotope_a_SOURCES += \
	src/models/planet/actions.c \
	src/models/planet/actions.h \
	src/models/planet/animals.h \
	src/models/planet/behaviours/drink.c \
	src/models/planet/behaviours/eat_fruit.c \
	src/models/planet/behaviours/flee.c \
	src/models/planet/behaviours/graze.c \
	src/models/planet/behaviours/hunt.c \
	src/models/planet/behaviours/mate.c \
	src/models/planet/behaviours/rest.c \
	src/models/planet/behaviours/scavenge.c \
	src/models/planet/behaviours/wander.c \
	src/models/planet/births.c \
	src/models/planet/browse.h \
	src/models/planet/build.c \
	src/models/planet/check.c \
	src/models/planet/combat.c \
	src/models/planet/combat.h \
	src/models/planet/counters.c \
	src/models/planet/counters.h \
	src/models/planet/dispersal.c \
	src/models/planet/feeding.c \
	src/models/planet/fetch.h \
	src/models/planet/forage.c \
	src/models/planet/form.c \
	src/models/planet/founders.c \
	src/models/planet/founders.h \
	src/models/planet/genes.c \
	src/models/planet/genes.h \
	src/models/planet/genome.c \
	src/models/planet/genome.h \
	src/models/planet/index.c \
	src/models/planet/kinship.c \
	src/models/planet/mind.c \
	src/models/planet/mind.h \
	src/models/planet/nearby.c \
	src/models/planet/nearby.h \
	src/models/planet/packs.c \
	src/models/planet/packs.h \
	src/models/planet/param_table.h \
	src/models/planet/params.h \
	src/models/planet/path.c \
	src/models/planet/path.h \
	src/models/planet/planet.c \
	src/models/planet/planet.h \
	src/models/planet/plants.c \
	src/models/planet/plants.h \
	src/models/planet/scent.h \
	src/models/planet/seeds.c \
	src/models/planet/seeds.h \
	src/models/planet/stores.c \
	src/models/planet/stores.h \
	src/models/planet/trails.c \
	src/models/planet/walk.c \
	src/models/planet/work.c \
	src/models/planet/work.h
dist_scenario_DATA += etc/planet-divide.cfg
dist_scenario_DATA += etc/planet-grazers.cfg
dist_scenario_DATA += etc/planet-ice-age.cfg
dist_scenario_DATA += etc/planet-island.cfg
dist_scenario_DATA += etc/planet.cfg
dist_man_MANS += man/biotope-planet.7
unit_tests += tests/unit/planet/genome_test
unit_tests += tests/unit/planet/path_test
unit_tests += tests/unit/planet/behaviour_test
unit_tests += tests/unit/planet/combat_test
unit_tests += tests/unit/planet/plants_test
unit_tests += tests/unit/planet/genes_test
unit_tests += tests/unit/planet/planet_test
EXTRA_DIST += tests/unit/planet/stage.h
