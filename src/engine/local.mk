libbiotope_a_SOURCES += \
	src/engine/action.c src/engine/action.h src/engine/action_apply.c \
	src/engine/claims.c src/engine/claims.h \
	src/engine/grid.c src/engine/grid.h \
	src/engine/history.c src/engine/history.h \
	src/engine/ledger.c src/engine/ledger.h \
	src/engine/lineage.c src/engine/lineage.h \
	src/engine/look.c src/engine/look.h \
	src/engine/model.c src/engine/model.h \
	src/engine/organism.c src/engine/organism.h \
	src/engine/params.c src/engine/params.h src/engine/setting.c \
	src/engine/record.c src/engine/record.h \
	src/engine/scenario.c src/engine/scenario.h \
	src/engine/scene.c src/engine/scene.h \
	src/engine/sheet.c src/engine/sheet.h \
	src/engine/store.c src/engine/store.h \
	src/engine/table.c src/engine/table.h src/engine/table_common.c \
	src/engine/world.c src/engine/world.h src/engine/world_check.c src/engine/world_stores.c
unit_tests += \
	tests/unit/engine/action_test \
	tests/unit/engine/contract_test \
	tests/unit/engine/params_test \
	tests/unit/engine/record_test \
	tests/unit/engine/store_test
