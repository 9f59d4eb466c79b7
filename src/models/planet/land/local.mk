libbiotope_a_SOURCES += \
	src/models/planet/land/biomes.c \
	src/models/planet/land/biomes.h \
	src/models/planet/land/climate/atmosphere.c \
	src/models/planet/land/climate/atmosphere.h \
	src/models/planet/land/climate/globe.c \
	src/models/planet/land/climate/globe.h \
	src/models/planet/land/climate/rain.c \
	src/models/planet/land/climate/shores.c \
	src/models/planet/land/climate/temperature.c \
	src/models/planet/land/climate/tiles.c \
	src/models/planet/land/climate/wind.c \
	src/models/planet/land/geography.c \
	src/models/planet/land/habitat.c \
	src/models/planet/land/stages.c \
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
