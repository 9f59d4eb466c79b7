libbiotope_a_SOURCES += \
	src/io/file.c src/io/file.h \
	src/io/config/builtin.h \
	src/io/config/document.c src/io/config/document.h \
	src/io/config/encoding.c src/io/config/encoding.h \
	src/io/config/genome_file.c src/io/config/genome_file.h \
	src/io/config/lesson_file.c src/io/config/lesson_file.h \
	src/io/config/prescan.c src/io/config/prescan.h \
	src/io/config/scenario_changes.c \
	src/io/config/scenario_file.h \
	src/io/config/scenario_map_files.c src/io/config/scenario_map_files.h \
	src/io/config/scenario_reader.c \
	src/io/config/scenario_writer.c \
	src/io/config/settings_reader.c src/io/config/settings_reader.h \
	src/io/config/settings_writer.c src/io/config/settings_writer.h \
	src/io/config/token.c src/io/config/token.h \
	src/io/maps/ascii_grid.c src/io/maps/ascii_grid.h \
	src/io/maps/cell.h \
	src/io/maps/grey_png.c src/io/maps/grey_png.h \
	src/io/maps/map_file.c src/io/maps/map_file.h \
	src/io/maps/tile_csv.c src/io/maps/tile_csv.h \
	src/io/export/csv.c src/io/export/csv.h \
	src/io/export/export.c src/io/export/export.h \
	src/io/export/export_tables.c src/io/export/export_tables.h \
	src/io/export/life_table.c src/io/export/life_table.h \
	src/io/export/film.c src/io/export/film.h \
	src/io/export/gif.c src/io/export/gif.h \
	src/io/export/map.c src/io/export/map.h \
	src/io/export/newick.c src/io/export/newick.h \
	src/io/export/population.c src/io/export/population.h \
	src/io/export/table_file.c src/io/export/table_file.h \
	src/io/export/omissions.c src/io/export/omissions.h \
	src/io/export/vcf.c src/io/export/vcf.h \
	src/io/export/table_writer.c src/io/export/table_writer.h

unit_tests += tests/unit/io/formats_test
