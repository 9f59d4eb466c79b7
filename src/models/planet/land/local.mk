libbiotope_a_SOURCES += \
	src/models/planet/land/biomes.c \
	src/models/planet/land/biomes.h \
	src/models/planet/land/climate.c \
	src/models/planet/land/land.c \
	src/models/planet/land/land.h \
	src/models/planet/land/noise.c \
	src/models/planet/land/noise.h \
	src/models/planet/land/reach.c \
	src/models/planet/land/relief.c \
	src/models/planet/land/rivers.c \
	src/models/planet/land/stages.h \
	src/models/planet/land/views.c \
	src/models/planet/land/views.h
unit_tests += tests/unit/land/land_test
libbiotope_a_SOURCES += src/models/planet/land/path.c src/models/planet/land/path.h
