sources_in(sources . record)
add_library(proto STATIC ${sources})
target_link_libraries(proto PUBLIC core)
strict(proto)
