libbiotope_a_SOURCES += \
	src/models/meadow/breeding.c \
	src/models/meadow/death.c \
	src/models/meadow/discs.c \
	src/models/meadow/discs.h \
	src/models/meadow/founders.c \
	src/models/meadow/genome.c \
	src/models/meadow/genome.h \
	src/models/meadow/grazing.c \
	src/models/meadow/hunting.c \
	src/models/meadow/inert.c \
	src/models/meadow/meadow.c \
	src/models/meadow/meadow.h \
	src/models/meadow/metabolism.c \
	src/models/meadow/movement.c \
	src/models/meadow/neighbours.c \
	src/models/meadow/neighbours.h \
	src/models/meadow/niches.c \
	src/models/meadow/params.c \
	src/models/meadow/params.h \
	src/models/meadow/portrait.c \
	src/models/meadow/state.c \
	src/models/meadow/sunlight.c \
	src/models/meadow/view.c \
	src/models/meadow/view.h
dist_scenario_DATA += \
	etc/meadow.cfg etc/meadow-plants.cfg etc/meadow-cascade.cfg \
	etc/meadow-no-spiders.cfg etc/meadow-two-plants.cfg \
	etc/meadow-thinning.cfg
unit_tests += tests/unit/meadow/meadow_test
dist_man_MANS += man/biotope-meadow.7
