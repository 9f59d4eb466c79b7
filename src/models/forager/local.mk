libbiotope_a_SOURCES += \
	src/models/forager/creatures.c \
	src/models/forager/feeding.c \
	src/models/forager/food.c \
	src/models/forager/forager.c \
	src/models/forager/forager.h \
	src/models/forager/founders.c \
	src/models/forager/genome.c \
	src/models/forager/life_cycle.c \
	src/models/forager/movement.c \
	src/models/forager/params.c \
	src/models/forager/params.h \
	src/models/forager/portrait.c \
	src/models/forager/state.c \
	src/models/forager/view.c
dist_scenario_DATA += etc/forager.cfg etc/forager-steady.cfg etc/forager-evolving.cfg
unit_tests += tests/unit/forager/forager_test
dist_man_MANS += man/biotope-forager.7
