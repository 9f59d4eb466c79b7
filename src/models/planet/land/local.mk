libbiotope_a_SOURCES += src/models/planet/land/land.h src/models/planet/land/biomes.h
