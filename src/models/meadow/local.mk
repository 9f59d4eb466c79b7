libbiotope_a_SOURCES += \
	src/models/meadow/discs.c \
	src/models/meadow/discs.h \
	src/models/meadow/feed.c \
	src/models/meadow/genome.c \
	src/models/meadow/genome.h \
	src/models/meadow/life.c \
	src/models/meadow/meadow.c \
	src/models/meadow/meadow.h \
	src/models/meadow/niches.c \
	src/models/meadow/observe.c \
	src/models/meadow/observe.h \
	src/models/meadow/params.c \
	src/models/meadow/params.h
dist_scenario_DATA += \
	etc/meadow.cfg etc/meadow-plants.cfg etc/meadow-no-spiders.cfg etc/meadow-two-plants.cfg \
	etc/meadow-thinning.cfg
unit_tests += tests/unit/meadow/meadow_test
dist_man_MANS += man/biotope-meadow.7
