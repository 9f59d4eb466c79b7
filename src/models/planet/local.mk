libbiotope_a_SOURCES += src/models/planet/animals.h src/models/planet/counters.c \
	src/models/planet/counters.h src/models/planet/genes.c src/models/planet/genes.h \
	src/models/planet/genome.h src/models/planet/params.h src/models/planet/planet.h \
	src/models/planet/plants.h src/models/planet/scent.h
