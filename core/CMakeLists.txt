sources_in(sources util .)
add_library(core STATIC ${sources})
target_link_libraries(core PUBLIC PkgConfig::SODIUM PkgConfig::UTF8PROC)
strict(core)
