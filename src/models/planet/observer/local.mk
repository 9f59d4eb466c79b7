libbiotope_a_SOURCES += src/models/planet/observer/observer.h
