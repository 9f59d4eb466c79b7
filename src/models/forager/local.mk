libbiotope_a_SOURCES += \
	src/models/forager/creatures.c \
	src/models/forager/describe.c \
	src/models/forager/food.c \
	src/models/forager/forager.c \
	src/models/forager/forager.h
dist_scenario_DATA += etc/forager.cfg etc/forager-steady.cfg etc/forager-evolving.cfg
unit_tests += tests/unit/forager/forager_test
dist_man_MANS += man/biotope-forager.7
