libbiotope_a_SOURCES += \
	src/io/builtin.h \
	src/io/condition.c src/io/condition.h \
	src/io/csv.c src/io/csv.h \
	src/io/document.c src/io/document.h \
	src/io/encoding.c src/io/encoding.h \
	src/io/export.c src/io/export.h \
	src/io/export_tables.c src/io/export_tables.h \
	src/io/file.c src/io/file.h \
	src/io/genome_file.c src/io/genome_file.h \
	src/io/map.c src/io/map.h \
	src/io/newick.c src/io/newick.h \
	src/io/prescan.c src/io/prescan.h \
	src/io/scenario_changes.c \
	src/io/scenario_file.h \
	src/io/scenario_reader.c \
	src/io/scenario_writer.c \
	src/io/settings_reader.c src/io/settings_reader.h \
	src/io/settings_writer.c src/io/settings_writer.h \
	src/io/table_writer.c src/io/table_writer.h \
	src/io/token.c src/io/token.h

unit_tests += tests/unit/io/formats_test
