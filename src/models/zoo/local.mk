libbiotope_a_SOURCES += \
	src/models/zoo/body.c \
	src/models/zoo/body.h \
	src/models/zoo/death.c \
	src/models/zoo/drawing.c \
	src/models/zoo/eating.c \
	src/models/zoo/founders.c \
	src/models/zoo/genome.c \
	src/models/zoo/lanes.h \
	src/models/zoo/manure.c \
	src/models/zoo/movement.c \
	src/models/zoo/mutation.c \
	src/models/zoo/params.c \
	src/models/zoo/params.h \
	src/models/zoo/plans.c \
	src/models/zoo/points.c \
	src/models/zoo/sensing.c \
	src/models/zoo/species.c \
	src/models/zoo/splitting.c \
	src/models/zoo/portrait.c \
	src/models/zoo/state.c \
	src/models/zoo/tables.c \
	src/models/zoo/view.c \
	src/models/zoo/view.h \
	src/models/zoo/zoo.c \
	src/models/zoo/zoo.h
dist_scenario_DATA += \
	etc/zoo.cfg etc/zoo-harsh.cfg etc/zoo-paradise.cfg etc/zoo-radioactive.cfg \
	etc/zoo-fast-food.cfg etc/zoo-dont-move.cfg etc/zoo-outer-space.cfg etc/zoo-hunters.cfg
unit_tests += tests/unit/zoo/body_test tests/unit/zoo/zoo_test
dist_man_MANS += man/biotope-zoo.7
