add_library(core STATIC board.c game.c race.c rank.c rules.c spawn.c tree.c)
target_link_libraries(core PUBLIC PkgConfig::SODIUM)
strict(core)
